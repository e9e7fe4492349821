//! A real server on loopback, and guests on real sockets.

mod addresses;
mod asking;
mod guards;
mod house_rules;
mod joining;
mod night;
mod playing;
mod returning;
mod still;

use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use engine::game::Game;
use engine::host::{Chance, Host};
use engine::record::Record;
use engine::session::Session;
use liars::Liars;
use liars::rules::Rules;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::{Guest, Place, Room, SeatRequest, Server, Tickets};

/// Only so that a failing test ends.
const PATIENCE: Duration = Duration::from_secs(60);
const DUEL: &str = Liars::DUEL;
const DUDO: &str = Liars::DUDO;
const NAMES: [&str; 8] = ["North", "East", "South", "West", "Up", "Down", "Left", "Right"];

struct Table {
    server: Server,
    changes: Receiver<Tickets>,
}

impl Table {
    fn open(tickets: Option<Tickets>) -> Self {
        let (sender, changes) = channel();
        let listen = Some(([127, 0, 0, 1], 0).into());
        let is_new = tickets.is_none();
        let server = Server::open(listen, tickets, move |room| drop(sender.send(room.tickets()))).unwrap();
        let table = Self { server, changes };
        if is_new {
            table.announce(DUDO, vec![Place::Open; NAMES.len()]);
        }
        table
    }

    fn announce(&self, game: &str, places: Vec<Place>) {
        self.server.change(|room| room.announce(&rules_of(game), places));
    }

    fn start(&self, host: Arc<Host<Liars>>, places: Vec<Place>) {
        self.server.change(|room| room.start(host, &places));
    }

    fn tickets(&self) -> Tickets {
        self.server.read(Room::tickets)
    }

    fn guests(&self) -> Vec<Guest> {
        self.server.read(Room::guests)
    }

    fn places(&self) -> Vec<Place> {
        self.server.read(Room::places)
    }

    fn requests(&self) -> Vec<SeatRequest> {
        self.server.read(Room::requests)
    }

    fn grant(&self, number: u32) -> Option<SeatRequest> {
        self.server.change(|room| room.grant(number))
    }

    /// A match with these steps, and a guest in each of its seats who has read up to their token.
    fn playing<const SEATS: usize>(game: &str, steps: Value) -> (Self, Arc<Host<Liars>>, [Client; SEATS]) {
        Self::hosting(host_of(game, SEATS, steps))
    }

    fn hosting<const SEATS: usize>(host: Arc<Host<Liars>>) -> (Self, Arc<Host<Liars>>, [Client; SEATS]) {
        let table = Self::open(None);
        let guests = std::array::from_fn(|seat| table.join(NAMES[seat]));
        table.start(host.clone(), table.places());
        (table, host, guests)
    }

    fn address(&self) -> SocketAddr {
        self.server.addresses()[0]
    }

    fn connect(&self) -> Client {
        let url = format!("ws://{}/socket", self.address());
        let (socket, _) = tungstenite::client(url, self.stream()).unwrap();
        Client { socket, seat: Value::Null, token: Value::Null }
    }

    fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    fn join_message(&self, name: &str) -> Value {
        json!({"join": {"code": self.server.code(), "name": name}})
    }

    fn join(&self, name: &str) -> Client {
        self.sit(self.join_message(name))
    }

    fn sit(&self, message: Value) -> Client {
        let mut client = self.connect();
        client.send(message);
        let answer: Value = client.text().unwrap().parse().unwrap();
        assert!(answer["token"].is_string(), "{answer}");
        Client { seat: answer["seat"].clone(), token: answer["token"].clone(), ..client }
    }

    /// Returns the asker, and the number of their request.
    fn ask(&self, seat: usize, name: &str) -> (Client, u32) {
        let mut client = self.connect();
        client.send(self.ask_message(seat, name));
        let number = client.next("asked")["asked"]["number"].as_u64().unwrap();
        (client, number as u32)
    }

    fn ask_message(&self, seat: usize, name: &str) -> Value {
        json!({"ask": {"code": self.server.code(), "seat": seat, "name": name}})
    }

    fn wait_until(&self, is_reached: impl Fn(&[Guest]) -> bool) {
        while !is_reached(&self.guests()) {
            self.changes.recv_timeout(PATIENCE).unwrap();
        }
    }

    fn names(&self) -> Vec<String> {
        self.guests().into_iter().map(|guest| guest.name).collect()
    }
}

fn rules_of(game: &str) -> Rules {
    Liars::read_options(game, &Default::default()).unwrap()
}

fn host_of(game: &str, seats: usize, steps: Value) -> Arc<Host<Liars>> {
    let players: Vec<_> = NAMES[..seats].iter().map(|name| json!({"name": name})).collect();
    host_for(&json!({"format": 1, "game": game, "players": players, "steps": steps}))
}

fn host_for(record: &Value) -> Arc<Host<Liars>> {
    let record = Record::from_json(record.as_object().unwrap().clone()).unwrap();
    Arc::new(Host::new(Session::resume(record).unwrap(), Chance::new(Some(1)), None))
}

fn duel_roll() -> Value {
    json!([{"roll": [[1, 2, 4, 4, 6], [2, 3, 3, 5, 5]]}])
}

struct Client {
    socket: WebSocket<TcpStream>,
    seat: Value,
    token: Value,
}

impl Client {
    fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// `None` once the connection has ended.
    fn text(&mut self) -> Option<String> {
        loop {
            if let Message::Text(text) = self.socket.read().ok()? {
                return Some(text.to_string());
            }
        }
    }

    /// The next message that has this field.
    fn next(&mut self, field: &str) -> Value {
        let messages = std::iter::from_fn(|| self.text()).map(|text| text.parse::<Value>().unwrap());
        { messages }.find(|message| message.get(field).is_some()).unwrap_or_else(|| panic!("no {field}"))
    }

    fn view_at(&mut self, at: usize) -> Value {
        std::iter::repeat_with(|| self.next("at")).find(|view| view["at"] == at).unwrap()
    }

    fn refusal_of(&mut self, message: Value) -> Value {
        self.send(message);
        self.next("refused")["why"].take()
    }
}
