//! For `scripts/bench`: how long each turn of the event loop kept the window busy.

use std::fs::File;
use std::io::Write;
use std::time::{Instant, SystemTime};

use slint::winit_030::winit::event::{StartCause, WindowEvent};
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::winit::window::{Window, WindowId};
use slint::winit_030::{CustomApplicationHandler, EventResult};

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
}

impl CustomApplicationHandler for FrameLog {
    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) -> EventResult {
        (self.woke, self.drew) = (Instant::now(), false);
        EventResult::Propagate
    }

    fn window_event(
        &mut self,
        _: &ActiveEventLoop,
        _: WindowId,
        _: Option<&Window>,
        _: Option<&slint::Window>,
        event: &WindowEvent,
    ) -> EventResult {
        self.drew |= *event == WindowEvent::RedrawRequested;
        EventResult::Propagate
    }

    fn about_to_wait(&mut self, _: &ActiveEventLoop) -> EventResult {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64();
        let line = format!("{now:.4} {:.3} {}\n", 1000.0 * self.woke.elapsed().as_secs_f64(), self.drew);
        let _ = self.file.write_all(line.as_bytes());
        EventResult::Propagate
    }
}
