//! The model of one person: some of their moves are sound play's, and the rest follow learned weights.

use std::sync::LazyLock;

use engine::dice::Face;
use engine::random::{Stream, stream};

use super::features::{Spot, is_best};
use super::revealed::Revealed;
use super::weights::Weights;
use crate::mix::share_of;
use crate::players::levels::SOUND;
use crate::players::opponent::Opponent;
use crate::players::solved::Solved;
use crate::rules::{Cup, Move, Position};

/// The shares of sound moves that a person may have. The last is a sound player's.
const SOUNDNESS: [f32; 5] = [0.0, 0.25, 0.5, 0.75, 0.98];
/// What is left of the evidence for each of those after a round.
const LASTING: f32 = 0.98;
/// After this many decisions, the model is trusted half as far as it ever will be.
const HALF_TRUST: f32 = 8.0;
/// How many rounds of sound play the first guess is fitted to.
const SOUND_ROUNDS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Style {
    /// Whether to challenge.
    challenging: Weights,
    /// Which bid to make, if not.
    pub raising: Weights,
    /// The log-likelihood of each [`SOUNDNESS`].
    evidence: [f32; SOUNDNESS.len()],
    decisions: u32,
}

impl Style {
    /// A stranger is taken to play much as the solved strategy does.
    pub fn of_stranger() -> Self {
        static STRANGER: LazyLock<Style> = LazyLock::new(|| {
            let (mut sound, mut random) = (Style::default(), stream(Stream::Computer, Some(0)));
            for _ in 0..SOUND_ROUNDS {
                let (hands, mut bids) = ([(); 2].map(|()| Cup::roll(5, &mut random)), Vec::new());
                for hand in hands.into_iter().cycle() {
                    let position = Position::in_duel(hand, &bids);
                    let made = SOUND.choose(&position, &mut random);
                    Solved::in_simple_round(&position)
                        .inspect(|turn| _ = sound.fit(&Revealed { position, made }, turn));
                    let Move::Bid(bid) = made else { break };
                    bids.push(bid);
                }
            }
            let (challenging, raising) = (sound.challenging.as_guess(), sound.raising.as_guess());
            Style { challenging, raising, ..Style::default() }
        });
        STRANGER.clone()
    }

    /// Only from what the book covers, since a person is measured against that.
    pub fn learn(&mut self, decision: &Revealed) {
        let Some(turn) = Solved::in_simple_round(&decision.position) else { return };
        let sound = share_of(&turn.moves(), decision.made) as f32;
        let own = self.fit(decision, &turn).max(f32::EPSILON);
        for (evidence, share) in self.evidence.iter_mut().zip(SOUNDNESS) {
            *evidence += (share * sound + (1.0 - share) * own).ln();
        }
        self.decisions = self.decisions.saturating_add(1);
    }

    /// Makes all that is known one round older.
    pub fn fade(&mut self) {
        self.challenging.fade();
        self.raising.fade();
        self.evidence = self.evidence.map(|evidence| evidence * LASTING);
    }

    /// The share of their moves that are expected to be sound play's.
    pub fn soundness(&self) -> f32 {
        self.beliefs().iter().zip(SOUNDNESS).map(|(belief, share)| belief * share).sum()
    }

    /// From 0, for a stranger or a sound player, towards 1.
    pub fn trust(&self) -> f32 {
        let ([.., is_sound], decisions) = (self.beliefs(), self.decisions as f32);
        (1.0 - is_sound) * decisions / (decisions + HALF_TRUST)
    }

    /// By the weights alone.
    pub fn chance_of_challenge(&self, spot: Spot, held: u8, shortfall: u8) -> f32 {
        let Some(standing) = spot.standing else { return 0.0 };
        let appeal = self.challenging.appeal(&spot.challenge(standing, held, shortfall));
        if spot.must_challenge() { 1.0 } else { appeal / (1.0 + appeal) }
    }

    fn beliefs(&self) -> [f32; SOUNDNESS.len()] {
        let best = self.evidence.into_iter().fold(f32::MIN, f32::max);
        let odds = self.evidence.map(|evidence| (evidence - best).exp());
        odds.map(|each| each / odds.iter().sum::<f32>())
    }

    /// Moves the weights towards `decision`, and returns the chance that they had given it.
    fn fit(&mut self, decision: &Revealed, turn: &Solved) -> f32 {
        let variant = turn.variant();
        let spot = Spot::after(variant, turn.line);
        let made = variant.ladder.iter().position(|&bid| Move::Bid(bid) == decision.made);
        let counts = Face::ALL.map(|face| decision.position.held(face));
        let mut challenge = 0.0;
        if let Some(standing) = spot.standing {
            let (held, shortfall) = (counts[standing.face.index()], spot.shortfall(counts));
            challenge = self.chance_of_challenge(spot, held, shortfall);
            let options = [&spot.challenge(standing, held, shortfall)[..], &[]];
            self.challenging.learn(&options, made.is_some().into());
        }
        let Some(chosen) = spot.raises(made).position(|bid| Some(bid) == made) else { return challenge };
        let features = |rung: usize| {
            let bid = variant.ladder[rung];
            let held = counts[bid.face.index()];
            spot.raise(bid, held, is_best(held, counts))
        };
        let options: Vec<_> = spot.raises(made).map(features).collect();
        let total: f32 = options.iter().map(|option| self.raising.appeal(option)).sum();
        let share = self.raising.appeal(&options[chosen]) / total;
        self.raising.learn(&options, chosen);
        (1.0 - challenge) * share
    }
}
