use serde_json::json;

use crate::lab;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/roller-1.json");

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn file(text: &str) -> (tempfile::NamedTempFile, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let path = file.path().to_str().unwrap().to_owned();
    (file, path)
}

#[test]
fn score_follows_the_scoring() {
    assert_eq!(lab::json(&words("score 3 3 3 4 4 6"))["score"], 438);
    assert_eq!(
        lab::run(&words("score 3 3 3 4 4 6 --scoring single"), b"").unwrap(),
        "Full house: (35 + 23) × 5 = 290\n"
    );
}

#[test]
fn odds_take_a_points_file_and_check_themselves() {
    let (_file, path) = file(r#"{"straight": {"points": 698, "multiplier": 10}}"#);
    let odds =
        lab::json(&[&words("odds --rolls 1 --simulate 5000 --seed 1 --points")[..], &[&path]].concat());
    // A straight comes 720 times in 46,656, and now scores 6480 more.
    assert!((odds["best_mean_score"].as_f64().unwrap() - 312.2551).abs() < 1e-4);
    assert!((odds["keep_largest"]["two_pair"].as_f64().unwrap() - 0.385_802_47).abs() < 1e-8);
    assert!((1e-6..0.03).contains(&odds["simulated"]["largest_gap"].as_f64().unwrap()));
}

#[test]
fn throws_are_read_and_repeatable() {
    let report = lab::json(&words("throws --count 20 --seed 1"));
    let dice: u64 = report["faces"].as_array().unwrap().iter().map(|count| count.as_u64().unwrap()).sum();
    assert_eq!((dice, &report["misread"], &report["cocked"]), (120, &json!(0), &json!(0)));
    assert_eq!(report["faces"], lab::json(&words("throws --count 20 --seed 1"))["faces"]);
}

#[test]
fn the_arena_plays_one_player_against_an_enemy_file() {
    let enemies = include_str!("../../assets/enemies.json");
    let mut weak: serde_json::Value = serde_json::from_str(enemies).unwrap();
    weak["health_percent"]["hard"]["added"] = 1.into();
    let (_file, path) = file(&weak.to_string());
    let command = words("arena --game roller --mode classic --players easy --matches 20 --difficulty hard");
    assert_eq!(lab::json(&command)["wins"], json!([0, 20]));
    assert_eq!(lab::json(&[&command[..], &["--enemies", &path]].concat())["wins"], json!([20, 0]));
}

#[test]
fn bad_arguments_and_files_name_their_cause() {
    let (_file, path) = file(r#"{"pair": {"points": "many", "multiplier": 2}}"#);
    for (command, cause) in [
        (words("score 1 2 3"), "six dice, not 3"),
        (words("score 1 2 3 4 5 7"), "1 to 6"),
        (words("odds --rolls 11"), "1..=10"),
        ([&words("odds --rolls 1 --points")[..], &[&path]].concat(), "pair.points: expected a whole number"),
        (
            [&words("arena --game roller --players easy --enemies")[..], &[&path]].concat(),
            "\"format\" is missing",
        ),
        (words("arena --game roller --players easy,hard"), "needs one player"),
        (words("arena --game roller --players easy:5"), "no bluffing slider"),
        (words("arena --players easy,easy --difficulty hard"), "for --game roller"),
        (words("arena --players easy,easy --mode classic"), "for --game roller"),
        (words("arena --game roller --players easy --mode classic --charms x"), "for --mode expedition"),
        (words("arena --game roller --players easy --mode expedition --enemies x"), "takes --pool"),
        (words("throws --count 0"), "--count"),
    ] {
        let complaint = lab::run(&command, b"").unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn show_prints_a_run() {
    let report = lab::json(&["show", SAMPLE]);
    assert_eq!((&report["winner"], &report["score"]), (&json!(0), &json!([2, 0])));
    let text = lab::run(&["show", SAMPLE], b"").unwrap();
    let lines: Vec<_> =
        text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    let first_turn = [
        "1 Zoë Throw 1 1 2 3 4 5: Pair",
        "1 Zoë Reroll 2 3 4 5 1 1 3 3 6 6: Two pair + Pair",
        "1 Zoë Attack Sixpence (25 + 20 + 20) × (3 + 2) = 325",
        "1 Enemies Penny peck for 15 Health 25, enemy 175",
    ];
    assert_eq!(lines[3..7], first_turn);
    assert_eq!(lines.last().unwrap(), "Zoë wins the run. Enemies defeated: 2 of 2.");
}

#[test]
fn the_arena_plays_expeditions_with_changed_files() {
    let mut weak: serde_json::Value =
        serde_json::from_str(include_str!("../../assets/expedition.json")).unwrap();
    weak["health_percent"]["normal"]["added"] = 1.into();
    let charm = |points: u32| json!({"name": format!("C{points}"), "power": {"points": points}});
    let charms = json!({"format": 1, "charms": (1..=7).map(charm).collect::<Vec<_>>()});
    let [(_pool, pool), (_charms, charms)] = [weak, charms].map(|data| file(&data.to_string()));
    let command = words("arena --game roller --mode expedition --players hard --matches 8 --seed 1");
    let report = lab::json(&[&command[..], &["--pool", &pool, "--charms", &charms]].concat());
    let total = |field: &str| -> u64 {
        report["charms"].as_object().unwrap().values().map(|charm| charm[field].as_u64().unwrap()).sum()
    };
    assert_eq!((&report["wins"], ["offered", "taken", "won"].map(total)), (&json!([8, 0]), [120, 40, 40]));
    assert!(report["charms"]["C7"].is_object());
    assert_eq!(lab::json(&command), lab::json(&command));
    assert!(lab::run(&command, b"").unwrap().contains("\nHorseshoe "));
    assert!(
        lab::json(&words("arena --game roller --mode classic --players easy --matches 1"))
            .get("charms")
            .is_none()
    );
    assert!(lab::json(&words("arena --game roller --players easy --matches 1")).get("charms").is_some());
}

#[test]
fn show_prints_an_expedition() {
    let text = lab::run(&["show", &SAMPLE.replace("roller-1", "roller-1-expedition")], b"").unwrap();
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for line in [
        "1 Enemies Line up Imp, Thimble, Ogre",
        "1 Zoë Take Coin +20 points.",
        "4 Zoë Attack Ogre (70 + 20 + 36) × 16 − 100 = 1916",
        "Enemies defeated: 3 of 3.",
    ] {
        assert!(text.contains(line), "{text}");
    }
}
