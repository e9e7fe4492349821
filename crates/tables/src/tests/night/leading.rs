use liars::rules::Rules;
use night::Order;
use serde_json::{Value, json};

use super::{CODE, ONE_DIE, Party};

#[test]
fn only_the_leader_gives_orders_and_can_pass_the_lead() {
    let mut party = Party::of(ONE_DIE, &["Ana", "Ben"]);
    assert_eq!(party.refusal_of("Ben", json!({"start": true})), "not_leader");
    party.order("Ana", json!({"pass": party.id("Ben")}));
    assert_eq!(party.refusal_of("Ana", json!({"lead": {"add": "easy"}})), "not_leader");
    party.order("Ben", json!({"add": "easy"}));
    party.order("Ben", json!({"add": "vesper"}));
    party.send("Ben", json!({"start": true}));
    assert_eq!(party.seated(), ["Ana", "Ben", "Pip", "Vesper"]);
    assert_eq!(party.refusal_of("Ben", json!({"start": true})), "in_play");
}

#[test]
fn a_bad_order_is_refused_with_its_cause_and_changes_nothing() {
    let mut party = Party::of(ONE_DIE, &["Ana"]);
    let before = party.night().clone();
    for (order, why) in [
        (json!({"start": true}), "too_few"),
        (json!({"clock": 4}), "bad_clock"),
        (json!({"clock": 601}), "bad_clock"),
        (json!({"add": "genius"}), "unknown_computer"),
        (json!({"remove": 9}), "no_such_person"),
        (json!({"pass": 9}), "no_such_person"),
        (json!({"grant": 9}), "no_such_person"),
        (json!({"pause": true}), "not_started"),
        (json!({"rules": {"game": "hex"}}), "bad_rules"),
        (json!({"rules": {"game": "dudo", "options": {"dice": 99}}}), "bad_rules"),
    ] {
        assert_eq!(party.refusal_of("Ana", json!({"lead": order})), why);
    }
    assert!(party.last("Ana", "refused").as_str().unwrap().contains("dice") && *party.night() == before);
    (0..8).for_each(|_| party.order("Ana", json!({"add": "hard"})));
    assert_eq!(party.refusal_of("Ana", json!({"lead": {"add": "easy"}})), "too_many_computers");
}

#[test]
fn another_guest_leads_while_the_leader_is_away_but_not_during_a_reload() {
    let mut party = Party::of(ONE_DIE, &["Ana", "Ben", "Cy"]);
    party.hang_up("Ana");
    assert_eq!(party.refusal_of("Ben", json!({"start": true})), "not_leader");
    party.wait(4000);
    assert_eq!(party.last("Cy", "room")["leader"], party.id("Ben"));
    assert_eq!(party.refusal_of("Ben", json!({"start": true})), Value::Null);
    party.come_back("Ana");
    assert_eq!(party.last("Cy", "room")["leader"], party.id("Ana"));
}

#[test]
fn a_leader_gives_a_seat_only_while_its_owner_is_away_and_only_from_the_next_roll() {
    let mut party = Party::playing(Rules::DUDO, &["Ana", "Ben", "Cy"]);
    party.greet("Spare", json!({"ask": {"code": CODE, "seat": 1}}));
    assert_eq!(party.last("Cy", "room")["requests"], json!([]));
    assert_eq!(party.last("Ana", "room")["requests"][0]["was"], "Ben");
    assert_eq!(party.refusal_of("Ana", json!({"lead": {"grant": 1}})), "still_here");
    party.hang_up("Ben");
    party.order("Ana", json!({"grant": 1}));
    party.wait(1000);
    assert_eq!(party.last("Spare", "asked")["is_promised"], true);
    assert!(party.view("Spare").is_null() && party.last("Spare", "token").is_null());

    party.play("Ana", "15x6");
    party.wait(0);
    let views = Vec::from_iter(party.all("Spare", "at"));
    assert_eq!((&views[0]["reveal"]["round"], &views[1]["round"]["number"]), (&json!(1), &json!(2)));
    assert_eq!((party.id("Spare"), views[1]["hand"].as_array().unwrap().len()), (party.id("Ben"), 5));
}

#[test]
fn an_owner_who_is_back_before_the_roll_keeps_the_seat() {
    let mut party = Party::playing(Rules::DUDO, &["Ana", "Ben"]);
    party.hang_up("Ben");
    party.greet("Spare", json!({"ask": {"code": CODE, "seat": 1, "name": "Eve"}}));
    party.order("Ana", json!({"grant": 1}));
    party.come_back("Ben");
    party.play("Ana", "10x6");
    party.play("Ben", "challenge");
    party.wait(0);
    assert_eq!(
        (party.last("Spare", "why"), party.view("Ben")["round"]["number"].take()),
        (json!("declined"), json!(2))
    );
}

#[test]
fn the_window_lets_a_watcher_take_over_at_once_under_their_own_name_and_colour() {
    let mut party = Party::playing(Rules::DUDO, &["Ana", "Ben"]);
    party.join("Cy");
    assert_eq!(party.refusal_of("Ana", json!({"ask": {"code": CODE, "seat": 1}})), "already_seated");
    party.send("Cy", json!({"ask": {"code": CODE, "seat": 1, "name": "Cy"}}));
    party.room.order(Order::Grant(1)).unwrap();
    party.deliver();
    let player = party.view("Ana")["players"][1].take();
    assert_eq!(
        (&player["name"], &player["colour"], &player["id"]),
        (&json!("Cy"), &json!(2), &party.id("Cy"))
    );
    assert_eq!(
        (party.view("Cy")["hand"].take(), party.last("Ben", "bye")),
        (party.view("Ben")["hand"].take(), json!("given"))
    );
}

#[test]
fn a_computer_plays_out_the_seat_of_a_guest_who_is_removed() {
    let mut party = Party::playing(ONE_DIE, &["Ana", "Ben"]);
    party.order("Ana", json!({"remove": party.id("Ben")}));
    assert_eq!(party.last("Ben", "bye"), "removed");
    party.play_out();
    assert!(party.view("Ana")["players"][1]["stand_in_moves"].is_u64());
    party.come_back("Ben");
    assert_eq!(party.last("Ben", "why"), "unknown_token");
}

#[test]
fn a_night_ends_with_awards_for_what_the_record_shows() {
    let mut party = Party::of(Rules::DUDO, &["Ana", "Ben", "Cy"]);
    for _ in 0..2 {
        party.send("Ana", json!({"start": true}));
        party.play_out();
    }
    party.order("Ana", json!({"end": true}));
    let (podium, records) = (party.last("Cy", "podium"), engine::host::lock(&party.disk.0).records.clone());
    let with_bids =
        Vec::from_iter(podium.as_array().unwrap().iter().filter(|award| award["kind"] != "comeback"));
    assert!(!with_bids.is_empty() && party.last("Cy", "room")["stage"] == "over");
    for award in with_bids {
        let [number, step, seat] =
            ["match", "step", "seat"].map(|field| award[field].as_u64().unwrap() as usize);
        let made = &records[number - 1].steps.iter().nth(step - 1).unwrap().to_string();
        assert!(made.contains(if award["kind"] == "call" {
            "challenge"
        } else {
            award["bid"].as_str().unwrap()
        }));
        assert_eq!(
            (&award["moment"]["players"][seat]["id"], &award["moment"]["reveal"]["round"]),
            (&award["id"], &award["round"])
        );
        assert!(award["story"]["de"] != award["story"]["en"]);
    }
}

#[test]
fn a_night_that_is_ended_in_a_match_can_take_it_up_again() {
    let mut party = Party::playing(ONE_DIE, &["Ana", "Ben"]);
    party.order("Ana", json!({"end": true}));
    assert_eq!((party.last("Ben", "night"), party.last("Ben", "podium")), (json!([]), json!([])));
    party.wait(200_000);
    party.send("Ana", json!({"start": true}));
    party.play("Ana", "1x2");
    assert_eq!((party.view("Ben")["match"].take(), party.view("Ben")["at"].take()), (json!(1), json!(2)));
}

#[test]
fn nobody_gets_a_second_seat_in_a_match() {
    let mut party = Party::of(Rules::DUDO, &["Ana", "Ben", "Cy", "Di", "Ed"]);
    party.hang_up("Ed");
    party.send("Di", json!({"ask": {"code": CODE, "person": party.id("Ed")}}));
    party.send("Ana", json!({"start": true}));
    assert_eq!((party.last("Di", "why"), party.room.requests()), (json!("declined"), vec![]));

    party.wait(0);
    party.play("Ben", "resign");
    party.hang_up("Cy");
    assert_eq!(
        party.refusal_of("Ben", json!({"ask": {"code": CODE, "seat": 2, "name": "Ben"}})),
        "no_such_seat"
    );
}

#[test]
fn a_leader_cannot_remove_a_rival_and_give_the_seat_away() {
    let mut party = Party::playing(Rules::DUDO, &["Ana", "Ben"]);
    party.order("Ana", json!({"remove": party.id("Ben")}));
    party.greet("Spare", json!({"ask": {"code": CODE, "seat": 1, "name": "Eve"}}));
    assert_eq!(party.refusal_of("Ana", json!({"lead": {"grant": 1}})), "in_play");
}

#[test]
fn a_computer_plays_for_whoever_leaves_at_the_podium_of_an_unfinished_match() {
    let mut party = Party::playing(Rules::DUDO, &["Ana", "Ben"]);
    party.play("Ana", "1x2");
    party.order("Ana", json!({"end": true}));
    party.send("Ben", json!({"leave": true}));
    party.send("Ana", json!({"start": true}));
    party.wait(0);
    assert_eq!(party.view("Ana")["players"][1]["stand_in_moves"], 1);
}
