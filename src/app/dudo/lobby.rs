//! Dudo's part of the lobby, and its options.

use engine::player::{Computer, Level};
use liars::players::default_bluff;
use liars::rules::{Exact, Ones, Preset, Rules};
use slint::ComponentHandle;
use store::settings::Settings;

use super::ADAPTER;
use crate::app::roster::{self, Roster};
use crate::app::shell::{App, Place, Seating};
use crate::app::ui::{DudoLobby, DudoOptionsData, Lobby};
use crate::app::{felt, models};

const USUAL_BLUFFING: u8 = 50;

pub fn connect(app: &App) {
    on!(app, DudoLobby::on_edit_roster, |app, edit, index, typed| {
        let mut roster = roster(&app.settings);
        roster.edit(app, edit, index, &typed);
        change(app, |settings| settings.dudo_seats = roster.chairs());
    });
    on!(app, DudoLobby::on_pick_preset, |app, index| {
        if let Some(preset) = models::pick(&Preset::ALL, index) {
            change(app, |settings| settings.dudo = Rules { dice: settings.dudo.dice, ..preset.rules() });
            app.say(&summary(app.settings.dudo));
        }
    });
    on!(app, DudoLobby::on_set_bluffing, |app, value| {
        change(app, |settings| settings.dudo_bluffing = value.clamp(0, 100) as u8);
        app.say(&bluffing_in_words(app.settings.dudo_bluffing));
    });
    on!(app, DudoLobby::on_options_edited, |app| {
        let data = app.ui.global::<DudoLobby>().get_options();
        change(app, |Settings { dudo, confirm_challenge, .. }| {
            dudo.dice = data.dice.clamp(1, (*Rules::DICE.end()).into()) as u8;
            dudo.ones = models::pick(&Ones::ALL, data.ones).unwrap_or(dudo.ones);
            dudo.exact = models::pick(&Exact::ALL, data.exact).unwrap_or(dudo.exact);
            (dudo.palifico, *confirm_challenge) = (data.palifico, data.confirms);
        });
    });
    on!(app, DudoLobby::on_play, |app| match roster(&app.settings)
        .players(&app.settings, |level| tuned(&app.settings, level))
    {
        Ok(players) => app.go(Place::Table(Seating::New((ADAPTER.new_record)(&app.settings, players)))),
        Err(problem) => roster::complain(app, &problem),
    });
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
    Computer { level, bluff: Some(bluff as u8) }
}

pub fn present(app: &mut App) {
    let (lobby, settings) = (app.ui.global::<DudoLobby>(), &app.settings);
    roster(settings).show(app);
    felt::present_help(app);
    lobby.set_presets(models::updated(lobby.get_presets(), Preset::ALL.map(|it| it.title().into()).into()));
    lobby.set_preset(settings.dudo.preset().map_or(-1, |preset| models::index_of(&Preset::ALL, &preset)));
    lobby.set_summary(summary(settings.dudo).into());
    lobby.set_bluffing(settings.dudo_bluffing.into());
    lobby.set_remark(bluffing_in_words(settings.dudo_bluffing).into());
    lobby.set_options(DudoOptionsData {
        confirms: settings.confirm_challenge,
        ..felt::in_force(settings.dudo)
    });
    felt::explain(app, settings.dudo);
    if !settings.dudo_played {
        app.ui.global::<Lobby>().set_invitation(tr!("New here? Learn it in one round").into());
    }
}

pub fn summary(rules: Rules) -> String {
    models::sentences([
        trn!("{n} die each", "{n} dice each", rules.dice),
        match rules.ones {
            Ones::Halving => tr!("Ones are wild, and a bid on them takes half the quantity"),
            Ones::Wild => tr!("Ones are wild"),
            Ones::Plain => tr!("No face is wild"),
        },
        if rules.palifico { tr!("Palifico is on") } else { String::new() },
        match rules.exact {
            Exact::Regain => tr!("A right call of exact wins a die back"),
            Exact::OthersLose => tr!("A right call of exact costs everyone else a die"),
            Exact::Off => String::new(),
        },
    ])
}

fn bluffing_in_words(slider: u8) -> String {
    match slider {
        0 => tr!("The computers never bluff."),
        1..USUAL_BLUFFING => tr!("The computers bluff less than usual."),
        USUAL_BLUFFING => tr!("Each computer bluffs as it sees fit."),
        _ => tr!("The computers bluff more than usual."),
    }
}
