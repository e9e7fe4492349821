use engine::game::Viewer;
use engine::player::Level;

use super::{analysis, review, view};
use crate::arena;
use crate::coach::Idea;
use crate::rules::{Move, Rules};
use crate::tests::{FIRST, SECOND};

fn reason(hand: &str, line: &str, action: &str) -> String {
    let action = action.parse().map_or(Move::Challenge, Move::Bid);
    analysis(hand, line).judge(action).unwrap().reason().text()
}

#[test]
fn a_reason_starts_from_the_dice_and_the_bids() {
    for (hand, line, action, start) in [
        ("44456", "2x4", "!", "You hold three 4s, so their bid is true whatever they have."),
        ("12356", "6x4", "!", "You hold no 4s, so a bid of six 4s is false whatever they have."),
        ("44456", "2x2", "3x4", "You hold three 4s, so a bid of three 4s is safe from any challenge."),
        (
            "12346",
            "2x4",
            "3x4",
            "A bid of three 4s needs two 4s from them, and their bidding lifts that chance from 20% to",
        ),
    ] {
        let reason = reason(hand, line, action);
        assert!(reason.contains(start), "{reason}");
    }
}

#[test]
fn every_move_has_a_reason_that_claims_no_certainty() {
    let mut ideas = Vec::new();
    for number in 0..3 {
        for decision in
            review(&arena::play(Rules::DUEL, &[Level::Normal.into(), Level::Hard.into()], 1, number).0)
                .decisions
        {
            let analysis = decision.analysis;
            let verdicts = analysis.moves.iter().filter_map(|rated| analysis.judge(rated.action));
            for reason in verdicts.map(|verdict| verdict.reason()).chain([analysis.reason()]) {
                let text = reason.text();
                assert!(text.ends_with('.') && !text.contains(" 0%") && !text.contains("100%"), "{text}");
                ideas.extend(reason.0.iter().map(|ground| ground.idea));
            }
        }
    }
    assert!(
        [Idea::OwnDice, Idea::TheirBids, Idea::GivesAway, Idea::LeavesThem]
            .iter()
            .all(|it| ideas.contains(it))
    );
}

#[test]
fn a_review_leads_with_the_worst_errors() {
    let review =
        review(&view("12346/44456 2x4 ! 12446/23455 2x4 3x1 3x4 ! 11111/22222 1x1", Viewer::Onlooker));
    let highlights = review.highlights(&[FIRST, SECOND]);
    assert_eq!(
        (highlights.len(), highlights[0].decision.step, highlights[0].title()),
        (3, 3, "Blunder".into())
    );
    assert!(review.highlights(&[FIRST]).iter().all(|it| it.decision.seat == FIRST));
}
