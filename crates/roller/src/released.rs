//! The numbers of version 0.1.0, for records that do not hold their own.
//! Stored runs replay by them, so neither they nor `released-enemies.json` may ever change.

use std::sync::LazyLock;

use engine::json;

use super::{Options, Points, Roster, Setup};

const POINTS: Points =
    Points::new([(20, 2), (25, 3), (30, 4), (35, 5), (35, 6), (45, 8), (45, 8), (50, 10), (70, 16)]);

static ROSTER: LazyLock<Roster> = LazyLock::new(|| {
    let file = include_bytes!("released-enemies.json");
    json::parse(file).and_then(Roster::from_json).expect("the tests read the released enemies")
});

pub fn options(setup: Setup) -> Options {
    Options { points: POINTS, first_rerolls: 2, rerolls_per_kill: 1, ..ROSTER.options(setup) }
}
