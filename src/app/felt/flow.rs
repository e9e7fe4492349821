//! The flow of a live match: whose turn it is, and what happens next.

use audio::Cue;
use cast::Character;
use engine::game::Turn;
use engine::seat::{BySeat, Seat};
use liars::rules::{Ending, Move, Round, View};
use liars::{Liars, events};
use night::pace;
use night::talk::Moment;

use super::help::Counsel;
use super::stage::Cast;
use super::talk::Memories;
use super::watching::Watch;
use super::{Board, Lesson, speech};
use crate::app::models;
use crate::app::shell::{App, Place};
use crate::app::table::{Live, follow, pause};

/// The most milliseconds that a person waits for all the computers of a large table, once round.
const LAP: u64 = 3500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Shaking,
    Thinking,
    /// People share the screen, and the next one has not yet taken the turn.
    Handover,
    Choosing,
    Confirming(Move),
    /// The call is made, and the cups are still down.
    Called,
    Counting(u8),
    Verdict,
    /// Only computers are left, and they play to the end without a pause.
    Skipping,
}

pub struct FeltTable {
    pub live: Live<Liars>,
    pub cast: Cast,
    pub phase: Phase,
    pub lesson: Option<Lesson>,
    pub(super) tour_table: Option<&'static tour::Table>,
    pub advice: String,
    /// The coach's, on the latest move of a watched match.
    pub comment: String,
    /// How many steps had been played when exact was explained at this table.
    pub(super) exact_explained_at: Option<usize>,
    /// The view of the person to move, while they peek.
    pub(super) peeked: Option<View>,
    pub(super) talk: BySeat<String>,
    pub(super) counsel: Counsel,
    pub(super) memories: Memories,
    pub(super) watch: Watch,
    /// How many steps had been played when the picker was last started.
    pub(super) picker_at: Option<usize>,
}

impl FeltTable {
    pub fn view(&self) -> &View {
        self.peeked.as_ref().unwrap_or(&self.live.seen.view)
    }

    pub fn board(&self) -> Board {
        Board::of(self.view(), &self.cast.names)
    }

    pub(super) fn mover(&self) -> Seat {
        self.view().round().map_or(Seat::FIRST, Round::to_move)
    }

    pub fn enter(&mut self, app: &mut App, phase: Phase) {
        match phase {
            // Whoever watches keeps the same controls throughout.
            _ if self.is_watched() => {}
            // The phases of a reveal share one Skip button, as do the turns of several computers.
            Phase::Counting(_) => {}
            Phase::Thinking if self.phase == Phase::Thinking => {}
            Phase::Choosing => app.await_move(),
            _ => app.settle(),
        }
        self.phase = phase;
        self.show(app);
    }

    pub(super) fn forget_advice(&mut self) {
        (self.advice, self.counsel) = Default::default();
    }

    pub(super) fn begin_round(&mut self, app: &mut App) {
        self.prepare_round(app, &self.view().clone());
        if self.live.ready(app) { self.shake(app) } else { follow(app, 0, Self::show_step) }
    }

    /// One that a room has made in its own time.
    pub(super) fn show_roll(&mut self, app: &mut App) {
        let before = match self.view().rounds.len() {
            1 => View::at_start(self.view().rules, self.view().dice.clone()),
            _ => self.live.before.view.clone(),
        };
        self.prepare_round(app, &before);
        self.shake(app);
    }

    fn prepare_round(&mut self, app: &mut App, before: &View) {
        self.comment.clear();
        self.forget_advice();
        let was_watched = self.is_watched();
        self.live.look_anew();
        if let [only] = self.live.people[..] {
            self.cast.near = only;
        }
        if was_watched != self.is_watched() {
            app.settle();
        }
        self.let_talk(app, Moment::BeforeRoll, before);
    }

    fn shake(&mut self, app: &mut App) {
        app.forget_dropped_keys();
        self.enter(app, Phase::Shaking);
        app.audio.play(Cue::Shake);
        if self.board().stake(&self.cast.names).is_some() {
            app.audio.play(Cue::MatchPoint);
        }
        let shake = self.paced(app, pace::shake(self.view()));
        pause(app, if app.settings.reduced_motion { 0 } else { shake }, |table: &mut Self, app| {
            app.audio.play(Cue::Dice);
            table.begin_turn(app);
        });
    }

    pub(super) fn begin_turn(&mut self, app: &mut App) {
        let Some(round) = self.board().round else { return };
        self.forget_advice();
        self.advice =
            self.lesson.as_ref().map(|lesson| lesson.advice_after(round.bids.len())).unwrap_or_default();
        match cast::of(&self.live.players[round.to_move().index()]) {
            _ if self.live.company.is_some() && self.live.person_to_move().is_none() => {
                self.enter(app, Phase::Thinking)
            }
            Some(character) => {
                self.enter(app, Phase::Thinking);
                let thinking = self.thinking_time(app, character);
                if self.is_watched() {
                    self.play_on(app, thinking)
                } else {
                    follow(app, thinking, Self::show_step)
                }
            }
            None => self.offer_turn(app, &round),
        }
        self.expect_guests(app);
        self.wait_for_calls(app);
        if self.lesson.is_none() {
            self.explain_turn(app);
        }
        if !self.prepare_help(app) {
            self.announce_turn(app);
        }
    }

    fn thinking_time(&self, app: &mut App, character: Character) -> u64 {
        let board = self.board();
        let others = board.score.seats().filter(|&seat| !board.is_out(seat)).count().max(2) as u64 - 1;
        let usual = cast::thinking_time(character, &mut app.animation).as_millis() as u64;
        if others > 1 { (usual * 3 / 4).min(LAP / others) } else { usual }
    }

    /// Shows the step that has just been seen.
    pub(super) fn show_step(&mut self, app: &mut App) {
        self.peeked = None;
        self.forget_advice();
        let was_in_play = matches!(self.live.before.turn, Turn::Seat(_));
        if !was_in_play && matches!(self.live.seen.turn, Turn::Seat(_)) {
            return self.show_roll(app);
        }
        let Some(round) = self.board().round.filter(|_| was_in_play) else { return self.show_departure(app) };
        if round.ending == Some(Ending::Abandoned) {
            return self.show_departure(app);
        }
        self.let_talk(app, Moment::AfterMove, &self.view().clone());
        if self.is_commented(app) {
            self.comment_on_move(app);
        }
        if round.ending.is_some() {
            self.begin_reveal(app);
        } else {
            let is_taming = events::tames_ones(&round, round.bids.len().saturating_sub(1));
            app.audio.play(if is_taming { Cue::MatchPoint } else { Cue::Bid });
            self.begin_turn(app);
        }
    }

    fn show_departure(&mut self, app: &mut App) {
        self.hush();
        self.show_verdict(app);
    }

    /// The one button that goes on.
    pub(super) fn proceed(&mut self, app: &mut App) {
        match (self.phase, self.lesson.clone()) {
            (Phase::Handover | Phase::Choosing | Phase::Skipping, _) => {}
            (Phase::Confirming(call), _) => self.commit(app, call),
            (phase, _)
                if self.company().is_some()
                    && (phase != Phase::Verdict || self.live.seen.turn != Turn::Over) =>
            {
                self.proceed_in_company(app);
            }
            (Phase::Shaking | Phase::Thinking, _) => app.skip_pause(),
            (Phase::Called | Phase::Counting(_), _) => self.end_round(app),
            (Phase::Verdict, Some(lesson)) => (lesson.graduate)(app),
            (Phase::Verdict, None) => match self.live.finished_record() {
                Some(record) => app.go(Place::Result(record)),
                None => self.begin_round(app),
            },
        }
    }

    pub fn announce_turn(&self, app: &App) {
        let news = speech::news(&self.board(), &self.cast.names);
        let chance = if self.callers().is_empty() { String::new() } else { tr!("You may call exact.") };
        app.say(&models::sentences([news, chance, self.quotes(), self.prompt(), self.advice.clone()]));
    }
}
