//! About how long a match takes.

use crate::rules::{Cost, Rules};

// Seconds, as people play: the shake and the reveal, and each player's share of the bidding.
const ROUND: f64 = 20.0;
const PLAYER: f64 = 7.0;

/// A rule of thumb, which a test holds against matches between computers.
pub fn rounds(rules: Rules, seats: usize) -> f64 {
    let players = seats as f64;
    let stake = f64::from(if rules.has_lives() { rules.lives } else { rules.dice });
    // The winner keeps about half of theirs.
    let losses = players * stake - (1.0 + stake) / 2.0;
    match rules.cost {
        Cost::Point(goal) => 1.4 * f64::from(goal.points),
        Cost::Shed => 1.0 + 1.2 * stake,
        Cost::Difference => losses / (0.8 + 0.17 * players),
        Cost::Die | Cost::Life => losses,
    }
}

pub fn minutes(rules: Rules, seats: usize) -> u32 {
    // Those who are out no longer bid.
    let bidders = 1.0 + 0.6 * seats as f64;
    let minutes = (rounds(rules, seats) * (ROUND + PLAYER * bidders) / 60.0).ceil().max(1.0) as u32;
    if minutes > 12 { (minutes + 2) / 5 * 5 } else { minutes }
}
