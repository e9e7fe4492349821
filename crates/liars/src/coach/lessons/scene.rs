//! One set round, and a lesson made of them.

use engine::seat::Seat;

use crate::rules::{Cup, Liars, Move, Position, Rules};

#[derive(Clone, Debug)]
pub struct Scene {
    pub rules: Rules,
    /// The learner's, who has the first seat, and then clockwise.
    pub hands: Vec<Cup>,
    pub palifico: bool,
    /// Of all seats, to the end of the round.
    pub moves: Vec<Move>,
    /// What to tell the learner after so many bids. The round is taken up at the first, which is their turn.
    pub questions: Vec<(usize, String)>,
    pub moral: String,
}

impl Scene {
    /// `script` is the hands and the moves: `24446/14566 2x4 3x4 challenge`.
    pub(super) fn new(
        rules: Rules,
        script: &str,
        questions: impl Into<Vec<(usize, String)>>,
        moral: String,
    ) -> Self {
        let (hands, moves) = script.split_once(' ').unwrap_or_default();
        let moves = moves.split(' ').filter_map(|made| made.parse().ok()).collect();
        let hands = hands.split('/').map(Cup::of).collect();
        Self { rules, hands, palifico: false, moves, questions: questions.into(), moral }
    }

    /// With the learner's hand, after so many `bids`.
    pub fn position(&self, bids: usize) -> Position {
        let (seats, dice): (usize, Vec<u8>) =
            (self.hands.len(), self.hands.iter().map(|it| it.len() as u8).collect());
        Position {
            opener: Seat::ALL[(seats - self.questions[0].0 % seats) % seats],
            palifico: self.palifico,
            bids: self.moves[..bids].iter().filter_map(|made| made.bid()).collect(),
            ..Position::at_start(self.rules, &dice, self.hands[0])
        }
    }

    /// At the first question.
    pub fn game(&self) -> Liars {
        Liars::at(&self.position(self.questions[0].0), self.hands.clone())
            .expect("the tests play every scene")
    }
}

#[derive(Clone, Debug)]
pub struct Lesson {
    pub title: String,
    pub promise: String,
    /// Under one set of rules. Never empty.
    pub scenes: Vec<Scene>,
    /// Whether the learner has to find the moves, or is told them.
    pub is_quiz: bool,
    /// What to take away. Some take a walk through the solved strategy, and so belong on a worker.
    pub rule: fn() -> String,
}
