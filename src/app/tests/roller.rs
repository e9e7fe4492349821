use serde_json::json;
use slint::ComponentHandle;
use slint::platform::Key;

use super::driver::{Driver, centre};
use crate::app::ui::RollerStage;
use crate::games;

fn thrown(mut settings: serde_json::Value) -> Driver {
    settings["game"] = "roller".into();
    let driver = Driver::with(settings);
    driver.tap_all(&["Start a run", "Throw the dice"]);
    driver.wait_for(&["Attack for *"]);
    driver
}

#[test]
fn a_whole_run_ends_among_the_best_runs() {
    let driver = thrown(json!({"reduced_motion": true, "animation_speed": 200}));
    while driver.find("Another run").is_none() {
        driver.key(Key::Space);
        driver.wait(400);
    }
    assert!(games::check(&driver.stored()[0]).unwrap().winner().is_some());
    driver.expect("Enemies defeated");
    driver.tap("Lobby");
    driver.expect("Player 1 · Normal");
}

#[test]
fn a_kill_adds_a_reroll_and_the_last_one_wins_the_run() {
    let enemy = json!({"name": "Tinder", "portrait": "tinder", "health": 1, "attack": {"name": "Wildfire", "strikes": [5]}});
    let record = json!({"format": 1, "game": "roller", "options": {"enemies": [enemy, enemy]}, "players": [{}], "steps": []});
    let driver = Driver::prepared(json!({"reduced_motion": true}), |directory| {
        std::fs::write(directory.join("matches/run.json"), record.to_string()).unwrap();
    });
    driver.tap("Continue");
    for rerolls in ["2 rerolls left", "3 rerolls left"] {
        driver.tap("Throw the dice");
        driver.expect(rerolls);
        driver.wait(400);
        driver.tap_all(&["Attack for *", "Skip"]);
    }
    driver.tap("See the result");
    driver.expect("Victory");
}

#[test]
fn picked_dice_are_thrown_again_and_the_others_stay_put() {
    let driver = thrown(json!({}));
    let kept = || [2, 3, 4, 6].map(|die| centre(&driver.control(&format!("Die {die}*"))));
    let before = kept();
    driver.tap("Die 1*");
    driver.type_text("2520");
    driver.tap("Reroll 2 dice");
    assert!(driver.ui.global::<RollerStage>().get_tumbling() && !driver.shows("Die 1"));
    driver.wait_for(&["Attack for *"]);
    assert_eq!((kept(), &driver.stored()[0].steps[1]), (before, &json!({"reroll": [1, 5]})));
    driver.expect("1 reroll left");
}

#[test]
fn a_tap_picks_the_die_under_it() {
    let driver = thrown(json!({}));
    for die in 1..=6 {
        let label = format!("Die {die}*");
        driver.tap(&label);
        assert_eq!(driver.control(&label).accessible_checked(), Some(true));
    }
    assert!(driver.find("Reroll 6 dice").is_some());
}

#[test]
fn the_score_builds_up_before_it_hits() {
    let driver = thrown(json!({}));
    let stage = || driver.ui.global::<RollerStage>().get_data();
    let full = stage().enemy_health;
    driver.control("Attack for *").invoke_accessible_default_action();
    let mut seen = vec![];
    while driver.find("Throw the dice").is_none() {
        seen.push((stage().built, stage().enemy_health < full, stage().health < stage().full));
        driver.wait(150);
    }
    seen.dedup();
    let building = [1, 2, 3, 4].map(|built| (built, false, false));
    assert_eq!(seen, [&building[..], &[(4, true, false), (4, true, true)]].concat());
}

#[test]
fn a_double_tap_throws_once_and_a_crash_keeps_the_hand() {
    let driver = Driver::with(json!({"game": "roller", "reduced_motion": true}));
    driver.tap("Start a run");
    let place = centre(&driver.control("Throw the dice"));
    driver.press_at(place);
    driver.press_at(place);
    assert_eq!(driver.steps().len(), 1);
    let again = driver.relaunch();
    again.tap("Continue");
    assert_eq!(again.announcement(), driver.announcement());
}

#[test]
fn the_advisor_is_optional_and_noted() {
    let driver = thrown(json!({}));
    assert!(!driver.shows("Best:") && !driver.stored()[0].players[0].helped);
    driver.tap("Advisor");
    driver.key("1");
    for part in ["Best:", "mean score", "multiplier 2. "] {
        driver.expect(part);
    }
    assert!(driver.stored()[0].players[0].helped);
    driver.tap("Odds");
    driver.expect("Best mean score. 1 roll: 212, 2 rolls: 363");
}

#[test]
fn the_best_runs_are_sought_once_and_it_shows() {
    let driver = Driver::new();
    let lobby = driver.ui.global::<crate::app::ui::Lobby>();
    lobby.invoke_pick_game(2);
    assert!(driver.shows("Reading the history") && !driver.shows("Finish a run"));
    driver.wait(400);
    [0, 2, 2].into_iter().for_each(|game| lobby.invoke_pick_game(game));
    driver.expect("Finish a run");
}
