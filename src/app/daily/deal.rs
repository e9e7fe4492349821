//! The day's positions, one after the other. Those that have an answer show it again.

use daily::{Answer, Diary, Entry, POSITIONS};
use jiff::civil::Date;
use liars::coach::{Puzzle, Ruleset};
use liars::rules::Move;
use slint::ComponentHandle;

use super::diary;
use crate::app::coach::Quiz;
use crate::app::models;
use crate::app::shell::{App, Screen};
use crate::app::table::seating::own_name;
use crate::app::ui::{self, Action};

pub struct Deal {
    date: Date,
    number: usize,
    quiz: Quiz,
}

impl Screen for Deal {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Practice
    }

    fn title(&self) -> String {
        tr!("Daily deal")
    }

    fn enter(&mut self, app: &mut App) {
        if self.quiz.puzzle.is_none() {
            let (date, number) = (self.date, self.number);
            app.work(
                move || daily::puzzle(date, number),
                |app, puzzle| {
                    app.at(|it: &mut Self, app| it.pose(app, puzzle));
                },
            );
        }
        self.show(app);
    }

    fn describe(&self, app: &App) -> String {
        models::sentences([self.heading(), self.quiz.describe(&own_name(&app.settings)), self.question()])
    }

    fn pick(&mut self, app: &mut App, index: usize) {
        self.answer(app, self.quiz.choice(index));
    }

    fn act(&mut self, app: &mut App, action: Action) {
        if action != Action::Proceed || self.quiz.answer.is_none() {
            return;
        } else if self.number + 1 == POSITIONS {
            return app.go_back();
        }
        (self.number, self.quiz.puzzle, self.quiz.answer) = (self.number + 1, None, None);
        self.enter(app);
    }
}

impl Deal {
    pub fn of(app: &App, date: Date) -> Self {
        let quiz = Quiz { rules: daily::rules(date), seats: 2, ..Quiz::default() };
        Self { date, number: diary(app).day(date).answers.len() % POSITIONS, quiz }
    }

    fn given(&self, app: &App) -> Option<Answer> {
        diary(app).day(self.date).answers.get(self.number).copied()
    }

    fn pose(&mut self, app: &mut App, puzzle: Puzzle) {
        self.quiz.seats = puzzle.analysis.position.still_in();
        self.quiz.pose(app, Some(puzzle));
        self.quiz.take(self.given(app).map(|answer| answer.action));
        self.show(app);
        app.say(&self.describe(app));
    }

    /// The answer is on the disk before its verdict shows. If another window was first, its answer stands.
    fn answer(&mut self, app: &mut App, chosen: Option<Move>) {
        let open = self.quiz.puzzle.as_ref().filter(|_| self.quiz.answer.is_none());
        let Some(answer) = open.zip(chosen).and_then(|(puzzle, it)| Answer::of(puzzle, it)) else { return };
        let entry = Entry::Answered { date: self.date, number: self.number, answer };
        app.store().note::<Diary>(&own_name(&app.settings), entry);
        app.report_storage();
        self.quiz.take(self.given(app).map(|answer| answer.action).or(chosen));
        self.quiz.announce_verdict(app);
        self.show(app);
    }

    fn heading(&self) -> String {
        format!(
            "{} · {}",
            tr!("{0} of {1}", self.number + 1, POSITIONS),
            Ruleset::of(self.quiz.rules).title()
        )
    }

    fn question(&self) -> String {
        self.quiz.puzzle.as_ref().map_or_else(|| tr!("Setting up…"), Puzzle::question)
    }

    fn show(&self, app: &App) {
        let (screen, is_last) = (app.ui.global::<ui::Practice>(), self.number + 1 == POSITIONS);
        let points = self
            .given(app)
            .filter(|_| self.quiz.answer.is_some())
            .map(|it| trn!("{n} point", "{n} points", it.points));
        screen.set_kinds(Default::default());
        screen.set_rules(Default::default());
        screen.set_heading([self.heading()].into_iter().chain(points).collect::<Vec<_>>().join(" · ").into());
        screen.set_onward(if is_last { tr!("See the score") } else { tr!("Next position") }.into());
        let hint = self.quiz.answer.is_none().then(|| tr!("You have one try, and no clock."));
        screen.set_tally(hint.unwrap_or_default().into());
        self.quiz.show(app, &own_name(&app.settings), &self.question());
    }
}
