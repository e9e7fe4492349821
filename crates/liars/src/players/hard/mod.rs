//! Hard reads each player's dice from their bids, and mixes its moves as a small network rates them.
//! `docs/opponents.md` says how both are learned.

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

use super::opponent::Moves;
use super::situation::Situation;
use crate::mix::normalised;

/// Training leaves every move some chance. Those under this share of the likeliest's are only noise.
const RARE: f32 = 0.03;

static ASSET: &[u8] = include_bytes!("../../../../../assets/strategy/dudo-table.bin");

/// All that is learned: the weights of the clues, a network for three or more players, and one for two.
#[derive(Clone, Debug, PartialEq)]
struct Brain(Vec<f32>);

impl Brain {
    const SIZE: usize = clues::COUNT + 2 * network::SIZE;

    fn clues(&self) -> &[f32] {
        &self.0[..clues::COUNT]
    }

    /// Where the network for `situation` starts.
    fn place_of_network(situation: &Situation) -> usize {
        clues::COUNT + usize::from(situation.cups.len() == 2) * network::SIZE
    }

    fn network(&self, situation: &Situation) -> Network<'_> {
        Network::of(&self.0[Self::place_of_network(situation)..])
    }

    fn moves(&self, situation: &Situation) -> Moves {
        let features = Features::of(situation, &Reading::of(situation, self.clues()));
        let chances = self.network(situation).rate(&features).chances;
        let least = RARE * chances.iter().copied().fold(0.0, f32::max);
        let kept = features.moves.into_iter().zip(chances).filter(|&(_, chance)| chance >= least);
        normalised(kept.map(|(chosen, chance)| (chosen, chance.into())).collect())
    }
}

pub(super) fn moves(situation: &Situation) -> Moves {
    static SHIPPED: LazyLock<Brain> = LazyLock::new(|| Brain(from_bytes(ASSET)));
    SHIPPED.moves(situation)
}

fn from_bytes(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
}

fn to_bytes(numbers: &[f32]) -> impl Iterator<Item = u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes())
}
