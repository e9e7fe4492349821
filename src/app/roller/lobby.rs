//! Dice Roller's part of the lobby, and its options.

use slint::ComponentHandle;

use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{NoteData, RollerLobby, Tone};
use crate::engine::game::{Game, Viewer};
use crate::engine::player::Level;
use crate::engine::record::Record;
use crate::engine::replay::play_through;
use crate::engine::seat::Seat;
use crate::games::roller::{Options, Roller, Run, Scoring};
use crate::text::Locale;

const BEST_RUNS: usize = 3;

pub fn connect(app: &App) {
    on!(app, RollerLobby::on_pick_difficulty, |app, index| {
        app.change_settings(|it| it.roller.difficulty = models::pick(&Level::ALL, index).unwrap_or_default());
        present(app);
    });
    on!(app, RollerLobby::on_pick_scoring, |app, index| {
        app.change_settings(|it| it.roller.scoring = models::pick(&Scoring::ALL, index).unwrap_or_default());
        present(app);
    });
    on!(app, RollerLobby::on_toggle_advisor, |app| {
        app.change_settings(|settings| settings.advisor ^= true);
        present(app);
    });
}

pub fn present(app: &mut App) {
    let lobby = app.ui.global::<RollerLobby>();
    let enemies = Options::default().enemies.into_iter().map(|enemy| enemy.portrait.into());
    lobby.set_enemies(models::updated(lobby.get_enemies(), enemies.collect()));
    lobby.set_difficulty(models::index_of(&Level::ALL, &app.settings.roller.difficulty));
    lobby.set_scoring(models::index_of(&Scoring::ALL, &app.settings.roller.scoring));
    lobby.set_advisor(app.settings.advisor);
    find_best_runs(app);
}

/// The archive is read once for each state that it is in, however often the tab is opened.
fn find_best_runs(app: &mut App) {
    let (lobby, scan) =
        (app.ui.global::<RollerLobby>(), format!("{:?}", (app.store().revision(), Locale::current())));
    if lobby.get_scan() == scan {
        return;
    }
    lobby.set_scan(scan.as_str().into());
    lobby.set_scanning(true);
    lobby.set_best_runs(Default::default());
    let archive = app.store().archive();
    let best = move || {
        let mut runs: Vec<_> = archive.records().filter_map(|(_, record)| finished_run(&record)).collect();
        runs.sort_by_key(|(run, _)| run.rank());
        runs.truncate(BEST_RUNS);
        runs
    };
    app.work_regardless(best, move |app, runs| {
        let lobby = app.ui.global::<RollerLobby>();
        if lobby.get_scan() == scan {
            lobby.set_scanning(false);
            lobby.set_best_runs(models::list(runs.into_iter().map(|(_, note)| note)));
        }
    });
}

fn finished_run(record: &Record) -> Option<(Run, NoteData)> {
    let view = play_through::<Roller>(record).ok()?.view(Viewer::Onlooker);
    let run = Run::of(&view)?;
    let (name, level) = (&models::isolated(record.names())[Seat::FIRST], run.setup.difficulty.title());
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
