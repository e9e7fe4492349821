//! What is kept of one person's practice: results, difficulty, and when each mistake returns.

use std::collections::{BTreeMap, HashSet};

use engine::json;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::difficulty::Difficulty;
use super::practice::{Puzzle, PuzzleKind};
use super::ruleset::Ruleset;
use super::slip::Slip;

/// So many right answers in a row raise the difficulty. A wrong one lowers it.
const STREAK_TO_RISE: u32 = 3;
const DAY: i64 = 24 * 60 * 60;
/// In seconds, by how many times in a row a mistake has been put right.
const INTERVALS: [i64; 7] = [10 * 60, DAY, 3 * DAY, 7 * DAY, 21 * DAY, 60 * DAY, 180 * DAY];
/// Beyond this many, the mistake that returns last is forgotten.
pub const MOST_CARDS: usize = 300;

/// The results in one kind of puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DrillScore {
    pub tried: u32,
    pub right: u32,
    /// Right answers since the last wrong one.
    pub streak: u32,
    /// Of the next drill.
    pub difficulty: Difficulty,
}

impl DrillScore {
    pub fn count(&mut self, right: bool) {
        self.tried = self.tried.saturating_add(1);
        self.right = self.right.saturating_add(right.into());
        self.streak = if right { self.streak.saturating_add(1) } else { 0 };
        let rises = self.streak.is_multiple_of(STREAK_TO_RISE);
        let number = self.difficulty.number();
        self.difficulty = if right { number + u8::from(rises) } else { number - 1 }.into();
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Card {
    mistake: Slip,
    /// How many times in a row it has been put right.
    #[serde(default)]
    solved: u8,
    due: Timestamp,
}

/// One answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Of its [`DrillScore`].
    key: String,
    mistake: Option<Slip>,
    right: bool,
    time: Timestamp,
}

impl Attempt {
    pub fn new(puzzle: &Puzzle, right: bool, time: Timestamp) -> Self {
        let mistake = puzzle
            .played
            .map(|it| Slip::new(&puzzle.analysis.position, it.action, puzzle.others.first().cloned()));
        Self { key: key(puzzle.kind, Ruleset::of(puzzle.analysis.position.rules)), mistake, right, time }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PracticeLog {
    /// By [`key`].
    #[serde(deserialize_with = "json::lenient_values")]
    drills: BTreeMap<String, DrillScore>,
    /// By [`Slip::key`].
    #[serde(deserialize_with = "json::lenient_values")]
    mistakes: BTreeMap<String, Card>,
}

impl PracticeLog {
    pub fn tally(&self, kind: PuzzleKind, rules: Ruleset) -> DrillScore {
        self.drills.get(&key(kind, rules)).copied().unwrap_or_default()
    }

    pub fn note(&mut self, Attempt { key, mistake, right, time }: &Attempt) {
        self.drills.entry(key.clone()).or_default().count(*right);
        let Some(mistake) = mistake else { return };
        let solved = match self.mistakes.get(&mistake.key()) {
            // Getting it right again at once shows nothing about remembering it.
            Some(card) if *right && !card.is_due(*time) => return,
            known if *right => known.map_or(0, |card| card.solved).saturating_add(1),
            _ => 0,
        };
        let due = Timestamp::from_second(time.as_second() + interval(solved)).unwrap_or(*time);
        if self.mistakes.len() >= MOST_CARDS && !self.mistakes.contains_key(&mistake.key()) {
            let last = self.mistakes.iter().max_by_key(|(_, card)| card.due).map(|(key, _)| key.clone());
            self.mistakes.retain(|key, _| Some(key) != last.as_ref());
        }
        self.mistakes.insert(mistake.key(), Card { mistake: mistake.clone(), solved, due });
    }

    /// What to retry at `now`: the mistakes whose time has come, the longest waiting first, and then
    /// those of `recent` that were never retried.
    pub fn due(&self, recent: &[Slip], now: Timestamp) -> Vec<Slip> {
        let mut cards: Vec<&Card> = self.mistakes.values().filter(|card| card.is_due(now)).collect();
        cards.sort_by_key(|card| card.due);
        let mut seen: HashSet<String> = self.mistakes.keys().cloned().collect();
        let fresh = recent.iter().filter(|slip| seen.insert(slip.key()));
        cards.into_iter().map(|card| &card.mistake).chain(fresh).cloned().collect()
    }

    /// When the next of the mistakes that are resting at `now` returns.
    pub fn next_due(&self, now: Timestamp) -> Option<Timestamp> {
        self.mistakes.values().filter(|card| !card.is_due(now)).map(|card| card.due).min()
    }
}

impl Card {
    /// A wait that is longer than its interval comes from a wrong clock, and is not sat out.
    fn is_due(&self, now: Timestamp) -> bool {
        !(1..=interval(self.solved) + DAY).contains(&(self.due.as_second() - now.as_second()))
    }
}

/// Mistakes are retried together, whatever their rules.
fn key(kind: PuzzleKind, rules: Ruleset) -> String {
    let is_plain = rules == Ruleset::DUEL || kind == PuzzleKind::Retry;
    if is_plain { kind.key().to_owned() } else { format!("{} {}", kind.key(), rules.key()) }
}

fn interval(solved: u8) -> i64 {
    INTERVALS[usize::from(solved).min(INTERVALS.len() - 1)]
}
