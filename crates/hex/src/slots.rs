//! A turn's three dice, and the slots that they go into.

use std::ops::{Index, IndexMut};

use engine::dice::Face;
use serde::{Deserialize, Serialize};

use super::{Placement, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Movement,
    Attack,
    Defense,
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::Movement, Self::Attack, Self::Defense];

    pub fn title(self) -> String {
        match self {
            Self::Movement => tr!("Movement"),
            Self::Attack => tr!("slot for a die" => "Attack"),
            Self::Defense => tr!("Defense"),
        }
    }
}

/// One value for each slot, in the order of [`Slot::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct BySlot<T>(pub [T; 3]);

impl<T> Index<Slot> for BySlot<T> {
    type Output = T;

    fn index(&self, slot: Slot) -> &T {
        &self.0[slot as usize]
    }
}

impl<T> IndexMut<Slot> for BySlot<T> {
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.0[slot as usize]
    }
}

/// Every way to put dice 0, 1 and 2 into the slots.
pub(super) const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Tray {
    /// In the order rolled.
    pub dice: [Face; 3],
    /// Indices into `dice`.
    pub placed: BySlot<Option<usize>>,
}

impl Tray {
    pub fn slot_of(&self, die: usize) -> Option<Slot> {
        Slot::ALL.into_iter().find(|&slot| self.placed[slot] == Some(die))
    }

    pub fn face_in(&self, slot: Slot) -> Option<Face> {
        self.placed[slot].map(|die| self.dice[die])
    }

    /// The faces in the slots, once all three are filled.
    pub(super) fn filled(&self) -> Option<BySlot<Face>> {
        let [movement, attack, defense] = Slot::ALL.map(|slot| self.face_in(slot));
        Some(BySlot([movement?, attack?, defense?]))
    }

    /// The face of the die, if it may go into that slot.
    pub(super) fn check(&self, Placement { die, slot }: Placement) -> Result<Face, Refusal> {
        let face = *self.dice.get(die).ok_or(Refusal::NoSuchDie(die))?;
        match (self.slot_of(die), self.placed[slot]) {
            (Some(taken), _) => Err(Refusal::DiePlaced(taken)),
            (None, Some(_)) => Err(Refusal::SlotFilled(slot)),
            (None, None) => Ok(face),
        }
    }

    /// Every way to fill the slots that leaves the placed dice where they are.
    pub(super) fn completions(self) -> impl Iterator<Item = BySlot<usize>> {
        ORDERS.into_iter().map(BySlot).filter(move |order| {
            Slot::ALL.into_iter().all(|slot| self.placed[slot].is_none_or(|die| die == order[slot]))
        })
    }
}
