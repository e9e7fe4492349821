//! Phones as cups: gathering the guests, and keeping them company at the table.

mod gathering;
mod guests;
mod invitation;

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

pub use gathering::Gathering;
use slint::ComponentHandle;

use crate::app::shell::{App, Party, Screen};
use crate::app::table::Table;
use crate::app::{dudo, duel, ui};
use crate::engine::game::Game;
use crate::engine::host::lock;
use crate::engine::player::{Computer, Level};
use crate::engine::record::Record;
use crate::engine::replay::Invalid;
use crate::games::Kind;
use crate::net::{Place, Room, Served, Tickets};
use crate::store::MatchId;
use crate::store::settings::Settings;

type Seated = Result<Rc<RefCell<dyn Screen>>, Invalid>;

/// A game that phones can play.
struct Offer {
    kind: Kind,
    seats: fn(&Settings) -> RangeInclusive<usize>,
    announce: fn(&Room, &Settings, Vec<Place>, usize),
    computer: fn(&Settings, Level) -> Computer,
    rules: fn(&Settings) -> String,
    sit_down: fn(&App, Rc<Party>, Record, &MatchId) -> Seated,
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
}

/// `None` unless a party is on, or was when this match was left.
pub fn sit_down(app: &mut App, kind: Kind, record: &Record, id: &MatchId) -> Option<Seated> {
    let offer = OFFERS.iter().find(|offer| offer.kind == kind)?;
    let party = app.hosting.party.clone().or_else(|| {
        let tickets = app.store().load_tickets(id)?;
        open(app, Some(tickets)).inspect_err(|problem| app.warn(problem.clone())).ok()
    })?;
    Some((offer.sit_down)(app, party, record.clone(), id))
}

fn open(app: &mut App, tickets: Option<Tickets>) -> Result<Rc<Party>, String> {
    let kept_for = Arc::new(Mutex::new(None));
    let (id, store, ring) = (kept_for.clone(), app.shared_store.clone(), app.bell());
    let on_change = move |tickets: Tickets| {
        // Where tickets cannot be written, neither can the match, and the store says so.
        let _ = lock(&id).as_ref().map(|id| lock(&store).keep_tickets(id, &tickets));
        ring();
    };
    let room = Room::open(app.hosting.listen, tickets, on_change)
        .map_err(|error| tr!("The table cannot be opened to phones: {0}", error))?;
    let party = Rc::new(Party { room, shown_address: 0.into(), kept_for });
    app.hosting.party = Some(party.clone());
    app.ui.global::<ui::Phones>().set_is_open(true);
    invitation::show(app, &party);
    Ok(party)
}
