//! What a guest's messages and silences do.

use std::time::Instant;

use engine::host::Refused;
use liars::rules::Step;
use night::PersonId;

use super::{Playing, Room};
use crate::limits::{self, Allowance};
use crate::message::{Farewell, HEARTBEAT, Join, Move, PONG, Refusal, Request};
use crate::roster::{Asker, Newcomer};
use crate::sockets::{Incoming, Outgoing, SocketId};
use crate::tickets::{is_same_code, is_same_secret};

impl Room {
    pub(crate) fn open_socket(&mut self) -> SocketId {
        self.sockets.add()
    }

    /// A move is saved before this returns.
    pub(crate) fn receive(&mut self, id: SocketId, incoming: Incoming, now: Instant) {
        self.set_time(now);
        // An answer follows the views that were there before its question.
        self.follow_match();
        let Some(socket) = self.sockets.open.get_mut(&id) else { return };
        if matches!(incoming, Incoming::Broken) {
            return self.turn_out(id, &Refusal::TooLarge);
        } else if !socket.allowance.take(limits::MESSAGES, now) {
            return self.turn_out(id, &Refusal::TooFast);
        }
        let is_sign_of_life = !socket.has_heartbeat || matches!(incoming, Incoming::Text(_));
        if is_sign_of_life && std::mem::take(&mut socket.unanswered_pings) > limits::PINGS_UNTIL_AWAY {
            self.set_away(id, false);
        }
        let outcome = match incoming {
            Incoming::Text(request) => request.and_then(|request| self.answer(id, request)),
            Incoming::Binary => Err(Refusal::Unreadable),
            Incoming::Control | Incoming::Broken => Ok(()),
        };
        if let Err(refusal) = outcome {
            self.sockets.send(id, refusal.to_json());
        }
    }

    /// The socket has ended. A seat is kept, and a request is withdrawn.
    pub(crate) fn hang_up(&mut self, socket: SocketId) {
        self.sockets.open.remove(&socket);
        self.has_news |= self.askers.extract_if(.., |asker| asker.socket == socket).count() > 0;
        if let Some(member) = self.roster.guest_on(socket).and_then(|id| self.roster.member_mut(id)) {
            member.away_since.get_or_insert(self.now);
            (member.socket, self.has_news) = (None, true);
            self.tell_of_company();
        }
    }

    /// Pings every socket, and looks at what runs out with time alone.
    pub(super) fn take_attendance(&mut self) {
        let now = self.now;
        let has_expired = |it: &Asker| !it.is_promised && now.duration_since(it.since) > limits::REQUEST_LIFE;
        self.decline_where(has_expired);
        if self.evening.as_ref().is_none_or(|evening| !evening.is_still) {
            Vec::from_iter(self.sockets.open.keys().copied())
                .into_iter()
                .for_each(|socket| self.ping(socket));
        }
        self.has_news |= self.is_night_out_of_date();
        self.next_ping = now + limits::PING_EVERY;
    }

    /// Whether the socket is a guest's or a screen's, or waits for the host's answer.
    pub(crate) fn knows(&self, socket: SocketId) -> bool {
        self.roster.guest_on(socket).is_some()
            || self.askers.iter().any(|asker| asker.socket == socket)
            || self.sockets.screens().any(|screen| screen == socket)
    }

    fn answer(&mut self, id: SocketId, request: Request) -> Result<(), Refusal> {
        if request.code().is_some_and(|typed| !is_same_code(&self.code, typed)) {
            return Err(Refusal::WrongCode);
        }
        let guest = self.roster.guest_on(id);
        match request {
            Request::Join(_) | Request::Ask(_) | Request::Rejoin(_) | Request::Screen(_)
                if self.is_closed =>
            {
                self.sockets.end(id, Farewell::Closed.to_json());
            }
            Request::Join(_) | Request::Rejoin(_) | Request::Screen(_) if guest.is_some() => {
                return Err(Refusal::AlreadySeated);
            }
            Request::Join(join) => self.join(id, join)?,
            Request::Ask(ask) => self.ask(id, ask)?,
            Request::Rejoin(token) => {
                let guest = self.roster.find(|member| is_same_secret(&member.ticket.token, &token));
                self.seat(guest.ok_or(Refusal::UnknownToken)?, id);
            }
            Request::Move(chosen) => {
                self.play(id, chosen)?;
                guest.into_iter().for_each(|guest| self.rouse(guest));
                // Real play is never too fast.
                self.sockets.open.entry(id).and_modify(|socket| socket.allowance = Allowance::default());
            }
            Request::Ping => self.sockets.send(id, PONG.to_owned()),
            Request::Heartbeat => _ = self.sockets.open.entry(id).and_modify(|it| it.has_heartbeat = true),
            Request::Back if self.evening.is_some() => self.come_back(guest.ok_or(Refusal::NotSeated)?)?,
            Request::Back => self.welcome(self.player_on(id)?.0),
            Request::Leave => self.leave(guest.ok_or(Refusal::NotSeated)?)?,
            Request::Look(_) => self.let_look(id)?,
            Request::Screen(_) => self.add_screen(id)?,
            Request::Hall(_) => return Err(Refusal::NotServed),
            Request::Night(_) if self.evening.is_none() => return Err(Refusal::NoNight),
            Request::Night(wish) => self.grant_wish(id, guest.ok_or(Refusal::NotSeated)?, wish)?,
        }
        Ok(())
    }

    /// In a match it gives no seat, since each has dice that are somebody's.
    fn join(&mut self, socket: SocketId, join: Join) -> Result<(), Refusal> {
        let newcomer = Newcomer::of(join)?;
        let known = self.roster.repeating(newcomer.attempt.as_deref());
        let guest = known.or_else(|| match self.evening {
            Some(_) => self.admit_to_night(newcomer),
            None => self.is_gathering().then(|| self.roster.admit(newcomer))?,
        });
        self.seat(guest.ok_or_else(|| Refusal::Full(self.guest_seats()))?, socket);
        Ok(())
    }

    fn play(&self, socket: SocketId, Move { at, in_match, notation }: Move) -> Result<(), Refusal> {
        let (_, playing) = self.player_on(socket)?;
        if in_match.is_some_and(|meant| meant != self.matches) {
            return Err(Refusal::Host(Refused::Stale));
        }
        if notation != "resign" && self.night().is_some_and(|night| night.is_paused || night.is_over) {
            return Err(Refusal::Paused);
        }
        let connection = playing.connections.get(&socket).ok_or(Refusal::NotSeated)?;
        let step = match notation.as_str() {
            "resign" => connection.seat().map(Step::Resign),
            "exact" => connection.view().out_of_turn.clone().or(Some(Step::Exact)),
            chosen => chosen.parse::<liars::rules::Move>().ok().map(Step::from),
        };
        connection.play(at, &step.ok_or(Refusal::NoSuchMove)?).map_err(|refused| {
            let view = playing.host.public_view().view;
            let rolled = view.rolled_rounds().take_while(|&(roll, _)| roll <= at).last();
            let first =
                rolled.filter(|(roll, round)| roll + round.bids.len() == at).and_then(|it| it.1.showdown());
            match first.filter(|it| refused == Refused::Stale && Some(it.caller) != connection.seat()) {
                Some(showdown) => Refusal::Beaten(showdown.caller),
                None => Refusal::Host(refused),
            }
        })
    }

    fn leave(&mut self, guest: PersonId) -> Result<(), Refusal> {
        let is_bound = match (&self.evening, &self.playing) {
            (Some(_), _) => self.holds_dice(guest),
            (None, Some(playing)) => playing.seen.standing.winner().is_none(),
            (None, None) => false,
        };
        if is_bound {
            return Err(Refusal::Started);
        }
        self.see_off(guest, Farewell::Left);
        Ok(())
    }

    /// A silent guest is away long before their socket is given up, since it may yet recover.
    fn ping(&mut self, id: SocketId) {
        let Some(socket) = self.sockets.open.get_mut(&id) else { return };
        socket.unanswered_pings += 1;
        if socket.unanswered_pings > limits::PINGS_UNTIL_CUT {
            self.sockets.outbox.push((id, Outgoing::Cut));
            return self.hang_up(id);
        }
        let ping = if socket.has_heartbeat { Outgoing::More(HEARTBEAT.to_owned()) } else { Outgoing::Ping };
        self.sockets.outbox.push((id, ping));
        if socket.unanswered_pings == limits::PINGS_UNTIL_AWAY + 1 {
            self.set_away(id, true);
        }
    }

    fn set_away(&mut self, socket: SocketId, is_away: bool) {
        let Some(guest) = self.roster.guest_on(socket) else { return };
        let since = is_away.then_some(self.now);
        self.roster.member_mut(guest).into_iter().for_each(|member| member.away_since = since);
        self.tell_of_company();
        if is_away { self.has_news = true } else { self.welcome(guest) }
    }

    fn turn_out(&mut self, socket: SocketId, why: &Refusal) {
        self.sockets.end(socket, why.to_json());
        self.hang_up(socket);
    }

    fn is_gathering(&self) -> bool {
        self.playing.is_none() && self.announced.is_some()
    }

    /// The socket's guest, if they have a seat in a match.
    fn player_on(&self, socket: SocketId) -> Result<(PersonId, &Playing), Refusal> {
        let guest = self.roster.guest_on(socket).filter(|&guest| self.roster.seat_of(guest).is_some());
        Ok((guest.ok_or(Refusal::NotSeated)?, self.playing.as_ref().ok_or(Refusal::NotStarted)?))
    }
}
