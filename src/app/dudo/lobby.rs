//! Dudo's lobby: the seats, and how the computers play.

use engine::player::{Computer, Level, Player};
use liars::players::default_bluff;
use slint::ComponentHandle;
use store::settings::Settings;

use super::{options, presets};
use crate::app::felt;
use crate::app::roster::Roster;
use crate::app::shell::App;
use crate::app::ui::{DudoLobby, Lobby};

const USUAL_BLUFFING: u8 = 50;

pub fn connect(app: &App) {
    on!(app, DudoLobby::on_edit_roster, |app, edit, index, typed| {
        let mut roster = roster(&app.settings);
        roster.edit(app, edit, index, &typed);
        change(app, |settings| settings.dudo_seats = roster.chairs());
        app.ui.global::<Lobby>().set_solo_problem("".into());
    });
    on!(app, DudoLobby::on_set_bluffing, |app, value| {
        change(app, |settings| settings.dudo_bluffing = value.clamp(0, 100) as u8);
        app.say(&bluffing_in_words(app.settings.dudo_bluffing));
    });
    on!(app, DudoLobby::on_toggle_draw, |app| change(app, |settings| settings.dudo_fixed_order ^= true));
    on!(app, DudoLobby::on_toggle_confirming, |app| change(app, |settings| settings.confirm_challenge ^=
        true));
    options::connect(app);
}

pub fn players(settings: &Settings) -> Result<Vec<Player>, String> {
    roster(settings).players(settings, |level| tuned(settings, level))
}

fn change(app: &mut App, edit: impl FnOnce(&mut Settings)) {
    app.change_settings(edit);
    present(app);
}

fn roster(settings: &Settings) -> Roster {
    Roster::remembered(&settings.dudo_seats, settings.dudo.seats())
}

/// The one slider moves each level from its own usual place towards either end.
pub fn tuned(settings: &Settings, level: Level) -> Computer {
    let [slider, middle, usual] =
        [settings.dudo_bluffing, USUAL_BLUFFING, default_bluff(level)].map(u16::from);
    let bluff = if slider <= middle {
        usual * slider / middle
    } else {
        usual + (100 - usual) * (slider - middle) / middle
    };
    Computer { level, bluff: Some(bluff as u8), character: None }
}

pub fn present(app: &mut App) {
    let (lobby, settings) = (app.ui.global::<DudoLobby>(), &app.settings);
    roster(settings).show(app);
    felt::present_help(app);
    lobby.set_rules(presets::rules_tile(settings, roster(settings).sitters.len()));
    lobby.set_draws_opener(!settings.dudo_fixed_order);
    lobby.set_confirms(settings.confirm_challenge);
    lobby.set_bluffing(settings.dudo_bluffing.into());
    lobby.set_remark(bluffing_in_words(settings.dudo_bluffing).into());
    options::present(app);
    if !settings.dudo_played {
        app.ui.global::<Lobby>().set_invitation(tr!("New here? Learn it in one round").into());
    }
}

fn bluffing_in_words(slider: u8) -> String {
    match slider {
        0 => tr!("The computers never bluff."),
        1..USUAL_BLUFFING => tr!("The computers bluff less than usual."),
        USUAL_BLUFFING => tr!("Each computer bluffs as it sees fit."),
        _ => tr!("The computers bluff more than usual."),
    }
}
