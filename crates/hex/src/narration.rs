//! A match in words: its log, and a replay's key moments.

use engine::game::{LogLine, Moment};
use engine::pair::{Pair, Side};

use super::position::{HEALING_BONUS, TIMED_ROUNDS, healing};
use super::{Event, Length, View};

/// Damage that needs a six against no defense, or an attack tile. A brawl's bonus comes on top.
const HEAVY_BLOW: u32 = 6;

pub(super) fn log(view: &View, names: &Pair<String>, first_round: usize) -> Vec<LogLine> {
    let mut lines: Vec<LogLine> = Vec::new();
    // Found from the end, so that the latest rounds of a long game cost no more than a short one.
    let starts_round =
        |&index: &usize| matches!(view.history[index], Event::Rolled { seat: Side::First, .. });
    let mut starts = (0..view.history.len()).rev().filter(starts_round);
    let (start, mut round) = match view.round.checked_sub(first_round) {
        _ if first_round <= 1 => (0, 0),
        later => (later.and_then(|later| starts.nth(later)).unwrap_or(view.history.len()), first_round - 1),
    };
    for event in (start..view.history.len()).map(|index| &view.history[index]) {
        let (seat, action, result) = match *event {
            Event::SetUp { hearts: [a, b] } => {
                (None, tr!("log entry" => "Set up"), tr!("Hearts on {0} and {1}", a, b))
            }
            Event::Rolled { seat, dice: [a, b, c] } => {
                round += usize::from(seat == Side::First);
                (Some(seat), tr!("Roll {0} {1} {2}", a, b, c), String::new())
            }
            // The placed dice are the result of the roll's line.
            Event::Placed { slot, face, .. } => {
                if let Some(LogLine { result, .. }) = lines.last_mut() {
                    let comma = if result.is_empty() { "" } else { ", " };
                    *result += &format!("{comma}{} {face}", slot.title());
                }
                continue;
            }
            Event::Moved { seat, from, ref route } => match route.last() {
                Some(to) => {
                    (Some(seat), tr!("Move {0} to {1}", from, to), trn!("{n} step", "{n} steps", route.len()))
                }
                None => (Some(seat), tr!("Stay on {0}", from), String::new()),
            },
            Event::Healed { seat, die, amount, hp } => {
                let result =
                    if amount < healing(die) { tr!("{0} HP, the limit", hp) } else { tr!("{0} HP", hp) };
                (Some(seat), tr!("Heal {0} + {1}", die, HEALING_BONUS), result)
            }
            Event::HeartAppeared(cell) => (None, tr!("New heart on {0}", cell), String::new()),
            Event::Fought(combat) => (
                Some(combat.attacker),
                tr!("Attack {0} against {1}", combat.attack.in_figures(), combat.defense.in_figures()),
                tr!("{0} damage, {1} HP left", combat.damage(), combat.hp_after()),
            ),
            Event::Grew { bonus } => (None, tr!("Attacks grow"), tr!("Attack dice count {0} more", bonus)),
            Event::Ended { winner, by } => (None, by.title(), tr!("{0} wins", names[winner])),
        };
        lines.push(LogLine { round: round.max(1), seat: seat.map(Into::into), action, result });
    }
    lines
}

pub(super) fn moments(view: &View, names: &Pair<String>) -> Vec<Moment> {
    let decides = view.position.length == Length::Timed && view.round >= TIMED_ROUNDS;
    let moment = |event: &Event| {
        let (title, detail) = match *event {
            Event::Rolled { seat: Side::First, .. } if decides => (
                if view.round == TIMED_ROUNDS { tr!("Last round") } else { tr!("Extra round") },
                tr!("Whoever has more HP after this round wins the match."),
            ),
            Event::Fought(combat) if combat.damage() >= HEAVY_BLOW.saturating_add(combat.attack.bonus) => {
                (tr!("Heavy blow"), event.in_words(names))
            }
            Event::Ended { by, .. } => (by.title(), event.in_words(names)),
            _ => return None,
        };
        Some(Moment { title, detail })
    };
    view.events().filter_map(moment).collect()
}
