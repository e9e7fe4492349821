//! A kiosk's day: the attract screen, a visit, "Still there?", and the attract screen again.

mod attract;
mod keyboard;

use std::io::Write;
use std::time::Duration;

use slint::{ComponentHandle, Timer};

use super::App;
use super::ui::{self, Answer, Question, Screen};
use crate::store::Store;
use crate::store::settings::{Kiosk, Settings};

/// Seconds that "Still there?" waits for an answer.
const GRACE: u32 = 30;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Attracting(attract::Show),
    Visiting,
    Asking { seconds_left: u32 },
}

pub struct State {
    operator: Kiosk,
    phase: Phase,
    /// Each phase waits for one thing.
    timer: Timer,
    journal: Box<dyn Write>,
}

impl State {
    pub fn new(operator: Kiosk, journal: impl Write + 'static) -> Self {
        Self { operator, phase: Phase::Visiting, timer: Timer::default(), journal: Box::new(journal) }
    }
}

pub fn start(app: &mut App) {
    app.ui.global::<ui::Kiosk>().set_on(true);
    app.ui.window().on_close_requested(|| slint::CloseRequestResponse::KeepWindowShown);
    keyboard::connect(&app.ui);
    // A second tap on Done would land on whatever the keyboard covered.
    on!(app, Typing::on_done, |app| app.settle());
    on!(app, Kiosk::on_touched, |app| app.note_presence());
    on!(app, Kiosk::on_begin_visit, |app, screen| begin_visit(app, screen));
    on!(app, Kiosk::on_end_visit, |app| {
        let body = tr!("Your names, matches and settings will be cleared.");
        ask_to_end(app, tr!("End your visit?"), body, tr!("Keep playing"));
    });
    end_visit(app);
}

pub fn begin_visit(app: &mut App, screen: Screen) {
    if app.is_attracting() {
        app.journal("visit began");
        start_afresh(app, Phase::Visiting, |_| {});
        app.open(screen);
        app.note_presence();
    }
}

fn end_visit(app: &mut App) {
    app.journal("attracting");
    start_afresh(app, Phase::Attracting(attract::Show::default()), attract::adjust);
    attract::play(app, attract::Show::default());
}

/// Leaves nothing of whoever was here before.
fn start_afresh(app: &mut App, phase: Phase, adjust: fn(&mut Settings)) {
    let Some(state) = &mut app.kiosk else { return };
    state.phase = phase;
    app.store = Store::for_visit(&state.operator);
    app.settings = app.store.load_settings();
    adjust(&mut app.settings);
    app.apply_settings();
    app.ui.global::<ui::Kiosk>().set_attracting(app.is_attracting());
    app.ui.global::<ui::Shell>().set_keyboard(false);
    // Every other screen is filled before it shows; these rows arrive from a worker.
    app.ui.global::<ui::RollerLobby>().set_best_runs(Default::default());
    app.start_over();
}

fn ask_to_end(app: &mut App, title: String, body: String, stay: String) {
    let (title, body, no, yes) = (title.into(), body.into(), stay.into(), tr!("End my visit").into());
    app.ask(Question { title, body, no, yes, other: "".into() }, |app, _: Answer| end_visit(app));
}

fn ask_if_still_there(app: &mut App) {
    app.journal("still there?");
    super::table::cover(app);
    ask_to_end(app, tr!("Still there?"), warning(GRACE), tr!("I'm still here"));
    count_down(app, GRACE);
}

fn warning(seconds: u32) -> String {
    trn!(
        "In {n} second, your names, matches and settings will be cleared.",
        "In {n} seconds, your names, matches and settings will be cleared.",
        seconds
    )
}

fn count_down(app: &mut App, seconds_left: u32) {
    if seconds_left == 0 {
        return end_visit(app);
    }
    let shell = app.ui.global::<ui::Shell>();
    shell.set_question(Question { body: warning(seconds_left).into(), ..shell.get_question() });
    wait(app, Phase::Asking { seconds_left }, Duration::from_secs(1));
}

fn wait(app: &mut App, phase: Phase, time: Duration) {
    let Some(state) = &mut app.kiosk else { return };
    state.phase = phase;
    let handle = app.handle.clone();
    state.timer.start(slint::TimerMode::SingleShot, time, move || {
        handle.with(move |app| match phase {
            Phase::Attracting(show) => attract::go_on(app, show),
            Phase::Visiting => ask_if_still_there(app),
            Phase::Asking { seconds_left } => count_down(app, seconds_left - 1),
        })
    });
}

impl App {
    /// The operator's choices, on a kiosk.
    pub(super) fn operator(&self) -> Option<&Kiosk> {
        self.kiosk.as_ref().map(|state| &state.operator)
    }

    pub(super) fn is_attracting(&self) -> bool {
        self.kiosk.as_ref().is_some_and(|state| matches!(state.phase, Phase::Attracting(_)))
    }

    /// Someone is at the screen, so the wait for the end of their visit starts again.
    pub(super) fn note_presence(&mut self) {
        let Some(State { phase, operator, .. }) = &self.kiosk else { return };
        match phase {
            Phase::Attracting(_) => {}
            Phase::Asking { .. } if self.ui.global::<ui::Shell>().get_asking() => count_down(self, GRACE),
            _ => {
                let idle_time = operator.idle_time();
                wait(self, Phase::Visiting, idle_time);
            }
        }
    }

    /// Tells a kiosk's operator what happens, but never to whom.
    pub(super) fn journal(&mut self, event: &str) {
        if let Some(state) = &mut self.kiosk {
            let _ = writeln!(state.journal, "{event}");
        }
    }
}
