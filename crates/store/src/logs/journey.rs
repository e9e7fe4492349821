//! `tour.json`: each person's way through the tour.

use std::collections::HashSet;

use engine::json::{Mismatch, Object};
use engine::record::Record;
use serde_json::Value;
use tour::{Journey, Step, Table};

use super::Log;
use super::keys::{objects_called, proofread, rekey};
use crate::{Archive, MatchId};

impl Log for Journey {
    const FILE: &str = "tour.json";
    const COUNTS: &[&str] = &["sightings"];

    type Change = Step;

    fn note(&mut self, step: &Step) {
        self.note(step);
    }

    fn respell(journey: &mut Object) -> Result<(), Mismatch> {
        let maps: [(_, &[_]); 3] =
            [("tables", &["won", "sound", "feat", "tries"]), ("notebook", &["sightings"]), ("worn", &[])];
        for (name, fields) in maps {
            for map in objects_called(journey, name) {
                rekey::<Self>(map, |id, _| Some(id.trim().to_lowercase()));
                map.values().filter_map(Value::as_object).try_for_each(|entry| proofread(entry, fields))?;
            }
        }
        Ok(())
    }
}

impl Archive {
    /// The finished tour matches of the person now called `name` that `journey` lacks, the earliest first.
    /// It looks among the latest matches only.
    pub fn uncounted(&self, name: &str, journey: &Journey) -> Vec<Record> {
        let finished = self.events_of(name).filter(|(summary, _)| summary.is_finished()).map(|it| it.1);
        let mut records: Vec<_> =
            finished.filter(|it| Table::of(it).is_some() && !journey.has_counted(it)).collect();
        records.sort_by_key(|record| record.date);
        records
    }

    /// The tables at which their last match, among the latest, is unfinished.
    pub fn begun(&self, name: &str) -> Vec<(&'static Table, MatchId)> {
        let mut seen = HashSet::new();
        let at_tables =
            self.events_of(name).filter_map(|(summary, record)| Some((Table::of(&record)?, summary)));
        let last = at_tables.filter(|(table, _)| seen.insert(&table.id));
        last.filter(|(_, summary)| !summary.is_finished())
            .map(|(table, summary)| (table, summary.id))
            .collect()
    }
}
