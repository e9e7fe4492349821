//! `dice-lab host`.

mod console;

use std::io::Write;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use console::Console;
use engine::game::{Game, Turn};
use engine::host::{Chance, Host, Keeper, Pace, lock};
use engine::player::{Player, same_name};
use engine::record::Record;
use engine::seat::Seat;
use engine::session::Session;
use liars::Liars;
use serde_json::{Value, json};
use store::{RecordFile, TicketFile};
use system::awake::Awake;
use tables::{Place, Room, Server, Tickets};

use super::Outcome;

/// How long a finished table stays open with nobody at it, for a guest who missed the result.
const LINGER: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Arguments {
    /// An unfinished duel or dudo match. Each step is saved in it
    record: PathBuf,
    /// Such as 127.0.0.1:8000; port 0 takes a free one [default: every interface, port 7776 if it is free]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<SocketAddr>,
}

enum Event {
    Change,
    Unsaved(String),
    /// A line of stdin, or its end.
    Answer(Option<String>),
}

struct FileKeeper {
    file: RecordFile,
    tickets: Arc<Mutex<TicketFile>>,
    events: Sender<Event>,
}

impl Keeper for FileKeeper {
    fn keep(&mut self, record: &Record) -> Result<(), String> {
        let before = self.file.path().to_owned();
        let saved = self.file.save(record).map_err(|problem| problem.to_string());
        if self.file.path() != before {
            lock(&self.tickets).follow(self.file.path());
            let [before, now] = [&before, self.file.path()].map(store::shown);
            console::tell(&format!("{before} was changed elsewhere, so the match goes on in {now}"));
        }
        saved.inspect_err(|cause| drop(self.events.send(Event::Unsaved(cause.clone()))))
    }
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let file = RecordFile::claim(&arguments.record)?;
    let record = super::read_record(&arguments.record)?;
    if !Liars::NAMES.contains(&record.game.as_str()) {
        return Err(format!("only duel and dudo can be hosted, not {}", record.game).into());
    }
    let session = Session::<Liars>::resume(record.clone())?;
    if session.turn() == Turn::Over {
        return Err(format!("{}: the match is already over", store::shown(&arguments.record)).into());
    }
    let (sender, events) = channel();
    let tickets = Arc::new(Mutex::new(TicketFile::beside(&arguments.record)));
    let (server, has_lost_tokens) = open_server(arguments, tickets.clone(), &record, sender.clone())?;
    let keeper = FileKeeper { file, tickets: tickets.clone(), events: sender.clone() };
    let host = Arc::new(Host::new(session, Chance::new(None), Some(Box::new(keeper))));
    let places = places(&record, &server.read(Room::places));
    // A seat that has had a token is never given to a join.
    let mut has_begun = record.is_with_phones() || has_lost_tokens || !places.contains(&Place::Open);
    let begin = |places: Vec<Place>| {
        server.change(|room| room.start(host.clone(), &places));
        host.begin(Pace::AtOnce);
    };
    let changes = sender.clone();
    host.on_change(move || drop(changes.send(Event::Change)));
    if has_begun {
        begin(places);
    } else {
        let rules = host.public_view().view.rules;
        server.change(|room| room.announce(&rules, places));
    }
    let (mut console, _awake) = (Console::open(&server, json, out, sender)?, Awake::begin());

    loop {
        if !has_begun && !server.read(Room::places).contains(&Place::Open) {
            has_begun = true;
            note_swapped_names(&host, &server);
            begin(server.read(Room::places));
        }
        let is_over = host.public_view().turn == Turn::Over;
        console.follow(&server);
        match events.recv_timeout(LINGER) {
            Ok(Event::Change) => {}
            Ok(Event::Answer(line)) => console.answer(&server, line),
            Ok(Event::Unsaved(cause)) => return Err(format!("cannot save {cause}").into()),
            Err(_) if is_over && server.read(Room::guests).iter().all(|guest| guest.is_away) => break,
            Err(_) => {}
        }
    }
    drop(server);
    lock(&tickets).remove();
    Ok(())
}

/// Reopens the table that this match had, if any, and keeps its tickets up to date.
/// Also returns whether tokens may have been given out that it no longer knows.
fn open_server(
    &Arguments { listen, record: ref path }: &Arguments,
    file: Arc<Mutex<TicketFile>>,
    record: &Record,
    events: Sender<Event>,
) -> Result<(Server, bool), String> {
    let heading = json!([record.game, record.date, record.players]);
    let is_of_record = |(of, tickets): &(Value, Tickets)| {
        tickets.are_for(record) && (record.is_with_phones() || *of == heading)
    };
    let found = lock(&file).load::<(Value, Tickets)>();
    let has_lost_tokens = !record.steps.is_empty()
        && TicketFile::any_for(path)
        && found.as_ref().is_none_or(|found| !is_of_record(found) && found.1.are_for_unknown_match());
    let saved = found.filter(is_of_record).map(|(_, tickets)| tickets);
    // The old file is the only sign of lost tokens, until the record has its own.
    let is_new = saved.is_none() && !has_lost_tokens;
    let keep = move |tickets: &Tickets| {
        lock(&file).keep(&(&heading, tickets)).map_err(|problem| problem.to_string())
    };
    let (keep_later, mut kept) = (keep.clone(), None);
    let on_change = move |room: &Room| {
        let tickets = room.tickets();
        let outcome = if kept.as_ref() == Some(&tickets) { Ok(()) } else { keep_later(kept.insert(tickets)) };
        let _ = events.send(outcome.map_or_else(Event::Unsaved, |()| Event::Change));
    };
    let server = Server::open(listen, saved, on_change).map_err(|error| match listen {
        Some(address) => format!("cannot listen on {address}: {error}"),
        None => format!("cannot listen: {error}"),
    })?;
    if is_new {
        keep(&server.read(Room::tickets)).map_err(|cause| format!("cannot save {cause}"))?;
    }
    Ok((server, has_lost_tokens))
}

/// Seats go by the order of joining. Whoever has got another's is noted, or each would be credited with the other's play.
fn note_swapped_names(host: &Host<Liars>, server: &Server) {
    let (players, guests) = (host.players(), server.read(Room::guests));
    for ((seat, own), place) in Seat::ALL.into_iter().zip(&players).zip(server.read(Room::places)) {
        let guest = guests.iter().find(|guest| place == Place::Guest(guest.id));
        if let Some(name) = guest.map(|guest| &guest.name).filter(|name| !same_name(name, &own.name))
            && players.iter().any(|other| same_name(name, &other.name))
        {
            // If it is refused, an event says why.
            let _ = host.hand_over(seat, Some(name));
        }
    }
}

fn places(record: &Record, saved: &[Place]) -> Vec<Place> {
    let place = |(seat, player): (Seat, &Player)| match saved.get(seat.index()) {
        _ if player.computer.is_some() => Place::Computer(player.shown_name(seat)),
        Some(&Place::Guest(id)) => Place::Guest(id),
        _ => Place::Open,
    };
    Seat::ALL.into_iter().zip(&record.players).map(place).collect()
}
