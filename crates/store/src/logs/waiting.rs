//! What one window has noted and not yet saved. Changes wait, and not totals, so that two windows' add up.

use std::any::Any;
use std::collections::BTreeMap;
use std::path::Path;
use std::{fmt, io};

use super::Log;
use super::document::Document;
use crate::lock::Lock;
use crate::{Fault, Notice, Problem};

/// By file.
#[derive(Default)]
pub struct Waiting(BTreeMap<&'static str, Box<dyn AnyQueue>>);

impl Waiting {
    pub(super) fn of<L: Log>(&mut self) -> &mut Queue<L> {
        let queue: &mut dyn Any = &mut **self.0.entry(L::FILE).or_insert_with(|| Box::new(Queue::<L>::new()));
        queue.downcast_mut().expect("no two logs share a file")
    }

    pub fn is_due(&self) -> bool {
        self.0.values().any(|queue| queue.is_due())
    }

    /// One file that cannot be written does not hold up the others.
    pub fn write(&mut self, lock: &Lock, directory: &Path, notices: &mut Vec<Notice>) -> io::Result<()> {
        let mut outcome = Ok(());
        for queue in self.0.values_mut().filter(|queue| queue.is_due()) {
            outcome = outcome.and(queue.write(lock, directory, notices));
        }
        outcome
    }
}

impl fmt::Debug for Waiting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.0.keys()).finish()
    }
}

pub(super) struct Queue<L: Log> {
    /// Each with its profile's key in the file.
    changes: Vec<(String, L::Change)>,
    /// Whether the file has refused them. The next change tries again.
    is_refused: bool,
    /// What the last notice was about.
    told: Option<Fault>,
}

impl<L: Log> Queue<L> {
    fn new() -> Self {
        Self { changes: Vec::new(), is_refused: false, told: None }
    }

    pub fn add(&mut self, key: String, change: L::Change) {
        self.changes.push((key, change));
        self.is_refused = false;
    }

    /// What the file has under `key`, with what is waiting.
    pub fn read(&mut self, directory: Option<&Path>, key: &str, notices: &mut Vec<Notice>) -> L {
        let stored = directory.and_then(|directory| {
            Document::<L>::read(directory).map_err(|fault| self.tell(directory, fault, notices)).ok()
        });
        let mut log = stored.and_then(|mut document| document.logs.remove(key)).unwrap_or_default();
        self.changes.iter().filter(|it| it.0 == key).for_each(|it| log.note(&it.1));
        log
    }

    fn tell(&mut self, directory: &Path, fault: Fault, notices: &mut Vec<Notice>) {
        if self.told.replace(fault.clone()).as_ref() != Some(&fault) {
            notices.push(Notice::UnusableFile(Problem::new(&directory.join(L::FILE), fault)));
        }
    }
}

trait AnyQueue: Any + Send {
    fn is_due(&self) -> bool;
    fn write(&mut self, lock: &Lock, directory: &Path, notices: &mut Vec<Notice>) -> io::Result<()>;
}

impl<L: Log> AnyQueue for Queue<L> {
    fn is_due(&self) -> bool {
        !self.changes.is_empty() && !self.is_refused
    }

    fn write(&mut self, lock: &Lock, directory: &Path, notices: &mut Vec<Notice>) -> io::Result<()> {
        match Document::<L>::read(directory).and_then(|document| document.text_with(&self.changes)) {
            Ok(text) => {
                lock.write(&directory.join(L::FILE), &text)?;
                *self = Self::new();
            }
            Err(fault) => {
                self.is_refused = true;
                self.tell(directory, fault, notices);
            }
        }
        Ok(())
    }
}
