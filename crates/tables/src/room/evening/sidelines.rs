//! What guests do beside their moves: guesses, reactions and other wishes, each at a limited rate.

use night::PersonId;
use night::guess::{Guess, Offer};
use night::news::{Guessed, News, Reacted, Verdict};
use serde_json::json;

use super::Conduct;
use crate::limits::{self, Allowance, Rate};
use crate::message::{Refusal, Wish};
use crate::room::Room;
use crate::sockets::SocketId;

impl Room {
    pub(in crate::room) fn grant_wish(
        &mut self,
        socket: SocketId,
        id: PersonId,
        wish: Wish,
    ) -> Result<(), Refusal> {
        match wish {
            Wish::Guess(_) => self.spend(id, limits::GUESSES, |conduct| &mut conduct.guesses)?,
            Wish::React(_) => self.spend(id, limits::REACTIONS, |conduct| &mut conduct.reactions)?,
            Wish::Record => self.spend(id, limits::RECORDS, |conduct| &mut conduct.records)?,
            Wish::Lead(_) | Wish::SitOut => self.spend(id, limits::ORDERS, |conduct| &mut conduct.orders)?,
            Wish::Ready => {}
        }
        match wish {
            Wish::Lead(order) => self.lead(id, order)?,
            Wish::SitOut => self.set_sitting_out(id, true),
            Wish::Ready => self.note_ready(id),
            Wish::Guess(guess) => self.take_guess(socket, id, guess)?,
            Wish::React(_) if self.night().is_some_and(|night| !night.shows_reactions) => {}
            Wish::React(kind) => self.tell_all(News::Reaction(Reacted { id, kind })),
            Wish::Record => {
                let record = self.playing.as_ref().ok_or(Refusal::NotStarted)?.host.public_record();
                let record: serde_json::Value =
                    record.ok().and_then(|it| it.to_text().ok()?.parse().ok()).ok_or(Refusal::Fault)?;
                self.sockets.send(socket, json!({"record": record, "match": self.matches}).to_string());
            }
        }
        Ok(())
    }

    pub(super) fn spend(
        &mut self,
        id: PersonId,
        rate: Rate,
        allowance: fn(&mut Conduct) -> &mut Allowance,
    ) -> Result<(), Refusal> {
        let conduct = self.evening.as_mut().ok_or(Refusal::NoNight)?.conduct_of(id);
        allowance(conduct).take(rate, self.now).then_some(()).ok_or(Refusal::TooOften)
    }

    /// Whoever has dice knows too much.
    pub(super) fn offer_guess(&mut self, socket: SocketId, guest: Option<PersonId>) {
        let offer = || Offer::of(self.in_play()?.1.seen.view.round()?);
        if let Some(offer) = guest.filter(|&id| !self.holds_dice(id)).and_then(|_| offer()) {
            self.tell(socket, &News::Offer(offer));
        }
    }

    pub(super) fn recall_guess(&mut self, socket: SocketId, guest: Option<PersonId>) {
        let guess =
            self.evening.as_ref().zip(guest).and_then(|(evening, id)| evening.conduct.get(&id)?.guess);
        guess.into_iter().for_each(|guess| self.tell(socket, &News::Guessed(guess)));
    }

    /// A later guess in a round replaces the earlier.
    fn take_guess(&mut self, socket: SocketId, id: PersonId, guess: Guess) -> Result<(), Refusal> {
        let round = self.in_play().and_then(|(_, playing)| playing.seen.view.round());
        if self.holds_dice(id) || !round.is_some_and(|round| guess.is_open_in(round)) {
            return Err(Refusal::NoGuess);
        }
        self.evening.iter_mut().for_each(|evening| evening.conduct_of(id).guess = Some(guess));
        self.tell(socket, &News::Guessed(guess));
        Ok(())
    }

    pub(super) fn score_guesses(&mut self) {
        let Some((evening, playing)) = self.evening.as_deref_mut().zip(self.playing.as_ref()) else { return };
        let view = &playing.seen.view;
        let scored = evening.conduct.iter_mut().filter_map(|(&id, conduct)| {
            let guess = conduct.guess.take()?;
            let points = guess.points(view.round().filter(|round| round.showdown().is_some())?)?;
            let person = evening.night.person_mut(id)?;
            person.guess_points = person.guess_points.saturating_add(points);
            Some(Guessed { id, guess, points })
        });
        let verdict = Verdict { round: view.rounds.len(), guesses: scored.collect() };
        self.has_news |= !verdict.guesses.is_empty();
        self.tell_all(News::Verdict(verdict));
    }
}
