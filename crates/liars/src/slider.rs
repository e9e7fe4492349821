//! The bluffing slider, in every game of Liar's Dice.

use engine::player::{Computer, Level};

use super::mix::{Mix, blend, normalised, scaled};

/// The share of honest bids that [`bend`] turns into bluffs at 100.
const BOLDEST: f64 = 0.55;

pub fn default_bluff(level: Level) -> u8 {
    match level {
        Level::Easy | Level::Normal => 30,
        Level::Hard | Level::Adaptive => 50,
    }
}

/// Where the computer's bluffing slider stands.
pub fn bluff_of(computer: Computer) -> u8 {
    computer.bluff.unwrap_or(default_bluff(computer.level))
}

pub fn bluff_in_words(slider: u8) -> String {
    match slider {
        0 => tr!("Never bluffs"),
        1..=20 => tr!("Bluffs rarely"),
        21..=40 => tr!("Bluffs now and then"),
        41..=60 => tr!("Bluffs regularly"),
        61..=80 => tr!("Bluffs a lot"),
        _ => tr!("Bluffs more often than not"),
    }
}

/// What the slider needs to know of a player's turn.
pub trait Choices {
    type Move: Copy;

    fn is_bid(&self, chosen: Self::Move) -> bool;
    fn is_bluff(&self, chosen: Self::Move) -> bool;
    /// `None` where the player has to bluff.
    fn best_honest_move(&self) -> Option<Self::Move>;
    fn mildest_bluffs(&self) -> Vec<Self::Move>;
}

/// The `usual` moves of `level`, with fewer or more bluffs as the slider leaves its default.
pub fn bend<C: Choices>(usual: Mix<C::Move>, choices: &C, level: Level, slider: u8) -> Mix<C::Move> {
    let default = default_bluff(level);
    if slider == default {
        return usual;
    }
    let (mut bluffs, mut honest): (Mix<_>, Mix<_>) =
        usual.iter().partition(|&&(chosen, _)| choices.is_bluff(chosen));
    if slider < default {
        if honest.is_empty() {
            let Some(best) = choices.best_honest_move() else { return usual };
            honest.push((best, 1.0));
        }
        return blend(normalised(honest), usual, f64::from(slider) / f64::from(default));
    }
    if bluffs.is_empty() {
        bluffs = choices.mildest_bluffs().into_iter().map(|bluff| (bluff, 1.0)).collect();
    }
    if bluffs.is_empty() {
        return usual;
    }
    let calls = honest.into_iter().filter(|&(chosen, _)| !choices.is_bid(chosen));
    let bidding: f64 = usual.iter().filter(|&&(chosen, _)| choices.is_bid(chosen)).map(|it| it.1).sum();
    let bold = scaled(normalised(bluffs), bidding).chain(calls).collect();
    blend(usual, bold, BOLDEST * f64::from(slider - default) / f64::from(100 - default))
}
