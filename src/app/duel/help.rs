//! The coach's help during play.

use super::picker;
use super::table::{DuelTable, Phase};
use crate::app::shell::App;
use crate::app::ui::Question;
use crate::games::duel::Move;
use crate::games::duel::coach::Analysis;
use crate::store::settings::Help;

impl DuelTable {
    /// Help is only for a person against the computer.
    pub(super) fn offers_help(&self) -> bool {
        self.live.people.len() == 1 && !self.is_tutorial
    }

    pub(super) fn help(&self, app: &App) -> Help {
        if self.offers_help() { app.settings.help } else { Help::default() }
    }

    pub(super) fn prepare_help(&mut self, app: &mut App) {
        let (help, view) = (self.help(app), self.view().clone());
        if help == Help::default() {
            return;
        }
        app.work(
            move || Analysis::of(&view),
            move |app, analysis| {
                app.at(|table: &mut Self, app| {
                    if let Some(odds) =
                        analysis.as_ref().and_then(|found| found.odds).filter(|_| table.help(app).odds)
                    {
                        table.live.note_help(app);
                        table.advice = odds.sentence();
                        table.announce_turn(app);
                        table.show(app);
                    }
                    table.analysis = analysis;
                });
            },
        );
    }

    /// The worker has nearly always finished before a person can press anything.
    fn analysis(&self) -> Option<Analysis> {
        self.analysis.clone().or_else(|| Analysis::of(self.view()))
    }

    pub(super) fn hint(&mut self, app: &mut App) {
        if self.phase != Phase::Choosing || !self.help(app).hint {
            return;
        }
        let Some(analysis) = self.analysis() else { return };
        self.live.note_help(app);
        self.advice = analysis.hint_sentence();
        app.forget_dropped_keys();
        // Either way, Enter now plays the hinted move.
        match analysis.hint.action {
            Move::Bid(bid) => {
                picker::pick(app, Some(bid));
                self.enter(app, Phase::Choosing);
            }
            Move::Challenge => self.enter(app, Phase::Confirming),
        }
        app.say(&self.advice);
    }

    pub(super) fn commit(&mut self, app: &mut App, chosen: Move) {
        if !self.help(app).think_again {
            return self.play(app, chosen);
        }
        self.live.note_help(app);
        let Some(warning) = self.analysis().and_then(|analysis| analysis.warning(chosen)) else {
            return self.play(app, chosen);
        };
        let question = Question {
            title: tr!("Think again?").into(),
            body: warning.into(),
            no: tr!("Think again").into(),
            yes: tr!("Play it anyway").into(),
            ..Question::default()
        };
        app.ask(question, move |app, _| app.at(|table: &mut Self, app| table.play(app, chosen)));
    }
}
