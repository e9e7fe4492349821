//! The bluffing slider. It is a threshold: on each turn an opponent's reluctance to bluff is
//! random, and it bluffs when the slider stands above that.

use super::Mix;
use crate::engine::dice::Hand;
use crate::engine::player::Level;
use crate::games::duel::odds::chance_true;
use crate::games::duel::{Bid, Move};

/// Where Hard plays exactly the solved strategy.
const SOLVED: u8 = 50;
/// The share of Hard's honest bids that become bluffs at 100.
const BOLDEST: f64 = 0.55;

pub fn default_bluff(level: Level) -> u8 {
    match level {
        Level::Easy | Level::Normal => 30,
        Level::Hard => SOLVED,
    }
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

/// The solved moves, with fewer or more bluffs as the slider leaves its default.
pub(super) fn bend(solved: Mix, standing: Option<Bid>, own: Hand, slider: u8) -> Mix {
    if slider == SOLVED {
        return solved;
    }
    let is_bluff = |chosen: Move| matches!(chosen, Move::Bid(bid) if bid.is_bluff(own));
    let (mut bluffs, mut honest): (Mix, Mix) = solved.iter().partition(|&&(chosen, _)| is_bluff(chosen));
    if slider < SOLVED {
        if honest.is_empty() {
            honest.extend(
                likeliest(Move::after(standing).filter(|&m| !is_bluff(m)), standing, own).zip(Some(1.0)),
            );
        }
        return blend(normalised(honest), solved, f64::from(slider) / f64::from(SOLVED));
    }
    if bluffs.is_empty() {
        bluffs = smallest_bluffs(standing, own).into_iter().map(|bid| (Move::Bid(bid), 1.0)).collect();
    }
    if bluffs.is_empty() {
        return solved;
    }
    let challenge: Mix = honest.into_iter().filter(|&(chosen, _)| chosen == Move::Challenge).collect();
    let bidding: f64 = solved.iter().filter(|(chosen, _)| *chosen != Move::Challenge).map(|m| m.1).sum();
    let bold = scaled(normalised(bluffs), bidding).chain(challenge).collect();
    blend(solved, bold, BOLDEST * f64::from(slider - SOLVED) / f64::from(100 - SOLVED))
}

/// The move that most likely wins if the dice are shown now, judged on `own` alone.
pub(super) fn likeliest(moves: impl Iterator<Item = Move>, standing: Option<Bid>, own: Hand) -> Option<Move> {
    let chance = |chosen: &Move| match chosen {
        Move::Bid(bid) => chance_true(*bid, own),
        Move::Challenge => standing.map_or(0.0, |bid| 1.0 - chance_true(bid, own)),
    };
    moves.max_by(|a, b| chance(a).total_cmp(&chance(b)))
}

/// The raises of the lowest quantity that claim exactly two dice more than `own` holds.
fn smallest_bluffs(standing: Option<Bid>, own: Hand) -> Vec<Bid> {
    let bluffs = Bid::above(standing).filter(|bid| bid.quantity() == own.count(bid.face()) + 2);
    let lowest = bluffs.clone().next().map(Bid::quantity);
    bluffs.take_while(|bid| Some(bid.quantity()) == lowest).collect()
}

/// Plays `other` with chance `share`, and `usual` otherwise.
pub(super) fn blend(usual: Mix, other: Mix, share: f64) -> Mix {
    scaled(usual, 1.0 - share).chain(scaled(other, share)).collect()
}

pub(super) fn normalised(weights: Mix) -> Mix {
    let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
    scaled(weights, 1.0 / total).collect()
}

fn scaled(mix: Mix, factor: f64) -> impl Iterator<Item = (Move, f64)> {
    mix.into_iter().map(move |(chosen, chance)| (chosen, chance * factor))
}
