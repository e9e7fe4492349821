//! The one owner of a live match. It rolls the dice, plays for the computers and saves each step.
//! Whoever sits at the table sends it moves and gets views.

mod computers;
mod phones;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use serde::Serialize;

use super::credits::Credits;
use super::game::{Game, Standing, Turn, Viewer};
use super::player::{Computer, Player};
use super::random::{Random, Stream, stream};
use super::record::Record;
use super::seat::{BySeat, Seat};
use super::session::Session;
use crate::json::Object;

/// All that one viewer is told after `at` steps.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Seen<G: Game> {
    pub at: usize,
    pub turn: Turn,
    /// Empty unless it is the viewer's turn.
    pub legal: Vec<G::Step>,
    pub standing: Standing,
    /// How many moves a computer has made for each seat's person.
    pub stand_in_moves: BySeat<usize>,
    pub view: G::View,
}

impl<G: Game> Seen<G> {
    pub(super) fn of(session: &Session<G>, viewer: Viewer) -> Self {
        let (game, turn) = (session.game(), session.turn());
        let is_own_turn = matches!(turn, Turn::Seat(seat) if viewer == Viewer::Seat(seat));
        let legal = if is_own_turn { game.legal_moves() } else { Vec::new() };
        let Record { steps, players, moved_by, .. } = session.record();
        let stand_in_moves = Seat::among(players.len()).map(|seat| moved_by.stand_in_moves(seat)).collect();
        Self {
            at: steps.len(),
            turn,
            legal,
            standing: game.standing(),
            stand_in_moves,
            view: session.view(viewer),
        }
    }
}

/// Why the host changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused {
    #[error("{}", tr!("the match has moved on"))]
    Stale,
    #[error("{}", tr!("it is not your turn"))]
    NotYourTurn,
    #[error("{}", tr!("that seat is not yours"))]
    NotYourSeat,
    #[error("{0}")]
    Rule(String),
    #[error("{0}")]
    Unsaved(String),
}

/// Where a host saves its match.
pub trait Keeper: Send {
    /// An error takes the step back, and says why.
    fn keep(&mut self, record: &Record) -> Result<(), String>;
}

/// The random streams of the dice and of the computer players. They run on from one match to the next.
#[derive(Clone)]
pub struct Chance {
    dice: Arc<Mutex<Random>>,
    computer: Arc<Mutex<Random>>,
}

impl Chance {
    pub fn new(seed: Option<u64>) -> Self {
        let shared = |purpose| Arc::new(Mutex::new(stream(purpose, seed)));
        Self { dice: shared(Stream::Dice), computer: shared(Stream::Computer) }
    }
}

/// When the host rolls the dice that are due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Once the table's owner is [`Host::ready`].
    WhenReady,
    /// There is nobody to wait for.
    AtOnce,
}

/// Dropping it closes the table: no step is played afterwards.
pub struct Host<G: Game>(Arc<Mutex<Table<G>>>);

type Watcher<G> = (Viewer, Box<dyn FnMut(Seen<G>) + Send>);
type StandInWatcher = Box<dyn FnMut(Vec<Seat>) + Send>;

/// A game's [`super::game::Mind`], or one that brings knowledge of its own.
type Mind<G> = Arc<dyn Fn(Computer, &<G as Game>::View, &mut Random) -> Vec<<G as Game>::Step> + Send + Sync>;

/// A step of chance that is settled beforehand, if this one is.
type Script<G> = Box<dyn Fn(&<G as Game>::View) -> Option<<G as Game>::Step> + Send>;

struct Table<G: Game> {
    session: Session<G>,
    chance: Chance,
    keeper: Option<Box<dyn Keeper>>,
    mind: Option<Mind<G>>,
    script: Option<Script<G>>,
    pace: Pace,
    /// The number of steps at which the owner was last ready.
    ready_at: Option<usize>,
    watchers: Vec<Watcher<G>>,
    /// The thread of the computer players, while one of them is to move.
    thinker: Option<JoinHandle<()>>,
    thinking_time: Duration,
    stand_ins: [Option<Computer>; Seat::ALL.len()],
    stand_in_watchers: Vec<StandInWatcher>,
    has_stumbled: bool,
}

impl<G: Game> Host<G> {
    /// Nothing is played before [`Self::begin`]. Without a keeper, the match is not saved.
    pub fn new(session: Session<G>, chance: Chance, keeper: Option<Box<dyn Keeper>>) -> Self {
        Self(Arc::new(Mutex::new(Table {
            session,
            chance,
            keeper,
            mind: G::MIND.map(|mind| Arc::new(mind) as Mind<G>),
            script: None,
            pace: Pace::WhenReady,
            ready_at: None,
            watchers: Vec::new(),
            thinker: None,
            thinking_time: Duration::ZERO,
            stand_ins: Default::default(),
            stand_in_watchers: Vec::new(),
            has_stumbled: false,
        })))
    }

    /// The computers play by `mind` instead, as in a lesson.
    pub fn with_mind(
        self,
        mind: impl Fn(Computer, &G::View, &mut Random) -> Vec<G::Step> + Send + Sync + 'static,
    ) -> Self {
        lock(&self.0).mind = Some(Arc::new(mind));
        self
    }

    /// Chance follows `script` wherever that names a step, as in a guided turn.
    pub fn with_script(self, script: impl Fn(&G::View) -> Option<G::Step> + Send + 'static) -> Self {
        lock(&self.0).script = Some(Box::new(script));
        self
    }

    /// Returns what `viewer` sees now. `tell` gets their view after each later step, once it is saved.
    /// It runs on any thread, and must not call the host.
    pub fn watch(&self, viewer: Viewer, tell: impl FnMut(Seen<G>) + Send + 'static) -> Seen<G> {
        let mut table = lock(&self.0);
        table.watchers.push((viewer, Box::new(tell)));
        Seen::of(&table.session, viewer)
    }

    pub fn begin(&self, pace: Pace) {
        let mut table = lock(&self.0);
        table.pace = pace;
        table.roll_while_due();
        self.wake_computers(table);
    }

    pub fn seen(&self, viewer: Viewer) -> Seen<G> {
        Seen::of(&lock(&self.0).session, viewer)
    }

    /// Those who have the seats now.
    pub fn players(&self) -> Vec<Player> {
        lock(&self.0).session.record().seated()
    }

    pub fn options(&self) -> Arc<Object> {
        lock(&self.0).session.record().options.clone()
    }

    pub fn credits(&self) -> Credits {
        Credits::of::<G>(lock(&self.0).session.record())
    }

    /// The seats whose moves the host waits for.
    pub fn people(&self) -> Vec<Seat> {
        lock(&self.0).people()
    }

    /// Only once the match is over, since a record holds every secret.
    pub fn finished_record(&self) -> Option<Record> {
        let table = lock(&self.0);
        (table.session.turn() == Turn::Over).then(|| table.session.record().clone())
    }

    /// Plays a person's move or resignation, made on seeing the match after `at` steps.
    pub fn submit(&self, seat: Seat, at: usize, step: &G::Step) -> Result<(), Refused> {
        self.submit_at(lock(&self.0), seat, at, step)
    }

    fn submit_at(
        &self,
        mut table: MutexGuard<Table<G>>,
        seat: Seat,
        at: usize,
        step: &G::Step,
    ) -> Result<(), Refused> {
        let resigner = Seat::among(table.seats()).find(|&seat| *step == G::resignation(seat));
        if !table.people().contains(&seat) || resigner.is_some_and(|resigner| resigner != seat) {
            return Err(Refused::NotYourSeat);
        }
        table.expect(at)?;
        // At a seat's turn the rules refuse every step of chance, and at the end they say that it is over.
        if resigner.is_none() && ![Turn::Seat(seat), Turn::Over].contains(&table.session.turn()) {
            return Err(Refused::NotYourTurn);
        }
        table.play(step, None)?;
        table.roll_while_due();
        self.wake_computers(table);
        Ok(())
    }

    /// The owner has shown the match up to `at` steps, and chance need not wait there.
    /// Returns whether the host has rolled.
    pub fn ready(&self, at: usize) -> bool {
        let mut table = lock(&self.0);
        table.ready_at = Some(at);
        let has_rolled = table.roll_while_due();
        self.wake_computers(table);
        has_rolled
    }

    pub fn note_help(&self, seat: Seat) {
        let mut table = lock(&self.0);
        if table.session.record().player(seat).is_some_and(|player| !player.helped) {
            table.session.note_help(seat);
            // The note stays, and is saved with the next step.
            let _ = table.save();
        }
    }

    /// Whether a computer player or a save has failed since the last call. Play has gone on.
    pub fn take_stumble(&self) -> bool {
        std::mem::take(&mut lock(&self.0).has_stumbled)
    }
}

impl<G: Game> Drop for Host<G> {
    fn drop(&mut self) {
        let mut table = lock(&self.0);
        // A computer that is still thinking must not hold on to the match's file.
        (table.mind, table.keeper) = (None, None);
        table.nudge_thinker();
    }
}

impl<G: Game> Table<G> {
    fn seats(&self) -> usize {
        self.session.record().players.len()
    }

    fn people(&self) -> Vec<Seat> {
        Seat::among(self.seats()).filter(|&seat| self.own_computer(seat).is_none()).collect()
    }

    fn expect(&self, at: usize) -> Result<(), Refused> {
        if at == self.session.record().steps.len() { Ok(()) } else { Err(Refused::Stale) }
    }

    fn play(&mut self, step: &G::Step, stand_in_for: Option<Seat>) -> Result<(), Refused> {
        self.change(|session| {
            session.play(step).map_err(|refusal| Refused::Rule(refusal.to_string()))?;
            stand_in_for.into_iter().for_each(|seat| session.note_stand_in(seat));
            Ok(())
        })?;
        for (viewer, tell) in &mut self.watchers {
            tell(Seen::of(&self.session, *viewer));
        }
        Ok(())
    }

    /// Returns whether anything was rolled. If a roll cannot be saved, the keeper knows why.
    fn roll_while_due(&mut self) -> bool {
        let before = self.session.record().steps.len();
        while self.session.turn() == Turn::Chance
            && (self.pace == Pace::AtOnce || self.ready_at == Some(self.session.record().steps.len()))
        {
            let scripted =
                self.script.as_ref().and_then(|script| script(&self.session.view(Viewer::Referee)));
            let step = scripted.unwrap_or_else(|| self.session.game().draw(&mut *lock(&self.chance.dice)));
            if self.play(&step, None).is_err() {
                break;
            }
        }
        self.session.record().steps.len() > before
    }

    /// What cannot be saved is taken back.
    fn change(&mut self, edit: impl FnOnce(&mut Session<G>) -> Result<(), Refused>) -> Result<(), Refused> {
        let before = self.keeper.is_some().then(|| self.session.clone());
        edit(&mut self.session)?;
        if let (Err(cause), Some(before)) = (self.save(), before) {
            self.session = before;
            return Err(Refused::Unsaved(cause));
        }
        Ok(())
    }

    fn save(&mut self) -> Result<(), String> {
        let Some(keeper) = &mut self.keeper else { return Ok(()) };
        let kept = catch_unwind(AssertUnwindSafe(|| keeper.keep(self.session.record())));
        self.has_stumbled |= kept.is_err();
        kept.unwrap_or(Ok(()))
    }
}

/// A panic elsewhere leaves the value usable: a step is either played or refused.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
