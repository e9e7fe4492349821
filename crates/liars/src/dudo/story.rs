//! A match told afterwards: how each player went out, and its best bluff.

use engine::credits::NamesIn;
use engine::seat::Seat;

use super::{Call, Round, Showdown, View};
use crate::bidding::words::dice_in_words;

/// Each seat that is out, the first to go first, with how it happened.
pub fn exits(view: &View, names: NamesIn) -> Vec<(Seat, String)> {
    let mut seats: Vec<Seat> = view.dice.seats().filter(|&seat| view.dice[seat] == 0).collect();
    seats.sort_by_key(|&seat| std::cmp::Reverse(view.ranks[seat]));
    seats.into_iter().map(|seat| (seat, exit(view, seat, names))).collect()
}

fn exit(view: &View, seat: Seat, names: NamesIn) -> String {
    let round = view.rounds.iter().take_while(|round| round.dice[seat] > 0).count();
    // After the last round, a seat's name is final.
    let name = &names(view.rounds.len() + 1, 0)[seat];
    let has_resigned = view.resignations.iter().any(|left| left.seat == seat);
    let last = round.checked_sub(1).and_then(|index| view.rounds[index].showdown());
    let Some(Showdown { call, caller, bid, bidder, count }) = last.filter(|_| !has_resigned) else {
        return tr!("{0} resigned in round {1}.", name, round.max(1));
    };
    let bids = view.rounds[round - 1].bids.len();
    let (bidder, called) = (&names(round, bids - 1)[bidder], &names(round, bids)[caller]);
    let (found, bid) = (dice_in_words(count, bid.face), bid.in_words());
    let how = match (call, caller == seat) {
        (Call::Challenge, true) => {
            tr!("{0} bid {1} and {2} doubted it, but the table showed {3}.", bidder, bid, called, found)
        }
        (Call::Challenge, false) => {
            tr!("{0} bid {1}, and {2} caught it: the table showed {3}.", bidder, bid, called, found)
        }
        (Call::Exact, true) => tr!("{0} called {1} exact, but the table showed {2}.", called, bid, found),
        (Call::Exact, false) => tr!("{0} called {1} exact, and was right.", called, bid),
    };
    tr!("{0} went out in round {1}. {2}", name, round, how)
}

/// Of the false bluffs that the next player raised, the one that was furthest from the truth.
pub fn best_bluff(view: &View, names: NamesIn) -> Option<String> {
    let revealed = (1..).zip(&view.rounds).filter(|(_, round)| round.showdown().is_some());
    let bluffs = revealed.flat_map(|(number, round): (usize, &Round)| {
        round.bidding().take(round.bids.len() - 1).enumerate().filter_map(move |(index, (bidder, bid))| {
            let hand = round.hands[bidder].filter(|&hand| round.terms.is_bluff(bid, hand))?;
            let count = round.count(bid.face).filter(|&count| count < bid.quantity)?;
            Some((bid.quantity - count, number, index, bidder, bid, round.terms.count(hand, bid.face)))
        })
    });
    let (_, number, index, bidder, bid, held) = bluffs.max_by_key(|bluff| bluff.0)?;
    let (bid, held) = (bid.in_words(), dice_in_words(held, bid.face));
    Some(tr!(
        "In round {0}, {1} bid {2} while holding {3}, and got away with it.",
        number,
        names(number, index)[bidder],
        bid,
        held
    ))
}
