//! Opening tables, and finding them.

use serde_json::{Value, json};

use super::guest::{self, create, join, rejoin};
use super::server::Server;
use crate::lab;

#[test]
fn a_table_is_opened_as_wished_joined_by_code_and_found_by_token() {
    let server = Server::start(&[]);
    let wish =
        json!({"name": "North", "face": "frog", "options": {"dice": 2}, "computers": ["easy"], "clock": 20});
    let (mut north, seated) = server.greet(json!({"create": wish}));
    assert_eq!(seated["seat"], 0);
    let room = &north.next_with("room")["room"];
    assert_eq!([&room["leader"], &room["clock"]], [&room["you"], &json!(20)]);
    assert_eq!(room["rules"]["options"]["dice"], 2);
    assert_eq!([&room["people"][0]["face"], &room["people"][1]["computer"]["level"]], ["frog", "easy"]);

    let (code, (_other, elsewhere)) = (seated["code"].as_str().unwrap(), server.greet(create("West")));
    let about: Value = guest::get(server.stream(), &server.address, "/about", "").2.parse().unwrap();
    assert_eq!(about, json!({"serves": true, "code_length": code.len()}));
    let typed = json!({"code": format!("{} {}", &code[..4], code[4..].to_lowercase())});
    let (mut south, joined) = server.greet(join(&typed, "South"));
    assert_eq!((&joined["seat"], &joined["code"]), (&json!(2), &seated["code"]));
    assert_eq!(south.ask(json!({"start": true}))["why"], "not_leader");
    assert_eq!(south.ask(create("South"))["why"], "already_seated");
    assert_eq!(south.ask(join(&elsewhere, "South"))["why"], "wrong_code");

    assert_eq!(server.greet(rejoin(&elsewhere)).1, elsewhere);
    assert_eq!(server.greet(rejoin(&joined)).1, joined);
    assert_eq!(south.next_with("bye")["bye"], "replaced");
}

#[test]
fn a_bad_create_names_its_cause_and_leaves_no_table() {
    let server = Server::start(&[]);
    let mut guest = server.connect();
    for (wish, cause) in [
        (json!(5), "expected an object"),
        (json!({}), "\"name\" is missing"),
        (json!({"name": "N".repeat(99)}), "name is too long"),
        (json!({"name": "N", "game": "hex"}), "duel or dudo"),
        (json!({"name": "N", "options": {"dice": 99}}), "dice is 1 to 5"),
        (json!({"name": "N", "options": 3}), "options"),
        (json!({"name": "N", "computers": ["grim"]}), "A computer is"),
        (json!({"name": "N", "computers": vec!["easy"; 8]}), "room for 7"),
        (json!({"name": "N", "game": "duel", "computers": ["easy", "hard"]}), "room for 1"),
        (json!({"name": "N", "clock": 4}), "5 to 600"),
        (json!({"name": "N", "clock": 65_556}), "5 to 600"),
    ] {
        let refusal = guest.ask(json!({"create": wish}));
        assert!(refusal["refused"].as_str().unwrap().contains(cause), "{wish}: {refusal}");
    }
    assert!(server.files().is_empty() && server.health().1["tables"] == 0);
    assert_eq!(guest.ask(create("N"))["seat"], 0);
}

#[test]
fn a_repeated_attempt_gets_the_same_table_even_after_a_kill() {
    let mut server = Server::start(&[]);
    let wish = json!({"create": {"name": "North", "attempt": "a".repeat(32)}});
    let mut twins = [server.connect(), server.connect()];
    twins.iter_mut().for_each(|twin| twin.send(wish.clone()));
    let [first, second] = twins.map(|mut twin| twin.next_with("token"));
    server.restart();
    assert_eq!([&second, &server.greet(wish).1], [&first; 2]);
    assert_eq!(server.files().len(), 1);
}

#[test]
fn a_stranger_is_answered_keeps_its_heartbeat_and_may_go_on_to_any_table() {
    let server = Server::start(&[]);
    let [(_north, first), (_west, second)] = ["North", "West"].map(|name| server.greet(create(name)));
    let mut guest = server.connect();
    guest.send(json!({"heartbeat": true}));
    assert_eq!(guest.ask(json!({"ping": true}))["pong"], true);
    assert_eq!(guest.ask(json!({"start": true}))["why"], "not_seated");
    assert_eq!(guest.ask(json!({"rejoin": "0".repeat(32)}))["why"], "unknown_token");
    assert_eq!(guest.ask(json!({"look": {"code": first["code"]}}))["look"]["people"][0]["name"], "North");
    guest.next_with("heartbeat");
    assert_eq!(guest.ask(join(&first, &"N".repeat(99)))["why"], "long_name");
    assert_eq!(guest.ask(join(&second, "South"))["code"], second["code"]);
    assert_eq!(guest.next_with("room")["room"]["pace"], 100);
    guest.next_with("heartbeat");
}

#[test]
fn the_coach_shows_a_player_their_own_worst_moves_once_the_match_is_over() {
    let server = Server::start(&[]);
    let wish = json!({"name": "North", "game": "duel", "computers": ["normal"]});
    let (mut north, seated) = server.greet(json!({"create": wish}));
    let ask = |language| json!({"moments": {"language": language}});
    assert_eq!(north.ask(ask("en"))["why"], "no_moments");
    north.send(json!({"start": true}));
    let moves = north.play_rashly();
    let [english, german] = ["en", "de"].map(|language| {
        north.send(ask(language));
        north.next_with("moments")["moments"].take()
    });
    let list = english["list"].as_array().unwrap();
    assert!(english["match"] == 1 && (1..=3).contains(&list.len()), "{english}");
    for (it, translated) in list.iter().zip(german["list"].as_array().unwrap()) {
        assert!(
            moves.contains(&json!([it["round"], it["bids"], it["move"]])) && it["better"] != it["move"],
            "{it}"
        );
        assert_eq!([&it["moment"]["reveal"]["round"], &translated["round"]], [&it["round"]; 2]);
        assert_eq!(it["moment"]["players"][0]["name"], "North");
        assert_ne!(it["comment"], translated["comment"]);
    }
    assert_eq!(server.greet(join(&seated, "Late")).0.ask(ask("en"))["why"], "no_moments");
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let server = Server::start(&[]);
    let path = |name| server.home.path().join(name).to_string_lossy().into_owned();
    for (folder, options, cause) in [
        ("data", ["--listen", "127.0.0.1:0"], "another server is using"),
        ("log", ["--listen", "127.0.0.1:0"], "cannot keep tables in"),
        ("other", ["--listen", &server.address], "cannot listen on"),
        ("other", ["--letters", "BA"], "--letters takes some of BCD"),
    ] {
        let complaint =
            lab::run(&["serve", "--data", &path(folder), options[0], options[1]], b"").unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}
