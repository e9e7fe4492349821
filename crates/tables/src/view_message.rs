//! A seat's view as the socket writes it. Only its two latest rounds are sent, so that it stays small.

use engine::dice::Face;
use engine::game::{Game, Turn};
use engine::host::SeatView;
use engine::seat::Seat;
use liars::events;
use liars::rules::{Call, Cup, Liars, Round, Step, View};
use serde_json::{Value, json};

/// The room adds `match` and `players`.
pub fn of(seen: &SeatView<Liars>, seat: Option<Seat>) -> Value {
    let SeatView { at, turn, legal, out_of_turn, standing, view, .. } = seen;
    let (game, options) = Liars::write_options(&view.rules);
    let hand = faces(view.round().zip(seat).and_then(|(round, seat)| round.hands[seat]));
    let last_ended = view.rounds.iter().enumerate().rev().find(|(_, round)| round.ending.is_some());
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
        "in_effect": Liars::write_options(&view.rules.in_effect()).1,
        "hand": hand,
        "special": view.round().and_then(|round| special(round, hand)),
        "dice": view.dice,
        "resigned": view.resignations.iter().map(|left| left.seat).collect::<Vec<_>>(),
        "safe": view.dice.seats().filter(|&seat| view.is_safe(seat)).collect::<Vec<_>>(),
        "round": view.round().map(|round| bidding(view.rounds.len(), round)),
        "reveal": last_ended.and_then(|(index, round)| reveal(index + 1, round)),
    })
}

/// A finished round by its number, with all that a page needs to replay it.
pub fn moment(view: &View, number: usize, players: &Value) -> Option<Value> {
    let (round, (game, options)) =
        (view.rounds.get(number.checked_sub(1)?)?, Liars::write_options(&view.rules));
    let (round, reveal) = (bidding(number, round), reveal(number, round)?);
    Some(json!({"game": game, "options": options, "round": round, "reveal": reveal, "players": players}))
}

fn faces(cup: Option<Cup>) -> Cup {
    cup.unwrap_or(Cup::of(""))
}

/// What `hand` is, if it counts as a whole for some face.
fn special(Round { terms, .. }: &Round, hand: Cup) -> Option<Value> {
    let for_face = |face| Some(json!({"kind": terms.special(hand, face)?, "count": terms.count(hand, face)}));
    Face::ALL.into_iter().find_map(for_face)
}

fn bidding(number: usize, round: &Round) -> Value {
    json!({
        "number": number,
        "wild": round.terms.has_wild_ones(),
        "palifico": round.terms.palifico,
        "ones": round.terms.ones,
        "least": round.terms.least_opening,
        "most": round.terms.most(),
        "dice": round.dice,
        "bids": round.bidding().collect::<Vec<_>>(),
        "tamed_at": (0..round.bids.len()).find(|&index| events::tames_ones(round, index)),
    })
}

fn reveal(number: usize, round: &Round) -> Option<Value> {
    let (showdown, terms) = (round.showdown()?, round.terms);
    let (face, hands) = (showdown.bid.face, round.hands.iter().copied().map(faces).collect::<Vec<_>>());
    let counted = |&hand: &Cup| -> Vec<bool> {
        let as_a_whole = terms.special(hand, face).map(|_| terms.count(hand, face) > 0);
        hand.iter().map(|&die| as_a_whole.unwrap_or(terms.counts(die, face))).collect()
    };
    Some(json!({
        "round": number,
        "wild": terms.has_wild_ones(),
        "hands": hands,
        "bid": showdown.bid,
        "bidder": showdown.bidder,
        "is_exact": showdown.call == Call::Exact,
        "caller": showdown.caller,
        "count": showdown.count,
        "counts": hands.iter().map(|&hand| terms.count(hand, face)).collect::<Vec<_>>(),
        "counted": hands.iter().map(counted).collect::<Vec<_>>(),
        "events": events::of(round),
        "is_caller_right": showdown.is_caller_right(),
        "change": round.dice.seats().map(|seat| round.change(seat)).collect::<Vec<_>>(),
        "left": round.stakes_after(),
    }))
}
