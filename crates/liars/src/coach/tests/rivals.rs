use engine::game::Viewer;
use engine::player::{Computer, Level};

use super::{review, view};
use crate::analysis::Analysis;
use crate::coach::trials;
use crate::rules::Move;
use crate::tests::duel;

const EASY: Computer = Computer { level: Level::Easy, bluff: None, character: None };

#[test]
fn hints_beat_the_weaker_levels_about_as_often_as_they_say() {
    for level in [Level::Easy, Level::Normal] {
        let hints = trials::hints(Computer { level, bluff: None, character: None }, 500, 1);
        let (stated, won) = (hints.all.stated.value(), hints.all.won.value());
        assert!(hints.won.value() >= 0.75 && (stated - won).abs() < 0.05, "{level:?}: {hints:?}");
    }
}

#[test]
fn an_opponent_who_never_bluffs_is_believed() {
    let challenge = |bluff| {
        let analysis = Analysis::new(&duel("12345", "4x4"), &[Some(Computer { bluff, ..EASY }); 2]);
        analysis.judge(Move::Challenge).unwrap().played
    };
    assert_eq!(challenge(Some(0)).chance_text(), "under 1%");
    assert!(challenge(Some(100)).chance > 0.1);
}

#[test]
fn a_bid_that_the_opponent_never_makes_is_said_to_be_a_guess() {
    let analysis = Analysis::new(&duel("12345", "9x4"), &[Some(EASY); 2]);
    assert_eq!(analysis.basis(), "Easy never bids like this, so these chances rest on a guess.");
    assert_eq!((analysis.hint.action, analysis.hint.chance_text()), (Move::Challenge, "100%".into()));
}

#[test]
fn a_review_rates_the_person_against_the_computer_and_keeps_its_marks() {
    let view = view("12356/44456 1x2 3x4 !", Viewer::Onlooker);
    let (plain, mut both) = (review(&view), review(&view).with_figures_against(&[None, Some(EASY)]));
    let against: Vec<_> = both.decisions.iter_mut().map(|decision| decision.against.take()).collect();
    assert_eq!(both, plain);
    assert_eq!(against.iter().map(Option::is_some).collect::<Vec<_>>(), [true, false, true]);
    let direct = Analysis::new(&duel("12356", "1x2 3x4"), &[Some(EASY); 2]);
    let verdict = against[2].as_ref().unwrap().judge(Move::Challenge).unwrap();
    assert_eq!(verdict.analysis.moves, direct.moves);
    assert!(verdict.against_sentence().unwrap().starts_with("Against Easy this wins"));
}
