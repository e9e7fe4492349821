//! Puzzles, and how an answer is judged. They are one's own mistakes again, or dealt by `drills`.

use engine::credits::Credits;
use engine::game::{Game, Viewer};
use engine::player::Player;
use engine::record::Record;
use engine::replay::play_through;
use engine::seat::Seat;
use serde::Serialize;

use super::digest::MOST_ROUNDS;
use super::review::{Decision, decisions_by_round, is_own_move};
use super::slip::Slip;
use crate::analysis::{Analysis, Mark, Rated, Verdict};
use crate::rules::{Liars, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum PuzzleKind {
    /// One's own mistake, to be tried again.
    Retry,
    CallOrRaise,
    FindTheBluff,
    PickTheRaise,
    ReadTheBids,
}

impl PuzzleKind {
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

impl From<PuzzleKind> for &str {
    fn from(kind: PuzzleKind) -> Self {
        kind.key()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub kind: PuzzleKind,
    /// In the order of moves. Empty when any legal move may be the answer.
    pub choices: Vec<Move>,
    /// Its position is the question. The rest of it gives the answer away.
    pub analysis: Analysis,
    /// For a retry, the move that was played in the match.
    pub played: Option<Rated>,
    /// For a retry, who made the mistake. The name is fit to show, and never blank.
    pub player: Option<Player>,
    /// For a retry, those who were in, from the next, named likewise. A kept mistake has only the first.
    pub others: Vec<Player>,
}

/// The mistakes that people made in the finished rounds, in order. A record of another game has none.
pub fn retries(record: &Record) -> Vec<Puzzle> {
    let Ok(game) = play_through::<Liars>(record) else { return Vec::new() };
    let (people, credits) = (record.people(), Credits::of::<Liars>(record));
    let view = game.view(Viewer::Onlooker);
    let rounds =
        decisions_by_round(&view, |seat, step| people.contains(&seat) && is_own_move(&credits, seat, step));
    rounds.take(MOST_ROUNDS).flatten().filter_map(|decision| Puzzle::retry(&decision, record)).collect()
}

impl Puzzle {
    /// `None` unless `decision`, which is one of `record`, was a mistake or a blunder.
    pub fn retry(decision: &Decision, record: &Record) -> Option<Self> {
        let (credits, position) = (Credits::of::<Liars>(record), &decision.analysis.position);
        let seated = |seat: Seat| {
            let name = credits.sitter(seat, decision.step);
            record
                .seated_at(decision.step)
                .into_iter()
                .nth(seat.index())
                .map(|player| Player { name, ..player })
        };
        (decision.verdict().mark >= Some(Mark::Mistake)).then(|| Self {
            kind: PuzzleKind::Retry,
            choices: Vec::new(),
            analysis: decision.analysis.clone().for_any_move(),
            played: Some(decision.played),
            player: seated(decision.seat),
            others: (1..position.still_in())
                .filter_map(|turn| seated(position.mover(position.bids.len() + turn)))
                .collect(),
        })
    }

    /// `None` unless `slip` is a legal move in a legal position.
    pub fn of(slip: &Slip, player: &str) -> Option<Self> {
        let (position, action) = slip.turn()?;
        let analysis = Analysis::new(&position, None).kindest_to(action);
        let named = |it: &Player| Player { name: it.shown_name(Seat::ALL[1]), ..it.clone() };
        Some(Self {
            kind: PuzzleKind::Retry,
            choices: Vec::new(),
            played: Some(analysis.rated(action)?),
            analysis,
            player: Some(Player::person(player)),
            others: slip.opponent.iter().map(named).collect(),
        })
    }

    /// The best of the choices, or the hint when any move may be tried.
    pub fn solution(&self) -> Rated {
        let offered = self.analysis.moves.iter().find(|rated| self.choices.contains(&rated.action));
        *offered.unwrap_or(&self.analysis.hint)
    }

    pub fn question(&self) -> String {
        match self.kind {
            PuzzleKind::Retry => tr!("You went wrong here. What is the best move?"),
            PuzzleKind::CallOrRaise => tr!("Call or raise?"),
            PuzzleKind::FindTheBluff => tr!("It is time to bluff. Which of these works best?"),
            PuzzleKind::PickTheRaise => tr!("Which of these raises works best?"),
            PuzzleKind::ReadTheBids => {
                tr!("Going by their bids and your dice, which of these is most likely true?")
            }
        }
    }

    /// A reading is explained by what the bids did to the chances.
    pub fn comment(&self, verdict: &Verdict) -> String {
        let reading = (self.kind == PuzzleKind::ReadTheBids).then(|| verdict.reading(&self.choices));
        reading.flatten().unwrap_or_else(|| verdict.comment())
    }

    /// `None` if `action` is not on offer. Any move that earns no mark is right.
    pub fn judge(&self, action: Move) -> Option<Verdict<'_>> {
        let played = self.analysis.rated(action)?;
        if self.choices.is_empty() {
            return Some(self.analysis.verdict_on(played));
        }
        self.choices.contains(&action).then(|| Verdict::beside(&self.analysis, played, self.solution()))
    }
}
