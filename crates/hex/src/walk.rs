//! A move that is half made. It is screen state: the game learns of it only at Finish.

use engine::dice::Face;

use super::{Cell, Phase, Position, Refusal, Slot, Step, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    position: Position,
    movement: u8,
    attack: Option<Face>,
    path: Vec<Cell>,
}

impl Walk {
    /// `None` unless a move is due.
    pub fn new(view: &View) -> Option<Self> {
        Self::foreseen(view).filter(|_| view.phase == Phase::Move)
    }

    /// The move that the dice in the slots will allow, from when Movement has one.
    pub fn foreseen(view: &View) -> Option<Self> {
        let tray = view.tray?;
        let (movement, attack) = (tray.face_in(Slot::Movement)?.pips(), tray.face_in(Slot::Attack));
        Some(Self { position: view.position, movement, attack, path: Vec::new() })
    }

    /// Where the mover's piece stands now.
    pub fn cell(&self) -> Cell {
        self.path.last().copied().unwrap_or(self.position.moving().cell)
    }

    /// The cells entered so far.
    #[cfg(test)]
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    pub fn steps_left(&self) -> u8 {
        self.movement - self.path.len() as u8
    }

    /// Whether the steps left lead to `cell`. The cell under the piece counts.
    pub fn reaches(&self, cell: Cell) -> bool {
        self.position.check_walk(self.cell(), cell, self.steps_left()).is_ok()
    }

    /// Walks to `cell` by a shortest way, and returns the cells entered. A step back costs a step.
    pub fn go(&mut self, cell: Cell) -> Result<Vec<Cell>, Refusal> {
        self.position.check_walk(self.cell(), cell, self.steps_left())?;
        let route = self.cell().route(cell, self.position.waiting().cell);
        self.path.extend(&route);
        Ok(route)
    }

    /// What finishing on `cell` would deal; `None` if it is out of reach or no combat would follow.
    pub fn damage_at(&self, cell: Cell) -> Option<u32> {
        self.position.combat(cell, self.attack?).filter(|_| self.reaches(cell)).map(|combat| combat.damage())
    }

    pub fn reset(&mut self) {
        self.path.clear();
    }

    pub fn finish(&self) -> Step {
        Step::Finish(self.cell())
    }
}
