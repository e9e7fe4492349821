//! What the computers say. It is chosen from bids, scores and revealed dice alone.

use cast::Occasion;
use engine::seat::Seat;
use liars::rules::{Call, Round};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Board, FeltTable};
use crate::app::models;
use crate::app::shell::App;

/// How many of the bids of one time round the table get a remark. More would be chatter.
const REMARKS_IN_A_LAP: f64 = 1.0;
const MOST_SPEAKERS: usize = 2;

impl FeltTable {
    /// Before the roll.
    pub(super) fn talk_before_round(&mut self, app: &mut App) {
        let board = self.board();
        let occasion = |seat: Seat| match board.round {
            None => Some((seat, Occasion::Greeting)),
            _ if board.has_match_point[seat] => Some((seat, Occasion::HasMatchPoint)),
            _ if board.is_match_point() && !board.is_out(seat) => Some((seat, Occasion::FacesMatchPoint)),
            _ => None,
        };
        let mut occasions: Vec<_> = board.score.seats().filter_map(occasion).collect();
        occasions.shuffle(&mut app.animation);
        self.speak(app, occasions);
    }

    pub(super) fn talk_after_move(&mut self, app: &mut App, round: &Round) {
        let is_chatty = app.animation.random_bool(REMARKS_IN_A_LAP / self.talk.len() as f64);
        let bidder = round.mover(round.bids.len().saturating_sub(1));
        let occasions = match (round.showdown(), &round.bids[..]) {
            (Some(showdown), _) if showdown.call == Call::Exact => {
                vec![(showdown.caller, Occasion::CallsExact)]
            }
            (Some(showdown), _) => {
                vec![(showdown.caller, Occasion::Challenges), (bidder, Occasion::IsChallenged)]
            }
            (_, &[.., before, bid]) if bid.quantity > before.quantity + 1 && is_leap(round) => {
                vec![(bidder, Occasion::RaisesBoldly)]
            }
            _ if !is_chatty => Vec::new(),
            (_, [_]) => vec![(bidder, Occasion::Opens)],
            _ => vec![(bidder, Occasion::Raises)],
        };
        self.speak(app, occasions);
    }

    pub(super) fn talk_after_count(&mut self, app: &mut App, board: &Board) {
        let Some(showdown) = board.showdown() else { return };
        let (caller, bidder) = (showdown.caller, showdown.bidder);
        let leavers = board
            .score
            .seats()
            .filter(|&seat| board.is_out(seat) && !board.is_safe[seat] && board.changes[seat] < 0);
        let mut occasions: Vec<_> = leavers.map(|seat| (seat, Occasion::GoesOut)).collect();
        occasions.extend(match (showdown.call, showdown.is_caller_right()) {
            (Call::Exact, true) => vec![(caller, Occasion::IsExact)],
            (Call::Exact, false) => vec![(caller, Occasion::ChallengesWrongly)],
            (Call::Challenge, true) => vec![(bidder, Occasion::IsCaught), (caller, Occasion::CatchesBluff)],
            (Call::Challenge, false) => {
                vec![(bidder, Occasion::BidHolds), (caller, Occasion::ChallengesWrongly)]
            }
        });
        self.speak(app, occasions);
    }

    pub(super) fn hush(&mut self) {
        self.talk = self.talk.iter().map(|_| String::new()).collect();
    }

    /// A seat speaks on the first of its occasions.
    fn speak(&mut self, app: &mut App, occasions: Vec<(Seat, Occasion)>) {
        self.hush();
        for (seat, occasion) in occasions {
            let has_room = self.talk.iter().filter(|line| !line.is_empty()).count() < MOST_SPEAKERS;
            let speaker = cast::of(&self.live.players[seat.index()]);
            if let Some(who) = speaker.filter(|_| has_room && self.talk[seat].is_empty()) {
                self.talk[seat] = self.said.line(who, occasion, &mut app.animation).unwrap_or_default();
            }
        }
    }

    pub(super) fn quotes(&self) -> String {
        let speakers = self.talk.seats().filter(|&seat| !self.talk[seat].is_empty());
        models::sentences(speakers.map(|seat| tr!("{0}: “{1}”", self.cast.names[seat], self.talk[seat])))
    }
}

/// Whether the latest bid claims more than it had to. A change from ones has to claim a lot.
fn is_leap(round: &Round) -> bool {
    matches!(round.bids[..], [.., before, bid] if round.terms.lowest(Some(before), bid.face) != Some(bid))
}
