//! What help in play says: the hint, the odds, a warning, and what the figures rest on.

use engine::player::Computer;
use text::percent;

use super::facts::exactness;
use super::stake;
use crate::analysis::{Analysis, Mark, OutOfTurn, Rated};
use crate::rules::{Bystander, Cost, Exact, ExactBy, Move, Position};

impl Rated {
    /// "61%", "under 1%"; "0%" or "100%" only if it is certain.
    pub fn figure_text(&self) -> String {
        percent(self.figure())
    }
}

impl Analysis {
    /// What speaks for `action`.
    pub fn fact_for(&self, action: Move) -> String {
        let [fact, _] = self.case_for(action);
        fact
    }

    /// Why, and then what to do.
    pub fn hint_comment(&self) -> String {
        let fact = self.fact_for(self.hint.action);
        let order = match self.hint.action {
            Move::Challenge => tr!("Challenge it."),
            Move::Exact => tr!("Call exact."),
            Move::Bid(bid) => tr!("Bid {0}.", bid.in_words()),
        };
        format!("{fact} {order}")
    }

    /// Why to think again, if `action` is a blunder. It does not give the better move away.
    pub fn warning(&self, action: Move) -> Option<String> {
        let analysis = self.clone().kindest_to(action);
        let verdict = analysis.judge(action).filter(|verdict| verdict.mark == Some(Mark::Blunder))?;
        Some(tr!("That move {0}. Look for a much better one.", verdict.secures(verdict.played)))
    }

    /// How likely the standing bid is. `None` before the first.
    pub fn odds_sentence(&self) -> Option<String> {
        let bid = self.position.standing_bid()?;
        Some(tr!(
            "The bid of {0} is {1} likely on your dice alone, and {2} given the bids.",
            bid.in_words(),
            percent(self.position.chance_true(bid)),
            self.likely(bid)
        ))
    }

    /// What the figures mean and rest on, to show beside them.
    pub fn basis(&self) -> String {
        basis(&self.position, self.against, self.is_a_guess)
    }
}

impl OutOfTurn {
    pub fn hint_comment(&self) -> String {
        let Bystander { seat, position } = &self.bystander;
        let fact = position.standing_bid().map(|bid| exactness(position, *seat, bid, self.exact.chance));
        let order = if self.should_call() { tr!("Call exact.") } else { tr!("Wait.") };
        format!("{} {order}", fact.unwrap_or_default())
    }

    pub fn basis(&self) -> String {
        basis(&self.bystander.position, self.against, self.is_a_guess)
    }
}

fn basis(position: &Position, against: Option<Computer>, is_a_guess: bool) -> String {
    let model = match against {
        Some(computer) => tr!("It holds against {0} only.", computer.level.title()),
        None if position.rules.is_duel() => {
            tr!("It takes your opponent for a good player who sometimes strays.")
        }
        None => tr!("It takes the others for a mix of casual and strong players."),
    };
    let has_exact = position.terms().exact != Exact::Off;
    let is_open_to_all = has_exact && position.rules.exact_by == ExactBy::Anyone && position.still_in() > 2;
    let notes = [
        (has_exact && !position.bids.is_empty()).then(|| tr!("For exact it counts the prize too.")),
        (position.rules.cost == Cost::Difference)
            .then(|| tr!("The best move also weighs how many dice a miss costs.")),
        (position.rules.cost == Cost::Shed && position.still_in() > 2)
            .then(|| tr!("The best move also weighs which rival would lose.")),
        is_open_to_all.then(|| tr!("Later calls of exact out of turn are left out.")),
        is_a_guess.then(|| tr!("One of the bids was unusual, so its reading is a guess.")),
    ];
    let sentences = [stake::meaning_of_figures(position.rules), model];
    sentences.into_iter().chain(notes.into_iter().flatten()).collect::<Vec<_>>().join(" ")
}
