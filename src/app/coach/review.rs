//! The coach's review of a match, which fills in round by round.

use engine::record::Record;
use engine::seat::Seat;
use slint::{ComponentHandle, Model};

use super::course_of_match;
use super::sheet::{Link, Sheet};
use crate::app::felt::remarks;
use crate::app::felt::stage::Cast;
use crate::app::models;
use crate::app::shell::{App, Place, Screen};
use crate::app::ui::{self, MatchReview, MeterData};

pub struct Review {
    record: Record,
    sheet: Option<Sheet>,
    is_done: bool,
    /// Of the moments, and then of the other rows.
    links: Vec<Link>,
    unfolded: bool,
    /// Which of the heroes the graph follows.
    followed: usize,
}

pub fn connect(app: &App) {
    on!(app, MatchReview::on_open, |it: Review, app, row| {
        let link = it.links.get(row as usize);
        link.into_iter().for_each(|link| app.go(Place::Replay(it.record.clone(), link.position)));
    });
    on!(app, MatchReview::on_analyse, |it: Review, app, row| {
        let setup = it.links.get(row as usize).and_then(|link| link.setup.clone());
        setup.into_iter().for_each(|setup| app.go(Place::Analysis(setup)));
    });
    on!(app, MatchReview::on_retry, |it: Review, app| app.go(Place::Retry(it.record.clone())));
    on!(app, MatchReview::on_fold, |it: Review, app| {
        it.unfolded ^= true;
        it.show(app);
    });
    on!(app, MatchReview::on_pick_name, |it: Review, app, index| {
        it.followed = index as usize;
        it.show(app);
    });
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
        if self.is_done {
            return;
        }
        let record = self.record.clone();
        app.spawn(move |post| {
            let change = |change: Box<dyn FnOnce(&mut Self) + Send>| {
                post.send(move |app| app.at(|it: &mut Self, app| it.update(app, change)))
            };
            if let Some(sheet) = Sheet::begin(record) {
                let begun = sheet.clone();
                let _ = change(Box::new(|it| it.sheet = Some(begun)));
                let _ = remarks::decisions(&sheet.view, &sheet.record).try_for_each(|round| {
                    change(Box::new(|it| it.sheet.as_mut().map_or((), |sheet| sheet.add_round(round))))
                });
            }
            let _ = change(Box::new(|it| it.is_done = true));
        });
    }

    fn describe(&self, app: &App) -> String {
        let screen = app.ui.global::<MatchReview>();
        let moments: Vec<_> =
            screen.get_moments().iter().flat_map(|it| [it.heading, it.turn.note.title]).collect();
        let players: Vec<_> = screen.get_players().iter().flat_map(|it| [it.sentence, it.marks]).collect();
        let status = [screen.get_status(), screen.get_progress().label];
        models::sentences(status.into_iter().chain(moments).chain(players))
    }
}

impl Review {
    pub fn new(record: Record) -> Self {
        Self { record, sheet: None, is_done: false, links: Vec::new(), unfolded: false, followed: 0 }
    }

    fn update(&mut self, app: &mut App, change: impl FnOnce(&mut Self)) {
        change(self);
        self.show(app);
        if self.is_done {
            app.say(&self.describe(app));
        }
    }

    fn show(&mut self, app: &App) {
        let (screen, sheet) =
            (app.ui.global::<MatchReview>(), self.sheet.as_ref().filter(|it| !it.decisions.is_empty()));
        let (done, rounds) = self.sheet.as_ref().map_or((0, 1), |sheet| (sheet.rounds_done, sheet.rounds()));
        screen.set_progress(MeterData {
            label: if self.is_done { String::new() } else { tr!("The coach is looking at the match…") }
                .into(),
            figure: tr!("{0} of {1}", done, rounds).into(),
            share: done as f32 / rounds.max(1) as f32,
            reference: super::standing::NO_REFERENCE,
        });
        screen.set_status(match sheet {
            None if self.is_done => tr!("There is no finished round to review yet.").into(),
            Some(sheet) if self.is_done && sheet.review.highlights.is_empty() => {
                tr!("No moment went badly wrong.").into()
            }
            _ => "".into(),
        });
        let [moments, entries] =
            sheet.map(|it| [it.moments(), it.entries(self.unfolded)]).unwrap_or_default();
        self.links = moments.iter().chain(&entries).map(|it| it.1.clone()).collect();
        screen
            .set_moments(models::updated(screen.get_moments(), moments.into_iter().map(|it| it.0).collect()));
        screen.set_decisions(models::updated(
            screen.get_decisions(),
            entries.into_iter().map(|it| it.0).collect(),
        ));
        screen.set_unfolded(self.unfolded);
        let decisions = sheet.map_or(&[][..], |sheet| &sheet.decisions);
        screen.set_sound_moves(decisions.iter().filter(|it| it.verdict().mark.is_none()).count() as i32);
        screen.set_mistakes(sheet.filter(|_| self.is_done).map_or(0, Sheet::mistakes) as i32);
        let fullest_basis = decisions
            .iter()
            .filter(|it| !it.analysis.is_a_guess)
            .max_by_key(|it| it.analysis.position.bids.len());
        let cut = sheet
            .filter(|it| it.view.rounds.len() > rounds)
            .map(|_| tr!("Only the first {0} rounds are reviewed.", rounds));
        screen.set_basis(
            models::sentences(fullest_basis.map(|it| it.analysis.basis()).into_iter().chain(cut)).into(),
        );
        self.show_players(app);
    }

    fn show_players(&self, app: &App) {
        let (screen, Cast { names, near, .. }) =
            (app.ui.global::<MatchReview>(), Cast::of(&self.record.seated()));
        let Some(sheet) = self.sheet.as_ref().filter(|it| !it.decisions.is_empty()) else {
            return screen.set_players(Default::default());
        };
        let is_duel = sheet.view.rules.is_duel();
        let seats = if is_duel { vec![near, Seat::ALL[1 - near.index()]] } else { sheet.heroes.clone() };
        let followed = self.followed.min(seats.len() - 1);
        screen.set_names(models::texts(seats.iter().filter(|_| !is_duel).map(|&seat| names[seat].clone())));
        screen.set_name(followed as i32);
        screen.set_course(course_of_match::course(
            &sheet.review.course,
            &sheet.decisions,
            &names,
            seats[followed],
        ));
        let summary = |&seat: &Seat| course_of_match::summary(sheet.review.summaries[seat], &names[seat]);
        screen.set_players(models::updated(screen.get_players(), seats.iter().map(summary).collect()));
    }
}
