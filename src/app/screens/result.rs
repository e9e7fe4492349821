//! The end of a match.

use jiff::Timestamp;
use slint::ComponentHandle;

use crate::app::models;
use crate::app::shell::{App, Place, Screen, Seating};
use crate::app::table::{self, Adapter};
use crate::app::ui::{self, Finalist, MatchResult, ResultData};
use crate::audio::Scene;
use crate::engine::game::{Standing, Viewer};
use crate::engine::record::Record;
use crate::engine::seat::Seat;
use crate::games;

pub struct Outcome {
    game: &'static Adapter,
    record: Record,
    standing: Standing,
}

pub fn connect(app: &App) {
    on!(app, MatchResult::on_rematch, |it: Outcome, app| {
        app.go(Place::Table(Seating::New(it.record.rematch(Timestamp::now()))));
    });
    on!(app, MatchResult::on_review, |it: Outcome, app| app.go(Place::Review(it.record.clone())));
    on!(app, MatchResult::on_replay, |it: Outcome, app| app.go(Place::Replay(it.record.clone(), 0)));
}

impl Outcome {
    pub fn new(game: &'static Adapter, record: Record) -> Result<Self, String> {
        let standing = games::check(&record).map_err(|invalid| invalid.to_string())?;
        Ok(Self { game, record, standing })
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
        let Self { game, record, standing } = &*self;
        let names = models::isolated((game.kind.entry().names)(&record.players));
        let near = table::near_seat(&record.players);
        let (winner, rival) = (
            standing.winner().unwrap_or(near),
            standing.by_rank().find(|&seat| seat != near).unwrap_or(near),
        );
        let finalist = |seat: Seat| Finalist {
            name: names[seat].as_str().into(),
            art: models::portrait(record.player(seat)),
            initial: models::initial(&names[seat]),
        };
        let mut data = ResultData {
            headline: tr!("{0} wins the match", names[winner]).into(),
            score: standing.figures([near, rival].into_iter(), " – ").into(),
            remark: self.ending(app).unwrap_or_default().into(),
            again: tr!("Rematch").into(),
            near: finalist(near),
            far: finalist(rival),
            near_won: winner == near,
            celebrate: record.people().contains(&winner),
            offers_review: game.has_review,
        };
        (game.dress_result)(app, record, &mut data);
        app.ui.global::<MatchResult>().set_data(data);
        app.audio.set_scene(Scene::Lobby);
        app.await_move();
        app.say(&self.describe(app));
    }

    fn describe(&self, app: &App) -> String {
        let ResultData { headline, score, remark, .. } = app.ui.global::<MatchResult>().get_data();
        models::sentences([headline, score, remark])
    }
}
