//! The steps of a record, and why one may be refused.

use engine::dice::Face;
use engine::pair::Side;
use serde::{Deserialize, Serialize};

use super::{Cell, Phase, Slot, Tiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Setup(Setup),
    Roll([Face; 3]),
    Place(Placement),
    /// The whole move: only where it ends matters.
    Finish(Cell),
    /// The healing die.
    Heal(Face),
    /// Where the new heart appears.
    Heart(Cell),
    Resign(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub tiles: Tiles,
    pub hearts: [Cell; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    /// 0 to 2, in the order rolled.
    pub die: usize,
    pub slot: Slot,
}

impl Placement {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..3).flat_map(|die| Slot::ALL.map(|slot| Self { die, slot }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// Holds the phase that the game is in.
    #[error("{}", due(*.0))]
    OutOfOrder(Phase),
    #[error("{}", tr!("{0} and {1} must match, because the board is mirrored through its centre", .0, .0.mirrored()))]
    NotMirrored(Cell),
    #[error("{}", tr!("a heart needs a free hex, and {0} is taken", .0))]
    NotFree(Cell),
    #[error("{}", tr!("the dice are numbered 0 to 2, not {0}", .0))]
    NoSuchDie(usize),
    #[error("{}", tr!("that die is already in {0}, and stays there", .0.title()))]
    DiePlaced(Slot),
    #[error("{}", tr!("{0} already holds a die", .0.title()))]
    SlotFilled(Slot),
    #[error("{}", tr!("the opponent stands on {0}", .0))]
    Occupied(Cell),
    #[error("{}", trn!("{0} is {n} step away, and the move has {1} left", "{0} is {n} steps away, and the move has {1} left", *.distance, .cell, .left))]
    TooFar { cell: Cell, distance: u8, left: u8 },
}

fn due(phase: Phase) -> String {
    match phase {
        Phase::Setup => tr!("the board must be set up first"),
        Phase::Roll => tr!("the dice must be rolled first"),
        Phase::Place => tr!("all three dice must be placed first"),
        Phase::Move => tr!("the move must be finished first"),
        Phase::Heal => tr!("the healing die must be rolled first"),
        Phase::Heart => tr!("a new heart must appear first"),
        Phase::Over => tr!("the match is already over"),
    }
}
