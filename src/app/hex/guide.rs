//! One guided turn at the real table. It is not stored.

use engine::host::Host;
use engine::pair::Side;
use engine::player::{Character, Player};
use engine::session::Session;
use hex::{self, BySlot, Cell, Hex, Length, Phase, Placement, Slot, Step, View, Walk};

use super::{ADAPTER, HexTable};
use crate::app::shell::{App, Place, Seating};
use crate::app::table::seating::own_name;
use crate::app::table::{Live, Table};

const TEACHER: Character = Character::Pip;

pub struct Guide {
    /// The die for each slot.
    pub dice: BySlot<usize>,
    pub goal: Cell,
}

pub fn table(app: &App) -> HexTable {
    let mut session = Session::<Hex>::new(Length::Brawl.into(), players(app), None);
    let mut opening = hex::guided_steps();
    let roll = opening.pop();
    opening.iter().for_each(|step| session.play(step).expect("the tests play the guided turn"));
    let script = move |view: &View| roll.filter(|_| view.phase == Phase::Roll);
    let live = Live::aside(Host::new(session, app.chance.clone(), None).with_script(script));
    let guide = Guide { dice: BySlot([0, 1, 2]), goal: hex::guided_goal() };
    HexTable { guide: Some(guide), ..HexTable::new(app, live) }
}

/// A first real game against the teacher.
pub fn graduate(app: &mut App) {
    app.go(Place::Table(Seating::New((ADAPTER.new_record)(&app.settings, players(app)))));
}

fn players(app: &App) -> Vec<Player> {
    let name = own_name(&app.settings);
    vec![Player::person(&name), cast::player(TEACHER.into())]
}

impl Guide {
    pub fn advice(&self, view: &View, walk: Option<&Walk>) -> Option<String> {
        let open = view.tray.and_then(|tray| {
            let slot = Slot::ALL.into_iter().find(|&slot| tray.placed[slot].is_none())?;
            Some((slot, tray.dice[self.dice[slot]]))
        });
        Some(match (view.phase, open) {
            _ if view.position.mover() == Side::Second => {
                tr!("A hit! Finish on a heart to heal. Attacks keep growing, until one of you falls.")
            }
            (Phase::Roll, _) => {
                tr!("You are the knight. Bring your opponent to 0 HP. Each turn starts with three dice.")
            }
            (_, Some((Slot::Movement, face))) => {
                tr!("Drag the {0} into Movement: that is how far you can walk.", face)
            }
            (_, Some((Slot::Attack, face))) => {
                tr!("You can reach the yellow hexes. Put the {0} into Attack.", face)
            }
            (_, Some((Slot::Defense, face))) => {
                tr!("The {0} goes into Defense. It guards you until your next turn.", face)
            }
            _ if walk?.cell() == self.goal => {
                tr!("Your Attack, less the number on their shield, is the damage. Finish, to strike!")
            }
            _ => tr!("A red tile makes your Attack 1.5 times as strong. Tap the ringed one, {0}.", self.goal),
        })
    }

    /// Why `step` is not played, if it strays from the guide.
    pub fn objection(&self, view: &View, step: &Step) -> Option<String> {
        match *step {
            Step::Place(Placement { die, slot }) if self.dice[slot] != die => {
                let face = view.tray?.dice[self.dice[slot]];
                Some(tr!("This time, {0} takes the {1}.", slot.title(), face))
            }
            Step::Finish(cell) if cell != self.goal => {
                Some(tr!("This time, finish on {0}. Reset gives your steps back.", self.goal))
            }
            _ => None,
        }
    }
}
