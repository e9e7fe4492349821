//! `talk.json`: what the computers have said to each person.

use serde::{Deserialize, Serialize};

use super::Log;

#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Heard {
    /// In English, each once, and the latest last.
    pub lines: Vec<String>,
}

impl Heard {
    /// More than any seven characters have.
    pub const MOST: usize = 1400;
}

impl Log for Heard {
    const FILE: &str = "talk.json";

    type Change = Vec<String>;

    fn note(&mut self, lines: &Vec<String>) {
        self.lines.retain(|line| !lines.contains(line));
        self.lines.extend_from_slice(lines);
        self.lines.drain(..self.lines.len().saturating_sub(Self::MOST));
    }
}
