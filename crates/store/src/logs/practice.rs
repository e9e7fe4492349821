//! `practice.json`: each person's drill results and the schedule of their mistakes.

use engine::json::{self, Mismatch, Object};
use liars::coach::{Attempt, PracticeLog, PuzzleKind, Slip};
use serde_json::Value;

use super::Log;
use super::keys::{objects_called, proofread, rekey};

impl Log for PracticeLog {
    const FILE: &str = "practice.json";
    const COUNTS: &[&str] = &["tried", "right"];

    type Change = Attempt;

    fn note(&mut self, attempt: &Attempt) {
        self.note(attempt);
    }

    fn respell(training: &mut Object) -> Result<(), Mismatch> {
        let kinds: Vec<&str> =
            PuzzleKind::DRILLS.into_iter().chain([PuzzleKind::Retry]).map(PuzzleKind::key).collect();
        let drill = |key: &str, _: &Value| {
            kinds.iter().find(|kind| json::same_word(key, kind)).map(|&it| it.to_owned())
        };
        let mistake = |_: &str, card: &Value| {
            Some(json::lenient::<Slip>(json::field(card.as_object()?, "mistake").ok()??).ok()?.key())
        };
        for drills in objects_called(training, "drills") {
            rekey::<Self>(drills, drill);
            proofread(drills, &kinds)?;
            let mut tallies = drills.values().filter_map(Value::as_object);
            tallies.try_for_each(|tally| proofread(tally, &["tried", "right", "streak", "difficulty"]))?;
        }
        objects_called(training, "mistakes").for_each(|mistakes| rekey::<Self>(mistakes, mistake));
        Ok(())
    }
}
