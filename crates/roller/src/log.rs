//! A run as the lines of its log.

use engine::game::LogLine;
use engine::pair::Side;

use super::power::rerolls_in_words;
use super::view::Find;
use super::{Exchange, Fight, Mode, Throw, View};

pub(super) fn lines(view: &View, first_round: usize) -> Vec<LogLine> {
    let line =
        |round, side: Side, (action, result)| LogLine { round, seat: Some(side.into()), action, result };
    let throws = |turn, fight: Fight, throws: &[Throw]| {
        let conditions = view.conditions(fight);
        let lines = throws.iter().enumerate().map(|(index, throw)| {
            let action = match index {
                0 => tr!("log entry" => "Throw"),
                _ => tr!("log entry" => "Reroll {0}", throws[index - 1].dice.faces_of(throw.thrown)),
            };
            line(
                turn,
                Side::First,
                (action, format!("{}: {}", throw.dice, conditions.score(throw.dice, 0).title())),
            )
        });
        lines.collect::<Vec<_>>()
    };
    let mut lines = Vec::new();
    if view.options.mode == Mode::Expedition && !view.line.is_empty() && first_round <= 1 {
        let names: Vec<_> = view.line.iter().map(|enemy| enemy.name()).collect();
        lines.push(line(1, Side::Second, (tr!("log entry" => "Line up"), names.join(", "))));
    }
    for turn in first_round.max(1)..=view.exchanges.len() {
        let exchange = &view.exchanges[turn - 1];
        let attack = tr!("log entry" => "Attack {0}", view.enemy_of(exchange).name());
        lines.extend(throws(turn, exchange.before, &exchange.throws));
        lines.push(line(turn, Side::First, (attack, exchange.score.calculation())));
        lines.push(line(turn, Side::Second, answer(view, exchange)));
        lines.extend(rewards(view, exchange).into_iter().map(|entry| line(turn, Side::First, entry)));
    }
    lines.extend(throws(view.turn_number(), view.fight, &view.throws));
    if view.resigned {
        lines.push(line(
            view.turn_number().max(1),
            Side::First,
            (tr!("log entry" => "Resign"), tr!("Run lost")),
        ));
    }
    lines
}

fn answer(view: &View, exchange: &Exchange) -> (String, String) {
    let (enemy, after) = (view.enemy_of(exchange), exchange.after);
    let action = match exchange.counter.map(|counter| (counter.damage, counter.healed)) {
        None => tr!("{0} falls", enemy.name()),
        Some((0, _)) => tr!("{0} waits", enemy.name()),
        Some((damage, 0)) => tr!("{0} for {1}", enemy.attack_name(), damage),
        Some((damage, healed)) => tr!("{0} for {1}, regaining {2}", enemy.attack_name(), damage, healed),
    };
    let result = match (after.winner(), exchange.counter) {
        (Some(Side::First), _) => tr!("Run won"),
        (Some(Side::Second), _) => tr!("Run lost"),
        (None, None) if view.options.mode == Mode::Expedition => {
            rerolls_in_words(view.options.rerolls_per_kill as i32)
        }
        (None, None) => trn!("{n} reroll a turn", "{n} rerolls a turn", after.rerolls(&view.options)),
        (None, Some(_)) => {
            tr!("Health {0}, enemy {1}", after.health - exchange.regained(), after.enemy_health)
        }
    };
    (action, result)
}

/// The health and the charms that an exchange brought.
fn rewards(view: &View, exchange: &Exchange) -> Vec<(String, String)> {
    let (mut entries, charms) = (Vec::new(), &view.options.charms);
    if exchange.regained() > 0 {
        entries.push((
            tr!("log entry" => "Heal {0}", exchange.regained()),
            tr!("log entry" => "Health {0}", exchange.after.health),
        ));
    }
    if let (None, Some(&Find { offer, taken })) = (exchange.counter, view.finds.get(exchange.before.kills)) {
        entries.push((tr!("log entry" => "Find charms"), offer.map(|charm| charms[charm].name()).join(", ")));
        entries.extend(
            taken.map(|it| (tr!("log entry" => "Take {0}", charms[it].name()), charms[it].description())),
        );
    }
    entries
}
