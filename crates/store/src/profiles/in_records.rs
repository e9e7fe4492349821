//! Who the players of stored matches are today.

use std::collections::HashSet;

use engine::player::{Player, name_key};
use engine::record::Record;
use engine::seat::Seat;

use super::people::People;
use crate::hint::PLAYED;
use crate::{Archive, Summary, TicketFile};

impl Archive {
    /// [`Record::seated`], with the id, name and face that each one's profile has now.
    pub fn seated_today(&self, record: &Record) -> Vec<Player> {
        Seat::ALL.into_iter().zip(record.seated()).map(|(seat, it)| self.people().today(&it, seat)).collect()
    }

    /// The current name of a record's `player`, by which their practice and progress are asked for.
    pub fn name_today(&self, player: &Player, seat: Seat) -> String {
        self.people().today(player, seat).shown_name(seat)
    }

    /// The seat and the current name of a record's first person.
    pub fn person_today(&self, record: &Record) -> Option<(Seat, String)> {
        let seat = *record.people().first()?;
        Some((seat, self.name_today(record.player(seat)?, seat)))
    }

    /// Of whoever has the seat now. It is equal for one person across renames, and for one character at
    /// one level. A seat without a player has an empty one.
    pub fn identity(&self, record: &Record, seat: Seat) -> String {
        let Some(player) = self.seated_today(record).into_iter().nth(seat.index()) else {
            return String::new();
        };
        let name = name_key(&player.shown_name(seat));
        match (player.profile, player.computer) {
            (Some(id), _) => format!("profile {id}"),
            (None, Some(computer)) => format!("{:?} {name}", computer.level),
            (None, None) => format!("person {name}"),
        }
    }

    /// The latest match that was begun or played at this screen by a person, with no phones and no event.
    /// It is there for its [`Record::rematch`], so its players are as they are today.
    pub fn last_played(&self) -> Option<Record> {
        self.played_ids().find_map(|id| {
            let (record, _) = self.checked(&id).ok()?;
            let has_guests = record.is_with_phones()
                || !record.moved_by.substitutes.is_empty()
                || (self.directory.is_some() && TicketFile::any_for(&self.path(&id)));
            let named = |(seat, player): (Seat, Player)| Player { name: player.shown_name(seat), ..player };
            let players: Vec<_> = Seat::ALL.into_iter().zip(self.seated_today(&record)).map(named).collect();
            // A rename can have made one person of two.
            let mut names = HashSet::new();
            let are_distinct = players.iter().all(|player| names.insert(name_key(&player.name)));
            (!has_guests && record.event.is_none() && are_distinct && !record.people().is_empty())
                .then_some(Record { players, ..record })
        })
    }

    /// Those of the matches last played that are part of an event, and the person's now called `name`.
    pub(crate) fn events_of(&self, name: &str) -> impl Iterator<Item = (Summary, Record)> {
        let mut seen = HashSet::new();
        let latest = self.played_ids().filter(move |id| seen.insert(id.clone())).take(PLAYED.length);
        latest
            .filter_map(|id| self.entry(id).ok())
            .filter(move |(_, record)| record.event.is_some() && self.seat_of(name, record).is_some())
    }

    pub(crate) fn people(&self) -> &People {
        self.people.get_or_init(|| self.register.latest(self.directory.as_deref()))
    }
}
