//! How well it does over many matches.

use engine::player::Level;
use rayon::prelude::*;

use super::people::Person;
use crate::arena::series;
use crate::players::adaptive::Memory;
use crate::players::{Entrant, Scripted};
use crate::rules::{Cost, Ones, Preset, Rules};
use crate::tests::preset;

#[test]
fn a_series_from_no_knowledge_meets_the_targets() {
    for (other, seeds, least) in [(Level::Easy, 1, 0.68), (Level::Normal, 1, 0.62), (Level::Hard, 8, 0.48)] {
        let share = |seed| {
            let [theirs, own] = series(Rules::DUEL, &[other.into(), Level::Adaptive.into()], 100, seed)[..]
            else {
                panic!()
            };
            own.score as f64 / (own.score + theirs.score) as f64
        };
        let mean = (1..=seeds).map(share).sum::<f64>() / seeds as f64;
        assert!(mean >= least, "{other:?}: {mean}");
    }
}

/// What Hard and Adaptive win among the `others`, over series of 20 matches from no knowledge.
fn shares_of_twenty(others: &[Entrant], rules: Rules, seeds: u64) -> [f64; 2] {
    [Level::Hard, Level::Adaptive].map(|level| {
        let wins = |seed| series(rules, &[&[level.into()], others].concat(), 20, seed)[0].wins();
        (1..=seeds).into_par_iter().map(wins).sum::<f64>() / (20 * seeds) as f64
    })
}

#[test]
fn with_two_players_it_takes_more_than_hard_from_a_habit_under_any_rules() {
    let house = Rules { ones: Ones::UntilBid, cost: Cost::Difference, dice: 3, ..preset("spot-on") };
    for rules in Preset::ALL.iter().map(|it| it.rules).chain([house]) {
        for other in [Scripted::Honest, Scripted::Liar] {
            let [hard, adaptive] = shares_of_twenty(&[Entrant::Scripted(other)], rules, 8);
            assert!(
                adaptive - hard >= 0.08,
                "{other:?}: {hard}, and {adaptive} as Adaptive, under {rules:?}"
            );
        }
    }
}

#[test]
fn at_a_full_table_it_takes_more_than_hard_from_a_habit_and_no_less_from_sound_play() {
    for (name, other, least_gain, seeds) in [
        ("dudo", "liar", 0.05, 20),
        ("dudo", "quick", 0.05, 20),
        // The gain is only about 8 points, and 20 series scatter by more than 3.
        ("stars", "honest", 0.05, 80),
        ("dudo", "hard", -0.02, 20),
    ] {
        let [hard, adaptive] = shares_of_twenty(&[other.parse().unwrap(); 3], preset(name), seeds);
        assert!(adaptive - hard >= least_gain, "{other}: {hard}, and {adaptive} as Adaptive");
    }
}

#[test]
fn it_follows_a_change_of_style() {
    let mut memory = Memory::default();
    Person::Honest.teach(&mut memory, 30, 1);
    let unchanged = |number| {
        let (view, seat) = Person::Bluffer.play(&memory, 3, number);
        [(view.score.iter().sum::<u32>() - view.score[seat]).into(), view.rounds.len() as f64]
    };
    let [won, rounds] =
        (0..20).map(unchanged).fold([0.0; 2], |a: [f64; 2], b: [f64; 2]| [a[0] + b[0], a[1] + b[1]]);
    Person::Bluffer.teach(&mut memory, 15, 2);
    let relearned = Person::Bluffer.teach(&mut memory, 20, 3);
    assert!(relearned >= 0.85 && relearned >= won / rounds + 0.15, "{relearned}, {won} of {rounds}");
}

#[test]
#[ignore = "prints figures for docs/opponents.md"]
fn figures_against_people() {
    use Person::*;
    const SERIES: u64 = 10;
    let steady = [Honest, OneMore, Bluffer, Doubter].map(|person| [person; 2]);
    for [first, second] in steady.into_iter().chain([[Honest, Bluffer], [Bluffer, Honest]]) {
        let mut means = [0.0; 4];
        for seed in 0..SERIES {
            let (mut memory, parts) =
                (Memory::default(), [(first, 10), (first, 40), (second, 10), (second, 40)]);
            for (part, (person, matches)) in parts.into_iter().enumerate() {
                means[part] +=
                    100.0 * person.teach(&mut memory, matches, 4 * seed + part as u64) / SERIES as f64;
            }
        }
        println!("{first:?}, then {second:?}: {means:.0?}");
    }
}

#[test]
#[ignore = "prints figures for docs/opponents.md"]
fn figures_against_habits() {
    for (preset, others) in Preset::ALL.iter().flat_map(|it| [(it, 1), (it, 3)]) {
        print!("{} among {others}:", preset.name);
        for other in Scripted::ALL.map(Entrant::Scripted).into_iter().chain([Level::Hard.into()]) {
            let [hard, adaptive] = shares_of_twenty(&vec![other; others], preset.rules, 50);
            print!(" {other} {:.1} {:.1}", 100.0 * hard, 100.0 * adaptive);
        }
        println!();
    }
}
