//! Lends a room to one thread at a time, and carries its messages to the sockets.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use engine::host::lock;
use tokio::sync::Notify;
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::timeout;

use crate::room::{Flushed, Room};
use crate::sockets::{Incoming, Outgoing, SocketId};
use crate::tickets::Tickets;
use crate::{address, limits};

type OnChange = Box<dyn FnMut(&Room) + Send>;

pub struct Switchboard {
    pub code: String,
    pub listening: SocketAddr,
    pub addresses: Mutex<Vec<SocketAddr>>,
    /// The host rings it. The room calls the host, so the host must not wait for the room.
    pub bell: Arc<Notify>,
    wiring: Mutex<Wiring>,
    /// A busy room holds up one worker, however many sockets wait for it.
    turn: Arc<tokio::sync::Mutex<()>>,
}

struct Wiring {
    room: Room,
    outboxes: BTreeMap<SocketId, UnboundedSender<Outgoing>>,
    on_change: OnChange,
    /// When the room was last due.
    due: Instant,
}

impl Switchboard {
    pub fn new(listening: SocketAddr, tickets: Tickets, on_change: OnChange) -> Self {
        let (code, addresses) = (tickets.code.clone(), Mutex::new(address::reachable(listening)));
        let (bell, now) = (Arc::new(Notify::new()), Instant::now());
        let (rope, tickets) = (bell.clone(), Tickets { port: listening.port(), ..tickets });
        let room = Room::new(tickets, now, move || rope.notify_one());
        let wiring = Wiring { room, outboxes: BTreeMap::new(), on_change, due: now };
        Self { code, listening, addresses, bell, wiring: Mutex::new(wiring), turn: Arc::default() }
    }

    pub fn read<T>(&self, look: impl FnOnce(&Room) -> T) -> T {
        look(&lock(&self.wiring).room)
    }

    pub fn change<T>(&self, edit: impl FnOnce(&mut Room) -> T) -> T {
        let Wiring { room, outboxes, on_change, due } = &mut *lock(&self.wiring);
        room.set_time(Instant::now());
        let outcome = edit(room);
        let Flushed { is_changed, outgoing } = room.flush();
        if is_changed {
            on_change(room);
        }
        for (socket, outgoing) in outgoing {
            outboxes.get(&socket).inspect(|outbox| drop(outbox.send(outgoing)));
        }
        let due_before = std::mem::replace(due, room.due());
        if *due < due_before {
            self.bell.notify_one();
        }
        outcome
    }

    pub fn open_socket(&self, outbox: UnboundedSender<Outgoing>) -> SocketId {
        let Wiring { room, outboxes, .. } = &mut *lock(&self.wiring);
        let socket = room.open_socket();
        outboxes.insert(socket, outbox);
        socket
    }

    /// Returns whether the room knows the socket afterwards.
    pub fn receive(&self, socket: SocketId, incoming: Incoming) -> bool {
        self.change(|room| {
            room.receive(socket, incoming, Instant::now());
            room.knows(socket)
        })
    }

    pub fn hang_up(&self, socket: SocketId) {
        self.change(|room| room.hang_up(socket));
        lock(&self.wiring).outboxes.remove(&socket);
    }

    /// Returns when the room is next due.
    pub fn tick(&self) -> Instant {
        self.change(|room| room.tick(Instant::now()));
        self.read(Room::due)
    }

    /// Until `due`, or the bell. A tick that has panicked gives no time, and would otherwise repeat at once.
    pub async fn rest(&self, due: Option<Instant>) {
        let pause =
            due.map_or(limits::PAUSE_AFTER_ERROR, |due| due.saturating_duration_since(Instant::now()));
        let _ = timeout(pause, self.bell.notified()).await;
    }

    /// The computer may join another network while the table is open.
    pub fn follow_network(&self) {
        let addresses = address::reachable(self.listening);
        if std::mem::replace(&mut *lock(&self.addresses), addresses.clone()) != addresses {
            let Wiring { room, on_change, .. } = &mut *lock(&self.wiring);
            on_change(room);
        }
    }

    /// For a job too small to be worth a worker. Gives it back if the room is busy.
    pub fn at_once<T, F: FnOnce(&Self) -> T>(&self, job: F) -> Result<T, F> {
        match self.turn.try_lock() {
            Ok(_turn) => Ok(job(self)),
            Err(_) => Err(job),
        }
    }

    /// A save may hold the room up, so the listening thread leaves it to workers. `None` after a panic.
    pub async fn on_worker<T: Send + 'static>(
        self: &Arc<Self>,
        job: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> Option<T> {
        let (board, turn) = (self.clone(), self.turn.clone().lock_owned().await);
        tokio::task::spawn_blocking(move || (job(&board), turn).0).await.ok()
    }
}
