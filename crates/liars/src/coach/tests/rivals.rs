use engine::player::{Computer, Level};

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
        let analysis = Analysis::new(&duel("12345", "4x4"), Some(Computer { bluff, ..EASY }));
        analysis.judge(Move::Challenge).unwrap().played
    };
    assert_eq!(challenge(Some(0)).figure_text(), "under 1%");
    assert!(challenge(Some(100)).chance > 0.1);
}

#[test]
fn a_bid_that_the_opponent_never_makes_is_said_to_be_a_guess() {
    let analysis = Analysis::new(&duel("12345", "9x4"), Some(EASY));
    assert!(
        analysis
            .basis()
            .ends_with("against Easy only. One of the bids was unusual, so its reading is a guess.")
    );
    assert_eq!((analysis.hint.action, analysis.hint.figure_text()), (Move::Challenge, "100%".into()));
}
