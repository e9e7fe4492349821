//! What a leader can ask of a room, and how anyone can react.

use serde::{Deserialize, Serialize};

use crate::chronicle::{Night, Setup};
use crate::people::PersonId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// The first match or the next, also after the podium.
    Start(bool),
    /// For the next match.
    Rules(Setup),
    /// A computer, by its level or its character.
    Add(String),
    Remove(PersonId),
    /// Seconds for a turn, or 0.
    Clock(u16),
    Pause(bool),
    Reactions(bool),
    /// The lead, to another guest.
    Pass(PersonId),
    /// A request for a seat, by its number.
    Grant(u32),
    Decline(u32),
    /// A computer plays for someone who is away, until they return.
    StandIn(PersonId),
    /// To the end of a match in which only computers are left, or else to the next roll.
    Skip(bool),
    End(bool),
}

/// Why an order changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    NotLeader,
    TooFew,
    Twins,
    InPlay,
    NotStarted,
    TooManyMatches,
    UnknownComputer,
    TooManyComputers,
    NoSuchPerson,
    BadClock,
    StillHere,
    NotKept,
}

impl Obstacle {
    pub fn in_words(self) -> String {
        match self {
            Self::NotLeader => tr!("Only the leader can do that."),
            Self::TooFew => tr!("It takes at least {0} players.", 2),
            Self::Twins => tr!("Two players have the same name. Please change one."),
            Self::InPlay => tr!("That has to wait for the end of the match."),
            Self::NotStarted => tr!("No match is being played."),
            Self::TooManyMatches => tr!("A night has {0} matches at most.", Night::MOST_MATCHES),
            Self::UnknownComputer => {
                tr!("A computer is easy, normal, hard, adaptive, or a character's name.")
            }
            Self::TooManyComputers => tr!("There is no room for another computer."),
            Self::NoSuchPerson => tr!("That person is not here."),
            Self::BadClock => tr!("The clock is 5 to 600 seconds, or 0 for none."),
            Self::StillHere => tr!("That player's phone is still connected."),
            Self::NotKept => tr!("The match cannot be saved, so it has not started."),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Laugh,
    Gasp,
    Doubt,
    Think,
    Clap,
    Heart,
}

impl Reaction {
    pub const ALL: [Self; 6] = [Self::Laugh, Self::Gasp, Self::Doubt, Self::Think, Self::Clap, Self::Heart];

    pub fn art(self) -> String {
        format!("reaction-{self:?}").to_lowercase()
    }
}
