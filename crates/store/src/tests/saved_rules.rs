use liars::rules::Rules;

use super::*;
use crate::settings::SavedRules;

fn save(settings: &mut Settings, name: &str, dice: u8) -> Result<(), String> {
    settings.dudo.dice = dice;
    settings.save_rules(name)
}

fn saved(settings: &Settings) -> Vec<(&str, u8)> {
    settings.saved_rules.iter().map(|it| (&*it.name, it.rules.dice)).collect()
}

#[test]
fn a_namesake_is_replaced_and_a_blank_or_long_name_or_a_full_list_is_refused() {
    let mut settings = Settings::default();
    for (name, dice) in [("Pub", 1), ("Home", 2), (" PUB ", 3)] {
        save(&mut settings, name, dice).unwrap();
    }
    assert!(save(&mut settings, " ", 4).unwrap_err().contains("a name"));
    assert!(save(&mut settings, &"x".repeat(21), 4).unwrap_err().contains("has 21"));
    assert_eq!(saved(&settings), [("PUB", 3), ("Home", 2)]);
    (2..SavedRules::MOST).for_each(|number| save(&mut settings, &number.to_string(), 5).unwrap());
    assert!(save(&mut settings, "One more", 5).unwrap_err().contains("12 sets"));
    assert_eq!((save(&mut settings, "home", 4), settings.saved_rules.len()), (Ok(()), SavedRules::MOST));
}

#[test]
fn a_bad_entry_is_named_costs_no_other_and_stays_in_the_file() {
    let good = |name: &str| json!({"Name": name, "note": "mine", "rules": {"Dice": "2"}});
    for (bad, cause) in [
        (json!({"name": "Bad", "rules": {"dice": 9}}), "rules.dice"),
        (json!({"name": "Bad", "rules": {"dise": 3}}), "did you mean \"dice\"?"),
        (json!({"name": "Bad"}), "\"rules\" is missing"),
        (json!({"name": " ", "rules": {}}), "a name"),
        (json!({"name": "pub", "rules": {}}), "two entries"),
        (json!(7), "expected an object"),
    ] {
        let home = Home::new();
        home.put("settings.json", json!({"Saved-Rules": [good("Pub"), bad, good("Home")]}).to_string());
        let mut store = home.window();
        let mut settings = store.load_settings();
        assert_eq!(settings.saved_rules[1].rules, Rules { dice: 2, ..Rules::default() });
        let told = notices(&mut store);
        assert!(matches!(&told[..], [it] if it.contains("saved_rules[1]") && it.contains(cause)), "{told:?}");
        save(&mut settings, "Home", 4).unwrap();
        store.save_settings(&settings);
        assert_eq!(saved(&home.window().load_settings()), [("Pub", 2), ("Home", 4)]);
        let list = &home.text("settings.json").parse::<Value>().unwrap()["Saved-Rules"];
        assert_eq!((&list[1], &list[2]["note"]), (&bad, &json!("mine")));
    }
}

#[test]
fn what_is_no_list_or_beyond_the_limit_is_named() {
    let crowd = Vec::from_iter((0..=SavedRules::MOST).map(|n| json!({"name": n.to_string(), "rules": {}})));
    for (list, kept, path) in [(json!("Pub"), 0, "saved_rules"), (json!(crowd), 12, "saved_rules[12]")] {
        let text = json!({"saved_rules": list}).to_string();
        let (settings, refused) = Settings::from_json(json::parse(text.as_bytes()).unwrap());
        assert_eq!((settings.saved_rules.len(), refused.len(), &*refused[0].path), (kept, 1, path));
        assert!(round_trip::settings(text.as_bytes()));
    }
}

#[test]
fn two_windows_add_and_remove_without_losing_each_others() {
    let home = Home::new();
    let mut settings = Settings::default();
    ["Pub", "Home"].into_iter().for_each(|name| save(&mut settings, name, 1).unwrap());
    home.window().save_settings(&settings);
    let (mut first, mut second) = (home.window(), home.window());
    let (mut a, mut b) = (first.load_settings(), second.load_settings());
    a.saved_rules.remove(0);
    save(&mut a, "Boat", 2).unwrap();
    save(&mut b, "Camp", 3).unwrap();
    first.save_settings(&a);
    second.save_settings(&b);
    assert_eq!(saved(&home.window().load_settings()), [("Home", 1), ("Boat", 2), ("Camp", 3)]);
    assert!(!home.text("settings.json").contains("Pub"));
}
