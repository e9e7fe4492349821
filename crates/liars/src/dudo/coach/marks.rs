//! What a move cost. The yardstick is sound play and not the best move, which may be a lucky estimate,
//! or a trick that works only on these very computers.

use super::{Analysis, Mark, Rated};

/// A move that Hard makes this often is sound play, even where these opponents happen to punish it.
const SOUND_PLAY: f64 = 0.1;
/// A move is marked only for what it loses beyond this many standard errors.
const BENEFIT_OF_NOISE: f64 = 1.0;
/// And beyond this much more, when the reading of a bid is a guess.
const BENEFIT_OF_A_GUESS: f64 = 0.05;

impl Analysis {
    /// How far `played` falls short of Hard's moves here, weighed by how often it makes them.
    pub fn loss(&self, played: &Rated) -> f64 {
        self.moves.iter().map(|rated| rated.sound * (rated.worth - played.worth)).sum::<f64>().max(0.0)
    }

    /// For the part of the loss that the estimates' errors cannot explain.
    pub fn mark(&self, played: &Rated) -> Option<Mark> {
        let error_from =
            |rated: &Rated| (rated.sound - f64::from(rated.action == played.action)) * rated.error;
        let noise = self.moves.iter().map(error_from).fold(0.0, f64::hypot);
        let guessed = if self.is_a_guess { BENEFIT_OF_A_GUESS } else { 0.0 };
        Mark::for_loss(self.loss(played) - BENEFIT_OF_NOISE * noise - guessed)
            .filter(|_| played.sound < SOUND_PLAY)
    }

    /// The best of the moves that Hard makes here, which a marked move is set beside.
    pub fn model_move(&self) -> Rated {
        self.moves.iter().copied().find(|rated| rated.sound > 0.0).unwrap_or(self.hint)
    }
}
