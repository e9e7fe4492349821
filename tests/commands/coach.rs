use serde_json::{Value, json};

use crate::lab;

fn analyse(options: &[&str], positions: &[Value]) -> Result<Vec<Value>, String> {
    let input: String = positions.iter().map(|position| format!("{position}\n")).collect();
    let output = lab::run(&[&["analyse"], options].concat(), input.as_bytes())?;
    Ok(output.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

fn position(bids: &[&str]) -> Value {
    json!({"game": "duel", "hand": [1, 4, 4, 5, 6], "bids": bids})
}

#[test]
fn every_legal_move_is_rated_against_the_level() {
    let [hard, easy] = [&[][..], &["--against", "easy"]]
        .map(|options| analyse(options, &[position(&["3x5"]), position(&["10x6"])]).unwrap());
    let lengths: Vec<_> = hard.iter().map(|answer| answer["moves"].as_array().unwrap().len()).collect();
    assert_eq!(lengths, [44, 1]);
    assert_eq!(
        hard[1]["moves"],
        json!([{"move": "challenge", "wins": 1.0, "sound": 1.0, "worth": 1.0, "error": 0.0}])
    );
    assert_ne!(hard[0]["moves"], easy[0]["moves"]);
    assert!(easy[0]["reason"].as_str().unwrap().ends_with('.'));
}

#[test]
fn a_bad_position_is_named() {
    let complaint = analyse(&[], &[position(&["9x1"]), position(&["3x5", "2x5"])]).unwrap_err();
    assert!(complaint.contains("line 2") && complaint.contains("2x5 does not beat 3x5"), "{complaint}");
}

#[test]
fn a_seed_deals_the_same_drills_and_their_answers_stand_up_to_analysis() {
    let arguments = ["drills", "--count", "4", "--seed", "3"];
    let report = lab::json(&arguments);
    assert_eq!(report, lab::json(&arguments));
    let drills = report["drills"].as_array().unwrap();
    let kinds: Value = drills.iter().map(|drill| drill["kind"].clone()).collect();
    assert_eq!(kinds, json!(["call_or_raise", "find_the_bluff", "pick_the_raise", "read_the_bids"]));
    let positions: Vec<Value> = drills.iter().map(|drill| drill["position"].clone()).collect();
    for (drill, analysis) in drills.iter().zip(analyse(&[], &positions).unwrap()) {
        let mut moves = analysis["moves"].as_array().unwrap().iter().map(|rated| &rated["move"]);
        assert_eq!(
            moves.find(|it| drill["choices"].as_array().unwrap().contains(it)),
            Some(&drill["answer"])
        );
    }
    assert!(lab::run(&["drills", "--count", "0"], b"").unwrap_err().contains("--count"));
}

#[test]
fn a_review_gives_reasons_and_rates_a_person_against_the_computer() {
    let review = lab::json(&["review", "tests/released/records/duel-finished.json"]);
    for decision in review["decisions"].as_array().unwrap() {
        assert!(decision["reason"].as_str().unwrap().ends_with('.'));
        assert_eq!(decision["against_opponent"].is_object(), decision["seat"] == 1);
    }
    assert_eq!(review["highlights"][0], json!({"decision": 3, "title": "Blunder"}));
}

#[test]
fn the_audit_follows_the_hints() {
    let report = lab::json(&["audit", "--of", "hints", "--matches", "10", "--levels", "easy"]);
    assert!(report["hints"][0]["rounds_won"]["mean"].as_f64().unwrap() > 0.5);
    assert!(lab::run(&["audit", "--bluff", "10"], b"").unwrap_err().contains("--of hints"));
}

#[test]
fn a_daily_deal_has_five_positions_in_which_only_the_answer_scores_in_full() {
    let day = lab::json(&["daily", "--date", "2027-01-01"]);
    let positions = day["positions"].as_array().unwrap();
    assert_eq!((&day["rules"], positions.len()), (&json!("stars"), 5));
    for position in positions {
        let full = position["points"].as_object().unwrap().iter().filter(|(_, points)| **points == 20);
        assert_eq!(full.map(|it| it.0).collect::<Vec<_>>(), [position["answer"].as_str().unwrap()]);
        assert!(analyse(&[], &[position["position"].clone()]).is_ok());
    }
    assert_eq!(lab::run(&["daily"], b"").unwrap().matches("Answer: ").count(), 5);
    assert!(lab::run(&["daily", "--date", "2027-02-30"], b"").unwrap_err().contains("--date"));
}
