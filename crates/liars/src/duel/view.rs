//! A match as one viewer knows it, and all that follows from that knowledge.

use engine::dice::{Face, Hand};
use engine::game::Turn;
use engine::pair::{Pair, Side};
use serde::Serialize;

use super::{Bid, Opener, Options};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub options: Options,
    pub rounds: Vec<Round>,
    pub resigned: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Round {
    pub opener: Side,
    /// `None` where the viewer may not know.
    pub hands: Pair<Option<Hand>>,
    pub bids: Vec<Bid>,
    /// Set by the challenge.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    pub bid: Bid,
    pub bidder: Side,
    /// How many dice show the bid's face.
    pub count: u8,
}

impl Outcome {
    pub fn bid_holds(self) -> bool {
        self.count >= self.bid.quantity()
    }

    pub fn winner(self) -> Side {
        if self.bid_holds() { self.bidder } else { self.bidder.other() }
    }
}

impl Round {
    pub fn standing_bid(&self) -> Option<Bid> {
        self.bids.last().copied()
    }

    /// Who makes the round's move number `index`, from 0.
    pub fn mover(&self, index: usize) -> Side {
        self.opener.after(index)
    }

    pub fn to_move(&self) -> Side {
        self.mover(self.bids.len())
    }

    /// How many of all ten dice show `face`, if the viewer can tell.
    pub fn count(&self, face: Face) -> Option<u8> {
        self.hands.0.iter().map(|hand| hand.map(|hand| hand.count(face))).sum()
    }
}

impl View {
    /// The latest round, also once it is over.
    pub fn round(&self) -> Option<&Round> {
        self.rounds.last()
    }

    /// Each round with the number of the step that rolled it. Its move number `index` is `index + 1` later.
    pub fn rolled_rounds(&self) -> impl Iterator<Item = (usize, &Round)> {
        let rolled = |next: &mut usize, round: &Round| std::mem::replace(next, *next + round.bids.len() + 2);
        self.rounds.iter().scan(1, move |next, round| Some((rolled(next, round), round)))
    }

    pub fn score(&self) -> Pair<u32> {
        let mut score = Pair::default();
        for outcome in self.rounds.iter().filter_map(|round| round.outcome) {
            score[outcome.winner()] += 1;
        }
        score
    }

    pub fn winner(&self) -> Option<Side> {
        self.resigned.map(Side::other).or_else(|| self.winner_at(self.score()))
    }

    pub fn turn(&self) -> Turn<Side> {
        match self.round() {
            _ if self.winner().is_some() => Turn::Over,
            Some(round) if round.outcome.is_none() => Turn::Seat(round.to_move()),
            _ => Turn::Chance,
        }
    }

    /// Whether taking one more round would win `seat` the match.
    pub fn has_match_point(&self, seat: Side) -> bool {
        let mut score = self.score();
        score[seat] += 1;
        self.winner().is_none() && self.winner_at(score) == Some(seat)
    }

    /// Whether either seat has match point.
    pub fn is_match_point(&self) -> bool {
        Side::BOTH.into_iter().any(|seat| self.has_match_point(seat))
    }

    pub fn is_deciding_round(&self) -> bool {
        self.rounds.len() > self.options.round_limit.into()
    }

    pub(super) fn next_opener(&self) -> Side {
        match (self.options.opener, self.round().and_then(|round| round.outcome)) {
            (Opener::Alternating, _) => Side::First.after(self.rounds.len()),
            (Opener::Loser, Some(last)) => last.winner().other(),
            (Opener::First | Opener::Loser, _) => Side::First,
        }
    }

    pub(super) fn winner_at(&self, score: Pair<u32>) -> Option<Side> {
        let at_limit = score.0.iter().sum::<u32>() >= self.options.round_limit.into();
        Side::BOTH.into_iter().find(|&seat| {
            score[seat] >= self.options.points_to_win.into()
                || (at_limit && score[seat] > score[seat.other()])
        })
    }
}
