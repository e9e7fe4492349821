//! The best response by the definition: every line and every pair of cups, settled by the rules.

use engine::seat::Seat;

use crate::mix::{Mix, share_of};
use crate::rules::{Call, Cup, Ending, Move, Position, Round, Rules, Showdown};

pub struct BruteForce<'a> {
    pub rules: Rules,
    pub dice: [u8; 2],
    pub strategy: &'a dyn Fn(&Position) -> Mix<Move>,
    /// What a finished round is worth to a seat.
    pub worth: &'a dyn Fn(&Round, Seat) -> f64,
}

pub fn is_won(round: &Round, seat: Seat) -> f64 {
    round.is_survived_by(seat).into()
}

impl BruteForce<'_> {
    /// As the opener, and as the second player.
    pub fn wins(&self) -> [f64; 2] {
        let start = Position::at_start(self.rules, &self.dice, Cup::of(""));
        [0, 1].map(|seat| {
            let values = self.values(Seat::ALL[seat], &start, Cup::every(self.dice[1 - seat]));
            Cup::every(self.dice[seat]).iter().zip(values).map(|(cup, value)| cup.1 * value).sum()
        })
    }

    /// What each cup of `seat` wins from here on. The `other` cups come with their chances so far.
    fn values(&self, seat: Seat, position: &Position, other: &[(Cup, f64)]) -> Vec<f64> {
        let (own, is_own_turn) = (Cup::every(self.dice[seat.index()]), position.to_move() == seat);
        let mix = |&(cup, _): &(Cup, f64)| (self.strategy)(&position.with(cup, &position.bids));
        let mixes: Vec<_> = if is_own_turn { Vec::new() } else { other.iter().map(mix).collect() };
        let mut values = vec![0.0; own.len()];
        for chosen in position.legal_moves() {
            let mut other = other.to_vec();
            other.iter_mut().zip(&mixes).for_each(|(cup, mix)| cup.1 *= share_of(mix, chosen));
            other.retain(|cup| cup.1 > 0.0);
            let later = match chosen {
                _ if other.is_empty() => continue,
                Move::Bid(bid) => {
                    let bids = [&position.bids[..], &[bid]].concat();
                    self.values(seat, &position.with(position.hand, &bids), &other)
                }
                Move::Challenge => self.called(seat, position, Call::Challenge, &other),
                Move::Exact => self.called(seat, position, Call::Exact, &other),
            };
            for (value, later) in values.iter_mut().zip(later) {
                *value = if is_own_turn { later.max(*value) } else { *value + later };
            }
        }
        values
    }

    fn called(&self, seat: Seat, position: &Position, call: Call, other: &[(Cup, f64)]) -> Vec<f64> {
        let (mut round, bid) = (Round::of(position), position.standing_bid().unwrap());
        let (terms, caller, bidder) = (round.terms, position.to_move(), position.next_to_move());
        let by_count = Vec::from_iter((0..=terms.most()).map(|count| {
            round.ending = Some(Ending::Showdown(Showdown { call, caller, bid, bidder, count }));
            (self.worth)(&round, seat)
        }));
        let count = |cup| usize::from(terms.count(cup, bid.face));
        let against_all = |own| other.iter().map(|&(cup, chance)| chance * by_count[own + count(cup)]).sum();
        Cup::every(self.dice[seat.index()]).iter().map(|&(own, _)| against_all(count(own))).collect()
    }
}
