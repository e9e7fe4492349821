//! What every level sees in a position, and which moves make sense there.

use engine::dice::Face;
use engine::seat::Seat;

use crate::rules::{Bid, Exact, Move, Odds, Position, Terms};

/// People skip the bids that are likelier than this with no die known, and so do the computers.
const TRIVIAL: f64 = 0.85;
/// Nobody jumps to a bid that their own dice make less likely than this: with three or more players,
/// and with two, where one bid of the other's can say much.
const RECKLESS: [f64; 2] = [0.25, 0.02];

pub struct Situation<'a> {
    pub position: &'a Position,
    pub terms: Terms,
    pub standing: Option<Bid>,
    /// The dice of each player who is still in, in the order of play from the mover.
    pub cups: Vec<u8>,
    /// How many dice the others have.
    pub unseen: u8,
    held: [u8; 6],
}

impl<'a> Situation<'a> {
    pub fn of(position: &'a Position) -> Self {
        let terms = position.terms();
        let (before, after) = position.dice.split_at(position.to_move().index());
        Self {
            position,
            terms,
            standing: position.standing_bid(),
            cups: after.iter().chain(before).copied().filter(|&dice| dice > 0).collect(),
            unseen: terms.unseen(position.hand),
            held: Face::ALL.map(|face| terms.count(position.hand, face)),
        }
    }

    /// How many of the mover's dice count towards `face`.
    pub fn held(&self, face: Face) -> u8 {
        self.held[face.index()]
    }

    /// How many dice count towards `face` on average, on the mover's own dice.
    pub fn expected(&self, face: Face) -> f64 {
        f64::from(self.held(face)) + f64::from(self.unseen) * self.terms.chance_of(face)
    }

    pub fn odds(&self, face: Face) -> Odds {
        self.terms.odds(face)
    }

    /// On the mover's own dice.
    pub fn chance_true(&self, bid: Bid) -> f64 {
        self.chance_given(bid, 0)
    }

    /// On the mover's own dice, if `shown` of the others' dice are known to count.
    pub fn chance_given(&self, bid: Bid, shown: u8) -> f64 {
        self.odds(bid.face).reach(bid.quantity, self.held(bid.face) + shown, self.unseen - shown)
    }

    /// The chance that `chosen` wins if the cups are lifted now, on the mover's own dice.
    pub fn chance_right(&self, chosen: Move) -> f64 {
        self.terms.chance_right(self.standing, chosen, self.position.hand)
    }

    pub fn is_bluff(&self, chosen: Move) -> bool {
        chosen.bid().is_some_and(|bid| self.chance_true(bid) < 0.5)
    }

    /// How many of the others' dice must count for `bid` to be true.
    pub fn needed(&self, bid: Bid) -> u8 {
        bid.quantity.saturating_sub(self.held(bid.face))
    }

    /// Each bid with its bidder's place in `cups`.
    pub fn bidding(&self) -> impl Iterator<Item = (usize, Bid)> {
        let (players, bids) = (self.cups.len(), &self.position.bids);
        (0..players).cycle().skip(players - bids.len() % players).zip(bids.iter().copied())
    }

    /// How many of the others have named each face.
    pub fn namers(&self) -> [u8; 6] {
        let mut has_named = [[false; Seat::ALL.len()]; 6];
        self.bidding().for_each(|(player, bid)| has_named[bid.face.index()][player] = player != 0);
        has_named.map(|players| players.into_iter().map(u8::from).sum())
    }

    pub fn must_challenge(&self) -> bool {
        self.standing.is_some_and(|bid| self.chance_true(bid) == 0.0)
    }

    /// The raises on `face` that the mover's dice leave possible, lowest first.
    pub fn possible_raises(&self, face: Face) -> impl Iterator<Item = Bid> + use<> {
        let most = self.held(face) + self.unseen;
        let lowest = self.terms.lowest(self.standing, face).map_or(most + 1, |bid| bid.quantity);
        (lowest..=most).map(move |quantity| Bid { quantity, face })
    }

    /// The raises on `face` that a person would think of, lowest first.
    pub fn raises(&self, face: Face) -> impl Iterator<Item = Bid> {
        let odds = self.odds(face);
        let is_trivial = move |bid: &Bid| odds.reach(bid.quantity + 1, 0, self.terms.dice) > TRIVIAL;
        let mut raises = self.possible_raises(face).skip_while(is_trivial);
        let least = RECKLESS[usize::from(self.cups.len() == 2)];
        raises.next().into_iter().chain(raises.take_while(move |&bid| self.chance_true(bid) >= least))
    }

    /// The challenge and exact, where they can be right and bring something.
    pub fn calls(&self) -> impl Iterator<Item = Move> {
        let can_gain = match self.terms.exact {
            Exact::Regain => self.cups[0] < self.position.rules.dice,
            Exact::OthersLose => true,
            Exact::Off => false,
        };
        let calls = [Move::Challenge].into_iter().chain(can_gain.then_some(Move::Exact));
        calls.filter(|&call| self.chance_right(call) > 0.0)
    }

    /// The raises and the calls. There is always one.
    pub fn candidates(&self) -> impl Iterator<Item = Move> {
        Face::ALL.into_iter().flat_map(|face| self.raises(face)).map(Move::Bid).chain(self.calls())
    }
}
