//! One guest's conversation with a table, over as many connections as it takes.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use engine::host::Host;
use engine::record::Record;
use futures_util::{SinkExt, StreamExt};
use liars::Liars;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, WeakUnboundedSender};
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::mirror::{View, move_message};
use super::{Ending, Event, Link, Pass};

/// The table sends a heartbeat every two seconds.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);
const PAUSE_BEFORE_RETURN: Duration = Duration::from_secs(1);
/// After these a guest who has a seat tries again.
const PASSING_REFUSALS: [&str; 4] = ["server_full", "too_many_connections", "too_many_guesses", "fault"];

enum Break {
    /// The client is gone.
    Dropped,
    Lost(String),
    TurnedAway(String, String),
}

pub struct Session {
    link: Link,
    greeting: Value,
    outbox: WeakUnboundedSender<Value>,
    events: Sender<Event>,
    bell: Box<dyn Fn() + Send>,
    /// On this connection.
    is_seated: bool,
    has_been_seated: bool,
    view: Option<View>,
    /// By the match's number.
    finished: Option<(u64, Record)>,
    host: Option<(u64, Arc<Host<Liars>>)>,
    awaits_record: bool,
}

impl Session {
    pub fn new(
        link: Link,
        greeting: Value,
        outbox: WeakUnboundedSender<Value>,
        events: Sender<Event>,
        bell: Box<dyn Fn() + Send>,
    ) -> Self {
        let (is_seated, has_been_seated, awaits_record, view, finished, host) = Default::default();
        Self {
            link,
            greeting,
            outbox,
            events,
            bell,
            is_seated,
            has_been_seated,
            view,
            finished,
            host,
            awaits_record,
        }
    }

    pub async fn run(mut self, mut wishes: UnboundedReceiver<Value>) {
        let ending = loop {
            match self.converse(&mut wishes).await {
                Err(Break::Lost(_)) if self.has_been_seated => {}
                Err(Break::Lost(cause)) => break Ending::Unreachable(cause),
                Err(Break::TurnedAway(why, words)) => break Ending::TurnedAway(why, words),
                Ok(()) | Err(Break::Dropped) => return,
            }
            if std::mem::take(&mut self.is_seated) {
                self.tell(Event::Lost);
            }
            sleep(PAUSE_BEFORE_RETURN).await;
            if wishes.is_closed() {
                return;
            }
        };
        self.tell(Event::Ended(ending));
    }

    async fn converse(&mut self, wishes: &mut UnboundedReceiver<Value>) -> Result<(), Break> {
        let config = WebSocketConfig::default().max_message_size(Some(engine::json::MAX_BYTES));
        let connecting =
            timeout(LONGEST_SILENCE, connect_async_with_config(self.link.socket(), Some(config), true));
        let (mut socket, _) = connecting.await.map_err(lost)?.map_err(lost)?;
        while wishes.try_recv().is_ok() {}
        (self.awaits_record, self.view) = (false, None);
        let mut unsent = vec![json!({"heartbeat": true}), self.greeting.clone()];
        let mut deadline = Instant::now() + LONGEST_SILENCE;
        loop {
            for message in unsent.drain(..) {
                timeout_at(deadline, socket.send(Message::text(message.to_string())))
                    .await
                    .map_err(lost)?
                    .map_err(lost)?;
            }
            tokio::select! {
                wish = wishes.recv() => unsent.push(wish.ok_or(Break::Dropped)?),
                heard = timeout_at(deadline, socket.next()) => {
                    let heard = heard.map_err(lost)?.ok_or_else(|| lost("the connection has ended"))?.map_err(lost)?;
                    deadline = Instant::now() + LONGEST_SILENCE;
                    if let Ok(Ok(message)) = heard.to_text().map(str::parse::<Value>) {
                        self.hear(message, &mut unsent)?;
                    }
                }
            }
        }
    }

    fn hear(&mut self, mut message: Value, unsent: &mut Vec<Value>) -> Result<(), Break> {
        let text = |field: &str| message[field].as_str().map(str::to_owned);
        let (why, words) = (text("why"), text("refused").unwrap_or_default());
        if let Some(token) = text("token") {
            let given = text("code").and_then(|code| Link::read(&self.link.server(), &code).ok()?.code);
            self.link.code = given.or(self.link.code.take());
            (self.greeting, self.is_seated, self.has_been_seated) = (json!({"rejoin": token}), true, true);
            self.tell(Event::Seated(Pass { link: self.link.clone(), token }));
        } else if let Some(farewell) = text("bye") {
            return Err(Break::TurnedAway(farewell, String::new()));
        } else if let Some(why) = why {
            match why.as_str() {
                why if !self.is_seated && self.has_been_seated && PASSING_REFUSALS.contains(&why) => {
                    return Err(lost(why));
                }
                "no_night" => return Err(Break::TurnedAway(why, words)),
                _ if !self.is_seated => return Err(Break::TurnedAway(why, words)),
                _ => self.tell(Event::Refused(why, words)),
            }
        } else if message["heartbeat"] == true {
            unsent.push(message);
            // A request that was refused is made again.
            self.awaits_record = false;
            self.follow(unsent);
        } else if message["at"].is_u64() {
            self.view = View::deserialize(message).ok();
            self.follow(unsent);
        } else if let Some(Value::Object(record)) = message.get_mut("record").map(Value::take) {
            self.finished = message["match"].as_u64().zip(Record::from_json(record).ok());
            // One that does not fit waits for the next heartbeat, so that no table can keep this guest asking.
            self.awaits_record = self.view.is_some() && !self.mirror();
        } else if let Ok(news) = serde_json::from_value(message) {
            self.tell(Event::News(news));
        }
        Ok(())
    }

    fn follow(&mut self, unsent: &mut Vec<Value>) {
        if self.view.is_some() && !self.mirror() && !std::mem::replace(&mut self.awaits_record, true) {
            unsent.push(json!({"record": true}));
        }
    }

    /// Returns whether the host has the latest view's steps.
    fn mirror(&mut self) -> bool {
        let known = self.view.as_ref().zip(self.finished.as_ref()).filter(|(view, it)| view.number == it.0);
        let Some((number, record)) = known.and_then(|(view, it)| Some((it.0, view.continue_from(&it.1)?)))
        else {
            return false;
        };
        match self.host.as_ref().filter(|(mirrored, _)| *mirrored == number) {
            Some((_, host)) if host.mirror(record.clone()).is_err() => return false,
            Some(_) => (self.bell)(),
            None => {
                let outbox = self.outbox.clone();
                let relay = move |at, step: &_| {
                    drop(outbox.upgrade().map(|it| it.send(move_message(number, at, step))))
                };
                let Ok(host) = Host::mirroring(record, relay).map(Arc::new) else { return false };
                self.host = Some((number, host.clone()));
                self.tell(Event::Match(number, host));
            }
        }
        (self.view, self.awaits_record) = (None, false);
        true
    }

    fn tell(&self, event: Event) {
        let _ = self.events.send(event);
        (self.bell)();
    }
}

fn lost(cause: impl ToString) -> Break {
    Break::Lost(cause.to_string())
}
