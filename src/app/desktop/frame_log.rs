//! For `scripts/bench`: how long each turn of the event loop kept the window busy.

use std::fs::File;
use std::io::Write;
use std::time::{Instant, SystemTime};

/// A line is the Unix time, the turn's milliseconds, and whether it drew.
pub struct FrameLog {
    file: File,
    woke: Instant,
    drew: bool,
}

impl FrameLog {
    pub fn from_environment() -> Option<Self> {
        let file = File::options().create(true).append(true).open(std::env::var_os("DICE_DUEL_FRAME_LOG")?);
        Some(Self { file: file.ok()?, woke: Instant::now(), drew: false })
    }

    pub fn wake(&mut self) {
        (self.woke, self.drew) = (Instant::now(), false);
    }

    pub fn draw(&mut self) {
        self.drew = true;
    }

    pub fn sleep(&mut self) {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64();
        let line = format!("{now:.4} {:.3} {}\n", 1000.0 * self.woke.elapsed().as_secs_f64(), self.drew);
        let _ = self.file.write_all(line.as_bytes());
    }
}
