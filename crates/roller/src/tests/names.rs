//! The names that a record brings.

use text::Locale;

use super::*;

fn named(name: &str) -> Enemy {
    lenient(&json!({"name": name, "health": 1, "attack": {"name": name, "strikes": [1]}})).unwrap()
}

#[test]
fn names_are_as_short_and_tidy_as_a_players() {
    for (stored, shown) in [
        ("W".repeat(30), format!("{}…", "W".repeat(20))),
        ("\u{202e}Big\n\u{2069}\u{61c} imp\u{7}".into(), "Big imp".into()),
        ("שד".into(), "\u{2068}שד\u{2069}".into()),
    ] {
        assert_eq!([named(&stored).name(), named(&stored).attack_name()], [shown.clone(), shown]);
    }
}

#[test]
fn only_the_games_own_names_are_translated() {
    Locale::German.select();
    let names = ["Tinder", "Back"].map(|name| named(name).name());
    Locale::English.select();
    assert_eq!(names, ["Zunder", "Back"]);
}

#[test]
fn the_wordiest_record_makes_short_texts() {
    let name = "W".repeat(30);
    let attack = json!({"name": name, "strikes": vec![100; 8], "growth": 255, "per_one": 255, "fury": 255, "drain": 255});
    let enemy = json!({"name": name, "portrait": "x".repeat(5000), "health": 9999, "attack": attack});
    let points = json!({"straight": {"points": 10_000, "multiplier": 1000}});
    let mut game = Roller::new(lenient(&json!({"enemies": vec![enemy; 10], "points": points})).unwrap());
    for word in ["123456", "!", "112345", "!"] {
        game = played(game, word);
        assert!(game.all.announcement().chars().count() < 400, "{}", game.all.announcement());
    }
}
