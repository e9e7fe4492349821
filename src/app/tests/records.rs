//! Legal records that are longer or odder than play makes them.

use serde_json::{Value, json};

pub fn duel(players: Value, steps: Value) -> Value {
    json!({"format": 1, "game": "duel", "players": players, "steps": steps})
}

/// A name from the cast is a computer.
pub fn dudo(options: Value, names: &[&str], steps: Value) -> Value {
    let player = |name: &&str| match cast::named(name) {
        Some(who) => json!({"name": name, "computer": {"level": who.level()}}),
        None => json!({"name": name}),
    };
    let players: Value = names.iter().map(player).collect();
    json!({"format": 1, "game": "dudo", "options": options, "players": players, "steps": steps})
}

/// Right calls of exact with a full cup cost nobody a die.
pub fn long_dudo(rounds: usize, name: &str) -> Value {
    let round = [json!({"roll": vec![[3; 5]; 6]}), json!({"bid": "30x3"}), json!("exact")];
    dudo(json!({}), &[name, "B", "C", "D", "E", "F"], round.into_iter().cycle().take(3 * rounds).collect())
}

/// Every bid of every round of the longest match.
pub fn longest_duel(names: [&str; 2]) -> Value {
    let round = |hand: u8| {
        let bids = (0..60).map(|bid| json!({"bid": format!("{}x{}", bid / 6 + 1, bid % 6 + 1)}));
        [json!({"roll": vec![[hand; 5]; 2]})].into_iter().chain(bids).chain([json!("challenge")])
    };
    let mut record =
        duel(json!(names.map(|name| json!({"name": name}))), (0..16).flat_map(|_| round(3)).collect());
    record["options"] = json!({"opener": "alternating", "points_to_win": 9, "round_limit": 17});
    record
}

/// Both players stand still.
pub fn long_hex(rounds: usize) -> Value {
    let place = |(die, slot)| json!({"place": {"die": die, "slot": slot}});
    let turn = |cell| {
        let places = ["movement", "attack", "defense"].into_iter().enumerate().map(place);
        [json!({"roll": [1, 2, 3]})].into_iter().chain(places).chain([json!({"finish": cell})])
    };
    let setup = json!({"setup": {"tiles": vec![["normal"; 6]; 5], "hearts": ["C2", "D4"]}});
    let turns = ["A1", "F5"].into_iter().cycle().take(2 * rounds).flat_map(turn);
    let steps: Value = [setup].into_iter().chain(turns).collect();
    json!({"format": 1, "game": "hex", "players": [{"name": "North"}, {"name": "South"}], "steps": steps})
}

/// The weakest hand against the strongest enemies, who seldom strike.
pub fn long_run(turns: usize, name: &str) -> Value {
    let enemy = json!({"name": name, "portrait": "no such", "health": 9999, "attack": {"name": name, "strikes": [1, 0, 0, 0, 0, 0, 0, 0]}});
    let turn = [json!({"roll": [1, 1, 2, 3, 4, 5]}), json!("attack")];
    let steps: Value = turn.into_iter().cycle().take(2 * turns).collect();
    json!({"format": 1, "game": "roller", "options": {"health": 200, "enemies": vec![enemy; 10]}, "players": [{"name": name}], "steps": steps})
}

pub fn odd_ones() -> Vec<Value> {
    let (wide, tower) = ("\u{fdfd}W".repeat(3000), format!("a{}", "\u{301}".repeat(5000)));
    let mut future = duel(json!([{"name": "דנה"}, {"computer": {"level": "hard"}}]), json!([]));
    future["date"] = "9999-12-30T00:00:00Z".into();
    vec![
        longest_duel([&wide, &tower]),
        long_hex(1400),
        long_dudo(2000, &wide),
        long_run(900, &"W".repeat(20)),
        future,
        json!({"format": 1, "game": "x".repeat(5000), "players": [], "steps": []}),
        json!({"format": 1, "game": "roller", "players": [{"computer": {}}], "steps": []}),
    ]
}
