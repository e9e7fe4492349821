//! What stands on the board. It is small and `Copy`, so that the computer can try moves on it.

use serde::{Deserialize, Serialize};

use super::{BySlot, Cell, Combat, Refusal, Slot, Strength, Tiles};
use crate::engine::dice::Face;
use crate::games::pair::{Pair, Side};

// A record names only its length, so these numbers and the tiles' bonus are frozen for `classic`
// and `timed`. Other numbers need a new length, or a place in `Options`.
pub const STARTING_HP: u32 = 21;
/// What a heart heals on top of its die.
pub const HEALING_BONUS: u32 = 3;
/// The turns that each player has in a timed game.
pub const TIMED_ROUNDS: usize = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub length: Length,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Length {
    /// Until a player has no HP.
    #[default]
    Classic,
    /// The same, or until a player leads after [`TIMED_ROUNDS`] or more.
    Timed,
}

/// The length as the lobby offers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LengthChoice {
    /// Timed against the computer, and classic between two people.
    Usual,
    Classic,
    Timed,
}

impl LengthChoice {
    pub fn among(self, people: usize) -> Length {
        // Two computers would play a classic game until its record is too large to open.
        match (self, people) {
            (Self::Usual, 2) | (Self::Classic, 1..) => Length::Classic,
            _ => Length::Timed,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Fighter {
    pub cell: Cell,
    pub hp: u32,
    /// The last M/A/D. It changes when a turn's third die is placed.
    pub dice: Option<BySlot<Face>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Position {
    pub length: Length,
    pub tiles: Tiles,
    pub fighters: Pair<Fighter>,
    /// A new heart takes the place in this list of the one that was picked up.
    pub hearts: [Option<Cell>; 2],
    /// Finished turns, of both players.
    pub(super) turns: usize,
}

impl Position {
    pub(super) fn new(length: Length) -> Self {
        let corners = [Cell::FIRST, Cell::FIRST.mirrored()];
        let fighters = Pair(corners.map(|cell| Fighter { cell, hp: STARTING_HP, dice: None }));
        Self { length, tiles: Tiles::default(), fighters, hearts: [None; 2], turns: 0 }
    }

    /// Whose turn it is, also while chance has the next step.
    pub fn mover(&self) -> Side {
        Side::First.after(self.turns)
    }

    pub(super) fn moving(&self) -> &Fighter {
        &self.fighters[self.mover()]
    }

    pub(super) fn waiting(&self) -> &Fighter {
        &self.fighters[self.mover().other()]
    }

    /// The mover's Movement die.
    pub(super) fn movement(&self) -> u8 {
        self.moving().dice.map_or(0, |dice| dice[Slot::Movement].pips())
    }

    pub(super) fn hp(&self) -> Pair<u32> {
        Pair::from_fn(|seat| self.fighters[seat].hp)
    }

    pub(super) fn has_heart(&self, cell: Cell) -> bool {
        self.hearts.contains(&Some(cell))
    }

    pub(super) fn occupant(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&seat| self.fighters[seat].cell == cell)
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        !self.has_heart(cell) && self.occupant(cell).is_none()
    }

    /// How many steps the mover needs from `from` to `to`; `None` if the opponent stands there.
    pub(super) fn distance(&self, from: Cell, to: Cell) -> Option<u8> {
        from.distances(self.waiting().cell)[to.index()]
    }

    /// Every cell within `steps` of `from`, that one too, with its distance.
    pub(super) fn within(&self, from: Cell, steps: u8) -> impl Iterator<Item = (Cell, u8)> + use<> {
        Cell::all()
            .zip(from.distances(self.waiting().cell))
            .filter_map(move |(cell, distance)| Some((cell, distance.filter(|&distance| distance <= steps)?)))
    }

    pub(super) fn check_walk(&self, from: Cell, to: Cell, left: u8) -> Result<(), Refusal> {
        match self.distance(from, to) {
            None => Err(Refusal::Occupied(to)),
            Some(distance) if distance > left => Err(Refusal::TooFar { cell: to, distance, left }),
            Some(_) => Ok(()),
        }
    }

    /// Moves the mover, and tells whether that picked up a heart.
    pub(super) fn arrive(&mut self, cell: Cell) -> bool {
        let mover = self.mover();
        self.fighters[mover].cell = cell;
        self.hearts.iter_mut().find(|heart| **heart == Some(cell)).and_then(Option::take).is_some()
    }

    pub(super) fn defense(&self, seat: Side) -> Strength {
        let Fighter { cell, dice, .. } = self.fighters[seat];
        Strength::defense(dice.map(|dice| dice[Slot::Defense]), self.tiles[cell])
    }

    /// What follows if the mover ends on `cell` with this Attack die.
    pub(super) fn combat(&self, cell: Cell, attack: Face) -> Option<Combat> {
        cell.is_beside(self.waiting().cell).then(|| Combat {
            attacker: self.mover(),
            attack: Strength::attack(attack, self.tiles[cell]),
            defense: self.defense(self.mover().other()),
            hp_before: self.waiting().hp,
        })
    }

    /// Lets the mover attack from where they stand, and passes the turn.
    pub(super) fn end_turn(&mut self) -> Option<Combat> {
        let Fighter { cell, dice, .. } = *self.moving();
        let combat = dice.and_then(|dice| self.combat(cell, dice[Slot::Attack]));
        if let Some(combat) = combat {
            self.fighters[combat.attacker.other()].hp = combat.hp_after();
        }
        self.turns += 1;
        combat
    }

    /// How many turns remain until a timed game compares HP; 0 at that point.
    pub(super) fn turns_left(&self) -> Option<usize> {
        let next_count = self.turns.next_multiple_of(2).max(2 * TIMED_ROUNDS);
        (self.length == Length::Timed).then(|| next_count - self.turns)
    }

    pub(super) fn winner(&self) -> Option<Side> {
        let (hp, time_is_up) = (self.hp(), self.turns_left() == Some(0));
        Side::BOTH
            .into_iter()
            .find(|&seat| hp[seat.other()] == 0 || (time_is_up && hp[seat] > hp[seat.other()]))
    }
}

pub(super) fn healing(die: Face) -> u32 {
    u32::from(die.pips()) + HEALING_BONUS
}
