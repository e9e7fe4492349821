//! How sound play opens in Dice Duel, by kind of hand.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use engine::dice::Face;

use crate::analysis::exact::{Held, Sound, as_rolled, mover_wins};
use crate::book::Matchup;
use crate::players::{Opponent, SOUND};
use crate::rules::{Cup, Move, Position};
use crate::solver::Line;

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

    pub fn of(hand: Cup) -> Self {
        let mut counts = Face::ALL.map(|face| hand.iter().filter(|&&die| die == face).count());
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
    pub example: Cup,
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
    let alike: Vec<_> =
        Cup::every(5).iter().copied().enumerate().filter(|it| Shape::of(it.1.0) == shape).collect();
    let rolled: f64 = alike.iter().map(|(_, (_, chance))| chance).sum();
    let mut shares = BTreeMap::<(u8, u8), f64>::new();
    for &(_, (hand, chance)) in &alike {
        let opening = Position::in_duel(hand, &[]);
        for (chosen, share) in SOUND.moves(&opening) {
            let Move::Bid(bid) = chosen else { continue };
            *shares.entry((bid.quantity, opening.held(bid.face))).or_default() += share * chance / rolled;
        }
    }
    let mut bids: Vec<_> =
        shares.into_iter().map(|((quantity, held), share)| OpeningBid { quantity, held, share }).collect();
    bids.sort_by(|a, b| b.share.total_cmp(&a.share));
    let own: Vec<Held> = alike.iter().map(|&(index, it)| Held::sound(index, it.1 / rolled)).collect();
    let sound = Sound::of(Matchup::DUEL);
    let wins = mover_wins(&sound, Line::default(), &own, &as_rolled(sound.variant(), 1)).into();
    Openings { shape, example: alike[alike.len() / 2].1.0, rolled, wins, bids }
}
