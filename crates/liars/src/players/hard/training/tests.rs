use engine::player::Level;

use super::*;
use crate::arena::{play, positions};
use crate::players::hard::features::Features;
use crate::players::hard::reading::Reading;
use crate::players::hard::{ASSET, Brain};
use crate::players::situation::Situation;
use crate::rules::{Position, Preset};

fn some_positions() -> Vec<Position> {
    let of_preset = |preset: &Preset| positions(&play(preset.rules, &[Level::Normal.into(); 6], 1, 0).0);
    Preset::ALL[..3].iter().flat_map(of_preset).collect()
}

#[test]
fn the_shipped_numbers_fit_the_brain() {
    assert_eq!(ASSET.len(), Training::new(1).asset().len());
}

#[test]
fn a_run_that_is_taken_up_again_ends_the_same() {
    let mut whole = Training::new(3);
    whole.run_step();
    let mut resumed = Training::resume(&whole.checkpoint(), 3).unwrap();
    let before = whole.asset();
    for _ in 0..2 {
        whole.run_step();
        resumed.run_step();
    }
    assert!(whole == resumed && whole.asset() != before);
}

#[test]
fn with_no_clue_the_reading_is_the_plain_odds() {
    for position in some_positions() {
        let situation = Situation::of(&position);
        let reading = Reading::of(&situation, &[0.0; clues::COUNT]);
        for bid in position.terms().raises(None) {
            let read = reading.totals(bid.face).others.reach(bid.quantity, situation.held(bid.face));
            assert!((f64::from(read) - position.terms().chance_true(bid, position.hand)).abs() < 1e-4);
        }
    }
}

#[test]
fn a_push_is_the_slope_of_the_logarithm_of_a_chance() {
    let (brain, position) = (Training::new(1).brain, &some_positions()[2]);
    let situation = Situation::of(position);
    let features = Features::of(&situation, &Reading::of(&situation, brain.clues()));
    let rating = brain.network(&situation).rate(&features);
    // The first move against the second: the two pushes give the slope of their ratings' difference.
    let (mut pushes, mut slopes) = (vec![0.0; features.moves.len()], vec![0.0; network::SIZE]);
    pushes[..2].copy_from_slice(&[1.0, -1.0]);
    brain.network(&situation).push(&features, &rating, &pushes, &mut slopes);
    let difference = |weight: usize, change: f32| {
        let mut changed: Brain = brain.clone();
        changed.0[Brain::place_of_network(&situation) + weight] += change;
        let chances = changed.network(&situation).rate(&features).chances;
        (chances[0] / chances[1]).ln()
    };
    let measured = |weight| (difference(weight, 1e-3) - difference(weight, -1e-3)) / 2e-3;
    let wrong = (0..network::SIZE).filter(|&weight| (measured(weight) - slopes[weight]).abs() > 0.02).count();
    // A few changes cross the kink of a unit.
    let steep = slopes.iter().filter(|slope| slope.abs() > 0.05).count();
    assert!(wrong < 5 && steep > 50, "{wrong} of {steep}");
}
