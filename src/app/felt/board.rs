//! A match of Liar's Dice as one viewer knows it, in terms that fit every such game.

use cast::Mood;
use engine::game::Turn;
use engine::seat::{BySeat, Seat};
use liars::bidding::{Call, Round, Showdown};

pub type Names = BySeat<String>;

/// What a seat's score counts.
#[derive(Clone, Copy)]
pub enum Counter {
    Points { to_win: u8 },
    Dice { at_first: u8 },
}

pub struct Board {
    /// The latest, also once it is over.
    pub round: Option<Round>,
    pub turn: Turn,
    pub winner: Option<Seat>,
    pub counter: Counter,
    pub score: BySeat<u32>,
    /// How many dice the round's end has brought or cost each seat.
    pub changes: BySeat<i8>,
    pub has_match_point: BySeat<bool>,
    pub title: String,
    pub subtitle: String,
    /// The dice in play and the rules in force, where they change from round to round.
    pub terms: String,
    /// What sets this round apart, other than match point.
    pub twist: String,
    /// What came of the round, in a few words and in sentences.
    pub award: String,
    pub verdict: String,
    pub score_in_words: String,
}

impl Board {
    pub fn showdown(&self) -> Option<Showdown> {
        self.round.as_ref()?.showdown()
    }

    pub fn is_out(&self, seat: Seat) -> bool {
        matches!(self.counter, Counter::Dice { .. }) && self.score[seat] == 0
    }

    pub fn is_match_point(&self) -> bool {
        self.has_match_point.contains(&true)
    }

    pub fn stake(&self, names: &Names) -> Option<String> {
        match self.score.seats().filter(|&seat| self.has_match_point[seat]).collect::<Vec<_>>()[..] {
            [] => Some(self.twist.clone()).filter(|twist| !twist.is_empty()),
            [seat] => Some(tr!("Match point for {0}", names[seat])),
            _ => Some(tr!("This round decides it")),
        }
    }

    /// It follows only what everyone at the table can see.
    pub fn mood(&self, seat: Seat) -> Mood {
        let by_luck = |is_lucky| if is_lucky { Mood::Winning } else { Mood::Losing };
        match (self.winner, self.showdown()) {
            (Some(winner), _) => by_luck(winner == seat),
            _ if self.is_out(seat) || self.changes[seat] < 0 => Mood::Losing,
            (_, Some(showdown)) if showdown.caller == seat => by_luck(showdown.is_caller_right()),
            (_, Some(showdown)) if showdown.bidder == seat && showdown.call == Call::Challenge => {
                by_luck(showdown.bid_holds())
            }
            _ if self.turn == Turn::Seat(seat) => Mood::Thinking,
            _ => Mood::Waiting,
        }
    }
}
