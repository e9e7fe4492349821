//! A view of a duel as the felt shows it. A die that the view lacks never reaches the screen.

use slint::{ComponentHandle, SharedString};

use crate::app::shell::App;
use crate::app::ui::{self, BidData, FeltData, SeatData, Verdict};
use crate::app::{models, table};
use crate::cast::Mood;
use crate::engine::dice::Hand;
use crate::engine::game::{self, Turn};
use crate::engine::player::Player;
use crate::games::duel::{Bid, Duel, Round, View, end_at_limit, verdict};
use crate::games::pair::{Pair, Side};

/// As many bids as fit side by side.
const TRAIL: usize = 6;

/// Who sits where.
pub struct Cast {
    pub names: Pair<String>,
    pub portraits: Pair<SharedString>,
    pub near: Side,
    /// Whose cup has the first colour, wherever they sit.
    first_colour: Side,
}

impl Cast {
    pub fn of(players: &[Player]) -> Self {
        let near = Side::of(table::near_seat(players));
        Self {
            names: Pair::of(&models::isolated(game::names::<Duel>(players))),
            portraits: Pair::from_fn(|side| models::portrait(players.get(side.index()))),
            near,
            first_colour: near,
        }
    }

    fn colour(&self, side: Side) -> i32 {
        (side != self.first_colour).into()
    }
}

/// How far the dice have been counted against the standing bid.
#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    None,
    UpTo(u8),
    Done,
}

pub struct Stage {
    pub felt: FeltData,
    pub seats: Pair<SeatData>,
    near: Side,
}

pub fn data(view: &View, cast: &Cast, count: Count) -> Stage {
    let round = view.round();
    let standing = round.and_then(Round::standing_bid);
    let found = round.zip(standing).and_then(|(round, bid)| round.count(bid.face()));
    let counted = match count {
        Count::None => None,
        Count::UpTo(so_far) => found.map(|found| found.min(so_far)),
        Count::Done => found,
    };
    let mut next_mark = 0;
    // The far hand is counted first, because it is the one that holds the news.
    let [far, near] = [cast.near.other(), cast.near].map(|seat| {
        let hand = round.and_then(|round| round.hands[seat]).map(Hand::sorted);
        let marks = hand.iter().flat_map(|hand| hand.0).map(|face| {
            let counts = standing.is_some_and(|bid| bid.face() == face) && Some(next_mark) < counted;
            next_mark += u8::from(counts);
            if counts { next_mark.into() } else { 0 }
        });
        SeatData { marks: models::list(marks), ..seat_data(view, cast, seat, hand) }
    });
    let bids: Vec<BidData> = round.map(|round| bid_data(round, cast)).unwrap_or_default();
    let outcome = round.and_then(|round| round.outcome);
    let taker = outcome.filter(|_| count == Count::Done).map(|outcome| outcome.winner());
    let felt = FeltData {
        stake: stake(view, &cast.names).filter(|_| outcome.is_none()).unwrap_or_default().into(),
        award: taker.map(|side| tr!("Point to {0}", cast.names[side])).unwrap_or_default().into(),
        is_bad_news: taker.map_or(!view.has_match_point(cast.near), |side| side != cast.near),
        points_to_win: view.options.points_to_win.into(),
        starting_dice: 0,
        shaking: false,
        caption: caption(view, &cast.names).into(),
        standing: bids.last().cloned().unwrap_or_default(),
        trail: models::list(bids[bids.len().saturating_sub(TRAIL)..].to_vec()),
        trail_in_words: round.map(|round| bids_in_words(round, &cast.names)).unwrap_or_default().into(),
        counting: counted.is_some(),
        counted: counted.unwrap_or(0).into(),
        verdict: match standing.zip(counted).filter(|_| count == Count::Done) {
            Some((bid, found)) if found >= bid.quantity() => Verdict::Holds,
            Some(_) => Verdict::Fails,
            None => Verdict::None,
        },
    };
    Stage {
        felt,
        seats: Pair(if cast.near == Side::First { [near, far] } else { [far, near] }),
        near: cast.near,
    }
}

pub fn show(app: &App, Stage { felt, seats, near }: Stage) {
    let screen = app.ui.global::<ui::Felt>();
    let seats = [near, near.other()].map(|side| seats[side].clone());
    screen.set_seats(models::updated(screen.get_seats(), seats.into()));
    screen.set_data(felt);
}

fn seat_data(view: &View, cast: &Cast, seat: Side, hand: Option<Hand>) -> SeatData {
    let bids = view.round().map(|round| bid_data(round, cast)).unwrap_or_default();
    let latest = bids.iter().rposition(|bid| bid.colour == cast.colour(seat));
    SeatData {
        name: cast.names[seat].as_str().into(),
        art: cast.portraits[seat].clone(),
        mood: mood(view, seat) as i32,
        initial: models::initial(&cast.names[seat]),
        colour: cast.colour(seat),
        score: view.score()[seat] as i32,
        has_match_point: view.has_match_point(seat),
        to_move: view.turn() == Turn::Seat(seat),
        dice: Hand::SIZE as i32,
        faces: models::list(hand.iter().flat_map(|hand| hand.0).map(|face| face.pips().into())),
        dice_in_words: hand_in_words(&cast.names[seat], hand).into(),
        bid: latest.map(|index| bids[index].clone()).unwrap_or_default(),
        stands: latest.is_some_and(|index| index + 1 == bids.len()),
        ..SeatData::default()
    }
}

/// It follows only what everyone at the table can see.
fn mood(view: &View, seat: Side) -> Mood {
    match view.winner().or(view.round().and_then(|round| Some(round.outcome?.winner()))) {
        Some(winner) if winner == seat => Mood::Winning,
        Some(_) => Mood::Losing,
        None if view.turn() == Turn::Seat(seat) => Mood::Thinking,
        None => Mood::Waiting,
    }
}

fn bid_data(round: &Round, cast: &Cast) -> Vec<BidData> {
    let data = |(index, bid): (usize, &Bid)| BidData {
        quantity: bid.quantity().into(),
        face: bid.face().pips().into(),
        colour: cast.colour(round.mover(index)),
        words: bid.in_words().into(),
    };
    round.bids.iter().enumerate().map(data).collect()
}

pub fn stake(view: &View, names: &Pair<String>) -> Option<String> {
    match Side::BOTH.map(|side| view.has_match_point(side)) {
        [false, false] => None,
        [true, true] => Some(tr!("This round decides it")),
        [first, _] => Some(tr!("Match point for {0}", names[Side::First.after(usize::from(!first))])),
    }
}

fn caption(view: &View, names: &Pair<String>) -> String {
    match view.round() {
        None => tr!("The cups are ready"),
        Some(round) if round.bids.is_empty() => tr!("{0} opens", names[round.opener]),
        Some(round) if round.outcome.is_some() => tr!("{0} challenges", names[round.to_move()]),
        Some(round) => tr!("{0} bids", names[round.to_move().other()]),
    }
}

fn hand_in_words(name: &str, hand: Option<Hand>) -> String {
    match hand {
        Some(hand) => tr!("Dice of {0}: {1}", name, hand.sorted()),
        None => tr!("Dice of {0}: under the cup", name),
    }
}

fn bids_in_words(round: &Round, names: &Pair<String>) -> String {
    if round.bids.is_empty() {
        return tr!("No bid yet");
    }
    models::sentences((0..round.bids.len()).map(|index| bid_in_words(round, index, names)))
}

fn bid_in_words(round: &Round, index: usize, names: &Pair<String>) -> String {
    tr!("{0} bids {1}", names[round.mover(index)], round.bids[index].in_words())
}

/// The round's name, and what is at stake in it.
pub fn heading(view: &View) -> (String, String) {
    let stake = if view.is_deciding_round() {
        tr!("Deciding round")
    } else if view.is_match_point() {
        tr!("Match point")
    } else if view.options.limit_can_cut_short() {
        let points = trn!("{n} point wins", "{n} points win", view.options.points_to_win);
        trn!(
            "{0}, or the lead after {n} round",
            "{0}, or the lead after {n} rounds",
            view.options.round_limit,
            points
        )
    } else {
        trn!("{n} point wins", "{n} points win", view.options.points_to_win)
    };
    (tr!("Round {0}", view.rounds.len().max(1)), stake)
}

/// What has just happened, for a screen reader.
pub fn news(view: &View, names: &Pair<String>) -> String {
    let Some(round) = view.round() else { return caption(view, names) };
    match (round.outcome, round.bids.len()) {
        (Some(outcome), _) => models::sentences([
            caption(view, names),
            visible_dice(round, names),
            verdict(outcome, names),
            score_in_words(view, names),
            end_at_limit(view, names).unwrap_or_default(),
        ]),
        (None, 0) => models::sentences([heading(view).0, visible_dice(round, names), caption(view, names)]),
        (None, made) => bid_in_words(round, made - 1, names),
    }
}

/// Everything on the felt, for a screen reader.
pub fn describe(view: &View, names: &Pair<String>) -> String {
    let (title, stake) = heading(view);
    let round = view.round().map(|round| describe_round(round, names)).unwrap_or_default();
    models::sentences([title, stake, score_in_words(view, names), round])
}

pub fn describe_round(round: &Round, names: &Pair<String>) -> String {
    let verdict = round.outcome.map(|outcome| verdict(outcome, names)).unwrap_or_default();
    models::sentences([visible_dice(round, names), bids_in_words(round, names), verdict])
}

fn visible_dice(round: &Round, names: &Pair<String>) -> String {
    let seen = Side::BOTH.into_iter().filter(|&seat| round.hands[seat].is_some());
    models::sentences(seen.map(|seat| hand_in_words(&names[seat], round.hands[seat])))
}

fn score_in_words(view: &View, names: &Pair<String>) -> String {
    let (score, [first, second]) = (view.score(), Side::BOTH);
    tr!("Score: {0} {1}, {2} {3}", names[first], score[first], names[second], score[second])
}
