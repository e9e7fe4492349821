//! How long a run is, and how it learns at each step.

/// The league takes so many steps to reach its pace, since its critics are new.
const WARMING: f32 = 100.0;
/// How many times the learner's pace the rival has, to keep up with it.
const RIVAL_PACE: f32 = 2.0;
const RIVAL_MIXING: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stage {
    pub steps: u32,
    /// At first. It falls evenly to 0.
    pub pace: f32,
    /// At first and at last.
    pub mixing: [f32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    /// It begins with Hard's weights, and not with random ones.
    pub(super) is_warm: bool,
    pub(super) school: Stage,
    /// It follows the school, and has a rival who learns to beat the learner.
    pub(super) league: Stage,
}

/// How the learner and the rival learn at one step.
pub struct Regime {
    /// How many steps of this stage are done.
    pub earlier: u32,
    pub paces: [f32; 2],
    /// What a unit of entropy is worth, where the loss of a round is 1. It keeps them mixing their moves.
    pub mixing: [f32; 2],
}

impl Recipe {
    pub const HARD: Self = Self {
        is_warm: false,
        school: Stage { steps: 80_000, pace: 0.002, mixing: [0.05, 0.01] },
        league: Stage { steps: 25_000, pace: 0.001, mixing: [0.05, 0.018] },
    };
    pub const COUNTER: Self = Self {
        is_warm: false,
        school: Stage { steps: 110_000, pace: 0.002, mixing: [0.05, 0.004] },
        league: Stage { steps: 0, ..Self::HARD.league },
    };
    pub const WARM_COUNTER: Self = Self {
        is_warm: true,
        school: Stage { steps: 110_000, pace: 0.003, mixing: [0.03, 0.004] },
        ..Self::COUNTER
    };

    pub fn steps(self) -> u32 {
        self.school.steps + self.league.steps
    }

    /// Each stage keeps its share.
    pub fn lasting(mut self, steps: u32) -> Self {
        self.league.steps =
            (u64::from(self.league.steps) * u64::from(steps) / u64::from(self.steps())) as u32;
        self.school.steps = steps - self.league.steps;
        self
    }

    pub(super) fn after(self, steps_done: u32) -> Regime {
        let (stage, earlier, warmth) = match steps_done.checked_sub(self.school.steps) {
            Some(earlier) => (self.league, earlier, (earlier as f32 / WARMING).min(1.0)),
            None => (self.school, steps_done, 1.0),
        };
        let (left, [first, last]) = (1.0 - earlier as f32 / stage.steps as f32, stage.mixing);
        let (pace, mixing) = (stage.pace * left * warmth, last * (first / last).powf(left.powi(2)));
        Regime { earlier, paces: [pace, RIVAL_PACE * pace], mixing: [mixing, RIVAL_MIXING] }
    }
}
