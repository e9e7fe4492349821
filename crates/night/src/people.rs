//! Someone at a night. Their id, face and colour last as long as it does.

use engine::player::{Computer, Player};
use serde::{Deserialize, Serialize};

/// In one room, without the computers. There are as many colours.
pub const MOST_PEOPLE: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Guest,
    /// Plays in the window that hosts the night.
    Window,
    Computer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    pub kind: Kind,
    /// A computer has its character's instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Computer>,
    pub colour: u8,
    /// Until they tap, a computer plays their seat, and they are not dealt in.
    #[serde(default)]
    pub sits_out: bool,
    /// They keep their points.
    #[serde(default)]
    pub has_left: bool,
    #[serde(default)]
    pub guess_points: u32,
}

impl Person {
    pub fn player(&self) -> Player {
        Player {
            computer: self.computer,
            face: self.face.clone(),
            colour: Some(self.colour),
            guest: self.kind == Kind::Guest,
            ..Player::person(&self.name)
        }
    }
}
