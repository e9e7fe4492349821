//! Keeps one table's file up to date, for its room and for its match.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use engine::host::{Chance, Host, Keeper, lock};
use engine::record::Record;
use engine::session::Session;
use liars::Liars;
use night::Night;

use super::folder::{Folder, Name};
use super::journal::{self, Contents};
use super::keys::Keys;
use crate::room::Venue;
use crate::tickets::Tickets;

/// The file is written afresh once this much has been added, and at each new match.
const MOST_ADDED_BYTES: usize = 256 << 10;

#[derive(Clone)]
pub struct Ledger {
    book: Arc<Mutex<Book>>,
    keys: Arc<Keys>,
}

struct Book {
    folder: Arc<Folder>,
    name: Name,
    /// As it should be, even if it could not be saved: no later step is saved without it.
    night_line: String,
    /// As they were saved. There are two only while a match is being dealt.
    records: BTreeMap<String, Record>,
    added_bytes: usize,
    /// Whether the file holds more or less than it should, so that adding to it will not do.
    is_stale: bool,
}

struct MatchKeeper {
    book: Arc<Mutex<Book>>,
    key: String,
}

impl Ledger {
    /// For a file of this `size` that has these `contents`.
    pub fn new(folder: Arc<Folder>, keys: Arc<Keys>, name: Name, contents: &Contents, size: usize) -> Self {
        let records = contents.latest.iter().map(|(key, it)| (key.clone(), it.record().clone())).collect();
        let night_line = journal::night_line(&contents.night, &contents.tickets);
        let book =
            Book { folder, name, night_line, records, added_bytes: size, is_stale: contents.has_leftovers };
        Self { book: Arc::new(Mutex::new(book)), keys }
    }

    pub fn host_of(&self, key: String, session: Session<Liars>) -> Host<Liars> {
        Host::new(session, Chance::new(None), Some(Box::new(MatchKeeper { book: self.book.clone(), key })))
    }
}

impl Venue for Ledger {
    fn host(&mut self, record: Record) -> Result<(String, Host<Liars>), String> {
        let session = Session::resume(record).map_err(|invalid| invalid.to_string())?;
        let key = format!("{:08x}", rand::random::<u32>());
        lock(&self.book).keep_match(&key, session.record())?;
        Ok((key.clone(), self.host_of(key, session)))
    }

    fn keep(&mut self, night: &Night, tickets: &Tickets) -> Result<(), String> {
        self.keys.follow(tickets);
        let (mut book, line) = (lock(&self.book), journal::night_line(night, tickets));
        let is_old = |key: &String, _: &mut Record| night.matches.last().is_none_or(|it| it.key != *key);
        book.is_stale |= book.records.extract_if(.., is_old).count() > 0;
        if book.night_line == line && !book.is_stale {
            return Ok(());
        }
        book.night_line.clone_from(&line);
        book.write(&line)
    }
}

impl Keeper for MatchKeeper {
    fn keep(&mut self, record: &Record) -> Result<(), String> {
        lock(&self.book).keep_match(&self.key, record)
    }
}

impl Book {
    fn keep_match(&mut self, key: &str, record: &Record) -> Result<(), String> {
        let before = self.records.insert(key.to_owned(), record.clone());
        self.write(&journal::match_line(key, record, before.as_ref())).inspect_err(|_| {
            self.records.remove(key);
            self.records.extend(before.map(|before| (key.to_owned(), before)));
        })
    }

    /// `line` is the latest change.
    fn write(&mut self, line: &str) -> Result<(), String> {
        self.added_bytes += line.len();
        let outcome = if self.is_stale || self.added_bytes > MOST_ADDED_BYTES {
            self.added_bytes = 0;
            let mut text = journal::first_line() + &self.night_line;
            text.extend(self.records.iter().map(|(key, record)| journal::match_line(key, record, None)));
            self.folder.replace(&self.name, &text)
        } else {
            self.folder.append(&self.name, line)
        };
        self.is_stale = outcome.is_err();
        outcome
    }
}
