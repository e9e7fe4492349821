//! A view of a run as the screen draws it.

use roller::tray::Marks;
use roller::{By, Charm, Due, Exchange, Outlook, Pay, Pick, Score, View};
use slint::ComponentHandle;
use text::chance_in_figures;

use super::blow::{self, Blow};
use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{CharmData, Combination, Combinations, Fight, RollerStage, TrayDie};

pub fn marks(picked: Pick, score: Option<&Score>) -> Marks {
    Marks { picked, lit: score.map_or(Pick::NONE, Score::lit), splendour: score.map_or(0, Score::rarity) }
}

/// `score` is that of the hand in play: `None` while the dice are in the air, and between turns.
pub fn show(app: &App, view: &View, name: &str, blow: Blow, score: Option<&Score>) {
    let exchange = view.last_exchange().filter(|_| blow != Blow::Done);
    let fight = exchange.map_or(view.fight, |exchange| blow.fight(exchange));
    let enemy = exchange.map_or(view.enemy(), |exchange| view.enemy_of(exchange));
    let figure = |sign: char, amount: Option<u32>| {
        amount.filter(|&amount| amount > 0).map(|amount| format!("{sign}{amount}")).unwrap_or_default().into()
    };
    let at = |beat: Blow| exchange.filter(|_| blow == beat);
    let (rerolls, rerolls_caption) = rerolls(view, exchange);
    let screen = app.ui.global::<Fight>();
    let line = view.line().iter().map(|enemy| enemy.portrait.as_str().into()).collect();
    let terms = score.iter().flat_map(|it| [it.points, it.sum, it.multiplier, it.damage]);
    let is_in_the_air = score.is_none() && view.hand().is_some();
    let threat = if exchange.is_some() || is_in_the_air { " ".to_owned() } else { view.threat() };
    let in_words = score.map(|score| format!("{}: {}", score.title(), score.calculation()));
    let acclaim = at(Blow::Total).filter(|it| it.score.rarity() > 0).map(|it| it.score.pattern.title());
    let reward = at(Blow::Reward).map(|_| trn!("+{n} reroll", "+{n} rerolls", blow::reward(view)));

    screen.set_enemy(enemy.name().into());
    screen.set_enemy_art(enemy.portrait.as_str().into());
    screen.set_enemy_health(fight.enemy_health as i32);
    screen.set_enemy_full(enemy.health as i32);
    screen.set_threat(threat.into());
    screen.set_tactic(enemy.tactic().into());
    screen.set_rule(enemy.rule().unwrap_or_default().into());
    screen.set_rule_effect(effect_of(By::Enemy, score).into());
    screen.set_line(models::updated(screen.get_line(), line));
    screen.set_kills(fight.kills as i32);

    screen.set_name(name.into());
    screen.set_health(fight.health as i32);
    screen.set_full(view.full_health() as i32);
    if exchange.is_none() || blow >= Blow::Hit {
        screen.set_total(view.total_score() as i32);
    }
    screen.set_rerolls(rerolls as i32);
    screen.set_rerolls_caption(rerolls_caption.into());

    screen.set_terms(models::kept(screen.get_terms(), models::list(terms.map(|term| term as i32))));
    screen.set_terms_in_words(in_words.unwrap_or_default().into());
    screen.set_is_hand_live(score.is_some() && view.hand().is_some());
    screen.set_built(exchange.map_or(0, |_| blow.built().into()));
    screen.set_acclaim(acclaim.unwrap_or_default().into());
    screen.set_rarity(score.map_or(0, |score| score.rarity().into()));

    screen.set_enemy_loss(figure('−', at(Blow::Hit).or(at(Blow::Answer)).map(|it| it.score.damage)));
    screen.set_has_fallen(fight.enemy_health == 0 && blow >= Blow::Answer);
    screen.set_own_loss(figure('−', at(Blow::Answer).and_then(|it| Some(it.counter?.damage))));
    screen.set_own_gain(figure('+', at(Blow::Answer).map(Exchange::regained)));
    screen.set_reward(reward.unwrap_or_default().into());
    show_charms(app, view, blow, score);
}

fn rerolls(view: &View, exchange: Option<&Exchange>) -> (usize, String) {
    if view.hand().is_some() {
        let left = view.rerolls_left();
        return (left, trn!("reroll left", "rerolls left", left));
    }
    let count = exchange.map_or(view.rerolls_a_turn(), |it| view.rerolls_in(it.before));
    (count, trn!("reroll a turn", "rerolls a turn", count))
}

fn effect_of(by: By, score: Option<&Score>) -> String {
    let effects = score.iter().flat_map(|score| &score.effects).filter(|effect| effect.by == by);
    effects.map(|effect| effect.label()).collect::<Vec<_>>().join(" ")
}

fn show_charms(app: &App, view: &View, blow: Blow, score: Option<&Score>) {
    let plain = |charm: &Charm| CharmData {
        name: charm.name().into(),
        description: charm.description().into(),
        art: charm.picture.as_str().into(),
        ..CharmData::default()
    };
    let lit = match blow {
        Blow::Effect(index) => score.and_then(|score| score.effects.get(index)).map(|effect| effect.by),
        _ => None,
    };
    let held = view.charms().into_iter().enumerate().map(|(place, charm)| CharmData {
        effect: effect_of(By::Charm(place), score).into(),
        is_lit: lit == Some(By::Charm(place)),
        ..plain(charm)
    });
    let stage = app.ui.global::<RollerStage>();
    stage.set_charms(models::updated(stage.get_charms(), held.collect()));
    stage.set_offer(models::updated(stage.get_offer(), view.offer().into_iter().map(plain).collect()));
}

/// Only if `is_live` may the player pick dice or take a charm.
pub fn show_choices(app: &App, view: &View, picked: Pick, is_live: bool) {
    let stage = app.ui.global::<RollerStage>();
    let score = view.lying();
    let changed = |die: usize| score.as_ref().filter(|it| it.counted.0[die] != it.dice.0[die]);
    let die = |(place, die): (usize, usize)| TrayDie {
        die: die as i32,
        label: view.die_label(place).into(),
        picked: picked.has(die),
        counts_as: changed(die).map_or(0, |score| score.counted.0[die].pips().into()),
    };
    stage.set_dice(models::updated(
        stage.get_dice(),
        view.dice_in_line().into_iter().enumerate().map(die).collect(),
    ));
    stage.set_picking(is_live && view.due() == Due::Pick && view.rerolls_left() > 0);
    stage.set_taking(is_live && view.due() == Due::Charm);
}

pub fn show_combinations(app: &App, view: &View, score: Option<&Score>, outlook: Option<&Outlook>) {
    let paid = score.map(|score| view.pay_row(score));
    let row = |(index, pay): (usize, Pay)| {
        let lit = paid == Some(index);
        let chance = outlook.map(|outlook| chance_in_figures(outlook.rows[index])).unwrap_or_default();
        let spoken = [
            tr!("{0}: {1} points, multiplier {2}", pay.title, pay.points, pay.multiplier),
            if lit { tr!("In your hand") } else { String::new() },
            chance.clone(),
        ];
        Combination {
            worth: format!("{} × {}", pay.points, pay.multiplier).into(),
            title: pay.title.into(),
            spoken: models::sentences(spoken).into(),
            chance: chance.into(),
            is_changed: pay.is_changed,
            lit,
        }
    };
    let table = app.ui.global::<Combinations>();
    table.set_rows(models::updated(table.get_rows(), view.pays().into_iter().enumerate().map(row).collect()));
}
