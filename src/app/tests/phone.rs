//! A guest for the tests, on a real socket on loopback.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use slint::{ComponentHandle, Model};
use tungstenite::{Message, WebSocket};

use super::driver::Driver;
use crate::app::ui::{Felt, Phones, Screen};

/// Only so that a failing test ends.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Phone {
    pub socket: WebSocket<TcpStream>,
    pub token: Value,
    /// The latest that has been read.
    view: Value,
}

impl Phone {
    pub fn join(driver: &Driver, name: &str) -> Self {
        Self::connect(driver, json!({"join": {"code": code(driver), "name": name}}))
    }

    /// It waits for the host's answer.
    pub fn ask(driver: &Driver, seat: usize, name: &str) -> Self {
        let mut phone =
            Self::greet(driver, json!({"ask": {"code": code(driver), "seat": seat, "name": name}}));
        phone.next(|message| message["asked"].is_object());
        phone
    }

    pub fn connect(driver: &Driver, greeting: Value) -> Self {
        let mut phone = Self::greet(driver, greeting);
        phone.token = phone.next(|message| message["token"].is_string())["token"].take();
        driver.wait(400);
        phone
    }

    pub fn greet(driver: &Driver, greeting: Value) -> Self {
        let stream = TcpStream::connect(address(driver)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{}/socket", address(driver)), stream).unwrap();
        let mut phone = Self { socket, token: Value::Null, view: Value::Null };
        phone.send(greeting);
        phone
    }

    pub fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    pub fn next(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let began = Instant::now();
        loop {
            assert!(began.elapsed() < PATIENCE, "only pings have come since {}", self.view);
            if let Message::Text(text) = self.socket.read().unwrap() {
                let message: Value = text.parse().unwrap();
                if message["at"].is_u64() {
                    self.view = message.clone();
                }
                if is_wanted(&message) {
                    return message;
                }
                assert!(message["refused"].is_null(), "{message}");
            }
        }
    }

    /// Returns once the room has done it.
    pub fn tell(&mut self, message: Value) {
        self.send(message);
        self.catch_up();
    }

    fn catch_up(&mut self) {
        self.send(json!({"ping": true}));
        self.next(|message| message["pong"] == true);
    }

    /// Makes the move, or else challenges or opens low, and waits until the host has taken it.
    pub fn play(&mut self, at: usize, wanted: Option<&str>) {
        self.catch_up();
        let view = if self.view["at"] == at { self.view.clone() } else { self.next(|view| view["at"] == at) };
        let legal = view["legal"].as_array().unwrap();
        let usual = legal.iter().find(|it| *it == "challenge").or(legal.first()).cloned();
        self.send(json!({"at": at, "move": wanted.map(Value::from).or(usual)}));
        self.next(|view| view["at"] == at + 1);
    }
}

pub fn address(driver: &Driver) -> String {
    driver.ui.global::<Phones>().get_invitation().address.into()
}

pub fn code(driver: &Driver) -> String {
    driver.ui.global::<Phones>().get_invitation().code.into()
}

pub fn gathering(settings: Value) -> Driver {
    let driver = Driver::with(settings);
    driver.tap("Play with phones");
    driver
}

/// Nobody touches the window.
pub fn play_to_the_result(driver: &Driver, phones: &mut [(&str, Phone)]) {
    while driver.screen() != Screen::Result {
        driver.wait(1000);
        let texts = driver.texts();
        if let Some((_, phone)) =
            phones.iter_mut().find(|(name, _)| texts.contains(&format!("Your turn, {name}")))
        {
            assert_eq!(open_hands(driver), 0);
            phone.play(driver.with_room(|room| room.host().unwrap().1.at()).unwrap(), None);
        }
    }
    driver.wait(400);
}

pub fn open_hands(driver: &Driver) -> usize {
    driver.ui.global::<Felt>().get_seats().iter().filter(|seat| seat.faces.row_count() > 0).count()
}

/// The server tells of a guest in its own time.
#[track_caller]
pub fn wait_until_shown(driver: &Driver, text: &str) {
    for _ in 0..600 {
        if driver.shows(text) {
            return driver.wait(800);
        }
        std::thread::sleep(Duration::from_millis(20));
        driver.wait(100);
    }
    driver.expect(text);
}
