//! What the screen shows in each phase of a live game.

use audio::Scene;
use engine::pair::Side;
use hex::{BySlot, Cell, Slot, Walk, speech};
use slint::ComponentHandle;

use super::HexTable;
use super::stage::{self, Flash, Overlay};
use crate::app::shell::App;
use crate::app::ui::{self, HexPhase, RolledDie};
use crate::app::{models, table};

/// With this many HP, and a brawl's bonus, one attack can end the game, and the music tightens.
const IN_DANGER: u32 = 9;

impl HexTable {
    pub(super) fn prompt(&self) -> String {
        let advice = self.guide.as_ref().and_then(|guide| guide.advice(&self.shown, self.walk.as_ref()));
        match advice {
            _ if !self.remark.is_empty() => self.remark.clone(),
            Some(advice) => advice,
            None => speech::prompt(&self.shown, self.walk.as_ref(), &self.cast.names),
        }
    }

    /// The die for each slot and the hex to finish on, as the guide or a hint has them.
    fn advised(&self) -> Option<(BySlot<usize>, Cell)> {
        let advised = self.guide.as_ref().map(|guide| (guide.dice, guide.goal));
        let is_deciding = matches!(self.phase, HexPhase::Placing | HexPhase::Moving);
        advised.or(self.plan.map(|plan| (plan.dice, plan.cell))).filter(|_| is_deciding)
    }

    pub(super) fn show(&self, app: &App) {
        let foreseen = Walk::foreseen(&self.shown).filter(|_| self.phase == HexPhase::Placing);
        let (walk, hinted) = (self.walk.as_ref().or(foreseen.as_ref()), self.advised().map(|(_, cell)| cell));
        stage::show(app, &self.shown, &self.cast, Overlay { walk, hinted, flash: self.flash });
        let title = if self.guide.is_some() { tr!("Tutorial") } else { speech::round(&self.shown) };
        table::show_heading(app, &title, "");
        let in_reach = IN_DANGER + self.shown.position.attack_bonus();
        let in_danger = self.shown.position.fighters.0.iter().any(|fighter| fighter.hp <= in_reach);
        app.audio.set_scene(if in_danger { Scene::MatchPoint } else { Scene::Table });
        app.ui.global::<ui::HexBoard>().set_cursor(self.cursor.index() as i32);

        let screen = app.ui.global::<ui::HexTable>();
        screen.set_phase(self.phase);
        screen.set_is_guided(self.guide.is_some());
        screen.set_proceed_label(
            match self.phase {
                HexPhase::Over => tr!("New game"),
                HexPhase::Guided => tr!("Now play {0}", self.cast.names[Side::Second]),
                _ => tr!("Roll the dice"),
            }
            .into(),
        );
        screen.set_prompt(match self.phase {
            HexPhase::Placing if self.remark.is_empty() && self.guide.is_none() => {
                tr!("Drag each die into a slot.").into()
            }
            // The board tells what is happening, and the words must not give away how it ends.
            HexPhase::Waiting if !matches!(self.flash, Flash::None) => "".into(),
            _ => self.prompt().into(),
        });

        let (dice, tray) = (app.ui.global::<ui::HexDice>(), self.shown.tray);
        let slot_of = |die| tray.and_then(|tray| tray.slot_of(die));
        dice.set_dice(models::kept(
            dice.get_dice(),
            models::list((0..3).map(|die| RolledDie {
                face: tray.map_or(0, |tray| tray.dice[die].pips().into()),
                slot: slot_of(die).map_or(-1, |slot| slot as i32),
            })),
        ));
        dice.set_slots(models::kept(dice.get_slots(), models::texts(Slot::ALL.map(Slot::title))));
        let filled = Slot::ALL.map(|slot| tray.is_some_and(|tray| tray.placed[slot].is_some()));
        dice.set_filled(models::kept(dice.get_filled(), models::list(filled)));
        let open = Slot::ALL.into_iter().find(|&slot| tray.is_some_and(|tray| tray.placed[slot].is_none()));
        let next = open.zip(self.advised()).map(|(slot, (dice, _))| (dice[slot] as i32, slot as i32));
        let (die, slot) = next.unwrap_or((-1, -1));
        dice.set_advised_die(die);
        dice.set_advised_slot(slot);
        dice.set_placing(self.phase == HexPhase::Placing);
        dice.set_selected(self.selected.map_or(-1, |die| die as i32));
        dice.set_first_loose((0..3).find(|&die| slot_of(die).is_none()).unwrap_or(0) as i32);
    }
}
