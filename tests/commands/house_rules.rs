use serde_json::{Value, json};

use crate::dudo::show;
use crate::lab;

const PRESETS: [&str; 7] = ["dudo", "wild", "spot-on", "two-lives", "chui-niu", "stars", "snyd"];
const RECORD: &str = r#"{"format": 1, "game": "dudo", "options": {"dice": 2, "exact_by": "anyone", "cost": "life", "lives": 3},
 "players": [{"name": "North"}, {"name": "East"}, {"name": "South"}],
 "steps": [{"roll": [[1, 4], [4, 6], [2, 3]]}, {"bid": "3x4"}, {"exact": 2}]}"#;

/// `score`, `winner` and `ranks`.
fn standing(record: &str) -> Value {
    let report: Value = show(record, &["--json"]).unwrap().parse().unwrap();
    json!([report["score"], report["winner"], report["ranks"]])
}

/// Seat 1 is to move, with these fields in place of the position's own.
fn position(changes: Value) -> String {
    let mut position = json!({
        "game": "dudo", "options": {"dice": 1, "cost": "life", "lives": 3, "exact_by": "anyone"},
        "dice": [1, 1, 1], "hand": [4], "bids": ["2x4"],
    });
    position.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    position.to_string()
}

fn answer(command: &[&str], line: &str) -> Value {
    lab::run(command, line.as_bytes()).unwrap().parse().unwrap()
}

#[test]
fn the_score_is_the_lives_left_and_ranks_come_with_the_end() {
    assert_eq!(standing(RECORD), json!([[3, 3, 3], null, null]));
    let wrong = RECORD.replace("3x4", "4x4");
    assert_eq!(standing(&wrong), json!([[3, 3, 2], null, null]));
    let over = wrong.replace("\"lives\": 3", "\"lives\": 1").replace("2}]}", "2}, {\"resign\": 0}]}");
    assert_eq!(standing(&over), json!([[0, 1, 0], 1, [2, 1, 3]]));
}

#[test]
fn of_those_who_share_first_place_the_lowest_seat_is_the_winner() {
    let record = json!({
        "format": 1, "game": "dudo", "options": {"dice": 1, "cost": "shed"}, "players": [{}, {}, {}],
        "steps": [{"roll": [[2], [3], [5]]}, {"bid": "2x4"}, "challenge"],
    });
    assert_eq!(standing(&record.to_string()), json!([[1, 0, 0], 1, [3, 1, 1]]));
}

#[test]
fn a_bad_record_is_refused_with_the_step_and_the_rule() {
    for (old, new, place, rule) in [
        ("\"life\"", "\"soul\"", "options: cost", "one of die, difference, shed, life"),
        ("\"lives\": 3", "\"lives\": 10", "options: lives", "lives is 1 to 9, not 10"),
        (
            "{\"name\": \"East\"}",
            "{}, {}, {}, {}, {}, {}, {}",
            "players",
            "needs 2 to 8, and the record has 9",
        ),
        ("anyone", "turn", "step 3", "only the player to move may call exact"),
        ("\"exact\": 2", "\"exact\": 0", "step 3", "nobody calls exact on their own bid"),
        ("\"exact\": 2", "\"exact\": 5", "step 3", "nobody is playing in seat 5"),
        ("\"life\"", "\"shed\"", "step 3", "exact cannot be called where dice are shed"),
        ("{\"bid\": \"3x4\"}, ", "", "step 2", "the opener must bid"),
    ] {
        let complaint = show(&RECORD.replace(old, new), &[]).unwrap_err();
        assert!(complaint.contains(place) && complaint.contains(rule), "{complaint}");
    }
}

#[test]
fn a_review_leaves_out_a_call_out_of_turn_and_speaks_of_lives() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, RECORD).unwrap();
    let arguments = ["review", file.path().to_str().unwrap()];
    let review = lab::json(&arguments);
    assert_eq!(review["decisions"].as_array().unwrap().len(), 1);
    assert!(review["rounds"][0]["comment"].as_str().unwrap().contains("South"), "{review}");
    assert!(lab::run(&arguments, b"").unwrap().contains("chance of not losing a life"));
}

#[test]
fn a_seat_out_of_turn_calls_exact_or_waits() {
    let ask = |command: &[&str], lives| answer(command, &position(json!({"seat": 2, "lives": lives})));
    for level in ["easy", "normal", "hard"] {
        let command = ["move", "--level", level];
        assert_eq!(ask(&command, [3, 3, 3]), json!({"moves": {"wait": 1.0}}));
        let moves = ask(&command, [3, 3, 1])["moves"].take();
        let [exact, wait] = ["exact", "wait"].map(|name| moves[name].as_f64().unwrap_or(0.0));
        assert!(exact > 0.0 && (exact + wait - 1.0).abs() < 1e-9, "{moves}");
    }
    let [full, short] = [[3, 3, 3], [3, 3, 1]].map(|lives| ask(&["analyse"], lives));
    assert_eq!(
        [&full["hint"], &full["moves"][0]["move"], &full["moves"][1]["move"]],
        ["wait", "wait", "exact"]
    );
    assert!(full["reason"].as_str().unwrap().contains("nothing to win back"), "{full}");
    assert!(short["hint"] == "exact" && short["reason"].as_str().unwrap().contains("a life back"), "{short}");
}

#[test]
fn a_position_that_cannot_arise_is_refused_with_the_field_and_the_cause() {
    for (changes, cause) in [
        (json!({"lives": [3, 3]}), "lives: it takes a number for each of the 3 seats, not 2"),
        (json!({"lives": [3, 4, 3]}), "lives: a seat has 0 to 3, not 4"),
        (json!({"lives": [3, 3, 0]}), "lives: seat 2 has dice, so it has a life"),
        (json!({"lives": [3, 3, 3], "dice": [1, 1, 0]}), "lives: seat 2 has no dice"),
        (json!({"lives": [1, 1, 1], "options": {}}), "lives: there are none unless"),
        (json!({"options": {"cost": "life"}}), "dice: with lives, a seat has 5 or is out"),
        (json!({"seat": 0}), "seat: nobody calls exact on their own bid"),
        (json!({"seat": 1}), "seat: seat 1 is to move"),
        (json!({"seat": 3}), "seat: nobody is playing in seat 3"),
        (json!({"seat": 8}), "seat: a seat is 0 to 7, not 8"),
        (json!({"seat": 2, "bids": []}), "seat: the opener must bid"),
        (json!({"seat": 2, "hand": [4, 4]}), "hand: the number of dice of seat 2 is 1, not 2"),
        (json!({"seat": 2, "options": {}}), "seat: under these rules only the player to move"),
        (json!({"options": {"hands": "flush"}}), "options.hands: expected one of none, stairs, leopard"),
        (
            json!({"options": {"opening": "heads"}}),
            "bids[0]: an opening has at least as many dice as players",
        ),
        (json!({"options": {"ones": "joker"}, "bids": ["1x1"]}), "bids[0]: ones are jokers"),
        (json!({"options": {"hands": "stairs"}, "bids": ["7x2"]}), "bids[0]: the cups in play can count 6"),
        (json!({"hands": "stairs"}), r#""hands" belongs in "options""#),
        (json!({"opening": "heads"}), r#""opening" belongs in "options""#),
        (json!({"opener": "winner"}), r#""opener" belongs in "options""#),
        (json!({"options": null, "cost": "life"}), r#""cost" belongs in "options""#),
        (json!({"options": null, "lives": 3}), r#""lives" belongs in "options""#),
        (json!({"options": null, "exact_by": "anyone"}), r#""exact_by" belongs in "options""#),
    ] {
        for command in [&["move", "--level", "hard"][..], &["analyse"]] {
            let complaint = lab::run(command, position(changes.clone()).as_bytes()).unwrap_err();
            assert!(complaint.starts_with("dice-lab: line 1: ") && complaint.contains(cause), "{complaint}");
        }
    }
}

#[test]
fn the_longest_position_is_answered() {
    let bids: Vec<_> =
        (1..=56).flat_map(|quantity| (1..=6).map(move |face| format!("{quantity}x{face}"))).collect();
    let options = json!({
        "dice": 5, "ones": "wild", "palifico": false, "exact": "others_lose", "exact_by": "anyone", "opening": "any",
        "hands": "leopard", "cost": "life", "lives": 9, "opener": "rotate",
    });
    let changes = json!({"options": options, "dice": vec![5; 8], "lives": vec![9; 8], "hand": vec![6; 5], "bids": bids});
    let line = position(changes).replace(',', ", ").replace(':', ": ");
    assert!(answer(&["move", "--level", "hard"], &line)["moves"]["challenge"].as_f64().unwrap() > 0.9);
    assert_eq!(answer(&["analyse"], &line)["hint"], "challenge");
}

#[test]
fn the_arena_seats_eight_under_every_preset_and_splits_a_shared_win() {
    let players = "easy,normal,hard,greedy,random,liar,believer,hard:90";
    for preset in PRESETS {
        let arguments =
            ["arena", "--game", "dudo", "--rules", preset, "--players", players, "--matches", "8"];
        let wins = lab::json(&[&arguments[..], &["--seed", "1"]].concat())["wins"].take();
        let wins = wins.as_array().unwrap();
        let total: f64 = wins.iter().map(|wins| wins.as_f64().unwrap()).sum();
        assert!(wins.len() == 8 && (total - 8.0).abs() < 1e-9, "{preset}: {wins:?}");
        assert!(wins.iter().all(|wins| wins.is_u64() == (wins.as_f64().unwrap().fract() == 0.0)), "{wins:?}");
        assert_eq!(wins.iter().any(Value::is_f64), preset == "snyd", "{preset}: {wins:?}");
    }
}

#[test]
fn the_lab_takes_options_after_a_preset() {
    let run = |command: &str| lab::run(&Vec::from_iter(command.split(' ')), b"");
    let series = |rules| {
        run(&format!("arena --game dudo --players easy,easy --seed 1 --matches 9 --json --rules {rules}"))
    };
    assert_eq!(series("dudo,ones=wild,palifico=false,exact=off"), series("wild"));
    assert_ne!(series("wild,dice=2").unwrap(), series("wild").unwrap());
    for (rules, cause) in [
        ("wilde,dice=2", "possible values: dudo, wild"),
        ("wild,dice", "NAME=VALUE"),
        ("wild,dize=2", "an option is one of"),
        ("wild,dice=6", "dice is 1 to 5, not 6"),
        ("wild,ones=odd", "until_bid"),
    ] {
        let refusal = series(rules).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_bound_is_given_for_each_pair_of_cups_under_house_rules() {
    let bounds = answer(&["bound", "--game", "dudo", "--rules", "wild,ones=plain,dice=2", "--json"], "");
    let rows = bounds["bounds"].as_array().unwrap();
    assert_eq!(
        Value::from_iter(rows.iter().map(|row| row["dice"].clone())),
        json!([[1, 1], [1, 2], [2, 1], [2, 2]])
    );
    assert!((0.5..0.53).contains(&bounds["best_response_wins"].as_f64().unwrap()), "{bounds}");
}
