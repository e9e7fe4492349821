//! What every game provides, so that one host, log and replay serve them all.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use rand::Rng;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::json::{self, Mismatch, Object};
use super::player::{Computer, Player};
use super::random::Random;
use super::seat::{BySeat, Seat};

/// A computer player: from its seat's view to its next moves, in order.
pub type Mind<G> = fn(Computer, &<G as Game>::View, &mut Random) -> Vec<<G as Game>::Step>;

/// A copy of a game, or a view of it, must be cheap however long the match has run.
pub trait Game: Clone + Debug + PartialEq + Send + 'static {
    /// What the `game` field of its records can be. A preset may have a name of its own.
    const NAMES: &'static [&'static str];
    /// Whether a seat ever knows less than the referee.
    const HAS_SECRETS: bool;
    const MIND: Option<Mind<Self>>;

    type Options: Clone + Debug + Default + Serialize + DeserializeOwned;
    /// A move, or what chance brought.
    type Step: Clone + Debug + PartialEq + Send + Serialize + DeserializeOwned;
    /// What one viewer knows. What is hidden from them is absent.
    type View: Clone + Debug + PartialEq + Send + Serialize;
    type Refusal: std::error::Error;

    fn title(name: &str) -> String;

    /// The `game` and the `options` of a record.
    fn write_options(options: &Self::Options) -> (&'static str, Object) {
        (Self::NAMES[0], json::object_of(options))
    }

    fn read_options(_name: &str, fields: &Object) -> Result<Self::Options, Mismatch> {
        json::lenient_object(fields)
    }

    /// The sentence of How to play that these options change. Empty where the usual one holds.
    fn terms(_: &Self::Options) -> String {
        String::new()
    }

    /// How many can play under these options.
    fn seats(options: &Self::Options) -> RangeInclusive<usize>;

    /// The name of a side that the game plays itself. It scores in the seat after the players'.
    fn house() -> Option<String> {
        None
    }

    fn start(options: Self::Options, seats: usize) -> Self;

    fn turn(&self) -> Turn;

    /// Draws the step that is due on [`Turn::Chance`].
    fn draw(&self, dice: &mut impl Rng) -> Self::Step;

    /// The moves of the seat whose turn it is. Resigning is not listed.
    fn legal_moves(&self) -> Vec<Self::Step>;

    /// Allowed at any time to a seat that has no rank yet. The others may play on.
    fn resignation(seat: Seat) -> Self::Step;

    /// The move that `seat` may make now, although it is not its turn.
    fn move_out_of_turn(&self, _seat: Seat) -> Option<Self::Step> {
        None
    }

    /// Whether `computer` makes that move, from its seat's view.
    fn cuts_in(_computer: Computer, _seat: Seat, _view: &Self::View, _random: &mut Random) -> bool {
        false
    }

    /// Whose step it is, if it says so itself, as a resignation and a move out of turn do.
    fn maker(step: &Self::Step) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| *step == Self::resignation(seat))
    }

    /// A refused step changes nothing.
    fn play(&mut self, step: &Self::Step) -> Result<(), Self::Refusal>;

    fn view(&self, viewer: Viewer) -> Self::View;

    fn standing(&self) -> Standing;

    /// The match from `first_round` on. It is made from a view, so it cannot tell more than the view does.
    fn log(view: &Self::View, names: &BySeat<String>, first_round: usize) -> Vec<LogLine>;

    /// What made the step that led to `view` worth a pause in a replay.
    fn moments(view: &Self::View, names: &BySeat<String>) -> Vec<Moment>;

    /// The score as the history shows it.
    fn score_in_figures(standing: &Standing) -> String {
        standing.figures(standing.score.seats(), " – ")
    }

    /// How a match stands, as `dice-lab show` ends its log.
    fn outcome(_name: &str, standing: &Standing, names: &BySeat<String>) -> String {
        standing.outcome(names)
    }
}

/// A name for each seat that scores: the players', then the house's.
pub fn names<G: Game>(players: &[Player]) -> BySeat<String> {
    let seated = Seat::ALL.into_iter().zip(players).map(|(seat, player)| player.shown_name(seat));
    seated.chain(G::house()).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Turn<S = Seat> {
    Chance,
    Seat(S),
    Over,
}

impl<S: Into<Seat>> Turn<S> {
    /// From a game's own way of naming its seats.
    pub fn widened(self) -> Turn {
        match self {
            Self::Chance => Turn::Chance,
            Self::Seat(seat) => Turn::Seat(seat.into()),
            Self::Over => Turn::Over,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Seat(Seat),
    /// Sees only what every seat sees.
    Onlooker,
    /// Sees everything.
    Referee,
}

impl Viewer {
    pub fn sees_secrets_of(self, seat: impl Into<Seat>) -> bool {
        self == Self::Referee || self == Self::Seat(seat.into())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Standing {
    pub score: BySeat<u32>,
    pub is_in_lives: bool,
    /// From 1, for each seat that has left, and for all at the end. Seats may share a rank.
    pub ranks: BySeat<Option<u8>>,
    /// The latest round to have started, from 1; 0 before the first.
    pub round: usize,
    /// How many rounds are over, and so hold no secrets.
    pub rounds_done: usize,
}

/// Once all have their rank. Of several who share first place, the lowest seat.
pub fn first_of(ranks: &BySeat<Option<u8>>) -> Option<Seat> {
    ranks.seats().find(|&seat| ranks[seat] == Some(1)).filter(|_| !ranks.contains(&None))
}

impl Standing {
    pub fn winner(&self) -> Option<Seat> {
        first_of(&self.ranks)
    }

    /// All who share first place in a finished match.
    pub fn winners(&self) -> Vec<Seat> {
        self.ranks.seats().filter(|&seat| self.ranks[seat] == Some(1) && self.winner().is_some()).collect()
    }

    /// The best first. Those who are still in come before those who are out.
    pub fn by_rank(&self) -> impl Iterator<Item = Seat> + use<> {
        let mut seats: Vec<Seat> = self.ranks.seats().collect();
        seats.sort_by_key(|&seat| self.ranks[seat]);
        seats.into_iter()
    }

    pub fn outcome(&self, names: &BySeat<String>) -> String {
        match self.winner() {
            Some(seat) => format!("{} wins {}.", names[seat], self.figures(self.by_rank(), "-")),
            None => format!("Unfinished at {}.", self.figures(self.score.seats(), "-")),
        }
    }

    pub fn figures(&self, seats: impl Iterator<Item = Seat>, between: &str) -> String {
        seats.map(|seat| self.score[seat].to_string()).collect::<Vec<_>>().join(between)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    pub round: usize,
    pub seat: Option<Seat>,
    pub action: String,
    pub result: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub title: String,
    pub detail: String,
}
