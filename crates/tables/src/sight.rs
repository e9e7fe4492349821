//! What a guest is told of a match. It is made from their `SeatView` alone, and holds two rounds at most.

use engine::dice::Face;
use engine::game::{Game, Turn};
use engine::host::SeatView;
use engine::seat::{BySeat, Seat};
use serde::Serialize;
use serde_json::Value;

/// A game of Liar's Dice that the guest's page can show.
pub trait Served: Game {
    /// A move from its notation. Neither chance nor a resignation has one.
    fn read_move(notation: &str) -> Option<Self::Step>;

    fn write_move(step: &Self::Step) -> Option<String>;

    fn felt(view: &Self::View, seat: Option<Seat>) -> Felt;
}

#[derive(Serialize)]
pub struct Sight {
    pub at: usize,
    pub turn: Option<Seat>,
    legal: Vec<String>,
    pub winner: Option<Seat>,
    seat: Option<Seat>,
    game: &'static str,
    score: BySeat<u32>,
    ranks: BySeat<Option<u8>>,
    /// It is told with the players.
    #[serde(skip)]
    pub stand_in_moves: BySeat<usize>,
    #[serde(flatten)]
    felt: Felt,
}

#[derive(Serialize)]
pub struct Felt {
    pub options: Value,
    /// The viewer's dice in the latest round.
    pub hand: Vec<Face>,
    /// How many each seat has now.
    pub dice: Vec<u8>,
    pub resigned: Vec<Seat>,
    /// The latest round, also once it is over.
    pub round: Option<Bidding>,
    /// How the last finished round ended, unless a resignation cut it short.
    pub reveal: Option<Reveal>,
}

#[derive(Serialize)]
pub struct Bidding {
    pub number: usize,
    pub wild: bool,
    pub palifico: bool,
    pub bids: Vec<(Seat, String)>,
}

#[derive(Serialize)]
pub struct Reveal {
    pub round: usize,
    pub wild: bool,
    pub hands: Vec<Vec<Face>>,
    pub bid: String,
    pub bidder: Seat,
    pub is_exact: bool,
    pub caller: Seat,
    pub count: u8,
    pub is_caller_right: bool,
    /// What the round did to each seat's score.
    pub change: Vec<i16>,
}

impl Sight {
    pub fn of<G: Served>(seen: &SeatView<G>, seat: Option<Seat>) -> Self {
        Self {
            at: seen.at,
            turn: if let Turn::Seat(seat) = seen.turn { Some(seat) } else { None },
            legal: seen.legal.iter().filter_map(G::write_move).collect(),
            winner: seen.standing.winner(),
            seat,
            game: G::NAME,
            score: seen.standing.score.clone(),
            ranks: seen.standing.ranks.clone(),
            stand_in_moves: seen.stand_in_moves.clone(),
            felt: G::felt(&seen.view, seat),
        }
    }
}
