//! How long a run is, and how it learns at each step.

use crate::players::hard::Purpose;
use crate::rules::{Cost, Exact, Preset, Rules};

/// A stage takes up to so many steps to reach its pace, since its critic and optimisers know nothing yet.
const WARMING: u32 = 100;
/// The share of its pace that is left at its end.
const LAST_PACE: f32 = 0.15;

const SCHOOL: Stage = Stage {
    steps: 16_000,
    pace: 0.002,
    mixing: [0.035, 0.011],
    anchoring: 0.0,
    odd_rounds: 0.08,
    liars: 0.0,
    forthright: 0.0,
    parrots: 0.0,
    seats: &[3, 3, 3, 3, 4, 4, 4, 5, 6, 7, 8],
    partners: [0.08, 0.35],
    shameless: 0.0,
    rewards_every_catch: true,
};
const FINISH: Stage = Stage {
    steps: 64_000,
    pace: 0.001,
    mixing: [0.011; 2],
    anchoring: 0.04,
    odd_rounds: 0.18,
    liars: 0.3,
    ..SCHOOL
};

/// A trick pays most at three seats.
const MOSTLY_THREES: &[usize] = &[3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5, 6, 7, 8];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stage {
    pub steps: u32,
    /// At first. It falls evenly.
    pub pace: f32,
    /// What a unit of entropy is worth at first and at last, where the loss of a round is 1. It keeps the
    /// learner mixing its moves.
    pub mixing: [f32; 2],
    /// What a move loses for each power of e by which it is likelier than under the mean of the weights.
    /// Without it, bluffs and the trust in them chase each other round, and no step's weights are sound.
    pub anchoring: f32,
    /// The share of rounds in which somebody makes a wild bid. The learner learns only from what follows it.
    pub odd_rounds: f64,
    /// The share of sparring partners who would rather name a face that they lack.
    pub liars: f64,
    /// The share who bid as high as they dare, where the learner takes note of them.
    pub forthright: f64,
    /// The share who name one face whatever they hold.
    pub parrots: f64,
    /// The sizes of table, each as often as it is to be drawn.
    pub seats: &'static [usize],
    /// The share of tables with sparring partners: of those for three, and of the others. They teach it to beat
    /// people, and its own kind to give nothing away.
    pub partners: [f64; 2],
    /// The share of the learner's seats, at tables of its own kind, where it also makes the bids that Hard skips.
    /// Otherwise only sparring partners make them, and whoever opens low is taken for one of those.
    pub shameless: f64,
    /// Catching any reckless bid earns a bonus, and not only a wild one.
    pub rewards_every_catch: bool,
}

impl Stage {
    /// The pace and the mixing after so many `earlier` steps of this stage.
    pub fn after(self, earlier: u32) -> [f32; 2] {
        let (left, [first, last]) = (1.0 - earlier as f32 / self.steps as f32, self.mixing);
        let warmth = ((earlier + 1) as f32 / WARMING.min(self.steps / 10 + 1) as f32).min(1.0);
        [
            self.pace * warmth * (LAST_PACE + (1.0 - LAST_PACE) * left),
            last * (first / last).powf(left.powi(2)),
        ]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub(super) purpose: Purpose,
    /// A counter-strategy's.
    pub(super) rules: Option<Rules>,
    /// Each gives other dice, and so a set with other blind spots.
    pub(super) seed: u16,
    /// Whose first set it begins with. Otherwise the weights are random.
    pub(super) start: Option<Purpose>,
    pub(super) school: Stage,
    /// By the end of the school, the learner has grown to trust the high bids that it no longer makes.
    pub(super) finish: Stage,
}

impl Recipe {
    pub fn hard(purpose: Purpose) -> Self {
        let [school, finish] = match purpose {
            Purpose::General => [SCHOOL, FINISH].map(|stage| Stage { forthright: 0.2, ..stage }),
            Purpose::Table(Some(place)) => Self::stages_of(Preset::ALL[place].rules),
            Purpose::Table(None) => {
                let stages =
                    [Stage { steps: 32_000, ..SCHOOL }, Stage { steps: 128_000, liars: 0.1, ..FINISH }];
                stages.map(|it| Stage {
                    partners: [0.1, 0.25],
                    shameless: 0.2,
                    rewards_every_catch: false,
                    ..it
                })
            }
            Purpose::Crowd(preset) => return Self::hard(Purpose::Table(preset)).for_crowd(purpose),
            Purpose::Common { .. } => {
                let house = Self::hard(Purpose::Table(None));
                return house.then(purpose, Stage { steps: 16_000, seats: &[3, 3, 3, 4], ..house.finish });
            }
        };
        Self { purpose, rules: None, seed: 0, start: None, school, finish }
    }

    /// One more finish, from the weights that this recipe makes.
    fn then(self, purpose: Purpose, finish: Stage) -> Self {
        Self { purpose, start: Some(self.purpose), school: Stage { steps: 0, ..finish }, finish, ..self }
    }

    fn for_crowd(self, purpose: Purpose) -> Self {
        let Stage { odd_rounds, partners, shameless, rewards_every_catch, .. } = self.finish;
        let finish = Stage {
            steps: 8_000,
            parrots: 0.2,
            seats: &[5, 6, 7, 8, 8],
            partners: partners.map(|share| share.max(0.4)),
            odd_rounds,
            shameless,
            rewards_every_catch,
            ..FINISH
        };
        self.then(purpose, finish)
    }

    fn stages_of(preset: Rules) -> [Stage; 2] {
        match preset {
            // A longer run has less noise to hide by mixing.
            Rules::DUDO => [
                Stage { steps: 150_000, mixing: [0.035, 0.007], ..SCHOOL },
                Stage { steps: 150_000, liars: 0.0, ..FINISH },
            ]
            .map(|stage| Stage { partners: [0.15; 2], ..stage }),
            // Cups shrink until exact is often the right call, and a reward would teach it to challenge instead.
            Rules { cost: Cost::Die, exact: Exact::OthersLose, .. } => [SCHOOL, FINISH].map(|stage| Stage {
                seats: MOSTLY_THREES,
                partners: [0.12, 0.3],
                shameless: 0.35,
                rewards_every_catch: false,
                ..stage
            }),
            // Anchoring pays only in a long run, which Wild ones does not need.
            Rules { cost: Cost::Die, .. } => [
                Stage { steps: 30_000, mixing: [0.035, 0.009], ..SCHOOL },
                Stage { steps: 6_000, pace: 0.0006, anchoring: 0.0, odd_rounds: 0.25, ..FINISH },
            ]
            .map(|stage| Stage { partners: [0.15; 2], ..stage }),
            // Liars and wild bids cost wins against simple players, and Stars and Snyd have few to spare.
            Rules { exact: Exact::Off, cost, .. } => {
                let partners = if cost == Cost::Shed { [0.08, 0.7] } else { SCHOOL.partners };
                [SCHOOL, Stage { odd_rounds: 0.1, liars: 0.0, ..FINISH }]
                    .map(|stage| Stage { partners, ..stage })
            }
            _ => [SCHOOL, FINISH],
        }
    }

    /// A warm one begins with Hard's weights for so many `players`.
    pub fn counter(rules: Rules, players: usize, is_warm: bool) -> Self {
        let school = Stage { steps: 250_000, pace: 0.003, mixing: [0.03, 0.004], odd_rounds: 0.0, ..SCHOOL };
        let (purpose, finish) = (Purpose::of(rules, players), Stage { steps: 0, ..school });
        Self { purpose, rules: Some(rules), seed: 0, start: is_warm.then_some(purpose), school, finish }
    }

    /// Tells a checkpoint from that of another run, whatever its length.
    pub(super) fn fingerprint(self) -> u32 {
        let Self { purpose, rules, seed, start, .. } = self;
        crc32fast::hash(format!("{:?}", (purpose, rules, seed, start)).as_bytes())
    }

    pub fn steps(self) -> u32 {
        self.school.steps + self.finish.steps
    }

    pub fn seeded(self, seed: u16) -> Self {
        Self { seed, ..self }
    }

    /// Each stage keeps its share.
    pub fn lasting(mut self, steps: u32) -> Self {
        self.finish.steps =
            (u64::from(self.finish.steps) * u64::from(steps) / u64::from(self.steps())) as u32;
        self.school.steps = steps - self.finish.steps;
        self
    }

    /// The stage of the next step, and how many of its steps are done.
    pub(super) fn stage(self, steps_done: u32) -> (Stage, u32) {
        steps_done
            .checked_sub(self.school.steps)
            .map_or((self.school, steps_done), |done| (self.finish, done))
    }
}
