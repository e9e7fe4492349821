//! The thread that keeps a device open while there is something to hear.

mod device;
mod effects;
mod limiter;
mod mixer;
mod music;
mod vorbis;

#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use device::Device;
use effects::Effects;
use mixer::Mixer;
use system::heap;

use super::{Levels, Request, Scene};

/// Opening a device would slow the window's first frame.
const HEAD_START: Duration = Duration::from_millis(150);
const CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// Outlasts a cross-fade and any effect.
const TIDYING: Duration = Duration::from_secs(5);
const RETRY_INTERVAL: Duration = Duration::from_secs(2);
/// An effect that is later than this no longer belongs to what is on the screen.
const STALE: Duration = Duration::from_millis(250);
/// Long enough for the fade to silence to get through the device's buffer.
const CLOSING_DELAY: Duration = Duration::from_millis(400);

pub fn spawn() -> Option<Sender<Request>> {
    let (sender, requests) = mpsc::channel();
    let thread = std::thread::Builder::new().name("sound".to_owned());
    let serve = move || {
        std::thread::sleep(HEAD_START);
        Output::new().serve(&requests);
    };
    thread.spawn(serve).ok().map(|_| sender)
}

struct Output {
    scene: Scene,
    levels: Levels,
    effects: Effects,
    mixer: Option<Mixer<Device>>,
    /// When to open, check or close the device next. `None` while muted, which costs no CPU.
    due: Option<Instant>,
    last_request: Instant,
}

impl Output {
    fn new() -> Self {
        let (scene, levels) = Default::default();
        Self { scene, levels, effects: Effects::new(), mixer: None, due: None, last_request: Instant::now() }
    }

    fn serve(mut self, requests: &Receiver<Request>) {
        loop {
            let wait = self.due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            match requests.recv_timeout(wait) {
                Ok(request) => self.take(request),
                Err(RecvTimeoutError::Timeout) => self.tend_device(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn take(&mut self, request: Request) {
        self.last_request = Instant::now();
        match request {
            Request::Scene(scene) => self.scene = scene,
            Request::Levels(levels) if levels != self.levels => {
                self.levels = levels;
                let delay = if self.is_muted() { CLOSING_DELAY } else { Duration::ZERO };
                self.due = Some(Instant::now() + delay);
            }
            Request::Levels(_) => {}
            Request::Cue(cue, asked) => {
                // The cue may come right behind the request that turned the sound on.
                if self.due.is_some_and(|due| due <= Instant::now()) {
                    self.tend_device();
                }
                if let Some(mixer) = &mut self.mixer
                    && asked.elapsed() < STALE
                {
                    mixer.play(self.effects.take_of(cue));
                }
            }
        }
        if let Some(mixer) = &mut self.mixer {
            mixer.set(self.scene, self.levels);
        }
    }

    fn tend_device(&mut self) {
        if self.is_muted() {
            (self.mixer, self.due) = (None, None);
            return heap::release_freed();
        }
        if self.last_request.elapsed() < TIDYING {
            self.mixer.iter_mut().for_each(Mixer::free_finished);
            heap::release_freed();
        }
        self.mixer.take_if(|mixer| !mixer.backend().is_working());
        if self.mixer.is_none() {
            self.mixer =
                device::BUFFER_SIZES.into_iter().find_map(|size| Mixer::new(size, self.scene, self.levels));
        }
        self.due = Some(Instant::now() + if self.mixer.is_some() { CHECK_INTERVAL } else { RETRY_INTERVAL });
    }

    fn is_muted(&self) -> bool {
        self.levels == Levels::default()
    }
}
