//! The best response to a person's style. A value is a range's mass times the chance of beating it.

use super::features::Spot;
use super::forecast::{Forecast, Forecaster, Range, mass};
use super::style::Style;
use crate::players::solved::Solved;
use crate::rules::Move;
use crate::solver::{Action, Line, Rung};

/// For each of these that a line's chance reaches, one more of its own raises is followed up.
const LIKELY_LINES: [f32; 2] = [0.1, 0.2];
/// On a line rarer than this, it only counts on a challenge.
const RARE_LINE: f32 = 0.01;
/// The worth of a true raise that is not followed up: it can still be outbid.
const RAISE_WORTH: f32 = 0.75;
/// How many of its own raises a line may hold.
const DEEPEST: usize = 2;

pub struct Search<'a> {
    turn: &'a Solved,
    person: Forecaster<'a>,
}

impl<'a> Search<'a> {
    pub fn new(style: &'a Style, turn: &'a Solved) -> Self {
        Self { turn, person: Forecaster::new(style, &turn.solution, 1 - turn.line.mover()) }
    }

    /// The best move, and how much likelier it is to take the round than the solved moves are.
    /// `None` if it is no better than they.
    pub fn improvement(&self) -> Option<(Move, f32)> {
        let &Solved { line, hand, ref solution, .. } = self.turn;
        let (usual, theirs) = (solution.strategy.at(line).moves(hand), self.person.read(line));
        // However odd the person, it never plays against what its own dice make certain.
        let all = [None].into_iter().chain(Spot::after(&solution.variant, line).raises(None).map(Some));
        let sensible = all.filter(|&raise| solution.variant.is_sensible(line, hand, raise)).map(Action::of);
        let others = sensible.filter(|chosen| usual.iter().all(|(other, _)| other != chosen));
        let (mut best, mut to_beat, mut mean) = (None, 0.0, 0.0);
        for (chosen, chance) in usual.iter().copied().chain(others.map(|chosen| (chosen, 0.0))) {
            let value = match chosen.raise() {
                Some(bid) => self.raise(line, bid, &theirs, if chance > 0.0 { f32::MIN } else { to_beat }),
                None => line.standing().map_or(0.0, |bid| 1.0 - self.making_true(bid, &theirs)),
            };
            mean += chance * value;
            if value > to_beat {
                (best, to_beat) = (Some(chosen), value);
            }
        }
        best.filter(|_| to_beat > mean).map(|chosen| (self.turn.named(chosen), to_beat - mean))
    }

    /// The value of bidding `bid` after `line`, or anything up to `to_beat` once it cannot exceed that.
    fn raise(&self, line: Line, bid: Rung, theirs: &Range, to_beat: f32) -> f32 {
        let Forecast { challengers, raisers } = self.person.after(line.then(bid), theirs, None);
        let mut at_most = mass(theirs) - mass(&challengers) + self.making_true(bid, &challengers);
        for (reply, repliers) in &raisers {
            if at_most <= to_beat {
                break;
            }
            at_most -= mass(repliers) - self.answer(line.then(bid).then(*reply), *reply, repliers);
        }
        at_most
    }

    /// The value of the best answer to their `standing` bid.
    fn answer(&self, line: Line, standing: Rung, theirs: &Range) -> f32 {
        let likelihood = mass(theirs);
        let mut best = likelihood - self.making_true(standing, theirs);
        // No raise is worth looking at beside a challenge as good as this.
        if likelihood < RARE_LINE || best >= RAISE_WORTH * likelihood {
            return best;
        }
        let mut raises: Vec<(Rung, f32)> = self
            .turn
            .variant()
            .raises(line)
            .take(6)
            .map(|bid| (bid, self.making_true(bid, theirs)))
            .collect();
        raises.sort_by(|a, b| b.1.total_cmp(&a.1));
        let breadth = LIKELY_LINES.iter().filter(|&&line| likelihood >= line).count();
        if breadth == 0 || line.bids() >= self.turn.line.bids() + 2 * DEEPEST {
            return raises.first().map_or(best, |&(_, truth)| best.max(RAISE_WORTH * truth));
        }
        for (bid, _) in raises.into_iter().take(breadth) {
            best = best.max(self.raise(line, bid, theirs, best));
        }
        best
    }

    fn making_true(&self, bid: Rung, theirs: &Range) -> f32 {
        let variant = self.turn.variant();
        self.person.at_least(
            theirs,
            variant.need(bid, self.turn.line.mover(), self.turn.hand),
            variant.face(bid),
        )
    }
}
