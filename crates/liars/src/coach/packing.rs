//! Digests as a few dozen bytes each, so that 100,000 of them are read in a moment.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::digest::{Digest, Marking, Seated, Who};
use super::fair_dice::Faces;
use super::ruleset::Ruleset;

/// What packed digests refer to by number: the players, who recur, and the reviews, which few have.
#[derive(Default, Serialize, Deserialize)]
pub struct Glossary {
    players: Vec<Who>,
    markings: Vec<Arc<Marking>>,
    #[serde(skip)]
    numbers: HashMap<Who, usize>,
}

impl Glossary {
    pub fn pack(&mut self, Digest { date, rules, ranks, seats }: &Digest, bytes: &mut Vec<u8>) {
        let mut put = |number: u64| put(number, bytes);
        put(date.is_some().into());
        if let Some(date) = date {
            put(date.as_second().cast_unsigned());
            put(date.subsec_nanosecond().cast_unsigned().into());
        }
        put(rules.0 as u64);
        put(ranks.len() as u64);
        ranks.iter().for_each(|&rank| put(rank.into()));
        put(seats.len() as u64);
        for sitters in seats {
            put(sitters.len() as u64);
            for Seated { who, dice, marking } in sitters {
                put(self.number_of(who) as u64);
                dice.0.iter().for_each(|&count| put(count.into()));
                self.markings.extend(marking.clone());
                put(marking.as_ref().map_or(0, |_| self.markings.len() as u64));
            }
        }
    }

    /// Takes the first digest off `bytes`. `None` if they do not begin with one.
    pub fn unpack(&self, bytes: &mut &[u8]) -> Option<Digest> {
        let date = match take(bytes)? {
            0_u8 => None,
            _ => Some(
                Timestamp::new(take::<u64>(bytes)?.cast_signed(), take::<u32>(bytes)?.cast_signed()).ok()?,
            ),
        };
        let (rules, ranks) = (Ruleset(take(bytes)?), list(bytes, take)?);
        let sitters = |bytes: &mut &[u8]| list(bytes, |it| self.seated(it)).filter(|it| !it.is_empty());
        Some(Digest { date, rules, ranks, seats: list(bytes, sitters)? })
    }

    fn seated(&self, bytes: &mut &[u8]) -> Option<Seated> {
        let (who, mut dice) = (self.players.get(take::<usize>(bytes)?)?.clone(), Faces::default());
        for count in &mut dice.0 {
            *count = take(bytes)?;
        }
        let marking = match take::<usize>(bytes)? {
            0 => None,
            number => Some(self.markings.get(number - 1)?.clone()),
        };
        Some(Seated { who, dice, marking })
    }

    fn number_of(&mut self, who: &Who) -> usize {
        *self.numbers.entry(who.clone()).or_insert_with(|| {
            self.players.push(who.clone());
            self.players.len() - 1
        })
    }
}

/// Seven bits to a byte, the lowest first. The eighth says that more follow.
fn put(mut number: u64, bytes: &mut Vec<u8>) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn take<T: TryFrom<u64>>(bytes: &mut &[u8]) -> Option<T> {
    let mut number = 0;
    for shift in (0..u64::BITS).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return number.try_into().ok();
        }
    }
    None
}

fn list<T>(bytes: &mut &[u8], item: impl Fn(&mut &[u8]) -> Option<T>) -> Option<Vec<T>> {
    let length = take(bytes).filter(|&length| length <= bytes.len())?;
    let mut items = Vec::with_capacity(length);
    for _ in 0..length {
        items.push(item(bytes)?);
    }
    Some(items)
}
