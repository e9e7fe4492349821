//! What the computers say. It is chosen from bids, scores and revealed dice alone.

use rand::RngExt;

use super::table::DuelTable;
use crate::app::models;
use crate::app::shell::App;
use crate::cast::{Character, Occasion};
use crate::games::duel::{Outcome, Round};
use crate::games::pair::{Pair, Side};

/// A remark on every ordinary bid would be chatter.
const REMARKS_ON_BIDS: f64 = 0.5;

impl DuelTable {
    /// Before the roll.
    pub(super) fn talk_before_round(&mut self, app: &mut App) {
        let view = self.view();
        let occasions = Pair::from_fn(|side| match [side, side.other()].map(|it| view.has_match_point(it)) {
            _ if view.rounds.is_empty() => Some(Occasion::Greeting),
            [true, _] => Some(Occasion::HasMatchPoint),
            [false, true] => Some(Occasion::FacesMatchPoint),
            [false, false] => None,
        });
        self.speak(app, occasions);
    }

    pub(super) fn talk_after_move(&mut self, app: &mut App, round: &Round) {
        let (mover, is_chatty) = (round.to_move(), app.animation.random_bool(REMARKS_ON_BIDS));
        let mut occasions = Pair::default();
        match round.bids[..] {
            _ if round.outcome.is_some() => {
                occasions[mover] = Some(Occasion::Challenges);
                occasions[mover.other()] = Some(Occasion::IsChallenged);
            }
            [.., before, bid] if bid.quantity() > before.quantity() + 1 => {
                occasions[mover.other()] = Some(Occasion::RaisesBoldly);
            }
            [_] => occasions[mover.other()] = is_chatty.then_some(Occasion::Opens),
            _ => occasions[mover.other()] = is_chatty.then_some(Occasion::Raises),
        }
        self.speak(app, occasions);
    }

    pub(super) fn talk_after_count(&mut self, app: &mut App, outcome: Outcome) {
        let occasion = |side: Side| match (side == outcome.bidder, outcome.bid_holds()) {
            (true, true) => Occasion::BidHolds,
            (true, false) => Occasion::IsCaught,
            (false, true) => Occasion::ChallengesWrongly,
            (false, false) => Occasion::CatchesBluff,
        };
        self.speak(app, Pair::from_fn(|side| Some(occasion(side))));
    }

    fn speak(&mut self, app: &mut App, occasions: Pair<Option<Occasion>>) {
        self.talk = Pair::from_fn(|side| {
            let speaker = Character::of(&self.live.players[side.index()]).zip(occasions[side]);
            speaker
                .and_then(|(who, occasion)| self.said.line(who, occasion, &mut app.animation))
                .unwrap_or_default()
        });
    }

    pub(super) fn quotes(&self) -> String {
        let speakers = Side::BOTH.into_iter().filter(|&seat| !self.talk[seat].is_empty());
        models::sentences(speakers.map(|seat| tr!("{0}: “{1}”", self.cast.names[seat], self.talk[seat])))
    }
}
