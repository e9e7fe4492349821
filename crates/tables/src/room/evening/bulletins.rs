//! Tells the guests, the screens and the window how the night stands.

use night::news::{Attendee, Honour, News, Overview, Stage};
use night::{Kind, Night, Person, PersonId};
use serde_json::json;

use crate::room::Room;
use crate::sockets::SocketId;

impl Room {
    pub(super) fn tell(&mut self, socket: SocketId, news: &News) {
        self.sockets.send(socket, json!(news).to_string());
    }

    pub(super) fn tell_all(&mut self, news: News) {
        let text = json!(news).to_string();
        self.audience().into_iter().for_each(|(socket, _)| self.sockets.send(socket, text.clone()));
        self.tell_window(news);
    }

    fn tell_window(&mut self, news: News) {
        if let Some(evening) = self.evening.as_mut().filter(|evening| evening.window.is_some()) {
            evening.bulletins.push(news);
        }
    }

    /// Only if anything has changed.
    pub(in crate::room) fn tell_of_room(&mut self) {
        let Some((overview, evening)) = self.overview().zip(self.evening.as_mut()) else { return };
        if evening.told.replace(overview.clone()).as_ref() != Some(&overview) {
            self.audience()
                .into_iter()
                .for_each(|(socket, guest)| self.tell(socket, &room_for(guest, &overview)));
            self.tell_window(News::Room(overview));
        }
    }

    pub(super) fn tell_of_standings(&mut self) {
        self.night().map(results).into_iter().flatten().for_each(|news| self.tell_all(news));
    }

    /// What comes before the first view.
    pub(in crate::room) fn recall_night(&mut self, socket: SocketId, guest: Option<PersonId>) {
        let Some((night, overview)) = self.night().zip(self.overview()) else { return };
        let all = [room_for(guest, &overview)].into_iter().chain(results(night)).chain(self.count_so_far());
        Vec::from_iter(all).iter().for_each(|news| self.tell(socket, news));
    }

    pub(super) fn attendee(&self, person: &Person, line_up: &[PersonId]) -> Attendee {
        let seat = self.seat_of_person(person.id);
        Attendee {
            person: person.clone(),
            is_away: person.kind == Kind::Guest && !self.roster.is_here(person.id),
            has_stand_in: seat.is_some_and(|seat| self.absences.stand_ins.contains(&seat)),
            seat,
            is_next: line_up.contains(&person.id),
        }
    }

    fn overview(&self) -> Option<Overview> {
        let evening = self.evening.as_ref()?;
        let (night, line_up) = (&evening.night, self.line_up());
        let people = night.people.iter().map(|person| self.attendee(person, &line_up));
        Some(Overview {
            code: self.code.clone(),
            you: None,
            stage: match night.unfinished() {
                _ if night.is_over => Stage::Over,
                Some(_) => Stage::Playing,
                None => Stage::Gathering,
            },
            matches: night.matches.len(),
            rules: night.rules.clone(),
            clock: night.clock,
            pace: self.pace(),
            is_paused: night.is_paused,
            shows_reactions: night.shows_reactions,
            is_unsaved: evening.is_unsaved || evening.beat.retries_at.is_some(),
            leader: self.leader(),
            people: people.filter(|it| !it.person.has_left || it.seat.is_some()).collect(),
            requests: self.requests(),
            rivalries: night.past().rivalries,
        })
    }
}

fn room_for(you: Option<PersonId>, overview: &Overview) -> News {
    let requests =
        if you.is_some() && you == overview.leader { overview.requests.clone() } else { Vec::new() };
    let seat = you.and_then(|id| overview.attendee(id)?.seat);
    let rivalries = overview.rivalries.iter().copied().filter(|it| Some(it.seats[1]) == seat).collect();
    News::Room(Overview { you, requests, rivalries, ..overview.clone() })
}

fn results(night: &Night) -> Vec<News> {
    let standings = Some(night.standings()).filter(|it| !it.is_empty() || night.is_over).map(News::Night);
    let podium = night.is_over.then(|| News::Podium(night.awards.iter().map(Honour::of).collect()));
    standings.into_iter().chain(podium).collect()
}
