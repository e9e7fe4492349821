use engine::host::lock;
use liars::rules::Rules;
use serde_json::{Value, json};

use super::Party;

fn with_watchers() -> Party {
    let mut party = Party::playing(Rules::DUDO, &["Ana", "Ben"]);
    ["Cy", "Di"].iter().for_each(|name| party.join(name));
    party
}

fn guess(bid: &str, is_true: bool) -> Value {
    json!({"guess": {"bid": bid, "is_true": is_true}})
}

#[test]
fn a_guess_is_hidden_until_the_verdict_and_pays_by_its_odds() {
    let mut party = with_watchers();
    assert_eq!(party.refusal_of("Cy", guess("10x6", false)), "no_guess");
    party.play("Ana", "10x6");
    assert_eq!(party.last("Cy", "offer"), json!({"bid": "10x6", "if_true": 5, "if_false": 1}));
    assert!(
        party.last("Ben", "offer").is_null() && party.refusal_of("Ben", guess("10x6", false)) == "no_guess"
    );

    let heard = ["Ana", "Ben", "Di"].map(|name| party.phones[name].1.len());
    party.send("Cy", guess("10x6", true));
    party.send("Cy", guess("10x6", false));
    assert_eq!(heard, ["Ana", "Ben", "Di"].map(|name| party.phones[name].1.len()));
    party.send("Di", guess("10x6", true));
    party.come_back("Di");
    assert_eq!(party.last("Di", "guessed")["is_true"], true);

    party.play("Ben", "challenge");
    assert_eq!(party.refusal_of("Di", guess("10x6", false)), "no_guess");
    party.wait(0);
    let guesses = party.last("Ana", "verdict")["guesses"].take();
    assert_eq!(guesses[0], json!({"id": party.id("Cy"), "bid": "10x6", "is_true": false, "points": 1}));
    assert_eq!(
        (party.person("Cy").guess_points, party.person("Di").guess_points, &guesses[1]["points"]),
        (1, 0, &json!(0))
    );
}

#[test]
fn a_flood_of_guesses_or_reactions_meets_its_limit_writes_nothing_and_holds_up_no_move() {
    let mut party = with_watchers();
    party.play("Ana", "1x2");
    let writes = lock(&party.disk.0).writes;
    for _ in 0..2 {
        (0..40).for_each(|_| party.send("Ben", json!({"react": "laugh"})));
        (0..40).for_each(|_| party.send("Cy", guess("1x2", true)));
        party.come_back("Ben");
    }
    assert_eq!((party.all("Ana", "reaction").count(), party.all("Cy", "guessed").count()), (3, 5));
    assert_eq!((party.last("Cy", "why"), lock(&party.disk.0).writes), (json!("too_often"), writes));
    party.play("Ben", "2x2");
    party.wait(1000);
    party.send("Ben", json!({"react": "gasp"}));
    assert_eq!(party.last("Ana", "reaction"), json!({"id": party.id("Ben"), "kind": "gasp"}));
}

#[test]
fn a_reaction_is_no_free_text_and_the_leader_can_mute_them_all() {
    let mut party = with_watchers();
    assert_eq!(party.refusal_of("Cy", json!({"react": "<b>boo</b>"})), "unreadable");
    party.order("Ana", json!({"reactions": false}));
    party.send("Cy", json!({"react": "clap"}));
    assert_eq!(party.last("Ana", "reaction"), Value::Null);
}

#[test]
fn the_record_is_given_without_the_dice_that_are_hidden() {
    let mut party = with_watchers();
    party.play("Ana", "10x6");
    party.play("Ben", "challenge");
    party.wait(0);
    party.send("Cy", json!({"record": true}));
    assert_eq!(
        (party.last("Cy", "record")["steps"].as_array().unwrap().len(), party.view("Cy")["at"].take()),
        (3, json!(4))
    );
}
