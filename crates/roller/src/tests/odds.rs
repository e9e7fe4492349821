use engine::player::Level;
use engine::random::{Stream, stream};

use super::*;
use crate::arena::{Series, Strategy};
use crate::odds::Odds;

fn exact(rolls: usize, scoring: Scoring) -> Odds {
    Odds::exact(rolls, scoring, &Points::STANDARD)
}

#[test]
fn the_odds_match_the_reference_table() {
    let table = include_str!("../../../../tests/data/roller-odds.csv");
    let rows: Vec<(usize, String, f64, f64)> =
        csv::Reader::from_reader(table.as_bytes()).deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 27);
    for (rolls, key, keep_largest, chasing) in rows {
        let odds = exact(rolls, Scoring::Added);
        let index = Pattern::ALL.iter().position(|pattern| pattern.key() == key).unwrap();
        assert!((odds.keep_largest[index] - keep_largest).abs() < 1e-8, "{rolls} {key}");
        assert!((odds.chasing[index] - chasing).abs() < 1e-8, "{rolls} {key}");
    }
}

#[test]
fn perfect_play_averages_what_the_rules_say() {
    for (scoring, means) in [(Scoring::Added, [212.2551, 362.5957]), (Scoring::Single, [179.6934, 277.7080])]
    {
        for (rolls, mean) in (1..).zip(means) {
            assert!((exact(rolls, scoring).best_mean_score - mean).abs() < 5e-5);
        }
    }
}

#[test]
fn rolled_dice_agree_with_the_exact_odds() {
    let random = &mut stream(Stream::Dice, Some(1));
    let (odds, simulated) =
        (exact(5, Scoring::Single), Odds::simulated(5, Scoring::Single, &Points::STANDARD, 10_000, random));
    assert!(odds.largest_gap(&simulated) < 0.02);
    assert!((odds.best_mean_score - simulated.best_mean_score).abs() < 12.0);
}

fn share(strategy: Strategy, options: &Options, runs: u64) -> f64 {
    Series::play(strategy, options, runs, 1).unwrap().wins as f64 / runs as f64
}

#[test]
fn perfect_play_wins_as_often_as_it_works_out() {
    // One strike is fatal and only six of a kind kills, so this is the chance of chasing that in three rolls.
    let sudden = against(&[(1200, json!({"strikes": [100]}))]).all.options;
    let chance = Series::play(Strategy::Perfect, &sudden, 1, 1).unwrap().exact_win_chance.unwrap();
    assert!((chance - 0.020_452_90).abs() < 1e-8);

    let attacks =
        [json!({"strikes": [0, 30], "per_one": 20, "drain": 50}), json!({"strikes": [20], "growth": 20})];
    let options = against(&attacks.map(|attack| (1300, attack))).all.options;
    let series = Series::play(Strategy::Perfect, &options, 3000, 1).unwrap();
    let chance = series.exact_win_chance.unwrap();
    assert!((series.wins as f64 / 3000.0 - chance).abs() < 0.03, "{} {chance}", series.wins);
    assert!(share(Strategy::Advisor, &options, 500) < chance);
}

/// Solving takes too long for a test, so this holds the advisor, who wins a little less, to its figures.
#[test]
fn the_shipped_enemies_keep_their_balance() {
    for scoring in Scoring::ALL {
        for (difficulty, wins) in Level::ALL.into_iter().zip([0.84, 0.51, 0.2]) {
            let series = Series::play(
                Strategy::Advisor,
                &Setup { difficulty, scoring, mode: Mode::Classic }.into(),
                300,
                1,
            )
            .unwrap();
            assert!(
                (series.wins as f64 / 300.0 - wins).abs() < 0.08,
                "{difficulty:?} {scoring:?} {}",
                series.wins
            );
            assert!((10.0..=25.0).contains(&series.mean_turns()));
        }
        let setup = Setup { scoring, mode: Mode::Classic, ..Setup::default() };
        assert!(share(Strategy::NeverReroll, &setup.into(), 1000) < 0.1);
    }
}
