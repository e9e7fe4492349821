//! Picks remarks, and remembers them so that none comes twice.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::lines::lines;
use super::{Character, Occasion};

/// By its place in the list, because the words change with the language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line(Character, Occasion, usize);

impl Line {
    pub fn words(self) -> String {
        lines(self.0, self.1).swap_remove(self.2)
    }
}

/// One match's table talk.
#[derive(Default)]
pub struct Talk {
    said: Vec<Line>,
}

impl Talk {
    /// `None` once `who` has said everything it has for the occasion.
    pub fn pick(&mut self, who: Character, occasion: Occasion, random: &mut impl Rng) -> Option<Line> {
        let all = (0..lines(who, occasion).len()).map(|place| Line(who, occasion, place));
        let line = all.filter(|line| !self.said.contains(line)).choose(random)?;
        self.said.push(line);
        Some(line)
    }

    pub fn line(&mut self, who: Character, occasion: Occasion, random: &mut impl Rng) -> Option<String> {
        self.pick(who, occasion, random).map(Line::words)
    }
}
