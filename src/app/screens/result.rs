//! The end of a match.

use audio::{Cue, Scene};
use engine::game::{Standing, Viewer};
use engine::record::Record;
use engine::seat::Seat;
use liars::narration;
use slint::{ComponentHandle, Model};
use store::games;

use crate::app::menu::Sequel;
use crate::app::shell::{App, Place, Screen, Seating};
use crate::app::table::seating::rematch;
use crate::app::table::{self, Adapter, Tally};
use crate::app::ui::{self, Finalist, MatchResult, ResultData};
use crate::app::{models, summary};

/// Milliseconds. At a games night, nobody has to walk to the screen.
const UNTIL_STANDINGS: u64 = 12_000;

pub struct Outcome {
    game: &'static Adapter,
    record: Record,
    standing: Standing,
    has_sounded: bool,
    tally: Option<Tally>,
    sequel: Option<Box<dyn Sequel>>,
}

pub fn connect(app: &App) {
    on!(app, MatchResult::on_rematch, |it: Outcome, app| match &it.sequel {
        Some(sequel) => (sequel.ways()[0].act)(app),
        None => app.go(Place::Table(Seating::Rematch(rematch(&it.record)))),
    });
    on!(app, MatchResult::on_review, |it: Outcome, app| app.go(Place::Review(it.record.clone())));
    on!(app, MatchResult::on_replay, |it: Outcome, app| app.go(Place::Replay(it.record.clone(), 0)));
}

impl Outcome {
    pub fn new(
        game: &'static Adapter,
        record: Record,
        sequel: Option<Box<dyn Sequel>>,
    ) -> Result<Self, String> {
        let standing = games::check(&record).map_err(|invalid| invalid.to_string())?;
        Ok(Self { game, record, standing, has_sounded: false, tally: None, sequel })
    }

    /// The archive is read once, however often the player comes back here.
    fn show_tally(&self, app: &mut App) {
        let known = self.tally.as_ref().map(|tally| tally());
        app.ui.global::<MatchResult>().set_tally(known.unwrap_or_default().into());
        if self.tally.is_some() {
            return;
        }
        let (count, record, archive) = (self.game.tally, self.record.clone(), app.store().archive());
        app.spawn(move |post| {
            let record = Record { players: archive.seated_today(&record), ..record };
            let Some(tally) = count(&record, &mut archive.records().take_while(|_| post.is_wanted())) else {
                return;
            };
            let _ = post.send(|app| {
                app.at(|it: &mut Self, app| {
                    it.tally = Some(tally);
                    it.show_tally(app);
                })
            });
        });
    }

    fn ending(&self, app: &App) -> Option<String> {
        let scene = (self.game.scene)(app, &self.record).ok()?;
        scene.timeline().moments(scene.timeline().last(), Viewer::Referee).pop().map(|moment| moment.detail)
    }
}

impl Screen for Outcome {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Result
    }

    fn title(&self) -> String {
        tr!("Match result")
    }

    fn enter(&mut self, app: &mut App) {
        let Self { game, record, standing, .. } = &*self;
        let credits = (game.kind.entry().credits)(record).for_screen();
        let names = credits.names();
        let near = table::near_seat(&record.players);
        let (winner, rival) = (
            standing.winner().unwrap_or(near),
            standing.by_rank().find(|&seat| seat != near).unwrap_or(near),
        );
        let finalist = |seat: Seat| Finalist {
            name: names[seat].as_str().into(),
            art: models::portrait(record.player(seat)),
            initial: models::initial(&names[seat]),
            colour: models::colour(&record.players, seat, near),
            rank: standing.ranks[seat].map(summary::ordinal).unwrap_or_default().into(),
            ..Finalist::default()
        };
        let (is_crowd, has_won) = (names.len() > 2, |&seat: &Seat| standing.ranks[seat] == Some(1));
        let mut data = ResultData {
            headline: match standing.winners()[..] {
                [] | [_] => tr!("{0} wins the match", names[winner]).into(),
                ref two @ [_, _] => tr!("{0} share the win", narration::listed(two, &names)).into(),
                ref many => tr!("{0} players share the win", many.len()).into(),
            },
            score: if is_crowd {
                "".into()
            } else {
                standing.figures([near, rival].into_iter(), " – ").into()
            },
            ranking: models::list(standing.by_rank().filter(|_| is_crowd).map(finalist)),
            remark: self.ending(app).unwrap_or_default().into(),
            again: if app.has_party() { tr!("Next match") } else { tr!("Rematch") }.into(),
            exit: if app.has_party() { tr!("Standings") } else { tr!("Start screen") }.into(),
            near: finalist(near),
            far: finalist(rival),
            near_won: has_won(&near),
            celebrate: record.people().iter().any(has_won),
            is_defeat: record.people().len() == 1 && !has_won(&near),
            offers_review: game.has_review,
            ..ResultData::default()
        };
        (game.dress_result)(app, record, &mut data);
        let remarks =
            credits.remarks().into_iter().chain([data.remark.to_string()]).filter(|it| !it.is_empty());
        data.remark = remarks.collect::<Vec<_>>().join("\n").into();
        if !std::mem::replace(&mut self.has_sounded, true) {
            app.audio.play(if data.is_defeat { Cue::MatchLost } else { Cue::MatchWon });
            if app.has_party() {
                app.after(app.unscaled(UNTIL_STANDINGS), |app| app.go(Place::Page(ui::Screen::Phones)));
            }
        }
        app.ui.global::<MatchResult>().set_data(data);
        self.hear(app);
        self.show_tally(app);
        app.audio.set_scene(Scene::Lobby);
        app.await_move();
        app.say(&self.describe(app));
    }

    fn hear(&mut self, app: &mut App) {
        let (screen, sequel) = (app.ui.global::<MatchResult>(), self.sequel.as_ref());
        screen.set_spoils(sequel.map(|it| it.spoils()).unwrap_or_default());
        if let Some([again, exit]) = sequel.map(|it| it.ways().map(|way| way.data.title)) {
            screen.set_data(ResultData { again, exit, ..screen.get_data() });
        }
    }

    fn back(&mut self, app: &mut App) {
        match &self.sequel {
            Some(sequel) => (sequel.ways()[1].act)(app),
            None if app.has_party() => app.go(Place::Page(ui::Screen::Phones)),
            None => app.go_back(),
        }
    }

    fn describe(&self, app: &App) -> String {
        let screen = app.ui.global::<MatchResult>();
        let ResultData { headline, score, remark, ranking, story, highlight, .. } = screen.get_data();
        let ranks = models::sentences(ranking.iter().map(|it| format!("{}: {}", it.rank, it.name))).into();
        let rounds = models::sentences(story.iter().map(|line| line.text)).into();
        models::sentences([
            headline,
            score,
            ranks,
            remark,
            screen.get_tally(),
            rounds,
            highlight.title,
            highlight.detail,
        ])
    }
}
