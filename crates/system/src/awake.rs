//! Holds off the screen saver and sleep, while people play and nobody touches this computer.

use std::sync::mpsc::{Sender, channel};
use std::thread;

/// Until it is dropped.
pub struct Awake {
    _until: Sender<()>,
}

impl Awake {
    /// On a thread of its own: a desktop can be slow to answer, and Windows ties the request to a thread.
    pub fn begin() -> Self {
        let (until, ended) = channel();
        let _ = thread::Builder::new().name("awake".to_owned()).spawn(move || {
            // One by one, since a system may grant either alone.
            let _held = [(true, false), (false, true)].map(|(display, idle)| {
                let mut request = keepawake::Builder::default();
                request.display(display).idle(idle).reason("A table is open to phones");
                request.app_name("Dice Duel").app_reverse_domain("dice-duel").create()
            });
            let _ = ended.recv();
        });
        Self { _until: until }
    }
}
