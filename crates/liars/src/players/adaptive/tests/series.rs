//! How well it does over many matches.

use engine::player::Level;
use rayon::prelude::*;

use super::people::Person;
use crate::arena::series;
use crate::players::Entrant;
use crate::players::adaptive::Memory;
use crate::rules::Rules;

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

#[test]
fn it_learns_in_dudo_too_once_two_are_left() {
    let wins = |level: Level| {
        series(crate::tests::preset("wild"), &[level.into(), Level::Easy.into()], 150, 1)[0].wins()
    };
    assert!(wins(Level::Adaptive) > wins(Level::Hard), "{} {}", wins(Level::Adaptive), wins(Level::Hard));
}

/// The share that `level` wins among three of `other`, over series of 20 matches from no knowledge.
fn share_of_twenty(level: Level, other: Entrant, rules: Rules, seeds: u64) -> f64 {
    let wins = |seed| series(rules, &[level.into(), other, other, other], 20, seed)[0].wins();
    (0..seeds).into_par_iter().map(wins).sum::<f64>() / (20 * seeds) as f64
}

#[test]
fn at_a_full_table_it_takes_more_than_hard_from_a_habit_and_no_less_from_sound_play() {
    for (other, least_gain) in [("liar", 0.05), ("quick", 0.05), ("hard", -0.02)] {
        let [hard, adaptive] = [Level::Hard, Level::Adaptive]
            .map(|it| share_of_twenty(it, other.parse().unwrap(), Rules::DUDO, 20));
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
