//! What one's own dice say about a bid.

use engine::dice::Hand;

use super::Bid;

/// Of the 7776 rolls of five dice, how many hold at least 0, 1, … 5 of a face.
const ROLLS_WITH_AT_LEAST: [u16; 6] = [7776, 4651, 1526, 276, 26, 1];

/// The chance that `bid` is true, knowing only `own`.
pub fn chance_true(bid: Bid, own: Hand) -> f64 {
    let needed = bid.quantity().saturating_sub(own.count(bid.face()));
    ROLLS_WITH_AT_LEAST.get(usize::from(needed)).map_or(0.0, |&rolls| f64::from(rolls) / 7776.0)
}
