//! The best response to a person's style. A value is a range's mass times what it is worth to meet it, where
//! the narrowest loss is 0 and the narrowest win 1.

use super::forecast::{Forecast, Forecaster, Range, mass};
use super::style::Style;
use crate::book::Solution;
use crate::players::solved::Solved;
use crate::rules::{Call, Move};
use crate::solver::{Action, Line, Rung, Stakes};

/// For each of these that a line's chance reaches, one more of its own raises is followed up.
const LIKELY_LINES: [f32; 2] = [0.1, 0.2];
/// On a line rarer than this, it only counts on a call.
const RARE_LINE: f32 = 0.01;
/// The worth of a true raise that is not followed up: it can still be outbid.
const RAISE_WORTH: f32 = 0.75;
/// How many of its own raises a line may hold.
const DEEPEST: usize = 2;

pub struct Search<'a> {
    turn: &'a Solved,
    stakes: Stakes,
    person: Forecaster<'a>,
}

impl<'a> Search<'a> {
    /// `sound` is how Hard would play the person's seat.
    pub fn new(style: &'a Style, turn: &'a Solved, sound: &'a Solution, stakes: Stakes) -> Self {
        Self { turn, stakes, person: Forecaster::new(style, sound, 1 - turn.line.mover()) }
    }

    /// The best move, and how much more it is worth than the solved moves are. `None` if it is no better.
    pub fn improvement(&self) -> Option<(Move, f32)> {
        let &Solved { line, hand, ref solution } = self.turn;
        let (usual, theirs) = (solution.strategy.at(line).moves(hand), self.person.read(line));
        // However odd the person, it never plays against what its own dice make certain.
        let all = [None].into_iter().chain(self.person.in_view(line).map(Some));
        let sensible = all.filter(|&raise| solution.variant.is_sensible(line, hand, raise)).map(Action::of);
        let others = sensible.filter(|chosen| usual.iter().all(|(other, _)| other != chosen));
        let (mut best, mut to_beat, mut mean) = (None, f32::MIN, 0.0);
        for (chosen, chance) in usual.iter().copied().chain(others.map(|chosen| (chosen, 0.0))) {
            let value = match chosen.raise() {
                None => self.calls(line, &theirs)(Call::Challenge),
                exact if exact == solution.variant.exact => self.calls(line, &theirs)(Call::Exact),
                Some(bid) => self.raise(line, bid, &theirs, if chance > 0.0 { f32::MIN } else { to_beat }),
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
        let (line, most) = (line.then(bid), self.scaled(1.0));
        let Forecast { challengers, raisers } = self.person.after(line, theirs, None);
        let raising = mass(theirs) - mass(&challengers);
        let mut at_most = most * raising + self.calls(line, &challengers)(Call::Challenge);
        for (reply, repliers) in &raisers {
            if at_most <= to_beat {
                break;
            }
            let value = if Some(*reply) == self.turn.variant().exact {
                self.calls(line, repliers)(Call::Exact)
            } else {
                self.answer(line.then(*reply), repliers)
            };
            at_most -= most * mass(repliers) - value;
        }
        at_most
    }

    /// The value of the best answer to their bid that ends `line`.
    fn answer(&self, line: Line, theirs: &Range) -> f32 {
        let (variant, likelihood) = (self.turn.variant(), mass(theirs));
        let worth = self.calls(line, theirs);
        let mut best = variant.exact.map_or(f32::MIN, |_| worth(Call::Exact)).max(worth(Call::Challenge));
        // No raise is worth looking at beside a call as good as this.
        if likelihood < RARE_LINE || best >= RAISE_WORTH * likelihood {
            return best;
        }
        let if_challenged = |bid| (bid, self.calls(line.then(bid), theirs)(Call::Challenge));
        let mut raises = Vec::from_iter(variant.bids_after(line).take(6).map(if_challenged));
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

    /// The value of each call by whoever is on turn after `line`, which ends in a bid.
    fn calls(&self, line: Line, theirs: &Range) -> impl Fn(Call) -> f32 {
        let (variant, seat) = (self.turn.variant(), self.turn.line.mover());
        let bid = line.standing().unwrap_or_default();
        let (face, quantity) = (variant.face(bid), variant.ladder[bid].quantity);
        let held = variant.hands[seat][self.turn.hand].counting(variant.is_tamed(line))[face];
        let masses = self.person.by_count(line, theirs, face);
        move |call| {
            let worth = |count| self.scaled(self.stakes.payoff(seat, (line.mover(), call), quantity, count));
            (held..).zip(masses).map(|(count, mass)| mass * worth(count)).sum()
        }
    }

    fn scaled(&self, payoff: f64) -> f32 {
        ((payoff - self.stakes.0[self.turn.line.mover()][0]) / self.stakes.swing()) as f32
    }
}
