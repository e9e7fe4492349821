//! One round of Liar's Dice with any number of dice.

use crate::engine::dice::{Face, Hand};
use crate::games::duel::Bid;

/// The bids of a round so far. Bids only rise, so the set of them tells their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line(pub u64);

impl Line {
    pub fn of(bids: &[Bid]) -> Self {
        bids.iter().fold(Self::default(), |line, &bid| line.then(bid))
    }

    pub fn then(self, bid: Bid) -> Self {
        Self(self.0 | 1 << bid.index())
    }

    pub fn standing(self) -> Option<Bid> {
        Bid::from_index(self.0.checked_ilog2()? as usize)
    }

    /// The line without its last bid.
    pub fn earlier(self) -> Self {
        Self(self.standing().map_or(0, |bid| self.0 ^ 1 << bid.index()))
    }

    pub fn bids(self) -> usize {
        self.0.count_ones() as usize
    }

    /// 0 for the opener.
    pub fn mover(self) -> usize {
        self.bids() % 2
    }
}

/// A sorted hand.
pub struct Holding {
    /// How many of its dice count towards each face.
    pub counts: [u8; 6],
    pub chance: f64,
}

impl Holding {
    pub fn count(&self, bid: Bid) -> u8 {
        self.counts[bid.face().index()]
    }
}

pub struct Variant {
    /// The opener's dice, then the other player's.
    pub dice: [u8; 2],
    /// Each player's hands, in rising order.
    pub hands: [Vec<Holding>; 2],
}

impl Variant {
    /// Each player has one to five dice.
    pub fn new(dice: [u8; 2], wild_sixes: bool) -> Self {
        Self { dice, hands: dice.map(|dice| holdings(dice, wild_sixes)) }
    }

    /// The game that the window plays.
    pub fn duel() -> Self {
        Self::new([Hand::SIZE as u8; 2], false)
    }

    pub fn raises(&self, line: Line) -> impl Iterator<Item = Bid> + Clone + use<> {
        let dice = self.dice[0] + self.dice[1];
        Bid::above(line.standing()).take_while(move |bid| bid.quantity() <= dice)
    }

    /// Whether `hand` of `seat` leaves `bid` any chance of being true.
    pub fn is_possible(&self, bid: Bid, seat: usize, hand: usize) -> bool {
        self.hands[seat][hand].count(bid) + self.dice[1 - seat] >= bid.quantity()
    }
}

fn holdings(dice: u8, wild_sixes: bool) -> Vec<Holding> {
    let rolls = 6_usize.pow(dice.into());
    let roll = |number: usize| -> Vec<Face> {
        (0..dice).rev().map(|place| Face::ALL[number / 6_usize.pow(place.into()) % 6]).collect()
    };
    let factorial = |n: u8| f64::from((1..=n).product::<u8>());
    let holding = |faces: Vec<Face>| {
        let mut counts = Face::ALL.map(|face| faces.iter().filter(|&&die| die == face).count() as u8);
        let orders = factorial(dice) / counts.map(factorial).iter().product::<f64>();
        let wild = if wild_sixes { counts[5] } else { 0 };
        counts[..5].iter_mut().for_each(|count| *count += wild);
        Holding { counts, chance: orders / rolls as f64 }
    };
    (0..rolls).map(roll).filter(|faces| faces.is_sorted()).map(holding).collect()
}
