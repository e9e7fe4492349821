//! Puzzles, and how an answer is judged. They are one's own mistakes again, or dealt by `drills`.

use engine::credits::{Credits, Maker};
use engine::game::{Game, Viewer};
use engine::pair::Side;
use engine::player::Player;
use engine::record::Record;
use engine::replay::play_through;
use serde::Serialize;

use super::review::decisions;
use super::{Analysis, Decision, Mark, Rated, Reason, Verdict};
use crate::duel::{Duel, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Kind {
    /// One's own mistake, to be tried again.
    Retry,
    CallOrRaise,
    FindTheBluff,
    PickTheRaise,
    ReadTheBids,
}

impl Kind {
    /// Those that are dealt.
    pub const DRILLS: [Self; 4] =
        [Self::CallOrRaise, Self::FindTheBluff, Self::PickTheRaise, Self::ReadTheBids];

    pub fn title(self) -> String {
        match self {
            Self::Retry => tr!("My mistakes"),
            Self::CallOrRaise => tr!("Call or raise"),
            Self::FindTheBluff => tr!("Find the bluff"),
            Self::PickTheRaise => tr!("Pick the raise"),
            Self::ReadTheBids => tr!("Read the bids"),
        }
    }

    /// As files and commands spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Retry => "retry",
            Self::CallOrRaise => "call_or_raise",
            Self::FindTheBluff => "find_the_bluff",
            Self::PickTheRaise => "pick_the_raise",
            Self::ReadTheBids => "read_the_bids",
        }
    }
}

impl From<Kind> for &str {
    fn from(kind: Kind) -> Self {
        kind.key()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub kind: Kind,
    /// In the order of moves. Empty when any legal move may be the answer.
    pub choices: Vec<Move>,
    /// The hand and the bids so far, the last by the opponent. The rest of it gives the answer away.
    pub analysis: Analysis,
    /// For a retry, the move that was played in the match.
    pub played: Option<Rated>,
    /// For a retry, who made the mistake. The name is fit to show, and never blank.
    pub player: Option<Player>,
    /// For a retry, who sat opposite, named likewise.
    pub opponent: Option<Player>,
}

/// The mistakes that people made in the finished rounds of a duel, in order. Any other record has none.
pub fn retries(record: &Record) -> Vec<Puzzle> {
    let Ok(game) = play_through::<Duel>(record) else { return Vec::new() };
    let (people, credits) = (record.people(), Credits::of::<Duel>(record));
    let decisions = decisions(&game.view(Viewer::Onlooker), |seat, step| {
        people.contains(&seat.into()) && credits.maker(seat.into(), step) != Maker::StandIn
    });
    decisions.iter().filter_map(|decision| Puzzle::retry(decision, record)).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub right: bool,
    pub verdict: Verdict,
    /// The best of the other choices, in a drill.
    runner_up: Option<Rated>,
}

impl Answer {
    /// Why the move is right, or why the solution is better.
    pub fn reason(&self) -> Reason {
        self.verdict.reason()
    }

    pub fn sentence(&self) -> String {
        let Some(other) = self.runner_up.filter(|_| self.right) else { return self.verdict.sentence() };
        let (chance, less) = (self.verdict.played.chance_text(), other.chance_text());
        match self.verdict.played.action {
            Move::Challenge => {
                tr!("Challenging wins {0} of the time, while the best raise would win {1}.", chance, less)
            }
            Move::Bid(bid) => tr!(
                "Bidding {0} wins {1} of the time, while {2} would win {3}.",
                bid.in_words(),
                chance,
                other.action.in_words(),
                less
            ),
        }
    }
}

impl Puzzle {
    /// `None` unless `decision`, which is one of `record`, was a mistake or a blunder.
    pub fn retry(decision: &Decision, record: &Record) -> Option<Self> {
        let credits = Credits::of::<Duel>(record);
        let seated = |side: Side| {
            let name = credits.sitter(side.into(), decision.position);
            record.player(side).map(|player| Player { name, ..*player })
        };
        (decision.verdict.mark() >= Some(Mark::Mistake)).then(|| Self {
            kind: Kind::Retry,
            choices: Vec::new(),
            analysis: decision.analysis.clone(),
            played: Some(decision.verdict.played),
            player: seated(decision.seat),
            opponent: seated(decision.seat.other()),
        })
    }

    /// The best of the choices, or the hint when any move may be tried.
    pub fn solution(&self) -> Rated {
        let offered = self.analysis.moves.iter().find(|rated| self.choices.contains(&rated.action));
        *offered.unwrap_or(&self.analysis.hint)
    }

    pub fn question(&self) -> String {
        match self.kind {
            Kind::Retry => tr!("You went wrong here. What is the best move?"),
            Kind::CallOrRaise => tr!("Call or raise?"),
            Kind::FindTheBluff => tr!("It is time to bluff. Which of these works best?"),
            Kind::PickTheRaise => tr!("Which of these raises works best?"),
            Kind::ReadTheBids => {
                tr!("Going by their bids and your dice, which of these is most likely true?")
            }
        }
    }

    /// `None` if `action` is not on offer. Any move that earns no mark is right.
    pub fn judge(&self, action: Move) -> Option<Answer> {
        let offered = || self.analysis.moves.iter().filter(|rated| self.choices.contains(&rated.action));
        let mut verdict = self.analysis.judge(action)?;
        if !self.choices.is_empty() {
            offered().find(|rated| rated.action == action)?;
            verdict.best = *offered().next()?;
        }
        Some(Answer { right: verdict.mark().is_none(), verdict, runner_up: offered().nth(1).copied() })
    }
}
