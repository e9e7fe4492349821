//! Through any order of mishaps, a hand reaches only its owner before its reveal, and no shown move is lost.

use std::collections::BTreeMap;
use std::fs;

use engine::random::{Random, Stream, stream};
use engine::record::Record;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use slint::{ComponentHandle, Model};
use store::{ExportFormat, MatchId, RecordFile};
use tungstenite::Message;

use super::driver::Driver;
use super::phone::{Phone, code, gathering, wait_until_shown};
use crate::app::shell::{Place, Seating};
use crate::app::ui::{self, Felt, Phones, Screen};

const NAMES: [&str; 5] = ["Ann", "Bo", "Cy", "Di", "Ann"];
const SEATS: usize = 3;
const EVENTS: usize = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    Move,
    Join,
    Rejoin,
    Granted,
    Declined,
    Drop,
    Removal,
    StandIn,
    Restart,
    OtherTable,
    DeletionUndone,
    ExportImported,
    CopyImported,
    TicketsLost,
    SecondHost,
}

#[rustfmt::skip]
const WEIGHTS: [(Event, u8); 15] = [
    (Event::Move, 16), (Event::Join, 4), (Event::Rejoin, 10), (Event::Granted, 8), (Event::Declined, 2),
    (Event::Drop, 2), (Event::Removal, 2), (Event::StandIn, 3), (Event::Restart, 1), (Event::OtherTable, 1),
    (Event::DeletionUndone, 1), (Event::ExportImported, 1), (Event::CopyImported, 1), (Event::TicketsLost, 1),
    (Event::SecondHost, 1),
];

#[derive(Default)]
struct Guest {
    phone: Option<Phone>,
    token: Value,
    view: Value,
}

struct Night {
    driver: Driver,
    guests: [Guest; NAMES.len()],
    /// The guest who may see each seat's dice.
    owners: [Option<usize>; SEATS],
    /// The steps that a guest has been shown.
    shown: Vec<Value>,
    hands_checked: usize,
}

impl Night {
    fn begin() -> Self {
        let driver = gathering(json!({"game": "dudo", "animation_speed": 200}));
        let mut guests: [Guest; NAMES.len()] = Default::default();
        for (guest, name) in guests.iter_mut().zip(&NAMES[..SEATS]) {
            let phone = Phone::join(&driver, name);
            *guest = Guest { token: phone.token.clone(), phone: Some(phone), view: Value::Null };
        }
        wait_until_shown(&driver, "Remove Cy");
        driver.tap("Start the match");
        Self { driver, guests, owners: std::array::from_fn(Some), shown: Vec::new(), hands_checked: 0 }
    }

    /// The one stored match: a copy would mean that two tables had played it.
    fn stored(&self) -> (MatchId, Record) {
        let archive = self.driver.app.borrow().store().archive();
        let [(summary, record)] = archive.records().collect::<Vec<_>>().try_into().unwrap();
        (summary.id, record)
    }

    fn file(&self) -> std::path::PathBuf {
        let files = fs::read_dir(self.driver.directory().join("matches")).unwrap();
        files.map(|file| file.unwrap().path()).find(|path| path.extension().unwrap() == "json").unwrap()
    }

    fn go(&self, place: Place) {
        self.driver.app.borrow_mut().go(place);
    }

    /// Closes the table, lets something happen, and continues the match.
    fn meanwhile(&mut self, act: impl FnOnce(&mut Self)) {
        self.go(Place::HOME);
        self.check();
        act(self);
        self.go(Place::Table(Seating::Stored(self.stored().0)));
        assert_eq!(self.driver.screen(), Screen::Table, "{}", self.driver.notice());
    }

    fn import(&self, path: &std::path::Path) {
        let app = self.driver.app.borrow();
        let incoming = app.store().archive().examine(path, None).unwrap();
        app.store().import(incoming);
    }

    fn greet(&mut self, guest: usize, greeting: Value) {
        self.guests[guest].phone = Some(Phone::greet(&self.driver, greeting));
    }

    fn answer(&mut self, guest: usize, seat: usize, is_granted: bool) {
        self.guests[guest].phone = Some(Phone::ask(&self.driver, seat, NAMES[guest]));
        self.check();
        let requests = self.driver.with_room(|room| room.requests()).unwrap();
        self.driver.ui.global::<Phones>().invoke_answer(requests[0].number as i32, is_granted);
        if is_granted {
            self.owners.iter_mut().filter(|owner| **owner == Some(guest)).for_each(|owner| *owner = None);
            self.owners[seat] = Some(guest);
        }
    }

    fn undergo(mut self, event: Event, random: &mut Random) -> Self {
        let (guest, seat) = (random.random_range(0..NAMES.len()), random.random_range(0..SEATS));
        let elsewhere = self.driver.directory().join("elsewhere.json");
        match event {
            Event::Move => self.play(random),
            Event::Join => {
                self.greet(guest, json!({"join": {"code": code(&self.driver), "name": NAMES[seat]}}))
            }
            Event::Rejoin => {
                for guest in 0..NAMES.len() {
                    self.greet(
                        guest,
                        json!({"rejoin": self.guests[guest].token.as_str().unwrap_or_default()}),
                    );
                }
                self.check();
                let seated =
                    self.owners.iter().flatten().all(|&owner| self.guests[owner].view["seat"].is_u64());
                assert!(seated, "a token has lost its seat");
            }
            Event::Granted | Event::Declined => {
                let empty = self.owners.iter().position(Option::is_none);
                self.answer(guest, empty.unwrap_or(seat), event == Event::Granted)
            }
            Event::Drop => self.guests[guest].phone = None,
            Event::Removal => {
                let id = self.driver.with_room(|room| room.night().unwrap().matches[0].seats[seat]).unwrap();
                self.driver.ui.global::<Phones>().invoke_remove(id.0 as i32);
                self.owners[seat] = None;
            }
            Event::StandIn => self.driver.ui.global::<ui::Course>().invoke_act(ui::Action::Proceed),
            Event::Restart => {
                self.driver = self.driver.after_crash();
                self.meanwhile(|_| {});
            }
            Event::OtherTable => self.meanwhile(|night| {
                night.go(Place::Page(Screen::Phones));
                night.go(Place::HOME);
            }),
            Event::DeletionUndone => self.meanwhile(|night| {
                let (id, app) = (night.stored().0, night.driver.app.borrow());
                let deleted = app.store().delete(&id).unwrap();
                app.store().undo_delete(&deleted).unwrap();
            }),
            Event::ExportImported => self.meanwhile(|night| {
                store::export(&night.stored().1, ExportFormat::Json, &elsewhere).unwrap();
                assert_eq!(hidden_roll(&store::read_record(&elsewhere).unwrap()), None);
                night.import(&elsewhere);
            }),
            Event::CopyImported => self.meanwhile(|night| {
                fs::copy(night.file(), &elsewhere).unwrap();
                let id = night.stored().0;
                night.driver.app.borrow().store().delete(&id).unwrap();
                night.import(&elsewhere);
                night.owners = [None; SEATS];
            }),
            Event::TicketsLost => self.meanwhile(|night| {
                fs::remove_dir_all(night.driver.directory().join("tables")).unwrap();
                night.owners = [None; SEATS];
            }),
            Event::SecondHost if guest % 2 == 0 => assert!(RecordFile::claim(&self.file()).is_err()),
            Event::SecondHost => {
                let second = self.driver.relaunch();
                second.app.borrow_mut().go(Place::Table(Seating::Stored(self.stored().0)));
                assert_eq!(second.screen(), Screen::Home);
            }
        }
        self.check();
        self.driver.strike("p");
        self.driver.wait(600);
        self.check();
        self
    }

    /// Everyone tries, whether or not it is their turn or their seat.
    fn play(&mut self, random: &mut Random) {
        for Guest { phone, view, .. } in &mut self.guests {
            let legal = view["legal"].as_array().cloned().unwrap_or_default();
            let call = legal.iter().find(|it| *it == "challenge").filter(|_| random.random_bool(0.4));
            let chosen = call.or(legal.first()).cloned().unwrap_or("challenge".into());
            let message = json!({"at": view["at"].as_u64().unwrap_or(0), "move": chosen});
            phone.iter_mut().for_each(|phone| drop(phone.socket.send(Message::text(message.to_string()))));
        }
        self.check();
        if hidden_roll(&self.stored().1).is_none() {
            self.driver.wait(8000);
        }
    }

    fn check(&mut self) {
        let heard: Vec<Vec<Value>> = self.guests.iter_mut().map(Guest::catch_up).collect();
        self.driver.app.borrow().wait_for_hosts();
        let record = store::read_record(&self.file()).unwrap();
        let steps: Vec<Value> = record.steps.iter().cloned().collect();
        assert!(steps.starts_with(&self.shown), "a shown move is lost");
        for (guest, message) in
            heard.into_iter().enumerate().flat_map(|(guest, all)| all.into_iter().map(move |it| (guest, it)))
        {
            let seat = message["seat"].as_u64().map(|seat| seat as usize);
            assert!(seat.is_none_or(|seat| self.owners[seat] == Some(guest)), "guest {guest} got {message}");
            if let Some(at) = message["at"].as_u64().map(|at| at as usize) {
                let rolls: Vec<&Value> = steps[..at].iter().filter_map(|step| step.get("roll")).collect();
                let own = rolls.last().zip(seat).map_or(json!([]), |(roll, seat)| roll[seat].clone());
                let revealed = rolls.len() - usize::from(hidden_roll(&record.up_to(at)).is_some());
                assert!(
                    message["hand"] == own && message["reveal"]["round"].as_u64() <= Some(revealed as u64)
                );
                self.shown = steps[..at.max(self.shown.len())].to_vec();
                self.hands_checked += 1;
            }
        }
        self.check_screen(&record);
    }

    fn check_screen(&self, record: &Record) {
        let sorted = |mut faces: Vec<i32>| {
            faces.sort();
            faces
        };
        let revealed = store::games::without_secrets(record).unwrap();
        let hands = revealed.steps.iter().filter_map(|step| step["roll"].as_array()).flatten();
        let public: Vec<_> =
            hands.map(|hand| sorted(serde_json::from_value(hand.clone()).unwrap())).collect();
        for seat in self.driver.ui.global::<Felt>().get_seats().iter() {
            let open = sorted(seat.faces.iter().collect());
            assert!(open.is_empty() || public.contains(&open), "the screen shows {open:?}");
        }
    }
}

impl Guest {
    /// All that has been sent, which the answer to a ping follows.
    fn catch_up(&mut self) -> Vec<Value> {
        let mut heard = Vec::new();
        let Some(Phone { socket, .. }) = &mut self.phone else { return heard };
        let _ = socket.send(Message::text(r#"{"ping": true}"#));
        loop {
            match socket.read() {
                Ok(Message::Text(text)) if text.contains("pong") => break,
                Ok(Message::Text(text)) => heard.push(text.parse::<Value>().unwrap()),
                Ok(_) => {}
                Err(_) => break (self.phone, self.view) = (None, Value::Null),
            }
        }
        for message in heard.iter().filter(|_| self.phone.is_some()) {
            if message["token"].is_string() && message["seat"].is_u64() {
                self.token = message["token"].clone();
            } else if message["at"].is_u64() {
                self.view = message.clone();
            } else if message["why"] == "unknown_token" {
                self.view = Value::Null;
            }
        }
        heard
    }
}

/// From the steps alone, so that it does not rest on the code that it checks.
fn hidden_roll(record: &Record) -> Option<&Value> {
    record.steps.iter().rev().find(|step| step.get("bid").is_none())?.get("roll")
}

#[test]
fn no_hand_reaches_anyone_but_its_owner_and_no_shown_move_is_lost() {
    let (mut counts, mut hands_checked, mut steps) = (BTreeMap::new(), 0, 0);
    for seed in 0..4 {
        let (mut night, mut random) = (Night::begin(), stream(Stream::Animation, Some(seed)));
        for number in 0..EVENTS {
            let event = WEIGHTS.choose_weighted(&mut random, |it| it.1).unwrap().0;
            println!("seed {seed}, event {number}: {event:?}");
            night = night.undergo(event, &mut random);
            *counts.entry(event).or_insert(0) += 1;
            if night.driver.screen() != Screen::Table {
                break;
            }
        }
        (hands_checked, steps) = (hands_checked + night.hands_checked, steps + night.shown.len());
    }
    println!("{counts:?}: {hands_checked} hands, {steps} steps");
    assert!(counts.len() == WEIGHTS.len() && hands_checked > 100 && steps > 20);
}
