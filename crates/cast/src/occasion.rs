//! The moments that call for a remark.

/// What the speaker has just done, or what has happened to it. Each is a fact that the whole table knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Greeting,
    /// Makes the round's first bid.
    Opens,
    Raises,
    /// Raises by much more than it had to, whatever it holds.
    RaisesBoldly,
    Challenges,
    /// Before the cups are lifted, so the lines are neither sure nor worried.
    IsChallenged,
    /// Challenged a bid that was false.
    CatchesBluff,
    /// Challenged a bid that was true.
    ChallengesWrongly,
    /// Its own bid was challenged, and was true.
    BidHolds,
    /// Its own bid was challenged, and was false.
    IsCaught,
    /// Before the cups are lifted.
    CallsExact,
    /// Called exact, and was right.
    IsExact,
    /// Has lost its last die.
    GoesOut,
    /// Can win the match with the next round.
    HasMatchPoint,
    /// Can lose the match with the next round.
    FacesMatchPoint,
    WinsMatch,
    LosesMatch,
}
