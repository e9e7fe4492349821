//! The reading of people who do not bid as Hard does, and what is played for under `shed`.

use super::position;
use crate::analysis::Analysis;
use crate::arena::{self, Competitor};
use crate::coach::trials::Follower;
use crate::rules::{Move, Rules};
use crate::tests::{bid, preset};

/// How many more of the face with so many `pips` the others are read to hold than the odds say.
fn surplus(rules: Rules, dice: &[u8], hand: &str, line: &str, pips: usize) -> f64 {
    let read = |turn| Analysis::new(&turn, None).theirs[pips - 1].mean();
    read(position(rules, dice, hand, line)) - read(position(rules, dice, hand, ""))
}

/// The share of `matches` that one wins who follows every hint among `others`.
fn share_won(rules: Rules, others: &[&str], matches: u64) -> f64 {
    let others = others.iter().map(|name| Competitor::Own(name.parse().unwrap()));
    let table: Vec<_> = [Competitor::Outside(Box::new(Follower))].into_iter().chain(others).collect();
    arena::open_series(rules, &table, matches, 1).unwrap()[0].wins() / matches as f64
}

#[test]
fn a_face_that_is_passed_on_the_way_up_is_not_taken_to_be_held() {
    let twos = surplus(preset("snyd"), &[4; 4], "3456", "1x2 2x2 3x2", 2);
    assert!(twos < 0.2, "{twos}");
    let fours = surplus(preset("snyd"), &[4; 4], "2356", "1x2 1x3 1x4", 4);
    assert!(fours.abs() < 0.1, "{fours}");
}

#[test]
fn a_face_that_is_chosen_counts_however_low_the_bid() {
    for line in ["3x4", "5x4"] {
        let fours = surplus(Rules::DUDO, &[5; 5], "22356", line, 4);
        assert!(fours > 0.2, "{fours} after {line}");
    }
}

#[test]
fn under_shed_it_counts_which_rival_loses() {
    // A right challenge makes the first seat lose.
    let prize = |dice: &[u8]| {
        let analysis = Analysis::new(&position(preset("snyd"), dice, "35", "4x6"), None);
        let challenge = analysis.rated(Move::Challenge).unwrap();
        challenge.worth - challenge.chance
    };
    let (of_leader, of_straggler, of_equal) = (prize(&[2, 2, 4]), prize(&[4, 2, 2]), prize(&[3, 2, 3]));
    assert!(of_leader > 0.03 && of_straggler < -0.03 && of_equal.abs() < 1e-6, "{of_leader} {of_straggler}");
}

#[test]
fn a_hint_that_holds_the_leader_back_says_so() {
    // Unless the first seat loses this round, it wins the match.
    let analysis = Analysis::new(&position(preset("snyd"), &[1, 2, 3, 3], "35", "3x6"), None);
    let verdict = analysis.judge(bid("4x3")).unwrap();
    assert_eq!(analysis.hint.action, Move::Challenge);
    assert!(verdict.played.chance > verdict.best.chance);
    for comment in [analysis.hint_comment(), verdict.comment()] {
        assert!(comment.contains("nearest to winning, and a challenge"), "{comment}");
    }
}

#[test]
fn following_the_hints_beats_a_table_that_creeps_up() {
    let share = share_won(preset("snyd"), &["liar", "lowest", "liar"], 120);
    assert!(share > 0.3, "{share}");
}

#[test]
fn following_the_hints_beats_one_casual_player_who_may_call_exact() {
    let share = share_won(preset("spot-on"), &["normal"], 100);
    assert!(share > 0.68, "{share}");
}
