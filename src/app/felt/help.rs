//! The coach's help during play.

use liars::bidding::Move;
use slint::ComponentHandle;
use store::settings::Help;

use super::{Course, Phase, Rules, Study, picker};
use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{HelpData, HelpOptions, Question};

#[derive(Default)]
pub(super) struct Counsel {
    /// Of the turn in play, once its worker has ended.
    pub study: Option<Box<dyn Study>>,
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

impl<R: Rules> Course<R> {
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
        let (wanted, players) = (self.help(app), self.live.players.clone());
        let is_due = wanted != Help::default() && self.phase == Phase::Choosing;
        let Some(round) = self.board().round.filter(|_| is_due) else { return false };
        // A rule that is being explained comes first.
        let tells_odds = wanted.odds && !round.bids.is_empty() && self.advice.is_empty();
        app.work(
            move || R::study(&round, &players),
            move |app, study| {
                app.at(|course: &mut Self, app| {
                    let odds = study.as_ref().and_then(|study| study.odds_sentence());
                    course.counsel.study = study;
                    if let Some(odds) =
                        odds.filter(|_| tells_odds && course.help(app).odds && course.advice.is_empty())
                    {
                        course.advise(app, odds);
                        course.announce_turn(app);
                        course.show(app);
                    }
                });
            },
        );
        tells_odds
    }

    fn advise(&mut self, app: &mut App, advice: String) {
        self.live.note_help(app);
        (self.advice, self.counsel.is_shown) = (advice, true);
    }

    /// The worker has nearly always finished before a person can press anything.
    pub(super) fn study(&mut self) -> Option<&dyn Study> {
        if self.counsel.study.is_none() {
            self.counsel.study = R::study(&self.board().round?, &self.live.players);
        }
        self.counsel.study.as_deref()
    }

    pub(super) fn hint(&mut self, app: &mut App) {
        if self.phase != Phase::Choosing || !self.help(app).hint {
            return;
        }
        let Some(study) = self.study() else { return };
        let (hint, basis) = (study.hint(), study.basis());
        let advice = models::sentences([study.hint_sentence(), study.reason_for(hint)]);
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
        let Some(warning) = self.study().and_then(|study| study.warning(chosen)) else {
            return self.play(app, chosen);
        };
        let question = Question {
            title: tr!("Think again?").into(),
            body: warning.into(),
            no: tr!("Think again").into(),
            yes: tr!("Play it anyway").into(),
            ..Question::default()
        };
        app.ask(question, move |app, _| app.at(|course: &mut Self, app| course.play(app, chosen)));
    }
}
