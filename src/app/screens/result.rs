//! The end of a match.

use slint::ComponentHandle;

use super::{replay, review};
use crate::app::games::named as adapter_of;
use crate::app::ui::{Finalist, MatchResult, Screen};
use crate::app::{App, models, table};
use crate::audio::Scene;
use crate::engine::game::Standing;
use crate::engine::record::Record;
use crate::engine::seat::Seat;
use crate::games;

pub struct State {
    record: Record,
    standing: Standing,
}

pub fn connect(app: &App) {
    on!(app, MatchResult::on_rematch, |app| with_record(app, |app, record| table::rematch(app, &record)));
    on!(app, MatchResult::on_review, |app| with_record(app, review::open));
    on!(app, MatchResult::on_replay, |app| with_record(app, |app, record| replay::open(app, record, 0)));
}

fn with_record(app: &mut App, act: impl FnOnce(&mut App, Record)) {
    if let Some(record) = app.screens.result.as_ref().map(|state| state.record.clone()) {
        act(app, record);
    }
}

pub fn open(app: &mut App, record: Record) {
    let standing = games::check(&record).unwrap_or_default();
    app.screens.result = Some(State { record, standing });
    app.open_from_lobby(Screen::Result);
}

pub fn show(app: &mut App) {
    let Some(State { record, standing }) = &app.screens.result else { return };
    let (names, near) = (record.names(), table::near_seat(record));
    let winner = standing.winner.unwrap_or(near);
    let finalist = |seat: Seat| Finalist {
        name: names[seat].as_str().into(),
        art: models::portrait(record.player(seat)),
        initial: models::initial(&names[seat]),
    };
    let rival = near.other();
    let result = app.ui.global::<MatchResult>();
    result.set_headline(tr!("{0} wins the match", names[winner]).into());
    result.set_score(format!("{} – {}", standing.score[near], standing.score[rival]).into());
    result.set_remark(ending(record).unwrap_or_default().into());
    result.set_again(tr!("Rematch").into());
    result.set_near(finalist(near));
    result.set_far(finalist(rival));
    result.set_near_won(winner == near);
    result.set_celebrate(record.people().contains(&winner));
    result.set_offers_review(review::is_offered(record));
    with_record(app, |app, record| (adapter_of(&record.game).dress_result)(app, &record));
    app.audio.set_scene(Scene::Lobby);
    app.say(&describe(app));
}

fn ending(record: &Record) -> Option<String> {
    let scene = (adapter_of(&record.game).scene)(record).ok()?;
    scene.timeline().moments(scene.timeline().last()).pop().map(|moment| moment.detail)
}

pub fn describe(app: &App) -> String {
    let result = app.ui.global::<MatchResult>();
    models::sentences([result.get_headline(), result.get_score(), result.get_remark()])
}
