//! The small moments, of which a few in each match get a line.

use cast::Occasion::*;
use liars::rules::{Call, Round, Showdown};
use rand::{Rng, RngExt};

use super::{Moment, Scene, Topic};

/// How readily each kind is remarked on, for one computer over one match of any length.
const BID: f64 = 0.18;
const LEAP: f64 = 0.4;
const SAME_FACE: f64 = 0.5;
const CALL: f64 = 0.45;
const VERDICT: f64 = 1.8;
/// More computers than this take turns, and add no chatter.
const MOST_CHATTERS: usize = 3;

impl Scene<'_> {
    pub(super) fn small_topic(self, moment: Moment, random: &mut impl Rng) -> Option<Topic> {
        let round = self.view.round()?;
        let (readiness, topic) = match (moment, round.showdown()) {
            (Moment::AfterMove, None) => self.bid(round)?,
            (Moment::AfterMove, Some(showdown)) => (CALL, self.call(showdown)),
            (Moment::AfterCount, Some(showdown)) => (VERDICT, self.verdict(showdown)),
            _ => return None,
        };
        let chatters = self.computers().count().min(MOST_CHATTERS) as f64;
        (random.random::<f64>() * self.usual_rounds() < readiness * chatters).then_some(topic)
    }

    fn usual_rounds(self) -> f64 {
        let (rules, seats) = (self.view.rules, self.view.dice.len() as f64);
        let stake = if rules.has_lives() { rules.lives } else { rules.dice };
        0.8 * seats * f64::from(rules.goal().map_or(stake, |goal| goal.points))
    }

    fn round_before(&self) -> Option<&Round> {
        self.view.rounds.iter().rev().nth(1)
    }

    fn bid(self, round: &Round) -> Option<(f64, Topic)> {
        let (bidder, bid) = round.bidding().last()?;
        if !self.is_computer(bidder) {
            let (_, last) = self.round_before()?.bidding().filter(|it| it.0 == bidder).last()?;
            let is_first = round.bidding().filter(|it| it.0 == bidder).count() == 1;
            let cues = self.computers().filter_map(|seat| self.cue(seat, SeesSameFace, Some(bidder)));
            return (is_first && last.face == bid.face).then(|| (SAME_FACE, cues.collect()));
        }
        let (readiness, occasion) = match round.bids[..] {
            // A change from ones has to claim a lot.
            [.., before, _] if bid.quantity > before.quantity + 1 && round.terms.is_jump(before, bid) => {
                (LEAP, RaisesBoldly)
            }
            [_] => (BID, Opens),
            _ => (BID, Raises),
        };
        Some((readiness, self.cue(bidder, occasion, None).into_iter().collect()))
    }

    fn call(self, Showdown { call, caller, bidder, .. }: Showdown) -> Topic {
        let cues = match call {
            Call::Exact => [self.cue(caller, CallsExact, Some(bidder)), None],
            Call::Challenge => {
                [self.cue(caller, Challenges, Some(bidder)), self.cue(bidder, IsChallenged, Some(caller))]
            }
        };
        cues.into_iter().flatten().collect()
    }

    pub(super) fn verdict(self, showdown: Showdown) -> Topic {
        let (winner, loser) = (showdown.winner(), showdown.loser());
        if showdown.call == Call::Exact {
            return Vec::from_iter(
                self.cue(loser, MissesExact, None).filter(|_| !showdown.is_caller_right()),
            );
        }
        let challenge = |round: &Round| round.showdown().filter(|it| it.call == Call::Challenge);
        let mut earlier = self.view.rounds.iter().rev().skip(1).filter_map(challenge);
        let was_caught = earlier.any(|it| it.bidder == loser && !it.bid_holds());
        let is_revenge = self
            .round_before()
            .and_then(challenge)
            .is_some_and(|it| (it.winner(), it.loser()) == (loser, winner));
        let is_caught = showdown.is_caller_right();
        let cues = [
            self.cue(winner, if is_caught { CatchesBluff } else { BidHolds }, Some(loser)),
            self.cue(loser, if is_caught { IsCaught } else { ChallengesWrongly }, Some(winner)),
            self.cue(winner, CatchesAgain, Some(loser)).filter(|_| is_caught && was_caught),
            self.cue(winner, TakesRevenge, Some(loser)).filter(|_| is_revenge),
        ];
        cues.into_iter().flatten().collect()
    }
}
