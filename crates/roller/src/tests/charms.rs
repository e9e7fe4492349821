//! What charms and enemies' rules do to a hand, and how that is shown.

use super::*;

fn score(game: &Roller, script: &str) -> Score {
    played(game.clone(), script).all.score().unwrap()
}

fn labels(score: &Score) -> Vec<(By, String)> {
    score.effects.iter().map(|effect| (effect.by, effect.label())).collect()
}

#[test]
fn each_trigger_counts_what_it_names() {
    for (when, script, times) in [
        (json!("always"), "112345", 1),
        (json!({"each": [2, 1, 2]}), "112345", 3),
        (json!({"alike": 4}), "555551", 1),
        (json!({"alike": 4}), "555111", 0),
        (json!({"in_a_row": 5}), "234566", 1),
        (json!({"in_a_row": 5}), "123566", 0),
        (json!("each_pair"), "113366", 3),
        (json!("each_pair"), "111166", 1),
        (json!("each_triple"), "111666", 2),
        (json!("each_spare_die"), "111256", 3),
        (json!("no_spare_die"), "123456", 1),
        (json!("no_spare_die"), "111226", 0),
        (json!("each_reroll_left"), "112345 r1 1", 2),
        (json!("each_reroll_used"), "112345 r1 1", 1),
        (json!("each_kill"), "112345", 1),
        (json!("first_attack"), "112345", 1),
        (json!("first_attack"), "112345 ! 112345", 0),
        (json!("wounded"), &"112345 ! ".repeat(5)[..42], 0),
        (json!("wounded"), &"112345 ! ".repeat(6)[..51], 1),
    ] {
        let score = score(&holding(&[json!({"when": when, "points": 1})], 9990, Value::Null), script);
        let plain = Score::new(score.dice, Scoring::Added, &Points::STANDARD);
        assert_eq!(
            (score.points - plain.points, score.effects.len()),
            (times, times.min(1) as usize),
            "{when} {script}"
        );
    }
}

#[test]
fn a_score_lists_what_changed_it_and_its_calculation_is_true() {
    let powers = [
        json!({"face": {"from": 1, "to": 6}}),
        json!({"when": {"each": [6]}, "points": 10, "multiplier": 1}),
        json!({"when": "each_triple", "points": 5}),
    ];
    let game = holding(&powers, 9990, json!({"armour": 150}));
    let four = score(&game, "616166");
    let by = [By::Charm(0), By::Charm(1), By::Charm(1), By::Enemy];
    assert_eq!(
        labels(&four),
        by.into_iter().zip(["1→6", "+50", "+5×", "−150"].map(String::from)).collect::<Vec<_>>()
    );
    assert_eq!(four.calculation(), "(45 + 50 + 31) × (8 + 5) − 150 = 1488");
    assert_eq!((four.dice, four.groups()), (Dice::of("616166"), vec![pick("12356"), pick("4")]));
    assert_eq!(
        played(game.clone(), "616166").all.die_label(1),
        "Die 2 shows 1, counted as 6 (Five of a kind)"
    );
    assert_eq!(labels(&score(&game, "223345")), [(By::Enemy, "−132".into())]);

    let gulped = score(
        &holding(&[], 9990, json!({"when": "each_spare_die", "points": -9, "multiplier": -2})),
        "112345",
    );
    assert_eq!(gulped.calculation(), "(20 − 20 + 16) × (2 − 1) = 16");
}

#[test]
fn dice_fall_into_groups_and_hands_have_a_rarity() {
    for (digits, scoring, groups, rarity) in [
        ("152136", Scoring::Added, "14 6 2 5 3", 0),
        ("343643", Scoring::Added, "136 25 4", 2),
        ("113366", Scoring::Added, "56 34 12", 2),
        ("113366", Scoring::Single, "56 34 1 2", 1),
        ("614253", Scoring::Added, "2 4 6 3 5 1", 3),
        ("222222", Scoring::Single, "123456", 4),
    ] {
        let score = Score::new(Dice::of(digits), scoring, &Points::STANDARD);
        assert_eq!(
            (score.groups(), score.rarity()),
            (groups.split(' ').map(pick).collect(), rarity),
            "{digits}"
        );
    }
}

#[test]
fn the_table_shows_what_each_hand_is_paid() {
    let charmed =
        [json!({"when": "each_pair", "multiplier": 2}), json!({"when": "no_spare_die", "points": 25})];
    for (scoring, powers, rows) in [
        (Scoring::Added, &[][..], 11),
        (Scoring::Single, &[], 9),
        (Scoring::Added, &charmed, 11),
        (Scoring::Single, &charmed, 11),
    ] {
        let mut view = holding(powers, 9990, Value::Null).all;
        std::sync::Arc::make_mut(&mut view.options).scoring = scoring;
        let pays = view.pays();
        assert_eq!(pays.len(), rows);
        assert!(pays.is_sorted_by_key(|pay| (pay.points + 21) * pay.multiplier));
        for &dice in groups::hands() {
            let score = view.conditions(view.fight).score(dice, 0);
            let Pay { points, multiplier, is_changed, .. } = pays[view.pay_row(&score)];
            assert_eq!(
                (points, multiplier, is_changed),
                (score.points, score.multiplier, !score.effects.is_empty())
            );
        }
    }
    let view =
        played(holding(&[json!({"when": {"each": [6]}, "points": 5})], 9990, Value::Null), "333446").all;
    let (row, outlook) =
        (view.pay_row(&view.score().unwrap()), Advisor::new(&view).unwrap().end_of_turn(Pick::NONE));
    assert_eq!(
        view.pays()[row],
        Pay { title: "Full house".into(), points: 50, multiplier: 6, is_changed: false }
    );
    assert_eq!(outlook.rows[row], 1.0);
}

#[test]
fn guards_soften_the_answer_and_healing_follows_it() {
    let powers = [json!({"guard": 3}), json!({"heal": 2, "heal_on_kill": 4})];
    let mut game = holding(&powers, 1000, json!({"when": "each_reroll_used", "guard": -20}));
    assert_eq!(game.all.next_attack(), Some(7));
    for (script, strike, regained, health) in
        [("112345", Some(7), 2, 95), ("112345 r1 1", Some(27), 2, 70), ("666666", None, 6, 76)]
    {
        game = played(game, script);
        assert_eq!(game.all.next_attack(), strike);
        game = played(game, "!");
        assert_eq!((game.all.last_exchange().unwrap().regained(), game.all.fight.health), (regained, health));
    }
    let fallen = played(holding(&powers, 9990, json!({"when": {"each": [1]}, "guard": -50})), "112345 !").all;
    assert_eq!((fallen.due(), fallen.last_exchange().unwrap().regained()), (Due::Nothing, 0));
}

#[test]
fn no_healing_makes_a_fight_endless() {
    let game =
        played(holding(&[json!({"heal": 50})], 9990, json!({"armour": 2000})), &"112345 ! ".repeat(29));
    assert_eq!((game.all.fight.health, game.all.next_attack()), (100, Some(100)));
    assert_eq!(played(game, "112345 !").turn(), Turn::Over);
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let most = json!({"when": "each_reroll_left", "points": 200, "multiplier": 20, "heal": 50, "guard": 50, "rerolls": 3});
    let mut game = holding(&vec![most.clone(); 8], 9990, most);
    std::sync::Arc::make_mut(&mut game.all.options).points = Points::new([(10_000, 1000); 9]);
    let game = played(game, "666655");
    assert_eq!((game.all.rerolls_left(), Advisor::new(&game.all).unwrap().best), (23, Pick::NONE));
    assert!(played(game, "! oN8,N9,N10").all.best_charm().is_some());
    assert_eq!(holding(&[json!({"rerolls": -3})], 10, json!({"rerolls": -3})).all.rerolls_a_turn(), 0);
}

#[test]
fn descriptions_are_made_from_the_numbers() {
    for (power, words) in [
        (json!({"multiplier": 4, "rerolls": -1}), "+4 multiplier, −1 reroll a turn."),
        (json!({"when": {"each": [5, 1, 3]}, "points": -8}), "For each 1, 3 or 5: −8 points."),
        (
            json!({"heal": 2, "face": {"from": 6, "to": 1, "every": true}}),
            "With each attack: you regain 2 health. Every 6 counts as a 1.",
        ),
    ] {
        assert_eq!(holding(&[power], 10, Value::Null).all.charms()[0].description(), words);
    }
}

#[test]
fn the_shipped_charms_and_rules_are_many_and_told_briefly() {
    let Options { charms, enemies, .. } = Setup::default().into();
    let rules: Vec<_> = enemies.iter().filter_map(Enemy::rule).collect();
    assert!(charms.len() >= 20 && enemies.len() >= 12 && rules.len() >= 6);
    let texts: std::collections::HashSet<_> =
        charms.iter().map(Charm::description).chain(rules.clone()).collect();
    assert_eq!(texts.len(), charms.len() + rules.len());
    for text in texts {
        assert!(text.chars().count() <= 70 && text.matches('.').count() == 1, "{text}");
    }
}

#[test]
fn the_good_player_values_a_charm_by_the_enemies_ahead() {
    let best = |rule: Value| {
        let charms = [
            json!({"when": {"each": [6]}, "multiplier": 2}),
            json!({"when": {"each": [1]}, "multiplier": 1}),
            json!({"points": 1}),
        ];
        let options = json!({
            "mode": "expedition",
            "enemies": [imp("A", 10, Value::Null), imp("B", 4000, rule)],
            "fights": vec![json!({"tier": 1, "health_percent": 100}); 2],
            "charms": (0..3).map(|place| json!({"name": place.to_string(), "power": charms[place]})).collect::<Vec<_>>(),
        });
        played(Roller::new(lenient(&options).unwrap()), "lA,B 666666 ! o0,1,2").all.best_charm()
    };
    assert_eq!(
        [Value::Null, json!({"face": {"from": 6, "to": 1, "every": true}})].map(best),
        [Some(0), Some(1)]
    );
}
