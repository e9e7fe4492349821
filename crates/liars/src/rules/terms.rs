//! The rules in force in one round, and what the dice count under them.

use engine::dice::Face;
use serde::{Deserialize, Serialize};

use super::bid::Bid;
use super::cup::Cup;
use super::options::{Exact, Hands, Ones};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Terms {
    /// How many are in play.
    pub dice: u8,
    /// How many cups hold one die, two, and so on.
    pub cups: [u8; Cup::MOST],
    /// `Plain` in a palifico round.
    pub ones: Ones,
    /// It can change during the round: see [`Self::after`].
    pub are_ones_wild: bool,
    pub hands: Hands,
    pub least_opening: u8,
    pub palifico: bool,
    /// `Off` where it cannot be called in this round.
    pub exact: Exact,
}

/// A cup that counts as a whole, and not die by die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SpecialHand {
    Staircase,
    /// All five count towards the bid.
    Leopard,
    /// Five different faces, which count nothing where there are leopards.
    Scatter,
}

impl Terms {
    /// Once these `bids` have been made.
    pub fn after(self, bids: &[Bid]) -> Self {
        let is_tamed = self.ones == Ones::UntilBid && bids.iter().any(|bid| bid.is_on_ones());
        Self { are_ones_wild: self.are_ones_wild && !is_tamed, ..self }
    }

    pub fn has_wild_ones(self) -> bool {
        self.are_ones_wild
    }

    /// Whether `die` by itself counts towards a bid on `face`.
    pub fn counts(self, die: Face, face: Face) -> bool {
        die == face || (die == Face::ONE && self.has_wild_ones())
    }

    pub fn count(self, cup: Cup, face: Face) -> u8 {
        match self.special(cup, face) {
            None => cup.iter().filter(|&&die| self.counts(die, face)).count() as u8,
            Some(SpecialHand::Scatter) => 0,
            Some(SpecialHand::Leopard) if cup.iter().all(|&die| die == cup[0]) => Cup::HIGHEST_COUNT,
            Some(SpecialHand::Staircase | SpecialHand::Leopard) => cup.len() as u8 + 1,
        }
    }

    pub fn special(self, cup: Cup, face: Face) -> Option<SpecialHand> {
        let shown = || cup.iter().fold(0_u8, |faces, die| faces | 1 << die.index());
        match self.hands {
            Hands::None => None,
            Hands::Stairs => {
                (!cup.is_empty() && shown() + 1 == 1 << cup.len()).then_some(SpecialHand::Staircase)
            }
            Hands::Leopard if cup.len() < Cup::MOST => None,
            Hands::Leopard if shown().count_ones() as usize == Cup::MOST => Some(SpecialHand::Scatter),
            Hands::Leopard => cup.iter().all(|&die| self.counts(die, face)).then_some(SpecialHand::Leopard),
        }
    }

    /// The most that a cup of so many `dice` can count.
    pub fn most_in(self, dice: u8) -> u8 {
        match self.hands {
            Hands::Stairs if dice > 0 => dice + 1,
            Hands::Leopard if usize::from(dice) == Cup::MOST => Cup::HIGHEST_COUNT,
            _ => dice,
        }
    }

    /// The highest quantity.
    pub fn most(self) -> u8 {
        match self.hands {
            Hands::None => self.dice,
            _ => (1..).zip(self.cups).map(|(dice, cups)| cups * self.most_in(dice)).sum(),
        }
    }

    /// How many dice are not in `own`.
    pub fn unseen(self, own: Cup) -> u8 {
        self.dice.saturating_sub(own.len() as u8)
    }

    /// The most that all cups but `own` can count.
    pub fn most_unseen(self, own: Cup) -> u8 {
        self.most().saturating_sub(self.most_in(own.len() as u8))
    }
}
