use liars::coach::lessons;
use liars::rules::Move;
use slint::{ComponentHandle, Model};

use super::driver::Driver;
use crate::app::ui::{Lessons, Screen};

#[test]
fn every_lesson_is_played_through_to_its_rule_of_thumb() {
    let driver = Driver::with(serde_json::json!({"reduced_motion": true, "lessons_done": vec![false; 7]}));
    driver.tap("Lessons");
    for lesson in lessons::all() {
        driver.tap(&lesson.title);
        let seats = lesson.scenes[0].hands.len();
        let highest = lesson.scenes[0].rules.terms(&vec![lesson.scenes[0].rules.dice; seats], false).most();
        for scene in &lesson.scenes {
            let own = scene.questions.iter().filter(|it| scene.position(it.0).to_move().index() == 0);
            for (at, question) in own {
                driver.wait_for(&["Bid *"]);
                driver.expect(question);
                driver.type_text(&match scene.moves[*at] {
                    Move::Bid(bid) => format!("{bid}\n"),
                    call => call.to_string()[..1].to_owned(),
                });
            }
            driver.wait_for(&["Next round"]);
            driver.expect(&scene.moral);
            driver.tap("Next round");
        }
        driver.type_text(&format!("{highest}x6\n"));
        driver.wait_for(&["Rule of thumb"]);
        driver.tap("Rule of thumb");
        driver.expect(&(lesson.rule)());
        driver.tap("Got it");
    }
    assert!(driver.screen() == Screen::Lessons && driver.stored().is_empty());
    let driver = driver.relaunch();
    driver.tap("Lessons");
    let done: Vec<bool> = driver.ui.global::<Lessons>().get_rows().iter().map(|row| row.is_done).collect();
    assert_eq!(done, [true; 18]);
}

#[test]
fn a_wrong_answer_is_not_played_and_gets_the_reason_for_the_right_one() {
    let driver = Driver::new();
    driver.tap_all(&["Lessons", "The goal", "Challenge"]);
    driver.expect("This lesson is about three 4s. Your own dice make three 4s certain.");
    assert!(driver.find("Challenge").is_some());
}
