use std::fs;

use serde_json::{Value, json};

use crate::lab;

const RECORD: &str = r#"{"format": 1, "game": "dudo", "options": {"dice": 2, "ones": "halving", "palifico": true, "exact": "regain"},
 "players": [{"name": "North"}, {"name": "East"}, {"name": "South"}],
 "steps": [{"roll": [[1, 4], [4, 6], [2, 3]]}, {"bid": "2x4"}, {"bid": "3x4"}, "exact", {"resign": 1}]}"#;

pub fn show(record: &str, options: &[&str]) -> Result<String, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, record).unwrap();
    lab::run(&[&["show", file.path().to_str().unwrap()], options].concat(), b"")
}

#[test]
fn a_record_is_shown_as_text_csv_and_json() {
    let text = "\
North against East against South

Round  Player  Move               Result
1      North   Bid two 4s         True (3)
1      East    Raise to three 4s  True (3)
1      South   Exact              Right
1              Count: three 4s    South has a full cup, and nobody loses a die.
1      East    Resign

Unfinished, with dice 2-0-2.
";
    let csv = "\
round,player,move,result
1,North,Bid two 4s,True (3)
1,East,Raise to three 4s,True (3)
1,South,Exact,Right
1,,Count: three 4s,\"South has a full cup, and nobody loses a die.\"
1,East,Resign,
";
    assert_eq!(show(RECORD, &[]).unwrap(), text);
    assert_eq!(show(RECORD, &["--csv"]).unwrap(), csv);
    let report: Value = serde_json::from_str(&show(RECORD, &["--json"]).unwrap()).unwrap();
    assert_eq!(json!([report["winner"], report["score"]]), json!([null, [2, 0, 2]]));
}

#[test]
fn the_sample_is_a_whole_match_with_palifico() {
    let report = lab::json(&["show", "tests/formats/dudo-1.json"]);
    assert_eq!(json!([report["winner"], report["score"]]), json!([2, [0, 0, 1]]));
    let palificos = report["log"].as_array().unwrap().iter().filter(|line| line["move"] == "Palifico");
    assert_eq!(palificos.map(|line| line["round"].clone()).collect::<Vec<_>>(), [3, 4, 5]);
}

#[test]
fn a_bad_record_is_refused_with_the_step_and_the_rule() {
    let nine = format!("{}{{\"name\": \"East\"}}", "{}, ".repeat(6));
    for (old, new, place, rule) in [
        ("3x4", "2x3", "step 3", "2x3 does not beat 2x4"),
        ("2x4", "2x1", "step 2", "nobody opens on ones"),
        ("3x4", "7x4", "step 3", "only 6 dice are in play"),
        ("regain", "off", "step 4", "exact cannot be called"),
        ("[4, 6]", "[4]", "step 1", "seat 1 has 2 dice, not 1"),
        ("[4, 6]", "[4, 6, 6, 6, 6, 6]", "step 1", "five dice at most"),
        ("[4, 6], ", "", "step 1", "a hand for each of the 3 seats, not 2"),
        ("\"resign\": 1", "\"resign\": 3", "step 5", "nobody is playing in seat 3"),
        ("{\"name\": \"East\"}", &nine, "players", "needs 2 to 8, and the record has 9"),
        ("\"dice\": 2", "\"dice\": 6", "options", "dice is 1 to 5, not 6"),
    ] {
        let complaint = show(&RECORD.replace(old, new), &[]).unwrap_err();
        assert!(complaint.contains(place) && complaint.contains(rule), "{complaint}");
    }
}

#[test]
fn a_series_has_a_figure_for_each_player_and_a_seed_repeats_it() {
    let series = |rules, seed| {
        let players = "lowest,hard,random,easy:0,greedy,believer";
        lab::json(&[
            "arena",
            "--game",
            "dudo",
            "--players",
            players,
            "--rules",
            rules,
            "--matches",
            "60",
            "--seed",
            seed,
        ])
    };
    let report = series("spot-on", "1");
    assert_eq!(report, series("spot-on", "1"));
    assert_ne!(report["bluff_share"], series("spot-on", "2")["bluff_share"]);
    assert_eq!(report["options"]["exact"], "others_lose");
    let wins: Vec<u64> = serde_json::from_value(report["wins"].clone()).unwrap();
    assert!(wins.len() == 6 && wins.iter().sum::<u64>() == 60 && wins[1] > 15 && wins[2] == 0, "{wins:?}");
    assert!(report["exact_share"][1].as_f64().unwrap() > 0.0 && report["exact_share"][4] == 0.0);
    assert_eq!(series("wild", "1")["exact_share"][1], 0.0);
    let table = lab::run(&["arena", "--game", "dudo", "--players", "easy,easy,slow", "--matches", "3"], b"");
    assert!(table.is_ok_and(|text| text.contains("seats rotated") && text.lines().count() == 5));
}

#[test]
fn what_does_not_fit_the_game_is_named() {
    for (arguments, fault) in [
        ("--game dudo --players easy", "needs 2 to 8 players for Dudo, and has 1"),
        ("--game dudo --players easy,easy,easy,easy,easy,easy,easy,easy,easy", "has 9"),
        ("--game dudo --players easy,liar:5", "liar has no bluffing slider"),
        ("--game dudo --players easy,easy --rules perudo", "dudo, wild, spot-on"),
        ("--game dudo --players easy,easy --scoring added", "are for --game roller"),
        ("--players easy,easy --rules wild", "--rules is for --game dudo"),
        ("--game hex --players easy,liar", "liar plays only with --game dudo"),
    ] {
        let arguments: Vec<&str> = ["arena"].into_iter().chain(arguments.split(' ')).collect();
        let complaint = lab::run(&arguments, b"").unwrap_err();
        assert!(complaint.contains(fault), "{complaint}");
    }
}

#[test]
fn learning_carries_on_from_its_own_checkpoint_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let [file, checkpoint] = ["learned", "checkpoint"].map(|name| folder.path().join(name));
    let learn = |steps| {
        let [file, checkpoint] = [&file, &checkpoint].map(|path| path.to_str().unwrap());
        lab::run(&["learn", file, "--checkpoint", checkpoint, "--steps", steps], b"")
    };
    learn("2").unwrap();
    let [learned, saved] = [&file, &checkpoint].map(|path| fs::read(path).unwrap());
    fs::remove_file(&file).unwrap();
    learn("2").unwrap();
    assert!(fs::read(&file).unwrap() == learned);
    assert!(learn("3").unwrap_err().contains("from a run of 2 steps, not 3"));
    let not_a_number = [&saved[..saved.len() - 4], &[0xff; 4]].concat();
    for (bytes, fault) in
        [(&saved[..99], "cut off"), (&not_a_number, "damaged"), (&learned, "not a checkpoint")]
    {
        fs::write(&checkpoint, bytes).unwrap();
        assert!(learn("2").unwrap_err().contains(fault), "{fault}");
    }
}

#[test]
fn a_counter_strategy_is_trained_and_measured_against_any_fixed_player() {
    let counter = |against, steps| {
        ["counter", "--against", against, "--seats", "2,3", "--steps", steps, "--matches", "200"]
    };
    let [untrained, trained] = ["1", "150"].map(|steps| lab::json(&counter("slow", steps))["tables"].clone());
    assert_eq!([&trained[0]["seats"], &trained[1]["seats"]], [2, 3]);
    assert!(trained[1]["win_share"].as_f64().unwrap() > untrained[1]["win_share"].as_f64().unwrap() + 0.2);
    for (against, fault) in
        [("adaptive", "no fixed strategy"), ("easy,hard", "one player"), ("run:exit 3", "Position: ")]
    {
        assert!(lab::run(&counter(against, "1"), b"").unwrap_err().contains(fault), "{against}");
    }
}
