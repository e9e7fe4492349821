mod board;
mod certainty;
mod drills;
mod maxims;
mod one_die;
mod practice;
mod progress;
mod rating;
mod reasons;
mod review;
mod rivals;
mod training;

use engine::dice::Hand;
use engine::game::{Game, Viewer};
use engine::record::Record;
use engine::replay::play_through;
use serde_json::{Value, json};

use crate::duel::{Bid, Duel, View};

fn bids(line: &str) -> Vec<Bid> {
    line.split_whitespace().map(|bid| bid.parse().unwrap()).collect()
}

/// Ann against Hard. `12446/23455` is a roll, `!` a challenge and `resign` Ann's resignation.
fn record(steps: &str) -> Record {
    let step = |word: &str| match (word, word.split_once('/')) {
        (_, Some((first, second))) => json!({"roll": [Hand::of(first), Hand::of(second)]}),
        ("!", _) => json!("challenge"),
        ("resign", _) => json!({"resign": 0}),
        _ => json!({"bid": word}),
    };
    let steps: Vec<Value> = steps.split_whitespace().map(step).collect();
    let players = json!([{"name": "Ann"}, {"name": "Vesper", "computer": {"level": "hard"}}]);
    serde_json::from_value(json!({"format": 1, "game": "duel", "players": players, "steps": steps})).unwrap()
}

fn view(steps: &str, viewer: Viewer) -> View {
    play_through::<Duel>(&record(steps)).unwrap().view(viewer)
}
