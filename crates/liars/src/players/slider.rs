//! The bluffing slider.

use engine::dice::Face;
use engine::player::{Computer, Level};

use super::opponent::Moves;
use super::situation::Situation;
use crate::mix::{blend, normalised, scaled};
use crate::rules::Move;

/// The share of honest bids that [`bend`] turns into bluffs at 100.
const BOLDEST: f64 = 0.55;

pub fn default_bluff(level: Level) -> u8 {
    match level {
        Level::Easy | Level::Normal => 30,
        Level::Hard | Level::Adaptive => 50,
    }
}

/// Where the computer's bluffing slider stands. A record or a settings file may hold any number.
pub fn bluff_of(computer: Computer) -> u8 {
    computer.bluff.unwrap_or(default_bluff(computer.level)).min(100)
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

/// The `usual` moves of `level`, with fewer or more bluffs as the slider leaves its default.
pub fn bend(usual: Moves, situation: &Situation, level: Level, slider: u8) -> Moves {
    let default = default_bluff(level);
    if slider == default {
        return usual;
    }
    let (mut bluffs, mut honest): (Moves, Moves) =
        usual.iter().partition(|&&(chosen, _)| situation.is_bluff(chosen));
    if slider < default {
        if honest.is_empty() {
            let Some(best) = best_honest_move(situation) else { return usual };
            honest.push((best, 1.0));
        }
        return blend(normalised(honest), usual, f64::from(slider) / f64::from(default));
    }
    if bluffs.is_empty() {
        bluffs = mildest_bluffs(situation).into_iter().map(|bluff| (bluff, 1.0)).collect();
    }
    if bluffs.is_empty() {
        return usual;
    }
    let calls = honest.into_iter().filter(|&(chosen, _)| chosen.bid().is_none());
    let bidding: f64 = usual.iter().filter(|&&(chosen, _)| chosen.bid().is_some()).map(|it| it.1).sum();
    let bold = scaled(normalised(bluffs), bidding).chain(calls).collect();
    blend(usual, bold, BOLDEST * f64::from(slider - default) / f64::from(100 - default))
}

/// `None` where the player has to bluff. Of equal moves, the last.
fn best_honest_move(situation: &Situation) -> Option<Move> {
    let mut honest: Vec<Move> =
        situation.candidates().filter(|&chosen| !situation.is_bluff(chosen)).collect();
    if situation.position.rules.is_duel() {
        honest.sort_by_key(|&chosen| situation.terms.place(chosen));
    }
    honest.into_iter().max_by(|&a, &b| situation.chance_right(a).total_cmp(&situation.chance_right(b)))
}

/// The lowest bluff on each face, but none that is much less likely than the others.
/// In Dice Duel, only those of the lowest quantity that need just two dice.
fn mildest_bluffs(situation: &Situation) -> Vec<Move> {
    let lowest = |face| situation.possible_raises(face).find(|&bid| situation.is_bluff(Move::Bid(bid)));
    let mut bluffs: Vec<_> = Face::ALL.into_iter().filter_map(lowest).collect();
    if situation.position.rules.is_duel() {
        bluffs.retain(|&bid| situation.needed(bid) == 2);
        let least = bluffs.iter().map(|bid| bid.quantity).min();
        bluffs.retain(|bid| Some(bid.quantity) == least);
    }
    let best = bluffs.iter().map(|&bluff| situation.chance_true(bluff)).fold(0.0, f64::max);
    bluffs.into_iter().filter(|&bluff| situation.chance_true(bluff) >= 0.7 * best).map(Move::Bid).collect()
}
