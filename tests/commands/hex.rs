use serde_json::json;

use crate::lab;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/hex-1.json");
const BRAWL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/hex-1-brawl.json");

#[test]
fn show_prints_a_hex_record() {
    let expected = "\
Round  Player  Move                    Result
1              Set up                  Hearts on D3 and C3
1      Zoë     Roll 2 4 3              Movement 4, Attack 2, Defense 3
1      Zoë     Move A1 to C2           3 steps
1      South   Roll 5 1 6              Defense 1, Attack 5, Movement 6
1      South   Move F5 to C3           5 steps
1      South   Heal 4 + 3              28 HP
1              New heart on A5
1      South   Attack 7.5 against 4.5  3 damage, 18 HP left
2      Zoë     Roll 1 1 6              Movement 1, Attack 6, Defense 1
2      Zoë     Stay on C2
2      Zoë     Attack 6 against 1      5 damage, 23 HP left
2              Resignation             South wins

South wins 23-18.
";
    assert_eq!(lab::run(&["show", SAMPLE], b"").unwrap().split_once("\n\n").unwrap().1, expected);
    let report = lab::json(&["show", SAMPLE]);
    assert_eq!((&report["winner"], &report["score"]), (&json!(1), &json!([18, 23])));
}

#[test]
fn a_bad_hex_step_is_named_with_its_rule() {
    for (good, bad, fault) in [
        (r#""finish":"C2""#, r#""finish":"F4""#, "F4 is 8 steps away, and the move has 4 left"),
        (r#""finish":"C3""#, r#""finish":"G9""#, "a hex is A1 to F5"),
        (r#""heal":4"#, r#""heal":7"#, "a die shows 1 to 6, not 7"),
        (r#""heart":"A5""#, r#""heart":"C2""#, "step 13"),
        (r#"["normal","defense","attack","normal","#, "[", "expected a list of 6"),
        ("timed", "short", "one of classic, timed"),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, std::fs::read_to_string(SAMPLE).unwrap().replacen(good, bad, 1)).unwrap();
        let complaint = lab::run(&["show", file.path().to_str().unwrap()], b"").unwrap_err();
        assert!(complaint.contains(fault), "{complaint}");
    }
}

#[test]
fn a_seed_repeats_a_hex_series() {
    let series = || lab::json(&["arena", "--game=hex", "--players=greedy,easy", "--matches=40", "--seed=1"]);
    let report = series();
    assert_eq!(report, series());
    let wins = [0, 1].map(|player| report["wins"][player].as_u64().unwrap());
    assert!(wins[0] + wins[1] == 40 && wins[0] > wins[1], "{wins:?}");
    assert!((1..40).contains(&report["first_seat_wins"].as_u64().unwrap()));
}

#[test]
fn hex_has_no_bluffing_slider() {
    let complaint = lab::run(&["arena", "--game=hex", "--players=hard,easy:80"], b"").unwrap_err();
    assert!(complaint.contains("easy:80: Die Die Dice has no bluffing slider"), "{complaint}");
}

#[test]
fn show_plays_a_brawl_by_its_own_numbers() {
    let expected = "\
Round  Player  Move                     Result
1              Set up                   Hearts on D3 and C3
1      Zoë     Roll 4 2 3               Movement 4, Attack 2, Defense 3
1      Zoë     Move A1 to C3            4 steps
1      Zoë     Heal 4 + 3               24 HP, the limit
1              New heart on A5
1      South   Roll 3 5 1               Movement 3, Attack 5, Defense 1
1      South   Move F5 to E3            3 steps
1              Attacks grow             Attack dice count 2 more
2      Zoë     Roll 1 6 2               Movement 1, Attack 6, Defense 2
2      Zoë     Move C3 to D3            1 step
2      Zoë     Heal 1 + 3               24 HP, the limit
2              New heart on F1
2      Zoë     Attack 12 against 1.5    10 damage, 11 HP left
2      South   Roll 1 3 1               Movement 1, Attack 3, Defense 1
2      South   Stay on E3
2      South   Attack 5 against 2       3 damage, 21 HP left
2              Attacks grow             Attack dice count 4 more
3      Zoë     Roll 1 5 4               Movement 1, Attack 5, Defense 4
3      Zoë     Stay on D3
3      Zoë     Attack 13.5 against 1.5  12 damage, 0 HP left
3              Knockout                 Zoë wins

Zoë wins 21-0.
";
    assert_eq!(lab::run(&["show", BRAWL], b"").unwrap().split_once("\n\n").unwrap().1, expected);
}

#[test]
fn the_arena_plays_each_length() {
    let series = |length: &[&str]| {
        let arguments = ["arena", "--game=hex", "--players=greedy,greedy", "--matches=10", "--seed=1"];
        lab::json(&[&arguments, length].concat())
    };
    let [brawl, timed, classic] = ["brawl", "timed", "classic"].map(|length| series(&["--length", length]));
    assert_eq!(brawl, series(&[]));
    assert_eq!((&timed["median_rounds"], &timed["unfinished"]), (&json!(15), &json!(0)));
    assert_eq!((&brawl["knockouts"], &brawl["unfinished"]), (&brawl["wins"], &json!(0)));
    assert_eq!((&classic["wins"], &classic["knockouts"]), (&json!([0, 0]), &json!([0, 0])));
    assert_eq!((&classic["median_rounds"], &classic["unfinished"]), (&json!(200), &json!(10)));

    let arguments =
        ["arena", "--game=hex", "--players=greedy,greedy", "--matches=2", "--seed=1", "--length=classic"];
    let text = lab::run(&arguments, b"").unwrap();
    assert!(text.ends_with("Median rounds: 200. Unfinished after 200 rounds: 2.\n"), "{text}");
}

#[test]
fn only_hex_has_a_length() {
    for game in ["duel", "dudo", "roller"] {
        let complaint = lab::run(&["arena", "--game", game, "--players=easy,easy", "--length=brawl"], b"");
        assert!(complaint.unwrap_err().contains("--length is for --game hex"), "{game}");
    }
}
