//! What guests send.

mod answer;

pub use answer::{Farewell, GuestSeat, HEARTBEAT, PONG, Refusal};
use engine::seat::Seat;
use night::guess::Guess;
use night::{Order, PersonId, Reaction};
use serde::Deserialize;
use serde_json::Value;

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
