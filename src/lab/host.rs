//! `dice-lab host`.

use std::io::Write;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use serde_json::{Value, json};

use super::Outcome;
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
use crate::store::{self, ExportFormat, TicketFile};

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
}

struct RecordFile {
    path: PathBuf,
    events: Sender<Event>,
}

impl Keeper for RecordFile {
    fn keep(&mut self, record: &Record) -> Result<(), String> {
        let saved =
            store::export(record, ExportFormat::Json, &self.path).map_err(|problem| problem.to_string());
        saved.inspect_err(|cause| drop(self.events.send(Event::Unsaved(cause.clone()))))
    }
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let record = store::read_record(&arguments.record)?;
    match record.game.as_str() {
        Duel::NAME => serve::<Duel>(arguments, record, json, out),
        Dudo::NAME => serve::<Dudo>(arguments, record, json, out),
        other => Err(format!("only duel and dudo can be hosted, not {other}").into()),
    }
}

fn serve<G: Served>(arguments: &Arguments, record: Record, json: bool, out: &mut impl Write) -> Outcome {
    let session = Session::<G>::resume(record.clone())?;
    if session.turn() == Turn::Over {
        return Err(format!("{}: the match is already over", store::shown(&arguments.record)).into());
    }
    let (sender, events) = channel();
    let room = open_room(&arguments.record, arguments.listen, &record, sender.clone())?;
    room.announce::<G>(&lenient_object(&record.options)?, places(&record, &room.places()), 0);
    print_invitation(&room, json, out)?;

    while room.places().contains(&Place::Open) {
        next(&events)?;
    }
    let keeper = RecordFile { path: arguments.record.clone(), events: sender.clone() };
    let host = Arc::new(Host::new(session, Chance::new(None), Some(Box::new(keeper))));
    host.watch(Viewer::Onlooker, move |_| drop(sender.send(Event::Change)));
    room.start(host.clone(), room.places());
    host.begin();
    loop {
        let seen = host.seen(Viewer::Onlooker);
        match seen.turn {
            Turn::Over => break,
            // If it is refused, an event says why.
            Turn::Chance => drop(host.roll(seen.at)),
            Turn::Seat(_) => {}
        }
        next(&events)?;
    }
    while events.recv_timeout(LINGER).is_ok() || room.guests().iter().any(|guest| !guest.is_away) {}
    drop(room);
    TicketFile::beside(&arguments.record).remove();
    Ok(())
}

fn next(events: &Receiver<Event>) -> Outcome {
    match events.recv()? {
        Event::Change => Ok(()),
        Event::Unsaved(cause) => Err(format!("cannot save {cause}").into()),
    }
}

/// Reopens the table that this match had, if any, and keeps its tickets up to date.
fn open_room(
    path: &Path,
    listen: Option<SocketAddr>,
    record: &Record,
    events: Sender<Event>,
) -> Result<Room, String> {
    // Another match may have been put in the same file.
    let heading = json!([record.game, record.date, record.players]);
    let file = TicketFile::beside(path);
    let saved = file.load::<(Value, Tickets)>().filter(|(of, _)| *of == heading).map(|(_, tickets)| tickets);
    let keep =
        move |tickets: &Tickets| file.keep(&(&heading, tickets)).map_err(|problem| problem.to_string());
    let (keep_later, mut kept) = (keep.clone(), None);
    let on_change = move |tickets: Tickets| {
        let outcome = if kept.as_ref() == Some(&tickets) { Ok(()) } else { keep_later(kept.insert(tickets)) };
        let _ = events.send(outcome.map_or_else(Event::Unsaved, |()| Event::Change));
    };
    let is_new = saved.is_none();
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

fn print_invitation(room: &Room, json: bool, out: &mut impl Write) -> Outcome {
    let (addresses, code) = (room.addresses(), room.code());
    let urls: Vec<String> = addresses.iter().map(|address| format!("http://{address}/")).collect();
    if json {
        let socket = format!("ws://{}/socket", addresses[0]);
        writeln!(out, "{}", json!({"url": urls[0], "socket": socket, "code": code, "urls": urls}))?;
    } else {
        writeln!(out, "Open {} and give the code {code}.", urls.join(" or "))?;
        writeln!(out, "Play begins when every person's seat is taken. Ctrl+C stops; each step is saved.")?;
    }
    Ok(out.flush()?)
}
