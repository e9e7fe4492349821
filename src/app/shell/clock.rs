//! Pauses and worker threads. What they promise is dropped when the screen or the turn moves on,
//! so that nothing arrives late.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use slint::{ComponentHandle, Timer, TimerMode};
use text::Locale;

use super::App;
use crate::app::ui;

/// The era that it belongs to, if any.
type Delivery = (Option<u64>, Box<dyn FnOnce(&mut App) + Send>);
pub type Continuation = Box<dyn FnOnce(&mut App)>;

pub struct Clock {
    timer: Timer,
    next: Option<Continuation>,
    /// Counts interruptions. Work belongs to the count at which it began.
    era: Arc<AtomicU64>,
    sender: Sender<Delivery>,
    deliveries: Receiver<Delivery>,
    workers: Vec<JoinHandle<()>>,
}

impl Default for Clock {
    fn default() -> Self {
        let (sender, deliveries) = channel();
        Self { timer: Timer::default(), next: None, era: Arc::default(), sender, deliveries, workers: vec![] }
    }
}

/// A worker's way back to the window.
pub struct Post {
    began: Option<u64>,
    era: Arc<AtomicU64>,
    sender: Sender<Delivery>,
    window: slint::Weak<ui::AppWindow>,
}

impl Post {
    pub fn is_wanted(&self) -> bool {
        self.began.is_none_or(|began| began == self.era.load(Ordering::Relaxed))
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
    pub fn interrupt(&mut self) {
        self.clock.timer.stop();
        self.clock.next = None;
        self.clock.era.fetch_add(1, Ordering::Relaxed);
    }

    /// Replaces the pause that is running. The animation speed setting scales it.
    pub fn after(&mut self, milliseconds: u64, next: impl FnOnce(&mut App) + 'static) {
        let pause = Duration::from_millis(milliseconds * 100 / u64::from(self.settings.animation_speed));
        self.clock.next = Some(Box::new(next));
        self.start_timer(&self.clock.timer, pause, Self::end_pause);
    }

    /// For a time that is not this window's to shorten, what to give [`Self::after`].
    pub fn unscaled(&self, milliseconds: u64) -> u64 {
        milliseconds * u64::from(self.settings.animation_speed) / 100
    }

    /// Ends the pause as soon as the caller has returned.
    pub fn skip_pause(&self) {
        self.start_timer(&self.clock.timer, Duration::ZERO, Self::end_pause);
    }

    fn end_pause(&mut self) {
        if let Some(next) = self.clock.next.take() {
            next(self);
        }
    }

    pub fn start_timer(&self, timer: &Timer, delay: Duration, act: fn(&mut App)) {
        let handle = self.handle.clone();
        timer.start(TimerMode::SingleShot, delay, move || handle.with(act));
    }

    pub fn work<T: Send + 'static>(
        &mut self,
        job: impl FnOnce() -> T + Send + 'static,
        done: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        self.spawn(delivering(job, done));
    }

    /// Like [`Self::work`], but it is finished and delivered wherever the player has gone.
    pub fn work_regardless<T: Send + 'static>(
        &mut self,
        job: impl FnOnce() -> T + Send + 'static,
        done: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        self.start_worker(None, delivering(job, done));
    }

    pub fn spawn(&mut self, job: impl FnOnce(&Post) + Send + 'static) {
        self.start_worker(Some(self.clock.era.load(Ordering::Relaxed)), job);
    }

    /// For a thread that outlives screens. Each call has the window look for news.
    #[cfg(feature = "phones")]
    pub fn bell(&self, hear: fn(&mut App)) -> impl Fn() + Send + 'static {
        let post = self.post(None);
        move || {
            let _ = post.send(hear);
        }
    }

    fn post(&self, began: Option<u64>) -> Post {
        let Clock { era, sender, .. } = &self.clock;
        Post { began, era: era.clone(), sender: sender.clone(), window: self.ui.as_weak() }
    }

    fn start_worker(&mut self, began: Option<u64>, job: impl FnOnce(&Post) + Send + 'static) {
        let post = self.post(began);
        let locale = Locale::current();
        self.clock.workers.retain(|worker| !worker.is_finished());
        match thread::Builder::new().spawn(move || {
            locale.select();
            if catch_unwind(AssertUnwindSafe(|| job(&post))).is_err() {
                let _ = post.send(App::admit_fault);
            }
        }) {
            Ok(worker) => self.clock.workers.push(worker),
            Err(error) => self.warn(tr!("The system refused to start a background task: {0}", error)),
        }
    }

    pub fn admit_fault(&mut self) {
        self.warn(tr!("A background task failed, through a fault in this program. You can play on."));
    }

    #[cfg(all(test, feature = "window-tests"))]
    pub fn wait_for_workers(&mut self) {
        self.clock.workers.drain(..).for_each(|worker| worker.join().unwrap());
    }

    fn take_deliveries(&mut self) {
        while let Ok((began, deliver)) = self.clock.deliveries.try_recv() {
            if began.is_none_or(|began| began == self.clock.era.load(Ordering::Relaxed)) {
                deliver(self);
            }
        }
    }
}

fn delivering<T: Send + 'static>(
    job: impl FnOnce() -> T + Send + 'static,
    done: impl FnOnce(&mut App, T) + Send + 'static,
) -> impl FnOnce(&Post) + Send + 'static {
    |post: &Post| {
        let result = job();
        let _ = post.send(|app| done(app, result));
    }
}
