//! Who is at the night: joining, leading, sitting out and leaving.

use engine::player::{Computer, Player};
use engine::seat::Seat;
use night::news::SeatRequest;
use night::{Kind, PersonId};
use serde_json::json;

use super::turn_clock::MISSES_UNTIL_OUT;
use crate::limits;
use crate::message::{Farewell, Refusal};
use crate::room::Room;
use crate::roster::Newcomer;
use crate::sockets::SocketId;

impl Room {
    /// While the night's own leader is away or asleep, it is the first guest who is not.
    pub(in crate::room) fn leader(&self) -> Option<PersonId> {
        let evening = self.evening.as_ref()?;
        let is_awake = |id: &PersonId| evening.conduct.get(id).is_none_or(|it| it.missed < MISSES_UNTIL_OUT);
        let is_at_hand = |id: &PersonId| {
            let away_since = self.roster.member(*id).map(|member| member.away_since);
            away_since.is_some_and(|since| since.is_none_or(|since| self.now < since + limits::LEADER_AWAY))
        };
        let present = evening.night.company().map(|it| it.id).filter(|&id| self.roster.is_here(id));
        let candidates = evening.night.leader.into_iter().filter(is_at_hand).chain(present);
        candidates.clone().find(is_awake).or({ candidates }.next()).or(evening.night.leader)
    }

    /// Who has the seat in the night's latest match.
    pub(in crate::room) fn person_in(&self, seat: Seat) -> Option<PersonId> {
        self.playing.as_ref().and(self.night()?.matches.last()?.seats.get(seat.index()).copied())
    }

    pub(in crate::room) fn player_in(&self, seat: Seat) -> Option<Player> {
        Some(self.night()?.person(self.person_in(seat)?)?.player())
    }

    pub(in crate::room) fn seat_of_person(&self, id: PersonId) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.person_in(seat) == Some(id))
    }

    /// Whether they have a seat without a rank, even in a match that the night's end has broken off.
    pub(in crate::room) fn has_open_seat(&self, id: PersonId) -> bool {
        let seated = self.playing.as_ref().zip(self.seat_of_person(id));
        seated.is_some_and(|(playing, seat)| playing.seen.standing.ranks[seat].is_none())
    }

    /// Whether they are still in a match that is being played.
    pub(in crate::room) fn holds_dice(&self, id: PersonId) -> bool {
        self.night().is_some_and(|night| !night.is_over) && self.has_open_seat(id)
    }

    pub(in crate::room) fn admit_to_night(&mut self, newcomer: Newcomer) -> Option<PersonId> {
        let night = &mut self.evening.as_mut().filter(|it| !it.night.is_full())?.night;
        let id = night.admit(Kind::Guest, &newcomer.player());
        self.roster.enrol(id, Newcomer { name: night.person(id)?.name.clone(), ..newcomer }, 1);
        Some(id)
    }

    /// Returns who the asker is from now on: the `former` holder on another phone, or a substitute.
    pub(in crate::room) fn succeed(
        &mut self,
        former: Option<PersonId>,
        watcher: Option<PersonId>,
        request: &SeatRequest,
        newcomer: &Newcomer,
    ) -> Option<PersonId> {
        let (evening, former) = self.evening.as_mut().zip(former)?;
        let night = &mut evening.night;
        let (stays, goes) = match request.is_substitute() {
            true => (watcher.unwrap_or_else(|| night.admit(Kind::Guest, &newcomer.player())), Some(former)),
            false => (former, watcher),
        };
        if let Some((latest, seat)) = night.matches.last_mut().zip(request.seat) {
            latest.seats[seat.index()] = stays;
        }
        night.person_mut(stays).into_iter().for_each(|it| (it.has_left, it.sits_out) = (false, false));
        goes.into_iter().for_each(|id| night.see_off(id));
        night.leader.get_or_insert(stays);
        evening.conduct.remove(&stays);
        Some(stays)
    }

    /// A computer plays out a seat that is still in the match.
    pub(in crate::room) fn see_off(&mut self, id: PersonId, why: Farewell) {
        self.stand_in_for(id, self.has_open_seat(id));
        self.dismiss(id, why);
        if let Some(evening) = &mut self.evening {
            evening.night.see_off(id);
            evening.conduct.remove(&id);
        }
        self.tell_of_company();
    }

    pub(in crate::room) fn stand_in_for(&self, id: PersonId, is_wanted: bool) {
        if let Some((playing, seat)) =
            self.playing.as_ref().zip(self.seat_of_person(id).or(self.roster.seat_of(id)))
        {
            playing.host.stand_in(seat, is_wanted.then(Computer::default));
        }
    }

    pub(super) fn set_sitting_out(&mut self, id: PersonId, sits_out: bool) {
        self.edit_night(|night| night.person_mut(id).into_iter().for_each(|it| it.sits_out = sits_out));
        self.stand_in_for(id, sits_out);
    }

    /// The guest has moved, or tapped.
    pub(in crate::room) fn rouse(&mut self, id: PersonId) {
        let Some(evening) = &mut self.evening else { return };
        evening.conduct_of(id).missed = 0;
        if evening.night.person(id).is_some_and(|person| person.sits_out) {
            self.set_sitting_out(id, false);
        }
    }

    pub(in crate::room) fn come_back(&mut self, id: PersonId) -> Result<(), Refusal> {
        self.spend(id, limits::ORDERS, |conduct| &mut conduct.orders)?;
        self.rouse(id);
        self.welcome(id);
        Ok(())
    }

    /// Enough to pick a free face, or to ask for one's own place from another phone.
    pub(in crate::room) fn let_look(&mut self, socket: SocketId) -> Result<(), Refusal> {
        let night = self.night().ok_or(Refusal::NoNight)?;
        let people: Vec<_> = night.people.iter().rev().take(4 * night::MOST_PEOPLE).rev().collect();
        let people: Vec<_> = people.into_iter().map(|person| self.attendee(person, &[])).collect();
        self.sockets.send(socket, json!({"look": {"people": people}}).to_string());
        Ok(())
    }

    pub(in crate::room) fn add_screen(&mut self, socket: SocketId) -> Result<(), Refusal> {
        self.night().ok_or(Refusal::NoNight)?;
        if self.knows(socket) {
            return Err(Refusal::AlreadySeated);
        } else if self.sockets.screens().count() >= limits::SCREENS {
            return Err(Refusal::TooManyScreens);
        }
        self.sockets.open.entry(socket).and_modify(|socket| socket.is_screen = true);
        self.bring_up_to_date(socket, None);
        Ok(())
    }
}
