use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::lab;

fn review(last_step: Value, options: &[&str]) -> Result<String, String> {
    let roll = json!({"roll": [[1, 2, 4, 4, 6], [2, 3, 4, 4, 5]]});
    let steps = json!([roll, {"bid": "2x4"}, "challenge", roll, last_step]);
    let record = json!({"format": 1, "game": "duel", "players": [{"name": "North"}, {"name": "South"}], "steps": steps});
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, record.to_string()).unwrap();
    lab::run(&[&["review", file.path().to_str().unwrap()], options].concat(), b"")
}

#[test]
fn every_bid_and_challenge_has_an_entry() {
    let report: Value = serde_json::from_str(&review(json!({"bid": "9x1"}), &["--json"]).unwrap()).unwrap();
    let decisions = report["decisions"].as_array().unwrap();
    let marks: Value = decisions.iter().map(|entry| json!([entry["seat"], entry["mark"]])).collect();
    assert_eq!(marks, json!([[0, null], [1, "blunder"], [0, "blunder"]]));
    assert_eq!(decisions[1]["played"], 0.0);
    assert!(decisions[1]["best"].as_f64().unwrap() > 0.3);
}

#[test]
fn the_text_explains_marks_and_sums_up() {
    let text = review(json!({"resign": 1}), &[]).unwrap();
    for part in [
        "South [2 3 4 4 5]: challenge 0%",
        "Blunder. You hold two 4s, so two 4s is true",
        "100%\nNorth ",
        "by errors.",
    ] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn an_illegal_step_is_named() {
    assert!(review(json!("challenge"), &[]).unwrap_err().contains("step 5"));
}

#[test]
fn the_audit_sorts_every_decision_into_a_band() {
    let report = lab::json(&["audit", "--matches", "4", "--levels", "hard"]);
    let bands = report["calibration"].as_array().unwrap();
    let banded: u64 = bands.iter().map(|band| band["decisions"].as_u64().unwrap()).sum();
    assert!(bands.len() == 10 && banded > report["levels"][0]["decisions"].as_u64().unwrap());
}

#[test]
fn another_game_is_said_to_have_no_review() {
    for (file, title) in [("roller-1", "Dice Roller"), ("hex-1", "Die Die Dice")] {
        let complaint = lab::run(&["review", &format!("tests/formats/{file}.json")], b"").unwrap_err();
        assert!(complaint.contains(&format!("{title} has no review")), "{complaint}");
    }
}
