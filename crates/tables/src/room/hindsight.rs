//! What the coach is given of a finished match. All of it is public by then.

use engine::credits::Credits;
use engine::game::Turn;
use engine::seat::Seat;
use liars::rules::View;
use serde_json::Value;

use super::Room;
use crate::sockets::SocketId;

pub struct Hindsight {
    pub in_match: u64,
    pub seat: Seat,
    pub view: View,
    pub credits: Credits,
    /// As in a view.
    pub players: Value,
}

impl Room {
    /// `None` unless the latest match is over, and the socket's guest played it.
    pub(crate) fn hindsight(&self, socket: SocketId) -> Option<Hindsight> {
        let playing = self.playing.as_ref().filter(|playing| playing.seen.turn == Turn::Over)?;
        Some(Hindsight {
            in_match: self.matches,
            seat: self.seat_of_person(self.roster.guest_on(socket)?)?,
            view: playing.seen.view.clone(),
            credits: playing.host.credits(),
            players: self.players_in(&playing.seen),
        })
    }
}
