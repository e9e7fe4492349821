//! The part of an arena's report that every two-player game has.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::engine::arena::{Contender, interval};

#[derive(Clone, Copy)]
pub struct Series {
    pub players: [Contender; 2],
    pub matches: u64,
    pub seed: u64,
}

impl Series {
    pub fn json(self, wins: [u64; 2]) -> Value {
        json!({
            "players": self.players.map(|player| player.to_string()),
            "matches": self.matches,
            "seed": self.seed,
            "wins": wins,
            "win_share_95": wins.map(|wins| interval(wins, self.matches)),
        })
    }

    /// `titles` and `more` end the heading and each player's row.
    pub fn write_table(
        self,
        wins: [u64; 2],
        titles: &str,
        more: [String; 2],
        out: &mut impl Write,
    ) -> io::Result<()> {
        writeln!(out, "Matches: {}, seats swapped. Seed: {}.", self.matches, self.seed)?;
        writeln!(out, "player           wins   share    95% interval {titles}")?;
        for ((player, wins), more) in self.players.iter().zip(wins).zip(more) {
            let [share, low, high] = self.percentages(wins);
            let player = player.to_string();
            writeln!(out, "{player:<10} {wins:>10} {share:>6.1}% {low:>5.1} to {high:>5.1}% {more}")?;
        }
        Ok(())
    }

    /// The share of the matches, and the ends of its 95% interval.
    pub fn percentages(self, count: u64) -> [f64; 3] {
        let [low, high] = interval(count, self.matches);
        [count as f64 / self.matches as f64, low, high].map(|share| 100.0 * share)
    }
}
