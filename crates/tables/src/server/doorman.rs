//! A connection's way to a server's only room.

use std::sync::Arc;

use tokio::sync::mpsc::UnboundedSender;

use super::door::{Door, Pass};
use super::switchboard::Switchboard;
use super::websocket::Desk;
use crate::message::Refusal;
use crate::sockets::{Incoming, Outgoing, SocketId};

pub struct Doorman {
    id: SocketId,
    board: Arc<Switchboard>,
    door: Arc<Door>,
    pass: Pass,
    outbox: UnboundedSender<Outgoing>,
}

impl Doorman {
    pub async fn new(
        board: Arc<Switchboard>,
        door: Arc<Door>,
        pass: Pass,
        outbox: UnboundedSender<Outgoing>,
    ) -> Option<Self> {
        let rooms = outbox.clone();
        let id = board.on_worker(|board| board.open_socket(rooms)).await?;
        Some(Self { id, board, door, pass, outbox })
    }
}

impl Desk for Doorman {
    /// A guess at the code waits its turn at the door.
    async fn hear(&mut self, mut incoming: Incoming) {
        if let Incoming::Text(Ok(request)) = &incoming
            && let Some(typed) = request.code()
            && let Err(refusal) = self.door.check_code(&self.pass, &self.board.code, typed).await
        {
            incoming = Incoming::Text(Err(refusal));
        }
        let id = self.id;
        match self.board.on_worker(move |board| board.receive(id, incoming)).await {
            Some(true) => self.pass.make_guest(),
            Some(false) => {}
            None => drop(self.outbox.send(Outgoing::More(Refusal::Fault.to_json()))),
        }
    }

    async fn hang_up(self) {
        self.board.on_worker(move |board| board.hang_up(self.id)).await;
    }
}
