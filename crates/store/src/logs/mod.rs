//! What a profile earns. Each kind of log has one file, with an entry for each profile.

mod diary;
mod document;
mod heard;
mod journey;
mod keys;
mod kinds;
mod practice;
mod waiting;

use engine::json::{Mismatch, Object};
pub use heard::Heard;
pub(crate) use kinds::keys_in;
use serde::Serialize;
use serde::de::DeserializeOwned;
pub(crate) use waiting::Waiting;

use crate::Store;

/// A struct whose fields all have defaults, since only what differs is written. List it in `kinds`.
pub trait Log: Default + Serialize + DeserializeOwned + 'static {
    /// In the config directory.
    const FILE: &'static str;
    /// The fields that add up where a file has one profile under two spellings. Of others, the first stays.
    const COUNTS: &'static [&'static str] = &[];

    type Change: Send;

    fn note(&mut self, change: &Self::Change);

    /// Gives the maps in one profile's `entry` the keys under which they are looked up.
    fn respell(_entry: &mut Object) -> Result<(), Mismatch> {
        Ok(())
    }
}

impl Store {
    /// What any window has noted for the person called `name`. It makes no profile.
    pub fn log<L: Log>(&mut self, name: &str) -> L {
        let key = self.log_key(name);
        self.logs.of::<L>().read(self.archive.directory.as_deref(), &key, &mut self.notices)
    }

    /// When this returns, `change` is on the disk, or else in memory with a notice given.
    pub fn note<L: Log>(&mut self, name: &str, change: L::Change) {
        let key = self.enrol(name).practice;
        self.logs.of::<L>().add(key, change);
        self.retry();
    }
}
