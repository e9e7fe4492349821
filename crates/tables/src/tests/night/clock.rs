use liars::rules::{ExactBy, Rules};
use night::{Kind, Order};
use serde_json::{Value, json};

use super::{ONE_DIE, Party};
use crate::Window;

const WINDOW: Window = Window { speed: 100, opener: 0, bluff: [None; 4] };

fn steps(party: &Party) -> usize {
    party.room.host().unwrap().1.at()
}

#[test]
fn the_clock_warns_and_then_a_computer_plays_that_move() {
    let mut party = Party::playing(Rules::DUDO, &["Ana", "Ben"]);
    assert_eq!(party.last("Ben", "clock"), json!({"seat": 0, "left": 60_000, "of": 60_000, "warns": false}));
    party.wait(50_000);
    assert_eq!(party.last("Ben", "clock"), json!({"seat": 0, "left": 10_000, "of": 60_000, "warns": true}));
    party.wait(9_999);
    assert_eq!(steps(&party), 1);
    party.wait(1);
    assert_eq!((steps(&party), party.last("Ben", "clock")["seat"].take()), (2, json!(1)));
    assert!(party.view("Ben")["players"][0]["stand_in_moves"] == 1 && !party.person("Ana").sits_out);
}

#[test]
fn after_two_missed_turns_in_a_row_a_guest_sits_out_until_they_tap() {
    let mut party = Party::playing(Rules::DUDO, &["Ana", "Ben"]);
    let miss_a_turn = |party: &mut Party| {
        while party.view("Ben")["turn"] == 1 {
            let bid = party.view("Ben")["legal"][0].take();
            party.play("Ben", bid.as_str().unwrap());
            party.wait(0);
        }
        party.wait(60_000);
    };
    miss_a_turn(&mut party);
    assert!(!party.person("Ana").sits_out);
    miss_a_turn(&mut party);
    assert!(party.person("Ana").sits_out && party.last("Ben", "stand_ins") == json!([0]));
    assert_eq!(party.last("Ben", "room")["leader"], party.id("Ben"));
    party.come_back("Ana");
    assert_eq!(party.last("Ben", "stand_ins"), json!([0]));
    party.send("Ana", json!({"back": true}));
    assert!(!party.person("Ana").sits_out && party.last("Ben", "stand_ins") == json!([]));
    assert_eq!(party.last("Ben", "room")["leader"], party.id("Ana"));
}

#[test]
fn a_pause_stops_the_clock_and_the_moves_and_the_clock_can_be_switched_off() {
    let mut party = Party::playing(Rules::DUDO, &["Ana", "Ben"]);
    party.wait(20_000);
    party.order("Ana", json!({"pause": true}));
    party.wait(600_000);
    assert_eq!(party.refusal_of("Ana", json!({"at": 1, "move": "1x2"})), "paused");
    party.order("Ana", json!({"pause": false}));
    assert_eq!(party.last("Ben", "clock")["left"], 40_000);
    party.order("Ana", json!({"clock": 0}));
    party.wait(600_000);
    assert_eq!((steps(&party), party.last("Ben", "clock")), (1, Value::Null));
}

#[test]
fn no_clock_runs_with_nobody_there_or_for_a_player_alone_at_the_window() {
    let mut party = Party::playing(Rules::DUDO, &["Ana", "Ben"]);
    ["Ana", "Ben"].iter().for_each(|name| party.hang_up(name));
    party.wait(600_000);
    party.come_back("Ana");
    assert_eq!((steps(&party), party.last("Ana", "clock")["left"].take()), (1, json!(60_000)));

    let mut party = Party::of(Rules::DUDO, &[]);
    party.room.set_window(WINDOW);
    party.room.edit_night(|night| night.admit(Kind::Window, &Default::default()));
    [Order::Add("easy".into()), Order::Start(true)].into_iter().for_each(|it| party.room.order(it).unwrap());
    party.wait(600_000);
    assert_eq!(steps(&party), 1);
    party.join("Ana");
    party.wait(61_000);
    assert_eq!(steps(&party), 2);
}

#[test]
fn every_screen_gets_one_count_before_the_dice_and_the_standings_only_after_it() {
    let mut party = Party::playing(ONE_DIE, &["Ana", "Ben"]);
    party.send("Ben", json!({"heartbeat": true}));
    party.play("Ana", "2x6");
    party.play("Ben", "challenge");
    let count = party.last("Ana", "count");
    let place_of = |is_meant: fn(&Value) -> bool| party.phones["Ana"].1.iter().position(is_meant).unwrap();
    assert!(place_of(|it| it["count"].is_object()) < place_of(|it| it["reveal"].is_object()));
    assert_eq!(count, party.last("Ben", "count"));
    party.wait(1000);
    party.come_back("Ana");
    assert_eq!(party.last("Ana", "count")["elapsed"], 1000);
    party.wait(count["verdict"].as_u64().unwrap() - 1001);
    assert!(party.last("Ana", "verdict").is_null() && party.last("Ana", "night").is_null());
    party.wait(1);
    assert!(party.last("Ana", "verdict")["round"] == 1 && party.last("Ana", "night").is_array());
}

#[test]
fn the_next_roll_waits_for_the_verdict_to_be_read_unless_all_are_ready() {
    let mut party = Party::playing(Rules::DUDO, &["Ana", "Ben"]);
    party.send("Ben", json!({"heartbeat": true}));
    party.play("Ana", "10x6");
    party.play("Ben", "challenge");
    party.wait(party.last("Ana", "count")["verdict"].as_u64().unwrap() + 1000);
    party.send("Ana", json!({"ready": true}));
    party.wait(1000);
    assert_eq!(steps(&party), 3);
    party.send("Ben", json!({"ready": true}));
    party.wait(0);
    assert_eq!(steps(&party), 4);
}

#[test]
fn people_get_their_time_to_call_exact_before_a_computer_moves() {
    let mut party = Party::of(Rules { exact_by: ExactBy::Anyone, ..Rules::DUDO }, &["Ana"]);
    party.order("Ana", json!({"add": "easy"}));
    party.join("Ben");
    party.send("Ana", json!({"start": true}));
    party.wait(0);
    party.play("Ana", "2x3");
    party.wait(2999);
    assert_eq!((steps(&party), party.view("Ben")["may_exact"].take()), (2, json!(true)));
    party.wait(1);
    assert!(steps(&party) > 2);
}

#[test]
fn computers_talk_in_every_language_and_finish_at_once_when_the_leader_skips() {
    let mut party = Party::of(Rules::DUDO, &["Ana"]);
    party.send("Ana", json!({"heartbeat": true}));
    (0..2).for_each(|_| party.order("Ana", json!({"add": "normal"})));
    party.send("Ana", json!({"start": true}));
    party.wait(0);
    let greeting = party.last("Ana", "talk")[0]["words"].take();
    assert!(["de", "es"].iter().all(|tag| greeting[tag].is_string() && greeting[tag] != greeting["en"]));
    party.play("Ana", "resign");
    party.wait(10_000);
    assert!(steps(&party) < 8);
    party.order("Ana", json!({"skip": true}));
    party.wait(5000);
    assert_eq!(
        (party.last("Ana", "room")["stage"].take(), party.last("Ana", "room")["pace"].take()),
        (json!("gathering"), json!(100))
    );
}

#[test]
fn computers_recall_the_nights_matches_and_start_over_only_when_all_is_said() {
    let mut party = Party::of(Rules::DUDO, &["Ana"]);
    party.send("Ana", json!({"heartbeat": true}));
    party.order("Ana", json!({"add": "normal"}));
    let greetings = [(); 9].map(|()| {
        party.send("Ana", json!({"start": true}));
        party.wait(0);
        let greeting = party.last("Ana", "talk")[0]["words"].take();
        party.play("Ana", "resign");
        party.wait(20_000);
        greeting
    });
    assert!((1..9).all(|later| !greetings[..later].contains(&greetings[later])), "{greetings:?}");
    let says = |words: &serde_json::Value, part: &str| {
        ["en", "de", "es"].map(|tag| words[tag].as_str().unwrap().contains(part))
    };
    assert!(greetings.iter().any(|words| says(words, "Ana") == [true; 3]));
    let has_score = |(played, words): (usize, _)| says(words, &played.to_string()) == [true; 3] && played > 0;
    assert_eq!(greetings.iter().enumerate().filter(|&it| has_score(it)).count(), 4, "{greetings:?}");
    assert_eq!(party.last("Ana", "room")["rivalries"][0]["score"], json!([8, 0]));
}

#[test]
fn a_pause_ends_with_its_match() {
    let mut party = Party::playing(Rules::DUDO, &["Ana", "Ben"]);
    party.order("Ana", json!({"pause": true}));
    party.send("Ben", json!({"at": 1, "move": "resign"}));
    party.wait(1000);
    let room = party.last("Ben", "room");
    assert_eq!((&room["is_paused"], &room["stage"]), (&json!(false), &json!("gathering")));
}
