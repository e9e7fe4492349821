//! The table's secrets. They come from the system, never from a seed.

use std::io;

use engine::record::Record;
use engine::seat::Seat;
use night::PersonId;
use rand::TryRng;
use rand::rngs::SysRng;
use serde::{Deserialize, Serialize};

/// No vowels, so no words; and nothing that looks like a digit.
pub const CODE_LETTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ";
const CODE_LENGTH: usize = 6;
pub const TOKEN_LENGTH: usize = 32;

/// Who has a seat. No guest is given a name that is here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Guest(PersonId),
    /// A person who plays in the window.
    Own(String),
    Computer(String),
    /// A guest's seat without a guest. Before a match a join takes it, and in one only the host's yes gives it.
    Open,
}

/// All that reopens a table. It has no `Debug`, so that it cannot slip into a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tickets {
    pub(super) port: u16,
    pub(super) code: String,
    pub(super) guests: Vec<Ticket>,
    pub(super) places: Vec<Place>,
    /// That of their match's record. `None` before a match, and in the tickets of version 0.1.
    pub(super) table_id: Option<String>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub id: PersonId,
    pub name: String,
    pub token: String,
    /// The page's own secret for its join, by which it can ask again if the answer is lost.
    pub attempt: Option<String>,
    /// Which of the phones that have held the seat in this match it is. It is void once the record counts more.
    #[serde(default = "first")]
    pub phone: u32,
}

fn first() -> u32 {
    1
}

impl Tickets {
    pub(super) fn fresh() -> io::Result<Self> {
        new_code(CODE_LETTERS, CODE_LENGTH).map(Self::for_code)
    }

    pub(super) fn for_code(code: String) -> Self {
        Self { port: 0, code, guests: Vec::new(), places: Vec::new(), table_id: None }
    }

    /// Another match may have been put in their record's place, even one of the same players.
    pub fn are_for(&self, record: &Record) -> bool {
        match &self.table_id {
            Some(id) => record.is_with_phones() && record.table_id.as_ref() == Some(id),
            None => !record.is_with_phones(),
        }
    }

    /// Whether every seat was given out, for a match that they do not name.
    pub fn are_for_unknown_match(&self) -> bool {
        self.table_id.is_none() && !self.places.is_empty() && !self.places.contains(&Place::Open)
    }

    /// Whether a file held what a table could have written.
    pub(super) fn is_sound(&self) -> bool {
        self.code.len() == CODE_LENGTH
            && self.code.bytes().all(|letter| CODE_LETTERS.contains(&letter))
            && self.places.len() <= Seat::ALL.len()
            && self.guests.iter().all(|guest| guest.token.len() == TOKEN_LENGTH)
    }
}

/// Its first letter is one of `initials`.
pub fn new_code(initials: &[u8], length: usize) -> io::Result<String> {
    let letter = |among: &[u8]| Ok(char::from(among[(random()? % among.len() as u64) as usize]));
    (0..length).map(|index| letter(if index == 0 { initials } else { CODE_LETTERS })).collect()
}

pub fn new_token() -> io::Result<String> {
    Ok(format!("{:016x}{:016x}", random()?, random()?))
}

fn random() -> io::Result<u64> {
    SysRng.try_next_u64().map_err(|error| io::Error::other(error.to_string()))
}

/// Takes as long for a near miss as for a wild one.
pub fn is_same_secret(known: &str, shown: &str) -> bool {
    known.len() == shown.len() && known.bytes().zip(shown.bytes()).fold(0, |all, (a, b)| all | (a ^ b)) == 0
}

/// People type a code in small letters, and with spaces.
pub fn tidy_code(typed: &str) -> String {
    typed.replace([' ', '-'], "").to_ascii_uppercase()
}

pub fn is_same_code(code: &str, typed: &str) -> bool {
    is_same_secret(code, &tidy_code(typed))
}
