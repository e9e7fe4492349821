//! Which steps are legal, and what they do.

use std::ops::RangeInclusive;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Dice, Exchange, Fight, Options, Pick, Throw, View, narration};
use crate::engine::dice::Face;
use crate::engine::game::{Game, LogLine, Mind, Moment, Standing, Turn, Viewer};
use crate::engine::seat::{BySeat, Seat};
use crate::games::pair::{self, Pair, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roller {
    pub(super) all: View,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// The faces of the dice that were thrown, in the order of their numbers.
    Roll(Vec<Face>),
    Reroll(Pick),
    Attack,
    Resign(Side),
}

/// To reroll nothing is to attack.
impl From<Pick> for Step {
    fn from(pick: Pick) -> Self {
        if pick == Pick::NONE { Self::Attack } else { Self::Reroll(pick) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", tr!("the run is already over"))]
    RunOver,
    #[error("{}", tr!("the dice must be rolled first"))]
    NotRolled,
    #[error("{}", tr!("dice are thrown again only after they are picked for a reroll"))]
    AlreadyRolled,
    #[error("{}", trn!("this throw has {n} die, not {0}", "this throw has {n} dice, not {0}", *.due, .found))]
    WrongCount { due: usize, found: usize },
    #[error("{}", tr!("a reroll needs at least one die"))]
    NothingPicked,
    #[error("{}", tr!("no rerolls are left this turn"))]
    NoRerolls,
    #[error("{}", tr!("the enemies never resign"))]
    EnemiesResign,
}

impl Roller {
    pub fn new(options: Options) -> Self {
        let all = View {
            fight: Fight::start(&options),
            options: options.into(),
            exchanges: Default::default(),
            throws: Vec::new(),
            picked: Pick::NONE,
            resigned: false,
        };
        Self { all }
    }

    fn due(&self) -> Pick {
        if self.all.throws.is_empty() { Pick::ALL } else { self.all.picked }
    }

    fn land(&mut self, faces: &[Face]) -> Result<(), Refusal> {
        let thrown = self.due();
        if faces.len() != thrown.count() {
            return Err(Refusal::WrongCount { due: thrown.count(), found: faces.len() });
        }
        let before = self.all.hand().unwrap_or(Dice(Face::ALL));
        self.all.throws.push(Throw { thrown, dice: before.with(thrown, faces.iter().copied()) });
        self.all.picked = Pick::NONE;
        Ok(())
    }

    fn attack(&mut self) -> Result<(), Refusal> {
        let View { ref options, fight: before, .. } = self.all;
        let score = self.all.score().ok_or(Refusal::NotRolled)?;
        let counter = before.counter(options, Some(score.dice), score.damage);
        let after = before.after(options, score.dice, score.damage);
        let throws = std::mem::take(&mut self.all.throws);
        self.all.exchanges.push_back_mut(Exchange { before, throws, score, counter, after });
        self.all.fight = after;
        Ok(())
    }
}

impl Game for Roller {
    const NAME: &'static str = "roller";
    const HAS_SECRETS: bool = false;
    const MIND: Option<Mind<Self>> = None;

    type Options = Options;
    type Step = Step;
    type View = View;
    type Refusal = Refusal;

    fn title() -> String {
        tr!("Dice Roller")
    }

    fn seats(_: &Options) -> RangeInclusive<usize> {
        1..=1
    }

    fn house() -> Option<String> {
        Some(tr!("Enemies"))
    }

    fn start(options: Options, _: usize) -> Self {
        Self::new(options)
    }

    fn turn(&self) -> Turn {
        self.all.turn().widened()
    }

    fn draw(&self, dice: &mut impl Rng) -> Step {
        Step::Roll(self.due().dice().map(|_| Face::roll(dice)).collect())
    }

    fn legal_moves(&self) -> Vec<Step> {
        match self.turn() {
            Turn::Seat(_) if self.all.rerolls_left() == 0 => vec![Step::Attack],
            Turn::Seat(_) => Pick::every().map(Step::from).collect(),
            _ => Vec::new(),
        }
    }

    fn resignation(seat: Seat) -> Step {
        Step::Resign(Side::of(seat))
    }

    fn play(&mut self, step: &Step) -> Result<(), Refusal> {
        match (self.turn(), step) {
            (Turn::Over, _) => return Err(Refusal::RunOver),
            (_, Step::Resign(Side::Second)) => return Err(Refusal::EnemiesResign),
            (_, Step::Resign(Side::First)) => self.all.resigned = true,
            (Turn::Chance, Step::Roll(faces)) => self.land(faces)?,
            (Turn::Chance, _) => return Err(Refusal::NotRolled),
            (_, Step::Roll(_)) => return Err(Refusal::AlreadyRolled),
            (_, Step::Reroll(Pick::NONE)) => return Err(Refusal::NothingPicked),
            (_, Step::Reroll(_)) if self.all.rerolls_left() == 0 => return Err(Refusal::NoRerolls),
            (_, &Step::Reroll(pick)) => self.all.picked = pick,
            (_, Step::Attack) => self.attack()?,
        }
        Ok(())
    }

    fn view(&self, _: Viewer) -> View {
        self.all.clone()
    }

    /// The score is the enemies beaten against those still standing, and a round is a turn.
    fn standing(&self) -> Standing {
        let (view, round) = (&self.all, self.all.turn_number());
        let score = [view.fight.kills, view.options.enemies.len() - view.fight.kills].map(|n| n as u32);
        let rounds_done = if view.resigned { round } else { view.exchanges.len() };
        pair::standing(Pair(score), view.winner(), round, rounds_done)
    }

    fn log(view: &View, _: &BySeat<String>, first_round: usize) -> Vec<LogLine> {
        narration::log(view, first_round)
    }

    fn moments(view: &View, names: &BySeat<String>) -> Vec<Moment> {
        narration::moments(view, &names[Seat::FIRST])
    }

    fn score_in_figures(standing: &Standing) -> String {
        format!("{} / {}", standing.score[Seat::FIRST], standing.score.iter().sum::<u32>())
    }

    fn outcome(standing: &Standing, names: &BySeat<String>) -> String {
        narration::outcome(standing, &names[Seat::FIRST])
    }
}
