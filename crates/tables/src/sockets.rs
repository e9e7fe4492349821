//! A room's side of its sockets: which are open, how they behave, and what waits to be sent.

use std::collections::BTreeMap;
use std::time::Instant;

use crate::limits::Allowance;
use crate::message::{Refusal, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SocketId(u64);

pub enum Incoming {
    Text(Result<Request, Refusal>),
    Binary,
    /// The socket's own ping, pong or close.
    Control,
    /// Too large, or not text as it claims.
    Broken,
}

pub enum Outgoing {
    More(String),
    /// The socket ends after this.
    Last(String),
    Ping,
    /// The socket ends without a word.
    Cut,
}

pub struct Socket {
    pub allowance: Allowance,
    pub unanswered_pings: u32,
    /// Whether only a text message is a sign of life.
    pub has_heartbeat: bool,
}

#[derive(Default)]
pub struct Sockets {
    pub open: BTreeMap<SocketId, Socket>,
    pub outbox: Vec<(SocketId, Outgoing)>,
    opened: u64,
}

impl Sockets {
    pub fn add(&mut self, now: Instant) -> SocketId {
        self.opened += 1;
        let socket = Socket { allowance: Allowance::full(now), unanswered_pings: 0, has_heartbeat: false };
        self.open.insert(SocketId(self.opened), socket);
        SocketId(self.opened)
    }

    pub fn send(&mut self, id: SocketId, text: String) {
        if self.open.contains_key(&id) {
            self.outbox.push((id, Outgoing::More(text)));
        }
    }

    pub fn end(&mut self, id: SocketId, text: String) {
        if self.open.remove(&id).is_some() {
            self.outbox.push((id, Outgoing::Last(text)));
        }
    }
}
