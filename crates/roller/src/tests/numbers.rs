//! A run is played by the numbers of its record.

use super::*;
use crate::arena::{Series, Strategy};

fn read(options: Value) -> Options {
    lenient(&options).unwrap()
}

fn imps(count: usize, health: u32) -> Value {
    json!(vec![json!({"name": "Imp", "health": health, "attack": {"name": "Jab", "strikes": [100]}}); count])
}

/// Released records replay by these figures. If this fails, mend the code and not the test.
#[test]
fn what_a_record_leaves_out_is_as_released() {
    let options = read(json!({}));
    assert_eq!(options, read(json!({"difficulty": "normal", "scoring": "added"})));
    assert_eq!((options.health, options.first_rerolls, options.rerolls_per_kill), (100, 2, 1));
    let rows = Pattern::ALL.map(|pattern| options.points.of(pattern));
    assert_eq!(rows.map(|row| row.points), [20, 25, 30, 35, 35, 45, 45, 50, 70]);
    assert_eq!(rows.map(|row| row.multiplier), [2, 3, 4, 5, 6, 8, 8, 10, 16]);
    let attacks = options.enemies.iter().map(|Enemy { attack, .. }| {
        (&attack.strikes[..], [attack.growth, attack.per_one, attack.fury, attack.drain])
    });
    let released: [(&[u8], _); 6] = [
        (&[5], [0; 4]),
        (&[5], [0, 5, 0, 0]),
        (&[0, 20], [0; 4]),
        (&[10], [0, 0, 0, 150]),
        (&[5], [5, 0, 0, 0]),
        (&[5], [0, 0, 10, 0]),
    ];
    assert_eq!(attacks.collect::<Vec<_>>(), released);
    for (difficulty, scoring, health) in [
        ("easy", "added", [520, 770, 1290, 1200, 1550, 2240]),
        ("easy", "single", [430, 640, 1070, 990, 1280, 1850]),
        ("normal", "added", [610, 910, 1520, 1410, 1820, 2630]),
        ("normal", "single", [530, 790, 1320, 1230, 1580, 2290]),
        ("hard", "added", [720, 1080, 1800, 1680, 2160, 3120]),
        ("hard", "single", [630, 950, 1580, 1470, 1890, 2730]),
    ] {
        let enemies = read(json!({"difficulty": difficulty, "scoring": scoring})).enemies;
        assert_eq!(enemies.iter().map(|enemy| enemy.health).collect::<Vec<_>>(), health);
    }
}

#[test]
fn every_number_is_written_and_read_back() {
    let points = Points::new(std::array::from_fn(|row| (row as u32, row as u32 + 1)));
    let changed = Options { points, first_rerolls: 0, rerolls_per_kill: 2, health: 7, ..Options::default() };
    for options in [Options::default(), changed] {
        assert_eq!(read(json!(options)), options);
    }
}

#[test]
fn the_rules_and_the_words_follow_the_record() {
    let points = json!({"pair": {"points": 4, "multiplier": 100}});
    let game = Roller::new(read(
        json!({"points": points, "first_rerolls": 0, "rerolls_per_kill": 2, "enemies": imps(2, 2000)}),
    ));
    assert_eq!(played(game.clone(), "112345").legal_moves(), [Step::Attack]);
    let (view, names) = (played(game, "112345 !").all, ["Ann".to_owned()].into_iter().collect());
    let results: Vec<_> = Roller::log(&view, &names, 1).into_iter().map(|line| line.result).collect();
    assert_eq!(results[1..], ["(4 + 16) × 100 = 2000", "2 rerolls a turn"]);
    assert_eq!(Roller::moments(&view, &names)[0].detail, "Ann defeats Imp and gains 2 rerolls.");
}

#[test]
fn the_advisor_and_perfect_play_follow_the_record() {
    // Only a straight kills, and the answer to any other hand ends the run.
    let points = json!({"straight": {"points": 0, "multiplier": 1000}});
    let options =
        |rerolls| read(json!({"points": points, "first_rerolls": rerolls, "enemies": imps(1, 9999)}));
    let series = Series::play(Strategy::Perfect, &options(0), 1, 1).unwrap();
    assert!((series.exact_win_chance.unwrap() - 720.0 / 46656.0).abs() < 1e-12);
    let advisor = Advisor::new(&played(Roller::new(options(5)), "112345").all).unwrap();
    assert_eq!((advisor.goal, advisor.best.count()), (Goal::KillChance, 1));
    assert!((advisor.end_of_turn(advisor.best).kill_chance - (1.0 - (5.0_f64 / 6.0).powi(5))).abs() < 1e-12);
}

#[test]
fn a_kill_is_certain_only_if_no_throw_misses() {
    let chance = |health| {
        let game = Roller::new(read(
            json!({"first_rerolls": 5, "rerolls_per_kill": 2, "enemies": imps(10, health)}),
        ));
        let view = played(game, &format!("{} 112345", "666666 ! ".repeat(9))).all;
        text::chance_in_figures(Advisor::new(&view).unwrap().end_of_turn(Pick::ALL).kill_chance)
    };
    assert_eq!([72, 73].map(chance), ["100%", "over 99.99%"]);
}

#[test]
fn numbers_beyond_the_limits_are_refused_by_name() {
    for (options, message) in [
        (json!({"first_rerolls": 6}), "first_rerolls: expected 0 to 5, found 6"),
        (json!({"rerolls_per_kill": -1}), "rerolls_per_kill: expected 0 to 2, found -1"),
        (
            json!({"points": {"pair": {"points": 1, "multiplier": 0}}}),
            "points.pair.multiplier: expected 1 to 1000, found 0",
        ),
        (
            json!({"points": {"triple": {"points": 10_001, "multiplier": 1}}}),
            "points.triple.points: expected 0 to 10000, found 10001",
        ),
    ] {
        assert_eq!(lenient::<Options>(&options).unwrap_err().to_string(), message);
    }
}
