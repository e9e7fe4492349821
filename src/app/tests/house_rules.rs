//! Choosing house rules, and the table under them.

use liars::rules::{Opener, Preset, Rules};
use serde_json::{Value, json};
use slint::platform::Key;
use slint::{ComponentHandle, Model};
use store::games;

use super::driver::Driver;
use super::dudo::{continued, lobby, offers, seat, tap_to_the_result};
use super::home::hint_of;
use crate::app::summary::ordinal;
use crate::app::ui::{Felt, Picker, Screen};

fn preset(name: &str) -> Value {
    json!(Preset::named(name).unwrap().rules)
}

fn ladder(driver: &Driver) -> String {
    let rungs = driver.ui.global::<Picker>().get_ladder();
    rungs.iter().map(|bid| format!("{}x{}", bid.quantity, bid.face)).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_preset_is_picked_by_its_card_and_played_to_its_ranks() {
    for (preset, more) in Preset::ALL.iter().zip([1, 0, 0, 4, 0, 0, 4]) {
        let driver = lobby(json!({"reduced_motion": true, "animation_speed": 200}));
        driver.tap_all(&["Rules: *", &(preset.title)()]);
        assert_eq!(driver.app.borrow().settings.dudo, preset.rules);
        if !preset.rules.has_lives() {
            driver.app.borrow_mut().settings.dudo.dice = 2;
        }
        (0..more).for_each(|_| driver.tap("Add: Normal"));
        driver.tap("Start the match");
        tap_to_the_result(&driver);
        let record = driver.stored().remove(0);
        let ranks = games::check(&record).unwrap().ranks;
        assert_eq!(ranks.len(), 4 + more);
        ranks.seats().for_each(|seat| {
            driver.expect(&format!("{}: {}", ordinal(ranks[seat].unwrap()), record.names()[seat]))
        });
        driver.tap_all(&["Replay", "Next round"]);
        driver.expect("Round 2");
    }
}

#[test]
fn options_without_effect_are_not_offered_and_a_set_is_saved_under_a_name() {
    let driver = lobby(json!({}));
    driver.resize(1180, 1200);
    driver.tap_all(&["Rules: *", "Your own rules"]);
    let offered = || {
        ["Lives", "A last die", "A right call of exact", "Who may call exact", "Leopards"]
            .map(|it| driver.shows(it))
    };
    assert_eq!(offered(), [false, true, true, true, true]);
    driver.tap("A life");
    assert_eq!(offered(), [true, false, true, true, true]);
    driver.tap("Lives: more than 2");
    assert_eq!(driver.app.borrow().settings.dudo.lives, 3);
    driver.tap_all(&["Others shed a die", "3", "Save"]);
    assert_eq!(
        (offered(), driver.app.borrow().settings.saved_rules.len()),
        ([false, true, false, false, false], 0)
    );
    driver.fill("A name for these rules", "Friday");
    driver.tap_all(&["Save", "Done", "Stars"]);
    let driver = driver.relaunch();
    driver.tap_all(&["Rules: Stars*", "Friday", "Start the match"]);
    let options = json!(driver.stored()[0].options);
    assert_eq!((&options["cost"], &options["dice"]), (&json!("shed"), &json!(3)));
}

#[test]
fn the_opener_is_drawn_and_everyone_keeps_their_place_and_colour() {
    let driver = lobby(json!({"dudo_fixed_order": false, "names": ["Ann", "Bo"]}));
    driver.tap("Add: Person");
    let mut openers = std::collections::BTreeSet::new();
    for _ in 0..5 {
        driver.tap("Start the match");
        let seats = driver.ui.global::<Felt>().get_seats();
        let shown: Vec<_> = seats.iter().map(|seat| format!("{} {}", seat.colour, seat.name)).collect();
        assert_eq!(shown, ["0 Ann", "1 Pip", "2 Marlow", "3 Juniper", "4 Bo"]);
        openers.insert(driver.stored().pop().unwrap().players[0].name.clone());
        driver.tap_all(&["Leave the match", "Leave"]);
    }
    assert!(openers.len() > 1, "{openers:?}");
}

#[test]
fn the_picker_shows_each_ladder() {
    let facing = |name, bid| {
        let hands = if name == "snyd" {
            json!([[2, 3, 4, 5], [1, 2, 3, 6]])
        } else {
            json!([[2, 3, 4, 5, 5], [1, 2, 3, 6, 6]])
        };
        continued(preset(name), &["Pip", "Ann"], json!([{"roll": hands}, {"bid": bid}]))
    };
    let driver = facing("stars", "3x5");
    assert_eq!(ladder(&driver), "3x6 2x1 4x2 4x3 4x4");
    driver.tap("Face 1*");
    driver.expect("To ones: over half of 3, so 2");

    let driver = facing("snyd", "8x6");
    assert_eq!(offers(&driver)[..2], ["1", "2: nine 2s"]);
    driver.type_text("11x2\n");
    driver.expect("the quantity is 1 to 10");

    let driver = facing("chui-niu", "2x5");
    assert_eq!(ladder(&driver), "2x6 2x1 3x2 3x3 3x4");
    let driver = facing("chui-niu", "2x1");
    driver.expect("Pip bids on ones, so they are no longer wild");
    assert!(driver.shows("No wild ones") && !driver.ui.global::<Felt>().get_has_wild_ones());
}

#[test]
fn a_reveal_counts_what_the_rules_count_and_marks_its_events() {
    for (name, hands, bid, count, status, said) in [
        (
            "snyd",
            json!([[1, 2, 3, 4], [2, 5, 5, 6]]),
            "7x5",
            7,
            "Staircase: 5",
            "Everyone but Ann puts a die away.",
        ),
        ("chui-niu", json!([[1, 1, 3, 3, 3], [1, 2, 3, 5, 6]]), "6x3", 6, "Leopard: 6", "Ann: 2 lives left"),
        ("stars", json!([[2, 2, 3, 3, 3], [2, 5, 5, 6, 6]]), "5x5", 2, "3 at once!", "Pip loses 3 dice"),
        ("two-lives", json!([[2, 2, 3, 3, 3], [2, 5, 5, 6, 6]]), "5x5", 2, "Last life", "has only one left"),
    ] {
        let driver = continued(preset(name), &["Pip", "Ann"], json!([{"roll": hands}, {"bid": bid}]));
        assert_eq!(seat(&driver, "Pip").status, "");
        driver.tap("Challenge");
        driver.wait_for(&["Next round"]);
        let marked =
            ["Pip", "Ann"].map(|name| seat(&driver, name).marks.iter().filter(|&mark| mark > 0).count());
        assert_eq!((marked[0] + marked[1], seat(&driver, "Pip").status.as_str()), (count, status));
        driver.expect(said);
    }
}

#[test]
fn whoever_sheds_their_last_die_is_safe_and_a_win_can_be_shared() {
    let steps = json!([{"roll": [[2], [3], [4]]}, {"bid": "3x5"}]);
    let driver = continued(json!({"cost": "shed", "dice": 1}), &["Pip", "Ann", "Odile"], steps);
    driver.tap("Challenge");
    driver.wait_for(&["See the result"]);
    driver.expect("Ann: Safe");
    assert_eq!(["Pip", "Ann", "Odile"].map(|name| seat(&driver, name).has_called), [false, true, false]);
    driver.tap("See the result");
    for text in
        ["Ann and Odile share the win", "1st: Ann", "1st: Odile", "3rd: Pip", "Ann and Odile were safe first"]
    {
        driver.expect(text);
    }
}

fn after_pips_bid(names: &[&str]) -> Driver {
    let steps = json!([{"roll": vec![[2, 3, 4, 5, 6]; names.len()]}, {"bid": "2x4"}]);
    continued(json!({"exact_by": "anyone"}), names, steps)
}

#[test]
fn a_person_has_time_to_call_exact_out_of_turn_before_the_computer_moves() {
    let driver = after_pips_bid(&["Pip", "Odile", "Ann"]);
    driver.wait(1800);
    assert_eq!(driver.steps().len(), 2);
    driver.key("e");
    assert_eq!(driver.steps()[2], r#"{"exact":2}"#);
    driver.expect("Ann calls exact!");
    let seats = driver.ui.global::<Felt>().get_seats();
    assert!(seats.iter().all(|seat| !seat.to_move || seat.name == "Ann"));

    let driver = after_pips_bid(&["Pip", "Odile", "Ann"]);
    driver.wait(3400);
    assert_eq!(driver.steps().len(), 3);
}

#[test]
fn people_who_share_the_screen_each_have_a_button() {
    let driver = after_pips_bid(&["Pip", "Ann", "Bo", "Cy"]);
    assert!(driver.find("Exact, as Ann").is_none() && driver.find("Exact, as Bo").is_some());
    driver.tap("Exact, as Cy");
    assert_eq!(driver.steps()[2], r#"{"exact":3}"#);
}

#[test]
fn after_a_knockout_one_tap_plays_again_and_the_match_is_kept_whole() {
    for names in [&["Pip", "Ann", "Odile", "Vesper"][..], &["Pip", "Ann"]] {
        let steps = json!([{"roll": vec![[2]; names.len()]}, {"bid": "1x2"}]);
        let driver = continued(json!({"dice": 1}), names, steps);
        driver.tap("Challenge");
        driver.wait_for(&["Play again"]);
        driver.tap("Play again");
        driver.wait_for(&["Bid *"]);
        let [old, new] = &driver.stored()[..] else { panic!("two matches") };
        assert!(games::check(old).unwrap().winner().is_some() && new.players.len() == names.len());
        assert_eq!(driver.screen(), Screen::Table);
    }
}

#[test]
fn how_to_play_is_made_of_the_rules_in_force_with_an_example() {
    let driver = continued(preset("snyd"), &["Ann", "Pip"], json!([]));
    driver.key(Key::F1);
    for rule in [
        "starts with 4 dice",
        "cannot be bid",
        "A staircase is",
        "puts a die away",
        "count five 4s and two 4s",
    ] {
        driver.expect(rule);
    }
    assert!(!driver.shows("Palifico") && !driver.shows("call exact"));
}

#[test]
fn a_special_hand_is_named_even_when_its_holder_drops_to_a_last_life() {
    let steps = json!([{"roll": [[2, 2, 3, 3, 4], [1, 2, 3, 4, 5], [6, 6, 3, 3, 4]]}, {"bid": "4x3"}]);
    let options = json!({"cost": "life", "lives": 2, "hands": "leopard"});
    let driver = continued(options, &["Pip", "Ann", "Odile"], steps);
    driver.tap("Challenge");
    driver.wait_for(&["Next round"]);
    assert!(driver.shows("Ann: All differ: 0") && driver.shows("has only one left"));
}

#[test]
fn unsaved_rules_are_the_chosen_card_and_are_summed_up_whole() {
    let driver = lobby(json!({}));
    let rules = Rules { opener: Opener::ALL[1], ..Rules::DUDO };
    driver.app.borrow_mut().change_settings(|settings| settings.dudo = rules);
    driver.tap("Rules: *");
    assert!(hint_of(&driver, "Your own rules").contains("The winner opens"));
    driver.key(Key::Return);
    assert_eq!((driver.screen(), driver.app.borrow().settings.dudo), (Screen::Options, rules));
}

#[test]
fn the_picker_starts_on_wild_ones_only_where_they_take_a_lower_quantity() {
    let steps = json!([{"roll": [[2, 2, 3, 3, 4], [1, 2, 3, 4, 5], [6, 6, 3, 3, 4]]}]);
    let driver = continued(json!({"ones": "wild"}), &["Ann", "Pip", "Odile"], steps);
    assert!(driver.control("Bid *").accessible_label().unwrap().ends_with(" 2s"));
    let steps = json!([{"roll": [[2, 2, 3, 3, 4], [1, 2, 3, 4, 5]]}, {"bid": "3x6"}]);
    assert!(continued(preset("chui-niu"), &["Pip", "Ann"], steps).find("Bid four 2s").is_some());
}
