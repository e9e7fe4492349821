//! A match told afterwards: each round in a line, and its best bluff.

use engine::credits::NamesIn;
use engine::pair::{Pair, Side};

use super::{Bid, Outcome, Round, View};
use crate::bidding::words::dice_in_words;

/// How each finished round ended, and the score after it.
pub fn rounds(view: &View, names: NamesIn) -> Vec<(String, Side, Pair<u32>)> {
    let mut score = Pair::default();
    let line = |(number, round): (usize, &Round)| {
        let (outcome, call) = (round.outcome?, round.bids.len());
        let (bidder, bid) = (&names(number, call - 1)[outcome.bidder.into()], outcome.bid.in_words());
        let (challenger, found) = (
            &names(number, call)[outcome.bidder.other().into()],
            dice_in_words(outcome.count, outcome.bid.face()),
        );
        score[outcome.winner()] += 1;
        let text = if outcome.bid_holds() {
            tr!("{0} bid {1} and {2} doubted it, but the table showed {3}.", bidder, bid, challenger, found)
        } else {
            tr!("{0} bid {1}, and {2} caught it: the table showed {3}.", bidder, bid, challenger, found)
        };
        Some((text, outcome.winner(), score))
    };
    (1..).zip(&view.rounds).filter_map(line).collect()
}

/// Of the bluffs whose bidder took the round: one that was false before one that came true, and then the boldest.
pub fn best_bluff(view: &View, names: NamesIn) -> Option<String> {
    let bluffs = (1..).zip(&view.rounds).flat_map(|(number, round)| {
        let bluff = move |(index, &bid): (usize, &Bid)| {
            let bidder = round.outcome.map(Outcome::winner).filter(|&winner| winner == round.mover(index))?;
            let held = round.hands[bidder].filter(|&hand| bid.is_bluff(hand))?.count(bid.face());
            let is_false = round.count(bid.face())? < bid.quantity();
            Some(((is_false, bid.quantity() - held), number, index, bidder, bid, held))
        };
        round.bids.iter().enumerate().filter_map(bluff)
    });
    let (_, number, index, bidder, bid, held) = bluffs.max_by_key(|bluff| bluff.0)?;
    let held = dice_in_words(held, bid.face());
    Some(tr!(
        "In round {0}, {1} bid {2} while holding {3}, and took the point.",
        number,
        names(number, index)[bidder.into()],
        bid.in_words(),
        held
    ))
}
