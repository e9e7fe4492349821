use i_slint_backend_testing::ElementHandle;
use roller::{Options, Setup};
use serde_json::{Value, json};
use slint::platform::Key;
use slint::{ComponentHandle, Model};
use store::games;

use super::driver::{Driver, centre};
use crate::app::ui::{Art, Fight, RollerStage};

/// In the lobby, which offers the classic run.
pub fn classic(mut settings: Value) -> Driver {
    (settings["game"], settings["roller"]) = ("roller".into(), json!({"mode": "classic"}));
    Driver::with(settings)
}

/// A classic run in which `faces` have just been thrown.
fn holding(faces: [u8; 6]) -> Driver {
    let record = json!({"format": 1, "game": "roller", "players": [{}], "steps": [{"roll": faces}]});
    let driver = Driver::with_match(json!({}), &record);
    driver.tap("Continue");
    driver
}

/// Attacks, and lists what `look` sees on the stage until the player is asked again.
fn attack<T>(driver: &Driver, look: impl Fn(Fight) -> T) -> Vec<T> {
    driver.control("Attack for *").invoke_accessible_default_action();
    let mut seen = vec![];
    while driver.ui.global::<crate::app::ui::RollerTable>().get_waiting() {
        seen.push(look(driver.ui.global()));
        driver.wait(50);
    }
    seen
}

/// Plays the guided turn up to its attack.
pub fn follow_the_guide(driver: &Driver) {
    driver.tap_all(&[&tr!("Tutorial"), &tr!("Throw the dice")]);
    driver.wait(3000);
    driver.type_text("def\n");
    driver.wait(3000);
}

fn thrown(settings: Value) -> Driver {
    let driver = classic(settings);
    driver.tap_all(&["Start a run", "Throw the dice"]);
    driver.wait_for(&["Attack for *"]);
    driver
}

#[test]
fn a_whole_expedition_ends_among_the_best_runs_of_its_kind_and_help_is_marked() {
    let settings = json!({"game": "roller", "advisor": true, "reduced_motion": true, "animation_speed": 200});
    let driver = Driver::with(settings);
    driver.tap("Start a run");
    while driver.find("Another run").is_none() {
        driver.key(Key::Space);
        driver.wait(400);
    }
    let record = driver.stored().remove(0);
    assert!(games::check(&record).unwrap().winner().is_some() && record.options["mode"] == "expedition");
    for part in ["Enemies defeated", "Charm: ", "the best score so far"] {
        driver.expect(part);
    }
    driver.tap("Start screen");
    driver.open_lobby();
    driver.expect("Player 1 · Normal");
    driver.expect("Played with help");
    driver.tap("Classic");
    driver.expect("Finish a run");
}

#[test]
fn the_guided_turn_holds_a_newcomer_to_its_way_and_leads_to_a_run() {
    let driver = Driver::with(json!({"game": "roller", "advisor": true}));
    driver.tap_all(&["New here*", "Throw the dice"]);
    driver.wait_for(&["Attack for *"]);
    driver.tap("Attack for *");
    driver.expect("keep the 6s");
    driver.tap_all(&["Die 4*", "Die 5*", "Die 6*", "Reroll 3 dice"]);
    driver.wait_for(&["Attack for 384"]);
    driver.tap_all(&["Attack for *", "Skip"]);
    let stage = driver.ui.global::<RollerStage>();
    let second = stage.get_offer().row_data(1).unwrap().name;
    driver.key("b");
    assert_eq!(stage.get_charms().iter().map(|charm| charm.name).collect::<Vec<_>>(), [second]);
    assert!(driver.stored().is_empty());
    driver.tap_all(&["Start a run", "Leave the match", "Leave"]);
    assert!(driver.stored().len() == 1 && !driver.shows("New here"));
}

#[test]
fn an_enemy_falls_before_its_reroll_is_handed_over_and_the_charms_are_offered() {
    let driver = Driver::with(json!({"game": "roller"}));
    follow_the_guide(&driver);
    let mut seen =
        attack(&driver, |it| (it.get_enemy_health(), it.get_has_fallen(), it.get_reward().to_string()));
    seen.dedup();
    let expected = [(350, false, ""), (0, false, ""), (0, true, ""), (0, true, "+1 reroll")];
    assert_eq!(seen, expected.map(|(health, fallen, reward)| (health, fallen, reward.to_owned())));
    assert!(driver.announcement().starts_with("You deal 384 and defeat Grumblecap. Choose a charm."));
    driver.expect("3 rerolls a turn");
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
fn the_dice_lie_in_their_groups_and_the_keys_count_from_the_left() {
    let driver = holding([2, 5, 1, 5, 2, 5]);
    let labels = ["1 shows 5", "2 shows 5", "3 shows 5", "4 shows 2", "5 shows 2", "6 shows 1"];
    assert!(labels.map(|label| centre(&driver.control(&format!("Die {label}*"))).x).is_sorted());
    let badges = || ElementHandle::find_by_element_type_name(&driver.ui, "KeyBadge").count();
    assert_eq!(badges(), 0);
    driver.type_text("f4aa0");
    assert_eq!(badges(), 6);
    driver.tap("Reroll 2 dice");
    assert!(driver.ui.global::<RollerStage>().get_tumbling() && !driver.shows("Die 1"));
    driver.wait_for(&["Attack for *"]);
    assert_eq!(driver.stored()[0].steps[1], json!({"reroll": [1, 3]}));
    driver.expect("1 reroll left");
}

#[test]
fn the_trays_pictures_go_with_the_table() {
    let driver = holding([2, 5, 1, 5, 3, 5]);
    let width =
        || driver.ui.global::<RollerStage>().invoke_picture(0, 0.0, 64, 48, Default::default()).size().width;
    assert_eq!(width(), 64);
    driver.tap_all(&["Leave the match", "Leave"]);
    assert_eq!(width(), 0);
}

#[test]
fn one_press_rerolls_the_dice_that_do_not_score() {
    let driver = holding([2, 5, 1, 5, 3, 5]);
    driver.tap("Reroll the other 3");
    assert_eq!(driver.stored()[0].steps[1], json!({"reroll": [1, 3, 5]}));
    assert!(holding([1, 2, 3, 4, 5, 6]).find("Reroll*").is_none());
}

#[test]
fn every_enemy_and_charm_has_its_picture() {
    let (driver, options) = (Driver::new(), Options::from(Setup::default()));
    let charms = options.charms.iter().map(|charm| &charm.picture);
    for name in options.enemies.iter().map(|enemy| &enemy.portrait).chain(charms) {
        let picture = driver.ui.global::<Art>().invoke_picture(name.into(), 0, 8, 0, Default::default());
        assert_eq!(picture.size().width, 8, "{name}");
    }
}

#[test]
fn the_lit_row_is_what_the_hand_is_paid() {
    holding([3, 3, 3, 4, 4, 6]).expect("Full house: 50 points, multiplier 6. In your hand");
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
fn the_score_builds_up_before_it_hits_and_for_longer_the_rarer_the_hand() {
    let is_hit = |it: &Fight| it.get_enemy_health() < it.get_enemy_full();
    let pair = [1, 1, 2, 3, 4, 5];
    let mut seen =
        attack(&holding(pair), |it| (it.get_built(), is_hit(&it), it.get_health() < it.get_full()));
    seen.dedup();
    let building = [1, 2, 3, 4].map(|built| (built, false, false));
    assert_eq!(seen, [&building[..], &[(4, true, false), (4, true, true)]].concat());
    let suspense = |dice| attack(&holding(dice), |it| (!is_hit(&it)).then(|| it.get_acclaim()));
    let [pair, six] = [pair, [4; 6]].map(|dice| suspense(dice).into_iter().flatten().collect::<Vec<_>>());
    assert!(six.len() > 3 * pair.len());
    assert!(six.iter().any(|it| it == "Six of a kind") && pair.iter().all(|it| it.is_empty()));
}

#[test]
fn a_double_tap_throws_once_and_a_crash_keeps_the_hand() {
    let driver = classic(json!({"reduced_motion": true}));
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
    driver.tap_all(&["Help at the table", "Advisor", "Close"]);
    driver.expect("Best:");
    driver.key("1");
    for part in ["Your pick ends the turn", "multiplier 2. "] {
        driver.expect(part);
    }
    assert!(driver.stored()[0].players[0].helped);
    driver.tap_all(&["Help at the table", "Odds"]);
    driver.expect("Best mean score. 1 roll: 212, 2 rolls: 363");
}

#[test]
fn the_best_runs_are_sought_once_and_it_shows() {
    let driver = Driver::new();
    let open = |game| driver.app.borrow_mut().go(crate::app::shell::Place::Lobby(game));
    open(games::Kind::Roller);
    assert!(driver.shows("Reading the history") && !driver.shows("Finish a run"));
    driver.wait(400);
    [games::Kind::Duel, games::Kind::Roller, games::Kind::Roller].into_iter().for_each(open);
    driver.expect("Finish a run");
}
