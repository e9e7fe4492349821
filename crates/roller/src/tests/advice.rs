use engine::dice::Face;

use super::*;

fn advisor(enemy_health: u32, script: &str) -> Advisor {
    Advisor::new(&played(against(&[plain(enemy_health)]), script).all).unwrap()
}

/// Tries every outcome in order, and shares nothing with the advisor's tables.
fn mean_by_brute_force(dice: Dice, pick: Pick) -> f64 {
    let Some(die) = pick.dice().next() else {
        return Score::new(dice, Scoring::Added, &Points::STANDARD).damage.into();
    };
    let with = |face| mean_by_brute_force(dice.with(Pick::NONE.toggled(die), [face]), pick.toggled(die));
    Face::ALL.map(with).iter().sum::<f64>() / 6.0
}

#[test]
fn the_last_reroll_agrees_with_brute_force_for_every_pick() {
    let (advisor, dice) = (advisor(9999, "421246 r1 4"), Dice::of("421246"));
    for pick in Pick::every() {
        let (outlook, mean) = (advisor.next_throw(pick), mean_by_brute_force(dice, pick));
        assert!((outlook.mean_score - mean).abs() < 1e-8, "{pick}");
        assert!((outlook.chances.iter().sum::<f64>() - 1.0).abs() < 1e-12);
        assert_eq!(advisor.end_of_turn(pick), outlook);
        assert!(mean <= advisor.next_throw(advisor.best).mean_score + 1e-8);
    }
}

#[test]
fn later_rerolls_count_towards_the_end_of_the_turn() {
    let advisor = advisor(9999, "112345");
    assert!((advisor.next_throw(Pick::ALL).mean_score - 212.2551).abs() < 1e-4);
    assert!((advisor.end_of_turn(Pick::ALL).mean_score - 362.5957).abs() < 1e-4);
    assert_eq!(advisor.end_of_turn(Pick::NONE).mean_score, 72.0);
}

#[test]
fn a_kill_within_reach_comes_before_the_mean_score() {
    assert_eq!((advisor(9999, "666651").goal, advisor(9999, "666651").best), (Goal::MeanScore, pick("56")));
    assert_eq!(advisor(390, "666651").advice(), "Best: attack now.");
    let one_short = advisor(640, "666651");
    assert_eq!(one_short.goal, Goal::KillChance);
    assert!(one_short.end_of_turn(one_short.best).kill_chance > 0.5);
}

#[test]
fn with_no_reroll_left_the_hand_stands() {
    let advisor = advisor(9999, "112345 r1 1 r1 1");
    assert_eq!((advisor.best, advisor.end_of_turn(Pick::ALL).mean_score), (Pick::NONE, 72.0));
    assert!(Advisor::new(&played(against(&[plain(9)]), "112345 r1").all).is_none());
}

#[test]
fn costly_picks_are_marked_where_they_happen_and_ranked() {
    let steps = ["666651", "r56", "66", "r123456", "112345", "!", "112345", "!"];
    let view = |count: usize| played(against(&[plain(9999)]), &steps[..count].join(" ")).all;
    let slips = view(steps.len()).slips();
    assert_eq!(slips.iter().map(|slip| slip.turn).collect::<Vec<_>>(), [1, 2]);
    assert_eq!(
        slips[0].moment().detail,
        "With 6 6 6 6 6 6, it was best to attack. The mean score falls from 1696 to 212."
    );
    let titles = |count| {
        Roller::moments(&view(count), &[String::new()].into_iter().collect())
            .into_iter()
            .map(|moment| moment.title)
    };
    let marked: Vec<_> =
        (0..=steps.len()).flat_map(|count| titles(count).map(move |title| (count, title))).collect();
    assert_eq!(marked, [(4, "Costly reroll".into()), (8, "Attacked too soon".into())]);
}
