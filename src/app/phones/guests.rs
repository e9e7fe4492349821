//! The night as its live table sees it.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use engine::host::Host;
use engine::player::Player;
use engine::seat::Seat;
use liars::Liars;
use night::news::{Attendee, Overview};
use night::talk::Past;
use night::{Kind, Order};
use serde_json::json;

use super::Opened;
use super::party::Party;
use crate::app::felt::FeltTable;
use crate::app::games;
use crate::app::shell::App;
use crate::app::table::{Company, Live, Presence, Table};

struct Guests(Rc<Party>);

pub fn sit_down(app: &mut App, party: Rc<Party>, host: Arc<Host<Liars>>) -> Opened {
    let (game, _) = host.rules();
    games::named(&game)?.select(app);
    if host.at() <= 1 {
        app.journal(&format!("match began: {game}"));
    }
    Ok(Rc::new(RefCell::new(FeltTable::new(app, Live::among(Box::new(Guests(party)), host)))))
}

impl Guests {
    fn look<T: Default>(&self, look: impl FnOnce(&Overview) -> T) -> T {
        self.0.tidings.borrow().overview.as_ref().map(look).unwrap_or_default()
    }

    fn in_seat(&self, seat: Seat) -> Option<Attendee> {
        self.look(|overview| overview.in_seat(seat).cloned())
    }
}

impl Company for Guests {
    fn own_seats(&self) -> Vec<Seat> {
        self.look(|overview| {
            let is_own =
                |it: &&Attendee| overview.you.map_or(it.person.kind == Kind::Window, |id| id == it.person.id);
            overview
                .people
                .iter()
                .filter(is_own)
                .filter(|it| !it.person.has_left)
                .filter_map(|it| it.seat)
                .collect()
        })
    }

    fn is_in_view(&self) -> bool {
        self.0.line.server().is_some()
    }

    fn presence(&self, seat: Seat) -> Option<Presence> {
        Some(match self.in_seat(seat).filter(|it| it.person.kind == Kind::Guest)? {
            Attendee { has_stand_in: true, .. } => Presence::StoodIn,
            Attendee { is_away: true, .. } => Presence::Away,
            _ => Presence::Here,
        })
    }

    fn person(&self, seat: Seat) -> Option<(Player, usize)> {
        self.look(|overview| {
            let row = overview.people.iter().position(|it| it.seat == Some(seat))?;
            Some((overview.people[row].person.player(), row))
        })
    }

    fn past(&self) -> Option<Past> {
        (!self.is_in_view())
            .then(|| Past { rivalries: self.look(|it| it.rivalries.clone()), is_whole: false })
    }

    fn pace(&self) -> u64 {
        self.look(|overview| overview.pace.min(1000))
    }

    fn is_paused(&self) -> bool {
        self.look(|overview| overview.is_paused)
    }

    fn leads(&self) -> bool {
        self.0.leads()
    }

    fn stand_in(&self, app: &mut App, seat: Seat) {
        self.in_seat(seat).into_iter().for_each(|it| Party::order(app, Order::StandIn(it.person.id)));
    }

    fn go_on(&self, app: &mut App) {
        let people_in = self.0.line.host().is_some_and(|(_, host)| {
            let ranks = host.public_view().standing.ranks;
            host.people().into_iter().any(|seat| ranks[seat].is_none())
        });
        if self.is_paused() {
            Party::order(app, Order::Pause(false));
        } else if self.is_in_view() || (self.leads() && !people_in) {
            Party::order(app, Order::Skip(true));
        } else {
            self.0.line.send(json!({"ready": true}));
        }
    }
}
