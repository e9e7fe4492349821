//! The board in sentences, so that it can be played without sight. While a [`Walk`] is under way,
//! the mover counts as standing where it has led.

use engine::pair::{Pair, Side};

use super::position::TIMED_ROUNDS;
use super::{Cell, Length, Phase, Position, Slot, View, Walk};

/// A cell's name, tile, contents and distance, and what finishing there would do.
pub fn cell(view: &View, walk: Option<&Walk>, cell: Cell, names: &Pair<String>) -> String {
    let position = &as_shown(view, walk);
    let mut sentences = vec![tr!("{0}, {1}.", cell, position.tiles[cell].in_words())];
    let occupant = position.occupant(cell);
    sentences.extend(occupant.map(|seat| tr!("{0} is here.", names[seat])));
    sentences.extend(position.has_heart(cell).then(|| tr!("A heart lies here.")));
    sentences.extend(position.is_free(cell).then(|| tr!("Empty.")));
    if occupant != Some(position.mover()) {
        let steps = steps_to(position, cell);
        sentences.push(match walk.map(|walk| walk.reaches(cell)) {
            Some(true) => trn!("{n} step away, within reach.", "{n} steps away, within reach.", steps),
            Some(false) => trn!("{n} step away, out of reach.", "{n} steps away, out of reach.", steps),
            None => trn!("{n} step from {0}.", "{n} steps from {0}.", steps, names[position.mover()]),
        });
    }
    sentences.extend(walk.and_then(|walk| forecast(walk, cell)));
    sentences.join(" ")
}

/// The round and its bonus, both players, the hearts, and what is due.
pub fn state(view: &View, walk: Option<&Walk>, names: &Pair<String>) -> String {
    let position = &as_shown(view, walk);
    let mut sentences = vec![tr!("{0}.", round(view))];
    let bonus = position.attack_bonus();
    sentences.extend((bonus > 0).then(|| tr!("Every Attack die counts {0} more.", bonus)));
    sentences.extend(Side::BOTH.map(|seat| fighter(position, seat, names)));
    let steps = steps_to(position, position.waiting().cell);
    sentences.push(trn!("They are {n} step apart.", "They are {n} steps apart.", steps));
    sentences.extend(position.hearts.into_iter().flatten().map(|heart| {
        let (steps, mover) = (steps_to(position, heart), &names[position.mover()]);
        trn!(
            "A heart lies on {0}, {n} step from {1}.",
            "A heart lies on {0}, {n} steps from {1}.",
            steps,
            heart,
            mover
        )
    }));
    sentences.push(prompt(view, walk, names));
    sentences.join(" ")
}

/// What is due, or how the match ended.
pub fn prompt(view: &View, walk: Option<&Walk>, names: &Pair<String>) -> String {
    let mover = &names[view.position.mover()];
    match view.phase {
        Phase::Setup => tr!("The board is being set up."),
        Phase::Roll => tr!("It is {0}'s turn to roll.", mover),
        Phase::Place => {
            let (mut dice, mut slots) = (Vec::new(), Vec::new());
            for tray in view.tray.iter() {
                let loose = (0..3).filter(|&die| tray.slot_of(die).is_none());
                dice.extend(loose.map(|die| tray.dice[die].to_string()));
                slots.extend(
                    Slot::ALL.into_iter().filter(|&slot| tray.placed[slot].is_none()).map(Slot::title),
                );
            }
            tr!("{0} has {1} to place in {2}.", mover, dice.join(", "), slots.join(", "))
        }
        Phase::Move => {
            let left = walk.map_or(view.position.movement(), Walk::steps_left);
            let steps = trn!("{0} has {n} step left.", "{0} has {n} steps left.", left, mover);
            let damage = walk.and_then(|walk| forecast(walk, walk.cell()));
            [steps].into_iter().chain(damage).collect::<Vec<_>>().join(" ")
        }
        Phase::Heal => tr!("{0} has found a heart.", mover),
        Phase::Heart => tr!("A new heart is about to appear."),
        Phase::Over => view.ending().map(|(winner, by)| by.in_words(winner, names)).unwrap_or_default(),
    }
}

/// "Round 3 of 15".
pub fn round(view: &View) -> String {
    let round = if view.phase == Phase::Over { view.round.max(1) } else { view.position.turns / 2 + 1 };
    match view.position.length {
        Length::Classic | Length::Brawl => tr!("Round {0}", round),
        Length::Timed if round <= TIMED_ROUNDS => tr!("Round {0} of {1}", round, TIMED_ROUNDS),
        Length::Timed => tr!("Extra round {0}", round - TIMED_ROUNDS),
    }
}

/// A player's HP, place and last M/A/D.
pub fn fighter(position: &Position, seat: Side, names: &Pair<String>) -> String {
    let fighter = position.fighters[seat];
    let tile = position.tiles[fighter.cell].in_words();
    let place = tr!("{0} has {1} HP and stands on {2}, {3}.", names[seat], fighter.hp, fighter.cell, tile);
    let dice = match fighter.dice.map(|dice| dice.0) {
        Some([movement, attack, defense]) => {
            tr!("Last dice: Movement {0}, Attack {1}, Defense {2}.", movement, attack, defense)
        }
        None => tr!("No dice yet."),
    };
    format!("{place} {dice}")
}

fn as_shown(view: &View, walk: Option<&Walk>) -> Position {
    let mut position = view.position;
    if let Some(walk) = walk {
        position.fighters[view.position.mover()].cell = walk.cell();
    }
    position
}

/// From the mover, around the opponent. The opponent's own cell counts as if it could be entered.
fn steps_to(position: &Position, cell: Cell) -> u8 {
    let distance = |to| position.distance(position.moving().cell, to);
    distance(cell).or_else(|| Some(cell.neighbours().filter_map(distance).min()? + 1)).unwrap_or_default()
}

fn forecast(walk: &Walk, cell: Cell) -> Option<String> {
    walk.damage_at(cell).map(|damage| tr!("Finishing here deals {0} damage.", damage))
}
