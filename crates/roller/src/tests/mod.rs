mod advice;
mod balance;
mod brute_force;
mod charms;
mod expedition;
mod files;
mod names;
mod numbers;
mod odds;
mod rules;

use engine::game::{Game, Turn};
use engine::json::lenient;
use serde_json::{Value, json};

use super::*;

/// A run with 100 health against enemies of this health and these attacks.
fn against(enemies: &[(u32, Value)]) -> Roller {
    let enemy = |(health, attack): &(u32, Value)| {
        let mut enemy = json!({"name": "Imp", "health": health, "attack": attack});
        enemy["attack"]["name"] = "Jab".into();
        enemy
    };
    Roller::new(
        lenient(&json!({"health": 100, "enemies": enemies.iter().map(enemy).collect::<Vec<_>>()})).unwrap(),
    )
}

/// An enemy of tier 1 that strikes for 10.
fn imp(name: &str, health: u32, rule: Value) -> Value {
    json!({"name": name, "tier": 1, "health": health, "attack": {"name": "Jab", "strikes": [10]}, "rule": rule})
}

/// At the first throw against an enemy with this health and rule, with these powers held as charms,
/// 100 health, and three rerolls before either. One more enemy follows.
fn holding(powers: &[Value], health: u32, rule: Value) -> Roller {
    let count = powers.len();
    let names: Vec<_> = (0..count + 3).map(|place| format!("N{place}")).collect();
    let enemy = |place: usize| match place == count {
        true => imp(&names[place], health, rule.clone()),
        false => imp(&names[place], 10, Value::Null),
    };
    let charm = |place: usize| json!({"name": names[place], "power": powers.get(place).unwrap_or(&json!({"points": 1}))});
    let options = json!({
        "mode": "expedition",
        "first_rerolls": 3,
        "rerolls_per_kill": 0,
        "enemies": (0..count + 2).map(enemy).collect::<Vec<_>>(),
        "fights": vec![json!({"tier": 1, "health_percent": 100}); count + 2],
        "charms": (0..count + 3).map(charm).collect::<Vec<_>>(),
    });
    let mut game = Roller::new(lenient(&options).unwrap());
    game.play(&Step::Line(names[..count + 2].to_vec())).unwrap();
    for place in 0..count {
        game = played(game, &format!("666666 ! o{} t0", names[place..place + 3].join(",")));
    }
    game
}

fn plain(health: u32) -> (u32, Value) {
    (health, json!({"strikes": [10]}))
}

/// Dice by their numbers, such as `"135"`.
fn pick(numbers: &str) -> Pick {
    Pick::from_fn(|die| numbers.contains(char::from(b'1' + die as u8)))
}

/// `333446` is a roll, `r56` a reroll of dice 5 and 6, and `!` an attack.
/// `lA,B` is a line, `oA,B,C` an offer, and `t0` takes its first charm.
fn step(word: &str) -> Step {
    let names = || word[1..].split(',').map(str::to_owned).collect();
    match word.strip_prefix('r') {
        Some(numbers) => Step::Reroll(pick(numbers)),
        None if word == "!" => Step::Attack,
        None if word.starts_with('l') => Step::Line(names()),
        None if word.starts_with('o') => Step::Offer(names()),
        None if word.starts_with('t') => Step::Take(word[1..].parse().unwrap()),
        None => {
            Step::Roll(word.bytes().map(|digit| engine::dice::Face::new(digit - b'0').unwrap()).collect())
        }
    }
}

fn played(mut game: Roller, script: &str) -> Roller {
    for word in script.split_whitespace() {
        game.play(&step(word)).unwrap();
    }
    game
}
