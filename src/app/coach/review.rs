//! The coach's review of a match.

use engine::record::Record;
use slint::{ComponentHandle, Model};

use super::sheet::{self, Entry, Sheet, Verdicts};
use crate::app::models;
use crate::app::shell::{App, Place, Screen};
use crate::app::ui::{self, MatchReview};

pub struct Review {
    record: Record,
    verdicts: Option<Verdicts>,
    sheet: Sheet,
}

pub fn connect(app: &App) {
    on!(app, MatchReview::on_open, |it: Review, app, row| {
        it.entry(row).into_iter().for_each(|entry| app.go(Place::Replay(it.record.clone(), entry.position)));
    });
    on!(app, MatchReview::on_analyse, |it: Review, app, row| {
        it.entry(row)
            .and_then(|entry| entry.setup.clone())
            .into_iter()
            .for_each(|it| app.go(Place::Analysis(it)));
    });
    on!(app, MatchReview::on_retry, |it: Review, app| app.go(Place::Retry(it.record.clone())));
}

impl Screen for Review {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Review
    }

    fn title(&self) -> String {
        tr!("Review")
    }

    fn enter(&mut self, app: &mut App) {
        self.show(app);
        if self.verdicts.is_some() {
            return;
        }
        let record = self.record.clone();
        app.work(
            move || sheet::judge(&record),
            |app, verdicts| {
                app.at(|it: &mut Self, app| {
                    it.verdicts = verdicts;
                    it.show(app);
                    app.say(&it.describe(app));
                });
            },
        );
    }

    fn describe(&self, app: &App) -> String {
        let screen = app.ui.global::<MatchReview>();
        let moments: Vec<_> =
            screen.get_moments().iter().flat_map(|it| [it.heading, it.note.title]).collect();
        let players: Vec<_> = screen.get_players().iter().flat_map(|it| [it.sentence, it.marks]).collect();
        models::sentences(std::iter::once(screen.get_status()).chain(moments).chain(players))
    }
}

impl Review {
    pub fn new(record: Record) -> Self {
        Self { record, verdicts: None, sheet: Sheet::default() }
    }

    /// The moments come first.
    fn entry(&self, row: i32) -> Option<&Entry> {
        self.sheet.moments.iter().chain(&self.sheet.entries).nth(row as usize)
    }

    fn show(&mut self, app: &App) {
        let sheet = self.verdicts.as_ref().map(|verdicts| sheet::of(verdicts, &self.record));
        self.sheet = sheet.filter(|sheet| !sheet.entries.is_empty()).unwrap_or_default();
        let (screen, sheet) = (app.ui.global::<MatchReview>(), &self.sheet);
        screen.set_status(match self.verdicts {
            None => tr!("The coach is looking at the match…").into(),
            _ if sheet.entries.is_empty() => tr!("There is no finished round to review yet.").into(),
            _ => "".into(),
        });
        let rows = |entries: &[Entry]| models::list(entries.iter().map(|entry| entry.row.clone()));
        screen.set_moments(rows(&sheet.moments));
        screen.set_decisions(rows(&sheet.entries));
        screen.set_course(sheet.course.clone());
        screen.set_players(models::list(sheet.players.clone()));
        screen.set_basis(sheet.basis.as_str().into());
        screen.set_mistakes(sheet.mistakes as i32);
    }
}
