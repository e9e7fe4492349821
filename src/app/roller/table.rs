//! The course of a live run.

use audio::Cue;
use engine::random::Random;
use engine::record::Record;
use engine::replay::Invalid;
use rand::SeedableRng;
use roller::tray::{Impact, Tray, Tumble};
use roller::{Advisor, Dice, Due, Pick, Roller, Step, View};
use store::Shelf;

use super::blow::Blow;
use super::{Easel, guide};
use crate::app::models;
use crate::app::shell::{App, Place};
use crate::app::table::{Live, Table, pause};

/// Seconds between two knocks that are both heard.
const KNOCK_GAP: f32 = 0.04;
/// A late turn has many rerolls, so the dice fall faster than real ones.
const FIRST_THROW_SPEED: f32 = 1.25;
const REROLL_SPEED: f32 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Ready,
    Tumbling,
    Choosing,
    Striking(Blow),
    Offering,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Run,
    /// Its result is shared and compared, so it has no advisor.
    Daily,
    Lesson,
    /// It leads back there, and not to a run.
    LessonForTheDaily,
}

pub struct RollerTable {
    pub(super) live: Live<Roller>,
    pub(super) easel: Easel,
    /// Why the last press played nothing.
    pub(super) remark: Option<String>,
    pub(super) purpose: Purpose,
    pub(super) phase: Phase,
    pub(super) tray: Option<Tray>,
    pub(super) picked: Pick,
    pub(super) advisor: Option<Advisor>,
    pub(super) best_charm: Option<usize>,
}

impl Table for RollerTable {
    type Game = Roller;

    fn new(app: &App, live: Live<Roller>) -> Self {
        Self {
            live,
            easel: Easel::new(&app.ui),
            remark: None,
            purpose: Purpose::Run,
            phase: Phase::Ready,
            tray: None,
            picked: Pick::NONE,
            advisor: None,
            best_charm: None,
        }
    }

    fn open(app: &App, record: Record, shelf: Option<Shelf>) -> Result<Self, Invalid> {
        let (script, purpose) =
            (daily::chance(&record), daily::date_of(&record).map_or(Purpose::Run, |_| Purpose::Daily));
        Ok(Self {
            purpose,
            ..Self::new(app, Live::open(app, record, shelf, |host| host.with_script(script))?)
        })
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
        if !app.settings.roller_played && !app.is_attracting() {
            app.change_settings(|settings| settings.roller_played = true);
        }
        let kill = (self.view().due() == Due::Offer).then(|| self.view().announcement());
        if matches!(self.view().due(), Due::Line | Due::Offer) {
            self.live.ready(app);
        }
        let view = self.view();
        if view.picked != Pick::NONE {
            return self.throw(app);
        }
        self.tray = Some(Easel::at_rest(self.tray.unwrap_or_else(|| Easel::empty_tray(&app.ui)), &view));
        let phase = match view.due() {
            Due::Pick => Phase::Choosing,
            Due::Charm => Phase::Offering,
            _ => Phase::Ready,
        };
        self.enter(app, phase);
        let advice = self.is_guided().then(|| guide::advice(&view, self.picked));
        app.say(&models::sentences(kill.into_iter().chain([view.announcement()]).chain(advice)));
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
            (Phase::Offering, _) => self.take(app, self.best_charm.unwrap_or(0)),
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

    pub(super) fn is_advised(&self, app: &App) -> bool {
        app.settings.advisor && self.offers_help()
    }

    pub(super) fn offers_help(&self) -> bool {
        self.purpose == Purpose::Run
    }

    pub(super) fn is_guided(&self) -> bool {
        matches!(self.purpose, Purpose::Lesson | Purpose::LessonForTheDaily)
    }

    /// The dice that do not score, while one press can reroll them.
    pub(super) fn spare(&self) -> Option<Pick> {
        let spare = self.view().score()?.lit().others();
        (self.can_pick() && !self.is_guided() && self.picked == Pick::NONE && spare != Pick::NONE)
            .then_some(spare)
    }

    pub(super) fn proceed(&mut self, app: &mut App) {
        self.remark = None;
        match self.phase {
            Phase::Ready if self.is_guided() && guide::is_over(&self.view()) => {
                guide::graduate(app, self.purpose)
            }
            Phase::Ready => match self.live.finished_record() {
                Some(record) => app.go(Place::Result(record)),
                None => self.throw(app),
            },
            Phase::Tumbling | Phase::Striking(_) => self.resume(app),
            Phase::Choosing => self.play(app, self.picked),
            Phase::Offering => {}
        }
    }

    pub(super) fn reroll_spare(&mut self, app: &mut App) {
        if let Some(spare) = self.spare() {
            self.play(app, spare);
        }
    }

    /// Rerolls `picked`, or attacks if that is nothing.
    fn play(&mut self, app: &mut App, picked: Pick) {
        let objection = || if self.is_guided() { guide::objection(&self.view(), picked) } else { None };
        self.remark = app.doubt().or_else(objection);
        if let Some(remark) = &self.remark {
            app.say(remark);
            return self.show(app);
        }
        match self.live.play(app, &picked.into()) {
            Ok(()) if picked == Pick::NONE => self.strike(app, Blow::FIRST),
            Ok(()) if app.settings.reduced_motion => self.throw(app),
            // Two saves would be too much for one frame.
            Ok(()) => {
                self.enter(app, Phase::Tumbling);
                app.work(self.live.ready_on_worker(), |app, ()| app.at(Self::throw));
            }
            Err(_) => {}
        }
    }

    pub(super) fn take(&mut self, app: &mut App, place: usize) {
        if self.phase == Phase::Offering && self.live.play(app, &Step::Take(place)).is_ok() {
            app.audio.play(Cue::Heal);
            app.forget_dropped_keys();
            self.resume(app);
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
        } else if self.is_advised(app) && self.can_pick() {
            // The advisor is still at work.
            app.drop_key();
        }
    }

    fn pick(&mut self, app: &mut App, picked: Pick) {
        (self.picked, self.remark) = (picked, None);
        app.audio.play(Cue::Knock(0.3));
        let view = self.view();
        let faces = view.hand().filter(|_| picked != Pick::NONE).map(|dice| dice.faces_of(picked));
        let picks = faces.map_or_else(|| tr!("Nothing picked"), |faces| tr!("Picked: {0}", faces));
        app.say(&models::sentences([picks, self.outlook_in_words().unwrap_or_default()]));
        self.show(app);
    }

    /// Asks the advisor, if it is on and there is something to decide.
    pub(super) fn consult(&mut self, app: &mut App) {
        (self.advisor, self.best_charm) = (None, None);
        self.show(app);
        if self.is_advised(app) && (self.can_pick() || self.phase == Phase::Offering) {
            self.live.note_help(app);
            let view = self.view();
            app.work(
                move || (Advisor::new(&view), view.best_charm()),
                |app, advice| {
                    app.at(|table: &mut Self, app| {
                        if table.is_advised(app) {
                            (table.advisor, table.best_charm) = advice;
                        }
                        table.show(app);
                    });
                },
            );
        }
    }

    fn throw(&mut self, app: &mut App) {
        if !self.live.ready(app) {
            self.live.advance(app);
        }
        app.forget_dropped_keys();
        (self.picked, self.advisor) = (Pick::NONE, None);
        let view = self.view();
        let Some((&throw, score)) = view.throws.last().zip(view.score()) else { return };
        if app.settings.reduced_motion {
            app.audio.play(Cue::Dice);
            app.await_move();
            return self.resume(app);
        }
        // A throw of all six starts on a clear tray, which can take the window's present shape.
        let kept = self.tray.filter(|_| throw.thrown != Pick::ALL);
        let tray = kept.unwrap_or_else(|| Easel::empty_tray(&app.ui));
        let mut random = Random::from_rng(&mut app.animation);
        let speed = if view.throws.len() == 1 { FIRST_THROW_SPEED } else { REROLL_SPEED };
        self.tray = Some(tray);
        self.enter(app, Phase::Tumbling);
        app.work(
            move || {
                tray.throw(throw.thrown, throw.dice, &mut random)
                    .then_lined_up(&score.groups())
                    .hurried(speed)
            },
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
        let (cue, milliseconds, next) = blow.beat(&view, exchange);
        self.advisor = None;
        app.audio.play(cue);
        self.enter(app, Phase::Striking(blow));
        pause(app, milliseconds, move |table: &mut Self, app| table.strike(app, next));
    }

    fn enter(&mut self, app: &mut App, phase: Phase) {
        let earlier = std::mem::replace(&mut self.phase, phase);
        if std::mem::discriminant(&earlier) != std::mem::discriminant(&phase) {
            if matches!(phase, Phase::Choosing | Phase::Offering) { app.await_move() } else { app.settle() }
        }
        self.show(app);
    }
}
