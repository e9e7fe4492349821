//! The moments that call for a remark.

/// What the speaker has just done or seen, or what it recalls. Each is a fact that the whole table knows.
/// "The other" is whoever the line is said to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Greeting,
    FirstMeeting,
    /// Won their last match, which the other did not.
    WonLastMatch,
    LostLastMatch,
    /// Has won more of their matches than the other.
    Leads,
    Trails,
    IsLevel,
    /// Makes the round's first bid.
    Opens,
    Raises,
    /// Raises by much more than it had to, whatever it holds.
    RaisesBoldly,
    /// The other's first bid is on the face of their last bid in the round before.
    SeesSameFace,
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
    /// Caught the other, whom somebody had caught earlier in the match.
    CatchesAgain,
    /// Beat the other, who beat it in the round before.
    TakesRevenge,
    /// Its own bid was far too high.
    BluffsHugely,
    SeesHugeBluff,
    /// For the third round running.
    KeepsLosing,
    SeesLosingRun,
    /// For the third round running.
    KeepsWinning,
    SeesWinningRun,
    /// Before the cups are lifted.
    CallsExact,
    /// Called exact, and was right.
    IsExact,
    SeesExact,
    MissesExact,
    /// Is down to one die or one life, so the lines name neither.
    HasOneLeft,
    SeesOneLeft,
    /// Has lost its last die.
    GoesOut,
    SeesOut,
    /// Has shed its last die, and need not be the first.
    IsSafe,
    SeesSafe,
    /// Can win the match with the next round.
    HasMatchPoint,
    /// Can lose the match with the next round.
    FacesMatchPoint,
    /// The speaker may be out already.
    SeesMatchPoint,
    /// Perhaps with others.
    WinsMatch,
    LosesMatch,
}

impl Occasion {
    pub const ALL: [Self; 40] = [
        Self::Greeting,
        Self::FirstMeeting,
        Self::WonLastMatch,
        Self::LostLastMatch,
        Self::Leads,
        Self::Trails,
        Self::IsLevel,
        Self::Opens,
        Self::Raises,
        Self::RaisesBoldly,
        Self::SeesSameFace,
        Self::Challenges,
        Self::IsChallenged,
        Self::CatchesBluff,
        Self::ChallengesWrongly,
        Self::BidHolds,
        Self::IsCaught,
        Self::CatchesAgain,
        Self::TakesRevenge,
        Self::BluffsHugely,
        Self::SeesHugeBluff,
        Self::KeepsLosing,
        Self::SeesLosingRun,
        Self::KeepsWinning,
        Self::SeesWinningRun,
        Self::CallsExact,
        Self::IsExact,
        Self::SeesExact,
        Self::MissesExact,
        Self::HasOneLeft,
        Self::SeesOneLeft,
        Self::GoesOut,
        Self::SeesOut,
        Self::IsSafe,
        Self::SeesSafe,
        Self::HasMatchPoint,
        Self::FacesMatchPoint,
        Self::SeesMatchPoint,
        Self::WinsMatch,
        Self::LosesMatch,
    ];

    /// Whether it only tells how a round ended. Any other that the moment offers comes first.
    pub(crate) fn is_plain(self) -> bool {
        use Occasion::*;
        matches!(self, CatchesBluff | ChallengesWrongly | BidHolds | IsCaught | MissesExact)
    }
}
