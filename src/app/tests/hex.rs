use serde_json::json;
use slint::platform::Key;
use slint::{ComponentHandle, LogicalPosition, Model};
use store::games;

use super::driver::{Driver, centre};
use crate::app::ui::{HexBoard, HexFighters, MatchResult};

const SLOTS: [&str; 3] = ["Movement", "Attack", "Defense"];

/// Walks to the hex that the hint marks, and finishes there.
pub fn take_the_hint(driver: &Driver) {
    driver.key("h");
    let hinted = driver.ui.global::<HexBoard>().get_cells().iter().find(|cell| cell.hinted).unwrap();
    driver.press_at(centre(&driver.find(&hinted.label).unwrap()));
    driver.wait(1400);
    driver.key("f");
}

/// North is to move with Movement 3 and Attack 5. South stands on D2, beside a heart on C2.
fn before_a_fight() -> Driver {
    before_a_fight_under(json!({}))
}

fn before_a_fight_under(options: serde_json::Value) -> Driver {
    let place = |die: u8| json!({"place": {"die": die, "slot": SLOTS[usize::from(die)]}});
    let turn = |roll: [u8; 3]| vec![json!({"roll": roll}), place(0), place(1), place(2)];
    let steps = [
        vec![json!({"setup": {"tiles": vec![["normal"; 6]; 5], "hearts": ["C2", "D4"]}})],
        turn([1, 1, 1]),
        vec![json!({"finish": "A1"})],
        turn([6, 1, 2]),
        vec![json!({"finish": "D2"})],
        turn([3, 5, 1]),
    ];
    let players = json!([{"name": "North"}, {"name": "South"}]);
    let record =
        json!({"format": 1, "game": "hex", "options": options, "players": players, "steps": steps.concat()});
    let driver = Driver::prepared(json!({}), |directory| {
        std::fs::write(directory.join("matches/one.json"), record.to_string()).unwrap();
    });
    driver.tap("Continue");
    driver
}

#[test]
fn a_whole_game_with_drags_and_space_for_a_new_one() {
    let driver = Driver::with(json!({"game": "hex", "computer": {"level": "easy"}, "animation_speed": 200}));
    driver.tap("Play against Pip");
    let places = |labels: [&str; 3]| labels.map(|label| centre(&driver.find(label).unwrap()));
    let mut drags = None;
    while driver.wait_for(&["Roll the dice", "New game"]) != "New game" {
        driver.key(Key::Space);
        let (dice, slots) =
            *drags.get_or_insert_with(|| (places(["Die 1*", "Die 2*", "Die 3*"]), places(SLOTS)));
        dice.into_iter().zip(slots).for_each(|(die, slot)| driver.drag(die, slot));
        take_the_hint(&driver);
        driver.wait(3500);
    }
    let record = driver.stored().remove(0);
    assert!(games::check(&record).unwrap().winner().is_some() && record.options["length"] == "brawl");
    driver.expect("is knocked out");
    let board = driver.ui.global::<HexBoard>();
    let (banner, pieces) = (board.get_proclamation(), board.get_pieces().iter().collect::<Vec<_>>());
    assert_eq!((banner.text.as_str(), banner.caption.as_str()), ("Player 1 wins!", "Knockout"));
    let seen = pieces.iter().map(|piece| (piece.looks.art.as_str(), piece.has_fallen));
    assert!(seen.eq([("knight", false), ("pip", true)]));
    driver.wait(400);
    driver.key(Key::Space);
    assert_eq!(driver.stored()[1].names().to_vec(), ["Pip", "Player 1"]);
}

#[test]
fn a_die_dropped_elsewhere_slides_back_and_taps_or_keys_place_it() {
    let driver = Driver::with(json!({"game": "hex"}));
    driver.tap("Play together");
    driver.keys(&[Key::Space, Key::Space]);
    let home = centre(&driver.control("Die 1*"));
    driver.drag(home, LogicalPosition::new(home.x + 100.0, 200.0));
    assert_eq!((driver.steps().len(), centre(&driver.control("Die 1*"))), (2, home));
    driver.tap_all(&["Die 1*", "Defense"]);
    driver.type_text("3d");
    driver.expect("Not possible");
    driver.type_text("am");
    let slots = [(0, "defense"), (2, "attack"), (1, "movement")];
    assert_eq!(
        driver.stored()[0].steps.iter().skip(2).cloned().collect::<Vec<_>>(),
        slots.map(|(die, slot)| json!({"place": {"die": die, "slot": slot}}))
    );
}

#[test]
fn the_length_follows_the_option_and_who_plays() {
    for (option, against, door, length) in [
        ("usual", "computer", "Play together", "brawl"),
        ("timed", "computer", "Play together", "timed"),
        ("classic", "computer", "Play against*", "classic"),
        ("classic", "watch", "Watch Odile*", "timed"),
    ] {
        let driver = Driver::with(json!({"game": "hex", "hex_length": option, "against": against}));
        driver.tap(door);
        assert_eq!(driver.stored()[0].options["length"], length);
    }
}

#[test]
fn the_player_to_roll_can_resign() {
    let driver = Driver::with(json!({"game": "hex"}));
    driver.tap_all(&["Play together", "Leave the match", "Resign as Player 1"]);
    driver.expect("Player 2 wins the match");
    let result = driver.ui.global::<MatchResult>().get_data();
    assert_eq!([result.near.art, result.far.art], ["knight", "wizard"]);
    assert_ne!(result.near.backing, result.far.backing);
}

#[test]
fn the_guided_turn_shows_reach_and_damage_as_the_dice_are_placed_and_leads_to_a_game() {
    let driver = Driver::with(json!({"game": "hex"}));
    let board = driver.ui.global::<HexBoard>();
    let forecasts = || board.get_cells().iter().filter(|cell| !cell.damage.is_empty()).count();
    driver.tap_all(&["New here*", "Roll the dice", "Die 2*", "Movement"]);
    driver.expect("This time, Movement takes the 3.");
    assert!(board.get_cells().iter().all(|cell| !cell.reachable));
    driver.type_text("1m");
    assert!(board.get_cells().iter().any(|cell| cell.reachable) && forecasts() == 0);
    driver.type_text("2a");
    assert_eq!((forecasts(), board.get_pieces().row_data(1).unwrap().guard), (4, "1".into()));
    driver.type_text("df");
    driver.expect("This time, finish on E2.");
    driver.tap("E2*");
    driver.wait(800);
    assert_eq!(driver.ui.global::<HexFighters>().get_second().at_stake, 8);
    driver.tap("Finish");
    driver.wait_for(&["Now play Pip"]);
    assert_eq!((driver.ui.global::<HexFighters>().get_second().hp, driver.stored().len()), (13, 0));
    driver.tap_all(&["Now play Pip", "Leave the match", "Leave"]);
    assert!(driver.stored().len() == 1 && !driver.shows("New here"));
}

#[test]
fn a_brawls_growing_attack_shows_on_the_board_and_in_the_log() {
    let driver = before_a_fight_under(json!({"length": "brawl"}));
    driver.expect("Attack +0. +1 from round 3");
    driver.key("f");
    driver.wait_for(&["Roll the dice"]);
    driver.type_text(" 1m2adf");
    assert_eq!(driver.ui.global::<HexBoard>().get_proclamation().text, "Attack +1");
    driver.wait_for(&["Roll the dice"]);
    driver.expect("Attack +1. +2 from round 5");
    driver.key("l");
    driver.expect("Attacks grow");
}

#[test]
fn reset_takes_back_a_step_onto_a_heart() {
    let driver = before_a_fight();
    let before = (driver.ui.global::<HexBoard>().get_cells().iter().collect::<Vec<_>>(), driver.steps());
    driver.keys(&[Key::RightArrow, Key::RightArrow, Key::DownArrow]);
    assert!(driver.announcement().starts_with("C2") && driver.announcement().contains("3 steps away"));
    driver.key(Key::Return);
    driver.wait(800);
    driver.expect("North has 0 steps left. Finishing here deals 3 damage.");
    driver.tap("Reset");
    assert_eq!((driver.ui.global::<HexBoard>().get_cells().iter().collect(), driver.steps()), before);
}

#[test]
fn effects_come_in_order_whatever_is_pressed() {
    let driver = before_a_fight();
    driver.tap("C2*");
    driver.wait(800);
    driver.control("Finish").invoke_accessible_default_action();
    let (board, fighters) = (driver.ui.global::<HexBoard>(), driver.ui.global::<HexFighters>());
    let mut seen = vec![];
    while driver.find("Roll the dice").is_none() {
        let (effect, hearts) =
            (board.get_effect(), board.get_cells().iter().filter(|cell| cell.heart).count());
        let has_log = fighters.get_first().combat.contains("damage");
        seen.push((effect.healing_face > 0, hearts, effect.line, fighters.get_second().hp, has_log));
        driver.ui.global::<crate::app::ui::HexTable>().invoke_proceed();
        driver.ui.global::<crate::app::ui::HexTable>().invoke_finish();
        driver.wait(200);
    }
    seen.dedup();
    let expected = [
        (true, 1, false, 21, false),
        (false, 2, false, 21, false),
        (false, 2, true, 21, false),
        (false, 2, true, 18, false),
        (false, 2, true, 18, true),
    ];
    assert_eq!(seen, expected);
    assert!(driver.steps().last().unwrap().starts_with(r#"{"heart""#));
}

#[test]
fn a_tap_in_a_corner_goes_to_the_hex_drawn_there() {
    let driver = before_a_fight();
    let cell = driver.control("B2*");
    let (middle, radius) = (centre(&cell), cell.size().height / 1.5);
    for corner in 0..6 {
        let (sine, cosine) = (corner as f32 * std::f32::consts::FRAC_PI_3).sin_cos();
        driver.press_at(LogicalPosition::new(
            middle.x + 0.96 * radius * sine,
            middle.y + 0.96 * radius * cosine,
        ));
        driver.wait(800);
        assert!(
            driver.control("B2*").accessible_label().unwrap().contains("North is here"),
            "corner {corner}"
        );
        driver.key("r");
    }
}

#[test]
fn both_logs_and_both_last_dice_fit_the_smallest_screen() {
    let driver = before_a_fight();
    driver.resize(800, 480);
    driver.tap("C2*");
    driver.wait(800);
    driver.key("f");
    driver.wait_for(&["Roll the dice"]);
    driver.type_text(" 1m2adf");
    driver.wait_for(&["Roll the dice"]);
    let is_log = |text: &String| text.contains("damage") && text.contains('\n');
    let logs: Vec<_> = driver
        .elements()
        .into_iter()
        .filter(|it| is_log(&it.accessible_label().unwrap_or_default().into()))
        .collect();
    assert_eq!(logs.len(), 2);
    assert!(logs.iter().all(|log| log.absolute_position().y + log.size().height < 470.0));
}
