//! A guest at a table elsewhere, for a window. Its thread keeps the connection, and returns after a loss.

mod link;
mod mirror;
mod session;

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use engine::host::Host;
use liars::Liars;
pub use link::Link;
use night::Setup;
use night::news::News;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use session::Session;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use crate::tickets::new_token;

/// What brings a guest back to their table. It has no `Debug`, so that it cannot slip into a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pass {
    /// With the table's code.
    pub link: Link,
    token: String,
}

pub enum Greeting {
    /// Joins the link's table, or without a code opens one with these rules.
    New {
        link: Link,
        name: String,
        face: String,
        rules: Setup,
    },
    Back(Pass),
}

pub enum Event {
    /// Also after each return.
    Seated(Pass),
    News(News),
    /// Another match, and its number. Dice that the seat may not know are made up, until they are revealed.
    Match(u64, Arc<Host<Liars>>),
    /// The refusal's `why`, and its English words.
    Refused(String, String),
    /// It keeps trying.
    Lost,
    Ended(Ending),
}

pub enum Ending {
    /// With the cause.
    Unreachable(String),
    /// A refusal's `why` or a farewell, and any English words.
    TurnedAway(String, String),
}

/// Dropping it ends the connection, and keeps the seat.
pub struct Client {
    outbox: UnboundedSender<Value>,
    events: Receiver<Event>,
}

impl Client {
    /// `bell` rings on another thread after each event, and each step of the match.
    pub fn start(greeting: Greeting, bell: impl Fn() + Send + 'static) -> io::Result<Self> {
        let ((outbox, wishes), (sender, events)) = (unbounded_channel(), channel());
        let (link, message) = match greeting {
            Greeting::Back(Pass { link, token }) => (link, json!({"rejoin": token})),
            Greeting::New { link, name, face, rules } => {
                let mut fields = json!({"name": name, "face": face, "attempt": new_token()?});
                match &link.code {
                    Some(code) => fields["code"] = code.as_str().into(),
                    None => (fields["game"], fields["options"]) = (rules.game.into(), rules.options.into()),
                }
                let message = json!({(if link.code.is_some() { "join" } else { "create" }): fields});
                (link, message)
            }
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let session = Session::new(link, message, outbox.downgrade(), sender, Box::new(bell));
        std::thread::Builder::new()
            .name("guest".to_owned())
            .spawn(move || runtime.block_on(session.run(wishes)))?;
        Ok(Self { outbox, events })
    }

    /// A message of `docs/socket.md`. One that is sent while the connection is lost is dropped.
    pub fn send(&self, message: Value) {
        let _ = self.outbox.send(message);
    }

    pub fn take_events(&self) -> Vec<Event> {
        self.events.try_iter().collect()
    }
}
