//! Hard reads each player's dice from their bids, and mixes its moves as a small network rates them.
//! `docs/opponents.md` says how both are learned.

mod caution;
mod clues;
mod features;
mod network;
mod reading;
mod stakes;

pub mod training;

use std::sync::LazyLock;

use features::Features;
use network::Network;
use reading::Reading;
use stakes::Stakes;

use super::opponent::Moves;
use super::situation::Situation;
use crate::mix::normalised;
use crate::rules::{Bid, Cost, Ones};

/// Training leaves every move some chance. Those under this share of the likeliest's are only noise.
const RARE: f32 = 0.03;
/// What it is worth to let a round go on, as a share of what another's loss is.
const PATIENCE: f32 = 0.2;
/// A call out of turn that gains so many dice is always made, and one that gains less, less often.
const CLEAR_GAIN: f32 = 0.1;

static ASSET: &[u8] = include_bytes!("../../../../../assets/strategy/dudo-table.bin");
static SHIPPED: LazyLock<Brain> = LazyLock::new(|| Brain(from_bytes(ASSET)));

/// All that is learned: the weights of the clues, a network for three or more players, and one for two.
#[derive(Clone, Debug, PartialEq)]
struct Brain(Vec<f32>);

impl Brain {
    const SIZE: usize = clues::COUNT + 2 * network::SIZE;

    fn clues(&self) -> &[f32] {
        &self.0[..clues::COUNT]
    }

    /// Where the network for `situation` starts. The one for two plays badly under rules that it has
    /// not practised, and the other does not.
    fn place_of_network(situation: &Situation) -> usize {
        clues::COUNT + usize::from(situation.cups.len() == 2 && has_practised(situation)) * network::SIZE
    }

    fn network(&self, situation: &Situation) -> Network<'_> {
        Network::of(&self.0[Self::place_of_network(situation)..])
    }

    fn moves(&self, situation: &Situation) -> Moves {
        let reading = Reading::of(situation, self.clues());
        let features = Features::of(situation, &reading);
        let mut chances = self.network(situation).rate(&features).chances;
        if !has_practised(situation) {
            caution::trust_own_dice(situation, &features.moves, &mut chances);
        }
        if situation.position.rules.cost == Cost::Difference {
            caution::shun_wide_misses(situation, &reading, &features.moves, &mut chances);
        }
        let least = RARE * chances.iter().copied().fold(0.0, f32::max);
        let kept = features.moves.into_iter().zip(chances).filter(|&(_, chance)| chance >= least);
        normalised(kept.map(|(chosen, chance)| (chosen, chance.into())).collect())
    }
}

/// Whether the training has tables like this one.
fn has_practised(Situation { terms, cups, position, .. }: &Situation) -> bool {
    matches!(terms.ones, Ones::Halving | Ones::Wild | Ones::Plain)
        && terms.most() == terms.dice
        && terms.least_opening == 1
        && position.rules.cost == Cost::Die
        && cups.len() <= 6
}

pub(super) fn moves(situation: &Situation) -> Moves {
    SHIPPED.moves(situation)
}

/// It calls where that is worth more than to watch the next two players settle the round.
pub(super) fn cuts_in(situation: &Situation, bid: Bid) -> f64 {
    let others = Reading::of(situation, SHIPPED.clues()).totals(bid.face).others;
    let [holds, exceeds] = [0, 1].map(|more| others.reach(bid.quantity + more, situation.held(bid.face)));
    let (right, stakes) = (holds - exceeds, Stakes::of(situation));
    let gain = right * stakes.exact - (1.0 - right) - PATIENCE * (stakes.bid + stakes.challenge) / 2.0;
    (gain / CLEAR_GAIN).clamp(0.0, 1.0).into()
}

fn from_bytes(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
}

fn to_bytes(numbers: &[f32]) -> impl Iterator<Item = u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes())
}
