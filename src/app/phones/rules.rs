//! The night's rules, which the window's own pages choose through its settings.

use engine::player::{Computer, Level};
use liars::rules::{DuelOptions, Rules};
use store::games::Kind;
use store::settings::Settings;
use tables::Window;

use super::party::Party;
use crate::app::shell::App;
use crate::app::ui::{self, TileData};
use crate::app::{dudo, duel, felt, games, roster};

/// A game that phones can play.
pub struct Offer {
    pub kind: Kind,
    pub rules: fn(&Settings) -> Rules,
    /// For so many players.
    pub summary: fn(&Settings, usize) -> TileData,
    pub rules_page: ui::Screen,
    computer: fn(&Settings, Level) -> Computer,
}

static OFFERS: [Offer; 2] = [
    Offer {
        kind: Kind::Duel,
        rules: |settings| settings.duel.rules(),
        summary: |settings, _| TileData {
            art: duel::ADAPTER.emblem().into(),
            title: tr!("Options").into(),
            detail: trn!("{n} point wins", "{n} points win", settings.duel.points_to_win).into(),
            ..TileData::default()
        },
        rules_page: ui::Screen::Options,
        computer: |_, level| (duel::ADAPTER.rival)(level.into()),
    },
    Offer {
        kind: Kind::Dudo,
        rules: |settings| settings.dudo,
        summary: dudo::rules_tile,
        rules_page: ui::Screen::Presets,
        computer: dudo::tuned,
    },
];

/// Those that a kiosk's operator allows.
pub fn offers(app: &App) -> Vec<&'static Offer> {
    let offered = games::offered(app);
    OFFERS.iter().filter(|offer| offered.iter().any(|it| it.kind == offer.kind)).collect()
}

pub fn offer_of(rules: Rules) -> &'static Offer {
    &OFFERS[usize::from(!rules.is_duel())]
}

pub fn check_offered(game: &str) -> Result<(), String> {
    OFFERS.iter().any(|offer| offer.kind.entry().name == game).then_some(()).ok_or_else(no_game)
}

/// Those with which a new night begins.
pub fn chosen(app: &App) -> Result<Rules, String> {
    let offers = offers(app);
    let offer =
        offers.iter().find(|offer| offer.kind == app.settings.game).or(offers.last()).ok_or_else(no_game)?;
    Ok((offer.rules)(&app.settings))
}

/// So that the pages for the rules show these.
pub fn lend(settings: &mut Settings, rules: Rules) {
    settings.game = felt::kind_of(rules);
    match DuelOptions::of(rules) {
        Some(options) => settings.duel = options,
        None => settings.dudo = rules,
    }
}

pub fn window(app: &App, rules: Rules, draw: usize) -> Window {
    let (offer, settings) = (offer_of(rules), &app.settings);
    let is_drawn = games::of(offer.kind).draws_opener.is_some_and(|draws| draws(settings));
    Window {
        speed: settings.animation_speed.into(),
        opener: if is_drawn { draw } else { 0 },
        bluff: roster::LEVELS.map(|level| (offer.computer)(settings, level).bluff),
    }
}

/// Of the settings that bear on its next match.
pub fn tell_room(app: &App, party: &Party) {
    if let Some(server) = party.line.server() {
        server.change(|room| {
            let rules = room.night().map(|night| night.next_rules()).unwrap_or_default();
            room.set_window(window(app, rules, party.draw));
        });
    }
}

fn no_game() -> String {
    tr!("No game here can be played with phones.")
}
