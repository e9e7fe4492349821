//! A night's matches: who is dealt in, and what is left of each when it ends.

use std::sync::Arc;

use engine::game::Game;
use engine::host::{Host, Pace};
use engine::player::{Player, look_alike, rotate};
use engine::seat::Seat;
use engine::session::Session;
use jiff::Timestamp;
use liars::Liars;
use night::awards::{self, Award};
use night::{Kind, Match, Night, Obstacle, Person, PersonId};

use super::pacing::Beat;
use crate::room::Room;
use crate::tickets::Place;
use crate::view_message;

impl Room {
    pub(super) fn line_up(&self) -> Vec<PersonId> {
        let Some(night) = self.night() else { return Vec::new() };
        night.line_up(|id| {
            night.person(id).is_some_and(|it| it.kind == Kind::Guest) && !self.roster.is_here(id)
        })
    }

    /// Until there is a match to show, the places are those of the next.
    pub(in crate::room) fn follow_line_up(&mut self) {
        if let Some(night) = self.night().filter(|_| self.playing.is_none()) {
            let (places, rules) = (places_of(night, &self.line_up()), night.next_rules());
            self.announced = Some(Liars::write_options(&rules));
            self.roster.arrange(places);
        }
    }

    pub(super) fn deal(&mut self) -> Result<(), Obstacle> {
        let mut seats = self.line_up();
        let Some(evening) = &mut self.evening else { return Ok(()) };
        let (night, window) = (&evening.night, evening.window);
        let player = |person: &Person| {
            let mut player = person.player();
            if let Some((computer, window)) = player.computer.as_mut().zip(window) {
                computer.bluff = window.bluff[computer.level as usize];
            }
            player
        };
        let mut players: Vec<Player> = seats.iter().filter_map(|&id| night.person(id)).map(player).collect();
        let has_twin =
            |index: usize| players[..index].iter().any(|it| look_alike(&it.name, &players[index].name));
        if !night.next_rules().seats().contains(&players.len()) {
            return Err(Obstacle::TooFew);
        } else if (0..players.len()).any(has_twin) {
            return Err(Obstacle::Twins);
        } else if night.matches.len() >= Night::MOST_MATCHES {
            return Err(Obstacle::TooManyMatches);
        }
        let opener = night.next_opener(&seats).unwrap_or(window.map_or(0, |it| it.opener) % seats.len());
        seats.rotate_left(opener);
        rotate(&mut players, opener);
        let record =
            Session::<Liars>::new(night.next_rules(), players, Some(Timestamp::now())).record().clone();
        let (key, host) = evening.venue.host(record).map_err(|_| Obstacle::NotKept)?;
        let dealt = Match { key, table: String::new(), rules: night.rules.clone(), seats, ranks: Vec::new() };
        self.end_match();
        if let Some(evening) = &mut self.evening {
            evening.night.matches.push(dealt);
            (evening.night.is_over, evening.night.is_paused, evening.is_rushing) = (false, false, false);
        }
        self.matches += 1;
        self.resume(Arc::new(host));
        self.tell_of_room();
        self.audience().into_iter().for_each(|(socket, guest)| self.connect(socket, guest));
        Ok(())
    }

    /// Takes up the night's latest match, at any point of it.
    pub(super) fn resume(&mut self, host: Arc<Host<Liars>>) {
        let Some((night, latest)) = self.night().and_then(|night| Some((night, night.matches.last()?)))
        else {
            return;
        };
        let places = places_of(night, &latest.seats);
        let people: Vec<Person> = latest.seats.iter().filter_map(|&id| night.person(id).cloned()).collect();
        host.begin(Pace::Led);
        self.take_up(host, &places);
        let Some((evening, playing)) = self.evening.as_mut().zip(self.playing.as_mut()) else { return };
        if let Some((latest, table)) = evening.night.matches.last_mut().zip(self.table_id.clone()) {
            latest.table = table;
        }
        evening.beat = Beat::after_count(&playing.seen.view, evening.millis());
        for ((seat, person), player) in Seat::ALL.into_iter().zip(people).zip(&mut playing.players) {
            (player.face, player.colour) = (person.face, Some(person.colour));
            playing.host.stand_in(seat, (person.sits_out || person.has_left).then(Default::default));
        }
    }

    /// The last count is over.
    pub(super) fn settle(&mut self) {
        self.keep_promises();
        self.look_for_awards();
        let Some((evening, playing)) = self.evening.as_mut().zip(self.playing.as_ref()) else { return };
        if let Some(latest) = evening.night.matches.last_mut() {
            latest.ranks = playing.seen.standing.ranks.iter().map(|rank| rank.unwrap_or(u8::MAX)).collect();
        }
        (evening.is_rushing, self.has_news) = (false, true);
        self.tell_of_standings();
    }

    pub(super) fn look_for_awards(&mut self) {
        let Some(playing) = &self.playing else { return };
        let Ok(record) = playing.host.public_record() else { return };
        let mut feats = awards::feats(&playing.seen.view, &record);
        feats.sort_by(|a, b| a.kind.cmp(&b.kind).then(b.merit().total_cmp(&a.merit())));
        feats.dedup_by_key(|feat| feat.kind);
        let players = self.players_in(&playing.seen);
        let awards = Vec::from_iter(feats.into_iter().filter_map(|feat| {
            let moment = view_message::moment(&playing.seen.view, feat.round, &players)?;
            Some(Award {
                id: self.person_in(feat.seat)?,
                in_match: self.matches as usize,
                feat,
                moment: moment.into(),
            })
        }));
        self.edit_night(|night| awards.into_iter().for_each(|award| night.consider(award)));
    }
}

fn places_of(night: &Night, seats: &[PersonId]) -> Vec<Place> {
    let place = |person: &Person| match person.kind {
        Kind::Guest => Place::Guest(person.id),
        Kind::Window => Place::Own(person.name.clone()),
        Kind::Computer => Place::Computer(person.name.clone()),
    };
    seats.iter().map(|&id| night.person(id).map_or(Place::Open, place)).collect()
}
