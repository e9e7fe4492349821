//! The course of a live game of Die Die Dice.

use std::collections::VecDeque;

use audio::Cue;
use engine::game::Turn;
use hex::opponents::Plan;
use hex::{Cell, Event, Hex, Phase, Step, View, Walk, speech};
use slint::ComponentHandle;

use super::cast::Cast;
use super::effects::{self, Beat};
use super::guide::Guide;
use super::stage::Flash;
use crate::app::models;
use crate::app::shell::App;
use crate::app::table::{self, Live, Table, follow, pause};
use crate::app::ui::{self, HexPhase};

/// Milliseconds before each thing that the computer does.
const COMPUTER_PACE: u64 = 360;

pub struct HexTable {
    pub(super) live: Live<Hex>,
    pub(super) cast: Cast,
    pub(super) guide: Option<Guide>,
    /// Behind the game while there are beats to show.
    pub(super) shown: View,
    pub(super) beats: VecDeque<Beat>,
    pub(super) phase: HexPhase,
    pub(super) walk: Option<Walk>,
    pub(super) selected: Option<usize>,
    pub(super) cursor: Cell,
    /// The hint for this turn.
    pub(super) plan: Option<Plan>,
    /// A hint or a refusal, which stands in for the prompt.
    pub(super) remark: String,
    pub(super) flash: Flash,
    /// What has happened since the last announcement.
    pub(super) news: Vec<String>,
}

impl Table for HexTable {
    type Game = Hex;

    fn new(_: &App, live: Live<Hex>) -> Self {
        Self {
            shown: live.seen.view.clone(),
            cast: Cast::of(&live.players),
            guide: None,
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
        match self.live.seen.turn {
            Turn::Chance => Turn::Seat(self.shown.position.mover().into()),
            turn => turn,
        }
    }

    fn resume(&mut self, app: &mut App) {
        if !app.settings.hex_played && !app.is_attracting() && !self.live.people.is_empty() {
            app.change_settings(|settings| settings.hex_played = true);
        }
        app.ui.global::<ui::Table>().set_offers_help(false);
        self.cast = Cast::of(&self.live.players);
        self.beats.clear();
        self.advance(app);
    }

    fn describe(&self) -> String {
        speech::state(&self.view(), self.walk.as_ref(), &self.cast.names)
    }
}

impl HexTable {
    pub(super) fn view(&self) -> View {
        self.live.seen.view.clone()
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
        table::show_latest_log(app, &self.live, &self.live.seen, &self.shown);
        let mover = self.shown.position.mover();
        let phase = match (self.shown.phase, self.live.players[mover.index()].computer) {
            (Phase::Setup | Phase::Heal | Phase::Heart, _) => return self.roll(app),
            (Phase::Over, _) => HexPhase::Over,
            (_, Some(_)) if self.guide.is_some() => HexPhase::Guided,
            (Phase::Roll, None) => HexPhase::Rolling,
            (Phase::Place, None) => HexPhase::Placing,
            (Phase::Move, None) => HexPhase::Moving,
            (Phase::Roll, Some(_)) => {
                pause(app, COMPUTER_PACE, Self::roll);
                HexPhase::Waiting
            }
            (_, Some(_)) => {
                follow(app, COMPUTER_PACE, Self::take_in_step);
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

    pub(super) fn roll(&mut self, app: &mut App) {
        self.live.ready(app);
        app.forget_dropped_keys();
        self.take_in_step(app);
    }

    pub(super) fn play(&mut self, app: &mut App, step: Step) {
        if let Some(doubt) = app.doubt() {
            return self.tell(app, doubt);
        }
        if let Some(objection) = self.guide.as_ref().and_then(|guide| guide.objection(&self.shown, &step)) {
            self.selected = None;
            return self.tell(app, objection);
        }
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
                self.news.push(event.in_words(&self.cast.names));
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
            if matches!(phase, HexPhase::Over | HexPhase::Guided) {
                app.await_move()
            } else {
                app.settle()
            }
            if let Some(winner) = self.shown.winner() {
                app.audio.play(self.live.fanfare(winner.into()));
            }
        }
        self.show(app);
    }
}
