//! The guests at a live table: their seats, their absences and their stand-ins.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use engine::game::{self, Turn};
use engine::host::{Host, lock};
use engine::player::Computer;
use engine::record::Record;
use engine::seat::Seat;
use engine::session::Session;
use liars::Liars;
use slint::ComponentHandle;
use store::Shelf;
use tables::{Place, Room};

use super::Seated;
use crate::app::felt::FeltTable;
use crate::app::models;
use crate::app::shell::{App, Party};
use crate::app::table::{Company, Live, Presence, Table};
use crate::app::ui::{GuestRow, Phones};

/// The host paces the computers, so that the phones and the table see a move together.
const THINKING: Duration = Duration::from_millis(1300);

struct Guests {
    party: Rc<Party>,
    host: Arc<Host<Liars>>,
}

pub fn connect(app: &App) {
    on!(app, Phones::on_free_seat, |app, seat| {
        let Some(party) = app.hosting.party.clone() else { return };
        if let Some(Place::Guest(id)) = party.server.read(Room::places).into_iter().nth(seat as usize) {
            party.server.change(|room| room.remove(id));
            super::hear(app);
        }
    });
}

pub fn sit_down(app: &App, party: Rc<Party>, record: Record, shelf: Shelf, places: Vec<Place>) -> Seated {
    party.players.replace(record.players.clone());
    let mind = crate::app::felt::mind(app, &record);
    let (date, session) = (record.date, Session::resume(record).map_err(|invalid| invalid.to_string())?);
    let shelf = shelf.with_tickets(party.kept_for.clone());
    let host = Host::new(session, app.chance.clone(), Some(Box::new(shelf)));
    let host = Arc::new(host.with_mind(mind));
    host.set_thinking_time(THINKING * 100 / app.settings.animation_speed.into());
    party.server.start(host.clone(), places);
    host.on_change(app.bell(super::hear));
    let live = Live::among(Box::new(Guests { party, host: host.clone() }), host, date);
    Ok(Rc::new(RefCell::new(FeltTable::new(app, live))))
}

impl Company for Guests {
    fn own_seats(&self) -> Vec<Seat> {
        let seats = Seat::ALL.into_iter().zip(self.party.server.read(Room::places));
        seats.filter(|(_, place)| matches!(place, Place::Own(_))).map(|(seat, _)| seat).collect()
    }

    fn presence(&self, seat: Seat) -> Option<Presence> {
        let is_here = match self.party.server.read(Room::places).get(seat.index())? {
            Place::Guest(id) => {
                self.party.server.read(Room::guests).iter().any(|guest| guest.id == *id && !guest.is_away)
            }
            Place::Open => false,
            Place::Own(_) | Place::Computer(_) => return None,
        };
        Some(match self.host.stand_ins().contains(&seat) {
            true => Presence::StoodIn,
            false if is_here => Presence::Here,
            false => Presence::Away,
        })
    }

    fn stand_in(&self, seat: Seat) {
        self.host.stand_in(seat, Some(Computer::default()));
    }

    fn show(&self, app: &App) {
        if self.host.public_view().turn == Turn::Over
            && let Some(id) = lock(&self.party.kept_for).take()
        {
            app.store().drop_tickets(&id);
        }
        let (places, names) = (
            self.party.server.read(Room::places),
            models::isolated(game::names::<Liars>(&self.host.players())),
        );
        let row = |seat: Seat| {
            let is_taken = matches!(places.get(seat.index()), Some(Place::Guest(_)));
            let detail = match self.presence(seat)? {
                Presence::StoodIn => tr!("Stand-in"),
                Presence::Here => tr!("On a phone"),
                Presence::Away if is_taken => tr!("Away"),
                Presence::Away => tr!("No phone yet. Someone can join, and ask for this seat"),
            };
            let name = names[seat].as_str().into();
            Some(GuestRow { seat: seat.index() as i32, name, detail: detail.into(), is_taken })
        };
        let screen = app.ui.global::<Phones>();
        screen.set_guests(models::updated(screen.get_guests(), names.seats().filter_map(row).collect()));
    }
}
