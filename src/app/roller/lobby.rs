//! Dice Roller's part of the lobby, and its options.

use engine::player::Level;
use roller::{Mode, Options, Scoring};
use slint::ComponentHandle;
use text::Locale;

use super::best;
use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{Lobby, RollerLobby};

/// The card has room for this many faces.
const MOST_FACES: usize = 9;

pub fn connect(app: &App) {
    on!(app, RollerLobby::on_pick_mode, |app, index| {
        app.change_settings(|it| it.roller.mode = models::pick(&Mode::ALL, index).unwrap_or(it.roller.mode));
        present(app);
    });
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
    let enemies = Options::from(app.settings.roller)
        .enemies
        .into_iter()
        .rev()
        .take(MOST_FACES)
        .rev()
        .map(|enemy| enemy.portrait.into());
    lobby.set_enemies(models::updated(lobby.get_enemies(), enemies.collect()));
    lobby.set_mode(models::index_of(&Mode::ALL, &app.settings.roller.mode));
    lobby.set_difficulty(models::index_of(&Level::ALL, &app.settings.roller.difficulty));
    lobby.set_scoring(models::index_of(&Scoring::ALL, &app.settings.roller.scoring));
    lobby.set_advisor(app.settings.advisor);
    if !app.settings.roller_played {
        app.ui.global::<Lobby>().set_invitation(tr!("New here? Learn it in one turn").into());
    }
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
    app.work_regardless(
        move || best::runs(&mut archive.records()),
        move |app, lists| {
            let lobby = app.ui.global::<RollerLobby>();
            if lobby.get_scan() == scan {
                lobby.set_scanning(false);
                let notes = lists.map(|runs| models::list(runs.into_iter().map(|(_, note)| note)));
                lobby.set_best_runs(models::list(notes));
            }
        },
    );
}
