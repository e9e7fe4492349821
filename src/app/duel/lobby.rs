//! Dice Duel's part of the lobby, and its options.

use engine::player::{Computer, Level};
use liars::players;
use liars::rules::{DuelOpener, DuelOptions};
use slint::ComponentHandle;
use store::settings::Settings;

use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{DuelLobby, DuelOptionsData, Lobby};

pub fn connect(app: &App) {
    on!(app, DuelLobby::on_set_bluff, |app, value| {
        app.change_settings(|Settings { computer, .. }| {
            computer.bluff =
                u8::try_from(value).ok().filter(|&bluff| bluff != players::default_bluff(computer.level));
        });
        present(app);
        app.say(&bluffing_in_words(app.settings.computer));
    });
    on!(app, DuelLobby::on_options_edited, |app| {
        let data = app.ui.global::<DuelLobby>().get_options();
        app.change_settings(|settings| adopt(settings, &data));
        present(app);
    });
}

pub fn present(app: &mut App) {
    let (lobby, Settings { computer, duel, .. }) = (app.ui.global::<DuelLobby>(), app.settings.clone());
    crate::app::felt::present_help(app);
    lobby.set_bluff(players::bluff_of(computer).into());
    lobby.set_usual_bluff(players::default_bluff(computer.level).into());
    lobby.set_remark(bluffing_in_words(computer).into());
    if !app.settings.tutorial_seen {
        app.ui.global::<Lobby>().set_invitation(tr!("New here? Learn it in one round").into());
    }
    lobby.set_options(DuelOptionsData {
        opener: models::index_of(&DuelOpener::ALL, &duel.opener),
        points_to_win: duel.points_to_win.into(),
        round_limit: duel.round_limit.into(),
        confirms: app.settings.confirm_challenge,
    });
}

fn adopt(settings: &mut Settings, data: &DuelOptionsData) {
    let (before, points_to_win) = (settings.duel, data.points_to_win as u8);
    let mut round_limit = data.round_limit as u8;
    // Older settings do not say whether the limit was set, but any other limit than these must have been.
    let unset_limits = [DuelOptions::default().round_limit, DuelOptions::limit_for(before.points_to_win)];
    settings.round_limit_set |= round_limit != before.round_limit || !unset_limits.contains(&round_limit);
    if points_to_win != before.points_to_win && !settings.round_limit_set {
        round_limit = DuelOptions::limit_for(points_to_win);
    }
    let opener = models::pick(&DuelOpener::ALL, data.opener).unwrap_or(before.opener);
    settings.duel = DuelOptions { opener, points_to_win, round_limit };
    settings.confirm_challenge = data.confirms;
}

fn bluffing_in_words(computer: Computer) -> String {
    let (bluff, usual) = (players::bluff_of(computer), players::default_bluff(computer.level));
    let words = players::bluff_in_words(bluff);
    match (computer.level, bluff == usual, computer.in_character()) {
        (Level::Hard, true, _) => tr!("The solved strategy. Moving the slider opens a weakness."),
        (Level::Hard, false, _) => tr!("{0}. Away from the mark at {1}, Hard has a weakness.", words, usual),
        // A habit can overrule the level's share of bluffs.
        (_, true, Some(who)) => tr!("Bluffs as {0} usually does", who.name()),
        _ => words,
    }
}
