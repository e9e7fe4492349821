//! The rules in force, as the table explains them.

use liars::rules::{Exact, Ones, Rules};
use slint::ComponentHandle;

use super::panel::exact_in_words;
use super::{FeltTable, Phase};
use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{DudoLobby, DudoOptionsData};

/// Makes these the rules that How to play states. A duel's page has only its points to change.
pub fn explain(app: &App, rules: Rules) {
    if !rules.is_duel() {
        app.ui.global::<DudoLobby>().set_in_force(in_force(rules));
    }
}

pub fn in_force(Rules { dice, ones, palifico, exact, .. }: Rules) -> DudoOptionsData {
    let (ones, exact) = (models::index_of(&Ones::ALL, &ones), models::index_of(&Exact::ALL, &exact));
    DudoOptionsData { dice: dice.into(), ones, palifico, exact, confirms: false }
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
        if is_first_palifico && round.bids.len() < view.still_in() {
            self.advice = tr!(
                "Palifico! {0} is down to one die. In this round ones are not wild, and the first bid fixes the face.",
                self.cast.names[round.opener]
            );
        } else if can_call_exact && (!app.settings.exact_explained || self.exact_explained_at == at) {
            (self.advice, self.exact_explained_at) = (exact_in_words(round.terms.exact), at);
            app.change_settings(|settings| settings.exact_explained = true);
        } else {
            return;
        }
        self.show(app);
    }
}
