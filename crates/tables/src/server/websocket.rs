//! Carries one WebSocket's messages to the room and back.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::ws::{Message, WebSocket};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::timeout;

use super::door::{Door, Pass};
use super::switchboard::Switchboard;
use crate::limits;
use crate::message::{Refusal, Request};
use crate::sockets::{Incoming, Outgoing, SocketId};

struct Relay {
    socket: WebSocket,
    id: SocketId,
    board: Arc<Switchboard>,
    door: Arc<Door>,
    pass: Pass,
}

pub async fn serve(socket: WebSocket, board: Arc<Switchboard>, door: Arc<Door>, pass: Pass) {
    let Some((id, outbox)) = board.on_worker(Switchboard::open_socket).await else { return };
    let revoked = pass.clone().revoked();
    let mut relay = Relay { socket, id, board, door, pass };
    let has_last_words = tokio::select! {
        last_words = relay.converse(outbox) => last_words.is_some(),
        () = revoked => false,
    };
    relay.board.on_worker(move |board| board.change(|room| room.hang_up(id))).await;
    if has_last_words {
        // Closing on unread messages resets the connection, and the last words could be lost with it.
        let drained = async { while let Some(Ok(_)) = relay.socket.recv().await {} };
        let _ = timeout(limits::LAST_WORDS, drained).await;
    }
}

impl Relay {
    /// Returns `Some` if the room has ended it with a last message.
    async fn converse(&mut self, mut outbox: UnboundedReceiver<Outgoing>) -> Option<()> {
        while outbox.len() <= limits::UNSENT_MESSAGES {
            tokio::select! {
                biased;
                outgoing = outbox.recv() => match outgoing? {
                    Outgoing::More(text) => self.send(Message::text(text)).await?,
                    Outgoing::Last(text) => {
                        self.send(Message::text(text)).await?;
                        return self.send(Message::Close(None)).await;
                    }
                    Outgoing::Ping => self.send(Message::Ping(Default::default())).await?,
                    Outgoing::Cut => return None,
                },
                message = self.socket.recv() => self.hear(message?.ok()).await?,
            }
        }
        None
    }

    async fn send(&mut self, message: Message) -> Option<()> {
        timeout(limits::LONGEST_SEND, self.socket.send(message)).await.ok()?.ok()
    }

    async fn hear(&mut self, message: Option<Message>) -> Option<()> {
        let incoming = match message {
            Some(Message::Text(text)) => Incoming::Text(self.read(&text).await),
            Some(Message::Binary(_)) => Incoming::Binary,
            Some(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => Incoming::Control,
            None => Incoming::Broken,
        };
        let id = self.id;
        let is_known = self.board.on_worker(move |board| {
            board.change(|room| {
                room.receive(id, incoming, Instant::now());
                room.knows(id)
            })
        });
        match is_known.await {
            Some(true) => self.pass.make_guest(),
            Some(false) => {}
            None => self.send(Message::text(Refusal::Fault.to_json())).await?,
        }
        Some(())
    }

    /// A guess at the code waits its turn at the door.
    async fn read(&mut self, text: &str) -> Result<Request, Refusal> {
        let request = Request::read(text)?;
        if let Some(typed) = request.code() {
            self.door.check_code(&self.pass, &self.board.code, typed).await?;
        }
        Ok(request)
    }
}
