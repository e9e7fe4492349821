//! Notes in the record which seats phones hold, and when one changes hands.

use super::live_match::{Refused, lock};
use super::owner::Host;
use crate::game::{Game, Viewer};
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
        let mut live = lock(&self.0);
        let record = live.session.record();
        let known = record.table_id.clone().filter(|_| record.is_with_phones() || live.people().is_empty());
        let is_new = |seat: &Seat| seats.contains(seat) && record.phones_at(*seat) == 0;
        let new: Vec<Seat> = live.people().into_iter().filter(is_new).collect();
        let (is_changed, id) = (known.is_none() || !new.is_empty(), known.unwrap_or(new_id));
        if is_changed {
            new.into_iter().for_each(|seat| live.session.note_phone(seat));
            live.session.note_table(id.clone());
            let _ = live.save();
        }
        id
    }

    /// Another phone takes the seat, and with a name another person. A seat that has its rank keeps its name.
    /// The seat's connections go dead. Returns whether the name has changed.
    pub fn hand_over(&self, seat: Seat, substitute: Option<&str>) -> Result<bool, Refused> {
        let mut live = lock(&self.0);
        if !live.people().contains(&seat) {
            return Err(Refused::NotYourSeat);
        }
        let substitute = substitute.filter(|_| live.session.game().standing().ranks[seat].is_none());
        live.change(|session| {
            if substitute.is_some() && session.record().moved_by.substitutes.len() >= MOST_SUBSTITUTES {
                return Err(Refused::Rule(too_many_substitutes()));
            }
            session.note_phone(seat);
            substitute.into_iter().for_each(|name| session.note_substitute(seat, name.to_owned()));
            Ok(())
        })?;
        live.connections.retain(|_, (viewer, _)| *viewer != Viewer::Seat(seat));
        Ok(substitute.is_some())
    }
}
