use serde_json::{Value, json};

use super::{DUDO, DUEL, Table, duel_roll, host_of};
use crate::Place;

#[test]
fn guests_fill_the_free_places_and_see_what_is_announced() {
    let table = Table::open(None);
    let own = vec![Place::Own("Robin".into()), Place::Computer("Pip".into())];
    table.announce(DUDO, own, 2);
    let mut ana = table.join("Ana");
    let waiting = ana.next("waiting")["waiting"].take();
    assert_eq!((&ana.seat, &waiting["game"], &waiting["free"]), (&json!(2), &json!("dudo"), &json!(1)));
    assert_eq!(
        waiting["players"][1],
        json!({"name": "Pip", "place": 1, "is_computer": true, "is_away": false})
    );
    let _ben = table.join("Ben");
    assert_eq!(ana.next("waiting")["waiting"]["players"][3]["name"], "Ben");
    assert_eq!(table.connect().refusal_of(table.join_message("Cy")), "full");

    table.announce(DUEL, vec![table.place_of(1)], 1);
    assert_eq!(ana.next("waiting")["waiting"]["seat"], 1);
    assert_eq!(ana.refusal_of(json!({"at": 0, "move": "1x2"})), "not_started");
    assert_eq!(ana.refusal_of(table.join_message("Again")), "already_seated");
}

#[test]
fn names_are_checked_and_no_two_are_alike() {
    let table = Table::open(None);
    table.announce(DUDO, vec![Place::Own("Robin".into())], 5);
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
fn a_removed_guest_is_told_and_their_token_is_dead() {
    let table = Table::open(None);
    let (mut ana, mut ben) = (table.join("Ana"), table.join("Ben"));
    table.remove_first();
    assert_eq!(ana.next("bye")["bye"], "removed");
    assert_eq!(table.connect().refusal_of(json!({"rejoin": ana.token})), "unknown_token");
    ben.send(json!({"leave": true}));
    assert_eq!(ben.next("bye")["bye"], "left");
    assert_eq!(table.names(), [""; 0]);
}

#[test]
fn names_that_look_alike_are_told_apart() {
    let table = Table::open(None);
    let _guests = ["Zoë", "Zoe\u{308}", "Ana", "\u{410}na"].map(|name| table.join(name));
    assert_eq!(table.names(), ["Zoë", "Zoe\u{308} 2", "Ana", "\u{410}na 2"]);
}

#[test]
fn a_rematch_moves_the_seats_with_nobody_joining_and_a_guest_without_one_watches() {
    let (table, _, [mut north, _east, mut south]) = Table::playing::<3>(DUDO, json!([]));
    assert_eq!(north.next("at")["seat"], 0);
    assert_eq!(north.refusal_of(json!({"leave": true})), "started");
    table.start(host_of(DUEL, 2, duel_roll()), vec![table.place_of(1), table.place_of(0)]);
    let view = north.view_at(1);
    assert_eq!(
        (&view["seat"], &view["hand"], &view["match"]),
        (&json!(1), &json!([2, 3, 3, 5, 5]), &json!(2))
    );
    assert_eq!(north.refusal_of(json!({"at": 1, "match": 1, "move": "resign"})), "stale");
    let view = south.view_at(1);
    assert_eq!((&view["seat"], &view["hand"]), (&Value::Null, &json!([])));
    assert_eq!(south.refusal_of(json!({"at": 1, "move": "1x2"})), "not_seated");
}
