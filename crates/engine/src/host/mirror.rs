//! A host that only mirrors one elsewhere, so that a screen sits at either alike.

use super::live_match::{Chance, Pace, lock};
use super::owner::Host;
use crate::game::Game;
use crate::json::lenient;
use crate::record::Record;
use crate::replay::Invalid;
use crate::session::Session;

impl<G: Game> Host<G> {
    /// A legal move goes to `relay`, with the number of steps on which it was made, and is not played here.
    pub fn mirroring(
        record: Record,
        relay: impl Fn(usize, &G::Step) + Send + 'static,
    ) -> Result<Self, Invalid> {
        let host = Self::new(Session::resume(record)?, Chance::new(None), None);
        host.begin(Pace::Led);
        lock(&host.0).relay = Some(Box::new(relay));
        Ok(host)
    }

    /// Shows the steps that are new. Earlier ones may have changed, where they stood in for what was secret.
    pub fn mirror(&self, record: Record) -> Result<(), Invalid> {
        let (whole, mut live) = (Session::resume(record)?, lock(&self.0));
        let known = live.at();
        live.session = Session::resume(whole.record().up_to(known))?;
        for step in whole.record().steps.iter().skip(known).filter_map(|step| lenient(step).ok()) {
            let _ = live.play(&step, None);
        }
        live.session = whole;
        Ok(())
    }
}
