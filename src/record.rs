//! A match as it is stored: who played what, and every step. One envelope serves all games.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::player::Player;
use crate::seat::{BySeat, Seat};

pub const FORMAT: u32 = 1;

/// Options and steps stay JSON here; `Replay::new` gives them their game's types and checks them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub format: u32,
    pub game: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub options: Map<String, Value>,
    pub players: Vec<Player>,
    pub steps: Vec<Value>,
}

impl Record {
    pub fn names(&self) -> BySeat<String> {
        BySeat::from_fn(|seat| match self.player(seat) {
            Some(player) => player.shown_name(seat),
            None => crate::player::default_name(seat),
        })
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.get(seat.index())
    }
}
