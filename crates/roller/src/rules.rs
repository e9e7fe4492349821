//! Which steps are legal, and what they do.

use std::ops::RangeInclusive;

use engine::dice::Face;
use engine::game::{Game, LogLine, Mind, Moment, Standing, Turn, Viewer};
use engine::json::within;
use engine::pair::{self, Pair, Side};
use engine::seat::{BySeat, Seat};
use rand::Rng;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::charms::OFFERED;
use super::{Dice, Due, Exchange, Fight, Mode, Options, Pick, Throw, View, log, narration};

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
    /// The names of an expedition's enemies, in the order fought.
    Line(Vec<String>),
    /// The names of the charms to choose from.
    Offer(Vec<String>),
    /// A place in the offer. It counts from 0 here, and from 1 in records.
    Take(#[serde(serialize_with = "write_place", deserialize_with = "read_place")] usize),
}

fn write_place<S: Serializer>(place: &usize, output: S) -> Result<S::Ok, S::Error> {
    place.saturating_add(1).serialize(output)
}

fn read_place<'de, D: Deserializer<'de>>(input: D) -> Result<usize, D::Error> {
    within::<D, usize, 1, { OFFERED as u32 }>(input).map(|number| number - 1)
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
    #[error("{}", tr!("the line of enemies must be drawn first"))]
    NoLine,
    #[error("{}", tr!("a line of enemies is drawn only at the start of an expedition"))]
    LineNotDue,
    #[error("{}", trn!("the line has {n} enemy, not {0}", "the line has {n} enemies, not {0}", *.due, .found))]
    LineLength { due: usize, found: usize },
    #[error("{}", tr!("enemy {0} must be one of tier {1} that is not yet in the line", .number, .tier))]
    WrongEnemy { number: usize, tier: u32 },
    #[error("{}", tr!("charms must be offered first"))]
    NoOffer,
    #[error("{}", tr!("charms are offered only once after each kill of an expedition"))]
    OfferNotDue,
    #[error("{}", tr!("an offer has {0} charms, not {1}", OFFERED, .0))]
    OfferLength(usize),
    #[error("{}", tr!("charm {0} must be one of this expedition that is not yet held or offered", .0))]
    WrongCharm(usize),
    #[error("{}", tr!("one of the charms on offer must be taken first"))]
    NotTaken,
    #[error("{}", tr!("no such charm is on offer"))]
    NotOffered,
}

impl Roller {
    pub fn new(options: Options) -> Self {
        let all = View {
            fight: Fight::start(&options),
            line: if options.mode == Mode::Classic { options.enemies[..].into() } else { [].into() },
            finds: Vec::new(),
            options: options.into(),
            exchanges: Default::default(),
            throws: Vec::new(),
            picked: Pick::NONE,
            resigned: false,
        };
        Self { all }
    }

    fn to_throw(&self) -> Pick {
        if self.all.throws.is_empty() { Pick::ALL } else { self.all.picked }
    }

    fn land(&mut self, faces: &[Face]) -> Result<(), Refusal> {
        let thrown = self.to_throw();
        if faces.len() != thrown.count() {
            return Err(Refusal::WrongCount { due: thrown.count(), found: faces.len() });
        }
        let before = self.all.hand().unwrap_or(Dice(Face::ALL));
        self.all.throws.push(Throw { thrown, dice: before.with(thrown, faces.iter().copied()) });
        self.all.picked = Pick::NONE;
        Ok(())
    }

    fn attack(&mut self) -> Result<(), Refusal> {
        let (dice, left) = (self.all.hand().ok_or(Refusal::NotRolled)?, self.all.rerolls_left());
        let (before, conditions) = (self.all.fight, self.all.conditions(self.all.fight));
        let (score, blow) = (conditions.score(dice, left), conditions.blow(dice, left));
        let (counter, after) = (conditions.counter(&blow), conditions.after(&blow));
        let throws = std::mem::take(&mut self.all.throws);
        self.all.exchanges.push_back_mut(Exchange { before, throws, score, counter, after });
        self.all.fight = after;
        Ok(())
    }

    fn set_out(&mut self, names: &[String]) -> Result<(), Refusal> {
        self.all.line = self.all.options.line_of(names)?.into();
        self.all.fight = Fight::meet(0, self.all.fight.health, &self.all.line);
        Ok(())
    }

    fn take(&mut self, place: usize) -> Result<(), Refusal> {
        let find = self.all.finds.last_mut().ok_or(Refusal::NotOffered)?;
        let charm = *find.offer.get(place).ok_or(Refusal::NotOffered)?;
        find.taken = Some(charm);
        self.all.fight.health += self.all.options.charms[charm].health;
        Ok(())
    }
}

impl Game for Roller {
    const NAMES: &'static [&'static str] = &["roller"];
    const HAS_SECRETS: bool = false;
    const MIND: Option<Mind<Self>> = None;

    type Options = Options;
    type Step = Step;
    type View = View;
    type Refusal = Refusal;

    fn title(_: &str) -> String {
        tr!("Dice Roller")
    }

    fn terms(options: &Options) -> String {
        options.unusual_rerolls().unwrap_or_default()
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
        match self.all.due() {
            Due::Line => Step::Line(self.all.options.draw_line(dice)),
            Due::Offer => Step::Offer(self.all.draw_offer(dice)),
            _ => Step::Roll(self.to_throw().dice().map(|_| Face::roll(dice)).collect()),
        }
    }

    fn legal_moves(&self) -> Vec<Step> {
        match self.all.due() {
            Due::Pick if self.all.rerolls_left() == 0 => vec![Step::Attack],
            Due::Pick => Pick::every().map(Step::from).collect(),
            Due::Charm => (0..OFFERED).map(Step::Take).collect(),
            _ => Vec::new(),
        }
    }

    fn resignation(seat: Seat) -> Step {
        Step::Resign(Side::of(seat))
    }

    fn play(&mut self, step: &Step) -> Result<(), Refusal> {
        match (self.all.due(), step) {
            (Due::Nothing, _) => return Err(Refusal::RunOver),
            (_, Step::Resign(Side::Second)) => return Err(Refusal::EnemiesResign),
            (_, Step::Resign(Side::First)) => self.all.resigned = true,
            (Due::Line, Step::Line(names)) => self.set_out(names)?,
            (Due::Line, _) => return Err(Refusal::NoLine),
            (_, Step::Line(_)) => return Err(Refusal::LineNotDue),
            (Due::Offer, Step::Offer(names)) => self.all.finds.push(self.all.find_of(names)?),
            (Due::Offer, _) => return Err(Refusal::NoOffer),
            (_, Step::Offer(_)) => return Err(Refusal::OfferNotDue),
            (Due::Charm, &Step::Take(place)) => self.take(place)?,
            (Due::Charm, _) => return Err(Refusal::NotTaken),
            (_, Step::Take(_)) => return Err(Refusal::NotOffered),
            (Due::Throw, Step::Roll(faces)) => self.land(faces)?,
            (Due::Throw, _) => return Err(Refusal::NotRolled),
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
        let score = [view.fight.kills, view.options.length() - view.fight.kills].map(|n| n as u32);
        let rounds_done = if view.resigned { round } else { view.exchanges.len() };
        pair::standing(Pair(score), view.winner(), round, rounds_done)
    }

    fn log(view: &View, _: &BySeat<String>, first_round: usize) -> Vec<LogLine> {
        log::lines(view, first_round)
    }

    fn moments(view: &View, names: &BySeat<String>) -> Vec<Moment> {
        narration::moments(view, &names[Seat::FIRST])
    }

    fn score_in_figures(standing: &Standing) -> String {
        format!("{} / {}", standing.score[Seat::FIRST], standing.score.iter().sum::<u32>())
    }

    fn outcome(_: &str, standing: &Standing, names: &BySeat<String>) -> String {
        narration::outcome(standing, &names[Seat::FIRST])
    }
}
