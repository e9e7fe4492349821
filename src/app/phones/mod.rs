//! Phones as cups: gathering the guests, and keeping them company at the table.

mod gathering;
mod guests;
mod invitation;
mod requests;

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use engine::game::Game;
use engine::host::lock;
use engine::player::{Computer, Level};
use engine::record::Record;
use engine::seat::Seat;
pub use gathering::Gathering;
use slint::ComponentHandle;
use store::games::Kind;
use store::settings::Settings;
use store::{MatchId, Sharing, Shelf};
use tables::{Place, Room, Served, Server, Tickets};

use crate::app::shell::{App, Party, Screen};
use crate::app::table::{self, Table};
use crate::app::{dudo, duel, games, ui};

type Seated = Result<Rc<RefCell<dyn Screen>>, String>;

/// A game that phones can play.
struct Offer {
    kind: Kind,
    seats: fn(&Settings) -> RangeInclusive<usize>,
    announce: fn(&mut Room, &Settings, Vec<Place>, usize),
    computer: fn(&Settings, Level) -> Computer,
    rules: fn(&Settings) -> String,
    sit_down: fn(&App, Rc<Party>, Record, Shelf, Vec<Place>) -> Seated,
}

static OFFERS: [Offer; 2] = [
    offer::<duel::DuelTable>(
        Kind::Duel,
        |_, level| (duel::ADAPTER.rival)(Computer { level, bluff: None }),
        |settings| trn!("{n} point wins", "{n} points win", settings.duel.points_to_win),
    ),
    offer::<dudo::DudoTable>(Kind::Dudo, dudo::tuned, |settings| dudo::summary(settings.dudo)),
];

const fn offer<T: Table<Game: Served>>(
    kind: Kind,
    computer: fn(&Settings, Level) -> Computer,
    rules: fn(&Settings) -> String,
) -> Offer {
    Offer {
        kind,
        seats: |settings| T::Game::seats(&T::options(settings, &[])),
        announce: |room, settings, places, free| {
            room.announce::<T::Game>(&T::options(settings, &[]), places, free)
        },
        computer,
        rules,
        sit_down: guests::sit_down::<T>,
    }
}

pub fn connect(app: &App) {
    gathering::connect(app);
    invitation::connect(app);
    guests::connect(app);
    requests::connect(app);
}

/// A new match at the open table, with everyone moved up `shift` seats as the record's players are.
pub fn start(id: MatchId, app: &mut App, mut record: Record, shift: usize) -> Seated {
    let party = app.hosting.party.clone().ok_or_else(no_game)?;
    let (mut places, guests) = (party.server.read(Room::places), party.server.read(Room::guests));
    places.resize(record.players.len(), Place::Open);
    places.rotate_left(shift);
    // A seat can have changed hands after its player was out.
    for (player, place) in record.players.iter_mut().zip(&places) {
        if let Some(guest) = guests.iter().find(|guest| *place == Place::Guest(guest.id)) {
            player.name.clone_from(&guest.name);
        }
    }
    let (offer, shelf) = claim(app, id, &record)?;
    (offer.sit_down)(app, party, record, shelf, places)
}

/// Reopens a stored match's table. Without its tickets, every guest asks for their seat.
pub fn resume(id: MatchId, app: &mut App, record: Record) -> Seated {
    let (offer, shelf) = claim(app, id, &record)?;
    let tickets = app.store().load_tickets(shelf.id()).filter(|tickets: &Tickets| tickets.are_for(&record));
    app.close_party();
    let party = open(app, tickets)?;
    let saved = party.server.read(Room::places);
    let place = |seat: Seat| match saved.get(seat.index()) {
        Some(place) => place.clone(),
        None if record.is_with_phones() && record.phones_at(seat) == 0 => Place::Own(String::new()),
        None => Place::Open,
    };
    let places = Seat::among(record.players.len()).map(place).collect();
    (offer.sit_down)(app, party, record, shelf, places)
}

fn claim(app: &App, id: MatchId, record: &Record) -> Result<(&'static Offer, Shelf), String> {
    let game = games::named(&record.game)?;
    let offer = OFFERS.iter().find(|offer| offer.kind == game.kind).ok_or_else(no_game)?;
    let shelf = Shelf::new(app.shared_store.clone(), id, Sharing::Sole).map_err(table::refusal)?;
    game.select(app);
    Ok((offer, shelf))
}

fn no_game() -> String {
    tr!("No game here can be played with phones.")
}

fn open(app: &mut App, tickets: Option<Tickets>) -> Result<Rc<Party>, String> {
    let kept_for = Arc::new(Mutex::new(None));
    let (id, store, ring) = (kept_for.clone(), app.shared_store.clone(), app.bell(hear));
    let on_change = move |tickets: Tickets| {
        lock(&id).iter().for_each(|id| lock(&store).keep_tickets(id, &tickets));
        ring();
    };
    let server = Server::open(app.hosting.listen, tickets, on_change)
        .map_err(|error| tr!("The table cannot be opened to phones: {0}", error))?;
    let party = Rc::new(Party { server, chosen_address: None.into(), _awake: app.stay_awake(), kept_for });
    app.hosting.party = Some(party.clone());
    app.ui.global::<ui::Phones>().set_is_open(true);
    invitation::show(app, &party);
    Ok(party)
}

/// The room or its match has news, whichever screen shows.
fn hear(app: &mut App) {
    if let Some(party) = app.hosting.party.clone() {
        invitation::show(app, &party);
        requests::show(app, &party);
    }
    app.at_any(|screen, app| screen.hear(app));
}
