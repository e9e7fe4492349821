//! The course of a live duel: whose turn it is, and what happens next.

use super::stage::{self, Cast};
use super::watching::Watch;
use super::{picker, tutorial};
use slint::ComponentHandle;

use crate::app::shell::{App, Place};
use crate::app::table::{Live, Table, follow, pause};
use crate::app::{models, ui};
use crate::audio::Cue;
use crate::cast::{Character, Talk};
use crate::engine::game::Turn;
use crate::engine::player::Player;
use crate::games::duel::coach::Analysis;
use crate::games::duel::{Bid, Duel, Move, Options, Round, View};
use crate::games::pair::{Pair, Side};
use crate::store::settings::Settings;

// Milliseconds.
const SHAKE: u64 = 900;
const SHAKE_AT_MATCH_POINT: u64 = 1900;
const SUSPENSE: u64 = 850;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Shaking,
    Thinking,
    /// Two people share the screen, and the next one has not yet taken the turn.
    Handover,
    Choosing,
    Confirming,
    /// The challenge is made, and the cups are still down.
    Challenged,
    Counting(u8),
    Verdict,
}

pub struct DuelTable {
    pub(super) live: Live<Duel>,
    pub(super) cast: Cast,
    pub(super) phase: Phase,
    pub(super) is_tutorial: bool,
    /// The view of the person to move, while they peek.
    pub(super) peeked: Option<View>,
    pub(super) talk: Pair<String>,
    pub(super) said: Talk,
    pub(super) watch: Watch,
    pub(super) advice: String,
    pub(super) analysis: Option<Analysis>,
    /// How many steps had been played when the picker was last started.
    picker_at: Option<usize>,
}

impl Table for DuelTable {
    type Game = Duel;

    fn options(settings: &Settings, _: &[Player]) -> Options {
        settings.duel
    }

    fn new(app: &App, live: Live<Duel>) -> Self {
        app.ui.global::<ui::Table>().set_drawer(ui::DrawerKind::None);
        Self {
            cast: Cast::of(&live.players),
            live,
            phase: Phase::Shaking,
            is_tutorial: false,
            peeked: None,
            talk: Pair::default(),
            said: Talk::default(),
            watch: Watch::default(),
            advice: String::new(),
            analysis: None,
            picker_at: None,
        }
    }

    fn live(&self) -> &Live<Duel> {
        &self.live
    }

    fn live_mut(&mut self) -> &mut Live<Duel> {
        &mut self.live
    }

    fn resume(&mut self, app: &mut App) {
        self.peeked = None;
        self.cast.names = Pair::of(&self.live.names());
        // Whoever has played needs leading no more.
        if !self.is_watched() && !app.settings.tutorial_seen {
            app.change_settings(|settings| settings.tutorial_seen = true);
        }
        super::lobby::present(app);
        match self.live.seen.turn {
            Turn::Seat(_) => self.begin_turn(app),
            _ if self.view().rounds.is_empty() => self.begin_round(app),
            _ => self.show_verdict(app),
        }
    }

    fn describe(&self) -> String {
        models::sentences([
            stage::describe(self.view(), &self.cast.names),
            self.prompt(),
            self.advice.clone(),
        ])
    }

    fn follow_settings(&mut self, app: &mut App) {
        if self.phase == Phase::Choosing && !self.is_tutorial {
            self.advice.clear();
            self.prepare_help(app);
        }
        self.show(app);
    }

    fn cover(&mut self, app: &mut App) {
        self.peeked = None;
        self.show(app);
    }
}

impl DuelTable {
    pub(super) fn view(&self) -> &View {
        self.peeked.as_ref().unwrap_or(&self.live.seen.view)
    }

    pub(super) fn mover(&self) -> Side {
        self.view().round().map_or(Side::First, Round::to_move)
    }

    pub(super) fn enter(&mut self, app: &mut App, phase: Phase) {
        match phase {
            // Whoever watches keeps the same controls throughout.
            _ if self.is_watched() => {}
            // The phases of a reveal share one Skip button, which must not be held up.
            Phase::Counting(_) => {}
            Phase::Choosing => app.await_move(),
            _ => app.settle(),
        }
        self.phase = phase;
        self.show(app);
    }

    fn begin_round(&mut self, app: &mut App) {
        self.talk_before_round(app);
        self.watch.comment.clear();
        self.live.roll(app);
        app.forget_dropped_keys();
        self.enter(app, Phase::Shaking);
        app.audio.play(Cue::Shake);
        let shake = if self.view().is_match_point() {
            app.audio.play(Cue::MatchPoint);
            SHAKE_AT_MATCH_POINT
        } else {
            SHAKE
        };
        pause(
            app,
            if app.settings.reduced_motion { 0 } else { self.paced(shake) },
            |table: &mut Self, app| {
                app.audio.play(Cue::Dice);
                table.begin_turn(app);
            },
        );
    }

    fn begin_turn(&mut self, app: &mut App) {
        let (seat, view) = (self.mover(), self.view().clone());
        let Some(round) = view.round() else { return };
        self.advice = if self.is_tutorial { tutorial::advice(round) } else { String::new() };
        self.analysis = None;
        if let Some(character) = Character::of(&self.live.players[seat.index()]) {
            self.enter(app, Phase::Thinking);
            let thinking = character.thinking_time(&mut app.animation).as_millis() as u64;
            if self.is_watched() {
                self.play_on(app, thinking)
            } else {
                follow(app, thinking, Self::show_move)
            }
        } else {
            let at = Some(self.live.seen.at);
            if std::mem::replace(&mut self.picker_at, at) != at {
                picker::offer(app, round.standing_bid());
                if let Some(Move::Bid(lesson)) = tutorial::next_move(round).filter(|_| self.is_tutorial) {
                    picker::pick(
                        app,
                        Bid::above(round.standing_bid()).find(|bid| bid.face() == lesson.face()),
                    );
                }
            }
            self.enter(app, if self.live.people.len() > 1 { Phase::Handover } else { Phase::Choosing });
            self.prepare_help(app);
        }
        if self.phase == Phase::Thinking || !self.help(app).odds || round.bids.is_empty() {
            self.announce_turn(app);
        }
    }

    /// It does not settle, since the key that takes the turn may be the start of a typed bid.
    pub(super) fn take_turn(&mut self, app: &mut App) {
        if self.phase == Phase::Handover {
            (self.phase, self.cast.near) = (Phase::Choosing, self.mover());
            app.say(&self.prompt());
            self.show(app);
        }
    }

    pub(super) fn peek(&mut self, app: &mut App) {
        if self.live.people.len() < 2 || !matches!(self.phase, Phase::Handover | Phase::Choosing) {
            return;
        }
        self.cast.near = self.mover();
        self.peeked = if self.peeked.is_some() { None } else { self.live.peek() };
        if self.phase == Phase::Handover {
            self.enter(app, Phase::Choosing);
        }
        app.audio.play(Cue::Dice);
        app.say(&self.describe());
        self.show(app);
    }

    /// A person's choice, which may still need confirming.
    pub(super) fn choose(&mut self, app: &mut App, chosen: Move) {
        let lesson = self.view().round().and_then(tutorial::next_move).filter(|_| self.is_tutorial);
        match (self.phase, chosen, lesson) {
            (Phase::Choosing, _, Some(wanted)) if wanted != chosen => {
                picker::refuse(app, &tr!("this lesson needs {0}", wanted.in_words()));
            }
            (Phase::Choosing, Move::Challenge, _) if app.settings.confirm_challenge => {
                self.enter(app, Phase::Confirming);
                app.say(&self.prompt());
            }
            (Phase::Choosing, ..) => self.commit(app, chosen),
            _ => {}
        }
    }

    pub(super) fn cancel_challenge(&mut self, app: &mut App) {
        if self.phase == Phase::Confirming {
            self.enter(app, Phase::Choosing);
        }
    }

    pub(super) fn play(&mut self, app: &mut App, chosen: Move) {
        match self.live.play(app, &chosen.into()) {
            Ok(()) => self.show_move(app),
            Err(refused) => picker::refuse(app, &refused.to_string()),
        }
    }

    pub(super) fn show_move(&mut self, app: &mut App) {
        self.peeked = None;
        self.advice.clear();
        let Some(round) = self.view().round().cloned() else { return };
        self.talk_after_move(app, &round);
        if self.is_watched() && !app.is_attracting() {
            self.comment_on_move(app, round.clone());
        }
        if round.outcome.is_some() {
            self.enter(app, Phase::Challenged);
            app.audio.play(Cue::Challenge);
            app.say(&self.prompt());
            pause(app, self.paced(SUSPENSE), |table: &mut Self, app| table.count(app, 0));
        } else {
            app.audio.play(Cue::Bid);
            self.begin_turn(app);
        }
    }

    /// The one button that goes on.
    pub(super) fn proceed(&mut self, app: &mut App) {
        match self.phase {
            Phase::Handover | Phase::Choosing => {}
            Phase::Shaking | Phase::Thinking => app.skip_pause(),
            Phase::Confirming => self.commit(app, Move::Challenge),
            Phase::Challenged | Phase::Counting(_) => self.end_round(app),
            Phase::Verdict if self.is_tutorial => tutorial::graduate(app),
            Phase::Verdict => match self.live.finished_record() {
                Some(record) => app.go(Place::Result(record)),
                None => self.begin_round(app),
            },
        }
    }

    pub(super) fn announce_turn(&self, app: &App) {
        app.say(&models::sentences([
            stage::news(self.view(), &self.cast.names),
            self.quotes(),
            self.prompt(),
            self.advice.clone(),
        ]));
    }
}
