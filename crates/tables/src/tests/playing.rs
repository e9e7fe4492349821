use serde_json::{Value, json};

use super::{DUDO, DUEL, Table, duel_roll};

#[test]
fn a_move_is_played_once_and_only_by_its_own_seat() {
    let (_table, host, [mut north, mut east]) = Table::playing::<2>(DUEL, duel_roll());
    let view = north.view_at(1);
    assert_eq!((&view["turn"], &view["hand"]), (&json!(0), &json!([1, 2, 4, 4, 6])));
    assert_eq!((view["legal"].as_array().unwrap().len(), &east.view_at(1)["legal"]), (60, &json!([])));
    assert_eq!(east.refusal_of(json!({"at": 1, "move": "2x4", "seat": 0})), "not_your_turn");
    for (chosen, why) in [
        (json!("challenge"), "illegal"),
        (json!("exact"), "illegal"),
        (json!("roll"), "illegal"),
        (json!("11x4"), "illegal"),
        (json!({"resign": 1}), "unreadable"),
        (duel_roll()[0].take(), "unreadable"),
    ] {
        assert_eq!(north.refusal_of(json!({"at": 1, "move": chosen})), why, "{chosen}");
    }
    north.send(json!({"at": 1, "move": "2x4"}));
    assert_eq!(north.refusal_of(json!({"at": 1, "move": "2x4"})), "stale");
    assert_eq!(east.view_at(2)["round"]["bids"], json!([[0, "2x4"]]));
    assert_eq!(host.public_view().at, 2);
    north.send(json!({"at": 2, "move": "resign"}));
    let end = east.view_at(3);
    assert_eq!((&end["winner"], &end["resigned"], &end["ranks"]), (&json!(1), &json!([0]), &json!([2, 1])));
}

/// All that the first seat is sent, while a round is bid on and then abandoned.
fn sent_to_first<const SEATS: usize>(game: &str, hands: Value) -> Vec<String> {
    let (table, _host, mut guests) = Table::playing::<SEATS>(game, json!([{"roll": hands}]));
    for (at, (seat, chosen)) in (1..).zip([(0, "2x4"), (1, "3x4"), (1, "resign")]) {
        guests[1].view_at(at);
        guests[seat].send(json!({"at": at, "move": chosen}));
    }
    guests[1].view_at(4);
    drop(table);
    std::iter::from_fn(|| guests[0].text()).collect()
}

#[test]
fn matches_that_differ_only_in_the_others_dice_send_the_same_bytes() {
    let [own, a, b] = [[1, 2, 4, 4, 6], [2, 3, 3, 5, 5], [4, 4, 4, 1, 1]];
    let duel = sent_to_first::<2>(DUEL, json!([own, a]));
    assert_eq!(duel.iter().filter(|text| text.starts_with(r#"{"at":"#)).count(), 4);
    assert_eq!(duel, sent_to_first::<2>(DUEL, json!([own, b])));
    assert_ne!(duel, sent_to_first::<2>(DUEL, json!([b, a])));
    let dudo = sent_to_first::<3>(DUDO, json!([own, a, a]));
    assert_eq!(dudo, sent_to_first::<3>(DUDO, json!([own, b, b])));
    assert_ne!(dudo, sent_to_first::<3>(DUDO, json!([b, a, a])));
}

#[test]
fn a_view_holds_the_last_reveal_and_nothing_older() {
    let roll = json!({"roll": [[1, 4, 4, 6, 6], [1, 1, 2, 3, 3], [2, 2, 2, 5, 5]]});
    let round = [roll.clone(), json!({"bid": "5x4"}), json!("exact")];
    let later = [json!({"roll": roll["roll"]}), json!({"bid": "5x4"}), json!("exact")];
    let view_after = |rounds: usize| {
        let steps = round.iter().chain(later.iter().cycle().take(3 * (rounds - 1))).chain([&roll]);
        let (_table, _host, [mut north, ..]) = Table::playing::<3>(DUDO, json!(steps.collect::<Vec<_>>()));
        north.next("at")
    };
    let view = view_after(1);
    let expected = json!({"round": 1, "wild": true, "hands": roll["roll"], "bid": "5x4", "bidder": 0,
        "is_exact": true, "caller": 1, "count": 5, "is_caller_right": true, "change": [0, 0, 0],
        "counts": [3, 2, 0], "events": [], "left": [5, 5, 5],
        "counted": [[true, true, true, false, false], [true, true, false, false, false], vec![false; 5]]});
    assert_eq!((&view["reveal"], &view["round"]["number"]), (&expected, &json!(2)));
    // Only the three counters have more digits.
    assert_eq!(view_after(301).to_string().len(), view.to_string().len() + 6);
}
