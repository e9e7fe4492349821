//! A guest who is a program, over any kind of stream.

use std::io::{ErrorKind, Read, Write};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, Message, WebSocket};

pub const PATIENCE: Duration = Duration::from_secs(120);

pub trait Stream: Read + Write + Send {}
impl<T: Read + Write + Send> Stream for T {}

pub struct Guest(pub WebSocket<Box<dyn Stream>>);

impl Guest {
    /// `None` if the upgrade is refused.
    pub fn over(stream: Box<dyn Stream>, url: &str, headers: &[(&'static str, &str)]) -> Option<Self> {
        let mut request = url.into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        Some(Self(tungstenite::client(request, stream).ok()?.0))
    }

    pub fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// Until the connection ends.
    pub fn messages(&mut self) -> impl Iterator<Item = Value> {
        let began = std::time::Instant::now();
        let read = move || loop {
            assert!(began.elapsed() < PATIENCE, "it never came");
            match self.0.read() {
                // The end of another test's program can interrupt a read that has a timeout.
                Err(Error::Io(error)) if error.kind() == ErrorKind::Interrupted => {}
                read => break read.ok(),
            }
        };
        std::iter::from_fn(read).filter(Message::is_text).map(|text| text.to_string().parse().unwrap())
    }

    pub fn next(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        self.messages().find(is_wanted).expect("the connection has ended")
    }

    pub fn next_with(&mut self, field: &str) -> Value {
        self.next(|message| !message[field].is_null())
    }

    /// Returns the seat, the look, the pong or the refusal that comes next.
    pub fn ask(&mut self, message: Value) -> Value {
        self.send(message);
        self.next(|it| ["token", "look", "pong", "why"].iter().any(|field| !it[field].is_null()))
    }

    pub fn own_turn(&mut self) -> Value {
        self.next(|view| view["legal"][0].is_string())
    }

    /// Makes the highest bid, or else challenges, until the standings come. Returns its moves.
    pub fn play_rashly(&mut self) -> Vec<Value> {
        let mut moves = Vec::new();
        loop {
            let view = self.next(|it| it["legal"][0].is_string() || it["night"].is_array());
            let Some(legal) = view["legal"].as_array() else { return moves };
            let highest = legal.iter().rfind(|it| it.as_str().unwrap().starts_with(char::is_numeric));
            let chosen = highest.cloned().unwrap_or("challenge".into());
            self.send(json!({"at": view["at"], "move": chosen}));
            moves.push(json!([
                view["round"]["number"],
                view["round"]["bids"].as_array().unwrap().len(),
                chosen
            ]));
        }
    }
}

pub fn create(name: &str) -> Value {
    json!({"create": {"name": name}})
}

pub fn join(seated: &Value, name: &str) -> Value {
    json!({"join": {"code": seated["code"], "name": name}})
}

pub fn rejoin(seated: &Value) -> Value {
    json!({"rejoin": seated["token"]})
}

/// The status, the head in small letters, and the body. Each of the `headers` ends its line.
pub fn get(mut stream: Box<dyn Stream>, host: &str, path: &str, headers: &str) -> (u16, String, String) {
    let request = format!("GET {path} HTTP/1.0\r\nHost: {host}\r\n{headers}\r\n");
    let mut answer = String::new();
    let _ = stream.write_all(request.as_bytes()).and_then(|()| stream.read_to_string(&mut answer));
    let (head, body) = answer.split_once("\r\n\r\n").unwrap_or_default();
    (head.get(9..12).map_or(0, |status| status.parse().unwrap()), head.to_lowercase(), body.to_owned())
}
