//! The felt in words, for a screen reader.

use engine::seat::Seat;
use liars::rules::{Bid, Call, Cup, Round};

use super::{Board, Names};
use crate::app::models;

pub fn caption(board: &Board, names: &Names) -> String {
    let Some(round) = &board.round else { return tr!("The cups are ready") };
    match (round.showdown(), round.bidding().last()) {
        (Some(showdown), _) if showdown.call == Call::Exact => tr!("{0} calls exact", names[showdown.caller]),
        (Some(showdown), _) => tr!("{0} challenges", names[showdown.caller]),
        (None, Some((bidder, _))) => tr!("{0} bids", names[bidder]),
        (None, None) => tr!("{0} opens", names[round.opener]),
    }
}

pub fn hand(name: &str, hand: Option<Cup>) -> String {
    match hand {
        Some(hand) if hand.is_empty() => tr!("{0} is out.", name),
        Some(hand) => tr!("Dice of {0}: {1}", name, hand.sorted()),
        None => tr!("Dice of {0}: under the cup", name),
    }
}

pub fn bids(round: &Round, names: &Names) -> String {
    if round.bids.is_empty() {
        return tr!("No bid yet");
    }
    models::sentences(round.bidding().map(|made| bid(made, names)))
}

fn bid((bidder, bid): (Seat, Bid), names: &Names) -> String {
    tr!("{0} bids {1}", names[bidder], bid.in_words())
}

/// What has just happened.
pub fn news(board: &Board, names: &Names) -> String {
    let Some(round) = &board.round else { return caption(board, names) };
    let (dice, caption) = (visible_dice(round, names), caption(board, names));
    match (round.ending, round.bidding().last()) {
        (Some(_), _) if round.showdown().is_none() => {
            models::sentences([&board.verdict, &board.score_in_words])
        }
        (Some(_), _) => models::sentences([&caption, &dice, &board.verdict, &board.score_in_words]),
        (None, None) => models::sentences([&board.title, &board.terms, &dice, &caption]),
        (None, Some(latest)) => bid(latest, names),
    }
}

/// Everything on the felt.
pub fn describe(board: &Board, names: &Names) -> String {
    let round = describe_round(board, names);
    models::sentences([&board.title, &board.subtitle, &board.terms, &board.score_in_words, &round])
}

pub fn describe_round(board: &Board, names: &Names) -> String {
    let Some(round) = &board.round else { return String::new() };
    models::sentences([&visible_dice(round, names), &bids(round, names), &board.verdict])
}

fn visible_dice(round: &Round, names: &Names) -> String {
    let seen = round.hands.seats().filter(|&seat| round.hands[seat].is_some_and(|hand| !hand.is_empty()));
    models::sentences(seen.map(|seat| hand(&names[seat], round.hands[seat])))
}
