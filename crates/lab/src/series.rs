//! The part of an arena's report that every game between players has.

use std::fmt::Display;
use std::io::{self, Write};

use engine::arena::interval_of_parts;
use serde_json::{Value, json};

pub struct Series {
    players: Vec<String>,
    pub matches: u64,
    pub seed: u64,
}

impl Series {
    pub fn new(players: &[impl Display], matches: u64, seed: u64) -> Self {
        Self { players: players.iter().map(ToString::to_string).collect(), matches, seed }
    }

    /// A first place that several share counts as a part for each.
    pub fn json(&self, wins: &[f64]) -> Value {
        let number = |&wins: &f64| if wins.fract() == 0.0 { json!(wins as u64) } else { json!(wins) };
        json!({
            "players": self.players,
            "matches": self.matches,
            "seed": self.seed,
            "wins": wins.iter().map(number).collect::<Value>(),
            "win_share_95": wins.iter().map(|&wins| interval_of_parts(wins, self.matches)).collect::<Vec<_>>(),
        })
    }

    /// `titles` and `more` end the heading and each player's row.
    pub fn write_table(
        &self,
        wins: &[f64],
        titles: &str,
        more: impl IntoIterator<Item = String>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let change = if self.players.len() == 2 { "swapped" } else { "rotated" };
        writeln!(out, "Matches: {}, seats {change}. Seed: {}.", self.matches, self.seed)?;
        let width = self.players.iter().map(|player| player.chars().count()).fold(10, usize::max);
        writeln!(out, "{:<width$}       wins   share    95% interval {titles}", "player")?;
        for ((player, &wins), more) in self.players.iter().zip(wins).zip(more) {
            let [share, low, high] = self.percentages(wins);
            let wins = (100.0 * wins).round() / 100.0;
            writeln!(out, "{player:<width$} {wins:>10} {share:>6.1}% {low:>5.1} to {high:>5.1}% {more}")?;
        }
        Ok(())
    }

    /// The share of the matches, and the ends of its 95% interval.
    pub fn percentages(&self, count: f64) -> [f64; 3] {
        let [low, high] = interval_of_parts(count, self.matches);
        [count / self.matches as f64, low, high].map(|share| 100.0 * share)
    }
}
