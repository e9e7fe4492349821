//! What a bid usually brings, given the dice that were hidden. Taking that from a round's outcome
//! takes out most of the luck.

use crate::players::situation::Situation;
use crate::rules::Bid;

const TABLE_SIZES: usize = 3;
const MARGINS: usize = 5;
const DOUBTS: usize = 8;
/// How far one outcome moves a mean.
const PACE: f32 = 0.002;

/// Running means.
#[derive(Clone, Debug, PartialEq)]
pub struct Critic(pub Vec<f32>);

pub struct Guess<'a>(&'a mut f32);

impl Critic {
    pub const SIZE: usize = TABLE_SIZES * MARGINS * DOUBTS;

    /// `count` dice count towards `bid`, and the next player holds `next_holds` of them.
    pub fn guess(&mut self, situation: &Situation, bid: Bid, count: u8, next_holds: u8) -> Guess<'_> {
        let size = (situation.cups.len() - 2).min(TABLE_SIZES - 1);
        let margin = usize::from((count + 2).saturating_sub(bid.quantity)).min(MARGINS - 1);
        let belief = situation.terms.odds(bid.face, situation.cups[1]).reach(bid.quantity, next_holds);
        let doubt = ((belief * DOUBTS as f64) as usize).min(DOUBTS - 1);
        Guess(&mut self.0[(size * MARGINS + margin) * DOUBTS + doubt])
    }
}

impl Guess<'_> {
    pub fn value(self) -> f32 {
        *self.0
    }

    /// For the bid that was made, with `chance`: an estimate that is right on average even if the guess
    /// is not.
    pub fn corrected(self, outcome: f32, chance: f32) -> f32 {
        let (guess, surprise) = (*self.0, outcome - *self.0);
        *self.0 += PACE * surprise;
        guess + surprise / chance.max(1e-6)
    }
}
