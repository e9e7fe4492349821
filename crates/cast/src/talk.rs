//! Picks the remark that was said least recently.

use std::collections::HashSet;

use rand::{Rng, RngExt};

use super::lines::lines;
use super::{Character, Occasion};

const NAME: &str = "{0}";
/// The ways in which a line of any language addresses someone. It reads as well without.
const ADDRESSES: [&str; 4] = [", {0}", "¡{0}! ", "{0}! ", "{0}. "];

/// Something that a character could remark on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue {
    pub who: Character,
    pub occasion: Occasion,
    /// Of whoever it is said to.
    pub name: Option<String>,
    /// A bare "you" could be any of several people.
    pub must_name: bool,
    /// The matches that the speaker has won, and those that the other has.
    pub score: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub cue: Cue,
    /// In English and with its placeholders, which is what makes two lines the same.
    pub text: &'static str,
}

impl Line {
    pub fn words(&self) -> String {
        let Cue { name, score: [own, other], .. } = &self.cue;
        let words = text::translate(None, self.text, &[&NAME, own, other]);
        match name {
            Some(name) => words.replace(NAME, &text::isolated(name)),
            None => ADDRESSES.iter().fold(words, |words, address| words.replace(address, "")),
        }
    }
}

/// What has been said, each line once and the latest last.
#[derive(Clone, Debug, Default)]
pub struct Talk {
    said: Vec<&'static str>,
    /// Those that have not been taken to be kept.
    fresh: Vec<&'static str>,
}

impl Talk {
    /// One line for any of the `cues`.
    pub fn pick(&mut self, cues: &[Cue], random: &mut impl Rng) -> Option<Line> {
        let (cue, text) = offers(cues).min_by_key(|(cue, text)| {
            (self.said.iter().position(|said| said == text), cue.occasion.is_plain(), random.random::<u32>())
        })?;
        for list in [&mut self.said, &mut self.fresh] {
            list.retain(|&said| said != text);
            list.push(text);
        }
        Some(Line { cue: cue.clone(), text })
    }

    /// The latest line, if it was for one of the `cues`.
    pub fn latest(&self, cues: &[Cue]) -> Option<Line> {
        let (cue, text) = offers(cues).find(|(_, text)| self.said.last() == Some(text))?;
        Some(Line { cue: cue.clone(), text })
    }

    /// Takes in what was said before all that it knows, the latest last. What is no line is ignored.
    pub fn recall(&mut self, earlier: &[String]) {
        let mut unsaid: HashSet<_> = every_line().collect();
        self.said.iter().for_each(|text| _ = unsaid.remove(text));
        self.said.splice(..0, earlier.iter().filter_map(|text| unsaid.take(text.as_str())));
    }

    /// What has been said since it was last taken, once that is `least` lines.
    pub fn take_fresh(&mut self, least: usize) -> Option<Vec<String>> {
        (self.fresh.len() >= least).then(|| self.fresh.drain(..).map(str::to_owned).collect())
    }
}

fn offers(cues: &[Cue]) -> impl Iterator<Item = (&Cue, &'static str)> {
    let all = cues.iter().flat_map(|cue| lines(cue.who, cue.occasion).iter().map(move |&text| (cue, text)));
    all.filter(|(cue, text)| !cue.must_name || text.contains(NAME))
}

fn every_line() -> impl Iterator<Item = &'static str> {
    Character::ALL.into_iter().flat_map(|who| Occasion::ALL.map(|it| lines(who, it))).flatten().copied()
}
