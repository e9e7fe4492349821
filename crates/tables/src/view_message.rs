//! A seat's view as the socket writes it. Only its two latest rounds are sent, so that it stays small.

use engine::game::{Game, Turn};
use engine::host::SeatView;
use engine::seat::Seat;
use liars::events;
use liars::rules::{Call, Cup, Liars, Round, Step};
use serde_json::{Value, json};

/// The room adds `match` and `players`.
pub fn of(
    SeatView { at, turn, legal, out_of_turn, standing, view, .. }: &SeatView<Liars>,
    seat: Option<Seat>,
) -> Value {
    let (game, options) = Liars::write_options(&view.rules);
    let faces = |cup: Option<Cup>| cup.unwrap_or(Cup::of(""));
    let bidding = |round: &Round| {
        let (number, bids) = (view.rounds.len(), round.bidding().collect::<Vec<_>>());
        let (wild, palifico, dice) = (round.terms.has_wild_ones(), round.terms.palifico, &round.dice);
        json!({"number": number, "wild": wild, "palifico": palifico, "dice": dice, "bids": bids})
    };
    let reveal = |(index, round): (usize, &Round)| {
        let showdown = round.showdown()?;
        Some(json!({
            "round": index + 1,
            "wild": round.terms.has_wild_ones(),
            "hands": round.hands.iter().copied().map(faces).collect::<Vec<_>>(),
            "bid": showdown.bid,
            "bidder": showdown.bidder,
            "is_exact": showdown.call == Call::Exact,
            "caller": showdown.caller,
            "count": showdown.count,
            "counts": round.hands.iter().map(|&hand| round.terms.count(faces(hand), showdown.bid.face)).collect::<Vec<_>>(),
            "events": events::of(round),
            "is_caller_right": showdown.is_caller_right(),
            "change": round.dice.seats().map(|seat| round.change(seat)).collect::<Vec<_>>(),
        }))
    };
    json!({
        "at": at,
        "turn": if let Turn::Seat(seat) = turn { Some(seat) } else { None },
        "legal": legal.iter().filter_map(Step::as_move).map(|it| it.to_string()).collect::<Vec<_>>(),
        "may_exact": out_of_turn.is_some(),
        "winner": standing.winner(),
        "seat": seat,
        "game": game,
        "score": standing.score,
        "ranks": standing.ranks,
        "options": options,
        "hand": faces(view.round().zip(seat).and_then(|(round, seat)| round.hands[seat])),
        "dice": view.dice,
        "resigned": view.resignations.iter().map(|left| left.seat).collect::<Vec<_>>(),
        "round": view.round().map(bidding),
        "reveal": view.rounds.iter().enumerate().rev().find(|(_, round)| round.ending.is_some()).and_then(reveal),
    })
}
