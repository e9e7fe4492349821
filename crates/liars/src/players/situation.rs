//! What every level sees in a position, and which moves make sense there.

use engine::dice::Face;
use engine::seat::Seat;

use crate::rules::{Bid, Hands, Move, Odds, Position, Terms, round_the_table};

/// People skip the bids that are likelier than this with no die known, and so do the computers.
pub const TRIVIAL: f64 = 0.85;
/// Nobody jumps to a bid that their own dice make less likely than this: with three or more players,
/// and with two, where one bid of the other's can say much.
const RECKLESS: [f64; 2] = [0.25, 0.02];

/// Its *mover* is whoever decides, who may be out of turn.
pub struct Situation<'a> {
    pub position: &'a Position,
    pub terms: Terms,
    pub standing: Option<Bid>,
    /// The dice of each player who is still in, in the order of play from the mover.
    pub cups: Vec<u8>,
    seat: Seat,
    held: [u8; 6],
    /// Of all the other cups, by face.
    others: [Odds; 6],
}

impl<'a> Situation<'a> {
    pub fn of(position: &'a Position) -> Self {
        Self::for_seat(position, position.to_move())
    }

    /// `position` has the hand of `seat`.
    pub fn for_seat(position: &'a Position, seat: Seat) -> Self {
        let terms = position.terms();
        Self {
            position,
            terms,
            standing: position.standing_bid(),
            cups: still_in_from(&position.dice, seat),
            seat,
            held: Face::ALL.map(|face| terms.count(position.hand, face)),
            others: Face::ALL.map(|face| terms.odds(face, position.hand.len() as u8)),
        }
    }

    /// The lives, or else the dice, of each of `cups`.
    pub fn stakes(&self) -> Vec<u8> {
        still_in_from(&self.position.stakes(), self.seat)
    }

    /// How many of the mover's dice count towards `face`.
    pub fn held(&self, face: Face) -> u8 {
        self.held[face.index()]
    }

    /// How many dice count towards `face` on average, on the mover's own dice.
    pub fn expected(&self, face: Face) -> f64 {
        let unseen = self.terms.unseen(self.position.hand);
        f64::from(self.held(face)) + f64::from(unseen) * self.others[face.index()].per_die
    }

    /// On the mover's own dice.
    pub fn chance_true(&self, bid: Bid) -> f64 {
        self.others[bid.face.index()].reach(bid.quantity, self.held(bid.face))
    }

    /// On the mover's own dice, if `shown` of the others' dice are known to count.
    pub fn chance_given(&self, bid: Bid, shown: u8) -> f64 {
        let (terms, hand, held) = (self.terms, self.position.hand, self.held(bid.face));
        if terms.most_unseen(hand) == terms.unseen(hand) {
            let rest = Terms { hands: Hands::None, ..terms }.odds(bid.face, self.cups[0] + shown);
            return rest.reach(bid.quantity, held + shown);
        } else if self.chance_true(bid) == 0.0 {
            return 0.0;
        }
        // No die can be taken out of a special hand, so each one shown adds what it is above the average.
        let credit = f64::from(shown) * (1.0 - terms.chance_of(bid.face));
        let with = |more| self.others[bid.face.index()].reach(bid.quantity, held + credit as u8 + more);
        with(0) + credit.fract() * (with(1) - with(0))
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
        let Position { dice, opener, bids, .. } = self.position;
        let before_opener =
            round_the_table(dice, self.seat).take(self.cups.len()).take_while(|it| it != opener);
        (0..self.cups.len()).cycle().skip(before_opener.count()).zip(bids.iter().copied())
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

    /// The raises on `face` that the mover's dice leave possible, lowest first. A hand that counts nothing
    /// can leave no opening possible, and then these are the lowest.
    pub fn possible_raises(&self, face: Face) -> impl Iterator<Item = Bid> + use<> {
        let (unseen, least) = (self.terms.most_unseen(self.position.hand), self.terms.least_opening);
        let is_doomed = self.standing.is_none() && self.held.iter().all(|held| held + unseen < least);
        let most = if is_doomed { least } else { self.held(face) + unseen };
        let lowest = self.terms.lowest(self.standing, face).map_or(most + 1, |bid| bid.quantity);
        (lowest..=most).map(move |quantity| Bid { quantity, face })
    }

    /// The raises on `face` that a person would think of, lowest first.
    pub fn raises(&self, face: Face) -> impl Iterator<Item = Bid> {
        let odds = self.terms.odds(face, 0);
        let is_trivial = move |bid: &Bid| odds.reach(bid.quantity + 1, 0) > TRIVIAL;
        let mut raises = self.possible_raises(face).skip_while(is_trivial);
        let least = RECKLESS[usize::from(self.cups.len() == 2)];
        raises.next().into_iter().chain(raises.take_while(move |&bid| self.chance_true(bid) >= least))
    }

    /// The first of [`Self::raises`] on each face.
    pub fn lowest_raises(&self) -> impl Iterator<Item = Bid> {
        Face::ALL.into_iter().filter_map(|face| self.raises(face).next())
    }

    /// On the mover's own dice. Of equals, the last.
    pub fn likeliest(&self, bids: impl Iterator<Item = Bid>) -> Option<Bid> {
        bids.max_by(|&a, &b| self.chance_true(a).total_cmp(&self.chance_true(b)))
    }

    /// The challenge and exact, where they can be right and bring something.
    pub fn calls(&self) -> impl Iterator<Item = Move> {
        let can_gain = self.position.gains_by(self.terms.exact, self.seat);
        let calls = [Move::Challenge].into_iter().chain(can_gain.then_some(Move::Exact));
        calls.filter(|&call| self.chance_right(call) > 0.0)
    }

    /// The raises and the calls. There is always one.
    pub fn candidates(&self) -> impl Iterator<Item = Move> {
        Face::ALL.into_iter().flat_map(|face| self.raises(face)).map(Move::Bid).chain(self.calls())
    }
}

/// The numbers above 0, in the order of play from `seat`.
pub fn still_in_from(by_seat: &[u8], seat: Seat) -> Vec<u8> {
    let (before, after) = by_seat.split_at(seat.index());
    after.iter().chain(before).copied().filter(|&left| left > 0).collect()
}
