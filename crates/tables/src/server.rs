//! The port, the thread and the clock that a room does without.

pub mod door;
mod doorman;
pub mod listener;
pub mod switchboard;
pub mod websocket;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::JoinHandle;

use engine::host::lock;
use switchboard::Switchboard;
use tokio::sync::oneshot;

use crate::address;
use crate::room::Room;
use crate::tickets::Tickets;

/// Serves one room. No method waits for the network.
/// Dropping it tells the guests that the table has closed, and stops listening.
pub struct Server {
    pub(crate) board: Arc<Switchboard>,
    listener: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// Without `listen`, on all interfaces: at the tickets' port, else the usual one, else a free one.
    /// Port 0 in `listen` means the tickets' port, else a free one.
    ///
    /// `on_change` runs after any change of the room, its match or the addresses, and before the guests are
    /// told. It runs on any thread, and must not call the server.
    pub fn open(
        listen: Option<SocketAddr>,
        tickets: Option<Tickets>,
        on_change: impl FnMut(&Room) + Send + 'static,
    ) -> io::Result<Self> {
        Self::open_prepared(listen, tickets, on_change, |_| {})
    }

    /// Pages that have waited for the table come at once, so `prepare` runs before any is answered.
    pub fn open_prepared(
        listen: Option<SocketAddr>,
        tickets: Option<Tickets>,
        on_change: impl FnMut(&Room) + Send + 'static,
        prepare: impl FnOnce(&mut Room),
    ) -> io::Result<Self> {
        let tickets = tickets.filter(Tickets::is_sound);
        let saved_port = tickets.as_ref().map(|tickets| tickets.port);
        let port = address::bind_first(&address::candidates(listen, saved_port))?;
        let tickets = tickets.map_or_else(Tickets::fresh, Ok)?;
        let board = Arc::new(Switchboard::new(port.local_addr()?, tickets, Box::new(on_change)));
        board.change(prepare);
        let (stop, stopped) = oneshot::channel();
        Ok(Self { listener: Some((stop, listener::start(port, board.clone(), stopped)?)), board })
    }

    /// Six capital letters.
    pub fn code(&self) -> &str {
        &self.board.code
    }

    /// Where the table can be reached, the home network first. Each prints as the short address to type.
    /// Never empty: without a network it holds the loopback address alone.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        lock(&self.board.addresses).clone()
    }

    /// For the QR code. The table's code is in the fragment, which a browser does not send.
    pub fn url(&self, address: SocketAddr) -> String {
        format!("http://{address}/#{}", self.code())
    }

    pub fn read<T>(&self, look: impl FnOnce(&Room) -> T) -> T {
        self.board.read(look)
    }

    /// Changes the room, and sends the guests what follows from that.
    pub fn change<T>(&self, edit: impl FnOnce(&mut Room) -> T) -> T {
        self.board.change(edit)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.change(Room::close);
        if let Some((stop, thread)) = self.listener.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
