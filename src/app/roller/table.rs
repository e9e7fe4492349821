//! The course of a live run.

use rand::SeedableRng;

use super::Easel;
use super::stage::{Blow, TERMS};
use crate::app::models;
use crate::app::shell::{App, Place};
use crate::app::table::{Live, Table, pause};
use crate::audio::Cue;
use crate::engine::player::Player;
use crate::engine::random::Random;
use crate::games::roller::{Advisor, Dice, Options, Pick, Roller, View};
use crate::store::settings::Settings;
use crate::tray::{Impact, Tray, Tumble};

/// Seconds between two knocks that are both heard.
const KNOCK_GAP: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Ready,
    Tumbling,
    Choosing,
    Striking(Blow),
}

pub struct RollerTable {
    pub(super) live: Live<Roller>,
    pub(super) easel: Easel,
    /// Why the last press played nothing.
    pub(super) doubt: Option<String>,
    pub(super) phase: Phase,
    pub(super) tray: Option<Tray>,
    pub(super) picked: Pick,
    pub(super) advisor: Option<Advisor>,
}

impl Table for RollerTable {
    type Game = Roller;

    fn options(settings: &Settings, _: &[Player]) -> Options {
        settings.roller.into()
    }

    fn new(app: &App, live: Live<Roller>) -> Self {
        let easel = Easel::new(&app.ui);
        Self { live, easel, doubt: None, phase: Phase::Ready, tray: None, picked: Pick::NONE, advisor: None }
    }

    fn live(&self) -> &Live<Roller> {
        &self.live
    }

    fn live_mut(&mut self) -> &mut Live<Roller> {
        &mut self.live
    }

    /// Brings the screen to rest on the state of the record.
    fn resume(&mut self, app: &mut App) {
        app.interrupt();
        let view = self.view();
        if view.picked != Pick::NONE {
            return self.throw(app);
        }
        let tray = self.tray.unwrap_or_else(|| Easel::empty_tray(&app.ui));
        self.tray = Some(view.dice().map_or(tray, |dice| tray.showing(dice)));
        self.enter(app, if view.hand().is_some() { Phase::Choosing } else { Phase::Ready });
        app.say(&view.announcement());
        self.consult(app);
    }

    fn describe(&self) -> String {
        let view = self.view();
        models::sentences([view.announcement(), view.status(), self.detail(&view)])
    }

    /// Follows the advisor.
    fn demonstrate(&mut self, app: &mut App) {
        match (self.phase, self.advisor.as_ref().map(|advisor| advisor.best)) {
            (Phase::Choosing, Some(best)) if best != self.picked => self.pick_best(app),
            (Phase::Ready | Phase::Choosing, _) => self.proceed(app),
            _ => {}
        }
    }
}

impl RollerTable {
    pub(super) fn view(&self) -> View {
        self.live.seen.view.clone()
    }

    pub(super) fn can_pick(&self) -> bool {
        self.phase == Phase::Choosing && self.view().rerolls_left() > 0
    }

    pub(super) fn proceed(&mut self, app: &mut App) {
        self.doubt = if self.phase == Phase::Choosing { app.doubt() } else { None };
        if let Some(doubt) = &self.doubt {
            app.say(doubt);
            return self.show(app);
        }
        match self.phase {
            Phase::Ready => match self.live.finished_record() {
                Some(record) => app.go(Place::Result(record)),
                None => self.throw(app),
            },
            Phase::Tumbling | Phase::Striking(_) => self.resume(app),
            Phase::Choosing => match self.live.play(app, &self.picked.into()) {
                Ok(()) if self.picked == Pick::NONE => self.strike(app, Blow::Building(1)),
                Ok(()) => self.throw(app),
                Err(_) => {}
            },
        }
    }

    pub(super) fn toggle(&mut self, app: &mut App, die: usize) {
        if self.can_pick() && die < Dice::COUNT {
            self.pick(app, self.picked.toggled(die));
        }
    }

    pub(super) fn pick_best(&mut self, app: &mut App) {
        if let Some(best) = self.advisor.as_ref().map(|advisor| advisor.best).filter(|_| self.can_pick()) {
            self.pick(app, best);
        } else if app.settings.advisor && self.can_pick() {
            // The advisor is still at work.
            app.drop_key();
        }
    }

    fn pick(&mut self, app: &mut App, picked: Pick) {
        (self.picked, self.doubt) = (picked, None);
        app.audio.play(Cue::Knock(0.3));
        let view = self.view();
        let faces = view.hand().filter(|_| picked != Pick::NONE).map(|dice| dice.faces_of(picked));
        let picks = faces.map_or_else(|| tr!("Nothing picked"), |faces| tr!("Picked: {0}", faces));
        app.say(&models::sentences([picks, self.outlook_in_words().unwrap_or_default()]));
        self.show(app);
    }

    /// Asks the advisor, if it is on and there is something to decide.
    pub(super) fn consult(&mut self, app: &mut App) {
        self.advisor = None;
        self.show(app);
        if app.settings.advisor && self.can_pick() {
            self.live.note_help(app);
            let view = self.view();
            app.work(
                move || Advisor::new(&view),
                |app, advisor| {
                    app.at(|table: &mut Self, app| {
                        table.advisor = advisor.filter(|_| app.settings.advisor);
                        table.show(app);
                    });
                },
            );
        }
    }

    fn throw(&mut self, app: &mut App) {
        self.live.roll(app);
        app.forget_dropped_keys();
        (self.picked, self.advisor) = (Pick::NONE, None);
        let view = self.view();
        let Some(&throw) = view.throws.last() else { return };
        if app.settings.reduced_motion {
            app.audio.play(Cue::Dice);
            app.await_move();
            return self.resume(app);
        }
        // A throw of all six starts on a clear tray, which can take the window's present shape.
        let kept = self.tray.filter(|_| throw.thrown != Pick::ALL);
        let tray = kept.unwrap_or_else(|| Easel::empty_tray(&app.ui));
        let mut random = Random::from_rng(&mut app.animation);
        self.tray = Some(tray);
        self.enter(app, Phase::Tumbling);
        app.work(
            move || tray.throw(throw.thrown, throw.dice, &mut random),
            |app, tumble: Tumble| {
                app.at(|table: &mut Self, app| {
                    table.tray = Some(tumble.end);
                    Self::listen(app, 0.0, tumble.seconds, tumble.impacts.clone());
                    table.easel.start(&app.ui, tumble);
                });
            },
        );
    }

    /// Waits from `now` for the next knock, or for the dice to rest.
    fn listen(app: &mut App, now: f32, end: f32, mut impacts: Vec<Impact>) {
        impacts.retain(|impact| impact.seconds >= now + KNOCK_GAP);
        let until = |seconds: f32| (1000.0 * (seconds - now)) as u64;
        match impacts.first().copied() {
            None => pause(app, until(end), Self::resume),
            Some(impact) => app.after(until(impact.seconds), move |app| {
                app.audio.play(Cue::Knock(impact.strength));
                Self::listen(app, impact.seconds, end, impacts);
            }),
        }
    }

    fn strike(&mut self, app: &mut App, blow: Blow) {
        let view = self.view();
        let Some(exchange) = view.last_exchange().filter(|_| blow != Blow::Done) else {
            return self.resume(app);
        };
        let (cue, milliseconds, next) = match (blow, exchange.counter) {
            (Blow::Building(TERMS), _) => (Cue::Count(TERMS), 420, Blow::Hit),
            (Blow::Building(built), _) => (Cue::Count(built), 260, Blow::Building(built + 1)),
            (Blow::Hit, _) => (Cue::Hit, 800, Blow::Answer),
            (_, None) => (Cue::Win, 1000, Blow::Done),
            _ if view.winner().is_some() => (Cue::Loss, 1000, Blow::Done),
            (_, Some(counter)) => (if counter.damage > 0 { Cue::Hit } else { Cue::Step }, 800, Blow::Done),
        };
        self.advisor = None;
        app.audio.play(cue);
        self.enter(app, Phase::Striking(blow));
        pause(app, milliseconds, move |table: &mut Self, app| table.strike(app, next));
    }

    fn enter(&mut self, app: &mut App, phase: Phase) {
        let earlier = std::mem::replace(&mut self.phase, phase);
        if std::mem::discriminant(&earlier) != std::mem::discriminant(&phase) {
            if phase == Phase::Choosing { app.await_move() } else { app.settle() }
        }
        self.show(app);
    }
}
