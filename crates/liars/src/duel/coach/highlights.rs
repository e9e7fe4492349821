//! What a review leads with: the moments that mattered, and how each round ended.

use engine::dice::Hand;
use engine::pair::{Pair, Side};

use super::course::open_dice;
use super::recipes::chance_if_shown;
use super::{Decision, Mark, Review};
use crate::duel::{Outcome, View, verdict};

const HIGHLIGHTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundEnd {
    /// From 1.
    pub round: usize,
    /// The replay's position just after the challenge.
    pub position: usize,
    pub dice: Pair<Hand>,
    pub outcome: Outcome,
    /// With this round counted.
    pub score: Pair<u32>,
}

impl RoundEnd {
    pub(super) fn all(view: &View) -> Vec<Self> {
        let (mut position, mut score) = (0, Pair::default());
        let ends = (1..).zip(&view.rounds).map_while(|(number, round)| {
            let (dice, outcome) = (open_dice(round)?, round.outcome?);
            position += round.bids.len() + 2;
            score[outcome.winner()] += 1;
            Some(Self { round: number, position, dice, outcome, score })
        });
        ends.collect()
    }

    pub fn sentence(&self, names: &Pair<String>) -> String {
        let challenger = &names[self.outcome.bidder.other()];
        let challenge = tr!("{0} challenges {1}.", challenger, self.outcome.bid.in_words());
        format!("{challenge} {}", verdict(self.outcome, names))
    }
}

/// From the least to the most worth showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    /// It moved the chance of winning the match, as seen with all dice on the table.
    Swing,
    /// It clearly beat the move that one's own dice suggest.
    Find,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Highlight<'a> {
    pub decision: &'a Decision,
    cause: Cause,
    weight: f64,
}

impl Highlight<'_> {
    pub fn title(&self) -> String {
        match (self.decision.verdict.mark(), self.cause) {
            (Some(mark), _) => mark.title(),
            (None, Cause::Find) => tr!("Well found"),
            (None, _) => tr!("Turning point"),
        }
    }
}

impl Review {
    /// The three decisions of `seats` that mattered most, the weightiest first; fewer if they made fewer.
    pub fn highlights(&self, seats: &[Side]) -> Vec<Highlight<'_>> {
        let own = self.decisions.iter().filter(|decision| seats.contains(&decision.seat));
        let mut all: Vec<Highlight> = own.map(|decision| self.weigh(decision)).collect();
        all.sort_by(|a, b| b.cause.cmp(&a.cause).then(b.weight.total_cmp(&a.weight)));
        all.truncate(HIGHLIGHTS);
        all
    }

    fn weigh<'a>(&self, decision: &'a Decision) -> Highlight<'a> {
        let Decision { verdict, analysis, position, .. } = decision;
        let plain = |action| chance_if_shown(action, analysis.hand, &analysis.bids);
        let safest = analysis.moves.iter().map(|rated| plain(rated.action)).fold(0.0, f64::max);
        // The moves are in order, so this is the best of the obvious ones.
        let obvious = analysis.moves.iter().find(|rated| plain(rated.action) == safest);
        let lead = obvious.map_or(0.0, |obvious| verdict.played.chance - obvious.chance);
        let outlook =
            |at| self.course.iter().find(|point| point.position == at).map_or(0.0, |it| it.first_wins);
        let (cause, weight) = match (verdict.mark(), Mark::for_loss(lead)) {
            (Some(_), _) => (Cause::Error, verdict.loss()),
            (None, Some(_)) => (Cause::Find, lead),
            (None, None) => (Cause::Swing, (outlook(*position) - outlook(position - 1)).abs()),
        };
        Highlight { decision, cause, weight }
    }
}
