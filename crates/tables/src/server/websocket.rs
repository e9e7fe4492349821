//! Carries one WebSocket's messages to a desk and back.

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::timeout;

use crate::limits;
use crate::message::Request;
use crate::sockets::{Incoming, Outgoing};

/// Takes one connection's messages. Its answers go to the connection's outbox.
pub trait Desk {
    async fn hear(&mut self, incoming: Incoming);
    /// What it does while nothing comes or goes. It is dropped when something does.
    async fn idle(&mut self) {
        std::future::pending().await
    }
    async fn hang_up(self);
}

pub fn limited(request: WebSocketUpgrade) -> WebSocketUpgrade {
    let size = limits::MESSAGE_BYTES;
    request.read_buffer_size(size).max_frame_size(size).max_message_size(size)
}

pub async fn serve(
    mut socket: WebSocket,
    mut desk: impl Desk,
    outbox: UnboundedReceiver<Outgoing>,
    revoked: impl Future<Output = ()>,
) {
    let has_last_words = tokio::select! {
        last_words = converse(&mut socket, &mut desk, outbox) => last_words.is_some(),
        () = revoked => false,
    };
    desk.hang_up().await;
    if has_last_words {
        drain(socket).await;
    }
}

/// For a connection that is not served at all.
pub async fn turn_away(mut socket: WebSocket, last_words: String) {
    if end(&mut socket, last_words).await.is_some() {
        drain(socket).await;
    }
}

/// Closing on unread messages resets the connection, and the last words could be lost with it.
async fn drain(mut socket: WebSocket) {
    let _ = timeout(limits::LAST_WORDS, async { while let Some(Ok(_)) = socket.recv().await {} }).await;
}

/// Returns `Some` if it has been ended with a last message.
async fn converse(
    socket: &mut WebSocket,
    desk: &mut impl Desk,
    mut outbox: UnboundedReceiver<Outgoing>,
) -> Option<()> {
    while outbox.len() <= limits::UNSENT_MESSAGES {
        tokio::select! {
            biased;
            outgoing = outbox.recv() => match outgoing? {
                Outgoing::More(text) => send(socket, Message::text(text)).await?,
                Outgoing::Last(text) => return end(socket, text).await,
                Outgoing::Ping => send(socket, Message::Ping(Default::default())).await?,
                Outgoing::Cut => return None,
            },
            message = socket.recv() => desk.hear(read(message?.ok())).await,
            () = desk.idle() => {}
        }
    }
    None
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(limits::LONGEST_SEND, socket.send(message)).await.ok()?.ok()
}

async fn end(socket: &mut WebSocket, last_words: String) -> Option<()> {
    send(socket, Message::text(last_words)).await?;
    send(socket, Message::Close(None)).await
}

fn read(message: Option<Message>) -> Incoming {
    match message {
        Some(Message::Text(text)) => Incoming::Text(Request::read(&text)),
        Some(Message::Binary(_)) => Incoming::Binary,
        Some(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => Incoming::Control,
        None => Incoming::Broken,
    }
}
