//! Picks remarks, and remembers them so that none comes twice.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::lines::lines;
use super::{Character, Occasion};

/// One match's table talk.
#[derive(Default)]
pub struct Talk {
    /// By place in the list, because the words change with the language.
    said: Vec<(Character, Occasion, usize)>,
}

impl Talk {
    /// `None` once `who` has said everything it has for the occasion.
    pub fn line(&mut self, who: Character, occasion: Occasion, random: &mut impl Rng) -> Option<String> {
        let mut lines = lines(who, occasion);
        let fresh = (0..lines.len()).filter(|&place| !self.said.contains(&(who, occasion, place)));
        let place = fresh.choose(random)?;
        self.said.push((who, occasion, place));
        Some(lines.swap_remove(place))
    }
}
