use engine::dice::Hand;
use engine::game::Viewer;
use engine::pair::Pair;
use engine::player::{Computer, Level};

use super::{bids, view};
use crate::duel::coach::model::Model;
use crate::duel::coach::rival::Rival;
use crate::duel::coach::{Analysis, review, review_against, trials};
use crate::duel::opponents::Policy;
use crate::duel::{Move, hands};

const EASY: Computer = Computer { level: Level::Easy, bluff: None };

#[test]
fn the_search_sees_the_very_moves_that_a_computer_makes() {
    // Lines that end alike share remembered moves, which must not mix up those that differ.
    let lines = ["", "2x4", "1x1 2x4", "1x2 1x5 2x4", "1x4 1x5 2x4", "1x1 1x2 1x3 1x6 2x4"].map(bids);
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        for computer in [None, Some(0), Some(90)].map(|bluff| Computer { level, bluff }) {
            let rival = Rival::new(computer);
            for line in &lines {
                let (seen, policy) = (rival.after(line), Policy::new(computer, line));
                for hand in 0..hands::HANDS {
                    let real: Vec<_> = policy.moves(hand).iter().map(|it| (it.0, it.1 as f32)).collect();
                    assert_eq!(*seen(hand), real, "{computer:?} after {line:?}");
                }
            }
        }
    }
}

#[test]
fn hints_beat_the_weaker_levels_about_as_often_as_they_say() {
    for level in [Level::Easy, Level::Normal] {
        let hints = trials::hints(Computer { level, bluff: None }, 500, 1);
        let (stated, won) = (hints.all.stated.value(), hints.all.won.value());
        assert!(hints.won.value() >= 0.75 && (stated - won).abs() < 0.05, "{level:?}: {hints:?}");
    }
}

#[test]
fn an_opponent_who_never_bluffs_is_believed() {
    let challenge = |bluff| {
        let analysis = Analysis::facing(Computer { bluff, ..EASY }, Hand::of("12345"), &bids("4x4")).unwrap();
        analysis.judge(Move::Challenge).unwrap().played
    };
    assert_eq!(challenge(Some(0)).chance_text(), "under 1%");
    assert!(challenge(Some(100)).chance > 0.1);
}

#[test]
fn a_bid_that_the_opponent_never_makes_is_said_to_be_a_guess() {
    let analysis = Analysis::facing(EASY, Hand::of("12345"), &bids("9x4")).unwrap();
    assert_eq!(analysis.basis(), "Easy never bids like this, so these chances rest on a guess.");
    assert_eq!((analysis.hint.action, analysis.hint.chance_text()), (Move::Challenge, "100%".into()));
}

#[test]
fn a_review_rates_the_person_against_the_computer_and_keeps_its_marks() {
    let view = view("12356/44456 1x2 3x4 !", Viewer::Onlooker);
    let credits = engine::credits::Credits::of::<crate::duel::Duel>(&super::record("resign"));
    let (plain, mut both) = (review(&view), review_against(&view, Pair([None, Some(EASY)]), &credits));
    let against: Vec<_> = both.decisions.iter_mut().map(|decision| decision.against.take()).collect();
    assert_eq!(both, plain);
    assert_eq!(against.iter().map(Option::is_some).collect::<Vec<_>>(), [true, false, true]);
    let direct = Analysis::facing(EASY, Hand::of("12356"), &bids("1x2 3x4")).unwrap();
    assert_eq!(against[2], direct.judge(Move::Challenge));
    assert!(against[2].unwrap().against_sentence().unwrap().starts_with("Against Easy this wins"));
}
