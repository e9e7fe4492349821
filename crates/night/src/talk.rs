//! When the computers speak. It follows from bids, scores and revealed dice alone.

use cast::{Line, Occasion, Talk};
use engine::player::Player;
use engine::seat::Seat;
use liars::rules::{Call, Round, View};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

/// How many of the bids of one time round the table get a remark. More would be chatter.
const REMARKS_IN_A_LAP: f64 = 1.0;
const MOST_SPEAKERS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    BeforeRoll,
    AfterMove,
    AfterCount,
}

/// A seat speaks on the first of its occasions.
pub fn remarks(
    moment: Moment,
    view: &View,
    players: &[Player],
    said: &mut Talk,
    random: &mut impl Rng,
) -> Vec<(Seat, Line)> {
    let occasions = match (moment, view.round()) {
        (Moment::BeforeRoll, _) => before_roll(view, random),
        (Moment::AfterMove, Some(round)) => after_move(round, random),
        (Moment::AfterCount, Some(round)) => after_count(view, round),
        _ => Vec::new(),
    };
    let mut remarks: Vec<(Seat, Line)> = Vec::new();
    for (seat, occasion) in occasions {
        if remarks.len() < MOST_SPEAKERS && remarks.iter().all(|remark| remark.0 != seat) {
            let line = cast::of(&players[seat.index()]).and_then(|who| said.pick(who, occasion, random));
            remarks.extend(line.map(|line| (seat, line)));
        }
    }
    remarks
}

fn before_roll(view: &View, random: &mut impl Rng) -> Vec<(Seat, Occasion)> {
    let occasion = |seat: Seat| match view.round() {
        None => Some((seat, Occasion::Greeting)),
        _ if view.has_match_point(seat) => Some((seat, Occasion::HasMatchPoint)),
        _ if view.is_match_point() && view.dice[seat] > 0 => Some((seat, Occasion::FacesMatchPoint)),
        _ => None,
    };
    let mut occasions: Vec<_> = view.dice.seats().filter_map(occasion).collect();
    occasions.shuffle(random);
    occasions
}

fn after_move(round: &Round, random: &mut impl Rng) -> Vec<(Seat, Occasion)> {
    let is_chatty = random.random_bool(REMARKS_IN_A_LAP / round.dice.len() as f64);
    let bidder = round.mover(round.bids.len().saturating_sub(1));
    match (round.showdown(), &round.bids[..]) {
        (Some(showdown), _) if showdown.call == Call::Exact => vec![(showdown.caller, Occasion::CallsExact)],
        (Some(showdown), _) => {
            vec![(showdown.caller, Occasion::Challenges), (bidder, Occasion::IsChallenged)]
        }
        (_, &[.., before, bid]) if bid.quantity > before.quantity + 1 && is_leap(round) => {
            vec![(bidder, Occasion::RaisesBoldly)]
        }
        _ if !is_chatty => Vec::new(),
        (_, [_]) => vec![(bidder, Occasion::Opens)],
        _ => vec![(bidder, Occasion::Raises)],
    }
}

fn after_count(view: &View, round: &Round) -> Vec<(Seat, Occasion)> {
    let Some(showdown) = round.showdown() else { return Vec::new() };
    let (caller, bidder) = (showdown.caller, showdown.bidder);
    let leavers = view.dice.seats().filter(|&seat| is_knocked_out(view, seat));
    let mut occasions: Vec<_> = leavers.map(|seat| (seat, Occasion::GoesOut)).collect();
    occasions.extend(match (showdown.call, showdown.is_caller_right()) {
        (Call::Exact, true) => vec![(caller, Occasion::IsExact)],
        (Call::Exact, false) => vec![(caller, Occasion::ChallengesWrongly)],
        (Call::Challenge, true) => vec![(bidder, Occasion::IsCaught), (caller, Occasion::CatchesBluff)],
        (Call::Challenge, false) => vec![(bidder, Occasion::BidHolds), (caller, Occasion::ChallengesWrongly)],
    });
    occasions
}

/// By the latest round's showdown.
pub fn is_knocked_out(view: &View, seat: Seat) -> bool {
    view.dice[seat] == 0 && !view.is_safe(seat) && view.round().is_some_and(|round| round.change(seat) < 0)
}

/// Whether the latest bid claims more than it had to. A change from ones has to claim a lot.
fn is_leap(round: &Round) -> bool {
    matches!(round.bids[..], [.., before, bid] if round.terms.lowest(Some(before), bid.face) != Some(bid))
}
