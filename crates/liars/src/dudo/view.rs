//! A match as one viewer knows it, and all that follows from that knowledge.

use engine::game::Turn;
use engine::seat::{BySeat, Seat};
use rpds::VectorSync;
use serde::Serialize;

use super::{Call, Exact, Options, Position, Round};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub options: Options,
    /// Each seat's number of dice now.
    pub dice: BySeat<u8>,
    pub ranks: BySeat<Option<u8>>,
    pub rounds: VectorSync<Round>,
    /// Who opens the next round, and whether it is palifico. Of no meaning while a round is in play.
    pub next: (Seat, bool),
    pub resignations: Vec<Resignation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Resignation {
    pub seat: Seat,
    /// How many rounds had started.
    pub round: usize,
}

impl Round {
    /// What the maker of move number `index` knew, if the viewer knows it too.
    pub fn position(&self, index: usize) -> Option<Position> {
        Some(Position {
            options: self.options,
            dice: self.dice.clone(),
            opener: self.opener,
            palifico: self.terms.palifico,
            hand: self.hands[self.mover(index)]?,
            bids: self.bids.get(..index)?.to_vec(),
        })
    }

    /// Each seat's dice once the showdown is settled. Nobody holds more than `most`.
    pub fn dice_after(&self, most: u8) -> BySeat<u8> {
        let mut dice = self.dice.clone();
        let Some(showdown) = self.showdown() else { return dice };
        let caller = showdown.caller;
        match (showdown.call, showdown.is_caller_right()) {
            (_, false) => dice[caller] -= 1,
            (Call::Challenge, true) => dice[showdown.bidder] -= 1,
            (Call::Exact, true) if self.terms.exact == Exact::Regain => {
                dice[caller] = most.min(dice[caller] + 1)
            }
            (Call::Exact, true) => {
                dice.seats()
                    .filter(|&seat| seat != caller)
                    .for_each(|seat| dice[seat] = dice[seat].saturating_sub(1));
            }
        }
        dice
    }
}

impl View {
    /// The latest round, also once it is over.
    pub fn round(&self) -> Option<&Round> {
        self.rounds.last()
    }

    pub fn still_in(&self) -> usize {
        self.dice.iter().filter(|&&dice| dice > 0).count()
    }

    pub fn winner(&self) -> Option<Seat> {
        self.ranks.seats().find(|&seat| self.ranks[seat] == Some(1))
    }

    pub fn turn(&self) -> Turn {
        match self.round() {
            _ if self.winner().is_some() => Turn::Over,
            Some(round) if round.ending.is_none() => Turn::Seat(round.to_move()),
            _ => Turn::Chance,
        }
    }

    /// What the player to move knows, if the viewer knows it too.
    pub fn position(&self) -> Option<Position> {
        let round = self.round().filter(|_| matches!(self.turn(), Turn::Seat(_)))?;
        round.position(round.bids.len())
    }
}
