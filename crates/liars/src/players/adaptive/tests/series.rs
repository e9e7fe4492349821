//! How well it does over many matches.

use engine::player::Level;

use super::people::Person;
use crate::arena::series;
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
