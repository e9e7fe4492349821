//! What a step brought about, shown one beat after another.

use audio::Cue;
use engine::dice::Face;
use engine::pair::Side;
use hex::{Cell, Combat, Event, View};

use super::stage::Flash;

#[derive(Clone, Copy)]
pub enum Beat {
    Step(Side, Cell),
    Heal { seat: Side, die: Face, amount: u32 },
    Heart(Cell),
    Line(Combat),
    Damage(Combat),
    Log(Combat),
    Fall(Combat),
    Growth(u32),
}

pub fn beats(event: &Event) -> Vec<Beat> {
    match *event {
        Event::Moved { seat, ref route, .. } => route.iter().map(|&cell| Beat::Step(seat, cell)).collect(),
        Event::Healed { seat, die, amount, .. } => vec![Beat::Heal { seat, die, amount }],
        Event::HeartAppeared(cell) => vec![Beat::Heart(cell)],
        Event::Fought(combat) if combat.hp_after() == 0 => {
            vec![Beat::Line(combat), Beat::Damage(combat), Beat::Fall(combat)]
        }
        Event::Grew { bonus } => vec![Beat::Growth(bonus)],
        Event::Fought(combat) => vec![Beat::Line(combat), Beat::Damage(combat), Beat::Log(combat)],
        _ => Vec::new(),
    }
}

impl Beat {
    /// Brings `shown` up to this beat. Returns its flash, its sound and its milliseconds.
    pub fn apply(self, shown: &mut View) -> (Flash, Option<Cue>, u64) {
        let position = &mut shown.position;
        match self {
            Self::Step(seat, cell) => {
                position.fighters[seat].cell = cell;
                (Flash::None, Some(Cue::Step), 170)
            }
            Self::Heal { seat, die, amount } => {
                position.fighters[seat].hp += amount;
                (Flash::Healing(seat, die, amount), Some(Cue::Heal), 900)
            }
            Self::Heart(cell) => {
                position.hearts = position.hearts.map(|heart| heart.or(Some(cell)));
                (Flash::None, Some(Cue::Count(3)), 400)
            }
            Self::Line(combat) => {
                shown.combats[combat.attacker] = None;
                (Flash::Line(combat), None, 350)
            }
            Self::Damage(combat) => {
                position.fighters[combat.attacker.other()].hp = combat.hp_after();
                (
                    Flash::Damage(combat),
                    Some(if combat.damage() > 0 { Cue::Hit } else { Cue::Knock(1.0) }),
                    550,
                )
            }
            Self::Log(combat) => {
                shown.combats[combat.attacker] = Some(combat);
                (Flash::Damage(combat), None, 450)
            }
            Self::Fall(combat) => {
                shown.combats[combat.attacker] = Some(combat);
                (Flash::Fall(combat), Some(Cue::Knock(1.0)), 900)
            }
            Self::Growth(bonus) => (Flash::Growth(bonus), Some(Cue::MatchPoint), 1000),
        }
    }
}
