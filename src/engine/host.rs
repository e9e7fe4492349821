//! The one owner of a live match. It rolls the dice, plays for the computers and saves each step.
//! Whoever sits at the table sends it moves and gets views.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde::Serialize;

use super::game::{Game, Standing, Turn, Viewer};
use super::player::{Computer, Player};
use super::random::{Random, Stream, stream};
use super::record::Record;
use super::seat::Seat;
use super::session::Session;

/// All that one viewer is told after `at` steps.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Seen<G: Game> {
    pub at: usize,
    pub turn: Turn,
    /// Empty unless it is the viewer's turn.
    pub legal: Vec<G::Step>,
    pub standing: Standing,
    pub view: G::View,
}

impl<G: Game> Seen<G> {
    pub(super) fn of(session: &Session<G>, viewer: Viewer) -> Self {
        let (game, turn) = (session.game(), session.turn());
        let is_own_turn = matches!(turn, Turn::Seat(seat) if viewer == Viewer::Seat(seat));
        let legal = if is_own_turn { game.legal_moves() } else { Vec::new() };
        let at = session.record().steps.len();
        Self { at, turn, legal, standing: game.standing(), view: session.view(viewer) }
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
}

/// Where a host saves its match.
pub trait Keeper: Send {
    fn keep(&mut self, record: &Record);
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

/// Dropping it closes the table: no step is played afterwards.
pub struct Host<G: Game>(Arc<Mutex<Table<G>>>);

type Watcher<G> = (Viewer, Box<dyn FnMut(Seen<G>) + Send>);

/// A game's [`super::game::Mind`], or one that brings knowledge of its own.
type Mind<G> = Arc<dyn Fn(Computer, &<G as Game>::View, &mut Random) -> Vec<<G as Game>::Step> + Send + Sync>;

struct Table<G: Game> {
    session: Session<G>,
    chance: Chance,
    keeper: Option<Box<dyn Keeper>>,
    mind: Option<Mind<G>>,
    watchers: Vec<Watcher<G>>,
    /// The thread of the computer players, while one of them is to move.
    thinker: Option<JoinHandle<()>>,
    has_stumbled: bool,
}

impl<G: Game> Host<G> {
    /// Nothing is played before [`Self::begin`]. Without a keeper, the match is not saved.
    pub fn new(session: Session<G>, chance: Chance, keeper: Option<Box<dyn Keeper>>) -> Self {
        let (mind, watchers) = (G::MIND.map(|mind| Arc::new(mind) as Mind<G>), Vec::new());
        let table = Table { session, chance, keeper, mind, watchers, thinker: None, has_stumbled: false };
        Self(Arc::new(Mutex::new(table)))
    }

    /// The computers play by `mind` instead, as in a lesson.
    pub fn with_mind(
        self,
        mind: impl Fn(Computer, &G::View, &mut Random) -> Vec<G::Step> + Send + Sync + 'static,
    ) -> Self {
        lock(&self.0).mind = Some(Arc::new(mind));
        self
    }

    /// Returns what `viewer` sees now. `tell` gets their view after each later step, once it is saved.
    /// It runs on any thread, and must not call the host.
    pub fn watch(&self, viewer: Viewer, tell: impl FnMut(Seen<G>) + Send + 'static) -> Seen<G> {
        let mut table = lock(&self.0);
        table.watchers.push((viewer, Box::new(tell)));
        Seen::of(&table.session, viewer)
    }

    pub fn begin(&self) {
        self.wake_computers(lock(&self.0));
    }

    pub fn seen(&self, viewer: Viewer) -> Seen<G> {
        Seen::of(&lock(&self.0).session, viewer)
    }

    pub fn players(&self) -> Vec<Player> {
        lock(&self.0).session.record().players.clone()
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
        let mut table = lock(&self.0);
        let resigner = Seat::among(table.seats()).find(|&seat| *step == G::resignation(seat));
        if !table.people().contains(&seat) || resigner.is_some_and(|resigner| resigner != seat) {
            return Err(Refused::NotYourSeat);
        }
        table.expect(at)?;
        // At a seat's turn the rules refuse every step of chance, and at the end they say that it is over.
        if resigner.is_none() && ![Turn::Seat(seat), Turn::Over].contains(&table.session.turn()) {
            return Err(Refused::NotYourTurn);
        }
        table.play(step)?;
        self.wake_computers(table);
        Ok(())
    }

    /// Lets chance take its turn. The table sets the pace, and never the dice.
    pub fn roll(&self, at: usize) -> Result<(), Refused> {
        let mut table = lock(&self.0);
        table.expect(at)?;
        if table.session.turn() != Turn::Chance {
            return Err(Refused::NotYourTurn);
        }
        let step = table.session.game().draw(&mut *lock(&table.chance.dice));
        table.play(&step)?;
        self.wake_computers(table);
        Ok(())
    }

    pub fn note_help(&self, seat: Seat) {
        let mut table = lock(&self.0);
        if table.session.record().player(seat).is_some_and(|player| !player.helped) {
            table.session.note_help(seat);
            table.save();
        }
    }

    /// Whether a computer player or a save has failed since the last call. Play has gone on.
    pub fn take_stumble(&self) -> bool {
        std::mem::take(&mut lock(&self.0).has_stumbled)
    }

    fn wake_computers(&self, mut table: MutexGuard<Table<G>>) {
        if table.thinker.is_some() || table.computer_to_move().is_none() {
            return;
        }
        let shared = self.0.clone();
        table.thinker = thread::Builder::new().spawn(move || play_computers(&shared)).ok();
        if table.thinker.is_none() {
            drop(table);
            play_computers(&self.0);
        }
    }

    #[cfg(test)]
    pub fn wait_for_computers(&self) {
        while lock(&self.0).thinker.is_some() {
            thread::sleep(std::time::Duration::from_micros(200));
        }
    }
}

impl<G: Game> Drop for Host<G> {
    fn drop(&mut self) {
        lock(&self.0).mind = None;
    }
}

/// The table is unlocked while a computer thinks, so a person can look or resign meanwhile.
fn play_computers<G: Game>(shared: &Mutex<Table<G>>) {
    let mut table = lock(shared);
    while let Some((seat, computer, mind)) = table.computer_to_move() {
        let Seen { at, legal, view, .. } = Seen::of(&table.session, Viewer::Seat(seat));
        let mut random = Random::from_rng(&mut *lock(&table.chance.computer));
        drop(table);
        let steps = catch_unwind(AssertUnwindSafe(|| mind(computer, &view, &mut random))).unwrap_or_default();
        table = lock(shared);
        if table.mind.is_none() || table.expect(at).is_err() {
            continue;
        }
        let mut play = |step| table.session.turn() == Turn::Seat(seat) && table.play(step).is_ok();
        if steps.iter().take_while(|step| play(step)).count() == 0 {
            table.has_stumbled = true;
            if legal.choose(&mut random).is_none_or(|any| table.play(any).is_err()) {
                break;
            }
        }
    }
    table.thinker = None;
}

impl<G: Game> Table<G> {
    fn seats(&self) -> usize {
        self.session.record().players.len()
    }

    fn people(&self) -> Vec<Seat> {
        Seat::among(self.seats()).filter(|&seat| self.computer(seat).is_none()).collect()
    }

    fn computer(&self, seat: Seat) -> Option<(Seat, Computer, Mind<G>)> {
        Some((seat, self.session.record().player(seat)?.computer?, self.mind.clone()?))
    }

    fn computer_to_move(&self) -> Option<(Seat, Computer, Mind<G>)> {
        if let Turn::Seat(seat) = self.session.turn() { self.computer(seat) } else { None }
    }

    fn expect(&self, at: usize) -> Result<(), Refused> {
        if at == self.session.record().steps.len() { Ok(()) } else { Err(Refused::Stale) }
    }

    fn play(&mut self, step: &G::Step) -> Result<(), Refused> {
        self.session.play(step).map_err(|refusal| Refused::Rule(refusal.to_string()))?;
        self.save();
        for (viewer, tell) in &mut self.watchers {
            tell(Seen::of(&self.session, *viewer));
        }
        Ok(())
    }

    fn save(&mut self) {
        if let Some(keeper) = &mut self.keeper {
            self.has_stumbled |=
                catch_unwind(AssertUnwindSafe(|| keeper.keep(self.session.record()))).is_err();
        }
    }
}

/// A panic elsewhere leaves the value usable: a step is either played or refused.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
