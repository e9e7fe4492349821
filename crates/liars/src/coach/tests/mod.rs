mod board;
mod certainty;
mod comments;
mod drafts;
mod drills;
mod estimates;
mod house_rules;
mod lessons;
mod maxims;
mod people;
mod practice;
mod progress;
mod rating;
mod review;
mod rivals;
mod training;

use engine::credits::Credits;
use engine::game::{Game, Viewer};
use engine::record::Record;
use engine::replay::play_through;
use engine::seat::Seat;
use serde_json::json;

use crate::analysis::Analysis;
use crate::coach::{Decision, Review, decisions};
use crate::rules::{Cup, Liars, Position, Rules, View};
use crate::tests::{bids, duel, step};

/// Ann against Hard.
fn record(steps: &str) -> Record {
    let steps: Vec<_> = steps.split_whitespace().map(step).collect();
    let players = json!([{"name": "Ann"}, {"name": "Vesper", "computer": {"level": "hard"}}]);
    serde_json::from_value(json!({"format": 1, "game": "duel", "players": players, "steps": steps})).unwrap()
}

fn view(steps: &str, viewer: Viewer) -> View {
    play_through::<Liars>(&record(steps)).unwrap().view(viewer)
}

fn every_decision(view: &View) -> Vec<Decision> {
    decisions(view, |_, _| true)
}

/// Of every move of a duel.
fn review(view: &View) -> Review {
    let (mut review, credits) = (Review::begin(view, &Seat::ALL), Credits::of::<Liars>(&record("")));
    every_decision(view).iter().for_each(|decision| review.add(decision, &credits));
    review
}

/// A turn of Dice Duel against a person.
fn analysis(hand: &str, line: &str) -> Analysis {
    Analysis::new(&duel(hand, line), None)
}

fn position(rules: Rules, dice: &[u8], hand: &str, line: &str) -> Position {
    Position { bids: bids(line), ..Position::at_start(rules, dice, Cup::of(hand)) }
}
