//! The course of a live duel: whose turn it is, and what happens next.

use rand::SeedableRng;
use slint::ComponentHandle;

use super::stage::{self, Cast};
use super::tutorial;
use crate::app::table::{Live, Table, near_seat, pause};
use crate::app::ui::{MatchResult, Screen};
use crate::app::{App, models, screens};
use crate::audio::Cue;
use crate::cast::{self, Occasion};
use crate::engine::game::{Turn, Viewer};
use crate::engine::player::Player;
use crate::engine::random::Random;
use crate::engine::record::Record;
use crate::games::duel::coach::Analysis;
use crate::games::duel::opponents;
use crate::games::duel::{Duel, Move, Options, Round, View};
use crate::games::pair::{Pair, Side};
use crate::store::settings::Settings;

// Milliseconds.
const SHAKE: u64 = 900;
const SUSPENSE: u64 = 850;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Shaking,
    Thinking,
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
    pub(super) peeking: bool,
    pub(super) has_peeked: Pair<bool>,
    pub(super) talk: Pair<String>,
    pub(super) advice: String,
    pub(super) analysis: Option<Analysis>,
    /// How many steps had been played when the picker was last started.
    picker_at: Option<usize>,
}

impl Table for DuelTable {
    type Game = Duel;

    fn tagline() -> String {
        tr!("Liar's Dice for two. Bid, bluff, and call the lie.")
    }

    fn options(settings: &Settings, _: &[Player]) -> Options {
        settings.duel
    }

    fn dress_result(app: &mut App, record: &Record) {
        let (rival, result) = (near_seat(record).other(), app.ui.global::<MatchResult>());
        if let Some(computer) = record.player(rival).and_then(|player| player.computer) {
            let occasion = if result.get_near_won() { Occasion::LosesMatch } else { Occasion::WinsMatch };
            let line = cast::talk(computer.level, occasion, &mut app.animation);
            let quote = tr!("{0}: “{1}”", record.names()[rival], line);
            result.set_remark(format!("{}\n{quote}", result.get_remark()).into());
        }
    }

    fn new(live: Live<Duel>) -> Self {
        Self {
            cast: Cast::of(live.session.record()),
            live,
            phase: Phase::Shaking,
            is_tutorial: false,
            peeking: false,
            has_peeked: Pair::default(),
            talk: Pair::default(),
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
        self.peeking = false;
        match self.live.session.turn() {
            Turn::Seat(_) => self.begin_turn(app),
            _ if self.view().rounds.is_empty() => self.begin_round(app),
            _ => self.show_verdict(app),
        }
    }

    fn describe(&self) -> String {
        models::sentences([
            stage::describe(&self.view(), &self.cast.names),
            self.prompt(),
            self.advice.clone(),
        ])
    }

    fn cover(&mut self, app: &mut App) {
        self.peeking = false;
        self.show(app);
    }
}

impl DuelTable {
    pub(super) fn viewer(&self) -> Viewer {
        match (&self.live.people()[..], self.live.session.turn()) {
            ([], _) => Viewer::Referee,
            (&[only], _) => Viewer::Seat(only),
            (_, Turn::Seat(seat)) if self.peeking => Viewer::Seat(seat.into()),
            _ => Viewer::Onlooker,
        }
    }

    pub(super) fn view(&self) -> View {
        self.live.session.view(self.viewer())
    }

    pub(super) fn mover(&self) -> Side {
        self.view().round().map_or(Side::First, Round::to_move)
    }

    pub(super) fn enter(&mut self, app: &mut App, phase: Phase) {
        // The phases of a reveal share one Skip button, which must not be held up.
        if !matches!(phase, Phase::Counting(_)) {
            app.settle();
        }
        self.phase = phase;
        self.show(app);
    }

    fn begin_round(&mut self, app: &mut App) {
        self.talk = Pair::default();
        if self.view().rounds.is_empty() {
            Side::BOTH.into_iter().for_each(|seat| self.speak(app, seat, Occasion::Greeting));
        }
        self.live.roll(app);
        self.has_peeked = Pair::default();
        self.enter(app, Phase::Shaking);
        app.audio.play(Cue::Shake);
        pause(app, if app.settings.reduced_motion { 0 } else { SHAKE }, |table: &mut Self, app| {
            app.audio.play(Cue::Dice);
            table.begin_turn(app);
        });
    }

    fn begin_turn(&mut self, app: &mut App) {
        let (seat, view) = (self.mover(), self.view());
        let Some(round) = view.round() else { return };
        self.advice = if self.is_tutorial { tutorial::advice(round) } else { String::new() };
        self.analysis = None;
        if let Some(computer) = self.live.session.computer(seat) {
            self.enter(app, Phase::Thinking);
            let own_view = self.live.session.view(Viewer::Seat(seat.into()));
            let mut random = Random::from_rng(&mut app.computer);
            let scripted = tutorial::next_move(round).filter(|_| self.is_tutorial);
            let thinking = cast::thinking_time(computer.level, &mut app.animation).as_millis() as u64;
            let decide = move || scripted.or_else(|| opponents::choose(computer, &own_view, &mut random));
            app.work(decide, move |app, chosen| {
                let Some(chosen) = chosen else { return };
                pause(app, thinking, move |table: &mut Self, app| table.play(app, chosen));
            });
        } else {
            let steps = Some(self.live.session.record().steps.len());
            if std::mem::replace(&mut self.picker_at, steps) != steps {
                app.offer_moves(round.standing_bid());
            }
            self.enter(app, Phase::Choosing);
            self.prepare_help(app);
        }
        if self.phase == Phase::Thinking || !self.help(app).odds || round.bids.is_empty() {
            self.announce_turn(app);
        }
    }

    pub(super) fn peek(&mut self, app: &mut App) {
        let seat = self.mover();
        self.peeking ^= true;
        if !std::mem::replace(&mut self.has_peeked[seat], true) {
            app.settle();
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
                app.refuse_move(&tr!("this lesson needs {0}", wanted.in_words()));
            }
            (Phase::Choosing, Move::Challenge, _) => {
                self.enter(app, Phase::Confirming);
                app.say(&self.prompt());
            }
            (Phase::Choosing, Move::Bid(_), _) => self.commit(app, chosen),
            _ => {}
        }
    }

    pub(super) fn cancel_challenge(&mut self, app: &mut App) {
        if self.phase == Phase::Confirming {
            self.enter(app, Phase::Choosing);
        }
    }

    pub(super) fn play(&mut self, app: &mut App, chosen: Move) {
        let seat = self.mover();
        if let Err(refusal) = self.live.play(app, &chosen.into()) {
            return app.refuse_move(&refusal.to_string());
        }
        self.peeking = false;
        self.advice.clear();
        self.talk = Pair::default();
        if chosen == Move::Challenge {
            self.speak(app, seat, Occasion::Challenges);
            self.enter(app, Phase::Challenged);
            app.audio.play(Cue::Challenge);
            app.say(&self.prompt());
            pause(app, SUSPENSE, |table: &mut Self, app| table.count(app, 0));
        } else {
            self.speak(app, seat, Occasion::Bids);
            app.audio.play(Cue::Bid);
            self.begin_turn(app);
        }
    }

    /// The panel's one big button.
    pub(super) fn proceed(&mut self, app: &mut App) {
        match self.phase {
            Phase::Choosing => {}
            Phase::Shaking | Phase::Thinking => app.skip_pause(),
            Phase::Confirming => self.commit(app, Move::Challenge),
            Phase::Challenged | Phase::Counting(_) => self.end_round(app),
            Phase::Verdict if self.is_tutorial => app.open(Screen::Lobby),
            Phase::Verdict if self.live.session.turn() == Turn::Over => {
                screens::result::open(app, self.live.session.record().clone());
            }
            Phase::Verdict => self.begin_round(app),
        }
    }

    pub(super) fn speak(&mut self, app: &mut App, seat: Side, occasion: Occasion) {
        let line =
            self.live.session.computer(seat).map(|it| cast::talk(it.level, occasion, &mut app.animation));
        self.talk[seat] = line.unwrap_or_default();
    }

    pub(super) fn quotes(&self) -> String {
        let speakers = Side::BOTH.into_iter().filter(|&seat| !self.talk[seat].is_empty());
        models::sentences(speakers.map(|seat| tr!("{0}: “{1}”", self.cast.names[seat], self.talk[seat])))
    }

    pub(super) fn announce_turn(&self, app: &App) {
        app.say(&models::sentences([
            stage::news(&self.view(), &self.cast.names),
            self.quotes(),
            self.prompt(),
            self.advice.clone(),
        ]));
    }
}
