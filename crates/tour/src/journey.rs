//! One person's way through the tour. Its maps are keyed by ids, and keep those that this version lacks.

use std::collections::{BTreeMap, BTreeSet};

use engine::json;
use engine::player::Character;
use engine::record::Record;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::gift::{Gift, Kind};
use crate::notebook::{Notes, Page};
use crate::outing::{Encounter, Outing};
use crate::route::{Table, Tavern};
use crate::star::Star;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journey {
    #[serde(deserialize_with = "json::lenient_values")]
    tables: BTreeMap<String, Visits>,
    #[serde(deserialize_with = "json::lenient_values")]
    notebook: BTreeMap<String, Notes>,
    /// For each kind of gift, the tavern whose one is in use.
    worn: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Visits {
    won: bool,
    sound: bool,
    feat: bool,
    /// The date of each match that has been counted.
    tries: BTreeSet<Timestamp>,
}

#[derive(Clone, Debug)]
pub enum Step {
    Played(Outing),
    Saw(Encounter),
    /// With a tavern's id, or `None` for the theme's own.
    Wore(Kind, Option<String>),
}

fn id_of(who: Character) -> String {
    who.name().to_lowercase()
}

impl Journey {
    pub fn note(&mut self, step: &Step) {
        match step {
            Step::Played(outing) => self.count(outing),
            Step::Saw(Encounter { date, sightings }) => {
                for (who, seen) in sightings {
                    let page = self.notebook.get_mut(&id_of(*who)).filter(|notes| notes.is_older_than(*date));
                    page.into_iter().for_each(|notes| notes.add(seen, *date));
                }
            }
            Step::Wore(kind, Some(tavern)) if self.owned(*kind, tavern).is_some() => {
                self.worn.insert(kind.id().to_owned(), tavern.clone());
            }
            Step::Wore(_, Some(_)) => {}
            Step::Wore(kind, None) => drop(self.worn.remove(kind.id())),
        }
    }

    fn count(&mut self, outing: &Outing) {
        let visits = self.tables.entry(outing.table().id.clone()).or_default();
        if !visits.tries.insert(outing.date) {
            return;
        }
        visits.won |= outing.has(Star::Won);
        visits.sound |= outing.has(Star::Sound);
        visits.feat |= outing.has(Star::Feat);
        for (who, seen) in &outing.sightings {
            self.notebook.entry(id_of(*who)).or_default().add(seen, outing.date);
        }
    }

    pub fn has_counted(&self, record: &Record) -> bool {
        let visits = Table::of(record).and_then(|table| self.tables.get(&table.id));
        visits.zip(record.date).is_some_and(|(visits, date)| visits.tries.contains(&date))
    }

    pub fn has(&self, table: &Table, star: Star) -> bool {
        self.tables.get(&table.id).is_some_and(|it| [it.won, it.sound, it.feat][star as usize])
    }

    pub fn tries(&self, table: &Table) -> u32 {
        self.tables.get(&table.id).map_or(0, |visits| visits.tries.len() as u32)
    }

    pub fn is_passed(&self, table: &Table) -> bool {
        self.has(table, Star::Won) || self.has(table, Star::Sound)
    }

    /// Those up to the one after the furthest that is passed, so a table that a later version adds bars nobody.
    pub fn is_open(&self, table: &Table) -> bool {
        let beyond = Table::all().rev().take_while(|it| !self.is_passed(it));
        self.is_passed(table) || beyond.skip_while(|it| *it != table).nth(1).is_none()
    }

    /// The first that is not passed.
    pub fn next_table(&self) -> Option<&'static Table> {
        Table::all().find(|table| !self.is_passed(table))
    }

    pub fn stars_at(&self, tavern: &Tavern) -> usize {
        let at = |table| Star::ALL.into_iter().filter(|&star| self.has(table, star)).count();
        tavern.tables.iter().map(at).sum()
    }

    pub fn owns(&self, gift: Gift) -> bool {
        match gift.stars() {
            Some(stars) => self.stars_at(gift.tavern) >= stars,
            None => gift.tavern.tables.last().is_some_and(|table| self.is_passed(table)),
        }
    }

    pub fn worn(&self, kind: Kind) -> Option<&'static Tavern> {
        self.owned(kind, self.worn.get(kind.id())?)
    }

    fn owned(&self, kind: Kind, tavern: &str) -> Option<&'static Tavern> {
        Tavern::called(tavern).filter(|&tavern| self.owns(Gift { tavern, kind }))
    }

    pub fn page(&self, who: Character) -> Page {
        Page::of(who, self.notebook.get(&id_of(who)))
    }
}
