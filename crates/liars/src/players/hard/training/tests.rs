use rand::RngExt;

use super::recipe::Stage;
use super::student::RIVAL;
use super::*;
use crate::players::hard::ASSET;
use crate::players::hard::network::Network;
use crate::players::{Entrant, Opponent};
use crate::tests::preset;

fn short(steps: u32) -> Training {
    let [school, league] =
        [Recipe::HARD.school, Recipe::HARD.league].map(|it| Stage { steps: steps / 2, ..it });
    Training::new(Recipe { school, league, ..Recipe::HARD })
}

#[test]
fn the_shipped_weights_fit_the_networks() {
    assert_eq!(ASSET.len(), short(1).asset().len());
}

#[test]
fn a_run_that_is_taken_up_again_ends_the_same() {
    for steps_done in [1, 3, 4] {
        let mut whole = Training { steps_done, ..short(6) };
        let (mut resumed, before) =
            (Training::resume(&whole.checkpoint(), whole.recipe).unwrap(), whole.asset());
        for run in [&mut whole, &mut resumed] {
            run.run_sitting(&Field::Open).unwrap();
        }
        assert!(whole == resumed && whole.asset() != before);
        assert_eq!(Training::resume(&whole.checkpoint(), whole.recipe), Ok(whole));
    }
}

#[test]
fn the_rival_joins_for_the_league_as_a_copy_of_the_learner_and_then_learns_apart() {
    let mut training = short(6);
    let untrained = training.students[RIVAL].clone();
    training.run_sitting(&Field::Open).unwrap();
    assert!(training.steps_done() == 3 && training.students[RIVAL] == untrained);
    let copy = training.learned().to_vec();
    training.run_sitting(&Field::Open).unwrap();
    let distance = |from: &[Block]| -> f32 {
        let pairs = from[..RATER.end()].iter().zip(&training.students[RIVAL].weights);
        pairs.flat_map(|(a, b)| a.0.into_iter().zip(b.0)).map(|(a, b)| (a - b).abs()).sum()
    };
    assert!(distance(&copy) > 0.0 && distance(&copy) < distance(&untrained.weights) / 10.0);
    assert!(training.steps_done() == 6 && distance(training.learned()) > 0.0);
}

#[test]
fn only_a_warm_counter_strategy_begins_as_hard() {
    assert!(Training::new(Recipe::WARM_COUNTER).asset() == ASSET);
    assert!(Training::new(Recipe::COUNTER).asset() != ASSET);
}

#[test]
fn a_push_is_the_slope_of_the_outputs() {
    let (network, random) =
        (Network { start: 1, shared: 3, row: 4, blocks: 2, outputs: 2 }, &mut stream(Stream::Dice, Some(1)));
    let weights: Vec<_> =
        (0..network.end()).map(|_| Block(std::array::from_fn(|_| random.random_range(-0.4..0.4)))).collect();
    let (shared, row, pushes) = ([1.0, -0.5, 0.8], [0.3, -1.0, 0.0, 2.0], [1.0, -2.0]);
    let layers = |weights: &[Block]| network.layers(weights, &network.begin(weights, &shared), &row);
    let mut slopes = vec![Block::ZERO; network.end()];
    network.push(&weights, &shared, [(&row[..], &layers(&weights), pushes)], &mut slopes);
    let (mut wrong, mut steep) = (0, 0);
    for (block, unit) in (0..network.end()).flat_map(|block| (0..WIDTH).map(move |unit| (block, unit))) {
        let [above, below] = [1e-3, -1e-3].map(|change| {
            let mut changed = weights.clone();
            changed[block].0[unit] += change;
            (0..2)
                .map(|number| pushes[number] * network.output(&changed, &layers(&changed), number))
                .sum::<f32>()
        });
        wrong += usize::from(((above - below) / 2e-3 - slopes[block].0[unit]).abs() > 0.01);
        steep += usize::from(slopes[block].0[unit].abs() > 0.05);
    }
    // A few changes cross the kink of a unit.
    assert!(wrong < 10 && steep > 500, "{wrong} of {steep}");
}

#[test]
fn a_counter_strategy_soon_finds_a_weakness() {
    let (rules, slow) = (preset("wild"), "slow".parse::<Entrant>().unwrap());
    let target = |position: &Position| Ok(slow.moves(position));
    let wins = |training: &Training| {
        let choose = |is_counter, view: &crate::rules::View, random: &mut _| {
            let position = view.position().unwrap();
            [if is_counter { training.counter_move(&position) } else { slow.choose(&position, random) }
                .into()]
        };
        let play = |number| {
            engine::arena::play::<crate::Liars, _, _>(rules, &[true, false, false], 1, number, choose)
        };
        (0..100).map(play).filter(|(view, seat)| view.winner() == Some(*seat)).count()
    };
    let mut training = Training::new(Recipe {
        school: Stage { steps: 60, pace: 0.005, ..Recipe::COUNTER.school },
        ..Recipe::COUNTER
    });
    let before = wins(&training);
    training.run_sitting(&Field::Against { rules, seats: &[3], target: &target }).unwrap();
    assert!(before < 33 && wins(&training) > 55, "{before}, then {}", wins(&training));
}
