use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::lab;

const DUEL: &str = r#"{"game": "duel", "hand": [1, 4, 4, 5, 6], "bids": ["2x4"]}"#;
const DUDO: &str = r#"{"game": "dudo", "options": {"ones": "wild"}, "dice": [5, 3, 4], "opener": 0, "palifico": false, "hand": [1, 4, 6], "bids": ["3x4"]}"#;

fn moves(options: &[&str], line: &str) -> Value {
    let printed = lab::run(&[&["move"], options].concat(), line.as_bytes()).unwrap();
    serde_json::from_str::<Value>(&printed).unwrap()["moves"].take()
}

/// The Dudo position, with these fields in place of its own.
fn dudo_with(changes: Value) -> String {
    let mut position: Value = serde_json::from_str(DUDO).unwrap();
    position.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    position.to_string()
}

#[test]
fn each_position_is_answered_before_the_next_is_asked() {
    for level in ["easy", "normal", "hard"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dice-lab"));
        command.args(["move", "--level", level]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut program = command.spawn().unwrap();
        let mut lines = BufReader::new(program.stdout.take().unwrap()).lines();
        for position in [DUEL, DUDO, &dudo_with(json!({"bids": ["12x4"]}))] {
            writeln!(program.stdin.as_mut().unwrap(), "{position}\r").unwrap();
            let answer: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
            let total: f64 = answer["moves"].as_object().unwrap().values().map(|p| p.as_f64().unwrap()).sum();
            assert!((total - 1.0).abs() < 1e-6);
            assert_eq!(answer["moves"].get("challenge") == Some(&json!(1.0)), position.contains("12x4"));
        }
        assert!(program.wait().unwrap().success());
    }
}

#[test]
fn a_duel_is_played_as_its_policy_says() {
    let options = ["--level", "normal", "--bluff", "80"];
    let policy = lab::run(&[&["policy"], &options[..]].concat(), b"2x4").unwrap();
    let policy: Value = serde_json::from_str(policy.lines().nth(1).unwrap()).unwrap();
    assert_eq!(moves(&options, &DUEL.replace("1, 4, 4", "4, 1, 4")), policy["14456"]);
}

#[test]
fn spelling_and_defaults_change_nothing_and_the_slider_does() {
    let usual = moves(&["--level", "hard"], DUDO);
    let loose = r#"{"Game": "Dudo", "options": {"Ones": "WILD"}, "dice": [5, "3", 4.0], "hand": [6, 1, 4], "bids": ["3X4"], "note": 1}"#;
    assert_eq!(moves(&["--level", "hard", "--bluff", "50", "--json"], loose), usual);
    assert_ne!(moves(&["--level", "hard", "--bluff", "100"], DUDO), usual);
}

#[test]
fn a_character_plays_with_a_habit_at_their_own_level_only() {
    let marlow = moves(&["--character", "Marlow"], DUDO);
    assert_ne!(marlow, moves(&["--level", "normal"], DUDO));
    assert_eq!(marlow, moves(&["--character", "marlow", "--level", "normal"], DUDO));
    assert_eq!(moves(&["--character", "marlow", "--level", "easy"], DUDO), moves(&["--level", "easy"], DUDO));
    assert!(lab::run(&["move", "--character", "zed"], b"").unwrap_err().contains("one of pip, juniper"));
    assert!(lab::run(&["move"], b"").unwrap_err().contains("--level"));
}

#[test]
fn in_palifico_the_face_stays() {
    let position = dudo_with(json!({"dice": [1, 0, 3, 5], "palifico": true, "bids": ["1x4"]}));
    let moves = moves(&["--level", "hard"], &position);
    assert!(moves.as_object().unwrap().keys().all(|chosen| chosen.ends_with("x4")), "{moves}");
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    let changed = [
        (json!({"game": "hex"}), "game: expected one of duel, dudo"),
        (json!({"hand": null}), "the field \"hand\" is missing"),
        (json!({"hand": [1, 4]}), "hand: seat 1 is to move, and its number of dice is 3, not 2"),
        (json!({"hand": [1, 4, 7]}), "hand[2]: a die shows 1 to 6"),
        (json!({"dice": [5]}), "dice: a table has 2 to 8 seats, not 1"),
        (json!({"dice": [3, 3, 3, 3, 3, 3, 3, 3, 3]}), "dice: a table has 2 to 8 seats, not 9"),
        (json!({"dice": [255, 3, 255]}), "dice: a seat has 0 to 5, not 255"),
        (json!({"dice": [3, 0, 0]}), "dice: a round needs two seats"),
        (json!({"options": {"dice": 4}}), "dice: a seat has 0 to 4, not 5"),
        (json!({"options": {"dice": 6}}), "options.dice"),
        (json!({"opener": 3}), "opener: nobody is playing in seat 3"),
        (json!({"dice": [0, 3, 4]}), "opener: nobody is playing in seat 0"),
        (json!({"palifico": true}), "palifico: the opener must have just dropped"),
        (json!({"palifico": true, "dice": [1, 1, 1], "options": {"dice": 1}}), "must have just dropped"),
        (json!({"palifico": true, "dice": [1, 3]}), "palifico: it needs three seats"),
        (json!({"palifico": true, "dice": [1, 3, 3], "options": {"palifico": false}}), "turn it off"),
        (json!({"palifico": true, "dice": [1, 3, 3], "bids": ["1x4", "2x5"]}), "bids[1]: in a palifico"),
        (json!({"bids": ["13x4"]}), "bids[0]: only 12 dice are in play"),
        (json!({"bids": ["3x4", "3x2"]}), "bids[1]: 3x2 does not beat 3x4"),
        (json!({"bids": ["1x1"], "options": {}}), "bids[0]: nobody opens on ones"),
        (json!({"bids": ["exact"]}), "bids[0]: a bid is a quantity and a face"),
    ];
    let others = [
        (DUEL.replace("\"2x4\"", "\"2x4\", \"2x4\""), "bids[1]: 2x4 does not beat 2x4"),
        (DUEL.replace("1, 4", "4"), "its number of dice is 5, not 4"),
        (DUEL.replace("bids", "bid"), r#"unknown field "bid"; did you mean "bids"?"#),
        (DUDO.replace("opener", "Opner"), r#"unknown field "Opner"; did you mean "opener"?"#),
        (DUDO.replace("options", "option"), r#"did you mean "options"?"#),
        (DUDO.replace("ones", "one"), r#"options: unknown field "one""#),
        (DUDO.replace("palifico", "palafiko"), r#"did you mean "palifico"?"#),
        (DUEL.replace("\"bids\"", r#""bids": null, "bid""#), r#"did you mean "bids"?"#),
        (r#"{"game": "dudo", "ones": "plain", "dice": [1, 1], "hand": [1]}"#.to_owned(), "belongs in"),
        (DUEL[..20].to_owned(), "it is cut off"),
        ("2x4".to_owned(), "it is not valid JSON"),
        ("[]".to_owned(), "expected an object"),
        ("[".repeat(100), "it is nested deeper"),
        (format!("{DUEL:4097}"), "it is longer than the limit of 4096 bytes"),
    ];
    for (line, cause) in changed.map(|(changes, cause)| (dudo_with(changes), cause)).into_iter().chain(others)
    {
        let complaint = lab::run(&["move", "--level", "easy"], format!("{DUEL}\n{line}\n").as_bytes());
        let complaint = complaint.unwrap_err();
        assert!(complaint.starts_with("dice-lab: line 2: ") && complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn blank_lines_an_editors_encoding_and_fields_of_ones_own_change_no_answer() {
    let clean = format!("{DUEL}\n{DUDO}");
    let spaced = format!("\u{feff}\r\n{DUEL}\r\n \r\n{DUDO}\r\n\r\n");
    let utf16: Vec<u8> = spaced.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let annotated = clean.replace("\"game\"", r#""id": 7, "name": "x", "bid": "9x9", "game""#);
    for command in [&["move", "--level", "easy"][..], &["analyse"]] {
        let expected = lab::run(command, clean.as_bytes()).unwrap();
        for input in [spaced.as_bytes(), &utf16, annotated.as_bytes()] {
            assert_eq!(lab::run(command, input).unwrap(), expected);
        }
    }
}
