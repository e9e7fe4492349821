//! The coach's help during play.

use liars::analysis::Analysis;
use liars::rules::{Bid, Move};
use slint::ComponentHandle;
use store::settings::Help;
use text::decimal;

use super::{FeltTable, Phase, picker};
use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{HelpData, HelpOptions, LikelyData, Question};

#[derive(Default)]
pub(super) struct Counsel {
    /// Of the turn in play, once its worker has ended.
    pub analysis: Option<Analysis>,
    /// The bid that the advice is about, if that comes from the analysis.
    pub subject: Option<Bid>,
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

/// The counts round the likeliest, and as far as `bid`.
pub fn likely_count(analysis: &Analysis, bid: Bid) -> LikelyData {
    const BARS: u8 = 9;
    let (held, theirs) = (analysis.position.held(bid.face), &analysis.theirs[bid.face.index()]);
    let (mean, most) = (f64::from(held) + theirs.mean(), analysis.position.terms().most());
    let first = (mean.round() as u8).saturating_sub(BARS / 2).min((most + 1).saturating_sub(BARS));
    let counts = first.min(bid.quantity)..=(first + BARS - 1).min(most).max(bid.quantity);
    let tallest = theirs.0.iter().copied().fold(f64::EPSILON, f64::max);
    LikelyData {
        face: bid.face.pips().into(),
        is_wild: bid.is_on_ones() && analysis.position.terms().has_wild_ones(),
        first: (*counts.start()).into(),
        heights: models::list(
            counts.map(|quantity| (theirs.hit(Bid { quantity, ..bid }, held) / tallest) as f32),
        ),
        quantity: bid.quantity.into(),
        in_words: tr!("About {0} dice count towards {1}.", decimal(mean, 1), bid.in_words()).into(),
    }
}

impl FeltTable {
    /// Help is only for one person against computers.
    pub(super) fn offers_help(&self) -> bool {
        let people = self.live.players.iter().filter(|player| player.computer.is_none()).count();
        people == 1 && self.live.people.len() == 1 && self.company().is_none() && self.lesson.is_none()
    }

    pub(super) fn help(&self, app: &App) -> Help {
        if self.offers_help() { app.settings.help } else { Help::default() }
    }

    /// Returns whether it will announce the turn, with the odds.
    pub(super) fn prepare_help(&mut self, app: &mut App) -> bool {
        let wanted = self.help(app);
        let is_quiz = self.lesson.as_ref().is_some_and(|lesson| lesson.is_quiz);
        let is_due = (wanted != Help::default() || is_quiz) && self.phase == Phase::Choosing;
        let Some(position) = self.view().position().filter(|_| is_due) else { return false };
        // A rule that is being explained comes first.
        let tells_odds = wanted.odds && !position.bids.is_empty() && self.advice.is_empty();
        app.work(
            move || Analysis::new(&position, None),
            move |app, analysis| {
                app.at(|table: &mut Self, app| {
                    let (odds, standing) = (analysis.odds_sentence(), analysis.position.standing_bid());
                    table.counsel.analysis = Some(analysis);
                    if let Some(odds) =
                        odds.filter(|_| tells_odds && table.help(app).odds && table.advice.is_empty())
                    {
                        table.advise(app, odds, standing);
                        table.announce_turn(app);
                        table.show(app);
                    }
                });
            },
        );
        tells_odds
    }

    fn advise(&mut self, app: &mut App, advice: String, subject: Option<Bid>) {
        self.live.note_help(app);
        (self.advice, self.counsel.subject) = (advice, subject);
    }

    /// The worker has nearly always finished before a person can press anything.
    pub(super) fn analysis(&mut self) -> Option<&Analysis> {
        if self.counsel.analysis.is_none() {
            self.counsel.analysis = Some(Analysis::new(&self.view().position()?, None));
        }
        self.counsel.analysis.as_ref()
    }

    pub(super) fn hint(&mut self, app: &mut App) {
        if self.phase != Phase::Choosing || !self.help(app).hint {
            return;
        }
        let Some(analysis) = self.analysis() else { return };
        let hint = analysis.hint.action;
        let (advice, subject) = (analysis.hint_comment(), analysis.verdict_on(analysis.hint).subject());
        self.advise(app, advice, subject);
        app.forget_dropped_keys();
        // Either way, Enter now plays the hinted move.
        if let Move::Bid(bid) = hint {
            picker::pick(app, Some(bid));
        }
        self.enter(app, if matches!(hint, Move::Bid(_)) { Phase::Choosing } else { Phase::Confirming(hint) });
        app.say(&self.advice);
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
        // The next digit is to begin another bid.
        picker::pick(app, None);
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
