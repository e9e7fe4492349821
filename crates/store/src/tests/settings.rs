use engine::player::Character;
use hex::LengthChoice;
use liars::rules::Rules;

use super::*;
use crate::settings::{Chair, Rgb, Theme, Who};

const WITH_TABLE: &str = include_str!("../../../../tests/formats/settings-1-table.json");
const WITH_DUDO: &str = include_str!("../../../../tests/formats/settings-1-dudo.json");
const WITH_EXPEDITION: &str = include_str!("../../../../tests/formats/settings-1-expedition.json");
const WITH_HOUSE_RULES: &str = include_str!("../../../../tests/formats/settings-1-house-rules.json");
const WITH_CHARACTERS: &str = include_str!("../../../../tests/formats/settings-1-characters.json");
const WITH_LESSONS: &str = include_str!("../../../../tests/formats/settings-1-lessons.json");
const NEWEST: &str = include_str!("../../../../tests/formats/settings-1-online.json");

fn load(text: &str) -> (Settings, Vec<String>) {
    let home = Home::new();
    home.put("settings.json", text);
    let mut store = home.window();
    (store.load_settings(), store.take_notices().iter().map(Notice::to_string).collect())
}

/// The JSON pointer of every single setting.
fn leaves(value: &Value, at: String) -> Vec<String> {
    match value {
        Value::Object(group) => {
            group.iter().flat_map(|(key, value)| leaves(value, format!("{at}/{key}"))).collect()
        }
        Value::Array(items) => (0..items.len()).map(|index| format!("{at}/{index}")).collect(),
        _ => vec![at],
    }
}

#[test]
fn the_sample_settings_open_whole() {
    let (settings, notices) = load(SETTINGS);
    assert_eq!((settings.accent, notices), (Rgb(0x3f, 0xa7, 0xd6), vec![]));
    let on = true;
    let with_table =
        Settings { round_limit_set: on, confirm_challenge: on, pin_log: on, other_cast: on, ..settings };
    assert_eq!(load(WITH_TABLE), (with_table, vec![]));
    let (house, notices) = load(WITH_HOUSE_RULES);
    assert_eq!((house.dudo_seats[1].name.as_str(), notices), ("Zoë", vec![]));
    let Rules { dice, ones, palifico, exact, .. } = house.dudo;
    let dudo = Rules { dice, ones, palifico, exact, ..Rules::default() };
    let mut for_six = Settings { dudo, saved_rules: Vec::new(), dudo_fixed_order: false, ..house.clone() };
    for_six.dudo_seats[6..].fill(Chair::of(Who::Nobody));
    assert_eq!(load(WITH_EXPEDITION), (for_six.clone(), vec![]));
    let roller = roller::Setup { mode: Default::default(), ..house.roller };
    let with_dudo = Settings { roller, roller_played: false, hex_played: false, ..for_six };
    assert_eq!(load(WITH_DUDO), (with_dudo, vec![]));
    assert_eq!((house.other_cast, house.computer.character), (true, None));
    let (newest, notices) = load(NEWEST);
    assert_eq!((newest.computer.character, notices), (Some(Character::Sable), vec![]));
    assert_eq!((newest.dudo_seats[2].name.as_str(), newest.dudo_seats[7].who), ("Barnaby", Who::Adaptive));
    let mut with_characters = Settings { server: String::new(), ..newest.clone() };
    assert_eq!(
        (load(WITH_LESSONS), newest.server.as_str()),
        ((with_characters.clone(), vec![]), "dice.example")
    );
    with_characters.lessons_done[7..].fill(false);
    assert_eq!(load(WITH_CHARACTERS), (with_characters, vec![]));
    let home = Home::new();
    home.window().save_settings(&newest);
    assert_eq!(home.text("settings.json"), NEWEST);
}

#[test]
fn settings_without_a_window_size_open_whole() {
    let expected = Settings { window: Settings::default().window, ..load(SETTINGS).0 };
    assert_eq!(load(include_str!("../../../../tests/formats/settings-1.json")), (expected, vec![]));
}

#[test]
fn letter_case_and_missing_settings_are_forgiven() {
    let shouted = SETTINGS.to_uppercase().replace("ZOË", "Zoë").replace("SOUTH", "South");
    assert_eq!(load(&shouted.replace("TRUE", "\"True\"")), load(SETTINGS));
    assert_eq!(
        load(r#"{"theme": "Dark"}"#),
        (Settings { theme: Theme::Dark, ..Settings::default() }, vec![])
    );
}

#[test]
fn each_bad_setting_costs_only_itself_and_is_named() {
    let good = Value::from(json::object_of(&Settings { saved_rules: Vec::new(), ..load(NEWEST).0 }));
    let default = Value::from(json::object_of(&Settings::default()));
    assert_eq!(leaves(&good, String::new()).len(), 85);
    for leaf in leaves(&good, String::new()) {
        for bad in [json!(201), json!(-1), json!("much too long to be even a name"), json!([{}])] {
            let (mut file, mut expected) = (good.clone(), good.clone());
            *file.pointer_mut(&leaf).unwrap() = bad;
            *expected.pointer_mut(&leaf).unwrap() = default.pointer(&leaf).cloned().unwrap_or_default();
            let (settings, notices) = load(&file.to_string());
            assert_eq!(settings, serde_json::from_value(expected).unwrap(), "{leaf}");
            let name = (0..18)
                .rev()
                .fold(leaf[1..].to_owned(), |name, n| name.replace(&format!("/{n}"), &format!("[{n}]")));
            let name = name.replace('/', ".");
            assert!(matches!(&notices[..], [notice] if notice.contains(&format!(" {name} "))), "{notices:?}");
        }
    }
}

#[test]
fn two_windows_keep_each_others_changes_and_unknown_fields() {
    let home = Home::new();
    home.put("settings.json", r#"{"Theme": "light", "text_size": 7, "pet": "cat", "help": {"nudge": 1}}"#);
    let (mut first, mut second) = (home.window(), home.window());
    let (mut a, mut b) = (first.load_settings(), second.load_settings());
    (a.theme, a.help.odds, a.names[0], a.computer.bluff) = (Theme::Dark, true, "Ann".into(), Some(9));
    (b.muted, b.help.hint, b.names[1]) = (true, true, "Bo".into());
    first.save_settings(&a);
    second.save_settings(&b);
    a.computer.bluff = None;
    first.save_settings(&a);
    (a.muted, a.help.hint, a.names[1]) = (true, true, "Bo".into());
    assert_eq!(home.window().load_settings(), a);
    let file: Value = serde_json::from_str(&home.text("settings.json")).unwrap();
    assert_eq!(json!([file["pet"], file["help"]["nudge"], file["text_size"]]), json!(["cat", 1, 7]));
}

#[test]
fn a_damaged_or_newer_file_is_named_and_kept_while_a_spare_takes_the_changes() {
    for bad in ["", "\0\0\0\0", &SETTINGS[..40], "[]", r#"{"format": 2, "theme": "dark"}"#] {
        let home = Home::new();
        home.put("settings.json", bad);
        let mut store = home.window();
        assert_eq!(store.load_settings(), Settings::default());
        let changed = Settings { muted: true, ..Settings::default() };
        store.save_settings(&changed);
        assert!(
            matches!(&store.take_notices()[..], [notice] if notice.to_string().contains("settings.json"))
        );
        assert_eq!(home.text("settings.json"), bad);
        assert_eq!(home.window().load_settings(), changed);
    }
}

#[cfg(unix)]
#[test]
fn linked_settings_stay_a_link() {
    let home = Home::new();
    std::os::unix::fs::symlink(home.put("dotfiles/dice.json", "{}"), home.path("settings.json")).unwrap();
    home.window().save_settings(&Settings { muted: true, ..Settings::default() });
    assert!(home.text("dotfiles/dice.json").contains("\"muted\": true"));
}

#[test]
fn the_usual_length_is_the_default_which_is_a_brawl() {
    assert_eq!(Settings::default().hex_length, LengthChoice::Brawl);
    for (word, hex_length) in [
        ("usual", LengthChoice::Brawl),
        ("Usual", LengthChoice::Brawl),
        ("brawl", LengthChoice::Brawl),
        ("timed", LengthChoice::Timed),
        ("classic", LengthChoice::Classic),
    ] {
        let expected = Settings { hex_length, ..Settings::default() };
        assert_eq!(load(&json!({"hex_length": word}).to_string()), (expected, vec![]));
    }
}

#[test]
fn a_setting_whose_name_is_nearly_right_is_named() {
    let home = Home::new();
    home.put("settings.json", r#"{"format": 1, "them": "light", "dudo": {"one": "plain"}, "note": 1}"#);
    let mut store = home.window();
    store.load_settings();
    let notices: Vec<String> = store.take_notices().iter().map(ToString::to_string).collect();
    assert!(notices.len() == 2 && notices.concat().contains("dudo.ones keeps its default"), "{notices:?}");
}

#[test]
fn a_kiosks_file_is_read_in_any_letter_case() {
    let read = crate::settings::Kiosk::from_toml;
    assert_eq!(
        read("Theme = 'Light'\nPHONES = True").unwrap(),
        read("theme = 'light'\nphones = true").unwrap()
    );
}
