//! What the screen shows in each phase of a live game.

use slint::ComponentHandle;

use super::HexTable;
use super::stage::{self, Flash, Overlay};
use crate::app::shell::App;
use crate::app::ui::{self, HexPhase, RolledDie};
use crate::app::{models, table};
use crate::audio::Scene;
use crate::games::hex::{Slot, speech};

/// The most that one attack deals, below which the music tightens.
const IN_DANGER: u32 = 9;

impl HexTable {
    pub(super) fn prompt(&self) -> String {
        if self.remark.is_empty() {
            speech::prompt(&self.shown, self.walk.as_ref(), &self.names)
        } else {
            self.remark.clone()
        }
    }

    pub(super) fn show(&self, app: &App) {
        let hinted = self.plan.filter(|_| self.phase != HexPhase::Waiting).map(|plan| plan.cell);
        stage::show(
            app,
            &self.shown,
            &self.names,
            Overlay { walk: self.walk.as_ref(), hinted, flash: self.flash },
        );
        table::show_heading(app, &speech::round(&self.shown), "");
        let in_danger = self.shown.position.fighters.0.iter().any(|fighter| fighter.hp <= IN_DANGER);
        app.audio.set_scene(if in_danger { Scene::MatchPoint } else { Scene::Table });
        app.ui.global::<ui::HexBoard>().set_cursor(self.cursor.index() as i32);

        let screen = app.ui.global::<ui::HexTable>();
        screen.set_phase(self.phase);
        screen.set_prompt(match self.phase {
            HexPhase::Placing if self.remark.is_empty() => tr!("Drag each die into a slot.").into(),
            HexPhase::Waiting if !matches!(self.flash, Flash::None) => {
                self.news.last().map_or("", String::as_str).into()
            }
            _ => self.prompt().into(),
        });

        let (dice, tray) = (app.ui.global::<ui::HexDice>(), self.shown.tray);
        let slot_of = |die| tray.and_then(|tray| tray.slot_of(die));
        dice.set_dice(models::list((0..3).map(|die| RolledDie {
            face: tray.map_or(0, |tray| tray.dice[die].pips().into()),
            slot: slot_of(die).map_or(-1, |slot| slot as i32),
        })));
        dice.set_slots(models::texts(Slot::ALL.map(Slot::title)));
        dice.set_filled(models::list(
            Slot::ALL.map(|slot| tray.is_some_and(|tray| tray.placed[slot].is_some())),
        ));
        dice.set_placing(self.phase == HexPhase::Placing);
        dice.set_selected(self.selected.map_or(-1, |die| die as i32));
        dice.set_first_loose((0..3).find(|&die| slot_of(die).is_none()).unwrap_or(0) as i32);
    }
}
