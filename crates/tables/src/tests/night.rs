//! A games night with no socket, on a made-up time.

mod clock;
mod keeping;
mod leading;
mod people;
mod sidelines;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use engine::host::{Chance, Host, Keeper, lock};
use engine::record::Record;
use engine::session::Session;
use jiff::Timestamp;
use liars::Liars;
use liars::rules::Rules;
use night::Night;
use serde_json::{Value, json};

use crate::message::Request;
use crate::sockets::{Incoming, Outgoing, SocketId};
use crate::{Room, Tickets, Venue};

const CODE: &str = "BCDFGH";
const ONE_DIE: Rules = Rules { dice: 1, palifico: false, ..Rules::DUDO };

/// All that outlives a killed host.
#[derive(Clone, Default)]
struct Disk(Arc<Mutex<Files>>);

#[derive(Default)]
struct Files {
    records: Vec<Record>,
    night: Option<(String, Tickets)>,
    writes: usize,
    is_full: bool,
}

impl Disk {
    fn host_of(&self, record: Record) -> Host<Liars> {
        let seed = lock(&self.0).records.len() as u64;
        Host::new(Session::resume(record).unwrap(), Chance::new(Some(seed)), Some(Box::new(self.clone())))
    }

    fn write(&self, write: impl FnOnce(&mut Files)) -> Result<(), String> {
        let mut files = lock(&self.0);
        files.writes += 1;
        (!files.is_full).then(|| write(&mut files)).ok_or_else(|| "full".to_owned())
    }
}

impl Keeper for Disk {
    fn keep(&mut self, record: &Record) -> Result<(), String> {
        self.write(|files| *files.records.last_mut().unwrap() = record.clone())
    }
}

impl Venue for Disk {
    fn host(&mut self, record: Record) -> Result<(String, Host<Liars>), String> {
        self.write(|files| files.records.push(record.clone()))?;
        Ok((String::new(), self.host_of(record)))
    }

    fn keep(&mut self, night: &Night, tickets: &Tickets) -> Result<(), String> {
        self.write(|files| files.night = Some((json!(night).to_string(), tickets.clone())))
    }
}

struct Party {
    room: Room,
    disk: Disk,
    now: Instant,
    /// By name, each with all that it has been sent.
    phones: BTreeMap<String, (SocketId, Vec<Value>)>,
}

impl Party {
    fn of(rules: Rules, names: &[&str]) -> Self {
        let tickets = Tickets { code: CODE.into(), ..Tickets::fresh().unwrap() };
        let mut party = Self::open(Night::new(rules, Timestamp::UNIX_EPOCH), tickets, Disk::default());
        names.iter().for_each(|name| party.join(name));
        party
    }

    /// The first of them has started a match, and the dice are rolled.
    fn playing(rules: Rules, names: &[&str]) -> Self {
        let mut party = Self::of(rules, names);
        party.send(names[0], json!({"start": true}));
        party.wait(0);
        party
    }

    fn open(night: Night, tickets: Tickets, disk: Disk) -> Self {
        let (now, latest) = (Instant::now(), lock(&disk.0).records.last().cloned());
        let mut room = Room::new(tickets, now, || {});
        room.open_night(night, latest.map(|record| disk.host_of(record)), Box::new(disk.clone()), None);
        Self { room, disk, now, phones: BTreeMap::new() }
    }

    /// Everyone comes back with their token.
    fn after_kill(&self) -> Self {
        let (night, tickets) = lock(&self.disk.0).night.clone().unwrap();
        let mut again = Self::open(serde_json::from_str(&night).unwrap(), tickets, self.disk.clone());
        self.phones.keys().for_each(|name| again.greet(name, json!({"rejoin": self.last(name, "token")})));
        again
    }

    fn join(&mut self, name: &str) {
        self.greet(name, json!({"join": {"code": CODE, "name": name}}));
    }

    fn greet(&mut self, name: &str, message: Value) {
        self.phones.insert(name.to_owned(), (self.room.open_socket(), Vec::new()));
        self.send(name, message);
    }

    fn send(&mut self, name: &str, message: Value) {
        self.room.receive(self.phones[name].0, Incoming::Text(Request::read(&message.to_string())), self.now);
        self.deliver();
    }

    /// `null` if it was taken.
    fn refusal_of(&mut self, name: &str, message: Value) -> Value {
        let before = self.phones[name].1.len();
        self.send(name, message);
        self.phones[name].1[before..].iter().find_map(|it| it.get("why")).cloned().unwrap_or_default()
    }

    #[track_caller]
    fn order(&mut self, name: &str, order: Value) {
        assert_eq!(self.refusal_of(name, json!({"lead": order})), Value::Null);
    }

    fn hang_up(&mut self, name: &str) {
        self.room.hang_up(self.phones[name].0);
        self.deliver();
    }

    fn come_back(&mut self, name: &str) {
        self.greet(name, json!({"rejoin": self.last(name, "token")}));
    }

    /// Every phone answers its pings.
    fn wait(&mut self, milliseconds: u64) {
        let steps = std::iter::repeat_n(1000, milliseconds as usize / 1000).chain([milliseconds % 1000]);
        for step in steps.map(Duration::from_millis) {
            self.now += step;
            self.room.pass(step);
            self.room.tick(self.now);
            for (socket, _) in self.phones.values() {
                self.room.receive(*socket, Incoming::Text(Ok(Request::Ping)), self.now);
            }
            self.deliver();
        }
    }

    fn deliver(&mut self) {
        for (socket, outgoing) in self.room.flush().outgoing {
            let (Outgoing::More(text) | Outgoing::Last(text)) = outgoing else { continue };
            let phone = self.phones.values_mut().find(|phone| phone.0 == socket);
            phone.into_iter().for_each(|phone| phone.1.push(text.parse().unwrap()));
        }
    }

    /// The messages that have this field.
    fn all<'a>(&'a self, name: &str, field: &'a str) -> impl DoubleEndedIterator<Item = &'a Value> {
        self.phones[name].1.iter().filter(move |message| message.get(field).is_some())
    }

    fn last(&self, name: &str, field: &str) -> Value {
        self.all(name, field).next_back().map(|message| message[field].clone()).unwrap_or_default()
    }

    fn view(&self, name: &str) -> Value {
        self.all(name, "at").next_back().cloned().unwrap_or_default()
    }

    fn night(&self) -> &Night {
        self.room.night().unwrap()
    }

    fn id(&self, name: &str) -> Value {
        self.last(name, "room")["you"].take()
    }

    fn person(&self, name: &str) -> &night::Person {
        self.night().people.iter().find(|person| person.name == name).unwrap()
    }

    #[track_caller]
    fn play(&mut self, name: &str, chosen: &str) {
        assert_eq!(self.refusal_of(name, json!({"at": self.view(name)["at"], "move": chosen})), Value::Null);
    }

    /// Whoever is on turn bids the least twice round, and then challenges.
    fn play_out(&mut self) {
        while self.night().unfinished().is_some() {
            let (matches, at) = (self.night().matches.len(), self.room.host().unwrap().1.at());
            let is_on_turn =
                |view: &Value| view["match"] == matches && view["at"] == at && view["legal"] != json!([]);
            let mover = self.phones.keys().find(|name| is_on_turn(&self.view(name))).cloned();
            let Some((view, name)) = mover.map(|name| (self.view(&name), name)) else {
                self.wait(1000);
                continue;
            };
            let is_late = view["round"]["bids"].as_array().unwrap().len() >= 2;
            let bids = view["legal"].as_array().unwrap().iter().filter_map(Value::as_str);
            self.play(&name, bids.filter(|it| it.contains('x') && !is_late).nth(1).unwrap_or("challenge"));
            self.wait(0);
        }
    }

    /// The names in the latest match, in the order of its seats.
    fn seated(&self) -> Vec<&str> {
        let seats = &self.night().matches.last().unwrap().seats;
        seats.iter().map(|&id| self.night().person(id).unwrap().name.as_str()).collect()
    }
}
