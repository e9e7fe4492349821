//! One WebSocket, from its first message to its last.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::ws::{Message, WebSocket};
use engine::host::Refused;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{MissedTickBehavior, interval_at, timeout};

use super::door::Pass;
use super::hall::Hall;
use super::limits::{self, Allowance};
use super::message::{HEARTBEAT, PONG, Refusal, Request};
use super::server::Shared;

pub enum Outgoing {
    More(String),
    Last(String),
}

/// The way to one connection. Sending never waits.
#[derive(Clone)]
pub struct Line(UnboundedSender<Outgoing>);

impl Line {
    pub fn new() -> (Self, UnboundedReceiver<Outgoing>) {
        let (sender, outbox) = unbounded_channel();
        (Self(sender), outbox)
    }

    pub fn send(&self, text: String) {
        let _ = self.0.send(Outgoing::More(text));
    }

    pub fn end(&self, text: String) {
        let _ = self.0.send(Outgoing::Last(text));
    }

    pub fn is_cut(&self) -> bool {
        self.0.is_closed()
    }
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        self.0.same_channel(&other.0)
    }
}

struct Connection {
    socket: WebSocket,
    shared: Shared,
    pass: Pass,
    line: Line,
    allowance: Allowance,
    unanswered_pings: u32,
    has_heartbeat: bool,
    asked: Option<Instant>,
}

pub async fn serve(socket: WebSocket, shared: Shared, pass: Pass) {
    let (line, outbox) = Line::new();
    let (allowance, revoked) = (Allowance::full(Instant::now()), pass.clone().revoked());
    let mut connection = Connection {
        socket,
        shared,
        pass,
        line,
        allowance,
        unanswered_pings: 0,
        has_heartbeat: false,
        asked: None,
    };
    let has_last_words = tokio::select! {
        last_words = connection.converse(outbox) => last_words.is_some(),
        () = revoked => false,
    };
    connection.work(Hall::hang_up).await;
    if has_last_words {
        // Closing on unread messages resets the connection, and the last words could be lost with it.
        let drained = async { while let Some(Ok(_)) = connection.socket.recv().await {} };
        let _ = timeout(limits::LAST_WORDS, drained).await;
    }
}

impl Connection {
    /// Returns `Some` if it was the host that ended it.
    async fn converse(&mut self, mut outbox: UnboundedReceiver<Outgoing>) -> Option<()> {
        let mut pings = interval_at((Instant::now() + limits::PING_EVERY).into(), limits::PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while outbox.len() <= limits::UNSENT_MESSAGES {
            tokio::select! {
                biased;
                outgoing = outbox.recv() => match outgoing? {
                    Outgoing::More(text) => self.send(Message::text(text)).await?,
                    Outgoing::Last(text) => {
                        self.send(Message::text(text)).await?;
                        return self.send(Message::Close(None)).await;
                    }
                },
                incoming = self.socket.recv() => match incoming? {
                    Ok(message) => self.hear(message).await,
                    Err(_) => self.line.end(Refusal::TooLarge.to_json()),
                },
                _ = pings.tick() => self.ping().await?,
            }
        }
        None
    }

    async fn send(&mut self, message: Message) -> Option<()> {
        timeout(limits::LONGEST_SEND, self.socket.send(message)).await.ok()?.ok()
    }

    /// A silent guest is away long before the connection is given up, since it may yet recover.
    async fn ping(&mut self) -> Option<()> {
        self.unanswered_pings += 1;
        if self.unanswered_pings == limits::PINGS_UNTIL_AWAY + 1 {
            self.set_away(true).await;
        } else if self.unanswered_pings > limits::PINGS_UNTIL_CUT {
            return None;
        }
        if self.asked.take_if(|asked| asked.elapsed() > limits::REQUEST_LIFE).is_some() {
            self.work(Hall::give_up).await;
        }
        let ping =
            if self.has_heartbeat { Message::text(HEARTBEAT) } else { Message::Ping(Default::default()) };
        self.send(ping).await
    }

    async fn hear(&mut self, message: Message) {
        if !self.allowance.take(Instant::now()) {
            return self.line.end(Refusal::TooFast.to_json());
        }
        let is_sign_of_life = !self.has_heartbeat || matches!(message, Message::Text(_));
        if is_sign_of_life && std::mem::take(&mut self.unanswered_pings) > limits::PINGS_UNTIL_AWAY {
            self.set_away(false).await;
        }
        let request = match message {
            Message::Text(text) => Request::read(&text),
            Message::Binary(_) => Err(Refusal::Unreadable),
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return,
        };
        match async { self.answer(request?).await }.await {
            // The table may be closing over this, and its farewell must not come first.
            Err(unsaved @ Refusal::Host(Refused::Unsaved(_))) => {
                self.send(Message::text(unsaved.to_json())).await;
            }
            Err(refusal) => self.line.send(refusal.to_json()),
            Ok(()) => {}
        }
    }

    async fn answer(&mut self, request: Request) -> Result<(), Refusal> {
        match request {
            Request::Join(join) => {
                self.shared.door.check_code(&self.pass, &self.shared.hall.code, &join.code).await?;
                self.have(|hall, line| hall.join(line, join)).await?;
                self.pass.make_guest();
            }
            Request::Ask(ask) => {
                self.shared.door.check_code(&self.pass, &self.shared.hall.code, &ask.join.code).await?;
                self.have(|hall, line| hall.ask(line, ask)).await?;
                // From here on it is seated, waits for an answer, or is ended.
                self.asked.get_or_insert_with(Instant::now);
                self.pass.make_guest();
            }
            Request::Rejoin(token) => {
                self.have(move |hall, line| hall.rejoin(line, &token)).await?;
                self.pass.make_guest();
            }
            Request::Move(chosen) => {
                self.have(|hall, line| hall.play(line, chosen)).await?;
                // Real play is never too fast.
                self.allowance = Allowance::full(Instant::now());
            }
            Request::Ping => self.line.send(PONG.to_owned()),
            Request::Heartbeat => self.has_heartbeat = true,
            Request::Back => self.have(Hall::take_over).await?,
            Request::Leave => self.have(Hall::leave).await?,
        }
        Ok(())
    }

    async fn set_away(&mut self, is_away: bool) {
        self.work(move |hall, line| hall.set_away(line, is_away)).await;
    }

    async fn have(
        &mut self,
        job: impl FnOnce(&Hall, &Line) -> Result<(), Refusal> + Send + 'static,
    ) -> Result<(), Refusal> {
        self.work(job).await.unwrap_or(Err(Refusal::Fault))
    }

    /// Nothing is sent on this connection meanwhile, so an answer leaves only once its change is saved.
    async fn work<T: Send + 'static>(
        &mut self,
        job: impl FnOnce(&Hall, &Line) -> T + Send + 'static,
    ) -> Option<T> {
        let (hall, line) = (Arc::clone(&self.shared.hall), self.line.clone());
        tokio::task::spawn_blocking(move || job(&hall, &line)).await.ok()
    }
}
