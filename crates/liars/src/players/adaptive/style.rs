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
use crate::solver::Belief;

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
    /// Whether to end the round.
    calling: Weights,
    /// Whether such a call is one of exact, where that is allowed.
    exactness: Weights,
    /// Which bid to make otherwise.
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
                    Solved::at(&position).inspect(|turn| _ = sound.fit(&Revealed { position, made }, turn));
                    let Move::Bid(bid) = made else { break };
                    bids.push(bid);
                }
            }
            Style { calling: sound.calling.as_guess(), raising: sound.raising.as_guess(), ..Style::default() }
        });
        STRANGER.clone()
    }

    /// Only with two left, since a person is measured against the solved strategy.
    pub fn learn(&mut self, decision: &Revealed) {
        let Some(turn) = Solved::of_two(&decision.position) else { return };
        let sound = share_of(&turn.moves(), decision.made) as f32;
        let own = self.fit(decision, &turn).max(f32::EPSILON);
        for (evidence, share) in self.evidence.iter_mut().zip(SOUNDNESS) {
            *evidence += (share * sound + (1.0 - share) * own).ln();
        }
        self.decisions = self.decisions.saturating_add(1);
    }

    /// Makes all that is known one round older.
    pub fn fade(&mut self) {
        [&mut self.calling, &mut self.exactness, &mut self.raising].into_iter().for_each(Weights::fade);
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

    /// Of a challenge and of exact, by the weights alone.
    pub fn chances_of_calls(&self, spot: Spot, held: u8, shortfall: u8) -> [f32; 2] {
        let Some(standing) = spot.standing else { return [0.0; 2] };
        let features = spot.call(standing, held, shortfall);
        let call = if spot.must_call() { 1.0 } else { self.calling.chance(&features) };
        let exact = if spot.allows_exact { call * self.exactness.chance(&features) } else { 0.0 };
        [call - exact, exact]
    }

    fn beliefs(&self) -> [f32; SOUNDNESS.len()] {
        let best = self.evidence.into_iter().fold(f32::MIN, f32::max);
        let odds = self.evidence.map(|evidence| (evidence - best).exp());
        odds.map(|each| each / odds.iter().sum::<f32>())
    }

    /// Moves the weights towards `decision`, and returns the chance that they had given it.
    fn fit(&mut self, decision: &Revealed, turn: &Solved) -> f32 {
        let variant = turn.variant();
        let odds = Belief::after(variant, turn.line.mover(), variant.is_tamed(turn.line), &[]);
        let spot = Spot::after(variant, turn.line, &odds);
        let made = variant.ladder.iter().position(|&bid| Move::Bid(bid) == decision.made);
        let counts = Face::ALL.map(|face| decision.position.held(face));
        let (mut calls, is_exact) = ([0.0; 2], decision.made == Move::Exact);
        if let Some(standing) = spot.standing {
            let (held, shortfall) = (counts[standing.face.index()], spot.shortfall(counts));
            calls = self.chances_of_calls(spot, held, shortfall);
            let options = [&spot.call(standing, held, shortfall)[..], &[]];
            self.calling.learn(&options, made.is_some().into());
            if spot.allows_exact && made.is_none() {
                self.exactness.learn(&options, (!is_exact).into());
            }
        }
        let Some(chosen) = spot.raises(made).position(|bid| Some(bid) == made) else {
            return calls[usize::from(is_exact)];
        };
        let features = |rung: usize| {
            let bid = variant.ladder[rung];
            let held = counts[bid.face.index()];
            spot.raise(bid, held, is_best(held, counts))
        };
        let options: Vec<_> = spot.raises(made).map(features).collect();
        let total: f32 = options.iter().map(|option| self.raising.appeal(option)).sum();
        let share = self.raising.appeal(&options[chosen]) / total;
        self.raising.learn(&options, chosen);
        (1.0 - calls[0] - calls[1]) * share
    }
}
