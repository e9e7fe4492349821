//! What guests send, and the host's short answers.

use engine::host::Refused;
use engine::seat::Seat;
use night::guess::Guess;
use night::{Obstacle, Order, PersonId, Reaction};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, PartialEq)]
pub enum Request {
    Join(Join),
    /// For a seat that has been another phone's. The host must say yes.
    Ask(Ask),
    Rejoin(String),
    Move(Move),
    /// A page cannot see the socket's own pings, so it sends these to learn that the host is there.
    Ping,
    /// From a page whose own script answers for its presence: a frozen page's browser still answers pings.
    Heartbeat,
    /// Ends a stand-in.
    Back,
    Leave,
    /// Who is there, for a page that has not yet joined.
    Look(Code),
    /// Shows the table to the room.
    Screen(Code),
    Night(Wish),
    Hall(Service),
}

/// What only `dice-lab serve` does.
#[derive(Clone, PartialEq)]
pub enum Service {
    /// Left as it came, so that a refusal can name its fault.
    Create(Value),
    Moments(Moments),
}

#[derive(Clone, PartialEq, Eq, Deserialize)]
pub struct Moments {
    #[serde(default)]
    pub language: String,
}

/// What a guest can ask only of a games night.
#[derive(Clone, PartialEq)]
pub enum Wish {
    Lead(Order),
    SitOut,
    /// For the next roll.
    Ready,
    Guess(Guess),
    React(Reaction),
    Record,
}

#[derive(Clone, PartialEq, Eq, Deserialize)]
pub struct Code {
    pub code: String,
}

/// What an asker wants to have.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wanted {
    Seat(Seat),
    Person(PersonId),
}

#[derive(Clone, PartialEq, Eq, Deserialize)]
pub struct Join {
    pub code: String,
    #[serde(default)]
    pub name: String,
    pub face: Option<String>,
    pub attempt: Option<String>,
}

#[derive(Clone, PartialEq, Eq, Deserialize)]
pub struct Ask {
    #[serde(flatten)]
    pub wanted: Wanted,
    #[serde(flatten)]
    pub join: Join,
}

/// A seat that can be asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GuestSeat {
    pub seat: Seat,
    pub place: Seat,
    pub name: String,
    pub is_away: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Move {
    pub at: usize,
    /// Keeps a late move out of the rematch.
    pub in_match: Option<u64>,
    pub notation: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    join: Option<Join>,
    ask: Option<Ask>,
    rejoin: Option<String>,
    at: Option<usize>,
    #[serde(rename = "match")]
    in_match: Option<u64>,
    #[serde(rename = "move")]
    notation: Option<String>,
    ping: bool,
    heartbeat: bool,
    back: bool,
    leave: bool,
    look: Option<Code>,
    screen: Option<Code>,
    lead: Option<Order>,
    start: bool,
    sit_out: bool,
    ready: bool,
    guess: Option<Guess>,
    react: Option<Reaction>,
    record: bool,
    create: Option<Value>,
    moments: Option<Moments>,
}

impl Request {
    /// An object that asks for exactly one thing. Unknown fields are passed over.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let fields = serde_json::from_str(text).ok().filter(|_| text.trim_start().starts_with('{'));
        let it: Fields = fields.ok_or(Refusal::Unreadable)?;
        let wishes = [
            it.lead.map(Wish::Lead),
            it.start.then_some(Wish::Lead(Order::Start(true))),
            it.sit_out.then_some(Wish::SitOut),
            it.ready.then_some(Wish::Ready),
            it.guess.map(Wish::Guess),
            it.react.map(Wish::React),
            it.record.then_some(Wish::Record),
        ];
        let asked = [
            it.join.map(Self::Join),
            it.ask.map(Self::Ask),
            it.rejoin.map(Self::Rejoin),
            it.at
                .zip(it.notation)
                .map(|(at, notation)| Self::Move(Move { at, in_match: it.in_match, notation })),
            it.ping.then_some(Self::Ping),
            it.heartbeat.then_some(Self::Heartbeat),
            it.back.then_some(Self::Back),
            it.leave.then_some(Self::Leave),
            it.look.map(Self::Look),
            it.screen.map(Self::Screen),
            it.create.map(Service::Create).map(Self::Hall),
            it.moments.map(Service::Moments).map(Self::Hall),
        ];
        let mut asked = asked.into_iter().flatten().chain(wishes.into_iter().flatten().map(Self::Night));
        asked.next().filter(|_| asked.next().is_none()).ok_or(Refusal::Unreadable)
    }

    /// The table's code as it was typed, if the request needs one.
    pub fn code(&self) -> Option<&str> {
        match self {
            Self::Join(join) | Self::Ask(Ask { join, .. }) => Some(&join.code),
            Self::Look(Code { code }) | Self::Screen(Code { code }) => Some(code),
            _ => None,
        }
    }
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
