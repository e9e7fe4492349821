//! The coach's help during play.

use engine::player::Computer;
use liars::analysis::Analysis;
use liars::rules::Move;
use slint::ComponentHandle;
use store::settings::Help;
use text::decimal;

use super::{FeltTable, Phase, picker};
use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{HelpData, HelpOptions, HoldingsData, Question};

#[derive(Default)]
pub(super) struct Counsel {
    /// Of the turn in play, once its worker has ended.
    pub analysis: Option<Analysis>,
    /// Whether the advice that shows comes from it.
    pub is_shown: bool,
}

pub fn connect(app: &App) {
    on!(app, HelpOptions::on_edited, |app| {
        let HelpData { odds, hint, think_again } = app.ui.global::<HelpOptions>().get_data();
        app.change_settings(|settings| settings.help = Help { odds, hint, think_again });
        app.at_any(|screen, app| screen.follow_settings(app));
    });
}

pub fn present_help(app: &App) {
    let Help { odds, hint, think_again } = app.settings.help;
    app.ui.global::<HelpOptions>().set_data(HelpData { odds, hint, think_again });
}

/// How many dice that count for each face the others probably hold.
pub fn holdings(analysis: &Analysis) -> HoldingsData {
    let expected = analysis.expected();
    let most = expected.into_iter().fold(2.0, f64::max);
    HoldingsData {
        shares: models::list(expected.map(|count| (count / most) as f32)),
        figures: models::texts(expected.map(|count| decimal(count, 1))),
        in_words: analysis.holdings_sentence().into(),
    }
}

impl FeltTable {
    /// Help is only for one person against computers.
    pub(super) fn offers_help(&self) -> bool {
        let people = self.live.players.iter().filter(|player| player.computer.is_none()).count();
        people == 1 && self.live.people.len() == 1 && !self.is_shared() && self.lesson.is_none()
    }

    pub(super) fn help(&self, app: &App) -> Help {
        if self.offers_help() { app.settings.help } else { Help::default() }
    }

    /// Returns whether it will announce the turn, with the odds.
    pub(super) fn prepare_help(&mut self, app: &mut App) -> bool {
        let (wanted, computers) = (self.help(app), self.computers());
        let is_due = wanted != Help::default() && self.phase == Phase::Choosing;
        let Some(position) = self.view().position().filter(|_| is_due) else { return false };
        // A rule that is being explained comes first.
        let tells_odds = wanted.odds && !position.bids.is_empty() && self.advice.is_empty();
        app.work(
            move || Analysis::new(&position, &computers),
            move |app, analysis| {
                app.at(|table: &mut Self, app| {
                    let odds = analysis.odds_sentence();
                    table.counsel.analysis = Some(analysis);
                    if let Some(odds) =
                        odds.filter(|_| tells_odds && table.help(app).odds && table.advice.is_empty())
                    {
                        table.advise(app, odds);
                        table.announce_turn(app);
                        table.show(app);
                    }
                });
            },
        );
        tells_odds
    }

    fn computers(&self) -> Vec<Option<Computer>> {
        self.live.players.iter().map(|player| player.computer).collect()
    }

    fn advise(&mut self, app: &mut App, advice: String) {
        self.live.note_help(app);
        (self.advice, self.counsel.is_shown) = (advice, true);
    }

    /// The worker has nearly always finished before a person can press anything.
    pub(super) fn analysis(&mut self) -> Option<&Analysis> {
        if self.counsel.analysis.is_none() {
            self.counsel.analysis = Some(Analysis::new(&self.view().position()?, &self.computers()));
        }
        self.counsel.analysis.as_ref()
    }

    pub(super) fn hint(&mut self, app: &mut App) {
        if self.phase != Phase::Choosing || !self.help(app).hint {
            return;
        }
        let Some(analysis) = self.analysis() else { return };
        let (hint, basis) = (analysis.hint.action, analysis.basis());
        let advice = models::sentences([analysis.hint_sentence(), analysis.reason().text()]);
        self.advise(app, advice);
        app.forget_dropped_keys();
        // Either way, Enter now plays the hinted move.
        if let Move::Bid(bid) = hint {
            picker::pick(app, Some(bid));
        }
        self.enter(app, if matches!(hint, Move::Bid(_)) { Phase::Choosing } else { Phase::Confirming(hint) });
        app.say(&models::sentences([&self.advice, &basis]));
    }

    /// A person has made up their mind.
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
