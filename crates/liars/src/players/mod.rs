//! The computer players. Each is an [`Opponent`], which gets a position and nothing else.

mod counters;
mod duel_levels;
mod easy;
mod habits;
mod levels;
mod normal;
mod opponent;
mod out_of_turn;
mod scripted;
mod situation;
mod slider;
mod solved;

pub mod adaptive;
pub mod hard;
pub mod quirks;

#[cfg(test)]
mod tests;

use std::sync::{LazyLock, Mutex};

use adaptive::{Adaptive, Dossier, Memory};
pub use counters::Counter;
use engine::host::lock;
use engine::player::{Computer, Level};
use engine::random::Random;
pub use habits::provokes;
pub use levels::{SOUND, is_sound, recall};
pub use opponent::{Moves, Opponent};
pub use out_of_turn::cuts_in;
pub use scripted::{Entrant, Scripted};
pub use situation::{TRIVIAL, still_in_from};
pub use slider::{bluff_in_words, bluff_of, default_bluff};
pub use solved::Solved;

use crate::rules::{Step, View};

/// What `computer` plays for a host: nothing if it is nobody's turn, or `view` lacks the mover's dice.
/// An adaptive one keeps its `dossier` up to date, and without one knows only this match.
pub fn steps(
    computer: Computer,
    dossier: Option<&mut Dossier>,
    view: &View,
    random: &mut Random,
) -> Vec<Step> {
    let Some(position) = view.position() else { return Vec::new() };
    if computer.level != Level::Adaptive {
        return vec![computer.choose(&position, random).into()];
    }
    let mut strangers = None;
    let others = view.dice.seats().map(|seat| (seat != position.to_move()).then(Memory::default));
    let dossier = dossier.unwrap_or_else(|| strangers.insert(Dossier::new(others)));
    dossier.catch_up(view);
    vec![Adaptive { dossier, computer }.choose(&position, random).into()]
}

/// [`steps`] for the host of one match. The first computer to think fetches the `dossier`, on its own thread.
pub fn mind(
    dossier: impl FnOnce() -> Option<Dossier> + Send,
) -> impl Fn(Computer, &View, &mut Random) -> Vec<Step> + Send + Sync {
    let dossier = LazyLock::new(|| Mutex::new(dossier()));
    move |computer, view, random| steps(computer, lock(&dossier).as_mut(), view, random)
}
