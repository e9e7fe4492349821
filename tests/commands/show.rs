use std::process::Command;

use serde_json::{Value, json};

const MATCH: &str = include_str!("../formats/match-1.json");

/// Standard output, or standard error if the command failed.
fn show(record: &str, options: &[&str]) -> Result<String, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, record).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_dice-lab"));
    let output = command.arg("show").arg(file.path()).args(options).env("TZ", "UTC").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn the_log_is_aligned_whatever_the_script() {
    let expected = "\
李 against South (computer, Hard), 2026-03-31 19:30

Round  Player  Move               Result
1      李      Bid two 4s         True (3)
1      South   Raise to three 4s  True (3)
1      李      Challenge          Wrong
1              Count: three 4s    Point to South
2      South   Bid two 5s
2      李      Resign             South wins

South wins 1-0.
";
    assert_eq!(show(&MATCH.replace("Zoë", "李"), &[]).unwrap(), expected);
}

#[test]
fn json_gives_the_winner_and_the_score() {
    for (last_step, expected) in [
        (r#"{"resign":1}"#, json!([0, [0, 1]])),
        (r#""challenge""#, json!([1, [0, 2]])),
        (r#"{"bid":"3x5"}"#, json!([null, [0, 1]])),
    ] {
        let printed = show(&MATCH.replace(r#"{"resign":0}"#, last_step), &["--json"]).unwrap();
        let printed: Value = serde_json::from_str(&printed).unwrap();
        assert_eq!(json!([printed["winner"], printed["score"]]), expected);
    }
}

#[test]
fn a_name_stays_text() {
    let csv = show(&MATCH.replace("Zoë", "=1+1"), &["--csv"]).unwrap();
    assert!(csv.starts_with("round,player,move,result\n1,'=1+1,Bid two 4s,True (3)\n"), "{csv}");
    for options in [&[][..], &["--csv"], &["--json"]] {
        let printed = show(&MATCH.replace("Zoë", "\\u001b[2J\\u009b\\u202e"), options).unwrap();
        assert!(printed.contains("[2J") && printed.is_ascii() && !printed.contains('\u{1b}'), "{printed:?}");
    }
}

#[test]
fn an_illegal_step_is_one_line_with_the_step_and_the_rule() {
    let error = show(&MATCH.replace("3x4", "2x3"), &[]).unwrap_err();
    assert!(error.contains("step 3") && error.contains("2x3 does not beat 2x4"), "{error}");
    assert_eq!(error.lines().count(), 1);
}
