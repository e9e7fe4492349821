use engine::dice::Face;
use engine::seat::Seat;
use serde_json::{Value, json};

use super::{Client, DUDO, Table, host_for};
use crate::limits;

fn table_of<const SEATS: usize>(options: Value, steps: Value) -> (Table, [Client; SEATS]) {
    let players = vec![json!({}); SEATS];
    let record = json!({"format": 1, "game": DUDO, "options": options, "players": players, "steps": steps});
    let (table, _, guests) = Table::hosting(host_for(&record));
    (table, guests)
}

#[test]
fn of_two_calls_on_one_bid_the_later_is_told_who_was_first() {
    let steps = json!([{"roll": [[1], [4], [2], [5]]}, {"bid": "2x4"}]);
    let (_table, mut guests) = table_of::<4>(json!({"dice": 1, "exact_by": "anyone"}), steps);
    let views = guests.each_mut().map(|guest| guest.view_at(2));
    assert_eq!(views.each_ref().map(|view| view["may_exact"] == true), [false, false, true, true]);
    assert_eq!(views[3]["legal"], json!([]));
    let call = json!({"at": 2, "move": "exact"});
    assert_eq!(guests[0].refusal_of(call.clone()), "not_your_turn");
    guests[3].send(call.clone());
    assert_eq!(guests[2].view_at(3)["reveal"]["caller"], 3);
    guests[2].send(call);
    let refusal = guests[2].next("refused");
    assert_eq!((&refusal["why"], &refusal["first"]), (&json!("stale"), &json!(3)));
}

#[test]
fn a_call_out_of_turn_is_never_made_on_a_newer_bid() {
    let steps = json!([{"roll": [[1], [4], [2], [5]]}, {"bid": "2x4"}, {"bid": "3x4"}]);
    let (_table, [.., mut west]) = table_of::<4>(json!({"dice": 1, "exact_by": "anyone"}), steps);
    assert_eq!(west.view_at(3)["may_exact"], true);
    west.send(json!({"at": 2, "move": "exact"}));
    let refusal = west.next("refused");
    assert_eq!((&refusal["why"], &refusal["first"]), (&json!("stale"), &Value::Null));
}

#[test]
fn a_special_hand_is_told_to_its_own_seat_alone() {
    let views = |other: [u8; 5]| {
        let steps = json!([{"roll": [[2, 2, 3, 5, 6], other]}, {"bid": "2x4"}]);
        let (_table, guests) = table_of::<2>(json!({"hands": "leopard"}), steps);
        guests.map(|mut guest| guest.view_at(2))
    };
    let ([beside_leopard, own], [beside_plain, _]) = (views([4, 1, 4, 4, 4]), views([2, 2, 3, 3, 6]));
    assert_eq!(beside_leopard, beside_plain);
    assert_eq!(own["special"], json!({"kind": "leopard", "count": 6}));
}

#[test]
fn eight_guests_climb_the_longest_ladder_and_may_all_ask_for_their_seats() {
    let ladder =
        (1..=56).flat_map(|quantity| Face::ALL.map(|face| json!({"bid": format!("{quantity}x{face}")})));
    let steps: Vec<_> = [json!({"roll": vec![[6; 5]; 8]})].into_iter().chain(ladder).collect();
    let (table, mut guests) = table_of::<8>(json!({"ones": "wild", "hands": "leopard"}), json!(steps));
    let view = guests[0].view_at(337);
    assert!(view.to_string().len() > limits::MESSAGE_BYTES && view["round"]["most"] == 56);
    guests[0].send(json!({"at": 337, "move": "challenge"}));
    assert_eq!(guests[7].view_at(338)["reveal"]["counts"], json!(vec![7; 8]));

    let _askers = Seat::ALL.map(|seat| table.ask(seat.index(), ""));
    assert_eq!(table.requests().len(), 8);
    let (tickets, token) = (table.tickets(), guests[7].token.clone());
    drop(table);
    assert_eq!(Table::open(Some(tickets)).sit(json!({"rejoin": token})).seat, 7);
}
