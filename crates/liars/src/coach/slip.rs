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
    /// Likewise. Empty where there are no lives.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lives_lost: Vec<u8>,
    palifico: bool,
    called_exact: bool,
}

impl Slip {
    pub(super) fn new(position: &Position, played: Move, opponent: Option<Player>) -> Self {
        let seats = || (0..position.still_in()).map(|turn| position.mover(turn));
        let lost = seats().map(|seat| position.lives_lost[seat.index()]);
        let table = (!position.rules.is_duel()).then(|| Circumstances {
            options: position.rules,
            dice: seats().map(|seat| position.dice[seat]).collect(),
            lives_lost: lost.filter(|_| position.rules.has_lives()).collect(),
            palifico: position.palifico,
            called_exact: played == Move::Exact,
        });
        Self { hand: position.hand, bids: position.bids.clone(), played: played.bid(), opponent, table }
    }

    /// The same for all mistakes in one position: `12446 2x4 3x1`.
    pub fn key(&self) -> String {
        let key = self.bids.iter().fold(self.hand.digits(), |key, bid| format!("{key} {bid}"));
        self.table.iter().fold(
            key,
            |key, Circumstances { options: rules, dice, lives_lost, palifico, .. }| {
                let key =
                    format!("{key} {dice:?} {} {:?} {:?} {palifico}", rules.dice, rules.ones, rules.exact);
                let house = (rules.opening, rules.hands, rules.cost);
                let lives = lives_lost.iter().map(|lost| format!(" {lost}/{}", rules.lives));
                let is_usual = house == (Rules::DUDO.opening, Rules::DUDO.hands, Rules::DUDO.cost);
                if is_usual { key } else { format!("{key} {house:?}{}", lives.collect::<String>()) }
            },
        )
    }

    /// `None` if the position cannot arise, as an edited file may have it.
    pub(super) fn turn(&self) -> Option<(Position, Move)> {
        let (mut position, mut call) = (Position::in_duel(self.hand, &self.bids), Move::Challenge);
        if let Some(&Circumstances { options, ref dice, ref lives_lost, palifico, called_exact }) =
            self.table.as_ref()
        {
            let dice = dice.iter().copied().collect();
            position = Position { rules: options, dice, opener: Seat::FIRST, palifico, ..position };
            position.lives_lost.iter_mut().zip(lives_lost).for_each(|(lost, &stored)| *lost = stored);
            call = if called_exact { Move::Exact } else { call };
        }
        position.check().ok().map(|()| (position, self.played.map_or(call, Move::Bid)))
    }
}
