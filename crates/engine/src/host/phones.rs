//! Notes in the record which seats phones hold, and when one changes hands.

use super::{Host, Refused, lock};
use crate::game::Game;
use crate::moved_by::{MOST_SUBSTITUTES, too_many_substitutes};
use crate::seat::Seat;

impl<G: Game> Host<G> {
    /// How many phones have held the seat.
    pub fn phones_at(&self, seat: Seat) -> u32 {
        lock(&self.0).session.record().phones_at(seat)
    }

    /// Makes it a match with phones, for good, and returns its table's id, which is `new_id` unless it has one.
    /// If that cannot be saved now, it is with the next step.
    pub fn leave_to_phones(&self, seats: &[Seat], new_id: String) -> String {
        let mut table = lock(&self.0);
        let record = table.session.record();
        let known = record.table_id.clone().filter(|_| record.is_with_phones());
        let is_new = |seat: &Seat| seats.contains(seat) && record.phones_at(*seat) == 0;
        let new: Vec<Seat> = table.people().into_iter().filter(is_new).collect();
        let (is_changed, id) = (known.is_none() || !new.is_empty(), known.unwrap_or(new_id));
        if is_changed {
            new.into_iter().for_each(|seat| table.session.note_phone(seat));
            table.session.note_table(id.clone());
            let _ = table.save();
        }
        id
    }

    /// [`Self::submit`] from the seat's phone of that number, unless another has taken over meanwhile.
    pub fn submit_from(&self, phone: u32, seat: Seat, at: usize, step: &G::Step) -> Result<(), Refused> {
        let table = lock(&self.0);
        if table.session.record().phones_at(seat) != phone {
            return Err(Refused::NotYourSeat);
        }
        self.submit_at(table, seat, at, step)
    }

    /// Another phone takes the seat, and with a name another person. A seat that has its rank keeps its name.
    /// Returns whether the name has changed.
    pub fn hand_over(&self, seat: Seat, substitute: Option<&str>) -> Result<bool, Refused> {
        let mut table = lock(&self.0);
        if !table.people().contains(&seat) {
            return Err(Refused::NotYourSeat);
        }
        let substitute = substitute.filter(|_| table.session.game().standing().ranks[seat].is_none());
        table.change(|session| {
            if substitute.is_some() && session.record().moved_by.substitutes.len() >= MOST_SUBSTITUTES {
                return Err(Refused::Rule(too_many_substitutes()));
            }
            session.note_phone(seat);
            substitute.into_iter().for_each(|name| session.note_substitute(seat, name.to_owned()));
            Ok(())
        })?;
        Ok(substitute.is_some())
    }
}
