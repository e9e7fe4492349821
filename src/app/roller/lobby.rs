//! Dice Roller's cards in the lobby: the next run, and the best ones so far.

use slint::ComponentHandle;

use crate::app::ui::{NoteData, RollerLobby, Tone};
use crate::app::{App, models, screens};
use crate::engine::game::{Game, Viewer};
use crate::engine::player::Level;
use crate::engine::record::Record;
use crate::engine::replay::play_through;
use crate::games::pair::Side;
use crate::games::roller::{Options, Roller, Run};

const BEST_RUNS: usize = 3;

pub fn connect(app: &App) {
    on!(app, RollerLobby::on_play, |app| screens::lobby::play_alone(app));
    on!(app, RollerLobby::on_pick_difficulty, |app, index| {
        let level = models::pick(&Level::ALL, index).unwrap_or_default();
        app.change_settings(|settings| settings.roller.difficulty = level);
        app.ui.global::<RollerLobby>().set_difficulty(index);
    });
}

pub fn enter(app: &mut App) {
    let lobby = app.ui.global::<RollerLobby>();
    lobby.set_enemies(models::texts(Options::default().enemies.into_iter().map(|enemy| enemy.portrait)));
    lobby.set_difficulty(models::index_of(&Level::ALL, &app.settings.roller.difficulty));
    let archive = app.store.archive();
    app.spawn(move |post| {
        let records = archive.records().take_while(|_| post.is_wanted());
        let mut runs: Vec<(Run, NoteData)> =
            records.filter_map(|(_, record)| finished_run(&record)).collect();
        runs.sort_by_key(|(run, _)| run.rank());
        runs.truncate(BEST_RUNS);
        let _ = post.send(|app| {
            app.ui
                .global::<RollerLobby>()
                .set_best_runs(models::list(runs.into_iter().map(|(_, note)| note)));
        });
    });
}

fn finished_run(record: &Record) -> Option<(Run, NoteData)> {
    let view = play_through::<Roller>(record).ok()?.view(Viewer::Onlooker);
    let run = Run::of(&view)?;
    let (name, level) = (&record.names()[Side::First], run.setup.difficulty.title());
    let title = format!("{name} · {level} · {} / {}", run.kills, view.options.enemies.len());
    Some((run, models::note(title, run_in_words(&run), if run.won { Tone::Good } else { Tone::Plain })))
}

pub(super) fn run_in_words(run: &Run) -> String {
    if run.won {
        trn!(
            "{n} turn, {0} health left, best hit {1}",
            "{n} turns, {0} health left, best hit {1}",
            run.turns,
            run.health,
            run.best_hit
        )
    } else {
        trn!("{n} turn, best hit {0}", "{n} turns, best hit {0}", run.turns, run.best_hit)
    }
}
