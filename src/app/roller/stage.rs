//! A view of a run as the screen draws it.

use slint::ComponentHandle;

use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{Combination, Combinations, FightData, RollerStage, TrayDie};
use crate::games::roller::{Dice, Exchange, Fight, Outlook, Pattern, Pick, Points, Score, View};
use crate::text::chance_in_figures;

/// Points, dice, multiplier and damage.
pub const TERMS: u8 = 4;

/// How far the latest exchange has been shown.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Blow {
    Building(u8),
    Hit,
    Answer,
    Done,
}

/// The hand's score or, between turns, the last one's.
pub fn score(view: &View) -> Option<Score> {
    view.score().or_else(|| view.last_exchange().map(|exchange| exchange.score.clone()))
}

/// `score` is `None` while the dice are in the air.
pub fn show(app: &App, view: &View, name: &str, blow: Blow, score: Option<&Score>) {
    let exchange = view.last_exchange().filter(|_| blow != Blow::Done);
    let fight = exchange.map_or(view.fight, |exchange| midway(exchange, blow));
    let enemy = exchange.map_or(view.enemy(), |exchange| view.enemy_of(exchange));
    let terms = score.iter().flat_map(|it| [it.points, it.sum, it.multiplier, it.damage]);
    let loss = |damage: Option<u32>| damage.filter(|&damage| damage > 0).map(|damage| format!("−{damage}"));
    let stage = app.ui.global::<RollerStage>();
    let line = view.options.enemies.iter().map(|enemy| enemy.portrait.as_str().into()).collect();
    stage.set_data(FightData {
        enemy: enemy.name().into(),
        enemy_art: enemy.portrait.as_str().into(),
        enemy_health: fight.enemy_health as i32,
        enemy_full: enemy.health as i32,
        threat: if exchange.is_some() || score.is_none() && view.hand().is_some() {
            "".into()
        } else {
            view.threat().into()
        },
        line: models::updated(stage.get_data().line, line),
        kills: fight.kills as i32,
        name: name.into(),
        health: fight.health as i32,
        full: view.options.health as i32,
        terms: models::texts(terms.map(|term| term.to_string())),
        terms_in_words: score
            .map(|score| format!("{}: {}", score.title(), score.calculation()))
            .unwrap_or_default()
            .into(),
        built: match blow {
            Blow::Building(built) => built.into(),
            _ if exchange.is_some() => TERMS.into(),
            _ => 0,
        },
        enemy_loss: loss(exchange.filter(|_| blow >= Blow::Hit).map(|it| it.score.damage))
            .unwrap_or_default()
            .into(),
        own_loss: loss(exchange.filter(|_| blow == Blow::Answer).and_then(|it| Some(it.counter?.damage)))
            .unwrap_or_default()
            .into(),
    });
}

fn midway(exchange: &Exchange, blow: Blow) -> Fight {
    match blow {
        Blow::Building(_) => exchange.before,
        Blow::Answer if exchange.counter.is_some() => exchange.after,
        _ => Fight { enemy_health: exchange.enemy_health_left(), ..exchange.before },
    }
}

pub fn show_dice(app: &App, view: &View, picked: Pick, picking: bool) {
    let stage = app.ui.global::<RollerStage>();
    let die = |die| TrayDie { label: view.die_label(die).into(), picked: picked.has(die) };
    stage.set_dice(models::list((0..Dice::COUNT).map(die)));
    stage.set_picking(picking);
}

pub fn show_combinations(app: &App, points: &Points, score: Option<&Score>, outlook: Option<&Outlook>) {
    let row = |pattern: Pattern| {
        let worth = points.of(pattern);
        let counts = |score: &Score| score.parts.iter().any(|part| part.combination == pattern);
        let lit = score.is_some_and(counts);
        let chance =
            outlook.map(|outlook| chance_in_figures(outlook.chances[pattern.index()])).unwrap_or_default();
        let spoken = [
            tr!("{0}: {1} points, multiplier {2}", pattern.title(), worth.points, worth.multiplier),
            if lit { tr!("In your hand") } else { String::new() },
            chance.clone(),
        ];
        Combination {
            title: pattern.title().into(),
            worth: format!("{} × {}", worth.points, worth.multiplier).into(),
            spoken: models::sentences(spoken).into(),
            chance: chance.into(),
            lit,
        }
    };
    let table = app.ui.global::<Combinations>();
    table.set_rows(models::updated(table.get_rows(), Pattern::ALL.map(row).into()));
}
