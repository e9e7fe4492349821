//! Matches between computer players.

use std::cell::RefCell;
use std::sync::OnceLock;

use engine::arena::{self, Contender};
use engine::player::{Computer, Level};
use engine::random::Random;
use engine::seat::Seat;
use rayon::prelude::*;

use crate::mix::draw;
use crate::players::adaptive::{Dossier, Memory};
use crate::players::{self, Entrant, Moves, Opponent};
use crate::rules::{Liars, Position, Rules, Step, View};
pub use crate::tally::Tally;

/// A player from outside this program, who may fail.
pub trait Outsider: Sync {
    /// Legal moves, or what went wrong.
    fn moves(&self, position: &Position) -> Result<Moves, String>;
}

pub enum Competitor {
    Own(Entrant),
    /// It never calls out of turn.
    Outside(Box<dyn Outsider>),
}

impl Competitor {
    fn all(entrants: &[Entrant]) -> Vec<Self> {
        entrants.iter().copied().map(Self::Own).collect()
    }

    fn computer(&self) -> Option<Computer> {
        if let &Self::Own(Entrant::Usual(Contender::Computer(computer))) = self {
            Some(computer)
        } else {
            None
        }
    }
}

/// Plays match `number` of a series, and gives the seat of the first of `entrants` with it.
pub fn play(rules: Rules, entrants: &[Entrant], seed: u64, number: u64) -> (View, Seat) {
    play_knowing(rules, &Competitor::all(entrants), None, &OnceLock::new(), seed, number)
}

/// The adaptive ones share the `dossier`. Once there is a `fault`, outsiders resign.
fn play_knowing(
    rules: Rules,
    competitors: &[Competitor],
    dossier: Option<&RefCell<Dossier>>,
    fault: &OnceLock<String>,
    seed: u64,
    number: u64,
) -> (View, Seat) {
    let places: Vec<usize> = (0..competitors.len()).collect();
    let choose = |place: usize, view: &View, random: &mut Random| {
        if let Some(computer) = competitors[place].computer() {
            return players::steps(computer, dossier.map(RefCell::borrow_mut).as_deref_mut(), view, random);
        }
        let position = view.position().expect("a seat on turn sees its dice");
        let chosen = match &competitors[place] {
            Competitor::Own(entrant) => Some(entrant.choose(&position, random)),
            Competitor::Outside(_) if fault.get().is_some() => None,
            Competitor::Outside(outsider) => outsider
                .moves(&position)
                .map_err(|why| fault.set(why))
                .ok()
                .and_then(|moves| draw(&moves, random)),
        };
        vec![chosen.map_or(Step::Resign(position.to_move()), Step::from)]
    };
    let computer = |place: usize| competitors[place].computer();
    arena::play_with_interruptions::<Liars, _, _>(rules, &places, seed, number, choose, computer)
}

/// Every turn of a match that was played out.
pub fn positions(view: &View) -> Vec<Position> {
    let turns = view.rounds.iter().flat_map(|round| (0..=round.bids.len()).map(move |index| (round, index)));
    turns.filter_map(|(round, index)| round.position(index)).collect()
}

/// Plays `matches` matches between the entrants, who move on a seat after each.
/// An adaptive one starts knowing nothing and remembers, so its matches are played in order.
pub fn series(rules: Rules, entrants: &[Entrant], matches: u64, seed: u64) -> Vec<Tally> {
    open_series(rules, &Competitor::all(entrants), matches, seed).expect("only an outsider fails")
}

/// A [`series`] that outsiders may enter. The first to fail ends it.
pub fn open_series(
    rules: Rules,
    competitors: &[Competitor],
    matches: u64,
    seed: u64,
) -> Result<Vec<Tally>, String> {
    let nothing = || vec![Tally::default(); competitors.len()];
    let add = |a: Vec<Tally>, b: Vec<Tally>| a.into_iter().zip(b).map(|(a, b)| a.plus(b)).collect();
    let fault = OnceLock::new();
    let play = |dossier: Option<&RefCell<Dossier>>, number| {
        let played = play_knowing(rules, competitors, dossier, &fault, seed, number);
        fault.get().map_or(Ok(played), |why| Err(why.clone()))
    };
    let is_adaptive = |it: &Competitor| it.computer().is_some_and(|it| it.level == Level::Adaptive);
    if !competitors.iter().any(is_adaptive) {
        let played = (0..matches).into_par_iter().map(|number| Ok(Tally::of(&play(None, number)?)));
        return played.try_reduce(nothing, |a, b| Ok(add(a, b)));
    }
    let mut by_seat: Vec<_> = competitors.iter().map(|it| (!is_adaptive(it)).then(Memory::default)).collect();
    (0..matches).try_fold(nothing(), |sum, number| {
        let dossier = RefCell::new(Dossier::new(by_seat.drain(..)));
        let played = &play(Some(&dossier), number)?;
        dossier.borrow_mut().catch_up(&played.0);
        by_seat.extend_from_slice(&dossier.borrow().memories);
        by_seat.rotate_right(1);
        Ok(add(sum, Tally::of(played)))
    })
}
