//! What the person has noticed of each rival.

use engine::player::Character;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::habit::{Sighting, needed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub is_met: bool,
    /// No more than are `needed`.
    pub sightings: u32,
    pub needed: u32,
    pub is_caught: bool,
    /// The habit and its answer once it is caught, and until then a nudge.
    pub text: String,
    /// The latest sighting.
    pub example: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    sightings: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    example: Option<Sighting>,
    /// Of the example's match.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Timestamp>,
}

impl Notes {
    /// So that a match counts once, though the journey lists only the tour's.
    pub fn is_older_than(&self, date: Timestamp) -> bool {
        self.date < Some(date)
    }

    pub fn add(&mut self, seen: &[Sighting], date: Timestamp) {
        self.sightings = self.sightings.saturating_add(seen.len() as u32);
        if !seen.is_empty() && self.date <= Some(date) {
            (self.example, self.date) = (seen.last().copied(), Some(date));
        }
    }
}

impl Page {
    pub(crate) fn of(who: Character, notes: Option<&Notes>) -> Self {
        let needed = needed(who);
        let sightings = notes.map_or(0, |notes| notes.sightings.min(needed));
        let is_caught = sightings == needed;
        let text = match notes {
            None => tr!("You have not met on the tour yet."),
            Some(_) if is_caught => habit(who),
            Some(_) => nudge(who),
        };
        let example = notes.and_then(|notes| notes.example).map(|seen| seen.words(who));
        Self { is_met: notes.is_some(), sightings, needed, is_caught, text, example }
    }
}

fn nudge(who: Character) -> String {
    match who {
        Character::Pip => tr!("When he opens or jumps, see what his cup holds."),
        Character::Juniper => tr!("When she bids more than she has to, see what her cup holds."),
        Character::Barnaby => tr!("How tall must a tale be before he doubts it?"),
        Character::Tilly => tr!("Which kind of raise makes her challenge?"),
        Character::Marlow => tr!("Where does he get the faces that he names?"),
        Character::Odile => tr!("Compare her bids with her cup. Do they ever differ?"),
        Character::Rufus => tr!("Remember his opening bid, and look for it in his cup."),
        Character::Greta => tr!("Change the face, and see how she takes it."),
        Character::Vesper => tr!("Watch her bluffs. Is there a pattern?"),
        Character::Corvin => tr!("Watch the size of his raises."),
        Character::Sable => tr!("How long does she stay with a face?"),
        Character::Hester => tr!("She seems to know when you are lying. How?"),
    }
}

fn habit(who: Character) -> String {
    match who {
        Character::Pip => tr!(
            "He bids just what he expects of his best face. Believe his openings and jumps, and count on those dice for your own bid."
        ),
        Character::Juniper => {
            tr!("Her jumps are bluffs. When she bids more than she has to, she lacks that face: challenge.")
        }
        Character::Barnaby => {
            tr!("He hardly ever challenges. Raise instead of calling, and let him climb too high.")
        }
        Character::Tilly => tr!(
            "She challenges too soon when the quantity rises. Raise it when you are sure, and keep it when in doubt."
        ),
        Character::Marlow => tr!(
            "He follows the face just bid, whatever he holds. Read nothing into that, and lead him to a face that you lack."
        ),
        Character::Odile => {
            tr!(
                "She never bluffs, and names her best face. Count on her dice, and think twice before you challenge."
            )
        }
        Character::Rufus => {
            tr!(
                "He opens high on a face that he lacks. Only wild ones in his cup can help that bid, so never follow him."
            )
        }
        Character::Greta => tr!(
            "She goes back to her face, and doubts a change. Change the face when you are sure, and keep it when in doubt."
        ),
        Character::Vesper => {
            tr!(
                "There is nothing to find: she bluffs just often enough. Play the odds, and vary your own game."
            )
        }
        Character::Corvin => {
            tr!(
                "He loves a jump, but only when it is as good as a small step. It is show, so judge the bid by the odds."
            )
        }
        Character::Sable => {
            tr!(
                "She likes to change the face, where it costs her nothing. Do not take each new face for a full cup."
            )
        }
        Character::Hester => {
            tr!(
                "She has no habit: she learns yours. Mix bluffs with honest bids, and change your ways once she catches on."
            )
        }
    }
}
