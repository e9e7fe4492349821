//! A room's side of its sockets: which are open, how they behave, and what waits to be sent.

use std::collections::BTreeMap;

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

#[derive(Default)]
pub struct Socket {
    pub allowance: Allowance,
    pub unanswered_pings: u32,
    /// Whether only a text message is a sign of life.
    pub has_heartbeat: bool,
    /// Whether it shows the table to the room, and is nobody's.
    pub is_screen: bool,
}

#[derive(Default)]
pub struct Sockets {
    pub open: BTreeMap<SocketId, Socket>,
    pub outbox: Vec<(SocketId, Outgoing)>,
    opened: u64,
}

impl Sockets {
    pub fn add(&mut self) -> SocketId {
        self.opened += 1;
        self.open.insert(SocketId(self.opened), Socket::default());
        SocketId(self.opened)
    }

    pub fn screens(&self) -> impl Iterator<Item = SocketId> {
        self.open.iter().filter(|(_, socket)| socket.is_screen).map(|(&id, _)| id)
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
