//! A kiosk's day: the attract screen, a visit, "Still there?", and the attract screen again.

mod attract;
mod keyboard;

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, Timer, TimerMode};
use store::Store;
use store::settings::Settings;

use crate::app::shell::App;
use crate::app::ui::{self, Question};

/// Seconds that "Still there?" waits for an answer.
const GRACE: u32 = 30;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Attracting(attract::Show),
    Visiting,
    Asking { seconds_left: u32 },
}

struct Day {
    phase: Cell<Phase>,
    /// Each phase waits for one thing.
    timer: Timer,
}

pub fn start(app: &mut App) {
    app.ui.global::<ui::Kiosk>().set_on(true);
    app.ui.window().set_fullscreen(true);
    keyboard::connect(&app.ui);
    let day = Rc::new(Day { phase: Cell::new(Phase::Visiting), timer: Timer::default() });
    let acting = |act: fn(&Rc<Day>, &mut App)| {
        let (day, handle) = (day.clone(), app.handle.clone());
        move || {
            let day = day.clone();
            handle.with(move |app| act(&day, app));
        }
    };
    let screen = app.ui.global::<ui::Kiosk>();
    screen.on_touched(acting(Day::note_presence));
    screen.on_begin_visit(acting(Day::begin_visit));
    screen.on_end_visit(acting(|day, app| {
        let body = tr!("Your names, matches and settings will be cleared.");
        day.ask_to_end(app, tr!("End your visit?"), body, tr!("Keep playing"));
    }));
    // A second tap on Done would land on whatever the keyboard covered.
    on!(app, Typing::on_done, |app| app.settle());
    day.end_visit(app);
}

impl Day {
    /// The front door offers the game that drew the visitor.
    fn begin_visit(self: &Rc<Self>, app: &mut App) {
        if let Phase::Attracting(show) = self.phase.get() {
            let game = show.game(app).kind;
            app.journal("visit began");
            self.start_afresh(app, Phase::Visiting, |settings| settings.game = game);
            self.note_presence(app);
        }
    }

    fn end_visit(self: &Rc<Self>, app: &mut App) {
        app.journal("attracting");
        let show = attract::Show::default();
        self.start_afresh(app, Phase::Attracting(show), attract::adjust);
        show.begin(app);
        self.wait(app, Phase::Attracting(show), attract::BEAT);
    }

    /// Leaves nothing of whoever was here before.
    fn start_afresh(&self, app: &mut App, phase: Phase, adjust: impl FnOnce(&mut Settings)) {
        let Some(store) = app.kiosk().map(Store::for_visit) else { return };
        self.phase.set(phase);
        app.replace_store(store);
        adjust(&mut app.settings);
        app.apply_settings();
        app.ui.global::<ui::Kiosk>().set_attracting(matches!(phase, Phase::Attracting(_)));
        app.ui.global::<ui::Shell>().set_keyboard(false);
        app.ui.global::<ui::Typing>().set_text("".into());
        app.start_over();
    }

    fn ask_to_end(self: &Rc<Self>, app: &mut App, title: String, body: String, stay: String) {
        let (title, body, no, yes) = (title.into(), body.into(), stay.into(), tr!("End my visit").into());
        let day = self.clone();
        app.ask(Question { title, body, no, yes, other: "".into() }, move |app, _| day.end_visit(app));
    }

    fn ask_if_still_there(self: &Rc<Self>, app: &mut App) {
        app.journal("still there?");
        app.at_any(|screen, app| screen.cover(app));
        self.ask_to_end(app, tr!("Still there?"), warning(GRACE), tr!("I'm still here"));
        self.count_down(app, GRACE);
    }

    fn count_down(self: &Rc<Self>, app: &mut App, seconds_left: u32) {
        if seconds_left == 0 {
            return self.end_visit(app);
        }
        let shell = app.ui.global::<ui::Shell>();
        shell.set_question(Question { body: warning(seconds_left).into(), ..shell.get_question() });
        self.wait(app, Phase::Asking { seconds_left }, Duration::from_secs(1));
    }

    /// Someone is at the screen, so the wait for the end of their visit starts again.
    fn note_presence(self: &Rc<Self>, app: &mut App) {
        match (self.phase.get(), app.kiosk().map(|kiosk| kiosk.idle_time())) {
            (Phase::Attracting(_), _) | (_, None) => {}
            (Phase::Asking { .. }, _) if app.is_asking() => self.count_down(app, GRACE),
            (_, Some(idle_time)) => self.wait(app, Phase::Visiting, idle_time),
        }
    }

    fn wait(self: &Rc<Self>, app: &App, phase: Phase, time: Duration) {
        self.phase.set(phase);
        let (day, handle) = (Rc::downgrade(self), app.handle.clone());
        self.timer.start(TimerMode::SingleShot, time, move || {
            let Some(day) = day.upgrade() else { return };
            handle.with(move |app| match phase {
                Phase::Attracting(show) => {
                    let next = show.go_on(app);
                    day.wait(app, Phase::Attracting(next), attract::BEAT);
                }
                Phase::Visiting => day.ask_if_still_there(app),
                Phase::Asking { seconds_left } => day.count_down(app, seconds_left - 1),
            });
        });
    }
}

fn warning(seconds: u32) -> String {
    trn!(
        "In {n} second, your names, matches and settings will be cleared.",
        "In {n} seconds, your names, matches and settings will be cleared.",
        seconds
    )
}
