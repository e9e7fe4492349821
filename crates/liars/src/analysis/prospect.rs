//! What a raise leads to.

/// Each is a chance. The first four are the ways in which the next player can answer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prospect {
    /// Their call costs the bidder the round.
    pub caught: f64,
    /// They challenge, and lose.
    pub tempted: f64,
    pub falsely_raised: f64,
    pub truly_raised: f64,
    /// The part of the false raises that keep a face of which the bidder has none.
    pub trapped: f64,
    /// The bidder loses the round after a raise.
    pub lost_later: f64,
}

impl Prospect {
    /// Of not losing the round.
    pub fn chance(self) -> f64 {
        (1.0 - self.caught - self.lost_later).max(0.0)
    }

    pub fn raised(self) -> f64 {
        self.falsely_raised + self.truly_raised
    }

    pub fn chance_if_raised(self) -> f64 {
        1.0 - self.lost_later / self.raised().max(f64::EPSILON)
    }

    /// Combines each chance with that of `other`.
    pub(super) fn with(self, other: Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        Self {
            caught: combine(self.caught, other.caught),
            tempted: combine(self.tempted, other.tempted),
            falsely_raised: combine(self.falsely_raised, other.falsely_raised),
            truly_raised: combine(self.truly_raised, other.truly_raised),
            trapped: combine(self.trapped, other.trapped),
            lost_later: combine(self.lost_later, other.lost_later),
        }
    }
}
