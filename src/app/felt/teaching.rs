//! The rules in force, as the table explains them.

use engine::dice::Face;
use liars::events;
use liars::guide::{self, Example, Guide};
use liars::rules::{Exact, Rules};
use slint::ComponentHandle;

use super::{FeltTable, Phase};
use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{DudoGuide, ExampleDie};

/// Makes these the rules that How to play states. A duel's page has only its points to change.
pub fn explain(app: &App, rules: Rules) {
    let screen = app.ui.global::<DudoGuide>();
    let Guide { title, steps, example: Example { hands, counted, wild, sentence } } = Guide::of(rules);
    let die = |(face, &counts): (&Face, &bool)| ExampleDie {
        face: face.pips().into(),
        is_wild: wild && *face == Face::ONE,
        counts,
    };
    screen.set_title(title.into());
    screen.set_steps(models::texts(steps));
    screen.set_dice(models::list(
        hands.iter().flat_map(|hand| hand.iter()).zip(counted.iter().flatten()).map(die),
    ));
    screen.set_example(sentence.into());
}

impl FeltTable {
    /// Whoever has played needs no invitation to the tutorial.
    pub(super) fn note_experience(&self, app: &mut App) {
        let is_duel = self.view().rules.is_duel();
        let has_played = if is_duel { app.settings.tutorial_seen } else { app.settings.dudo_played };
        if !has_played && !self.is_watched() {
            app.change_settings(|settings| {
                *if is_duel { &mut settings.tutorial_seen } else { &mut settings.dudo_played } = true
            });
        }
    }

    /// Palifico is explained in each match, for the guest who has not met it. Exact is explained once.
    pub(super) fn explain_turn(&mut self, app: &mut App) {
        let (view, at) = (self.view(), Some(self.live.seen.at));
        let Some(round) = view.round() else { return };
        let is_first_palifico =
            round.terms.palifico && view.rounds.iter().filter(|round| round.terms.palifico).count() == 1;
        let can_call_exact =
            round.terms.exact != Exact::Off && !round.bids.is_empty() && self.phase != Phase::Thinking;
        let latest = round.bids.len().checked_sub(1);
        let taming = latest.filter(|&index| events::tames_ones(round, index)).map(|index| round.mover(index));
        if is_first_palifico && round.bids.len() < view.still_in() {
            self.advice = tr!(
                "Palifico! {0} is down to one die. In this round ones are not wild, and the first bid fixes the face.",
                self.cast.names[round.opener]
            );
        } else if let Some(bidder) = taming {
            self.advice = events::taming(&self.cast.names[bidder]);
        } else if can_call_exact && (!app.settings.exact_explained || self.exact_explained_at == at) {
            (self.advice, self.exact_explained_at) = (guide::stakes_of_exact(round.rules), at);
            app.change_settings(|settings| settings.exact_explained = true);
        } else {
            return;
        }
        self.show(app);
    }
}
