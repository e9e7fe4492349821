//! What a person does at the hex table. Nothing acts out of its phase, or while effects are shown.

use engine::player::Level;
use engine::random::Random;
use hex::{Cell, Direction, Placement, Slot, Step, opponents, speech};
use rand::SeedableRng;

use super::effects::Beat;
use super::{HexTable, guide};
use crate::app::shell::{App, Place, Seating};
use crate::app::table::seating::rematch;
use crate::app::ui::HexPhase;

impl HexTable {
    fn is_at(&self, phase: HexPhase) -> bool {
        self.phase == phase && self.beats.is_empty()
    }

    pub(super) fn proceed(&mut self, app: &mut App) {
        if self.is_at(HexPhase::Rolling) {
            self.roll(app);
        } else if self.is_at(HexPhase::Guided) {
            guide::graduate(app);
        } else if let Some(record) = self.live.finished_record().filter(|_| self.is_at(HexPhase::Over)) {
            app.go(Place::Table(Seating::New(rematch(&record))));
        }
    }

    pub(super) fn select(&mut self, app: &mut App, die: usize) {
        let loose = self.shown.tray.filter(|tray| tray.slot_of(die).is_none());
        if let Some(face) =
            loose.and_then(|tray| tray.dice.get(die).copied()).filter(|_| self.is_at(HexPhase::Placing))
        {
            self.selected = Some(die);
            let remark = tr!("Now choose a slot for the {0}.", face);
            if self.guide.is_some() { self.show(app) } else { self.tell(app, remark) }
        }
    }

    pub(super) fn place(&mut self, app: &mut App, dragged: Option<usize>, slot: Slot) {
        if !self.is_at(HexPhase::Placing) {
            return;
        }
        let loose: Vec<usize> =
            (0..3).filter(|&die| self.shown.tray.is_some_and(|it| it.slot_of(die).is_none())).collect();
        let last = loose.first().copied().filter(|_| loose.len() == 1);
        let Some(die) = dragged.or(self.selected).or(last) else {
            return self.tell(app, tr!("Choose a die first."));
        };
        self.plan = self.plan.filter(|plan| plan.dice[slot] == die);
        self.play(app, Step::Place(Placement { die, slot }));
        app.refocus();
    }

    pub(super) fn walk_to(&mut self, app: &mut App, cell: Cell) {
        self.cursor = cell;
        let is_moving = self.is_at(HexPhase::Moving);
        match self.walk.as_mut().filter(|_| is_moving).map(|walk| walk.go(cell)) {
            Some(Ok(route)) => {
                let mover = self.shown.position.mover();
                self.beats.extend(route.into_iter().map(|cell| Beat::Step(mover, cell)));
                self.remark.clear();
                self.advance(app);
            }
            Some(Err(refusal)) => self.refuse(app, &refusal.to_string()),
            None => {
                if self.phase == HexPhase::Moving {
                    app.drop_key();
                }
                self.read_cursor(app);
            }
        }
    }

    pub(super) fn move_cursor(&mut self, app: &mut App, across: i32, down: i32) {
        // Up and down keep the cell's letter.
        let direction = match (across, down) {
            (-1, _) => Direction::Left,
            (1, _) => Direction::Right,
            (_, -1) => Direction::UpLeft,
            _ => Direction::DownRight,
        };
        self.cursor = self.cursor.towards(direction).unwrap_or(self.cursor);
        self.read_cursor(app);
    }

    fn read_cursor(&self, app: &App) {
        app.say(&speech::cell(&self.shown, self.walk.as_ref(), self.cursor, &self.cast.names));
        self.show(app);
    }

    pub(super) fn reset(&mut self, app: &mut App) {
        if self.is_at(HexPhase::Moving) {
            self.walk.iter_mut().for_each(|walk| walk.reset());
            self.remark.clear();
            self.advance(app);
        }
    }

    pub(super) fn finish(&mut self, app: &mut App) {
        if let Some(step) =
            self.walk.as_ref().map(|walk| walk.finish()).filter(|_| self.is_at(HexPhase::Moving))
        {
            self.play(app, step);
        }
    }

    pub(super) fn hint(&mut self, app: &mut App) {
        if self.guide.is_some() || !self.is_at(HexPhase::Placing) && !self.is_at(HexPhase::Moving) {
            return;
        }
        let (view, mut random) = (self.view(), Random::from_rng(&mut app.animation));
        app.work(
            move || opponents::plan(Level::Hard, &view, &mut random).map(|plan| (plan, plan.in_words(&view))),
            |app, hint| {
                let Some((plan, words)) = hint else { return };
                app.at(|table: &mut Self, app| {
                    table.live.note_help(app);
                    if table.phase == HexPhase::Moving {
                        table.cursor = plan.cell;
                        app.refocus();
                    }
                    table.plan = Some(plan);
                    table.tell(app, words);
                });
            },
        );
    }
}
