//! What any game's coach says of one turn.

use engine::player::Player;
use engine::seat::Seat;
use liars::bidding::{Bid, Move, Round};
use store::games::Kind;
use text::decimal;

use crate::app::models;
use crate::app::shell::Situation;
use crate::app::ui::HoldingsData;

pub struct Rated {
    pub action: Move,
    pub chance: f64,
    pub chance_text: String,
    /// How often sound play makes the move.
    pub sound: f64,
}

/// How many dice that count for each face the others probably hold.
pub struct Holdings {
    pub expected: [f64; 6],
    pub sentence: String,
}

impl Holdings {
    pub fn data(&self) -> HoldingsData {
        let most = self.expected.into_iter().fold(2.0, f64::max);
        HoldingsData {
            shares: models::list(self.expected.map(|count| (count / most) as f32)),
            figures: models::texts(self.expected.map(|count| decimal(count, 1))),
            in_words: self.sentence.as_str().into(),
        }
    }
}

pub trait Study: Send {
    /// Every legal move, the best first.
    fn moves(&self) -> Vec<Rated>;
    fn hint(&self) -> Move;
    fn hint_sentence(&self) -> String;
    fn reason_for(&self, action: Move) -> String;
    /// What the chances rest on.
    fn basis(&self) -> String;
    /// `None` before the first bid.
    fn odds_sentence(&self) -> Option<String>;
    /// Why to think again, if `action` is a blunder.
    fn warning(&self, action: Move) -> Option<String>;
    fn holdings(&self) -> Holdings;
    /// The next player's answers to `bid`, and how often each comes.
    fn replies(&self, bid: Bid) -> Vec<(Move, f64)>;
}

/// `round` as `seat` knew it after `bids` bids. `None` if it does not show that seat's dice.
pub fn situation(
    game: Kind,
    round: &Round,
    seat: Seat,
    bids: usize,
    players: &[Player],
) -> Option<Situation> {
    let hand = round.hands[seat].filter(|hand| !hand.is_empty())?;
    let round = Round {
        hands: round.dice.seats().map(|other| (other == seat).then_some(hand.sorted())).collect(),
        bids: round.bids.get(..bids)?.to_vec(),
        ending: None,
        ..round.clone()
    };
    Some(Situation { game, round, seat, players: players.to_vec() })
}
