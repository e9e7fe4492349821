use liars::rules::Rules;
use serde_json::{Value, json};

use super::{CODE, ONE_DIE, Party};

#[test]
fn a_latecomer_watches_without_dice_and_is_dealt_into_the_next_match() {
    let mut party = Party::playing(ONE_DIE, &["Ana", "Ben"]);
    party.join("Cy");
    assert_eq!(party.all("Cy", "token").next().unwrap()["seat"], Value::Null);
    assert_eq!((&party.view("Cy")["at"], &party.view("Cy")["hand"]), (&json!(1), &json!([])));
    assert_eq!(party.refusal_of("Cy", json!({"at": 1, "move": "1x2"})), "not_seated");
    party.play_out();
    assert!(party.all("Cy", "at").all(|view| view["hand"] == json!([])));
    party.send("Ana", json!({"start": true}));
    assert_eq!(party.seated(), ["Ben", "Cy", "Ana"]);
    assert_eq!(party.refusal_of("Ben", json!({"at": 0, "match": 1, "move": "resign"})), "stale");
}

#[test]
fn face_colour_and_place_stay_all_night_and_only_the_opener_moves() {
    let mut party = Party::of(ONE_DIE, &["Ana", "Ben"]);
    party.greet("Cy", json!({"join": {"code": CODE, "name": "Cy", "face": "octopus"}}));
    let looks = ["Ana", "Ben", "Cy"].map(|opener| {
        party.send("Ana", json!({"start": true}));
        let mut players = party.view("Ana")["players"].as_array().unwrap().clone();
        assert_eq!(players[0]["name"], opener);
        party.play_out();
        players.sort_by_key(|player| player["place"].as_u64());
        players
    });
    assert!(looks[0] == looks[1] && looks[1] == looks[2]);
    let of = |field: &str| json!(looks[0].iter().map(|it| &it[field]).collect::<Vec<_>>());
    assert_eq!((of("face"), of("colour")), (json!(["bear", "frog", "octopus"]), json!([0, 1, 2])));
}

#[test]
fn four_guests_take_turns_at_a_duel_and_are_all_back_for_dudo() {
    let mut party = Party::of(ONE_DIE, &["Ana", "Ben", "Cy", "Di"]);
    party.order("Ana", json!({"rules": {"game": "duel", "options": {"points_to_win": 1}}}));
    for pair in [["Ana", "Ben"], ["Cy", "Di"]] {
        party.send("Ana", json!({"start": true}));
        assert_eq!(party.seated(), pair);
        party.play_out();
    }
    party.order("Ana", json!({"rules": {"game": "dudo"}}));
    party.send("Ana", json!({"start": true}));
    assert_eq!(party.seated().len(), 4);
    assert_eq!(party.last("Di", "night").as_array().unwrap().len(), 4);
}

#[test]
fn the_room_takes_24_people_and_four_screens() {
    let names: Vec<String> = (0..24).map(|number| format!("Guest {number}")).collect();
    let mut party = Party::of(Rules::DUDO, &Vec::from_iter(names.iter().map(String::as_str)));
    assert_eq!((party.last("Guest 7", "seat"), party.last("Guest 8", "seat")), (json!(7), Value::Null));
    let mut colours: Vec<u8> = party.night().people.iter().map(|person| person.colour).collect();
    colours.dedup();
    party.join("One more");
    assert_eq!((colours.len(), party.last("One more", "why")), (24, json!("full")));

    ["A", "B", "C", "D", "E"].iter().for_each(|name| party.greet(name, json!({"screen": {"code": CODE}})));
    party.send("Guest 0", json!({"start": true}));
    party.wait(0);
    assert_eq!((party.view("D")["at"].take(), party.view("D")["hand"].take()), (json!(1), json!([])));
    assert_eq!((party.last("E", "why"), party.view("E")), (json!("too_many_screens"), Value::Null));
}

#[test]
fn whoever_has_gone_sits_out_until_they_return() {
    let mut party = Party::playing(ONE_DIE, &["Ana", "Ben", "Cy"]);
    party.play_out();
    party.hang_up("Cy");
    party.send("Ana", json!({"start": true}));
    assert_eq!(party.seated(), ["Ben", "Ana"]);
    party.come_back("Cy");
    party.play_out();
    party.send("Ana", json!({"start": true}));
    assert_eq!(party.seated(), ["Cy", "Ana", "Ben"]);
}

#[test]
fn a_leaver_resigns_first_and_stays_in_the_standings() {
    let mut party = Party::playing(ONE_DIE, &["Ana", "Ben", "Cy"]);
    assert_eq!(party.refusal_of("Ana", json!({"leave": true})), "started");
    party.play("Ana", "resign");
    party.send("Ana", json!({"leave": true}));
    assert_eq!(
        (party.last("Ana", "bye"), party.last("Ben", "room")["leader"].take()),
        (json!("left"), party.id("Ben"))
    );
    party.play_out();
    let standings = party.last("Ben", "night");
    let figures = |it: &Value| (it["points"].as_u64().unwrap(), it["wins"].as_u64().unwrap());
    assert_eq!(Vec::from_iter(standings.as_array().unwrap().iter().map(figures)), [(2, 1), (1, 0), (0, 0)]);
    assert_eq!(standings[2]["name"], "Ana");
}

#[test]
fn a_guest_with_another_browser_is_themselves_again_and_not_there_twice() {
    let mut party = Party::playing(ONE_DIE, &["Ana", "Ben"]);
    party.play_out();
    let (ben, points) = (party.id("Ben"), party.night().standings());
    party.hang_up("Ben");
    party.greet("Scanner", json!({"look": {"code": CODE}}));
    assert_eq!(party.last("Scanner", "look")["people"][1]["id"], ben);
    party.send("Scanner", json!({"join": {"code": CODE, "name": "Ben"}}));
    party.send("Scanner", json!({"ask": {"code": CODE, "person": ben}}));
    party.order("Ana", json!({"grant": 1}));
    assert_eq!((party.id("Scanner"), party.night().people.len()), (ben, 2));
    assert_eq!(party.night().standings(), points);
    party.come_back("Ben");
    assert_eq!(party.last("Ben", "why"), "unknown_token");
}
