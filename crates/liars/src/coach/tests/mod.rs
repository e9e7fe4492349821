mod board;
mod certainty;
mod drills;
mod estimates;
mod house_rules;
mod maxims;
mod practice;
mod progress;
mod rating;
mod reasons;
mod review;
mod rivals;
mod training;

use engine::credits::Credits;
use engine::game::{Game, Viewer};
use engine::record::Record;
use engine::replay::play_through;
use serde_json::json;

use crate::analysis::Analysis;
use crate::coach::Review;
use crate::rules::{Liars, View};
use crate::tests::{duel, step};

/// Ann against Hard.
fn record(steps: &str) -> Record {
    let steps: Vec<_> = steps.split_whitespace().map(step).collect();
    let players = json!([{"name": "Ann"}, {"name": "Vesper", "computer": {"level": "hard"}}]);
    serde_json::from_value(json!({"format": 1, "game": "duel", "players": players, "steps": steps})).unwrap()
}

fn view(steps: &str, viewer: Viewer) -> View {
    play_through::<Liars>(&record(steps)).unwrap().view(viewer)
}

/// Of every move of a duel.
fn review(view: &View) -> Review {
    Review::of(view, &[], &Credits::of::<Liars>(&record("")), |_, _| true)
}

/// A turn of Dice Duel against a sound player.
fn analysis(hand: &str, line: &str) -> Analysis {
    Analysis::new(&duel(hand, line), &[])
}
