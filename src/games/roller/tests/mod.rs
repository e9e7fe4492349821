mod advice;
mod files;
mod names;
mod numbers;
mod odds;
mod rules;

use serde_json::{Value, json};

use super::*;
use crate::engine::game::{Game, Turn};
use crate::json::lenient;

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

fn plain(health: u32) -> (u32, Value) {
    (health, json!({"strikes": [10]}))
}

/// Dice by their numbers, such as `"135"`.
fn pick(numbers: &str) -> Pick {
    Pick::from_fn(|die| numbers.contains(char::from(b'1' + die as u8)))
}

/// `333446` is a roll, `r56` a reroll of dice 5 and 6, and `!` an attack.
fn step(word: &str) -> Step {
    match word.strip_prefix('r') {
        Some(numbers) => Step::Reroll(pick(numbers)),
        None if word == "!" => Step::Attack,
        None => Step::Roll(
            word.bytes().map(|digit| crate::engine::dice::Face::new(digit - b'0').unwrap()).collect(),
        ),
    }
}

fn played(mut game: Roller, script: &str) -> Roller {
    for word in script.split_whitespace() {
        game.play(&step(word)).unwrap();
    }
    game
}
