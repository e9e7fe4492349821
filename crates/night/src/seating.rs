//! Who plays the next match, and who opens it.

use crate::chronicle::Night;
use crate::people::{Kind, Person, PersonId};

impl Night {
    /// Clockwise. People come before computers, and of them those who have waited longest.
    pub fn line_up(&self, is_away: impl Fn(PersonId) -> bool) -> Vec<PersonId> {
        let played = |person: &Person| {
            let matches = self.matches.iter().enumerate().filter(|(_, it)| it.seats.contains(&person.id));
            matches.fold((0, 0), |(_, count), (index, _)| (index + 1, count + 1))
        };
        let mut willing: Vec<&Person> = self.company().filter(|it| !it.sits_out && !is_away(it.id)).collect();
        willing.sort_by_cached_key(|person| (person.kind == Kind::Computer, played(person)));
        willing.truncate(*self.next_rules().seats().end());
        self.company().filter(|person| willing.contains(person)).map(|person| person.id).collect()
    }

    /// The place in `line_up` of the first who sits after the last opener. `None` in the first match.
    pub fn next_opener(&self, line_up: &[PersonId]) -> Option<usize> {
        let last = self.matches.last()?.seats[0];
        let onward = self.people.iter().skip_while(|person| person.id != last).skip(1).chain(&self.people);
        { onward }.find_map(|person| line_up.iter().position(|&id| id == person.id))
    }
}
