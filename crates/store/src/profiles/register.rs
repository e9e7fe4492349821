//! One window's copy of `profiles.json`, and its changes that are not yet saved.

use std::io;
use std::path::Path;

use engine::json::Object;

use super::people::{Change, People};
use crate::lock::Lock;
use crate::{Fault, Notice, Problem, read};

pub const FILE: &str = "profiles.json";

#[derive(Clone, Debug, Default)]
pub struct Register {
    /// What the file held when it was last sound, with `changes`.
    pub(super) people: People,
    changes: Vec<Change>,
    /// Whether the file has refused them. The next change tries again.
    is_refused: bool,
    /// What the last notice was about.
    told: Option<Fault>,
    /// Whether the names of other files have been looked at.
    pub(super) has_adopted: bool,
}

impl Register {
    /// With what other windows have saved.
    pub(super) fn latest(&self, directory: Option<&Path>) -> People {
        self.onto(directory.and_then(|directory| read_file(directory).ok()?).map(|(_, stored)| stored))
    }

    /// Takes in what other windows have saved. Returns whether there is a sound file.
    pub(super) fn refresh(&mut self, directory: &Path, notices: &mut Vec<Notice>) -> bool {
        let file = read_file(directory).map_err(|fault| self.tell(directory, fault, notices)).ok().flatten();
        let is_there = file.is_some();
        self.people = self.onto(file.map(|(_, stored)| stored));
        is_there
    }

    pub(super) fn change(&mut self, change: Change) {
        self.people.apply(&change);
        self.changes.push(change);
        self.is_refused = false;
    }

    pub fn is_due(&self) -> bool {
        !self.changes.is_empty() && !self.is_refused
    }

    pub fn write(&mut self, lock: &Lock, directory: &Path, notices: &mut Vec<Notice>) -> io::Result<()> {
        if !self.is_due() {
            return Ok(());
        }
        let text = read_file(directory).and_then(|file| {
            self.people = self.onto(file.as_ref().map(|(_, stored)| stored.clone()));
            let (document, before) = file.unwrap_or_default();
            self.people.to_text(&before, document).map_err(Fault::Unwritable)
        });
        match text {
            Ok(text) => {
                lock.write(&directory.join(FILE), &text)?;
                (self.changes, self.told) = (Vec::new(), None);
            }
            Err(fault) => {
                self.is_refused = true;
                self.tell(directory, fault, notices);
            }
        }
        Ok(())
    }

    /// A file that is lost while the window is open takes nobody with it.
    fn onto(&self, stored: Option<People>) -> People {
        let Some(mut people) = stored else { return self.people.clone() };
        self.changes.iter().for_each(|change| people.apply(change));
        people
    }

    fn tell(&mut self, directory: &Path, fault: Fault, notices: &mut Vec<Notice>) {
        if self.told.replace(fault.clone()).as_ref() != Some(&fault) {
            notices.push(Notice::UnusableFile(Problem::new(&directory.join(FILE), fault)));
        }
    }
}

fn read_file(directory: &Path) -> Result<Option<(Object, People)>, Fault> {
    let document = match read::stored_document(&directory.join(FILE)) {
        Err(fault) if fault.is_absence() => return Ok(None),
        document => document?,
    };
    let people = People::from_json(&document)?;
    Ok(Some((document, people)))
}
