//! What a round's outcomes are worth to one player.

use crate::rules::Exact;

/// A rough chance of winning the match for `player`, among cups of these sizes.
fn prospects(cups: impl Iterator<Item = u8> + Clone, player: usize) -> f32 {
    let mut strengths = cups.map(|dice| f32::from(dice).powi(2));
    let total: f32 = strengths.clone().sum();
    strengths.nth(player).map_or(0.0, |own| own / total)
}

/// What it is worth to `player` that each cup changes as `after` says. Losing a die is -1.
pub fn worth(cups: &[u8], player: usize, after: impl Fn(usize, u8) -> u8) -> f32 {
    let now = prospects(cups.iter().copied(), player);
    let gain = |after: &dyn Fn(usize, u8) -> u8| {
        prospects(cups.iter().enumerate().map(|(place, &dice)| after(place, dice)), player) - now
    };
    gain(&after) / -gain(&|place, dice| dice - u8::from(place == player))
}

/// What the mover, whose cup is the first, gains by a right move.
pub struct Stakes {
    /// By a true bid that is challenged.
    pub bid: f32,
    pub challenge: f32,
    pub exact: f32,
}

impl Stakes {
    pub fn of(cups: &[u8], exact: Exact, full_cup: u8) -> Self {
        let loss_of = |loser| worth(cups, 0, |place, dice| dice - u8::from(place == loser));
        let exact = match exact {
            Exact::Regain => worth(cups, 0, |place, dice| full_cup.min(dice + u8::from(place == 0))),
            Exact::OthersLose => worth(cups, 0, |place, dice| dice - u8::from(place != 0)),
            Exact::Off => 0.0,
        };
        Self { bid: loss_of(1), challenge: loss_of(cups.len() - 1), exact }
    }
}
