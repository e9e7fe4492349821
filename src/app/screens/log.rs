//! A match's whole log, and what can be done with a stored match.

use engine::record::Record;
use slint::{ComponentHandle, Model};
use store::games;
use store::{Deleted, ExportFormat, MatchId};

use crate::app::shell::{App, FileWanted, Place, Screen, Seating, Transcript};
use crate::app::table::{self, Adapter};
use crate::app::{models, summary, ui};

pub struct Log {
    game: &'static Adapter,
    transcript: Transcript,
    /// `None` for the match at the table.
    stored: Option<(MatchId, Record)>,
}

pub fn connect(app: &App) {
    on!(app, MatchLog::on_continue_match, |app| with_stored(app, |app, id, _| app
        .go(Place::Table(Seating::Stored(id)))));
    on!(app, MatchLog::on_replay, |app| with_stored(app, |app, _, record| app.go(Place::Replay(record, 0))));
    on!(app, MatchLog::on_review, |app| with_stored(app, |app, _, record| app.go(Place::Review(record))));
    on!(app, MatchLog::on_export_json, |app| export(app, ExportFormat::Json));
    on!(app, MatchLog::on_export_csv, |app| export(app, ExportFormat::Csv));
    on!(app, MatchLog::on_delete, |app| with_stored(app, delete));
}

fn with_stored(app: &mut App, act: impl FnOnce(&mut App, MatchId, Record)) {
    app.at(|log: &mut Log, app| {
        if let Some((id, record)) = log.stored.clone() {
            act(app, id, record);
        }
    });
}

impl Log {
    pub fn live(game: &'static Adapter, transcript: Transcript) -> Self {
        Self { game, transcript, stored: None }
    }

    pub fn stored(game: &'static Adapter, id: MatchId, record: Record) -> Result<Self, String> {
        let standing = games::check(&record).map_err(|invalid| invalid.to_string())?;
        let (date, players, credits) =
            (record.date, record.seated(), (game.kind.entry().credits)(&record).for_screen());
        let (logged, named) = (record.clone(), credits.clone());
        let lines = Box::new(move || games::log(&logged, &named).unwrap_or_default());
        let transcript = Transcript { game: game.kind, date, players, standing, credits, lines };
        Ok(Self { game, transcript, stored: Some((id, record)) })
    }
}

impl Screen for Log {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Log
    }

    fn title(&self) -> String {
        tr!("Log")
    }

    fn enter(&mut self, app: &mut App) {
        let (entry, Transcript { date, players, standing, credits, lines, .. }) =
            (self.game.kind.entry(), &self.transcript);
        let preset = self.stored.as_ref().and_then(|(_, record)| games::preset_of(record));
        let mut details = summary::details(entry.title_under(preset), *date, players, standing);
        if players.iter().any(|player| player.helped) {
            details = format!("{details} · {}", tr!("Played with help"));
        }
        details = std::iter::once(details).chain(credits.remarks()).collect::<Vec<_>>().join("\n");
        self.game.select(app);
        self.stored.iter().for_each(|(_, record)| (self.game.explain)(app, record));
        let log = app.ui.global::<ui::MatchLog>();
        log.set_heading(summary::players_in_words(players).into());
        log.set_detail(details.into());
        log.set_stored(self.stored.is_some());
        log.set_unfinished(standing.winner().is_none());
        log.set_offers_review(self.game.has_review);
        app.ui.global::<ui::Table>().set_log(models::list(models::log_rows(lines())));
    }

    fn describe(&self, app: &App) -> String {
        let rows = app.ui.global::<ui::Table>().get_log();
        let lines = rows
            .iter()
            .map(|row| tr!("Round {0}: {1} {2}. {3}", row.round, row.player, row.action, row.result));
        models::sentences(lines.map(|line| line.trim_end().to_owned()))
    }
}

fn export(app: &mut App, format: ExportFormat) {
    with_stored(app, |app, _, record| {
        app.choose_file(
            FileWanted::Export(store::suggested_name(&record, format), format),
            move |app, path| {
                let export = move || {
                    let is_cut = || {
                        games::without_secrets(&record).is_ok_and(|it| it.steps.len() < record.steps.len())
                    };
                    store::export(&record, format, &path)
                        .map(|()| (path, format == ExportFormat::Json && is_cut()))
                };
                app.work_regardless(export, |app, written| match written {
                    Ok((path, is_cut)) => {
                        let saved = tr!("Saved as {0}", text::isolated(&store::shown(&path)));
                        let cut = tr!("The round in play is left out, since its dice are still hidden.");
                        app.confirm(if is_cut { format!("{saved}\n{cut}") } else { saved }, None)
                    }
                    Err(problem) => app.warn(problem.to_string()),
                });
            },
        );
    });
}

fn delete(app: &mut App, id: MatchId, record: Record) {
    let outcome = app.store().delete(&id);
    match outcome {
        Ok(deleted) => {
            app.go_back();
            let news = tr!("Deleted: {0}.", summary::players_in_words(&record.seated()));
            app.confirm(news, Some(Box::new(move |app| undo_delete(app, &deleted))));
        }
        Err(problem) => app.warn(table::refusal(problem)),
    }
}

fn undo_delete(app: &mut App, deleted: &Deleted) {
    let outcome = app.store().undo_delete(deleted);
    if let Err(problem) = outcome {
        app.warn(problem.to_string());
    }
    app.report_storage();
    app.enter();
}
