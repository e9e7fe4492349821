//! The moves that are worth a thought, and the chance that the network gives each.

use engine::dice::Face;

use super::features::{OF_MOVE, Outlook, SHARED};
use super::network::{Block, Layers, Network};
use super::reading::READER;
use super::scene::Scene;
use crate::players::opponent::Moves;
use crate::players::situation::Situation;
use crate::rules::Move;

pub const RATER: Network =
    Network { start: READER.end(), shared: SHARED, row: OF_MOVE, blocks: 2, outputs: 1 };
/// Moves differ in chance by many powers of e, which weights near 1 could not reach.
pub const GAIN: f32 = 5.0;
/// On the mover's own dice: no raise is made that is less likely than the first, and no jump below the second.
const HOPELESS: f64 = 0.01;
const RECKLESS: f64 = 0.1;
/// Likewise: on one player's word alone, an opening under this is not passed on with a bluff.
const FAR_FETCHED: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manners {
    /// It skips the bids that a person would.
    Decent,
    /// It also creeps up from the lowest bids, and jumps to all but hopeless ones.
    Shameless,
}

impl Manners {
    /// There is always one.
    pub fn candidates(self, situation: &Situation) -> Vec<Move> {
        if self == Self::Decent && is_hopeless(situation) {
            return vec![Move::Challenge];
        }
        let is_free = self == Self::Shameless || situation.cups.len() == 2;
        let (mut moves, least_jump) = (Vec::with_capacity(32), if is_free { HOPELESS } else { RECKLESS });
        let must_bid = situation.calls().next().is_none();
        for face in Face::ALL {
            let Some(first) = situation.raises(face).next() else { continue };
            let mut raises = situation.possible_raises(face).peekable();
            moves.extend(raises.next_if(|&bid| bid != first && self == Self::Shameless).map(Move::Bid));
            if must_bid || situation.chance_true(first) >= HOPELESS {
                let jumps = raises.skip_while(|bid| bid.quantity <= first.quantity);
                let jumps = jumps.take_while(|&bid| situation.chance_true(bid) >= least_jump);
                moves.extend([first].into_iter().chain(jumps).map(Move::Bid));
            }
        }
        let is_far_fetched =
            matches!(situation.position.bids[..], [opening] if situation.chance_true(opening) < FAR_FETCHED);
        moves.retain(|&it| is_free || !is_far_fetched || !situation.is_bluff(it));
        moves.extend(situation.calls());
        moves
    }
}

/// However many have backed the standing bid, it will not believe a miracle.
pub fn is_hopeless(situation: &Situation) -> bool {
    situation.standing.is_some_and(|bid| situation.chance_true(bid) < HOPELESS)
}

pub struct Rating {
    pub moves: Vec<Move>,
    pub chances: Vec<f32>,
    pub shared: [f32; SHARED],
    pub rows: Vec<([f32; OF_MOVE], Layers)>,
}

impl Rating {
    pub fn of(scene: &Scene, situation: &Situation, manners: Manners, weights: &[Block]) -> Self {
        Self::among(manners.candidates(situation), scene, situation, weights)
    }

    pub fn among(moves: Vec<Move>, scene: &Scene, situation: &Situation, weights: &[Block]) -> Self {
        let outlook = Outlook { scene, situation };
        let shared = outlook.shared(&moves);
        let begun = RATER.begin(weights, &shared);
        let row = |&chosen: &Move| {
            let features = outlook.of_move(chosen);
            (features, RATER.layers(weights, &begun, &features))
        };
        let rows: Vec<_> = moves.iter().map(row).collect();
        let mut chances: Vec<f32> =
            rows.iter().map(|(_, layers)| GAIN * RATER.output(weights, layers, 0)).collect();
        let best = chances.iter().copied().fold(f32::MIN, f32::max);
        chances.iter_mut().for_each(|rating| *rating = (*rating - best).max(-30.0).exp());
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|weight| *weight /= total);
        Self { moves, chances, shared, rows }
    }

    pub fn mix(&self) -> Moves {
        self.moves.iter().copied().zip(self.chances.iter().copied().map(f64::from)).collect()
    }
}
