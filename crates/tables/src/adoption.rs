//! A match with phones that belongs to no night becomes the first of a new one.

use engine::game::{Game, names};
use engine::player::Player;
use engine::record::Record;
use engine::seat::Seat;
use jiff::Timestamp;
use liars::Liars;
use night::{Kind, Match, Night};

use crate::tickets::{Place, Tickets};

/// The tickets, which must be the record's, are given their guests' ids in the night.
pub fn adopt(record: &Record, key: String, mut tickets: Option<&mut Tickets>) -> Result<Night, String> {
    let rules =
        Liars::read_options(&record.game, &record.options).map_err(|mismatch| mismatch.to_string())?;
    let mut night = Night::new(rules, record.date.unwrap_or_else(Timestamp::now));
    let (players, places) = (record.seated(), tickets.as_mut().map(|it| std::mem::take(&mut it.places)));
    let mut holders = tickets.as_mut().map(|it| std::mem::take(&mut it.guests)).unwrap_or_default();
    let (names, mut guests) = (names::<Liars>(&players), Vec::new());
    let mut by_place: Vec<Seat> = names.seats().collect();
    by_place.sort_by_key(|seat| players[seat.index()].place.unwrap_or(*seat));

    let mut seats = Vec::new();
    for seat in by_place {
        let (player, place) = (&players[seat.index()], places.as_ref().and_then(|it| it.get(seat.index())));
        let ticket = holders.extract_if(.., |ticket| place == Some(&Place::Guest(ticket.id))).next();
        let kind = match place {
            _ if player.computer.is_some() => Kind::Computer,
            _ if record.phones_at(seat) > 0 => Kind::Guest,
            Some(Place::Own(_)) => Kind::Window,
            None if record.is_with_phones() => Kind::Window,
            _ => Kind::Guest,
        };
        let name = ticket.as_ref().map_or(&names[seat], |ticket| &ticket.name).clone();
        let id = night.admit(kind, &Player { name, ..player.clone() });
        guests.extend(ticket.map(|ticket| (ticket, id)));
        seats.push((seat, id));
    }
    for ticket in holders {
        let id = night.admit(Kind::Guest, &Player::person(&ticket.name));
        guests.push((ticket, id));
    }
    if let Some(tickets) = tickets {
        tickets.guests =
            guests.into_iter().map(|(ticket, id)| crate::tickets::Ticket { id, ..ticket }).collect();
    }
    seats.sort();
    let (table, rules) = (record.table_id.clone().unwrap_or_default(), night.rules.clone());
    night.matches.push(Match {
        key,
        table,
        rules,
        seats: seats.into_iter().map(|it| it.1).collect(),
        ranks: vec![],
    });
    Ok(night)
}
