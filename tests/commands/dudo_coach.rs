use serde_json::{Value, json};

use crate::lab;

#[test]
fn a_position_is_rated_against_the_level() {
    let position = json!({"game": "dudo", "options": {"ones": "wild"}, "dice": [5, 3, 4], "hand": [1, 4, 6], "bids": ["3x4"]});
    let [hard, easy] = ["hard", "easy"].map(|level| {
        let answer = lab::run(&["analyse", "--against", level], format!("{position}\n").as_bytes()).unwrap();
        serde_json::from_str::<Value>(&answer).unwrap()
    });
    assert_eq!(hard["moves"].as_array().unwrap().len(), 2 + 9 * 6 + 2);
    assert_ne!(hard["moves"], easy["moves"]);
    assert!(hard["reason"].as_str().unwrap().contains("You hold"));
    assert!(hard["basis"].as_str().unwrap().contains("estimates"));
}

#[test]
fn a_review_marks_a_hopeless_challenge_and_says_why() {
    let record = json!({
        "format": 1, "game": "dudo", "options": {"dice": 2},
        "players": [{"name": "North"}, {"name": "East"}, {"name": "South"}],
        "steps": [{"roll": [[3, 4], [1, 4], [2, 3]]}, {"bid": "2x4"}, "challenge"],
    });
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, record.to_string()).unwrap();
    let arguments = ["review", file.path().to_str().unwrap()];
    let challenge = &lab::json(&arguments)["decisions"][1];
    assert_eq!(
        ["seat", "played", "mark"].map(|key| challenge[key].clone()),
        [json!(1), json!(0.0), json!("blunder")]
    );
    assert!(challenge["reason"].as_str().unwrap().starts_with("You hold two 4s (counting wild ones)"));
    let text = lab::run(&arguments, b"").unwrap();
    assert!(text.contains("East [1 4]: challenge 0%") && text.contains("Blunder."), "{text}");
}

#[test]
fn an_audit_puts_each_decision_in_a_band() {
    let hard = &lab::json(&["audit", "--game", "dudo", "--levels", "hard", "--matches", "1"])["levels"][0];
    let bands =
        hard["calibration"].as_array().unwrap().iter().map(|band| band["decisions"].as_u64().unwrap());
    assert_eq!(hard["decisions"].as_u64().filter(|&decisions| decisions >= 5), Some(bands.sum()));
    let under = |rules| {
        lab::json(&["audit", "--game", "dudo", "--levels", "hard", "--matches", "1", "--rules", rules])
    };
    assert!(under("dudo")["levels"][0] == *hard && under("snyd")["levels"][0] != *hard);
    assert!(lab::run(&["audit", "--rules", "snyd"], b"").unwrap_err().contains("--rules is for --game dudo"));
    let complaint = lab::run(&["audit", "--game", "dudo", "--of", "drills"], b"").unwrap_err();
    assert!(complaint.contains("only with --of reviews"), "{complaint}");
}
