//! Phones as cups: gathering the guests, and keeping them company at the table.

mod gathering;
mod guests;
mod invitation;
mod requests;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use engine::host::lock;
use engine::player::{Computer, Level};
use engine::record::Record;
use engine::seat::Seat;
pub use gathering::Gathering;
use liars::rules::Rules;
use slint::ComponentHandle;
use store::games::Kind;
use store::settings::Settings;
use store::{MatchId, Sharing, Shelf};
use tables::{Place, Room, Server, Tickets};

use crate::app::shell::{App, Party, Screen};
use crate::app::table;
use crate::app::ui::TileData;
use crate::app::{dudo, duel, games, ui};

type Seated = Result<Rc<RefCell<dyn Screen>>, String>;

/// A game that phones can play.
struct Offer {
    kind: Kind,
    rules: fn(&Settings) -> Rules,
    /// For so many players.
    summary: fn(&Settings, usize) -> TileData,
    rules_page: ui::Screen,
    computer: fn(&Settings, Level) -> Computer,
}

static OFFERS: [Offer; 2] = [
    Offer {
        kind: Kind::Duel,
        rules: |settings| settings.duel.rules(),
        summary: |settings, _| TileData {
            art: duel::ADAPTER.emblem().into(),
            title: tr!("Options").into(),
            detail: trn!("{n} point wins", "{n} points win", settings.duel.points_to_win).into(),
            ..TileData::default()
        },
        rules_page: ui::Screen::Options,
        computer: |_, level| (duel::ADAPTER.rival)(level.into()),
    },
    Offer {
        kind: Kind::Dudo,
        rules: |settings| settings.dudo,
        summary: dudo::rules_tile,
        rules_page: ui::Screen::Presets,
        computer: dudo::tuned,
    },
];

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
    party.turned.set(party.turned.get() + shift);
    // A seat can have changed hands after its player was out.
    for (player, place) in record.players.iter_mut().zip(&places) {
        if let Some(guest) = guests.iter().find(|guest| *place == Place::Guest(guest.id)) {
            player.name.clone_from(&guest.name);
        } else if matches!(place, Place::Own(_)) {
            app.store().sign(player);
        }
    }
    let shelf = claim(app, id, &record)?;
    guests::sit_down(app, party, record, shelf, places)
}

/// Reopens a stored match's table. Without its tickets, every guest asks for their seat.
pub fn resume(id: MatchId, app: &mut App, record: Record) -> Seated {
    let shelf = claim(app, id, &record)?;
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
    guests::sit_down(app, party, record, shelf, places)
}

fn claim(app: &App, id: MatchId, record: &Record) -> Result<Shelf, String> {
    let game = games::named(&record.game)?;
    if OFFERS.iter().all(|offer| offer.kind != game.kind) {
        return Err(no_game());
    }
    let shelf = Shelf::new(app.shared_store.clone(), id, Sharing::Sole).map_err(table::refusal)?;
    game.select(app);
    Ok(shelf)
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
    let party = Rc::new(Party {
        players: RefCell::default(),
        server,
        chosen_address: None.into(),
        turned: 0.into(),
        _awake: app.stay_awake(),
        kept_for,
    });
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
