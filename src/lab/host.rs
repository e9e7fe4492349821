//! `dice-lab host`.

mod console;

use std::io::Write;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use console::Console;
use serde_json::{Value, json};

use super::Outcome;
use crate::awake::Awake;
use crate::engine::game::{Game, Turn, Viewer};
use crate::engine::host::{Chance, Host, Keeper};
use crate::engine::player::Player;
use crate::engine::record::Record;
use crate::engine::seat::Seat;
use crate::engine::session::Session;
use crate::games::dudo::Dudo;
use crate::games::duel::Duel;
use crate::json::lenient_object;
use crate::net::{Place, Room, Served, Tickets};
use crate::store::{self, RecordFile, TicketFile};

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
    events: Sender<Event>,
}

impl Keeper for FileKeeper {
    fn keep(&mut self, record: &Record) -> Result<(), String> {
        let before = self.file.path().to_owned();
        let saved = self.file.save(record).map_err(|problem| problem.to_string());
        if self.file.path() != before {
            let [before, now] = [&before, self.file.path()].map(store::shown);
            console::tell(&format!("{before} was changed elsewhere, so the match goes on in {now}"));
        }
        saved.inspect_err(|cause| drop(self.events.send(Event::Unsaved(cause.clone()))))
    }
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let file = RecordFile::claim(&arguments.record)?;
    let record = store::read_record(&arguments.record)?;
    match record.game.as_str() {
        Duel::NAME => serve::<Duel>(arguments, file, record, json, out),
        Dudo::NAME => serve::<Dudo>(arguments, file, record, json, out),
        other => Err(format!("only duel and dudo can be hosted, not {other}").into()),
    }
}

fn serve<G: Served>(
    arguments: &Arguments,
    file: RecordFile,
    record: Record,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let session = Session::<G>::resume(record.clone())?;
    if session.turn() == Turn::Over {
        return Err(format!("{}: the match is already over", store::shown(&arguments.record)).into());
    }
    let (sender, events) = channel();
    let tickets = TicketFile::beside(&arguments.record);
    let saved = tickets.load::<(Value, Tickets)>();
    let has_lost_tokens = tickets.exists() && saved.is_none() && !record.steps.is_empty();
    let room = open_room(tickets.clone(), saved, arguments.listen, &record, sender.clone())?;
    let keeper = FileKeeper { file, events: sender.clone() };
    let host = Arc::new(Host::new(session, Chance::new(None), Some(Box::new(keeper))));
    let places = places(&record, &room.places());
    // A seat that has had a token is never given to a join.
    let mut has_begun = record.is_with_phones() || has_lost_tokens || !places.contains(&Place::Open);
    let begin = |places| {
        room.start(host.clone(), places);
        host.begin();
    };
    let changes = sender.clone();
    host.watch(Viewer::Onlooker, move |_| drop(changes.send(Event::Change)));
    if has_begun {
        begin(places);
    } else {
        room.announce::<G>(&lenient_object(&record.options)?, places, 0);
    }
    let (mut console, _awake) = (Console::open(&room, json, out, sender)?, Awake::begin());

    loop {
        if !has_begun && !room.places().contains(&Place::Open) {
            has_begun = true;
            begin(room.places());
        }
        let seen = host.seen(Viewer::Onlooker);
        if has_begun && seen.turn == Turn::Chance {
            // If it is refused, an event says why.
            let _ = host.roll(seen.at);
        }
        console.follow(&room);
        match events.recv_timeout(LINGER) {
            Ok(Event::Change) => {}
            Ok(Event::Answer(line)) => console.answer(&room, line),
            Ok(Event::Unsaved(cause)) => return Err(format!("cannot save {cause}").into()),
            Err(_) if seen.turn == Turn::Over && room.guests().iter().all(|guest| guest.is_away) => break,
            Err(_) => {}
        }
    }
    drop(room);
    tickets.remove();
    Ok(())
}

/// Reopens the table that this match had, if any, and keeps its tickets up to date.
fn open_room(
    file: TicketFile,
    saved: Option<(Value, Tickets)>,
    listen: Option<SocketAddr>,
    record: &Record,
    events: Sender<Event>,
) -> Result<Room, String> {
    // Another match may have been put in the same file, even one of the same players.
    let heading = json!([record.game, record.date, record.players]);
    let is_of_record =
        |(of, tickets): &(Value, Tickets)| *of == heading && (record.is_with_phones() || !tickets.has_begun);
    let saved = saved.filter(is_of_record).map(|(_, tickets)| tickets);
    let is_new = !file.exists();
    let keep =
        move |tickets: &Tickets| file.keep(&(&heading, tickets)).map_err(|problem| problem.to_string());
    let (keep_later, mut kept) = (keep.clone(), None);
    let on_change = move |tickets: Tickets| {
        let outcome = if kept.as_ref() == Some(&tickets) { Ok(()) } else { keep_later(kept.insert(tickets)) };
        let _ = events.send(outcome.map_or_else(Event::Unsaved, |()| Event::Change));
    };
    let room = Room::open(listen, saved, on_change).map_err(|error| match listen {
        Some(address) => format!("cannot listen on {address}: {error}"),
        None => format!("cannot listen: {error}"),
    })?;
    if is_new {
        keep(&room.tickets()).map_err(|cause| format!("cannot save {cause}"))?;
    }
    Ok(room)
}

fn places(record: &Record, saved: &[Place]) -> Vec<Place> {
    let place = |(seat, player): (Seat, &Player)| match saved.get(seat.index()) {
        _ if player.computer.is_some() => Place::Computer(player.shown_name(seat)),
        Some(&Place::Guest(id)) => Place::Guest(id),
        _ => Place::Open,
    };
    Seat::ALL.into_iter().zip(&record.players).map(place).collect()
}
