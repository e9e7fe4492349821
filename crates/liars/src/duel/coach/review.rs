//! The coach's verdict on a whole match.

use engine::credits::{Credits, Maker};
use engine::game::Moment;
use engine::pair::{Pair, Side};
use engine::player::Computer;
use rayon::prelude::*;
use text::decimal;

use super::course::{self, Point};
use super::{Analysis, Mark, RoundEnd, Verdict};
use crate::duel::{Move, Round, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Each bid and challenge, in order.
    pub decisions: Vec<Decision>,
    /// The start, and a point after each step.
    pub course: Vec<Point>,
    pub summaries: Pair<Summary>,
    /// Each round that a challenge ended.
    pub endings: Vec<RoundEnd>,
}

/// Reviews the rounds in which `view` shows both hands, so it tells nothing that `view` hides.
pub fn review(view: &View) -> Review {
    Review::of(view, decisions(view, |_, _| true), |_| true)
}

impl Review {
    fn of(view: &View, decisions: Vec<Decision>, is_summed: impl Fn(&Decision) -> bool) -> Self {
        let (course, luck) = course::chart(view);
        let luck = Pair([luck, 0.0 - luck]);
        let summaries = Pair::from_fn(|seat| {
            Summary::of(decisions.iter().filter(|it| it.seat == seat && is_summed(it)), luck[seat])
        });
        Self { decisions, course, summaries, endings: RoundEnd::all(view) }
    }
}

/// [`review`], with a person's moves also rated against the computer that sat opposite.
/// It leaves out a stand-in's moves, and sums up only those of whoever has each seat now.
pub fn review_against(view: &View, computers: Pair<Option<Computer>>, credits: &Credits) -> Review {
    let sitters = Pair::from_fn(|seat| credits.sitter(seat.into(), usize::MAX));
    let own = decisions(view, |seat, step| credits.maker(seat.into(), step) != Maker::StandIn);
    let mut review =
        Review::of(view, own, |it| credits.is_by(&sitters[it.seat], it.seat.into(), it.position));
    review.decisions.par_iter_mut().filter(|decision| computers[decision.seat].is_none()).for_each(
        |decision| {
            let analysis = computers[decision.seat.other()].and_then(|it| decision.analysis.against(it));
            decision.against = analysis.and_then(|it| it.judge(decision.verdict.played.action));
        },
    );
    review
}

/// The verdict on the round's latest move, if it shows the mover's dice.
pub fn judge_latest(round: &Round) -> Option<(Side, Verdict)> {
    let (action, before) = match (round.outcome, round.bids.split_last()?) {
        (Some(_), _) => (Move::Challenge, &round.bids[..]),
        (None, (&bid, before)) => (Move::Bid(bid), before),
    };
    let seat = round.mover(before.len());
    Some((seat, Analysis::new(round.hands[seat]?, before).fairest_to(action).judge(action)?))
}

/// The moves that are wanted, by their seat and their step.
pub(super) fn decisions(view: &View, is_wanted: impl Fn(Side, usize) -> bool) -> Vec<Decision> {
    let mut turns = Vec::new();
    for (number, (roll, round)) in (1..).zip(view.rolled_rounds()) {
        let Some(dice) = course::open_dice(round) else { break };
        let moves = round.bids.iter().copied().map(Move::Bid).chain(round.outcome.map(|_| Move::Challenge));
        for (index, action) in moves.enumerate() {
            let (seat, position) = (round.mover(index), roll + index + 1);
            let caught = round.outcome.is_some_and(|end| action == Move::Bid(end.bid) && !end.bid_holds());
            let judge = move || {
                let analysis = Analysis::new(dice[seat], &round.bids[..index]).fairest_to(action);
                let verdict = analysis.judge(action)?;
                Some(Decision {
                    round: number,
                    index,
                    position,
                    seat,
                    verdict,
                    caught,
                    analysis,
                    against: None,
                })
            };
            turns.extend(is_wanted(seat, position).then_some(judge));
        }
    }
    turns.into_par_iter().filter_map(|judge| judge()).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// From 1.
    pub round: usize,
    /// In the round, from 0.
    pub index: usize,
    /// The replay's position just after the move.
    pub position: usize,
    pub seat: Side,
    pub verdict: Verdict,
    /// Whether it was a bid that was challenged and fell short. This never affects the verdict.
    pub caught: bool,
    pub analysis: Analysis,
    /// The same move against the computer that sat opposite. Marks and errors never come from this.
    pub against: Option<Verdict>,
}

impl Decision {
    /// Whether it was a bluff that lost the round through no fault of its own.
    pub fn is_unlucky_bluff(&self) -> bool {
        let verdict = &self.verdict;
        self.caught && verdict.is_bluff() && verdict.mark().is_none() && !verdict.is_hopeless()
    }

    pub fn sentence(&self) -> String {
        let verdict = &self.verdict;
        if self.is_unlucky_bluff() {
            return tr!(
                "Bidding {0} was a sound bluff that happened to be caught: it wins {1} of the time, and the best move {2}.",
                verdict.played.action.in_words(),
                verdict.played.chance_text(),
                verdict.best.chance_text()
            );
        }
        verdict.sentence()
    }

    /// A marked move as a key moment of the replay.
    pub fn moment(&self) -> Option<Moment> {
        self.verdict.mark().map(|mark| Moment { title: mark.title(), detail: self.sentence() })
    }
}

/// One player's luck and skill. Both are in rounds: 0.25 is a quarter of a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// What the rolls were worth beyond average ones, had both played them soundly.
    pub luck: f64,
    /// What the player's decisions gave away.
    pub error: f64,
    pub decisions: usize,
    /// How many moves got each of [`Mark::ALL`].
    pub marks: [usize; 3],
}

impl Summary {
    pub(super) fn of<'a>(decisions: impl Iterator<Item = &'a Decision> + Clone, luck: f64) -> Self {
        let own = || decisions.clone().map(|decision| decision.verdict);
        Self {
            luck,
            error: own().fold(0.0, |sum, verdict| sum + verdict.loss()),
            decisions: own().count(),
            marks: Mark::ALL.map(|mark| own().filter(|verdict| verdict.mark() == Some(mark)).count()),
        }
    }

    pub fn sentence(&self, name: &str) -> String {
        let (luck, error) = (decimal(self.luck.abs(), 1), decimal(self.error, 1));
        match self.luck {
            0.05.. => tr!(
                "{0} gained {1} rounds by luck of the dice, and gave away {2} by errors.",
                name,
                luck,
                error
            ),
            ..=-0.05 => tr!(
                "{0} lost {1} rounds by luck of the dice, and gave away {2} by errors.",
                name,
                luck,
                error
            ),
            _ => tr!("{0} had average dice, and gave away {1} rounds by errors.", name, error),
        }
    }
}
