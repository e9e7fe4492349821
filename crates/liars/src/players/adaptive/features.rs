//! What anyone might go by at the table. Each feature has a weight, which is learned.

use crate::rules::Bid;
use crate::solver::{Belief, Line, Rung, Rungs, Variant};

/// The most that [`Spot::shortfall`] gives.
pub const WORST_SHORTFALL: u8 = 3;
/// People go by how likely a bid is on their own dice. These chances divide it into bands.
const BANDS: [f64; 7] = [0.05, 0.15, 0.3, 0.45, 0.6, 0.8, 0.999];

/// The public side of a turn.
#[derive(Clone, Copy)]
pub struct Spot<'a> {
    /// The mover's, with nothing read into the bids.
    odds: &'a Belief<'a>,
    pub allows_exact: bool,
    pub standing: Option<Bid>,
    /// The mover's own last bid.
    earlier: Option<Bid>,
    /// For each face, the quantity of its lowest raise.
    lowest: [u8; 6],
    raises: Rungs,
    /// The lowest of them.
    next: Option<Bid>,
    /// Above the raises that anyone considers.
    horizon: Rung,
}

impl<'a> Spot<'a> {
    pub fn after(variant: &Variant, line: Line, odds: &'a Belief) -> Self {
        let (raises, bid) = (variant.bids_after(line), |rung: Rung| variant.ladder[rung]);
        let mut lowest = [u8::MAX; 6];
        variant.lowest_on_each_face(raises).map(bid).for_each(|bid| lowest[bid.face.index()] = bid.quantity);
        Self {
            odds,
            allows_exact: raises != variant.raises(line),
            standing: line.standing().map(bid),
            earlier: line.earlier().standing().map(bid),
            lowest,
            raises,
            next: raises.lowest().map(bid),
            horizon: line.standing().map_or(24, |rung| rung + 19),
        }
    }

    /// The raises that are in view: the lowest few of each face, and on up to one that was `made`.
    pub fn raises(self, made: Option<Rung>) -> impl Iterator<Item = Rung> + Clone {
        self.raises.take_while(move |&rung| rung < self.horizon || Some(rung) <= made)
    }

    pub fn must_call(self) -> bool {
        self.next.is_none()
    }

    /// How many dice the safest raise needs beyond a hand's `counts`.
    pub fn shortfall(self, counts: [u8; 6]) -> u8 {
        (0..6).map(|face| self.lowest[face].saturating_sub(counts[face])).fold(WORST_SHORTFALL, u8::min)
    }

    fn band(self, bid: Bid, held: u8) -> u8 {
        let chance = self.odds.chance_of(bid.face.index(), bid.quantity.saturating_sub(held));
        BANDS.partition_point(|&edge| edge < chance) as u8
    }

    /// Of a call on `standing`, by a hand with `held` of its face.
    pub fn call(self, standing: Bid, held: u8, shortfall: u8) -> [u8; 8] {
        let needed = standing.quantity.saturating_sub(held).min(4);
        let history = self.earlier.map_or(0, |bid| 1 + u8::from(bid.face == standing.face));
        numbered([
            (0, 1),
            (needed, 5),
            (held.min(3), 4),
            (shortfall, 4),
            (history, 3),
            (needed * 5 + standing.quantity.min(5) - 1, 25),
            (needed * 4 + shortfall, 20),
            (self.band(standing, held), 8),
        ])
    }

    /// Of `bid`, by a hand with `held` of its face. `is_best`: it holds no face more often.
    pub fn raise(self, bid: Bid, held: u8, is_best: bool) -> [u8; 10] {
        let face = bid.face.index();
        // An opening, a raise on the standing face, or a change of face.
        let kind = self.standing.map_or(0, |standing| 1 + u8::from(standing.face != bid.face));
        let beyond = (bid.quantity + 1).saturating_sub(held).min(5);
        let jump = bid.quantity.saturating_sub(self.lowest[face]).min(3);
        let is_next = Some(bid) == self.next;
        let repeats = self.earlier.is_some_and(|earlier| earlier.face == bid.face);
        numbered([
            (kind, 3),
            (beyond, 6),
            (held.min(3), 4),
            (u8::from(is_best), 2),
            (u8::from(repeats) * 2 + u8::from(is_next), 4),
            (kind * 6 + beyond, 18),
            (kind * 4 + jump, 12),
            (kind * 2 + u8::from(is_best), 6),
            (kind * 6 + face as u8, 18),
            (self.band(bid, held), 8),
        ])
    }
}

pub fn is_best(held: u8, counts: [u8; 6]) -> bool {
    counts.iter().all(|&count| count <= held)
}

/// Gives each `(value, how many values there are)` a run of weights of its own.
fn numbered<const GROUPS: usize>(groups: [(u8, u8); GROUPS]) -> [u8; GROUPS] {
    let mut start = 0;
    groups.map(|(value, values)| {
        start += values;
        start - values + value
    })
}
