//! What a room says of its night, to the window and on the socket alike. `docs/socket.md` describes it.

use std::collections::BTreeMap;

use engine::seat::Seat;
use serde::{Deserialize, Serialize};
use text::Locale;

use crate::awards::Award;
use crate::chronicle::Setup;
use crate::guess::{Guess, Offer};
use crate::order::Reaction;
use crate::pace::Count;
use crate::people::{Person, PersonId};
use crate::standings::Standing;
use crate::talk::Rivalry;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Room(Overview),
    Night(Vec<Standing>),
    Podium(Vec<Honour>),
    Clock(Option<Clock>),
    Count(Counting),
    Verdict(Verdict),
    /// To those who may guess.
    Offer(Offer),
    /// To the guesser alone.
    Guessed(Guess),
    Reaction(Reacted),
    Talk(Vec<Remark>),
}

/// A text in every language, by its tag.
pub type Words = BTreeMap<String, String>;

pub fn worded(word: impl Fn() -> String) -> Words {
    Locale::ALL.into_iter().map(|locale| (locale.code().to_owned(), locale.speak(&word))).collect()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Before the first match, and from the last verdict of each.
    #[default]
    Gathering,
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub code: String,
    /// `None` for a shared screen.
    pub you: Option<PersonId>,
    pub stage: Stage,
    /// How many have started.
    pub matches: usize,
    /// Of the next match.
    pub rules: Setup,
    pub clock: u16,
    /// The length of the table's pauses, in percent of the usual.
    pub pace: u64,
    pub is_paused: bool,
    pub shows_reactions: bool,
    /// Whether the host has failed to save, and keeps trying.
    pub is_unsaved: bool,
    pub leader: Option<PersonId>,
    /// Clockwise. One who has left is here only while a match still has their seat.
    pub people: Vec<Attendee>,
    /// For the leader and the window, the oldest first.
    pub requests: Vec<SeatRequest>,
    /// Those of `you` with the computers of the latest match, for a window, which has them talk by itself.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivalries: Vec<Rivalry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatRequest {
    /// The asker's page shows it too, so that the host can tell two askers apart.
    pub number: u32,
    /// `None` for a guest who has no seat in a match.
    pub seat: Option<Seat>,
    pub name: String,
    /// The same as `name` for a guest with a new phone.
    pub was: String,
    /// Whether the phone that has the seat is.
    pub is_away: bool,
}

impl SeatRequest {
    pub fn is_substitute(&self) -> bool {
        self.name != self.was
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attendee {
    #[serde(flatten)]
    pub person: Person,
    pub is_away: bool,
    pub has_stand_in: bool,
    /// In the latest match.
    pub seat: Option<Seat>,
    /// Whether they would be dealt in now.
    pub is_next: bool,
}

impl Overview {
    pub fn attendee(&self, id: PersonId) -> Option<&Attendee> {
        self.people.iter().find(|it| it.person.id == id)
    }

    pub fn in_seat(&self, seat: Seat) -> Option<&Attendee> {
        self.people.iter().find(|it| it.seat == Some(seat))
    }
}

/// Of the seat to move, in milliseconds. While the night is paused, it stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub seat: Seat,
    pub left: u64,
    pub of: u64,
    pub warns: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guessed {
    pub id: PersonId,
    #[serde(flatten)]
    pub guess: Guess,
    /// 0 for a wrong one.
    pub points: u32,
}

/// The end of a round's count.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub round: usize,
    pub guesses: Vec<Guessed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reacted {
    pub id: PersonId,
    pub kind: Reaction,
}

/// It comes before the view in which the cups are lifted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counting {
    pub round: usize,
    #[serde(flatten)]
    pub times: Count,
    /// For a guest who returns in the middle.
    pub elapsed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    pub seat: Seat,
    pub words: Words,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Honour {
    #[serde(flatten)]
    pub award: Award,
    pub title: Words,
    pub story: Words,
}

impl Honour {
    pub fn of(award: &Award) -> Self {
        let (title, story) = (worded(|| award.feat.kind.title()), worded(|| award.feat.story()));
        Self { award: award.clone(), title, story }
    }
}
