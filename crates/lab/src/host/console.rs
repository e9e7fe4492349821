//! What `dice-lab host` says, and the answers to guests who ask for a seat.

use std::io::{self, BufRead, Read, Write};
use std::net::SocketAddr;
use std::sync::mpsc::Sender;
use std::thread;

use serde_json::json;
use tables::{Room, SeatRequest, Server};

use super::Event;

const LONGEST_ANSWER: u64 = 4096;

pub struct Console<W> {
    out: W,
    is_json: bool,
    events: Sender<Event>,
    addresses: Vec<SocketAddr>,
    /// The requests that have been put to the host.
    shown: Vec<u32>,
    is_reading: bool,
}

impl<W: Write> Console<W> {
    pub fn open(server: &Server, is_json: bool, out: W, events: Sender<Event>) -> io::Result<Self> {
        let mut console =
            Self { out, is_json, events, addresses: Vec::new(), shown: Vec::new(), is_reading: false };
        console.invite(server)?;
        if !is_json {
            writeln!(
                console.out,
                "Play begins when every person's seat is taken. Ctrl+C stops; each step is saved."
            )?;
        }
        console.out.flush()?;
        Ok(console)
    }

    /// The table goes on even if nobody reads this any more.
    pub fn follow(&mut self, server: &Server) {
        if self.addresses != server.addresses() {
            let _ = self.invite(server);
        }
        let requests = server.read(Room::requests);
        for request in requests.iter().filter(|request| !self.shown.contains(&request.number)) {
            let said = if self.is_json { json!({"request": request}).to_string() } else { question(request) };
            let _ = writeln!(self.out, "{said}");
        }
        let _ = self.out.flush();
        self.shown = requests.iter().map(|request| request.number).collect();
        if !requests.is_empty() && !self.is_reading {
            let events = self.events.clone();
            let read = move || drop(events.send(Event::Answer(read_line())));
            self.is_reading = thread::Builder::new().spawn(read).is_ok();
        }
    }

    /// An answer names its request, so that none can land on another that has just come.
    pub fn answer(&mut self, server: &Server, line: Option<String>) {
        self.is_reading = false;
        let Some(line) = line.map(|line| line.trim().to_lowercase()) else {
            server.change(|room| room.requests().iter().for_each(|request| room.decline(request.number)));
            return tell("a request for a seat is declined, since no answer can be read from stdin");
        };
        let (word, number) = line.split_at(line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len()));
        match (word, number.trim().parse()) {
            ("yes" | "y", Ok(number)) if self.shown.contains(&number) => {
                match server.change(|room| room.grant(number)) {
                    Some(_) if self.is_json => {}
                    Some(given) => drop(writeln!(self.out, "{} has the seat.", given.name)),
                    None => tell(&format!("request {number} could not be granted")),
                }
            }
            ("no" | "n", Ok(number)) if self.shown.contains(&number) => {
                server.change(|room| room.decline(number))
            }
            (_, Ok(number)) if !self.shown.contains(&number) => {
                tell(&format!("no request {number} is waiting"))
            }
            _ => tell("answer with yes or no and the request's number, such as: yes 1"),
        }
    }

    fn invite(&mut self, server: &Server) -> io::Result<()> {
        self.addresses = server.addresses();
        let urls: Vec<String> = self.addresses.iter().map(|address| format!("http://{address}/")).collect();
        if self.is_json {
            let socket = format!("ws://{}/socket", self.addresses[0]);
            writeln!(
                self.out,
                "{}",
                json!({"url": urls[0], "socket": socket, "code": server.code(), "urls": urls})
            )
        } else {
            writeln!(self.out, "Open {} and give the code {}.", urls.join(" or "), server.code())
        }
    }
}

fn question(request @ SeatRequest { number, name, was, is_away, .. }: &SeatRequest) -> String {
    let wish = match request.is_substitute() {
        true => format!("{name} asks to take over from {was}"),
        false => format!("{name} asks to go on with another phone"),
    };
    let caution = if *is_away { "" } else { " The phone that has the seat is still connected." };
    format!(
        "Request {number}: {wish}, and would see that seat's dice.{caution} Type \"yes {number}\" or \"no {number}\"."
    )
}

pub fn tell(text: &str) {
    let _ = writeln!(io::stderr(), "dice-lab: {text}");
}

/// `None` once stdin has ended or failed.
fn read_line() -> Option<String> {
    #[cfg(unix)]
    // SAFETY: It sets no handler. A job in the background then fails to read, where it would be stopped.
    unsafe {
        libc::signal(libc::SIGTTIN, libc::SIG_IGN);
    }
    let line = io::stdin().lock().take(LONGEST_ANSWER).split(b'\n').next()?.ok()?;
    Some(String::from_utf8_lossy(&line).into_owned())
}
