//! The course of a live run.

use rand::SeedableRng;
use slint::ComponentHandle;

use super::Easel;
use super::stage::{self, Blow, TERMS};
use crate::app::table::{self, Live, Table, at_table, pause};
use crate::app::{App, models, screens, ui};
use crate::audio::{Cue, Scene};
use crate::game::{Game, Turn, Viewer};
use crate::games::roller::tray::{Impact, Marks, Tray, Tumble};
use crate::games::roller::{Advisor, Dice, Options, Pick, Roller, Run, View, outcome};
use crate::player::Player;
use crate::random::Random;
use crate::record::Record;
use crate::seat::Seat;
use crate::settings::Settings;

/// Seconds between two knocks that are both heard.
const KNOCK_GAP: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Ready,
    Tumbling,
    Choosing,
    Striking(Blow),
}

pub struct RollerTable {
    live: Live<Roller>,
    phase: Phase,
    tray: Option<Tray>,
    picked: Pick,
    advisor: Option<Advisor>,
}

impl Table for RollerTable {
    type Game = Roller;

    fn tagline() -> String {
        tr!("Six dice against a line of enemies.")
    }

    fn options(settings: &Settings, _: &[Player]) -> Options {
        settings.roller.into()
    }

    fn new(live: Live<Roller>) -> Self {
        Self { live, phase: Phase::Ready, tray: None, picked: Pick::NONE, advisor: None }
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

    fn dress_result(app: &mut App, record: &Record) {
        let Ok(Live { session, names, .. }) = Live::<Roller>::new(record.clone(), None) else { return };
        let (view, result) = (session.view(Viewer::Onlooker), app.ui.global::<ui::MatchResult>());
        let Some(run) = Run::of(&view) else { return };
        let enemy = view.enemy();
        result.set_headline(if run.won { tr!("Victory") } else { tr!("Defeat") }.into());
        result.set_score(format!("{} / {}", run.kills, view.options.enemies.len()).into());
        let remark = [outcome(session.standing(), &names[Seat::First]), super::lobby::run_in_words(&run)];
        result.set_remark(remark.join("\n").into());
        result.set_far(ui::Finalist {
            name: enemy.name().into(),
            art: enemy.portrait.as_str().into(),
            initial: models::initial(&enemy.name()),
        });
        result.set_again(tr!("Another run").into());
    }
}

impl RollerTable {
    fn view(&self) -> View {
        self.live.session.view(Viewer::Onlooker)
    }

    fn can_pick(&self) -> bool {
        self.phase == Phase::Choosing && self.view().rerolls_left() > 0
    }

    pub(super) fn proceed(&mut self, app: &mut App) {
        match self.phase {
            Phase::Ready if self.live.session.turn() == Turn::Over => {
                screens::result::open(app, self.live.session.record().clone())
            }
            Phase::Ready => self.throw(app),
            Phase::Tumbling | Phase::Striking(_) => self.resume(app),
            Phase::Choosing if self.live.play(app, &self.picked.into()).is_err() => {}
            Phase::Choosing if self.picked == Pick::NONE => self.strike(app, Blow::Building(1)),
            Phase::Choosing => self.throw(app),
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
        }
    }

    fn pick(&mut self, app: &mut App, picked: Pick) {
        self.picked = picked;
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
            self.live.note_help(app, Seat::First);
            let view = self.view();
            app.work(
                move || Advisor::new(&view),
                |app, advisor| {
                    at_table(app, |table: &mut Self, app| {
                        table.advisor = advisor.filter(|_| app.settings.advisor);
                        table.show(app);
                    });
                },
            );
        }
    }

    fn throw(&mut self, app: &mut App) {
        self.live.roll(app);
        (self.picked, self.advisor) = (Pick::NONE, None);
        let view = self.view();
        let Some(&throw) = view.throws.last() else { return };
        if app.settings.reduced_motion {
            app.audio.play(Cue::Dice);
            app.settle();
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
                at_table(app, |table: &mut Self, app| {
                    table.tray = Some(tumble.end);
                    Self::listen(app, 0.0, tumble.seconds, tumble.impacts.clone());
                    app.easel.start(&app.ui, tumble);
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
            app.settle();
        }
        self.show(app);
    }

    fn show(&self, app: &App) {
        let (view, names) = (self.view(), &self.live.names);
        let is_waiting = matches!(self.phase, Phase::Tumbling | Phase::Striking(_));
        let score = stage::score(&view).filter(|_| self.phase != Phase::Tumbling);
        let blow = if let Phase::Striking(blow) = self.phase { blow } else { Blow::Done };
        stage::show(app, &view, &names[Seat::First], blow, score.as_ref());
        stage::show_dice(app, &view, self.picked, self.can_pick());
        let outlook =
            self.advisor.as_ref().filter(|_| self.picked != Pick::NONE).map(|it| it.end_of_turn(self.picked));
        stage::show_combinations(app, score.as_ref(), outlook.as_ref());
        if let Some(tray) = self.tray.filter(|_| self.phase != Phase::Tumbling) {
            app.easel.show(
                &app.ui,
                tray,
                Marks { picked: self.picked, lit: score.as_ref().map_or(Pick::NONE, |it| it.lit()) },
            );
        }
        if !is_waiting {
            table::show_log(app, Roller::log(&view, names), names);
        }
        table::show_heading(
            app,
            &tr!("Turn {0}", view.turn_number().max(1)),
            &view.options.difficulty.title(),
        );
        let is_last_enemy = view.fight.kills + 1 >= view.options.enemies.len();
        app.audio.set_scene(if is_last_enemy { Scene::MatchPoint } else { Scene::Table });

        let screen = app.ui.global::<ui::RollerTable>();
        screen.set_waiting(is_waiting);
        screen.set_advised(app.settings.advisor);
        screen.set_offers_best(self.advisor.is_some());
        screen.set_detail(self.detail(&view).into());
        screen.set_heading(
            match (self.phase, &score) {
                (Phase::Choosing, Some(score)) => {
                    format!(
                        "{} · {}",
                        score.title(),
                        trn!("{n} reroll left", "{n} rerolls left", view.rerolls_left())
                    )
                }
                (Phase::Striking(_), Some(score)) => score.title(),
                _ => String::new(),
            }
            .into(),
        );
        screen.set_proceed_label(
            match (self.phase, score) {
                (Phase::Ready, _) if view.winner().is_some() => tr!("See the result"),
                (Phase::Ready, _) => tr!("Throw the dice"),
                (Phase::Choosing, Some(score)) if self.picked == Pick::NONE => {
                    tr!("Attack for {0}", score.damage)
                }
                (Phase::Choosing, _) => trn!("Reroll {n} die", "Reroll {n} dice", self.picked.count()),
                _ => tr!("Skip"),
            }
            .into(),
        );
    }

    fn detail(&self, view: &View) -> String {
        match (self.phase, &self.advisor) {
            (Phase::Ready, _) => view.announcement(),
            (Phase::Choosing, Some(advisor)) => {
                models::sentences([advisor.advice(), self.outlook_in_words().unwrap_or_default()])
            }
            _ if self.can_pick() => tr!("Tap the dice to throw again, or attack with this hand."),
            _ => String::new(),
        }
    }

    fn outlook_in_words(&self) -> Option<String> {
        let outlook = self.advisor.as_ref().filter(|_| self.picked != Pick::NONE)?.end_of_turn(self.picked);
        let kill = stage::chance_in_figures(outlook.kill_chance);
        Some(tr!(
            "Your pick ends the turn on a mean score of {0}; chance of a kill: {1}.",
            outlook.mean_score.round(),
            kill
        ))
    }
}
