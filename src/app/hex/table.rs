//! The course of a live game of Die Die Dice.

use std::collections::VecDeque;

use rand::SeedableRng;

use super::effects::{self, Beat};
use super::stage::Flash;
use crate::app::table::{Live, Table, at_table, pause};
use crate::app::ui::HexPhase;
use crate::app::{App, models};
use crate::audio::Cue;
use crate::engine::game::{Turn, Viewer};
use crate::engine::player::Player;
use crate::engine::random::Random;
use crate::games::hex::opponents::{self, Plan};
use crate::games::hex::{Cell, Event, Hex, Length, Options, Phase, Step, View, Walk, speech};
use crate::store::settings::{HexLength, Settings};

/// Milliseconds before each thing that the computer does.
const COMPUTER_PACE: u64 = 520;

pub struct HexTable {
    pub(super) live: Live<Hex>,
    /// Behind the game while there are beats to show.
    pub(super) shown: View,
    pub(super) beats: VecDeque<Beat>,
    pub(super) phase: HexPhase,
    pub(super) walk: Option<Walk>,
    pub(super) selected: Option<usize>,
    pub(super) cursor: Cell,
    /// For this turn: the hint, or what the computer means to do.
    pub(super) plan: Option<Plan>,
    /// A hint or a refusal, which stands in for the prompt.
    pub(super) remark: String,
    pub(super) flash: Flash,
    /// What has happened since the last announcement.
    pub(super) news: Vec<String>,
}

impl Table for HexTable {
    type Game = Hex;

    fn tagline() -> String {
        tr!("Three dice, three choices: move, strike and guard.")
    }

    fn options(settings: &Settings, players: &[Player]) -> Options {
        let people = players.iter().filter(|player| player.computer.is_none()).count();
        // Two computers would play a classic game until its record is too large to open.
        let length = match (settings.hex_length, people) {
            (HexLength::Usual, 2) | (HexLength::Classic, 1..) => Length::Classic,
            _ => Length::Timed,
        };
        Options { length }
    }

    fn new(live: Live<Hex>) -> Self {
        Self {
            shown: live.session.view(Viewer::Onlooker),
            live,
            beats: VecDeque::new(),
            phase: HexPhase::Waiting,
            walk: None,
            selected: None,
            cursor: Cell::FIRST,
            plan: None,
            remark: String::new(),
            flash: Flash::None,
            news: Vec::new(),
        }
    }

    fn live(&self) -> &Live<Hex> {
        &self.live
    }

    fn live_mut(&mut self) -> &mut Live<Hex> {
        &mut self.live
    }

    fn turn(&self) -> Turn {
        match self.live.session.turn() {
            Turn::Chance => Turn::Seat(self.shown.position.mover()),
            turn => turn,
        }
    }

    fn resume(&mut self, app: &mut App) {
        self.beats.clear();
        self.advance(app);
    }

    fn describe(&self) -> String {
        speech::state(&self.view(), self.walk.as_ref(), &self.live.names)
    }
}

impl HexTable {
    pub(super) fn view(&self) -> View {
        self.live.session.view(Viewer::Onlooker)
    }

    /// Shows the next beat or, when there is none left, does or asks for what is due.
    pub(super) fn advance(&mut self, app: &mut App) {
        if let Some(beat) = self.beats.pop_front() {
            let (flash, cue, milliseconds) = beat.apply(&mut self.shown);
            cue.into_iter().for_each(|cue| app.audio.play(cue));
            self.flash = flash;
            // A person's own walk keeps its buttons, which do nothing until it has arrived.
            self.enter(app, if self.walk.is_some() { self.phase } else { HexPhase::Waiting });
            return pause(app, milliseconds, Self::advance);
        }
        (self.shown, self.flash) = (self.view(), Flash::None);
        let mover = self.shown.position.mover();
        let phase = match (self.shown.phase, self.live.session.computer(mover)) {
            (Phase::Setup | Phase::Heal | Phase::Heart, _) => return self.roll(app),
            (Phase::Over, _) => HexPhase::Over,
            (Phase::Roll, None) => HexPhase::Rolling,
            (Phase::Place, None) => HexPhase::Placing,
            (Phase::Move, None) => HexPhase::Moving,
            (Phase::Roll, Some(_)) => {
                pause(app, COMPUTER_PACE, Self::roll);
                HexPhase::Waiting
            }
            (_, Some(computer)) => {
                let (view, mut random) = (self.view(), Random::from_rng(&mut app.computer));
                let planned = self.plan;
                let decide = move || planned.or_else(|| opponents::plan(computer.level, &view, &mut random));
                app.work(decide, |app, plan| at_table(app, |table: &mut Self, app| table.follow(app, plan)));
                HexPhase::Waiting
            }
        };
        if phase == HexPhase::Moving {
            self.walk = self.walk.take().or_else(|| Walk::new(&self.shown));
            self.cursor = self.walk.as_ref().map_or(self.cursor, Walk::cell);
            self.shown.position.fighters[mover].cell = self.cursor;
        }
        self.enter(app, phase);
        if phase != HexPhase::Waiting || self.shown.phase == Phase::Roll {
            let news = std::mem::take(&mut self.news);
            app.say(&models::sentences(news.into_iter().chain([self.prompt()])));
        }
    }

    /// Takes the plan's next step.
    fn follow(&mut self, app: &mut App, plan: Option<Plan>) {
        self.plan = plan;
        let open = |step: &Step| match (step, self.shown.tray) {
            (Step::Place(placement), Some(tray)) => tray.placed[placement.slot].is_none(),
            _ => true,
        };
        if let Some(step) = plan.and_then(|plan| plan.steps().into_iter().find(open)) {
            pause(app, COMPUTER_PACE, move |table: &mut Self, app| table.play(app, step));
        }
    }

    pub(super) fn roll(&mut self, app: &mut App) {
        self.live.roll(app);
        self.take_in_step(app);
    }

    pub(super) fn play(&mut self, app: &mut App, step: Step) {
        match self.live.play(app, &step) {
            Ok(()) => self.take_in_step(app),
            Err(refusal) => self.refuse(app, &refusal.to_string()),
        }
    }

    fn take_in_step(&mut self, app: &mut App) {
        let has_walked = self.walk.take().is_some();
        (self.selected, self.remark) = (None, String::new());
        for event in self.view().events() {
            match event {
                Event::Rolled { .. } => app.audio.play(Cue::Dice),
                Event::Placed { .. } => app.audio.play(Cue::Bid),
                Event::Moved { .. } => self.plan = None,
                _ => {}
            }
            if !(has_walked && matches!(event, Event::Moved { .. })) {
                self.beats.extend(effects::beats(event));
            }
            // The prompt says how the game ended.
            if !matches!(event, Event::Ended { .. }) {
                self.news.push(event.in_words(&self.live.names));
            }
        }
        self.advance(app);
    }

    pub(super) fn refuse(&mut self, app: &mut App, cause: &str) {
        self.tell(app, tr!("Not possible: {0}.", cause));
    }

    pub(super) fn tell(&mut self, app: &mut App, remark: String) {
        app.say(&remark);
        self.remark = remark;
        self.show(app);
    }

    fn enter(&mut self, app: &mut App, phase: HexPhase) {
        if std::mem::replace(&mut self.phase, phase) != phase {
            app.settle();
            if let Some(winner) = self.shown.winner() {
                app.audio.play(self.live.fanfare(winner));
            }
        }
        self.show(app);
    }
}
