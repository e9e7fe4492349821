//! Every table that is kept. One that nobody is at is only a file, until somebody comes or it expires.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::net::SocketAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use engine::host::lock;
use tokio::sync::Mutex as Queue;
use tokio::task::spawn_blocking;

use super::folder::{Folder, Name};
use super::founding::Founding;
use super::journal::{self, Contents};
use super::keys::Keys;
use super::ledger::Ledger;
use super::meter::Account;
use super::settings::{CODE_LENGTH, HallSettings};
use super::table::Table;
use crate::message::Refusal;
use crate::tickets::{new_code, tidy_code};

pub struct Directory {
    pub folder: Arc<Folder>,
    keys: Arc<Keys>,
    by_code: Mutex<HashMap<String, Arc<Listing>>>,
    /// One table is made at a time, so that no limit is passed and no attempt doubled.
    founding: Arc<Queue<()>>,
    listening: SocketAddr,
    initials: Vec<u8>,
    keep: Duration,
    most_tables: usize,
}

pub struct Listing {
    name: Name,
    state: Arc<Queue<State>>,
    is_damaged: AtomicBool,
}

enum State {
    Asleep { changed: SystemTime },
    Awake(Arc<Table>),
    Expired,
}

impl Directory {
    pub fn read(folder: Arc<Folder>, listening: SocketAddr, settings: &HallSettings) -> Result<Self, String> {
        let (keys, by_code, founding) = Default::default();
        let (initials, keep, most_tables) = (settings.initials().to_vec(), settings.keep, settings.tables);
        let directory = Self { folder, keys, by_code, founding, listening, initials, keep, most_tables };
        for name in directory.folder.names()? {
            if directory.has_expired(directory.folder.changed(&name)) {
                directory.folder.remove(&name);
            } else if directory.contents_of(&directory.list(name.clone())).is_ok_and(|it| it.0.has_leftovers)
            {
                (settings.log)(&format!("table {}: an unfinished save is left out", name.label));
            }
        }
        let (kept, damaged) = directory.counts();
        (settings.log)(&format!("listening on {listening}; tables: {kept}, of them damaged: {damaged}"));
        Ok(directory)
    }

    /// Of all tables, and of the damaged ones.
    pub fn counts(&self) -> (usize, usize) {
        let tables = lock(&self.by_code);
        (tables.len(), tables.values().filter(|it| it.is_damaged.load(Relaxed)).count())
    }

    pub fn by_code(&self, typed: &str) -> Option<Arc<Listing>> {
        lock(&self.by_code).get(&tidy_code(typed)).cloned()
    }

    pub fn by_token(&self, token: &str) -> Option<Arc<Listing>> {
        self.by_code(&self.keys.code_of(token)?)
    }

    /// Returns the founder's token. A repeated attempt gets the same.
    pub async fn found(self: &Arc<Self>, founding: Founding, account: Account) -> Result<String, Refusal> {
        let (this, turn) = (self.clone(), self.founding.clone().lock_owned().await);
        let job = move || (account.pay_for(|| this.write_new(founding, &account)), turn).0;
        spawn_blocking(job).await.unwrap_or(Err(Refusal::Fault))
    }

    fn write_new(&self, founding: Founding, account: &Account) -> Result<String, Refusal> {
        if let Some(token) = founding.founder.attempt.as_ref().and_then(|it| self.keys.token_of(it)) {
            return Ok(token);
        }
        account.may_open_table()?;
        if lock(&self.by_code).len() >= self.most_tables {
            return Err(Refusal::ServerFull);
        }
        let code = new_code(&self.initials, CODE_LENGTH).ok().filter(|code| self.by_code(code).is_none());
        let name =
            Name { label: format!("{:08x}", rand::random::<u32>()), code: code.ok_or(Refusal::Fault)? };
        let tickets = crate::Tickets { port: self.listening.port(), ..founding.tickets(name.code.clone()) };
        let text = journal::first_line() + &journal::night_line(&founding.night, &tickets);
        self.folder.replace(&name, &text).map_err(|_| Refusal::TableUnsaved)?;
        self.list(name);
        self.keys.follow(&tickets);
        account.count_table();
        Ok(founding.founder.token)
    }

    /// `None` if it has just expired.
    pub async fn wake(
        self: &Arc<Self>,
        listing: Arc<Listing>,
        account: Account,
    ) -> Result<Option<Arc<Table>>, Refusal> {
        let (this, mut state) = (self.clone(), listing.state.clone().lock_owned().await);
        match &*state {
            State::Awake(table) => return Ok(Some(table.clone())),
            State::Expired => return Ok(None),
            State::Asleep { .. } => {}
        }
        // The worker holds the state, so that a connection which ends meanwhile leaves no second room.
        let wake = move || {
            let (contents, size) = account.pay_for(|| this.contents_of(&listing))?;
            let ledger =
                Ledger::new(this.folder.clone(), this.keys.clone(), listing.name.clone(), &contents, size);
            let table =
                catch_unwind(AssertUnwindSafe(|| Table::wake(contents, ledger, this.listening, account)));
            let table = Arc::new(table.map_err(|_| this.note_damage(&listing, "its night cannot go on"))?);
            *state = State::Awake(table.clone());
            Ok(Some(table))
        };
        spawn_blocking(wake).await.unwrap_or(Err(Refusal::Fault))
    }

    /// Puts to sleep the tables that nobody is at, and deletes those that have slept too long.
    pub async fn sweep(&self) {
        let (listings, mut expired) = (Vec::from_iter(lock(&self.by_code).values().cloned()), Vec::new());
        for listing in listings {
            let Ok(mut state) = listing.state.try_lock() else { continue };
            *state = match std::mem::replace(&mut *state, State::Expired) {
                State::Awake(table) => match Arc::try_unwrap(table) {
                    Ok(table) => {
                        table.fall_asleep().await;
                        State::Asleep { changed: self.folder.changed(&listing.name) }
                    }
                    Err(table) => State::Awake(table),
                },
                State::Asleep { changed } if self.has_expired(changed) => {
                    lock(&self.by_code).remove(&listing.name.code);
                    self.keys.set(&listing.name.code, Vec::new(), None);
                    expired.push(listing.name.clone());
                    State::Expired
                }
                unchanged => unchanged,
            };
        }
        let folder = self.folder.clone();
        let tidy = move || {
            expired.iter().for_each(|name| folder.remove(name));
            folder.try_again();
        };
        let _ = spawn_blocking(tidy).await;
    }

    fn has_expired(&self, changed: SystemTime) -> bool {
        changed.elapsed().is_ok_and(|idle| idle > self.keep)
    }

    fn list(&self, name: Name) -> Arc<Listing> {
        let state = Arc::new(Queue::new(State::Asleep { changed: self.folder.changed(&name) }));
        let listing = Arc::new(Listing { name, state, is_damaged: AtomicBool::new(false) });
        lock(&self.by_code).insert(listing.name.code.clone(), listing.clone());
        listing
    }

    /// With the file's size. A damaged file is left as it is, and read again each time, so it can be put back.
    fn contents_of(&self, listing: &Listing) -> Result<(Contents, usize), Refusal> {
        let bytes = self.folder.read(&listing.name).map_err(|error| match error.kind() {
            ErrorKind::OutOfMemory | ErrorKind::Interrupted => Refusal::Fault,
            kind => self.note_damage(listing, &format!("it cannot be read: {kind}")),
        })?;
        let is_own = |it: Contents| (it.tickets.code == listing.name.code).then_some(it);
        match journal::read(&bytes).and_then(|it| is_own(it).ok_or("it is another table's".to_owned())) {
            Ok(contents) => {
                listing.is_damaged.store(false, Relaxed);
                self.keys.follow(&contents.tickets);
                Ok((contents, bytes.len()))
            }
            Err(cause) => {
                self.keys.salvage(&listing.name.code, journal::tokens_in(&bytes));
                Err(self.note_damage(listing, &cause))
            }
        }
    }

    fn note_damage(&self, listing: &Listing, cause: &str) -> Refusal {
        if !listing.is_damaged.swap(true, Relaxed) {
            (self.folder.log)(&format!("table {} is damaged: {cause}", listing.name.label));
        }
        Refusal::Damaged
    }
}
