//! A match told afterwards: how its rounds ended, how each player went out, and its best bluff.

use engine::credits::NamesIn;
use engine::seat::Seat;

use crate::rules::words::dice_in_words;
use crate::rules::{Call, Round, Showdown, View};

/// How round `number`, from 1, ended in a showdown.
pub fn ending(view: &View, number: usize, names: NamesIn) -> Option<String> {
    let round = view.rounds.get(number.checked_sub(1)?)?;
    let (showdown @ Showdown { call, caller, bid, bidder, count }, bids) =
        (round.showdown()?, round.bids.len());
    let (bidder, caller) = (&names(number, bids - 1)[bidder], &names(number, bids)[caller]);
    let (found, bid) = (dice_in_words(count, bid.face), bid.in_words());
    Some(match (call, showdown.is_caller_right()) {
        (Call::Challenge, false) => {
            tr!("{0} bid {1} and {2} doubted it, but the table showed {3}.", bidder, bid, caller, found)
        }
        (Call::Challenge, true) => {
            tr!("{0} bid {1}, and {2} caught it: the table showed {3}.", bidder, bid, caller, found)
        }
        (Call::Exact, false) => tr!("{0} called {1} exact, but the table showed {2}.", caller, bid, found),
        (Call::Exact, true) => tr!("{0} called {1} exact, and was right.", caller, bid),
    })
}

/// Each seat that has left, the first to go first, with how it happened.
pub fn exits(view: &View, names: NamesIn) -> Vec<(Seat, String)> {
    let mut seats: Vec<Seat> = view.dice.seats().filter(|&seat| view.dice[seat] == 0).collect();
    seats.sort_by_key(|&seat| (last_round(view, seat), std::cmp::Reverse(view.ranks[seat])));
    seats.into_iter().map(|seat| (seat, exit(view, seat, names))).collect()
}

fn last_round(view: &View, seat: Seat) -> usize {
    view.rounds.iter().take_while(|round| round.dice[seat] > 0).count()
}

fn exit(view: &View, seat: Seat, names: NamesIn) -> String {
    let round = last_round(view, seat);
    // After the last round, a seat's name is final.
    let name = &names(view.rounds.len() + 1, 0)[seat];
    let has_resigned = view.resignations.iter().any(|left| left.seat == seat);
    match ending(view, round, names).filter(|_| !has_resigned) {
        Some(how) if view.is_safe(seat) => tr!("{0} was safe in round {1}. {2}", name, round, how),
        Some(how) => tr!("{0} went out in round {1}. {2}", name, round, how),
        None => tr!("{0} resigned in round {1}.", name, round.max(1)),
    }
}

/// The most daring of the bluffs that paid off.
pub fn best_bluff(view: &View, names: NamesIn) -> Option<String> {
    let bluffs = (1..).zip(&view.rounds).flat_map(|(number, round): (usize, &Round)| {
        round.bidding().enumerate().filter_map(move |(index, (bidder, bid))| {
            let terms = round.terms_after(index);
            let held = terms.count(round.hands[bidder].filter(|&hand| terms.is_bluff(bid, hand))?, bid.face);
            Some((daring(round, index, held)?, number, index, bidder, bid, held))
        })
    });
    let (_, number, index, bidder, bid, held) = bluffs.max_by_key(|bluff| bluff.0)?;
    let (name, held, bid) = (&names(number, index)[bidder], dice_in_words(held, bid.face), bid.in_words());
    Some(if view.rules.is_duel() {
        tr!("In round {0}, {1} bid {2} while holding {3}, and took the point.", number, name, bid, held)
    } else {
        tr!("In round {0}, {1} bid {2} while holding {3}, and got away with it.", number, name, bid, held)
    })
}

/// `None` unless the bluff paid off: it took the point or, where dice are lost, was false and raised.
fn daring(round: &Round, index: usize, held: u8) -> Option<(bool, u8)> {
    let (bidder, bid) = (round.mover(index), round.bids[index]);
    let (showdown, lacking) = (round.showdown()?, bid.quantity.saturating_sub(round.count_for(index)?));
    if round.rules.is_duel() {
        (showdown.winner() == bidder).then_some((lacking > 0, bid.quantity - held))
    } else {
        (lacking > 0 && bid != showdown.bid).then_some((true, lacking))
    }
}
