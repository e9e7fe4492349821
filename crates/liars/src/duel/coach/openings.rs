//! How sound play opens, by kind of hand.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use engine::dice::Hand;

use super::course::mover_wins;
use super::model::Solved;
use super::range::{self, Held};
use crate::duel::hands::{self, SortedHand};
use crate::duel::{Move, hard};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    AllDifferent,
    Pair,
    TwoPairs,
    Three,
    FullHouse,
    Four,
    Five,
}

impl Shape {
    pub const ALL: [Self; 7] = [
        Self::AllDifferent,
        Self::Pair,
        Self::TwoPairs,
        Self::Three,
        Self::FullHouse,
        Self::Four,
        Self::Five,
    ];

    pub fn of(hand: Hand) -> Self {
        let mut counts = hands::all()[hands::index_of(hand)].counts;
        counts.sort_unstable();
        match (counts[5], counts[4]) {
            (5, _) => Self::Five,
            (4, _) => Self::Four,
            (3, 2) => Self::FullHouse,
            (3, _) => Self::Three,
            (2, 2) => Self::TwoPairs,
            (2, _) => Self::Pair,
            _ => Self::AllDifferent,
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::AllDifferent => tr!("All different"),
            Self::Pair => tr!("Pair"),
            Self::TwoPairs => tr!("Two pair"),
            Self::Three => tr!("Triple"),
            Self::FullHouse => tr!("Full house"),
            Self::Four => tr!("Four of a kind"),
            Self::Five => tr!("Five of a kind"),
        }
    }
}

/// Bidding `quantity` of a face of which one holds `held`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpeningBid {
    pub quantity: u8,
    pub held: u8,
    pub share: f64,
}

impl OpeningBid {
    pub fn is_bluff(self) -> bool {
        self.quantity >= self.held + 2
    }

    pub fn in_words(self) -> String {
        match self.held {
            0 => tr!("{0} of a face that you lack", self.quantity),
            held => tr!("{0} of a face of which you hold {1}", self.quantity, held),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Openings {
    pub shape: Shape,
    pub example: Hand,
    /// The chance of rolling such a hand.
    pub rolled: f64,
    /// The chance of taking the round when opening with one, between sound players.
    pub wins: f64,
    /// The commonest first. The shares add up to 1.
    pub bids: Vec<OpeningBid>,
}

/// One row for each of [`Shape::ALL`].
pub fn openings() -> &'static [Openings] {
    static CHART: LazyLock<[Openings; 7]> = LazyLock::new(|| Shape::ALL.map(row));
    &*CHART
}

fn row(shape: Shape) -> Openings {
    let alike: Vec<(usize, &SortedHand)> =
        hands::all().iter().enumerate().filter(|(_, sorted)| Shape::of(sorted.hand) == shape).collect();
    let rolled: f64 = alike.iter().map(|(_, sorted)| sorted.chance).sum();
    let mut shares = BTreeMap::<(u8, u8), f64>::new();
    for &(index, sorted) in &alike {
        for (chosen, share) in hard::moves(&[], index) {
            let Move::Bid(bid) = chosen else { continue };
            let kind = (bid.quantity(), sorted.hand.count(bid.face()));
            *shares.entry(kind).or_default() += f64::from(share) * sorted.chance / rolled;
        }
    }
    let mut bids: Vec<_> =
        shares.into_iter().map(|((quantity, held), share)| OpeningBid { quantity, held, share }).collect();
    bids.sort_by(|a, b| b.share.total_cmp(&a.share));
    let own: Vec<Held> = alike.iter().map(|&(index, it)| Held::sound(index, it.chance / rolled)).collect();
    let wins = mover_wins(&Solved::new(), &mut Vec::new(), &own, &range::as_rolled(&Solved::new())).into();
    Openings { shape, example: alike[alike.len() / 2].1.hand, rolled, wins, bids }
}
