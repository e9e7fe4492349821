//! Short series, which catch a gross change. The docs have the figures of long ones.

use engine::player::Level;

use super::*;
use crate::arena::{Series, Strategy};

#[test]
fn the_shipped_expedition_keeps_its_balance() {
    const RUNS: u64 = 60;
    let mut uptake = vec![(0, 0); Options::from(Setup::default()).charms.len()];
    for (difficulty, target) in Level::ALL.into_iter().zip([0.85, 0.55, 0.25]) {
        let mut wins = 0;
        for (seed, scoring) in (1..).zip(Scoring::ALL) {
            let options = Setup { difficulty, scoring, mode: Mode::Expedition }.into();
            let series = Series::play(Strategy::Perfect, &options, RUNS, seed).unwrap();
            assert!(series.lengths.iter().take(26).skip(10).sum::<u64>() >= RUNS * 9 / 10);
            wins += series.wins;
            for ((offered, taken), charm) in uptake.iter_mut().zip(series.charms) {
                (*offered, *taken) = (*offered + charm.offered, *taken + charm.taken);
            }
        }
        assert!((wins as f64 / (2 * RUNS) as f64 - target).abs() < 0.12, "{difficulty:?} {wins}");
    }
    for (place, (offered, taken)) in uptake.into_iter().enumerate() {
        assert!(
            (0.1..=0.7).contains(&(taken as f64 / offered as f64)),
            "charm {place}: {taken} of {offered}"
        );
    }
    assert!(Series::play(Strategy::NeverReroll, &Setup::default().into(), 200, 1).unwrap().wins < 10);
}
