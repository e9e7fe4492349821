use crate::lab;

#[test]
fn a_seed_repeats_a_series() {
    let series = |seed| {
        lab::json(&[
            "arena",
            "--game",
            "duel",
            "--players",
            "greedy,easy:0",
            "--matches",
            "200",
            "--seed",
            seed,
        ])
    };
    let report = series("1");
    assert_eq!(report, series("1"));
    assert_ne!(report["rounds"], series("2")["rounds"]);
    let wins = [0, 1].map(|player| report["wins"][player].as_f64().unwrap());
    assert_eq!(wins[0] + wins[1], 200.0);
    let [low, high] = [0, 1].map(|end| report["win_share_95"][0][end].as_f64().unwrap());
    assert!(low < wins[0] / 200.0 && wins[0] / 200.0 < high);
    assert_eq!(report["bluff_share"][1], 0.0);
}

#[test]
fn bad_players_are_named() {
    for (players, fault) in [
        ("easy", "needs two players"),
        ("easy,easy,easy", "has 3"),
        ("easy,expert", "a player is random, greedy"),
        ("easy:101,hard", "0 to 100"),
        ("counter:vesper,hard", "counter takes a character below Hard"),
        ("greedy:5,hard", "greedy has no bluffing slider"),
    ] {
        assert!(lab::run(&["arena", "--players", players], b"").unwrap_err().contains(fault), "{players}");
    }
}

#[test]
fn adaptive_plays_liars_dice_and_nothing_else() {
    let series =
        || lab::json(&["arena", "--players", "adaptive:0,adaptive", "--matches", "6", "--seed", "1"]);
    let report = series();
    assert_eq!(report, series());
    assert_eq!(report["players"][1], "adaptive");
    assert_eq!(report["bluff_share"][0], 0.0);
    let table = lab::json(&["arena", "--game", "dudo", "--players", "adaptive,easy,easy", "--matches", "3"]);
    assert_eq!(table["players"][0], "adaptive");
    for (game, players) in [("hex", "easy,adaptive"), ("roller", "adaptive")] {
        let refusal = lab::run(&["arena", "--game", game, "--players", players], b"").unwrap_err();
        assert!(refusal.contains("adaptive plays only --game duel"), "{refusal}");
    }
    assert!(lab::run(&["policy", "--level", "adaptive"], b"").unwrap_err().contains("easy, normal, hard"));
}

#[test]
fn a_character_has_a_habit_in_liars_dice_and_only_a_level_elsewhere() {
    let series = |game, players| {
        lab::json(&["arena", "--game", game, "--players", players, "--matches", "20", "--seed", "1"])
    };
    for game in ["duel", "dudo"] {
        let report = series(game, "odile,Odile:100");
        assert_eq!(report["players"], serde_json::json!(["odile", "odile:100"]));
        let [usual, bold] = [0, 1].map(|player| report["bluff_share"][player].as_f64().unwrap());
        assert!(usual < 0.02 && bold > 0.2, "{report}");
        assert!(series(game, "counter:rufus,rufus")["opening_bluff_share"][1].as_f64() > Some(0.5));
    }
    assert_eq!(series("hex", "pip,tilly")["knockouts"], series("hex", "easy,easy")["knockouts"]);
    assert_eq!(series("roller", "pip")["wins"], series("roller", "easy")["wins"]);
}
