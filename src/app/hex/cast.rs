//! Who the two sides are: their names, and what stands for them on the board.

use cast::{Character, Mood};
use engine::game;
use engine::pair::{Pair, Side};
use engine::player::Player;
use hex::Hex;

use crate::app::models;
use crate::app::ui::Likeness;

/// People's pieces. A computer stands on the board in person.
const FIGURES: Pair<&str> = Pair(["knight", "wizard"]);

pub struct Cast {
    pub names: Pair<String>,
    characters: Pair<Option<Character>>,
}

impl Cast {
    pub fn of(players: &[Player]) -> Self {
        Self {
            names: Pair::of(&models::isolated(game::names::<Hex>(players))),
            characters: Pair::from_fn(|side| players.get(side.index()).and_then(cast::of)),
        }
    }

    pub fn likeness(&self, side: Side, mood: Mood) -> Likeness {
        match self.characters[side] {
            Some(character) => Likeness { art: models::art(character), mood: mood as i32, is_face: true },
            None => Likeness { art: FIGURES[side].into(), mood: 0, is_face: false },
        }
    }
}
