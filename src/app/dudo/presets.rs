//! The cards from which the rules are chosen.

use std::rc::Rc;

use engine::seat::Seat;
use liars::length;
use liars::rules::{Cost, Exact, ExactBy, Hands, Opener, Opening, Preset, Rules};
use slint::{ComponentHandle, Model};
use store::settings::{SavedRules, Settings, Who};

use crate::app::menu::{Menu, Tile};
use crate::app::shell::App;
use crate::app::ui::{self, TileData};
use crate::app::{felt, models};

const OWN_ART: &str = "preset-house";

pub fn menu() -> Menu {
    Menu::new(ui::Screen::Presets, || tr!("Choose the rules"), tiles)
}

fn tiles(app: &App) -> Vec<Tile> {
    let (settings, seats) = (&app.settings, seats(app));
    let card = |rules: Rules, mut data: TileData| {
        data.mark = length_in_words(rules, seats).into();
        data.is_chosen = rules.in_effect() == settings.dudo.in_effect();
        let choose = move |app: &mut App| {
            app.change_settings(|settings| settings.dudo = rules);
            app.go_back();
        };
        Tile { data, act: Rc::new(choose) }
    };
    let presets = Preset::ALL.iter().map(|preset| {
        let notes = [tr!("Known as: {0}", (preset.known_as)()), (preset.leaves_out)()];
        card(preset.rules, TileData { notes: models::sentences(notes).into(), ..tile_of(preset) })
    });
    let saved = settings.saved_rules.iter().map(|SavedRules { name, rules }| {
        card(*rules, TileData { notes: tr!("Saved on this computer.").into(), ..own_tile(name, *rules) })
    });
    let detail = tr!("Change any rule, and save the set under a name.");
    let mut own = Tile::to_page(ui::Screen::Options, OWN_ART, tr!("Your own rules"), detail);
    own.data.notes = tr!("Now: {0}", summary(settings.dudo)).into();
    let mut tiles = Vec::from_iter(presets.chain(saved));
    own.data.is_chosen = tiles.iter().all(|tile| !tile.data.is_chosen);
    tiles.push(own);
    tiles
}

/// At the table that is being set.
pub fn seats(app: &App) -> usize {
    let at_home = app.settings.dudo_seats.iter().filter(|chair| chair.who != Who::Nobody).count();
    let gathered = app.ui.global::<ui::Roster>().get_seats().row_count();
    if app.has_party() { gathered.min(Seat::ALL.len()) } else { at_home }
}

/// The chosen rules, for a table of so many.
pub fn rules_tile(settings: &Settings, seats: usize) -> TileData {
    let rules = settings.dudo;
    let preset = Preset::of(rules).filter(|preset| preset.rules.dice == rules.dice).map(tile_of);
    let name = saved_name(settings).unwrap_or_else(|| Preset::title_of(rules));
    let tile = preset.filter(|_| saved_name(settings).is_none()).unwrap_or_else(|| own_tile(&name, rules));
    let detail = models::sentences([tile.detail.to_string(), length_in_words(rules, seats)]);
    TileData { title: tr!("Rules: {0} ›", tile.title).into(), detail: detail.into(), ..tile }
}

/// That under which the chosen rules are saved.
pub fn saved_name(settings: &Settings) -> Option<String> {
    let is_chosen = |saved: &&SavedRules| saved.rules.in_effect() == settings.dudo.in_effect();
    settings.saved_rules.iter().rfind(is_chosen).map(|saved| saved.name.clone())
}

fn tile_of(preset: &Preset) -> TileData {
    let (art, title, detail) = (format!("preset-{}", preset.name), (preset.title)(), (preset.sentence)());
    TileData { art: art.into(), title: title.into(), detail: detail.into(), ..TileData::default() }
}

fn own_tile(name: &str, rules: Rules) -> TileData {
    let (title, detail) = (text::isolated(name).into(), summary(rules).into());
    TileData { art: OWN_ART.into(), title, detail, ..TileData::default() }
}

fn length_in_words(rules: Rules, seats: usize) -> String {
    let (seats, minutes) = (seats.max(2), length::minutes(rules, seats.max(2)));
    trn!("About {n} minute for {0}", "About {n} minutes for {0}", minutes, seats)
}

pub fn summary(rules: Rules) -> String {
    let rules = rules.in_effect();
    let only = |is_on: bool, words: String| if is_on { words } else { String::new() };
    let parts = [
        trn!("{n} die each", "{n} dice each", rules.dice),
        only(rules.has_lives(), trn!("{n} life", "{n} lives", rules.lives)),
        felt::ones_in_words(rules.ones),
        only(rules.hands != Hands::None, felt::hands_in_words(rules.hands)),
        only(rules.opening == Opening::Heads, tr!("High openings")),
        only(rules.palifico, tr!("Palifico")),
        only(rules.exact != Exact::Off, felt::exact_in_words(rules.exact, rules.has_lives())),
        only(rules.exact_by == ExactBy::Anyone, tr!("Exact out of turn")),
        only([Cost::Difference, Cost::Shed].contains(&rules.cost), felt::cost_in_words(rules.cost)),
        only(rules.opener == Opener::Winner, tr!("The winner opens")),
        only(rules.opener == Opener::Rotate, tr!("Openers in turn")),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
