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
    assert!(hard["basis"].as_str().unwrap().contains("against Hard only"));
    let answer =
        |options: &[&str]| lab::run(&[&["analyse"], options].concat(), format!("{position}\n").as_bytes());
    let people = answer(&[]).unwrap();
    assert!(
        people.contains("casual and strong players") && people == answer(&["--against", "people"]).unwrap()
    );
    assert_ne!(people, answer(&["--seed", "1"]).unwrap());
    assert_eq!(answer(&["--bluff", "80"]), answer(&["--against", "hard", "--bluff", "80"]));
    assert!(answer(&["--against", "people", "--bluff", "80"]).unwrap_err().contains("needs a level"));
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
    assert!(challenge["comment"].as_str().unwrap().starts_with("You hold two 4s (counting wild ones)"));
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
    let complaint = lab::run(&["audit", "--game", "dudo", "--of", "hints"], b"").unwrap_err();
    assert!(complaint.contains("seat `coach`"), "{complaint}");
}

#[test]
fn drills_of_a_preset_are_positions_that_analyse_answers_alike() {
    let drills =
        lab::json(&["drills", "--game", "dudo", "--rules", "chui-niu", "--seats", "3", "--count", "2"]);
    for drill in drills["drills"].as_array().unwrap() {
        assert_eq!(drill["position"]["options"]["hands"], "leopard");
        let answer = lab::run(&["analyse"], format!("{}\n", drill["position"]).as_bytes()).unwrap();
        let moves = serde_json::from_str::<Value>(&answer).unwrap()["moves"].take();
        let offered = moves
            .as_array()
            .unwrap()
            .iter()
            .find(|it| drill["choices"].as_array().unwrap().contains(&it["move"]));
        assert_eq!(offered.unwrap()["move"], drill["answer"]);
    }
    assert!(
        lab::run(&["drills", "--count", "1", "--rules", "snyd"], b"").unwrap_err().contains("--game dudo")
    );
}

#[test]
fn the_coach_takes_a_seat_in_the_arena() {
    let series =
        lab::json(&["arena", "--game", "dudo", "--players", "coach,random", "--matches", "4", "--seed", "1"]);
    assert_eq!((&series["players"][0], series["wins"][0].as_f64()), (&json!("coach"), Some(4.0)));
}
