//! What a review leads with: the moments that mattered.

use engine::seat::Seat;

use super::review::{Decision, Review};
use crate::analysis::Mark;

const HIGHLIGHTS: usize = 3;

/// From the least to the most worth showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    /// It lost a little, but too little for a mark.
    CloseCall,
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
        match (self.decision.verdict().mark, self.cause) {
            (Some(mark), _) => mark.title(),
            (None, Cause::Find) => tr!("Well found"),
            (None, Cause::CloseCall) => tr!("Close call"),
            (None, _) => tr!("Turning point"),
        }
    }
}

impl Review {
    /// The three decisions of `seats` that mattered most, the weightiest first; fewer if they made fewer.
    pub fn highlights(&self, seats: &[Seat]) -> Vec<Highlight<'_>> {
        let own = self.decisions.iter().filter(|decision| seats.contains(&decision.seat));
        let mut all: Vec<Highlight> = own.map(|decision| self.weigh(decision)).collect();
        all.sort_by(|a, b| b.cause.cmp(&a.cause).then(b.weight.total_cmp(&a.weight)));
        all.truncate(HIGHLIGHTS);
        all
    }

    fn weigh<'a>(&self, decision: &'a Decision) -> Highlight<'a> {
        let (Decision { analysis, step, .. }, verdict) = (decision, decision.verdict());
        let plain = |action| analysis.position.chance_right(action);
        let safest = analysis.moves.iter().map(|rated| plain(rated.action)).fold(0.0, f64::max);
        // The moves are in order, so this is the best of the obvious ones.
        let obvious = analysis.moves.iter().find(|rated| plain(rated.action) == safest);
        let lead = obvious.map_or(0.0, |obvious| verdict.played.worth - obvious.worth);
        let outlook = |at| self.course.iter().find(|point| point.step == at).map_or(0.0, |it| it.first_wins);
        let (cause, weight) = match (verdict.mark, Mark::for_loss(lead)) {
            (Some(_), _) => (Cause::Error, verdict.loss),
            (None, Some(_)) if analysis.is_exact() => (Cause::Find, lead),
            _ if self.course.is_empty() => (Cause::CloseCall, verdict.loss),
            _ => (Cause::Swing, (outlook(*step) - outlook(step - 1)).abs()),
        };
        Highlight { decision, cause, weight }
    }
}
