//! A mistake in few bytes, from which its puzzle can be made again.

use engine::dice::Hand;
use engine::player::Player;
use serde::{Deserialize, Serialize};

use super::{Analysis, Kind, Puzzle};
use crate::duel::{Bid, Move};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    pub hand: Hand,
    pub bids: Vec<Bid>,
    /// The bid that was made, or `None` for a challenge.
    #[serde(default)]
    pub played: Option<Bid>,
    #[serde(default)]
    pub opponent: Option<Player>,
}

impl Slip {
    pub(super) fn new(analysis: &Analysis, played: Move, opponent: Option<Player>) -> Self {
        let played = if let Move::Bid(bid) = played { Some(bid) } else { None };
        Self { hand: analysis.hand, bids: analysis.bids.clone(), played, opponent }
    }

    /// The same for all mistakes in one position: `12446 2x4 3x1`.
    pub fn key(&self) -> String {
        let dice = self.hand.sorted().0.map(|face| face.to_string()).concat();
        self.bids.iter().fold(dice, |key, bid| format!("{key} {bid}"))
    }

    /// `None` if it is not a legal move in a legal position, as an edited file may have it.
    pub fn puzzle(&self, player: &str) -> Option<Puzzle> {
        let action = self.played.map_or(Move::Challenge, Move::Bid);
        let analysis = Analysis::checked(self.hand, &self.bids).ok()?.fairest_to(action);
        let named = |it: &Player| Player { name: it.shown_name(engine::seat::Seat::ALL[1]), ..*it };
        Some(Puzzle {
            kind: Kind::Retry,
            choices: Vec::new(),
            played: Some(analysis.judge(action)?.played),
            analysis,
            player: Some(Player::person(player)),
            opponent: self.opponent.as_ref().map(named),
        })
    }
}
