//! What the next player does about a raise.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prospect {
    /// The chance that they challenge it, or call exact.
    pub called: f64,
    /// The chance that such a call costs the bidder the round.
    pub caught: f64,
}
