use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::lab;

#[test]
fn each_question_is_answered_before_the_next_is_asked() {
    for level in ["easy", "normal", "hard"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dice-lab"));
        command.args(["policy", "--level", level]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut policy = command.spawn().unwrap();
        let mut lines = BufReader::new(policy.stdout.take().unwrap()).lines();
        let mut next = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();
        assert!(next().get("recall").is_some());
        for question in ["", "2x4 3x1", "1x1 10x6\r"] {
            writeln!(policy.stdin.as_mut().unwrap(), "{question}").unwrap();
            let answer = next();
            assert_eq!(answer.as_object().unwrap().len(), 252);
            let total: f64 = answer["12446"].as_object().unwrap().values().map(|p| p.as_f64().unwrap()).sum();
            assert!((total - 1.0).abs() < 1e-6);
            assert_eq!(answer["11111"] == json!({"challenge": 1.0}), question.contains("10x6"));
        }
        assert!(policy.wait().unwrap().success());
    }
}

#[test]
fn the_default_slider_can_be_spelled_out() {
    let opening =
        |options: &[&str]| lab::run(&[&["policy", "--level", "hard"], options].concat(), b"\n").unwrap();
    assert_eq!(opening(&[]), opening(&["--bluff", "50"]));
    assert_ne!(opening(&[]), opening(&["--bluff", "51"]));
}

#[test]
fn a_bad_question_is_named() {
    for (input, fault) in [
        (&b"\n3x1 2x6\n"[..], "line 2: 2x6 does not beat 3x1"),
        (b"11x1", "only 10 dice are in play"),
        (b"2x4 challenge", "\"challenge\": a bid is"),
        (b"\xff", "line 1"),
        (&[b' '; 4097], "line 1: it is longer than the limit of 4096 bytes"),
    ] {
        assert!(lab::run(&["policy", "--level", "easy"], input).unwrap_err().contains(fault), "{fault}");
    }
    assert!(lab::run(&["policy", "--level", "easy", "--bluff", "101"], b"").unwrap_err().contains("101"));
}

#[test]
fn the_limit_is_for_each_line() {
    let lines = format!("{:4096}\n{:4096}", "2x4", "3x4");
    assert_eq!(lab::run(&["policy", "--level", "easy"], lines.as_bytes()).unwrap().lines().count(), 3);
}
