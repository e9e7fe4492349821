//! A mistake in few bytes, from which its puzzle can be made again.

use engine::player::Player;
use engine::seat::Seat;
use serde::{Deserialize, Serialize};

use crate::rules::{Bid, Cup, Move, Position, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    hand: Cup,
    bids: Vec<Bid>,
    /// The bid that was made, or `None` for a call.
    #[serde(default)]
    played: Option<Bid>,
    #[serde(default)]
    pub opponent: Option<Player>,
    /// `None` in Dice Duel.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    table: Option<Circumstances>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Circumstances {
    options: Rules,
    /// From the opener on.
    dice: Vec<u8>,
    palifico: bool,
    called_exact: bool,
}

impl Slip {
    pub(super) fn new(position: &Position, played: Move, opponent: Option<Player>) -> Self {
        let table = (!position.rules.is_duel()).then(|| Circumstances {
            options: position.rules,
            dice: (0..position.still_in()).map(|turn| position.dice[position.mover(turn)]).collect(),
            palifico: position.palifico,
            called_exact: played == Move::Exact,
        });
        Self { hand: position.hand, bids: position.bids.clone(), played: played.bid(), opponent, table }
    }

    /// The same for all mistakes in one position: `12446 2x4 3x1`.
    pub fn key(&self) -> String {
        let key = self.bids.iter().fold(self.hand.digits(), |key, bid| format!("{key} {bid}"));
        self.table.iter().fold(key, |key, Circumstances { options: rules, dice, palifico, .. }| {
            format!("{key} {dice:?} {} {:?} {:?} {palifico}", rules.dice, rules.ones, rules.exact)
        })
    }

    /// `None` if the position cannot arise, as an edited file may have it.
    pub(super) fn turn(&self) -> Option<(Position, Move)> {
        let (mut position, mut call) = (Position::in_duel(self.hand, &self.bids), Move::Challenge);
        if let Some(&Circumstances { options, ref dice, palifico, called_exact }) = self.table.as_ref() {
            let dice = dice.iter().copied().collect();
            position = Position { rules: options, dice, opener: Seat::FIRST, palifico, ..position };
            call = if called_exact { Move::Exact } else { call };
        }
        position.check().ok().map(|()| (position, self.played.map_or(call, Move::Bid)))
    }
}
