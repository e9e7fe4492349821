use engine::json::parse;
use engine::pair::Side;
use engine::record::Record;
use engine::replay::play_through;

use super::*;

const ENEMIES: &str = include_str!("../../../../assets/enemies.json");
const SAMPLE: &str = include_str!("../../../../tests/formats/roller-1.json");

fn replayed(text: &str) -> Result<Roller, String> {
    let record = Record::from_json(parse(text.as_bytes()).unwrap()).unwrap();
    play_through(&record).map_err(|fault| fault.to_string())
}

#[test]
fn the_sample_replays_against_its_own_enemies_and_is_written_back_whole() {
    let view = replayed(SAMPLE).unwrap().all;
    assert_eq!((view.winner(), view.fight.health, view.fight.kills), (Some(Side::First), 15, 2));
    for (field, value) in parse(SAMPLE.as_bytes()).unwrap()["options"].as_object().unwrap() {
        assert_eq!(json!(*view.options)[field], *value);
    }
}

#[test]
fn a_broken_record_names_the_field_or_step() {
    for (good, bad, message) in [
        ("\"health\":40", "\"health\":0", "options: health: expected 1 to 200, found 0"),
        ("[10,0]", "[]", "options: enemies[1].attack.strikes: expected a list of 1 to 8, found one of 0"),
        ("[5,6]", "[5,7]", "step 10 ({\"reroll\":[5,7]}): reroll: the dice are numbered 1 to 6, not 7"),
        ("[5,6]", "[5,5]", "step 10 ({\"reroll\":[5,5]}): reroll: die 5 is picked twice"),
        ("[6,6]}", "[6]}", "step 11 ({\"roll\":[6]}): this throw has 2 dice, not 1"),
    ] {
        assert_eq!(replayed(&SAMPLE.replace(good, bad)).unwrap_err(), message);
    }
}

#[test]
fn a_broken_enemy_file_names_the_field() {
    for (place, value, message) in [
        ("/enemies/2/health", json!(-5), "enemies[2].health: expected 1 to 9999, found -5"),
        ("/enemies/2/health", json!("lots"), "enemies[2].health: expected a whole number"),
        ("/enemies/0/name", json!(" "), "enemies[0].name: expected a name"),
        ("/enemies/0/name", json!("{0}"), "enemies[0].name: expected a name"),
        ("/enemies/1/attack/strikes/0", json!(300), "enemies[1].attack.strikes[0]: 300 is out of range"),
        ("/enemies/1/attack", json!({"name": "Jab"}), "enemies[1].attack: the field \"strikes\" is missing"),
        (
            "/enemies/1/attack",
            json!({"name": "Jab", "strikes": [1], "furry": 1}),
            "enemies[1].attack.furry: no such",
        ),
        ("/enemies", json!([]), "enemies: expected a list of 1 to 10"),
        ("/health_percent/hard/single", json!(0), "health_percent.hard.single: expected 1 to 1000"),
        ("/format", json!(2), "the file has format 2"),
    ] {
        let mut file: Value = serde_json::from_str(ENEMIES).unwrap();
        *file.pointer_mut(place).unwrap() = value;
        let fault = Roster::from_json(file.as_object().unwrap().clone()).unwrap_err().to_string();
        assert!(fault.starts_with(message), "{fault}");
    }
}

#[test]
fn a_points_file_changes_its_rows_or_names_the_field() {
    let changed = |file: Value| Points::changed(file.as_object().unwrap()).map_err(|fault| fault.to_string());
    let table = changed(json!({"Two Pair": {"points": 1, "multiplier": 2}})).unwrap();
    assert_eq!(table.of(Pattern::TwoPair), Worth { points: 1, multiplier: 2 });
    assert_eq!(table.of(Pattern::Pair), Points::STANDARD.of(Pattern::Pair));
    for (file, message) in [
        (json!({"pear": {}}), "pear: no such field; the fields are pair, two_pair,"),
        (json!({"pair": 3, "Pair": 4}), "\"pair\" has two different values"),
        (json!({"pair": 3}), "pair: expected an object, found 3"),
        (json!({"pair": {"points": 3}}), "pair: the field \"multiplier\" is missing"),
        (json!({"pair": {"points": -1, "multiplier": 2}}), "pair.points: expected 0 to 10000, found -1"),
    ] {
        let fault = changed(file).unwrap_err();
        assert!(fault.starts_with(message), "{fault}");
    }
}

#[test]
fn every_enemy_has_a_portrait_and_its_own_way_of_attacking() {
    let enemies = Options::default().enemies;
    let tactics: std::collections::HashSet<_> = enemies.iter().map(Enemy::tactic).collect();
    assert!(enemies.len() >= 5 && tactics.len() == enemies.len());
    for Enemy { portrait, .. } in enemies {
        let file = format!("{}/../../assets/art/{portrait}.svg", env!("CARGO_MANIFEST_DIR"));
        assert!(std::fs::read_to_string(file).unwrap().starts_with("<svg"));
    }
}
