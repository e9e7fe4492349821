use engine::host::lock;
use liars::rules::Rules;
use serde_json::{Value, json};

use super::{CODE, ONE_DIE, Party};
use crate::Tickets;

#[test]
fn a_killed_host_comes_back_with_the_standings_the_dice_and_who_sits_out() {
    let mut party = Party::playing(ONE_DIE, &["Ana", "Ben", "Cy"]);
    party.play_out();
    let between = party.after_kill();
    assert_eq!(
        (between.last("Cy", "night"), between.view("Cy")),
        (party.last("Cy", "night"), party.view("Cy"))
    );

    party.send("Ana", json!({"start": true}));
    party.wait(0);
    party.send("Ana", json!({"sit_out": true}));
    party.join("Di");
    let mut again = party.after_kill();
    for name in ["Ana", "Ben", "Di"] {
        assert_eq!(
            (again.view(name), again.last(name, "room")),
            (party.view(name), party.last(name, "room"))
        );
    }
    assert_eq!(again.last("Di", "stand_ins"), json!([2]));
    again.play_out();
    assert_eq!(again.night().standings()[0].played, 2);
}

#[test]
fn a_kill_during_the_last_count_loses_no_result() {
    let mut party = Party::playing(ONE_DIE, &["Ana", "Ben"]);
    party.play("Ana", "2x6");
    party.play("Ben", "challenge");
    let mut again = party.after_kill();
    assert!(again.night().unfinished().is_some());
    again.wait(0);
    assert_eq!(again.last("Ana", "night")[0]["wins"], 1);
}

#[test]
fn a_start_that_follows_the_last_view_at_once_is_taken() {
    let mut party = Party::playing(ONE_DIE, &["Ana", "Ben"]);
    party.play("Ben", "resign");
    assert_eq!(party.refusal_of("Ana", json!({"start": true})), Value::Null);
    assert_eq!(
        (party.last("Ben", "night")[0]["name"].take(), party.view("Ben")["match"].take()),
        (json!("Ana"), json!(2))
    );
}

#[test]
fn a_full_disk_is_told_of_and_play_goes_on_once_there_is_room() {
    let mut party = Party::of(Rules::DUDO, &["Ana"]);
    party.order("Ana", json!({"add": "easy"}));
    let fill = |party: &Party, is_full| lock(&party.disk.0).is_full = is_full;
    fill(&party, true);
    assert_eq!(party.refusal_of("Ana", json!({"start": true})), "not_kept");
    fill(&party, false);
    party.send("Ana", json!({"start": true}));
    party.wait(0);
    party.play("Ana", "1x2");
    fill(&party, true);
    party.order("Ana", json!({"clock": 30}));
    party.wait(10_000);
    assert!(party.last("Ana", "room")["is_unsaved"] == true && party.view("Ana")["at"] == 2);
    fill(&party, false);
    party.wait(4000);
    assert!(party.last("Ana", "room")["is_unsaved"] == false && party.view("Ana")["at"] != 2);
    assert_eq!(party.after_kill().night().clock, 30);
}

#[test]
fn without_the_tickets_nobody_has_a_seat_until_it_is_given() {
    let party = Party::playing(Rules::DUDO, &["Ana", "Ben"]);
    let tickets = Tickets { code: CODE.into(), ..Tickets::fresh().unwrap() };
    let mut again = Party::open(party.night().clone(), tickets, party.disk.clone());
    again.join("Ana");
    assert_eq!(
        (again.view("Ana")["hand"].take(), again.night().people[2].name.as_str()),
        (json!([]), "Ana 2")
    );
    again.send("Ana", json!({"ask": {"code": CODE, "person": party.id("Ana")}}));
    again.room.grant(1).unwrap();
    again.deliver();
    assert_eq!(
        (again.view("Ana")["hand"].take(), again.night().people.len()),
        (party.view("Ana")["hand"].take(), 2)
    );
}

#[test]
fn a_match_that_does_not_fit_its_night_is_given_up_and_the_night_goes_on() {
    let party = Party::playing(Rules::DUDO, &["Ana", "Ben", "Cy"]);
    let mut night = party.night().clone();
    night.matches[0].seats.pop();
    let mut again = Party::open(night, party.room.tickets(), party.disk.clone());
    again.greet("Cy", json!({"rejoin": party.last("Cy", "token")}));
    assert_eq!(
        (again.view("Cy"), again.last("Cy", "room")["stage"].take()),
        (Value::Null, json!("gathering"))
    );
}
