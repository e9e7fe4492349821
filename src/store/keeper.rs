//! Where a host saves its match.

use std::sync::{Arc, Mutex};

use super::{MatchId, Store};
use crate::engine::host::{Keeper, lock};
use crate::engine::record::Record;

pub struct Shelf {
    pub store: Arc<Mutex<Store>>,
    pub id: MatchId,
}

impl Keeper for Shelf {
    /// Play goes on whatever the disk does: the store gives notice, and tries again.
    fn keep(&mut self, record: &Record) -> Result<(), String> {
        lock(&self.store).save(&mut self.id, record);
        Ok(())
    }
}
