//! Dudo's part of the lobby, and its options.

use engine::game::Game;
use engine::player::{Computer, Level};
use liars::dudo::{Dudo, Exact, Ones, Options, Preset};
use liars::slider::default_bluff;
use slint::ComponentHandle;
use store::settings::Settings;

use super::ADAPTER;
use super::board::preset_name;
use crate::app::models;
use crate::app::roster::{self, Roster};
use crate::app::shell::{App, Place, Seating};
use crate::app::ui::{DudoLobby, DudoOptionsData, Lobby};

const USUAL_BLUFFING: u8 = 50;

pub fn connect(app: &App) {
    on!(app, DudoLobby::on_edit_roster, |app, edit, index, typed| {
        let mut roster = roster(&app.settings);
        roster.edit(app, edit, index, &typed);
        change(app, |settings| settings.dudo_seats = roster.chairs());
    });
    on!(app, DudoLobby::on_pick_preset, |app, index| {
        if let Some(preset) = models::pick(&Preset::ALL, index) {
            change(app, |settings| settings.dudo = Options { dice: settings.dudo.dice, ..preset.options() });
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
            dudo.dice = data.dice.clamp(1, (*Options::DICE.end()).into()) as u8;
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
    Roster::remembered(&settings.dudo_seats, Dudo::seats(&settings.dudo))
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
    crate::app::felt::present_help(app);
    lobby.set_presets(models::updated(
        lobby.get_presets(),
        Preset::ALL.map(|it| preset_name(it).into()).into(),
    ));
    lobby.set_preset(settings.dudo.preset().map_or(-1, |preset| models::index_of(&Preset::ALL, &preset)));
    lobby.set_summary(summary(settings.dudo).into());
    lobby.set_bluffing(settings.dudo_bluffing.into());
    lobby.set_remark(bluffing_in_words(settings.dudo_bluffing).into());
    lobby.set_options(DudoOptionsData { confirms: settings.confirm_challenge, ..data(settings.dudo) });
    explain(app, settings.dudo);
    if !settings.dudo_played {
        app.ui.global::<Lobby>().set_invitation(tr!("New here? Learn it in one round").into());
    }
}

/// Makes these the rules that How to play states.
pub fn explain(app: &App, options: Options) {
    app.ui.global::<DudoLobby>().set_in_force(data(options));
}

fn data(Options { dice, ones, palifico, exact }: Options) -> DudoOptionsData {
    let (ones, exact) = (models::index_of(&Ones::ALL, &ones), models::index_of(&Exact::ALL, &exact));
    DudoOptionsData { dice: dice.into(), ones, palifico, exact, confirms: false }
}

pub fn summary(options: Options) -> String {
    models::sentences([
        trn!("{n} die each", "{n} dice each", options.dice),
        match options.ones {
            Ones::Halving => tr!("Ones are wild, and a bid on them takes half the quantity"),
            Ones::Wild => tr!("Ones are wild"),
            Ones::Plain => tr!("No face is wild"),
        },
        if options.palifico { tr!("Palifico is on") } else { String::new() },
        match options.exact {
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
