//! What a host, its connections and its computers share. A step is played, saved, and only then shown.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use super::seat_view::SeatView;
use crate::game::{Game, Turn, Viewer};
use crate::player::Computer;
use crate::random::{Random, Stream, stream};
use crate::record::Record;
use crate::seat::Seat;
use crate::session::Session;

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
    pub(super) computer: Arc<Mutex<Random>>,
}

impl Chance {
    pub fn new(seed: Option<u64>) -> Self {
        let shared = |purpose| Arc::new(Mutex::new(stream(purpose, seed)));
        Self { dice: shared(Stream::Dice), computer: shared(Stream::Computer) }
    }
}

/// When the host rolls the dice that are due, and lets computers go on where a person may move out of turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Once the table's owner has said that it is ready.
    WhenReady,
    /// There is nobody to wait for.
    AtOnce,
    /// Never: the owner asks for each roll and each computer's move.
    Led,
}

/// A game's [`crate::game::Mind`], or one that brings knowledge of its own.
pub type Mind<G> =
    Arc<dyn Fn(Computer, &<G as Game>::View, &mut Random) -> Vec<<G as Game>::Step> + Send + Sync>;

/// A step of chance that is settled beforehand, if this one is.
type Script<G> = Box<dyn Fn(&<G as Game>::View) -> Option<<G as Game>::Step> + Send>;

type Relay<G> = Box<dyn Fn(usize, &<G as Game>::Step) + Send>;

pub struct LiveMatch<G: Game> {
    pub session: Session<G>,
    pub chance: Chance,
    pub keeper: Option<Box<dyn Keeper>>,
    pub mind: Option<Mind<G>>,
    pub script: Option<Script<G>>,
    pub relay: Option<Relay<G>>,
    pub pace: Pace,
    /// The number of steps at which the owner was last ready.
    pub ready_at: Option<usize>,
    /// The number of steps at which the computers last had their chance to move out of turn.
    pub heard_at: Option<usize>,
    /// The oldest first, which is the order in which they get a view. One that is not here gets no views, and makes no moves.
    pub connections: BTreeMap<u64, (Viewer, Sender<SeatView<G>>)>,
    pub connections_made: u64,
    pub bells: Vec<Box<dyn Fn() + Send>>,
    /// The thread of the computer players, while one of them is to move.
    pub thinker: Option<JoinHandle<()>>,
    pub stand_ins: [Option<Computer>; Seat::ALL.len()],
    pub has_stumbled: bool,
}

impl<G: Game> LiveMatch<G> {
    pub fn new(session: Session<G>, chance: Chance, keeper: Option<Box<dyn Keeper>>) -> Self {
        Self {
            session,
            chance,
            keeper,
            mind: G::MIND.map(|mind| Arc::new(mind) as Mind<G>),
            script: None,
            relay: None,
            pace: Pace::WhenReady,
            ready_at: None,
            heard_at: None,
            connections: BTreeMap::new(),
            connections_made: 0,
            bells: Vec::new(),
            thinker: None,
            stand_ins: Default::default(),
            has_stumbled: false,
        }
    }

    /// How many steps have been played.
    pub fn at(&self) -> usize {
        self.session.record().steps.len()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        Seat::among(self.session.record().players.len())
    }

    pub fn people(&self) -> Vec<Seat> {
        self.seats().filter(|&seat| self.own_computer(seat).is_none()).collect()
    }

    pub fn own_computer(&self, seat: Seat) -> Option<Computer> {
        self.mind.as_ref().and(self.session.record().player(seat)?.computer)
    }

    pub fn play(&mut self, step: &G::Step, stand_in_for: Option<Seat>) -> Result<(), Refused> {
        self.change(|session| {
            session.play(step).map_err(|refusal| Refused::Rule(refusal.to_string()))?;
            stand_in_for.into_iter().for_each(|seat| session.note_stand_in(seat));
            Ok(())
        })?;
        for (viewer, views) in self.connections.values() {
            let _ = views.send(SeatView::of(&self.session, *viewer));
        }
        self.ring();
        Ok(())
    }

    pub fn ring(&self) {
        self.bells.iter().for_each(|ring| ring());
    }

    /// If a roll cannot be saved, the keeper knows why.
    pub fn roll_while_due(&mut self) {
        while self.session.turn() == Turn::Chance
            && (self.pace == Pace::AtOnce || self.ready_at == Some(self.at()))
        {
            if self.roll().is_err() {
                break;
            }
        }
    }

    pub fn roll(&mut self) -> Result<(), Refused> {
        let scripted = self.script.as_ref().and_then(|script| script(&self.session.view(Viewer::Referee)));
        let step = scripted.unwrap_or_else(|| self.session.game().draw(&mut *lock(&self.chance.dice)));
        self.play(&step, None)
    }

    /// What cannot be saved is taken back.
    pub fn change(
        &mut self,
        edit: impl FnOnce(&mut Session<G>) -> Result<(), Refused>,
    ) -> Result<(), Refused> {
        let before = self.keeper.is_some().then(|| self.session.clone());
        edit(&mut self.session)?;
        if let (Err(cause), Some(before)) = (self.save(), before) {
            self.session = before;
            return Err(Refused::Unsaved(cause));
        }
        Ok(())
    }

    pub fn save(&mut self) -> Result<(), String> {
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
