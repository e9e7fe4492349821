//! A match's whole log, and what can be done with a stored match.

use slint::{ComponentHandle, Model};

use super::{files, history, replay, review};
use crate::app::games::named as adapter_of;
use crate::app::ui::{MatchLog, Screen, Table};
use crate::app::{App, models, table};
use crate::engine::record::Record;
use crate::games;
use crate::store::{Deleted, ExportFormat, MatchId};

#[derive(Clone)]
pub struct State {
    id: MatchId,
    record: Record,
}

pub fn connect(app: &App) {
    on!(app, MatchLog::on_continue_match, |app| with(app, |app, it| table::continue_match(app, it.id)));
    on!(app, MatchLog::on_replay, |app| with(app, |app, it| replay::open(app, it.record, 0)));
    on!(app, MatchLog::on_review, |app| with(app, |app, it| review::open(app, it.record)));
    on!(app, MatchLog::on_export_json, |app| export(app, ExportFormat::Json));
    on!(app, MatchLog::on_export_csv, |app| export(app, ExportFormat::Csv));
    on!(app, MatchLog::on_delete, |app| with(app, delete));
}

fn with(app: &mut App, act: impl FnOnce(&mut App, State)) {
    if let Some(state) = app.screens.log.clone() {
        act(app, state);
    }
}

pub fn open(app: &mut App, id: MatchId) {
    match app.store.load(&id) {
        Ok(record) => {
            app.screens.log = Some(State { id, record });
            app.open(Screen::Log);
        }
        Err(problem) => app.warn(problem.to_string()),
    }
}

pub fn show(app: &App) {
    let at_table = app.table.as_ref().map(|table| table.record());
    let Some(record) = at_table.or(app.screens.log.as_ref().map(|state| &state.record)) else { return };
    let standing = games::check(record).unwrap_or_default();
    let mut details = history::details(&record.game, record.date, &record.players, standing);
    if record.players.iter().any(|player| player.helped) {
        details = format!("{details} · {}", tr!("Played with help"));
    }
    let log = app.ui.global::<MatchLog>();
    log.set_heading(history::players_in_words(&record.players).into());
    log.set_detail(details.into());
    log.set_stored(at_table.is_none());
    log.set_unfinished(standing.winner.is_none());
    log.set_offers_review(review::is_offered(record));
    app.ui.global::<Table>().set_game(adapter_of(&record.game).kind);
    table::show_log(app, games::log(record).unwrap_or_default(), &record.names());
}

pub fn describe(app: &App) -> String {
    let rows = app.ui.global::<Table>().get_log();
    let lines =
        rows.iter().map(|row| tr!("Round {0}: {1} {2}. {3}", row.round, row.player, row.action, row.result));
    models::sentences(lines.map(|line| line.trim_end().to_owned()))
}

fn export(app: &mut App, format: ExportFormat) {
    with(app, |app, state| files::open_for_export(app, state.record, format));
}

fn delete(app: &mut App, State { id, record }: State) {
    match app.store.delete(&id) {
        Ok(deleted) => {
            history::forget(app, &id);
            app.go_back();
            let news = tr!("Deleted: {0}.", history::players_in_words(&record.players));
            app.confirm(news, Some(Box::new(move |app| undo_delete(app, &deleted))));
        }
        Err(problem) => app.warn(problem.to_string()),
    }
}

fn undo_delete(app: &mut App, deleted: &Deleted) {
    if let Err(problem) = app.store.undo_delete(deleted) {
        app.warn(problem.to_string());
    }
    app.report_storage();
    history::invalidate(app);
    app.open(app.screen());
}
