//! Notes in the record which seats phones hold, and when one changes hands.

use super::{Host, Refused, lock};
use crate::engine::game::Game;
use crate::engine::moved_by::{MOST_SUBSTITUTES, too_many_substitutes};
use crate::engine::seat::Seat;

impl<G: Game> Host<G> {
    /// How many phones have held the seat.
    pub fn phones_at(&self, seat: Seat) -> u32 {
        lock(&self.0).session.record().phones_at(seat)
    }

    /// Makes it a match with phones, for good. If that cannot be saved now, it is with the next step.
    pub fn leave_to_phones(&self, seats: &[Seat]) {
        let mut table = lock(&self.0);
        let is_new = |seat: &Seat| seats.contains(seat) && table.session.record().phones_at(*seat) == 0;
        let new: Vec<Seat> = table.people().into_iter().filter(is_new).collect();
        if !new.is_empty() {
            new.into_iter().for_each(|seat| table.session.note_phone(seat));
            let _ = table.save();
        }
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
