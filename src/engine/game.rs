//! What every game provides, so that one session, log and replay serve them all.

use std::fmt::Debug;

use rand::Rng;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::engine::seat::{BySeat, Seat};

pub trait Game: Clone + Debug + PartialEq {
    /// The `game` field of its records.
    const NAME: &'static str;
    const SEATS: usize;

    type Options: Clone + Debug + Default + Serialize + DeserializeOwned;
    /// A move, or what chance brought.
    type Step: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    /// What one viewer knows. What is hidden from them is absent.
    type View: Clone + Debug + PartialEq;
    type Refusal: std::error::Error;

    fn title() -> String;

    fn new(options: Self::Options) -> Self;

    fn turn(&self) -> Turn;

    /// Draws the step that is due on [`Turn::Chance`].
    fn draw(&self, dice: &mut impl Rng) -> Self::Step;

    /// The moves of the seat whose turn it is. Resigning is always allowed, and not listed.
    #[cfg_attr(not(test), expect(dead_code, reason = "the playout suite holds `play` to it"))]
    fn legal_moves(&self) -> Vec<Self::Step>;

    fn resignation(seat: Seat) -> Self::Step;

    /// A refused step changes nothing.
    fn play(&mut self, step: &Self::Step) -> Result<(), Self::Refusal>;

    fn view(&self, viewer: Viewer) -> Self::View;

    fn standing(&self) -> Standing;

    /// The match so far. It is made from a view, so it cannot tell more than the view does.
    fn log(view: &Self::View, names: &BySeat<String>) -> Vec<LogLine>;

    /// What made the step that led to `view` worth a pause in a replay.
    fn moments(view: &Self::View, names: &BySeat<String>) -> Vec<Moment>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Chance,
    Seat(Seat),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Seat(Seat),
    /// Sees only what both seats see.
    Onlooker,
    /// Sees everything.
    Referee,
}

impl Viewer {
    pub fn sees_secrets_of(self, seat: Seat) -> bool {
        self == Self::Referee || self == Self::Seat(seat)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub score: BySeat<u32>,
    pub winner: Option<Seat>,
    /// The latest round to have started, from 1; 0 before the first.
    pub round: usize,
    /// How many rounds are over, and so hold no secrets.
    pub rounds_done: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    pub round: usize,
    pub seat: Option<Seat>,
    pub action: String,
    pub result: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub title: String,
    pub detail: String,
}
