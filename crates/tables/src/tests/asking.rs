use engine::player::Computer;
use engine::seat::Seat;
use serde_json::{Value, json};

use super::{DUDO, DUEL, Table, duel_roll, host_of};
use crate::{Place, limits};

const NORTHS_HAND: [u8; 5] = [1, 2, 4, 4, 6];

fn names_in(view: &Value) -> Vec<&str> {
    view["players"].as_array().unwrap().iter().map(|player| player["name"].as_str().unwrap()).collect()
}

#[test]
fn an_open_seat_of_a_match_goes_to_no_join_under_any_name() {
    let table = Table::open(None);
    let _east = table.join("East");
    table.start(host_of(DUEL, 2, duel_roll()), vec![Place::Open, table.places().remove(0)]);
    for name in ["North", "Stranger", ""] {
        let mut stranger = table.connect();
        stranger.send(table.join_message(name));
        let seats = json!([{"seat": 0, "place": 0, "name": "North", "is_away": true},
            {"seat": 1, "place": 1, "name": "East", "is_away": false}]);
        let answer: Value = stranger.text().unwrap().parse().unwrap();
        assert_eq!(answer, json!({"refused": "every seat is taken", "why": "full", "seats": seats}));
    }
}

#[test]
fn a_new_phone_gets_the_seat_at_the_hosts_yes_and_the_table_is_told() {
    let (table, host, [mut old, mut east]) = Table::playing::<2>(DUEL, duel_roll());
    let (mut new, number) = table.ask(0, "NORTH");
    let request = table.requests().remove(0);
    assert_eq!((request.number, request.is_substitute(), request.is_away), (number, false, false));
    assert_eq!(new.refusal_of(json!({"at": 1, "move": "2x4"})), "not_seated");

    assert_eq!(table.grant(number), Some(request));
    let token = new.next("token")["token"].take();
    assert_eq!(new.view_at(1)["hand"], json!(NORTHS_HAND));
    assert_eq!(east.next("handover")["handover"], json!({"seat": 0, "name": "North", "was": "North"}));
    assert_eq!(old.next("bye")["bye"], "given");
    assert_eq!(table.connect().refusal_of(json!({"rejoin": old.token})), "unknown_token");
    assert_eq!(table.sit(json!({"rejoin": token})).seat, 0);
    assert_eq!((host.credits().remarks(), table.grant(number)), (Vec::new(), None));
}

#[test]
fn a_substitute_plays_and_wins_under_their_own_name_and_a_stand_ins_moves_are_counted() {
    let (table, host, [north, mut east]) = Table::playing::<2>(DUEL, duel_roll());
    drop(north);
    host.stand_in(Seat::FIRST, Some(Computer::default()));
    assert_eq!(
        east.view_at(2)["players"][0],
        json!({"name": "North", "place": 0, "is_computer": false, "stand_in_moves": 1})
    );
    let (mut bob, number) = table.ask(0, "Bob");
    table.grant(number).unwrap();
    east.next("handover");
    assert_eq!(east.view_at(2)["players"][0], json!({"name": "Bob", "place": 0, "is_computer": false}));
    east.send(json!({"at": 2, "move": "resign"}));
    let end = bob.view_at(3);
    assert_eq!((names_in(&end), &end["winner"], host.stand_ins()), (vec!["Bob", "East"], &json!(0), vec![]));
    let moved_by = json!({"stand_ins": [{"step": 2, "seat": 0}], "substitutes": [{"from": 3, "seat": 0, "name": "Bob"}]});
    assert_eq!(json!(host.finished_record().unwrap().moved_by), moved_by);

    // The result stays Bob's.
    let (mut late, number) = table.ask(0, "Late");
    table.grant(number).unwrap();
    assert_eq!(names_in(&late.view_at(3)), ["Bob", "East"]);
    assert_eq!(host.finished_record().unwrap().names().to_vec(), ["Bob", "East"]);
}

#[test]
fn a_no_a_rivals_yes_and_the_end_of_the_match_each_end_a_request() {
    let (table, _host, _guests) = Table::playing::<2>(DUEL, duel_roll());
    let [first, second, third, fourth] = [0, 0, 0, 1].map(|seat| table.ask(seat, "East"));
    assert_eq!(table.requests()[0].name, "East 2");
    table.server.change(|room| room.decline(first.1));
    table.grant(second.1).unwrap();
    assert_eq!(table.requests().len(), 1);
    table.start(host_of(DUEL, 2, duel_roll()), table.places());
    for (mut asker, _) in [first, third, fourth] {
        assert_eq!(asker.text().unwrap().parse::<Value>().unwrap()["why"], "declined");
        assert_eq!(asker.text(), None);
    }
}

#[test]
fn only_a_guests_seat_can_be_asked_for_and_only_with_the_code_and_within_the_limit() {
    let table = Table::open(None);
    assert_eq!(table.connect().refusal_of(table.ask_message(0, "")), "no_such_seat");
    table.start(host_of(DUDO, 3, json!([])), vec![Place::Open, Place::Own(String::new())]);
    for seat in [1, 3] {
        assert_eq!(table.connect().refusal_of(table.ask_message(seat, "")), "no_such_seat");
    }
    assert_eq!(table.connect().refusal_of(json!({"ask": {"code": "AAAAAA", "seat": 0}})), "wrong_code");
    let mut askers: Vec<_> = (0..limits::REQUESTS).map(|_| table.ask(2, "")).collect();
    assert_eq!(table.connect().refusal_of(table.ask_message(0, "")), "too_many_requests");
    askers.truncate(1);
    table.wait_until(|_| table.requests().len() == 1);
}

#[test]
fn a_changed_request_needs_its_own_yes_and_a_lost_yes_is_fetched_by_the_attempt() {
    let (table, _host, _guests) = Table::playing::<2>(DUEL, duel_roll());
    let mut message = table.ask_message(1, "East");
    message["ask"]["attempt"] = "a".repeat(32).into();
    let mut asker = table.connect();
    let mut number_for = |seat: usize| {
        message["ask"]["seat"] = seat.into();
        asker.send(message.clone());
        asker.next("asked")["asked"]["number"].as_u64().unwrap() as u32
    };
    let numbers = [1, 1, 0].map(&mut number_for);
    assert_eq!((numbers, table.grant(1)), ([1, 1, 2], None));
    table.grant(2).unwrap();
    assert_eq!(table.sit(message).view_at(1)["hand"], json!(NORTHS_HAND));
}

#[test]
fn a_token_is_void_once_the_record_says_that_its_seat_has_gone_to_another_phone() {
    let (table, host, [north, east]) = Table::playing::<2>(DUEL, duel_roll());
    let outdated = table.tickets();
    drop(table);
    host.hand_over(Seat::FIRST, Some("Bob")).unwrap();
    let table = Table::open(Some(outdated));
    table.start(host, table.places());
    assert_eq!(table.connect().refusal_of(json!({"rejoin": north.token})), "unknown_token");
    assert_eq!(names_in(&table.sit(json!({"rejoin": east.token})).view_at(1)), ["Bob", "East"]);
}

#[test]
fn a_move_that_is_under_way_as_the_seat_changes_hands_is_refused() {
    let (_table, host, [mut north, _east]) = Table::playing::<2>(DUEL, duel_roll());
    north.view_at(1);
    host.hand_over(Seat::FIRST, Some("Cy")).unwrap();
    assert_eq!(north.refusal_of(json!({"at": 1, "move": "1x2"})), "not_seated");
}
