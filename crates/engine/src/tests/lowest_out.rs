//! Everyone hides a die. On a turn a seat passes, or calls: then the lowest dice go out together.

use std::ops::RangeInclusive;

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::dice::Face;
use crate::game::{Game, LogLine, Mind, Moment, Standing, Turn, Viewer};
use crate::playouts::Playable;
use crate::random::Random;
use crate::seat::{BySeat, Seat};

pub type Leaky = LowestOut<true>;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LowestOut<const LEAKS: bool = false> {
    pub dice: Vec<Option<Face>>,
    ranks: Vec<Option<u8>>,
    mover: Option<Seat>,
    round: usize,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Options {
    pub most: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Roll(Vec<Face>),
    Pass,
    Call,
    Resign(Seat),
}

impl<const LEAKS: bool> LowestOut<LEAKS> {
    fn still_in(&self) -> Vec<Seat> {
        Seat::among(self.ranks.len()).filter(|seat| self.ranks[seat.index()].is_none()).collect()
    }

    fn end_round(&mut self, losers: &[Seat]) {
        let rank = self.still_in().len() - losers.len() + 1;
        losers.iter().for_each(|seat| self.ranks[seat.index()] = Some(rank as u8));
        if let [last] = self.still_in()[..] {
            self.ranks[last.index()] = Some(1);
        }
        self.mover = None;
    }
}

impl<const LEAKS: bool> Game for LowestOut<LEAKS> {
    const NAMES: &'static [&'static str] = &["lowest-out"];
    const HAS_SECRETS: bool = true;
    const MIND: Option<Mind<Self>> = Some(|_, _, _| vec![Step::Pass]);

    type Options = Options;
    type Step = Step;
    type View = Self;
    type Refusal = std::fmt::Error;

    fn title(_: &str) -> String {
        Self::NAMES[0].into()
    }

    fn seats(options: &Options) -> RangeInclusive<usize> {
        1..=options.most
    }

    fn start(_: Options, seats: usize) -> Self {
        Self { dice: vec![None; seats], ranks: vec![None; seats], mover: None, round: 0 }
    }

    fn turn(&self) -> Turn {
        self.mover.map_or(if self.still_in().is_empty() { Turn::Over } else { Turn::Chance }, Turn::Seat)
    }

    fn draw(&self, dice: &mut impl Rng) -> Step {
        Step::Roll(self.dice.iter().map(|_| Face::roll(dice)).collect())
    }

    fn legal_moves(&self) -> Vec<Step> {
        self.mover.map_or(vec![], |_| vec![Step::Pass, Step::Call])
    }

    fn resignation(seat: Seat) -> Step {
        Step::Resign(seat)
    }

    fn play(&mut self, step: &Step) -> Result<(), std::fmt::Error> {
        let mut seats = self.still_in();
        match (self.turn(), step) {
            (Turn::Chance, Step::Roll(dice)) => {
                self.dice = dice.iter().copied().map(Some).collect();
                (self.mover, self.round) = (Some(seats[0]), self.round + 1);
            }
            (Turn::Seat(mover), Step::Pass) => {
                self.mover = seats.iter().find(|&&seat| seat > mover).or(seats.first()).copied();
            }
            (Turn::Seat(_), Step::Call) => {
                let lowest = seats.iter().flat_map(|seat| self.dice[seat.index()]).min();
                seats.retain(|seat| self.dice[seat.index()] == lowest);
                self.end_round(&seats);
            }
            (_, &Step::Resign(seat)) if seats.contains(&seat) => self.end_round(&[seat]),
            _ => return Err(std::fmt::Error),
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> Self {
        let shows = |seat: Seat| LEAKS || self.mover.is_none() || viewer.sees_secrets_of(seat);
        let dice = Seat::ALL.into_iter().zip(&self.dice).map(|(seat, die)| die.filter(|_| shows(seat)));
        Self { dice: dice.collect(), ..self.clone() }
    }

    fn standing(&self) -> Standing {
        Standing {
            score: self.ranks.iter().map(|rank| rank.is_none().into()).collect(),
            ranks: self.ranks.iter().copied().collect(),
            is_in_lives: false,
            round: self.round,
            rounds_done: self.round - usize::from(self.mover.is_some()),
        }
    }

    fn log(view: &Self, _: &BySeat<String>, _: usize) -> Vec<LogLine> {
        let action = format!("{:?}", view.dice);
        vec![LogLine { round: view.round, seat: view.mover, action, result: String::new() }]
    }

    fn moments(view: &Self, _: &BySeat<String>) -> Vec<Moment> {
        vec![Moment { title: String::new(), detail: format!("{:?}", view.dice) }]
    }
}

impl<const LEAKS: bool> Playable for LowestOut<LEAKS> {
    const MOST_STEPS: usize = 200;

    fn random_options(_: &mut Random) -> Options {
        Options { most: 6 }
    }

    fn candidate_moves() -> Vec<Step> {
        vec![Step::Pass, Step::Call]
    }

    fn redraw_secrets(steps: &mut [Step], viewer: Viewer, random: &mut Random) {
        if let Some(Step::Roll(dice)) = steps.iter_mut().rfind(|step| **step != Step::Pass) {
            for (_, die) in Seat::ALL.into_iter().zip(dice).filter(|&(seat, _)| viewer != Viewer::Seat(seat))
            {
                *die = Face::roll(random);
            }
        }
    }
}
