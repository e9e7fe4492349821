use serde_json::json;

use super::{DUDO, Table};
use crate::Place;

#[test]
fn guests_fill_the_open_places_and_see_what_is_announced() {
    let table = Table::open(None);
    table.announce(DUDO, vec![Place::Computer("Pip".into()), Place::Open, Place::Open]);
    let mut ana = table.join("Ana");
    let waiting = ana.next("waiting")["waiting"].take();
    assert_eq!((&ana.seat, &waiting["game"], &waiting["free"]), (&json!(1), &json!("dudo"), &json!(0)));
    assert_eq!(
        waiting["players"][0],
        json!({"name": "Pip", "place": 0, "is_computer": true, "is_away": false})
    );
    let _ben = table.join("Ben");
    assert_eq!(ana.next("waiting")["waiting"]["players"][2]["name"], "Ben");
    assert_eq!(table.connect().refusal_of(table.join_message("Cy")), "full");
    assert_eq!(ana.refusal_of(json!({"start": true})), "no_night");
    assert_eq!(ana.refusal_of(json!({"at": 0, "move": "1x2"})), "not_started");
    assert_eq!(ana.refusal_of(table.join_message("Again")), "already_seated");
}

#[test]
fn names_are_checked_and_no_two_are_alike() {
    let table = Table::open(None);
    table.announce(DUDO, [vec![Place::Computer("Robin".into())], vec![Place::Open; 5]].concat());
    assert_eq!(table.connect().refusal_of(table.join_message(&"x".repeat(21))), "long_name");
    let long = "y".repeat(20);
    let _guests = [" ROBIN\u{202e} ", "", "<b>Zoë</b>", &long, &long].map(|name| table.join(name));
    assert_eq!(table.names(), ["ROBIN 2", "Player 3", "<b>Zoë</b>", &long, &format!("{} 2", &long[3..])]);
}

#[test]
fn a_join_whose_answer_was_lost_takes_no_second_seat() {
    let table = Table::open(None);
    let mut join = table.join_message("Ana");
    join["join"]["attempt"] = "a".repeat(32).into();
    let [first, second] = [join.clone(), join.clone()].map(|join| table.sit(join));
    assert_eq!((first.token, table.names()), (second.token, vec!["Ana".to_owned()]));
    join["join"]["attempt"] = "b".repeat(32).into();
    assert_eq!(table.sit(join).seat, 1);
}

#[test]
fn a_guest_can_leave_before_the_match_and_not_during_it() {
    let table = Table::open(None);
    let mut ana = table.join("Ana");
    ana.send(json!({"leave": true}));
    assert_eq!(ana.next("bye")["bye"], "left");
    assert_eq!(table.connect().refusal_of(json!({"rejoin": ana.token})), "unknown_token");
    assert_eq!(table.names(), [""; 0]);

    let (_table, _, [mut north, _east]) = Table::playing::<2>(DUDO, json!([]));
    assert_eq!(north.refusal_of(json!({"leave": true})), "started");
}

#[test]
fn names_that_look_alike_are_told_apart() {
    let table = Table::open(None);
    let _guests = ["Zoë", "Zoe\u{308}", "Ana", "\u{410}na"].map(|name| table.join(name));
    assert_eq!(table.names(), ["Zoë", "Zoe\u{308} 2", "Ana", "\u{410}na 2"]);
}
