//! A board as the felt shows it. A die that the view lacks never reaches the screen.

use cast::Mood;
use engine::game::Turn;
use engine::player::Player;
use engine::seat::{BySeat, Seat};
use liars::events::{self, Kind};
use liars::rules::{Bid, Call, Cost, Cup, Round, Showdown};
use slint::{ComponentHandle, Model, SharedString};

use super::{Board, Names, speech};
use crate::app::shell::App;
use crate::app::ui::{self, BidData, FeltData, SeatData, Verdict};
use crate::app::{models, table};

/// As many bids as fit side by side.
const TRAIL: usize = 6;

/// Who sits where.
pub struct Cast {
    pub names: Names,
    pub portraits: BySeat<SharedString>,
    pub near: Seat,
    pub colours: BySeat<i32>,
}

impl Cast {
    pub fn of(players: &[Player]) -> Self {
        Self::seen_from(table::near_seat(players), players)
    }

    pub fn seen_from(near: Seat, players: &[Player]) -> Self {
        let names = Seat::ALL.into_iter().zip(players).map(|(seat, player)| player.shown_name(seat));
        Self {
            names: models::isolated(names.collect()),
            portraits: players.iter().map(|player| models::portrait(Some(player))).collect(),
            near,
            colours: Seat::among(players.len()).map(|seat| models::colour(players, seat, near)).collect(),
        }
    }

    /// For a table that is no match, whose near seat is the profile called `name`.
    pub fn lend_face(&mut self, app: &App, name: &str) {
        if let Some(face) = app.store().face_of(name) {
            self.portraits[self.near] = models::face(&face);
        }
    }

    pub fn colour(&self, seat: Seat) -> i32 {
        self.colours[seat]
    }

    /// Every seat, from `turns` places after the near one.
    pub(super) fn clockwise(&self, turns: usize) -> impl Iterator<Item = Seat> + use<> {
        self.names.seats().cycle().skip(self.near.index() + turns).take(self.names.len())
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
    pub seats: BySeat<SeatData>,
    pub points_to_win: i32,
    pub is_shaking: bool,
    starting_dice: i32,
    starting_lives: i32,
    sheds: bool,
    terms: SharedString,
    has_wild_ones: bool,
}

pub fn data(board: &Board, cast: &Cast, count: Count) -> Stage {
    let round = board.round.as_ref();
    let standing = round.and_then(Round::standing_bid);
    let found = round.zip(standing).and_then(|(round, bid)| round.count(bid.face));
    let counted = match count {
        Count::None => None,
        Count::UpTo(so_far) => found.map(|found| found.min(so_far)),
        Count::Done => found,
    };
    let bids: Vec<BidData> =
        round.into_iter().flat_map(Round::bidding).map(|it| bid_data(it, cast)).collect();
    let mut seats: BySeat<SeatData> =
        cast.names.seats().map(|seat| seat_data(board, cast, seat, &bids)).collect();
    if let (Some(round), Some(bid), Some(counted)) = (round, standing, counted) {
        mark(&mut seats, cast, round, bid, counted);
    }
    let told =
        round.map(|round| if count == Count::Done { events::of(round) } else { events::in_cups(round) });
    // A special hand takes the place of what the round cost, since the count makes no sense without it.
    for event in told.unwrap_or_default().into_iter().rev() {
        label(
            &mut seats[event.seat],
            event.title(),
            matches!(event.kind, Kind::Staircase | Kind::Leopard | Kind::Safe),
        );
    }
    let showdown = board.showdown();
    let is_exact = showdown.is_some_and(|showdown| showdown.call == Call::Exact);
    let (points_to_win, starting_dice) =
        board.rules.goal().map_or((0, board.rules.dice.into()), |goal| (goal.points.into(), 0));
    let felt = FeltData {
        stake: board
            .stake(&cast.names)
            .filter(|_| matches!(board.turn, Turn::Seat(_)) || round.is_none())
            .unwrap_or_default()
            .into(),
        award: if count == Count::Done { board.award.as_str().into() } else { SharedString::new() },
        is_bad_news: match showdown {
            Some(_) => board.mood(cast.near) == Mood::Losing,
            None => board.is_match_point() && !board.has_match_point[cast.near],
        },
        caption: speech::caption(board, &cast.names).into(),
        standing: bids.last().cloned().unwrap_or_default(),
        trail: models::list(bids[bids.len().saturating_sub(TRAIL)..].to_vec()),
        trail_in_words: round.map(|round| speech::bids(round, &cast.names)).unwrap_or_default().into(),
        counting: counted.is_some(),
        counted: counted.unwrap_or(0).into(),
        is_exact: false,
        verdict: match standing.zip(counted).filter(|_| count == Count::Done) {
            Some((bid, found)) if found == bid.quantity || (found > bid.quantity && !is_exact) => {
                Verdict::Holds
            }
            Some(_) => Verdict::Fails,
            None => Verdict::None,
        },
    };
    let mut stage = Stage {
        felt,
        seats,
        points_to_win,
        is_shaking: false,
        starting_dice,
        starting_lives: if board.rules.has_lives() { board.rules.lives.into() } else { 0 },
        sheds: board.rules.cost == Cost::Shed,
        terms: board.terms.as_str().into(),
        has_wild_ones: round.is_some_and(|round| round.terms.has_wild_ones()),
    };
    showdown.into_iter().for_each(|showdown| show_call(&mut stage, showdown));
    stage
}

/// At a table for two, it goes without saying who has called.
pub fn show_call(stage: &mut Stage, showdown: Showdown) {
    stage.felt.is_exact = showdown.call == Call::Exact;
    // A call out of turn takes the turn with it.
    for seat in stage.seats.seats() {
        stage.seats[seat].to_move &= seat == showdown.caller;
    }
    let is_in_doubt = stage.seats.len() > 2;
    stage.seats[showdown.caller].has_called = is_in_doubt;
    if is_in_doubt && stage.seats[showdown.caller].status.is_empty() {
        let call = if stage.felt.is_exact { tr!("Exact") } else { tr!("Challenge") };
        label(&mut stage.seats[showdown.caller], call, false);
    }
}

pub fn label(seat: &mut SeatData, status: String, is_good: bool) {
    (seat.status, seat.is_good_news) = (status.into(), is_good);
}

pub fn show(app: &App, cast: &Cast, stage: Stage) {
    let screen = app.ui.global::<ui::Felt>();
    let seats = cast.clockwise(0).enumerate().map(|(place, seat)| {
        let (shown, seat) =
            (screen.get_seats().row_data(place).unwrap_or_default(), stage.seats[seat].clone());
        SeatData {
            faces: models::kept(shown.faces, seat.faces),
            marks: models::kept(shown.marks, seat.marks),
            ..seat
        }
    });
    screen.set_seats(models::updated(screen.get_seats(), seats.collect()));
    screen.set_points_to_win(stage.points_to_win);
    screen.set_starting_dice(stage.starting_dice);
    screen.set_starting_lives(stage.starting_lives);
    screen.set_sheds(stage.sheds);
    screen.set_terms(stage.terms);
    screen.set_has_wild_ones(stage.has_wild_ones);
    screen.set_shaking(stage.is_shaking);
    screen.set_is_counting(stage.felt.counting);
    screen.set_has_verdict(stage.felt.verdict != Verdict::None);
    screen
        .set_data(FeltData { trail: models::kept(screen.get_data().trail, stage.felt.trail), ..stage.felt });
}

/// Numbers the first `counted` dice that count, and after a cup's dice what a special hand adds. The near hand comes last, because it holds no news.
fn mark(seats: &mut BySeat<SeatData>, cast: &Cast, round: &Round, bid: Bid, counted: u8) {
    let mut numbers = 1..=i32::from(counted);
    for seat in cast.clockwise(1) {
        let Some(hand) = round.hands[seat].map(Cup::sorted) else { continue };
        let counting: Vec<bool> = match round.terms.special(hand, bid.face) {
            Some(_) => vec![true; round.terms.count(hand, bid.face).into()],
            None => hand.iter().map(|&die| round.terms.counts(die, bid.face)).collect(),
        };
        let number = |counts| if counts { numbers.next().unwrap_or(0) } else { 0 };
        seats[seat].marks = models::list(counting.into_iter().map(number));
    }
}

fn seat_data(board: &Board, cast: &Cast, seat: Seat, bids: &[BidData]) -> SeatData {
    let hand = board.round.as_ref().and_then(|round| round.hands[seat]).map(Cup::sorted);
    let latest =
        board.round.as_ref().and_then(|round| (0..bids.len()).rfind(|&index| round.mover(index) == seat));
    SeatData {
        name: cast.names[seat].as_str().into(),
        art: cast.portraits[seat].clone(),
        mood: board.mood(seat) as i32,
        initial: models::initial(&cast.names[seat]),
        colour: cast.colour(seat),
        score: board.score[seat] as i32,
        has_match_point: board.has_match_point[seat],
        to_move: board.turn == Turn::Seat(seat),
        dice: board.dice[seat].into(),
        is_safe: board.is_safe[seat],
        status: if board.is_safe[seat] { tr!("Safe").into() } else { SharedString::new() },
        is_good_news: board.is_safe[seat],
        change: board.changes[seat].into(),
        faces: models::list(hand.iter().flat_map(|hand| hand.iter()).map(|face| face.pips().into())),
        dice_in_words: if board.is_safe[seat] && hand.is_none_or(|hand| hand.is_empty()) {
            trn!("{0} is safe!", "{0} are safe!", 1, cast.names[seat]).into()
        } else {
            speech::hand(&cast.names[seat], hand).into()
        },
        bid: latest.map(|index| bids[index].clone()).unwrap_or_default(),
        stands: latest.is_some_and(|index| index + 1 == bids.len()),
        ..SeatData::default()
    }
}

fn bid_data((bidder, bid): (Seat, Bid), cast: &Cast) -> BidData {
    BidData {
        quantity: bid.quantity.into(),
        face: bid.face.pips().into(),
        colour: cast.colour(bidder),
        words: bid.in_words().into(),
    }
}
