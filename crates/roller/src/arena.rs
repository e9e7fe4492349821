//! Runs played by the computer, to tune the enemies by.

use engine::game::Game;
use engine::random::{Stream, stream};
use rand::RngExt;
use rand::seq::IteratorRandom;
use rayon::prelude::*;

use super::forecast::Forecast;
use super::odds::all_but_largest;
use super::perfect::{Perfect, TooLarge};
use super::view::Find;
use super::{Advisor, Due, Mode, Options, Pick, Roller, Run, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Random,
    NeverReroll,
    /// Keeps every largest group of alike dice, and stops at a hand that kills.
    KeepLargest,
    Advisor,
    /// Has the highest chance of winning a classic run. In an expedition it follows its forecast.
    Perfect,
}

/// How one charm fared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Uptake {
    /// As in the charm file.
    pub name: String,
    pub offered: u64,
    pub taken: u64,
    /// How many runs were won with it.
    pub won: u64,
}

pub struct Series {
    pub wins: u64,
    /// Entry `n` counts the runs of `n` turns.
    pub lengths: Vec<u64>,
    /// Known for perfect play only.
    pub exact_win_chance: Option<f64>,
    pub charms: Vec<Uptake>,
}

impl Series {
    /// Each run has its own streams, so a series does not depend on the number of threads.
    pub fn play(strategy: Strategy, options: &Options, runs: u64, seed: u64) -> Result<Self, TooLarge> {
        let is_solved = strategy == Strategy::Perfect && options.mode() == Mode::Classic;
        let solved = is_solved.then(|| Perfect::solve(options)).transpose()?;
        let exact_win_chance = solved.as_ref().map(Perfect::win_chance);
        let charms =
            options.charms.iter().map(|it| Uptake { name: it.name.clone(), offered: 0, taken: 0, won: 0 });
        let mut series = Self { wins: 0, lengths: Vec::new(), exact_win_chance, charms: charms.collect() };
        for first in (0..runs).step_by(BATCH) {
            let numbers = first..runs.min(first + BATCH as u64);
            let play = |number| play(strategy, solved.as_ref(), options, seed.rotate_left(32) ^ number);
            for (run, finds) in numbers.into_par_iter().map(play).collect::<Vec<_>>() {
                series.wins += u64::from(run.won);
                series.lengths.resize(series.lengths.len().max(run.turns + 1), 0);
                series.lengths[run.turns] += 1;
                for Find { offer, taken } in finds {
                    offer.iter().for_each(|&charm| series.charms[charm].offered += 1);
                    if let Some(charm) = taken {
                        series.charms[charm].taken += 1;
                        series.charms[charm].won += u64::from(run.won);
                    }
                }
            }
        }
        Ok(series)
    }

    pub fn mean_turns(&self) -> f64 {
        let turns: u64 = (0..).zip(&self.lengths).map(|(turns, runs)| turns * runs).sum();
        turns as f64 / self.lengths.iter().sum::<u64>() as f64
    }

    pub fn shortest_and_longest(&self) -> [usize; 2] {
        [self.lengths.iter().take_while(|&&runs| runs == 0).count(), self.lengths.len().saturating_sub(1)]
    }
}

const BATCH: usize = 10_000;

fn play(strategy: Strategy, solved: Option<&Perfect>, options: &Options, seed: u64) -> (Run, Vec<Find>) {
    let (mut dice, mut random) = (stream(Stream::Dice, Some(seed)), stream(Stream::Computer, Some(seed)));
    let mut game = Roller::new(options.clone());
    let (mut plan, mut forecast) = (None, Forecast::default());
    loop {
        let view = &game.all;
        let step = match (view.due(), view.hand()) {
            (Due::Nothing, _) => return (Run::of(view).expect("the run is over"), game.all.finds),
            (Due::Charm, _) => {
                forecast = Forecast::default();
                let thinks = matches!(strategy, Strategy::Advisor | Strategy::Perfect);
                let best = thinks.then(|| view.best_charm()).flatten();
                Step::Take(best.unwrap_or_else(|| random.random_range(0..view.offer().len())))
            }
            (Due::Line | Due::Throw | Due::Offer, _) | (_, None) => game.draw(&mut dice),
            _ if view.rerolls_left() == 0 => Pick::NONE.into(),
            (_, Some(hand)) => {
                let pick = match strategy {
                    Strategy::Random => Pick::every().choose(&mut random),
                    Strategy::NeverReroll => None,
                    Strategy::KeepLargest => view.next_attack().map(|_| all_but_largest(hand)),
                    Strategy::Advisor => Advisor::new(view).map(|advisor| advisor.best),
                    Strategy::Perfect => {
                        if view.throws.len() == 1 {
                            plan = Some(solved.map_or_else(|| forecast.plan(view), |it| it.plan(view.fight)));
                        }
                        plan.as_ref().map(|plan| plan.best(hand, view.rerolls_left()))
                    }
                };
                pick.unwrap_or_default().into()
            }
        };
        game.play(&step).expect("computer players make legal moves");
    }
}
