//! Lends a room to one thread at a time, and carries its messages to the sockets.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use engine::host::lock;
use tokio::sync::Notify;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::address;
use crate::room::Room;
use crate::sockets::{Outgoing, SocketId};
use crate::tickets::Tickets;

type OnChange = Box<dyn FnMut(Tickets) + Send>;

pub struct Switchboard {
    pub code: String,
    pub listening: SocketAddr,
    pub addresses: Mutex<Vec<SocketAddr>>,
    /// The host rings it. The room calls the host, so the host must not wait for the room.
    pub bell: Arc<Notify>,
    wiring: Mutex<Wiring>,
}

struct Wiring {
    room: Room,
    outboxes: BTreeMap<SocketId, UnboundedSender<Outgoing>>,
    on_change: OnChange,
}

impl Switchboard {
    pub fn new(listening: SocketAddr, tickets: Tickets, on_change: OnChange) -> Self {
        let (code, addresses) = (tickets.code.clone(), Mutex::new(address::reachable(listening)));
        let wiring = Wiring { room: Room::new(tickets), outboxes: BTreeMap::new(), on_change };
        Self { code, listening, addresses, bell: Arc::default(), wiring: Mutex::new(wiring) }
    }

    pub fn read<T>(&self, look: impl FnOnce(&Room) -> T) -> T {
        look(&lock(&self.wiring).room)
    }

    /// The tickets are kept before any message leaves, so no token is given that a crash could lose.
    pub fn change<T>(&self, edit: impl FnOnce(&mut Room) -> T) -> T {
        let Wiring { room, outboxes, on_change } = &mut *lock(&self.wiring);
        let outcome = edit(room);
        if room.take_news() {
            on_change(room.tickets(self.listening.port()));
        }
        for (socket, outgoing) in room.take_outgoing() {
            outboxes.get(&socket).inspect(|outbox| drop(outbox.send(outgoing)));
        }
        outcome
    }

    pub fn open_socket(&self) -> (SocketId, UnboundedReceiver<Outgoing>) {
        let Wiring { room, outboxes, .. } = &mut *lock(&self.wiring);
        let (socket, (sender, outbox)) = (room.open_socket(Instant::now()), unbounded_channel());
        outboxes.retain(|_, outbox| !outbox.is_closed());
        outboxes.insert(socket, sender);
        (socket, outbox)
    }

    /// The computer may join another network while the table is open.
    pub fn follow_network(&self) {
        let addresses = address::reachable(self.listening);
        if std::mem::replace(&mut *lock(&self.addresses), addresses.clone()) != addresses {
            let Wiring { room, on_change, .. } = &mut *lock(&self.wiring);
            on_change(room.tickets(self.listening.port()));
        }
    }

    /// A save may hold the room up, so the listening thread leaves it to workers. `None` after a panic.
    pub async fn on_worker<T: Send + 'static>(
        self: &Arc<Self>,
        job: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> Option<T> {
        let board = self.clone();
        tokio::task::spawn_blocking(move || job(&board)).await.ok()
    }
}
