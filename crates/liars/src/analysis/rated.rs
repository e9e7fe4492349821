//! One move with its figures.

use engine::dice::Face;

use crate::mix::share_of;
use crate::rules::{Exact, Move, Position};

/// How near to 0 or 1 a chance may come that the dice do not settle.
pub(super) const DOUBT: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub action: Move,
    /// Of not losing the round. It is 0 or 1 only if the player's own dice settle it.
    pub chance: f64,
    /// How often sound play makes this move with this hand.
    pub sound: f64,
    /// What moves are ranked by: `chance`, weighed by the prize of exact and by how many dice a miss costs.
    pub worth: f64,
    /// The standard error of `chance`.
    pub error: f64,
}

impl Rated {
    pub(super) fn new(
        position: &Position,
        sound: &[(Move, f64)],
        action: Move,
        [chance, worth, error]: [f64; 3],
    ) -> Self {
        let certain = settled(position, action).unwrap_or(chance.clamp(DOUBT, 1.0 - DOUBT));
        Self {
            action,
            chance: certain,
            sound: share_of(sound, action),
            worth: worth + certain - chance,
            error,
        }
    }

    /// What is shown beside other moves: the chance, but for exact its worth, since it alone has a prize.
    pub fn figure(self) -> f64 {
        if self.action == Move::Exact && self.chance > 0.0 {
            self.worth.clamp(DOUBT, 1.0 - DOUBT)
        } else {
            self.chance
        }
    }
}

/// The chance of `action`, if the mover's own dice settle it whatever the others hold and do.
pub(super) fn settled(position: &Position, action: Move) -> Option<f64> {
    let is_survived = match (action, position.standing_bid()) {
        // While a raise is left, the next player may make it and lose, even over an impossible bid.
        (Move::Bid(bid), _) => {
            let (terms, truth) = (position.terms(), position.truth(bid)?);
            let is_last = Face::ALL.into_iter().all(|face| terms.lowest(Some(bid), face).is_none());
            (is_last && terms.exact == Exact::Off).then_some(truth)?
        }
        (Move::Challenge, bid) => !position.truth(bid?)?,
        (Move::Exact, _) => (position.chance_right(action) == 0.0).then_some(false)?,
    };
    Some(is_survived.into())
}
