//! Walking on from a position of the analysis board. Everyone is taken for a person.

use rand::Rng;

use super::reading::Reading;
use super::table::Table;
use crate::dudo::{Bid, Cup, Move, Position};
use crate::mix::{draw, scaled, tidied};

/// What the next player answers to `bid` and how often, the likeliest first. Empty unless it is a raise.
pub fn replies(position: &Position, bid: Bid) -> Vec<(Move, f64)> {
    let table = Table::new(position, &[]);
    if table.terms.check(position.standing_bid(), Move::Bid(bid)).is_err() {
        return Vec::new();
    }
    let (bids, next) = ([&position.bids[..], &[bid]].concat(), &Reading::of(&table).ranges[1]);
    let by_hand = next.iter().flat_map(|&(hand, chance)| scaled(table.moves(&bids, hand), chance));
    let mut replies = tidied(by_hand.collect(), |reply| match reply {
        Move::Bid(raise) => (Some(table.terms.rank(raise)), false),
        call => (None, call == Move::Exact),
    });
    replies.iter_mut().for_each(|reply| reply.1 = reply.1.min(1.0));
    replies.sort_by(|a, b| b.1.total_cmp(&a.1));
    replies
}

/// One hand for each seat: the mover's own, none for a seat that is out, and the others drawn to fit their bids.
pub fn deal(position: &Position, random: &mut impl Rng) -> Vec<Cup> {
    let table = Table::new(position, &[]);
    let mut hands = vec![Cup::of(""); position.dice.len()];
    for (seat, range) in table.seats.iter().zip(Reading::of(&table).ranges) {
        hands[seat.index()] = draw(&range, random).unwrap_or(hands[seat.index()]);
    }
    hands
}
