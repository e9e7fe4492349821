//! What a round of practice teaches once the cups are lifted.

use super::critic::{self, CRITIC};
use crate::players::hard::features::OF_MOVE;
use crate::players::hard::network::{Block, Layers};
use crate::players::hard::rating::{GAIN, RATER, Rating};
use crate::players::hard::scene::Scene;
use crate::players::hard::stakes::Stakes;
use crate::rules::{Bid, Call, Move};

/// A move that is rarer than this has too little to teach.
const RARE: f32 = 0.001;

pub struct Turn {
    pub scene: Scene,
    /// What each player counts towards each face, from the mover.
    pub held: Vec<[u8; 6]>,
    pub weight: f32,
    /// The chances of a challenge and of exact.
    pub calls: [f32; 2],
    /// What a right challenge brings the learner beside the stakes.
    pub bounty: f32,
    /// How the learner rated the moves, if it is to learn from the turn.
    pub rating: Option<Rating>,
    /// The raise that was followed, and how many times its outcome counts.
    pub raise: Option<(Bid, f32)>,
}

impl Turn {
    pub fn count(&self, bid: Bid) -> u8 {
        self.held.iter().map(|cup| cup[bid.face.index()]).sum()
    }

    /// Each call's chance times its worth, to whoever is at `place` from the mover and has these `stakes`.
    fn called(&self, place: usize, stakes: &Stakes) -> [f32; 2] {
        let (Some(bid), players) = (self.scene.standing, self.held.len()) else { return [0.0; 2] };
        let sides = [players, 2 * players - 1].map(|side| (side - place) % players);
        let margin = self.count(bid) as i8 - bid.quantity as i8;
        [(Call::Challenge, self.calls[0]), (Call::Exact, self.calls[1])]
            .map(|(call, chance)| if chance > 0.0 { chance * stakes.worth(call, sides, margin) } else { 0.0 })
    }
}

pub struct Lesson<'a> {
    pub weights: &'a [Block],
    /// The mean of the weights so far.
    pub anchor: &'a [Block],
    /// As in the stage of the run.
    pub anchoring: f32,
    pub mixing: f32,
    /// The way in which the weights should change.
    pub gradient: Vec<Block>,
}

impl Lesson<'_> {
    /// `stakes` are each player's, from the opener.
    pub fn look_back(&mut self, turns: &[Turn], stakes: &[Stakes]) {
        let players = stakes.len();
        for (player, stakes) in stakes.iter().enumerate() {
            let is_own = |index: &usize| index % players == player && turns[*index].rating.is_some();
            let Some(first) = (0..turns.len()).find(is_own) else { continue };
            let mut outcome = 0.0;
            for (index, turn) in turns.iter().enumerate().skip(first).rev() {
                let place = (player + players - index % players) % players;
                let calls = turn.called(place, stakes);
                outcome = match &turn.rating {
                    Some(rating) if place == 0 => self.learn(turn, rating, calls, outcome),
                    _ => calls[0] + calls[1] + turn.raise.map_or(0.0, |(_, share)| share * outcome),
                };
            }
        }
    }

    /// The policy gradient, from what the `calls` bring and the `outcome` of the raise that was followed.
    /// Gives the worth of the turn.
    fn learn(&mut self, turn: &Turn, rating: &Rating, calls: [f32; 2], outcome: f32) -> f32 {
        let Self { weights, anchor, anchoring, mixing, ref mut gradient } = *self;
        let begun = CRITIC.begin(weights, &rating.shared);
        let raising = (1.0 - turn.calls[0] - turn.calls[1]).max(RARE);
        // Each move's place, chance, and chance times its worth.
        let mut weighed = Vec::with_capacity(rating.moves.len());
        for (place, (&chosen, &chance)) in rating.moves.iter().zip(&rating.chances).enumerate() {
            let followed = turn.raise.filter(|&(bid, _)| Move::Bid(bid) == chosen);
            let worth = match chosen {
                Move::Challenge => calls[0] + chance * turn.bounty,
                Move::Exact => calls[1],
                Move::Bid(_) if chance < RARE * raising && followed.is_none() => continue,
                Move::Bid(bid) => {
                    let row = critic::row(&turn.scene, bid, &rating.rows[place].0, &turn.held);
                    let layers = CRITIC.layers(weights, &begun, &row);
                    let guess = CRITIC.output(weights, &layers, 0);
                    // With the surprise, the estimate is right on average even if the guess is not.
                    let surprise = followed.map_or(0.0, |(_, share)| share * (outcome - guess));
                    let rows = [(&row[..], &layers, [turn.weight * surprise])];
                    followed.inspect(|_| CRITIC.push(weights, &rating.shared, rows, gradient));
                    chance * guess + surprise
                }
            };
            weighed.push((place, chance, worth));
        }
        let at_anchor = (anchoring > 0.0).then(|| RATER.begin(anchor, &rating.shared));
        let drift = |(row, layers): &([f32; OF_MOVE], Layers)| {
            let anchored = |begun| RATER.output(anchor, &RATER.layers(anchor, begun, row), 0);
            at_anchor
                .as_ref()
                .map_or(0.0, |begun| GAIN * (RATER.output(weights, layers, 0) - anchored(begun)))
        };
        let total = weighed.iter().map(|it| it.2).sum();
        for (place, chance, worth) in &mut weighed {
            *worth -= *chance * (mixing * chance.ln() + anchoring * drift(&rating.rows[*place]));
        }
        let mean = weighed.iter().map(|it| it.2).sum::<f32>() / weighed.iter().map(|it| it.1).sum::<f32>();
        let pushes = weighed.iter().map(|it| (&rating.rows[it.0], turn.weight * (it.2 - it.1 * mean)));
        let rows = pushes
            .filter(|it| it.1.abs() > 1e-4)
            .map(|((row, layers), push)| (&row[..], layers, [GAIN * push]));
        RATER.push(weights, &rating.shared, rows, gradient);
        total
    }
}
