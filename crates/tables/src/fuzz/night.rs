//! A served night under any messages: no panic, a file that reads back, and no hidden die for anyone else.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use engine::host::{Chance, Host, Keeper, lock};
use engine::record::Record;
use engine::session::Session;
use liars::Liars;
use night::Night;

use super::secrets::Secrets;
use crate::hall::founding::Founding;
use crate::hall::journal;
use crate::message::{Request, Service};
use crate::room::{Room, Venue};
use crate::sockets::{Incoming, Outgoing, SocketId};
use crate::tickets::Tickets;

const SOCKETS: usize = 6;
const CODE: &str = "BCDFGH";
const STEPS_IN_A_SECOND: usize = 3;

/// The text of the table's file.
#[derive(Clone)]
struct File(Arc<Mutex<String>>);

struct MatchKeeper {
    file: File,
    key: String,
    kept: Option<Record>,
}

impl Keeper for MatchKeeper {
    fn keep(&mut self, record: &Record) -> Result<(), String> {
        *lock(&self.file.0) +=
            &journal::match_line(&self.key, record, self.kept.replace(record.clone()).as_ref());
        Ok(())
    }
}

impl File {
    fn host_of(&self, key: String, session: Session<Liars>) -> Host<Liars> {
        let keeper = MatchKeeper { file: self.clone(), key, kept: Some(session.record().clone()) };
        let seed = lock(&self.0).lines().count() as u64;
        Host::new(session, Chance::new(Some(seed)), Some(Box::new(keeper)))
    }

    fn open(&self, now: Instant) -> Room {
        let journal::Contents { night, tickets, latest, .. } =
            journal::read(lock(&self.0).as_bytes()).unwrap();
        let (mut room, host) =
            (Room::new(tickets, now, || {}), latest.map(|(key, it)| self.host_of(key, it)));
        room.open_night(night, host, Box::new(self.clone()), None);
        room
    }
}

impl Venue for File {
    fn host(&mut self, record: Record) -> Result<(String, Host<Liars>), String> {
        let key = lock(&self.0).len().to_string();
        *lock(&self.0) += &journal::match_line(&key, &record, None);
        Ok((key.clone(), self.host_of(key, Session::resume(record).unwrap())))
    }

    fn keep(&mut self, night: &Night, tickets: &Tickets) -> Result<(), String> {
        *lock(&self.0) += &journal::night_line(night, tickets);
        Ok(())
    }
}

struct Run {
    room: Room,
    sockets: [SocketId; SOCKETS],
    /// The latest that each socket was given.
    tokens: [String; SOCKETS],
    secrets: Secrets,
}

/// The first line is a `create`. Each other is a byte that picks one of six sockets, and a message, in which
/// `TOKEN` is that socket's latest and `AT` the match's step. In place of a message, `-` is a new connection,
/// `!` a restart from the file, and `.` ten seconds. A second passes with each line.
/// Returns the night, and how many hidden cups were shown to their owners.
pub fn hold_night(bytes: &[u8]) -> Option<(Night, usize)> {
    let script = String::from_utf8_lossy(bytes);
    let mut lines = script.lines();
    let Ok(Request::Hall(Service::Create(create))) = Request::read(lines.next()?) else { return None };
    let founding = Founding::read(&create).inspect_err(|it| assert!(it.to_json().len() < 1000)).ok()?;
    let text =
        journal::first_line() + &journal::night_line(&founding.night, &founding.tickets(CODE.to_owned()));
    let (file, mut now) = (File(Arc::new(text.into())), Instant::now());
    let mut room = file.open(now);
    let sockets = [(); SOCKETS].map(|()| room.open_socket());
    let mut run = Run { room, sockets, tokens: Default::default(), secrets: Secrets::default() };
    run.tokens[0] = founding.founder.token;

    for (which, text) in lines.filter_map(|line| line.split_at_checked(1)) {
        let index = usize::from(which.as_bytes()[0]) % SOCKETS;
        match text {
            "!" => run.restart(file.open(now)),
            "-" => {
                run.room.hang_up(run.sockets[index]);
                run.sockets[index] = run.room.open_socket();
            }
            _ => {
                let text = text.replace("TOKEN", &run.tokens[index]).replace("AT", &run.at().to_string());
                run.room.receive(run.sockets[index], Incoming::Text(Request::read(&text)), now);
            }
        }
        run.listen();
        for _ in 0..if text == "." { 10 } else { 1 } {
            now += Duration::from_secs(1);
            run.sockets.iter().for_each(|&socket| run.room.receive(socket, Incoming::Control, now));
            for _ in 0..STEPS_IN_A_SECOND {
                run.room.tick(now);
                run.listen();
            }
        }
    }
    run.restart(file.open(now));
    Some((run.room.night()?.clone(), run.secrets.cups_shown))
}

impl Run {
    fn at(&self) -> usize {
        self.room.host().map_or(0, |(_, host)| host.at())
    }

    fn restart(&mut self, reopened: Room) {
        let before = (self.room.night().cloned(), self.at());
        self.room = reopened;
        assert_eq!((self.room.night().cloned(), self.at()), before);
        self.sockets = [(); SOCKETS].map(|()| self.room.open_socket());
        self.secrets.holders.clear();
    }

    fn listen(&mut self) {
        let outgoing = self.room.flush().outgoing;
        if outgoing.is_empty() {
            return;
        }
        self.secrets.follow(&self.room);
        for (socket, outgoing) in outgoing {
            if let Outgoing::More(text) | Outgoing::Last(text) = outgoing {
                self.secrets.check(socket, &text.parse().unwrap());
            }
        }
        for (socket, token) in self.sockets.iter().zip(&mut self.tokens) {
            self.secrets.holders.get(socket).into_iter().for_each(|latest| token.clone_from(latest));
        }
    }
}

#[test]
fn the_fuzzers_sample_holds_a_night_of_two_matches() {
    let (night, cups_shown) =
        hold_night(include_bytes!("../../../../tests/formats/night-messages-1.txt")).unwrap();
    assert!(night.is_over && night.matches.len() == 2 && !night.matches[0].ranks.is_empty(), "{night:?}");
    assert!(cups_shown > 10, "{cups_shown}");
}

#[test]
fn a_match_of_computers_alone_is_the_same_after_a_restart() {
    let (night, _) = hold_night(include_bytes!("../../../../tests/formats/night-messages-2.txt")).unwrap();
    assert_eq!(night.matches.len(), 1);
}
