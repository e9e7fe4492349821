//! Pauses and worker threads. What they promise is dropped when the screen or the turn moves on,
//! so that nothing arrives late.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use slint::{ComponentHandle, Timer, TimerMode};

use super::{App, ui};
use crate::text::Locale;

type Delivery = (u64, Box<dyn FnOnce(&mut App) + Send>);
pub(super) type Continuation = Box<dyn FnOnce(&mut App)>;

pub struct Clock {
    timer: Timer,
    next: Option<Continuation>,
    /// Counts interruptions. Work belongs to the count at which it began.
    era: Arc<AtomicU64>,
    sender: Sender<Delivery>,
    deliveries: Receiver<Delivery>,
    pub(super) workers: Vec<JoinHandle<()>>,
}

impl Default for Clock {
    fn default() -> Self {
        let (sender, deliveries) = channel();
        Self { timer: Timer::default(), next: None, era: Arc::default(), sender, deliveries, workers: vec![] }
    }
}

/// A worker's way back to the window.
pub struct Post {
    began: u64,
    era: Arc<AtomicU64>,
    sender: Sender<Delivery>,
    window: slint::Weak<ui::AppWindow>,
}

impl Post {
    pub fn is_wanted(&self) -> bool {
        self.era.load(Ordering::Relaxed) == self.began
    }

    pub fn send(&self, deliver: impl FnOnce(&mut App) + Send + 'static) -> ControlFlow<()> {
        if !self.is_wanted() || self.sender.send((self.began, Box::new(deliver))).is_err() {
            return ControlFlow::Break(());
        }
        // This fails only when the window has closed.
        let _ = self.window.upgrade_in_event_loop(|window| window.global::<ui::Shell>().invoke_work_done());
        ControlFlow::Continue(())
    }
}

pub fn connect(app: &App) {
    on!(app, Shell::on_work_done, |app| app.take_deliveries());
}

impl App {
    pub(super) fn interrupt(&mut self) {
        self.clock.timer.stop();
        self.clock.next = None;
        self.clock.era.fetch_add(1, Ordering::Relaxed);
    }

    /// Replaces the pause that is running. The animation speed setting scales it.
    pub(super) fn after(&mut self, milliseconds: u64, next: impl FnOnce(&mut App) + 'static) {
        let pause = Duration::from_millis(milliseconds * 100 / u64::from(self.settings.animation_speed));
        self.clock.next = Some(Box::new(next));
        self.start_timer(&self.clock.timer, pause, Self::end_pause);
    }

    /// Ends the pause as soon as the caller has returned.
    pub(super) fn skip_pause(&self) {
        self.start_timer(&self.clock.timer, Duration::ZERO, Self::end_pause);
    }

    fn end_pause(&mut self) {
        if let Some(next) = self.clock.next.take() {
            next(self);
        }
    }

    pub(super) fn start_timer(&self, timer: &Timer, delay: Duration, act: fn(&mut App)) {
        let handle = self.handle.clone();
        timer.start(TimerMode::SingleShot, delay, move || handle.with(act));
    }

    pub(super) fn work<T: Send + 'static>(
        &mut self,
        job: impl FnOnce() -> T + Send + 'static,
        done: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        self.spawn(|post| {
            let result = job();
            let _ = post.send(|app| done(app, result));
        });
    }

    pub(super) fn spawn(&mut self, job: impl FnOnce(Post) + Send + 'static) {
        let Clock { era, sender, .. } = &self.clock;
        let began = era.load(Ordering::Relaxed);
        let post = Post { began, era: era.clone(), sender: sender.clone(), window: self.ui.as_weak() };
        let locale = Locale::current();
        self.clock.workers.retain(|worker| !worker.is_finished());
        match thread::Builder::new().spawn(move || {
            locale.select();
            job(post);
        }) {
            Ok(worker) => self.clock.workers.push(worker),
            Err(error) => self.warn(tr!("The system refused to start a background task: {0}", error)),
        }
    }

    pub(super) fn take_deliveries(&mut self) {
        while let Ok((began, deliver)) = self.clock.deliveries.try_recv() {
            if began == self.clock.era.load(Ordering::Relaxed) {
                deliver(self);
            }
        }
    }
}
