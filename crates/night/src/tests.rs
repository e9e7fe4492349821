use engine::game::Viewer;
use engine::player::Player;
use engine::record::Record;
use engine::seat::Seat;
use engine::session::Session;
use jiff::Timestamp;
use liars::Liars;
use liars::rules::{Rules, View};
use serde_json::{Value, json};

use crate::awards::{self, Feat};
use crate::guess::{Guess, Offer};
use crate::{Kind, Match, Night, PersonId};

fn night_of(names: &[&str]) -> Night {
    let mut night = Night::new(Rules::DUDO, Timestamp::UNIX_EPOCH);
    names.iter().for_each(|name| _ = night.admit(Kind::Guest, &Player::person(name)));
    night
}

fn finish(night: &mut Night, results: &[(u32, u8)]) {
    let (seats, ranks) = results.iter().map(|&(id, rank)| (PersonId(id), rank)).unzip();
    night.matches.push(Match {
        key: String::new(),
        table: String::new(),
        rules: night.rules.clone(),
        seats,
        ranks,
    });
}

fn played(mut record: Value) -> (View, Record) {
    (record["format"], record["game"]) = (json!(1), json!("dudo"));
    let record = Record::from_json(record.as_object().unwrap().clone()).unwrap();
    (Session::<Liars>::resume(record.clone()).unwrap().view(Viewer::Onlooker), record)
}

fn feats(record: Value) -> Vec<Feat> {
    let (view, record) = played(record);
    awards::feats(&view, &record)
}

#[test]
fn the_past_of_a_night_follows_its_people_from_seat_to_seat() {
    let mut night = night_of(&["Ana", "Ben"]);
    _ = night.admit(Kind::Computer, &cast::player(cast::Character::Pip.into()));
    finish(&mut night, &[(3, 1), (1, 2)]);
    finish(&mut night, &[(1, 1), (3, 1)]);
    finish(&mut night, &[(1, 1), (3, 2)]);
    finish(&mut night, &[(3, 2), (1, 1)]);
    finish(&mut night, &[(2, 0), (1, 0), (3, 0)]);
    let rivalries = night.past().rivalries;
    let rows = rivalries.iter().map(|it| (it.seats.map(Seat::index), it.won_last, it.score));
    assert_eq!(Vec::from_iter(rows), [([2, 1], [false, true], [1, 2])]);
}

#[test]
fn a_point_is_won_for_each_player_left_behind_and_a_shared_first_place_is_a_win_for_each() {
    let mut night = night_of(&["Ana", "Ben", "Cy", "Di", "Idle"]);
    finish(&mut night, &[(1, 1), (2, 1), (3, 3), (4, 4)]);
    finish(&mut night, &[(3, 1), (4, 2)]);
    let rows =
        night.standings().into_iter().map(|it| (it.person.name, it.rank, it.points, it.wins, it.gained));
    let expected = [("Ana", 1, 2, 1, 0), ("Ben", 1, 2, 1, 0), ("Cy", 1, 2, 1, 1), ("Di", 4, 0, 0, 0)];
    assert_eq!(json!(Vec::from_iter(rows)), json!(expected));
}

#[test]
fn those_who_have_waited_are_seated_first_and_people_before_computers() {
    let mut night = night_of(&[]);
    night.add_computer("easy").unwrap();
    (0..10).for_each(|_| _ = night.admit(Kind::Guest, &Player::default()));
    let ids = |night: &Night| Vec::from_iter(night.line_up(|_| false).into_iter().map(|id| id.0));
    assert_eq!(ids(&night), [2, 3, 4, 5, 6, 7, 8, 9]);
    finish(&mut night, &Vec::from_iter((2..10).map(|id| (id, id as u8 - 1))));
    assert_eq!(ids(&night), [2, 3, 4, 5, 6, 7, 10, 11]);
}

#[test]
fn a_computer_that_comes_back_has_its_points_and_no_name_or_id_is_given_twice() {
    let mut night = night_of(&["Pip"]);
    let juniper = night.add_computer("easy").unwrap();
    finish(&mut night, &[(juniper.0, 1), (1, 2)]);
    night.recast(juniper, "hard").unwrap();
    let names = |night: &Night| Vec::from_iter(night.company().map(|it| it.name.clone()));
    assert_eq!(
        (names(&night), night.add_computer("easy")),
        (vec!["Pip".into(), "Vesper".into()], Ok(juniper))
    );
    let gone = night.admit(Kind::Guest, &Player::person("juniper"));
    assert_eq!(night.person(gone).unwrap().name, "juniper 2");
    night.see_off(gone);
    assert_ne!(night.admit(Kind::Guest, &Player::default()), gone);
}

#[test]
fn awards_go_to_a_raised_bluff_a_brave_call_and_a_lucky_bid_but_not_to_a_stand_in() {
    let mut record = json!({"players": [{}, {}], "steps": [
        {"roll": [[2, 2, 3, 3, 4], [6, 6, 5, 5, 4]]}, {"bid": "4x6"}, {"bid": "5x6"}, "challenge",
        {"roll": [[6, 6, 6, 6, 2], [2, 3, 4, 5]]}, {"bid": "4x6"}, "challenge",
        {"roll": [[2, 3, 4, 5], [6, 2, 3, 4]]}]});
    let story = |feat: &Feat| (feat.kind, feat.seat.index(), feat.step);
    let found = feats(record.clone());
    use awards::Kind::{Bluff, Call, Luck};
    assert_eq!(Vec::from_iter(found.iter().map(story)), [(Bluff, 0, 2), (Luck, 1, 6)]);
    // Four of the five others: 5 × 2 + 1 in 3⁵.
    assert!((found[0].figure - 11.0 / 243.0).abs() < 1e-9);
    record["moved_by"] = json!({"stand_ins": [{"step": 2, "seat": 0}]});
    assert_eq!(feats(record).len(), 1);

    let steps = json!([{"roll": [[2, 2, 3, 3, 4], [6, 6, 5, 5, 4]]}, {"bid": "3x6"}, "challenge"]);
    assert_eq!(
        Vec::from_iter(feats(json!({"players": [{}, {}], "steps": steps})).iter().map(story)),
        [(Call, 1, 3)]
    );
}

#[test]
fn the_comeback_is_the_winners_deepest_deficit() {
    let lose = |hands: Value| [json!({"roll": hands}), json!({"bid": "2x6"}), json!("challenge")];
    let win = |hands: Value| [json!({"roll": hands}), json!({"bid": "1x2"}), json!("challenge")];
    let steps = [
        lose(json!([[2, 2, 2], [2, 2, 2]])),
        lose(json!([[2, 2], [2, 2, 2]])),
        win(json!([[2], [2, 2, 2]])),
        lose(json!([[2], [2, 2]])),
        lose(json!([[2], [2]])),
    ];
    let record =
        json!({"options": {"dice": 3, "palifico": false}, "players": [{}, {}], "steps": steps.concat()});
    let found = feats(record).into_iter().filter(|it| it.kind == awards::Kind::Comeback);
    assert_eq!(
        Vec::from_iter(found.map(|it| (it.seat, it.round, it.step, it.figure))),
        [(Seat::FIRST, 3, 7, 2.0)]
    );
}

#[test]
fn a_guess_may_cross_one_newer_bid_and_is_judged_by_its_own() {
    let round = |moves: &[Value]| {
        let steps = [&[json!({"roll": [[2, 2, 3, 3, 4], [6, 6, 5, 5, 1]]})], moves].concat();
        played(json!({"players": [{}, {}], "steps": steps})).0.round().unwrap().clone()
    };
    let moves = [json!({"bid": "1x2"}), json!({"bid": "3x3"}), json!({"bid": "5x3"}), json!("challenge")];
    let guess = |bid: &str| Guess { bid: serde_json::from_value(json!(bid)).unwrap(), is_true: true };
    assert_eq!(
        ["1x2", "3x3", "5x3"].map(|bid| guess(bid).is_open_in(&round(&moves[..3]))),
        [false, true, true]
    );
    assert_eq!(Offer::of(&round(&moves[..2])).map(|it| (it.if_true, it.if_false)), Some((1, 3)));
    assert_eq!(["3x3", "5x3"].map(|bid| guess(bid).points(&round(&moves))), [Some(1), Some(0)]);
}

#[test]
fn a_guest_whose_face_is_taken_gets_another() {
    let (mut night, bear) = (night_of(&[]), Player { face: Some("bear".into()), ..Player::default() });
    (0..2).for_each(|_| _ = night.admit(Kind::Guest, &bear));
    let faces = Vec::from_iter(night.people.iter().filter_map(|it| it.face.as_deref()));
    assert!(matches!(faces[..], ["bear", other] if other != "bear"), "{faces:?}");
}
