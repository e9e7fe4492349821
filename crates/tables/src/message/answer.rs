//! The host's short answers.

use engine::host::Refused;
use engine::seat::Seat;
use night::Obstacle;
use serde::Serialize;
use serde_json::json;

/// A seat that can be asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GuestSeat {
    pub seat: Seat,
    pub place: Seat,
    pub name: String,
    pub is_away: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unreadable,
    TooLarge,
    TooFast,
    WrongCode,
    TooManyGuesses,
    UnknownToken,
    LongName,
    Full(Vec<GuestSeat>),
    NoSuchSeat,
    TooManyRequests,
    Declined,
    NotSeated,
    AlreadySeated,
    NotStarted,
    Started,
    NoSuchMove,
    /// By this seat's call on the same bid.
    Beaten(Seat),
    Fault,
    Host(Refused),
    NoNight,
    Paused,
    NoGuess,
    TooOften,
    TooManyScreens,
    BadRules(String),
    Night(Obstacle),
    NotServed,
    BadTable(String),
    ServerFull,
    TooManyTables,
    TooManyConnections,
    Damaged,
    TableUnsaved,
    Busy,
    NoMoments,
}

impl Refusal {
    /// `refused` is for people who write programs. The page words `why` in the guest's language.
    pub fn to_json(&self) -> String {
        let (why, refused) = match self {
            Self::Unreadable => ("unreadable", "that is not a message of this table"),
            Self::TooLarge => ("too_large", "the message is too large, or is not text"),
            Self::TooFast => ("too_fast", "too many messages"),
            Self::WrongCode => ("wrong_code", "that is not this table's code"),
            Self::TooManyGuesses => ("too_many_guesses", "too many wrong codes; try again soon"),
            Self::UnknownToken => ("unknown_token", "that token has no seat here"),
            Self::LongName => ("long_name", "the name is too long"),
            Self::Full(seats) => {
                return json!({"refused": "every seat is taken", "why": "full", "seats": seats}).to_string();
            }
            Self::NoSuchSeat => ("no_such_seat", "that is not a guest's seat in a match"),
            Self::TooManyRequests => ("too_many_requests", "the host has too many requests to answer"),
            Self::Declined => ("declined", "the host has not given you that seat"),
            Self::NotSeated => ("not_seated", "you have no seat"),
            Self::AlreadySeated => ("already_seated", "this connection has a seat already"),
            Self::NotStarted => ("not_started", "the match has not begun"),
            Self::Started => ("started", "a seat cannot be left during a match; resign instead"),
            Self::NoSuchMove => ("illegal", "a move is a bid such as 2x4, challenge, exact or resign"),
            Self::Beaten(first) => {
                let refused = format!("seat {} called first", first.index());
                return json!({"refused": refused, "why": "stale", "first": first}).to_string();
            }
            Self::NoNight => ("no_night", "this table serves one match, and has no games night"),
            Self::Paused => ("paused", "the leader has paused the match"),
            Self::NoGuess => ("no_guess", "a guess is on the standing bid, by a guest without dice"),
            Self::TooOften => ("too_often", "too many of these; wait a moment"),
            Self::TooManyScreens => ("too_many_screens", "the table has all the shared screens that it can"),
            Self::BadRules(cause) => ("bad_rules", cause.as_str()),
            Self::Night(obstacle) => {
                let refused = text::Locale::English.speak(|| obstacle.in_words());
                return json!({"refused": refused, "why": obstacle}).to_string();
            }
            Self::NotServed => ("not_served", "only dice-lab serve does that"),
            Self::BadTable(cause) => ("bad_table", cause.as_str()),
            Self::ServerFull => ("server_full", "the server has all that it can take; try again later"),
            Self::TooManyTables => ("too_many_tables", "your address has opened too many tables today"),
            Self::TooManyConnections => ("too_many_connections", "your address has too many connections"),
            Self::Damaged => ("damaged", "the table's file is damaged, so it cannot go on"),
            Self::TableUnsaved => ("unsaved", "the server could not save the table"),
            Self::Busy => ("busy", "the server has no time for that now; try again soon"),
            Self::NoMoments => ("no_moments", "moments are of a finished match that you played"),
            Self::Fault => ("fault", "something went wrong at the host"),
            Self::Host(Refused::Stale) => ("stale", "the match has moved on"),
            Self::Host(Refused::NotYourTurn) => ("not_your_turn", "it is not your turn"),
            Self::Host(Refused::NotYourSeat) => ("not_seated", "that seat is not yours"),
            Self::Host(Refused::Rule(rule)) => ("illegal", rule.as_str()),
            // The cause names a path, which is the host's own business.
            Self::Host(Refused::Unsaved(_)) => ("unsaved", "the host could not save the move"),
        };
        json!({"refused": refused, "why": why}).to_string()
    }
}

/// Why the host ends a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    /// A newer connection has the seat.
    Replaced,
    Removed,
    /// The host has given the seat to another phone.
    Given,
    Left,
    Closed,
}

impl Farewell {
    pub fn to_json(self) -> String {
        let why = match self {
            Self::Replaced => "replaced",
            Self::Removed => "removed",
            Self::Given => "given",
            Self::Left => "left",
            Self::Closed => "closed",
        };
        json!({"bye": why}).to_string()
    }
}

pub const PONG: &str = r#"{"pong":true}"#;
pub const HEARTBEAT: &str = r#"{"heartbeat":true}"#;
