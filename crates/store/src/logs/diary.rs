//! `daily.json`: each person's daily deals and expeditions.

use daily::{Diary, Entry};
use engine::json::{Mismatch, Object};
use engine::record::Record;
use jiff::civil::Date;
use serde_json::Value;

use super::Log;
use super::keys::{objects_called, proofread, rekey};
use crate::{Archive, Summary};

impl Log for Diary {
    const FILE: &str = "daily.json";

    type Change = Entry;

    fn note(&mut self, entry: &Entry) {
        self.note(entry);
    }

    fn respell(diary: &mut Object) -> Result<(), Mismatch> {
        objects_called(diary, "days").try_for_each(|days| {
            rekey::<Self>(days, |key, _| Some(key.trim().parse::<Date>().ok()?.to_string()));
            days.values()
                .filter_map(Value::as_object)
                .try_for_each(|day| proofread(day, &["answers", "expedition"]))
        })
    }
}

impl Archive {
    /// The daily expedition of that date by the person now called `name`, if it is among the latest matches.
    pub fn expedition(&self, name: &str, date: Date) -> Option<(Summary, Record)> {
        self.events_of(name).find(|(_, record)| daily::date_of(record) == Some(date))
    }
}
