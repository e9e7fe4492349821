//! What a round's outcomes are worth to one player.

use crate::players::situation::Situation;
use crate::rules::{Cost, Exact};

/// A rough chance of winning the match for `player`, among players who have so much left to lose.
fn prospects(cups: impl Iterator<Item = u8> + Clone, player: usize) -> f32 {
    let mut strengths = cups.map(|dice| f32::from(dice).powi(2));
    let total: f32 = strengths.clone().sum();
    strengths.nth(player).map_or(0.0, |own| own / total)
}

/// What it is worth to `player` that each cup changes as `after` says. Losing a die, or a life, is -1.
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
    pub fn of(situation: &Situation) -> Self {
        let (rules, mut cups) = (situation.position.rules, situation.stakes());
        if rules.cost == Cost::Shed {
            // Few dice are good, and the loser falls one behind all the others.
            cups.iter_mut().for_each(|dice| *dice = rules.dice + 2 - *dice);
        }
        let (cups, full_cup) = (&cups[..], rules.full_stake());
        let loss_of = |loser| worth(cups, 0, |place, dice| dice - u8::from(place == loser));
        let exact = match situation.terms.exact {
            Exact::Regain => worth(cups, 0, |place, dice| full_cup.min(dice + u8::from(place == 0))),
            Exact::OthersLose => worth(cups, 0, |place, dice| dice - u8::from(place != 0)),
            Exact::Off => 0.0,
        };
        Self { bid: loss_of(1), challenge: loss_of(cups.len() - 1), exact }
    }
}
