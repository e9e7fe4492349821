//! The moves of one turn as a grid: a column for each face, from its lowest raise upwards.

use engine::dice::Face;
use liars::rules::{Bid, Move, Position};

use crate::app::ui::MoveCell;

pub const ROWS: u8 = 3;

/// Where the bids are that people make: an opening is just under the average count.
pub fn usual_row(turn: &Position) -> u8 {
    let terms = turn.terms();
    let average = (f64::from(terms.dice) * terms.chance_of(Face::ALL[5])) as u8;
    if turn.bids.is_empty() { average.saturating_sub(terms.least_opening + ROWS - 1) } else { 0 }
}

pub fn has_row(turn: &Position, row: u8) -> bool {
    Face::ALL.into_iter().any(|face| bid_at(turn, face, row).is_some())
}

fn bid_at(turn: &Position, face: Face, row: u8) -> Option<Bid> {
    let lowest = turn.terms().lowest(turn.standing_bid(), face)?;
    Some(Bid { quantity: lowest.quantity.saturating_add(row), face })
        .filter(|bid| bid.quantity <= turn.terms().most())
}

/// Row by row, and then the challenge and exact. `None` where there is no such move.
pub fn moves(turn: &Position, first_row: u8) -> Vec<Option<Move>> {
    let bids = (first_row..first_row + ROWS)
        .flat_map(|row| Face::ALL.map(|face| bid_at(turn, face, row).map(Move::Bid)));
    let call = |call| turn.terms().check(turn.standing_bid(), call).ok().map(|()| call);
    bids.chain([Move::Challenge, Move::Exact].map(call)).collect()
}

pub fn cell(action: Option<Move>) -> MoveCell {
    let (spoken, title) = match action {
        None => return MoveCell::default(),
        Some(Move::Bid(bid)) => (bid.in_words(), format!("{}×", bid.quantity)),
        Some(Move::Challenge) => (tr!("Challenge"), tr!("Challenge")),
        Some(Move::Exact) => (tr!("Exact"), tr!("Exact")),
    };
    MoveCell { title: title.into(), spoken: spoken.into() }
}
