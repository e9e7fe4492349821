use liars::analysis::Analysis;
use liars::coach::{Maxim, Topic};
use liars::rules::{Bid, Cup, Move, Position};
use slint::{ComponentHandle, Model};

use super::driver::Driver;
use crate::app::coach::scenes;
use crate::app::ui::{Lessons, Screen};

const DUEL_TOPICS: [(Topic, &str); 6] = [
    (Topic::Goal, "The goal"),
    (Topic::CountingTheOdds, "Counting the odds"),
    (Topic::ReadingABid, "Reading a bid"),
    (Topic::FirstBluff, "The first bluff"),
    (Topic::WhenToCall, "When to call"),
    (Topic::HidingYourHand, "Hiding your hand"),
];

#[test]
fn every_answer_is_a_sound_move_and_wins_its_round() {
    for scene in DUEL_TOPICS.into_iter().flat_map(|(topic, _)| scenes(topic)) {
        let (hands, bids) = (scene.hands.map(Cup::of), scene.moves.iter().filter_map(|it| it.parse().ok()));
        let bids: Vec<Bid> = bids.collect();
        for &(at, _) in &scene.questions {
            let answer = bids.get(at).map_or(Move::Challenge, |&bid| Move::Bid(bid));
            let analysis = Analysis::new(&Position::in_duel(hands[0], &bids[..at]), &[]);
            let verdict = analysis.judge(answer).unwrap();
            assert_eq!(verdict.mark, None, "{:?} {:?} at {at}: {:?}", scene.hands, scene.moves, verdict.best);
        }
        let last = bids[bids.len() - 1];
        let holds = hands.iter().flat_map(|hand| hand.iter()).filter(|&&die| die == last.face).count()
            >= last.quantity.into();
        assert_eq!(holds, (bids.len() - scene.questions[0].0) % 2 == 1, "{:?}", scene.moves);
    }
}

#[test]
fn every_lesson_is_played_through_to_its_rule_of_thumb() {
    let driver = Driver::with(serde_json::json!({"reduced_motion": true}));
    driver.tap("Lessons");
    for (topic, title) in DUEL_TOPICS {
        driver.tap(title);
        for scene in scenes(topic) {
            for (at, question) in &scene.questions {
                driver.wait_for(&["Bid *"]);
                driver.expect(question);
                driver.type_text(&if scene.moves[*at] == "challenge" {
                    "c".into()
                } else {
                    format!("{}\n", scene.moves[*at])
                });
            }
            driver.wait_for(&["Next round"]);
            driver.expect(&scene.moral);
            driver.tap("Next round");
        }
        driver.type_text("10x6\n");
        driver.wait_for(&["Rule of thumb"]);
        driver.tap("Rule of thumb");
        driver.expect(&Maxim::on(topic).sentence());
        driver.tap("Got it");
    }
    let done: Vec<bool> = driver.ui.global::<Lessons>().get_rows().iter().map(|row| row.is_done).collect();
    assert_eq!(done, [true, true, true, true, true, true, false]);
    assert!(driver.screen() == Screen::Lessons && driver.stored().is_empty());
    driver.tap("Wild ones");
    driver.expect("Wild ones: 1 of 2");
    driver.expect("ones are wild");
}

#[test]
fn a_wrong_answer_is_not_played_and_gets_the_reason_for_the_right_one() {
    let driver = Driver::new();
    driver.tap_all(&["Lessons", "The goal", "Challenge"]);
    driver.expect("This lesson is about three 4s. You hold three 4s");
    assert!(driver.find("Challenge").is_some());
}
