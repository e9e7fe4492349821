//! One round of Liar's Dice with any number of dice.

use engine::dice::Face;

use super::{Line, Rung, Rungs};
use crate::rules::Bid;

/// A sorted hand.
#[derive(Clone)]
pub struct Holding {
    /// How many of its dice count towards each face.
    pub counts: [u8; 6],
    pub chance: f64,
}

#[derive(Clone)]
pub struct Variant {
    /// The opener's dice, then the other player's.
    pub dice: [u8; 2],
    /// Each player's hands, in rising order.
    pub hands: [Vec<Holding>; 2],
    /// Every bid, lowest first.
    pub ladder: Vec<Bid>,
    /// The face that counts as every face.
    pub wild: Option<Face>,
    openings: Rungs,
    on_face: [Rungs; 6],
}

impl Variant {
    /// Bids rise by quantity, then by face, and any may open.
    pub fn new(dice: [u8; 2], wild: Option<Face>) -> Self {
        Self::ordered(dice, wild, |_| 0, |_| true)
    }

    /// Bids rise by `rank`. Each player has one to five dice.
    pub fn ordered(
        dice: [u8; 2],
        wild: Option<Face>,
        rank: impl Fn(Bid) -> u16,
        may_open: impl Fn(Bid) -> bool,
    ) -> Self {
        let quantities = 1..=dice[0] + dice[1];
        let mut ladder: Vec<_> =
            quantities.flat_map(|quantity| Face::ALL.map(|face| Bid { quantity, face })).collect();
        ladder.sort_by_key(|&bid| rank(bid));
        let openings = (0..ladder.len()).filter(|&bid| may_open(ladder[bid])).collect();
        let on_face =
            Face::ALL.map(|face| (0..ladder.len()).filter(|&bid| ladder[bid].face == face).collect());
        Self { dice, hands: dice.map(|dice| holdings(dice, wild)), ladder, wild, openings, on_face }
    }

    /// Merges the lowest `passes` bids into the last of them, which then claims nothing.
    pub fn with_passes(mut self, passes: usize) -> Self {
        if let Some(pass) = passes.checked_sub(1) {
            self.ladder[pass].quantity = 0;
            self.openings = self.openings.and(Rungs::starting_at(passes)).with(pass);
        }
        self
    }

    pub fn raises(&self, line: Line) -> Rungs {
        let above = |bid| Rungs::starting_at(bid + 1).without(Rungs::starting_at(self.ladder.len()));
        line.standing().map_or(self.openings, above)
    }

    /// How many of the lowest bids no hand of `seat` makes impossible.
    pub fn always_possible(&self, seat: usize) -> usize {
        self.ladder.iter().take_while(|bid| bid.quantity <= self.dice[1 - seat]).count()
    }

    /// The lowest of `bids` on each face.
    pub fn lowest_on_each_face(&self, bids: Rungs) -> Rungs {
        self.on_face.iter().filter_map(|on_face| on_face.and(bids).lowest()).collect()
    }

    /// The bid of one more die of the same face.
    pub fn one_more(&self, bid: Rung) -> Option<Rung> {
        self.on_face[self.face(bid)].and(Rungs::starting_at(bid + 1)).lowest()
    }

    /// From 0 to 5.
    pub fn face(&self, bid: Rung) -> usize {
        self.ladder[bid].face.index()
    }

    /// Where `dice` stand among the hands of `seat`.
    pub fn hand_of(&self, seat: usize, dice: &[Face]) -> Option<usize> {
        let counts = counts(dice, self.wild);
        let is_whole = dice.len() == usize::from(self.dice[seat]);
        self.hands[seat].iter().position(|hand| is_whole && hand.counts == counts)
    }

    /// How many dice of `hand` of `seat` count towards `bid`.
    pub fn count(&self, bid: Rung, seat: usize, hand: usize) -> u8 {
        self.hands[seat][hand].counts[self.face(bid)]
    }

    /// How many more the other player has to hold.
    pub fn need(&self, bid: Rung, seat: usize, hand: usize) -> u8 {
        self.ladder[bid].quantity.saturating_sub(self.count(bid, seat, hand))
    }

    /// Whether the mover's own dice leave any point in `raise`, or without one in a challenge.
    pub fn is_sensible(&self, line: Line, hand: usize, raise: Option<Rung>) -> bool {
        let seat = line.mover();
        let is_possible = |bid| self.need(bid, seat, hand) <= self.dice[1 - seat];
        match raise {
            None => line.standing().is_some_and(|bid| self.need(bid, seat, hand) > 0),
            Some(raise) => is_possible(raise) && line.standing().is_none_or(is_possible),
        }
    }
}

fn counts(dice: &[Face], wild: Option<Face>) -> [u8; 6] {
    Face::ALL.map(|face| dice.iter().filter(|&&die| die == face || Some(die) == wild).count() as u8)
}

fn holdings(dice: u8, wild: Option<Face>) -> Vec<Holding> {
    let longer = |hand: &Vec<Face>| -> Vec<Vec<Face>> {
        let no_lower = Face::ALL.into_iter().filter(|face| Some(face) >= hand.last());
        no_lower.map(|face| [&hand[..], &[face]].concat()).collect()
    };
    let sorted = (0..dice).fold(vec![Vec::new()], |hands, _| hands.iter().flat_map(longer).collect());
    let factorial = |n: u8| f64::from((1..=n).product::<u8>());
    let holding = |faces: &Vec<Face>| {
        let orders = factorial(dice) / counts(faces, None).map(factorial).iter().product::<f64>();
        Holding { counts: counts(faces, wild), chance: orders / f64::from(6_u32.pow(dice.into())) }
    };
    sorted.iter().map(holding).collect()
}
