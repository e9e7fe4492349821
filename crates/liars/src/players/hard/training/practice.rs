//! One match of practice, and what it teaches once each round's cups are lifted.

use engine::dice::Face;
use engine::random::Random;
use engine::seat::Seat;

use super::critic::Critic;
use super::field::Fixture;
use crate::mix::{Mix, draw};
use crate::players::hard::Brain;
use crate::players::hard::clues::{self, curve};
use crate::players::hard::features::Features;
use crate::players::hard::network::Rating;
use crate::players::hard::reading::Reading;
use crate::players::hard::stakes::{Stakes, worth};
use crate::players::opponent::Opponent;
use crate::players::situation::Situation;
use crate::rules::{Liars, Move, Position, Round};

/// What mixing its moves is worth to the learner, in dice for a unit of entropy: with three or more
/// players, and with two, where a pattern is easier to punish.
const MIXING: [f32; 2] = [0.025, 0.04];
/// How strongly the anchor holds it. Without one, bluffing and doubting chase each other in circles.
const PULL: f32 = 0.2;

pub struct Practice<'a> {
    pub brain: &'a Brain,
    /// The brain's recent average.
    pub anchor: &'a Brain,
    pub critic: &'a mut Critic,
    /// The way in which the brain's numbers should change.
    pub gradient: Vec<f32>,
}

struct Decision {
    position: Position,
    reading: Reading,
    features: Features,
    rating: Rating,
    /// Its place among the moves rated.
    made: usize,
}

impl Practice<'_> {
    pub fn play(&mut self, table: &Fixture, random: &mut Random) {
        let mut game = Liars::before_round(
            table.rules,
            table.seats.iter().map(|_| table.rules.dice).collect(),
            Seat::FIRST,
            false,
        );
        let mut decisions = Vec::new();
        // A larger table stops at two players, who have their own.
        while game.open_view().still_in() >= table.seats.len().min(3) {
            game.take(&game.roll_of(random)).expect("a round starts with a roll");
            while let Some(position) = game.open_view().position() {
                let chosen = match table.seats[position.to_move().index()] {
                    Some(stranger) => stranger.choose(&position, random),
                    None => self.decide(position, &mut decisions, random),
                };
                game.take(&chosen.into()).expect("computer players make legal moves");
            }
            let view = game.open_view();
            let round = view.round().expect("a round has been played");
            decisions.drain(..).for_each(|decision| self.learn(&decision, round));
        }
    }

    fn decide(&self, position: Position, decisions: &mut Vec<Decision>, random: &mut Random) -> Move {
        let situation = Situation::of(&position);
        if situation.must_challenge() {
            return Move::Challenge;
        }
        let reading = Reading::of(&situation, self.brain.clues());
        let features = Features::of(&situation, &reading);
        let rating = self.brain.network(&situation).rate(&features);
        let places: Mix<usize> = rating.chances.iter().map(|&chance| chance.into()).enumerate().collect();
        let made = draw(&places, random).expect("there is always a candidate");
        let chosen = features.moves[made];
        decisions.push(Decision { position, reading, features, rating, made });
        chosen
    }

    fn learn(&mut self, decision: &Decision, round: &Round) {
        let situation = Situation::of(&decision.position);
        let first = decision.position.bids.len();
        let seats: Vec<Seat> = (0..situation.cups.len()).map(|player| round.mover(first + player)).collect();
        let held_by =
            |seat: Seat| Face::ALL.map(|face| round.hands[seat].map_or(0, |it| round.terms.count(it, face)));
        let held: Vec<[u8; 6]> = seats.iter().copied().map(held_by).collect();
        let after = round.dice_after();
        let outcome = worth(&situation.cups, 0, |player, _| after[seats[player]]);
        self.learn_to_read(&situation, &decision.reading, &held);
        self.learn_to_move(&situation, decision, &held, outcome);
    }

    /// Makes the counts that the others really held likelier.
    fn learn_to_read(&mut self, situation: &Situation, reading: &Reading, held: &[[u8; 6]]) {
        clues::each(situation, |player, face, clue, shape| {
            if player != 0 {
                let truth = curve(|count| (count == held[player][face.index()]).into());
                self.gradient[clue] += (shape * (truth - reading.counts(player, face))).reduce_add();
            }
        });
    }

    /// The policy gradient. With the cups lifted, what each call would have brought is known.
    fn learn_to_move(&mut self, situation: &Situation, decision: &Decision, held: &[[u8; 6]], outcome: f32) {
        let Decision { features, rating, made, .. } = decision;
        let stakes = Stakes::of(situation);
        let count = |face: Face| held.iter().map(|cup| cup[face.index()]).sum::<u8>();
        let anchored = self.anchor.network(situation).rate(features).chances;
        let log = |chance: f32| chance.max(1e-30).ln();
        let mut values = Vec::with_capacity(features.moves.len());
        let mixing = MIXING[usize::from(situation.cups.len() == 2)];
        for (index, (&chosen, &chance)) in features.moves.iter().zip(&rating.chances).enumerate() {
            let value = match (chosen, situation.standing) {
                (Move::Bid(bid), _) => {
                    let guess = self.critic.guess(situation, bid, count(bid.face), held[1][bid.face.index()]);
                    if index == *made { guess.corrected(outcome, chance) } else { guess.value() }
                }
                (Move::Challenge, Some(bid)) if count(bid.face) < bid.quantity => stakes.challenge,
                (Move::Exact, Some(bid)) if count(bid.face) == bid.quantity => stakes.exact,
                _ => -1.0,
            };
            values.push(value - mixing * log(chance) - PULL * (log(chance) - log(anchored[index])));
        }
        let rated = || values.iter().zip(&rating.chances);
        let mean: f32 = rated().map(|(value, chance)| value * chance).sum();
        let pushes: Vec<f32> = rated().map(|(value, chance)| chance * (value - mean)).collect();
        let gradient = &mut self.gradient[Brain::place_of_network(situation)..];
        self.brain.network(situation).push(features, rating, &pushes, gradient);
    }
}
