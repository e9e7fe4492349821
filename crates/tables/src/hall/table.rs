//! A table that is awake: its room, and the task that gives it the time.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use engine::host::lock;
use tokio::task::JoinHandle;
use tokio::time::sleep;

use super::coach::Notes;
use super::journal::Contents;
use super::ledger::Ledger;
use super::meter::Account;
use crate::limits;
use crate::message::Request;
use crate::server::switchboard::Switchboard;
use crate::sockets::{Incoming, SocketId};

pub struct Table {
    board: Arc<Switchboard>,
    /// The computers' time is charged to whoever last did something here.
    payer: Arc<Mutex<Account>>,
    clock: JoinHandle<()>,
    pub notes: Arc<Notes>,
}

impl Table {
    /// It may save, so it belongs on a worker.
    pub fn wake(contents: Contents, ledger: Ledger, listening: SocketAddr, account: Account) -> Self {
        let Contents { night, tickets, latest, .. } = contents;
        let host = latest.map(|(key, session)| ledger.host_of(key, session));
        let board = Arc::new(Switchboard::new(listening, tickets, Box::new(|_| {})));
        board.change(|room| room.open_night(night, host, Box::new(ledger), None));
        let payer = Arc::new(Mutex::new(account));
        let clock = tokio::spawn(keep_time(board.clone(), payer.clone()));
        Self { board, payer, clock, notes: Arc::default() }
    }

    /// `None` after a panic.
    pub async fn work<T: Send + 'static>(
        &self,
        account: &Account,
        job: impl FnOnce(&Switchboard) -> T + Send + 'static,
    ) -> Option<T> {
        let account = account.clone();
        self.board.on_worker(move |board| account.pay_for(|| job(board))).await
    }

    /// Returns whether the room knows the socket afterwards, or `None` after a panic.
    pub async fn receive(&self, account: &Account, socket: SocketId, incoming: Incoming) -> Option<bool> {
        // Most messages are only signs of life. They change nothing that is saved, so they need no worker.
        let is_light =
            matches!(incoming, Incoming::Control | Incoming::Text(Ok(Request::Ping | Request::Heartbeat)));
        if matches!(incoming, Incoming::Text(Ok(Request::Move(_) | Request::Night(_)))) {
            *lock(&self.payer) = account.clone();
        }
        let job = move |board: &Switchboard| board.receive(socket, incoming);
        match if is_light { self.board.at_once(job) } else { Err(job) } {
            Ok(is_known) => Some(is_known),
            Err(job) => self.work(account, job).await,
        }
    }

    /// Afterwards nothing of it writes to its file.
    pub async fn fall_asleep(self) {
        self.clock.abort();
        let _ = self.clock.await;
        self.board.on_worker(|_| {}).await;
    }
}

async fn keep_time(board: Arc<Switchboard>, payer: Arc<Mutex<Account>>) {
    loop {
        let account = lock(&payer).clone();
        // No longer, or the pages would take the table for lost.
        let delay = account.delay().min(limits::PING_EVERY);
        if !delay.is_zero() {
            sleep(delay).await;
        }
        board.rest(board.on_worker(move |board| account.pay_for(|| board.tick())).await).await;
    }
}
