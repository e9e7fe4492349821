//! A round for two that the book lacks is solved when it comes up: roughly, and for the one seat that is asked.
//! The work is counted, not timed, so every machine plays alike.

use std::sync::{Arc, Mutex, OnceLock};

use engine::host::lock;

use super::{INCREDIBLE, Solution, whole_match};
use crate::rules::{Rules, Terms};
use crate::solver::{Brief, Refuges, RuleOfThumb, Stakes, Strategy, Variant, floor_at, on_one_thread};

/// In lines of the tree times their hands, summed over the stages. It takes about a twentieth of a second.
const WORK: usize = 1_650_000;
/// What a line costs beside its hands.
const OVERHEAD: usize = 40;
const MOST_STAGES: u32 = 40;
const ITERATIONS_PER_STAGE: u32 = 6;
/// The share of all rounds that a bid must gain to be taken up: at first, its fall by stage, and at last.
const GAIN: (f32, f32, f32) = (1e-3, 0.85, 1e-4);
/// One of Hard's bids is cut if it is made in fewer rounds than this times that gain.
const PRUNING: f32 = 20.0;
/// One set of rules needs 50, of about 0.3 MB each.
const MOST_KEPT: usize = 128;

/// Whoever asks for it during the solve waits, while other tables go on.
type Slot = Arc<OnceLock<Arc<Solution>>>;

/// Each with its seat, the oldest first.
static KEPT: Mutex<Vec<(Impromptu, usize, Slot)>> = Mutex::new(Vec::new());

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impromptu {
    terms: Terms,
    /// The opener's, then the other player's.
    dice: [u8; 2],
    stakes: Stakes,
}

impl Impromptu {
    pub fn of(rules: Rules, dice: [u8; 2]) -> Self {
        Self { terms: rules.terms(&dice, false), dice, stakes: whole_match::stakes(dice, rules.cost) }
    }

    /// Its strategy is good for `seat` alone, where 0 is the opener.
    pub fn solution(self, seat: usize) -> Arc<Solution> {
        self.slot(seat).get_or_init(|| Arc::new(on_one_thread(|| self.solve(seat)))).clone()
    }

    fn slot(self, seat: usize) -> Slot {
        let mut kept = lock(&KEPT);
        let known = kept.iter().rfind(|it| (it.0, it.1) == (self, seat)).map(|it| it.2.clone());
        known.unwrap_or_else(|| {
            if kept.len() == MOST_KEPT {
                kept.remove(0);
            }
            let slot = Slot::default();
            kept.push((self, seat, slot.clone()));
            slot
        })
    }

    fn solve(self, seat: usize) -> Solution {
        let variant = Variant::of(self.terms, self.dice).doubting(INCREDIBLE);
        let sixes: f64 = variant.hands.iter().flatten().map(|it| it.chance * f64::from(it.counts[5])).sum();
        // Found by trial. It is above the book's, since a short run needs a small tree.
        let above = [45 - 10 * self.dice[0].saturating_sub(self.dice[1]), 50][seat];
        let floor = floor_at(&variant, seat, usize::from(above) + (114.0 * sixes).round() as usize);
        let brief = Brief { seat, floor, is_sensible: true, tremble: 0.001, believers: 0.3 };
        let mut solver = brief.solver(&variant.clone().at(self.stakes));
        let per_line = OVERHEAD + variant.hands.iter().map(Vec::len).fold(56, usize::max);
        let ((mut gain, fall, last_gain), mut work) = (GAIN, 0);
        for _ in 0..MOST_STAGES {
            solver.reshape(gain * PRUNING, gain * self.stakes.swing() as f32);
            solver.iterate(ITERATIONS_PER_STAGE);
            gain = (gain * fall).max(last_gain);
            // The next stage will cost about as much.
            let stage = solver.lines() * per_line;
            work += stage;
            if work + stage > WORK {
                break;
            }
        }
        // The rule of thumb comes afterwards, since to consult it for every line would take too long.
        let mut strategy = Strategy { passes: brief.passes(&variant), ..Strategy::new(None) };
        solver.export(&mut strategy, 128, usize::MAX);
        strategy.fallback = Some(RuleOfThumb::sceptical(variant.clone()));
        strategy.refuges = Some(Refuges::new(variant.clone()));
        Solution { variant, strategy }
    }
}

pub(super) fn forget() {
    lock(&KEPT).clear();
}
