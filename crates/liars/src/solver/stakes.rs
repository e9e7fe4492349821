//! What the end of a round is worth.

use crate::rules::{Call, Cup};

/// By seat, what is left to it if it loses by 1 to 5 dice, from 0 to 1. The winner gets the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stakes(pub [[f64; Cup::MOST]; 2]);

impl Stakes {
    /// A round is won or lost, whatever the margin.
    pub const ROUND: Self = Self([[0.0; Cup::MOST]; 2]);

    /// Where a loss costs as many `dice` as it is off by. `left` gets the loser's seat and both cups
    /// afterwards, the loser's first, unless that is empty.
    pub fn by_margin(dice: [u8; 2], left: impl Fn(usize, [u8; 2]) -> f64) -> Self {
        Self([0, 1].map(|seat| {
            std::array::from_fn(|beyond_one| match dice[seat].saturating_sub(beyond_one as u8 + 1) {
                0 => 0.0,
                kept => left(seat, [kept, dice[1 - seat]]),
            })
        }))
    }

    /// What `seat` gets if the `caller` ends the round on a bid of `quantity`, and the cups make `count`.
    pub fn payoff(&self, seat: usize, (caller, call): (usize, Call), quantity: u8, count: u8) -> f64 {
        let (is_right, margin) = match call {
            Call::Challenge => (count < quantity, usize::from(count.abs_diff(quantity))),
            Call::Exact => (count == quantity, 1),
        };
        let loser = if is_right { 1 - caller } else { caller };
        // Whoever calls a pass, which claims nothing, has given up.
        let left = if quantity == 0 { 0.0 } else { self.0[loser][margin.clamp(1, Cup::MOST) - 1] };
        if seat == loser { left } else { 1.0 - left }
    }

    /// What lies between the narrowest win and the narrowest loss.
    pub fn swing(&self) -> f64 {
        1.0 - self.0[0][0] - self.0[1][0]
    }
}
