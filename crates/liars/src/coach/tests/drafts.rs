use text::Locale;

use crate::coach::{Draft, read_moves};
use crate::rules::{Move, Rules};
use crate::tests::{bid, preset};

fn typed(rules: Rules, line: &str) -> Draft {
    Draft { moves: read_moves(line).unwrap(), ..Draft::fresh(rules, 3) }
}

#[test]
fn a_line_reads_as_people_write_it() {
    let moves = [bid("3x4"), bid("10x1"), Move::Challenge];
    for line in
        ["3x4 10x1 challenge", " 3 × 4, 10X1; Dudo! ", "3 4 10 1 c", "3x4s → 10*1 LIAR", "3-4\t10-1 call"]
    {
        assert_eq!(read_moves(line).unwrap(), moves, "{line}");
    }
    for unfinished in ["3x4 5", "3x4 5x", "3x4 chal", "3x4 ex"] {
        assert_eq!(read_moves(unfinished).unwrap(), moves[..1], "{unfinished}");
    }
    for (line, cause) in
        [("3x4 4x7", "Move 2 is no bid"), ("0x4", "Move 1"), ("999x2", "Move 1"), ("3x4 pass", "“pass”")]
    {
        assert!(read_moves(line).unwrap_err().contains(cause), "{line}");
    }
}

#[test]
fn a_written_line_reads_back_in_every_language() {
    for call in ["challenge", "exact"] {
        let draft = typed(Rules::DUDO, &format!("3x4 2x1 {call}"));
        for locale in [Locale::German, Locale::Spanish, Locale::English] {
            locale.select();
            assert_eq!(read_moves(&draft.line()).unwrap(), draft.moves, "{}", draft.line());
        }
    }
}

#[test]
fn an_impossible_round_is_refused_with_the_reason() {
    let palifico = |stakes: &[u8], line| {
        Draft { palifico: true, stakes: stakes.into(), ..typed(Rules::DUDO, line) }.fitted()
    };
    for (draft, cause) in [
        (typed(Rules::DUDO, "4x4 3x5"), "Move 2, three 5s, is impossible: 3x5 does not beat 4x4"),
        (typed(Rules::DUDO, "16x4"), "only 15 dice are in play"),
        (typed(Rules::DUDO, "challenge"), "the opener must bid"),
        (typed(Rules::DUDO, "3x4 exact 4x4"), "the round has ended"),
        (typed(preset("snyd"), "3x1"), "ones are jokers"),
        (palifico(&[1, 4], ""), "at least three players"),
        (palifico(&[2, 4, 1], ""), "just dropped to one die"),
        (palifico(&[1, 4, 3], "1x2 2x3"), "more dice of the same face"),
    ] {
        assert!(draft.check().unwrap_err().contains(cause), "{:?}", draft.check());
    }
    let sound = palifico(&[1, 4, 3], "1x2 2x2 3x2");
    assert!(sound.check().is_ok() && sound.is_own_turn() && sound.position(3).check().is_ok());
    assert_eq!(sound.own_move().map(|it| it.1), Some(bid("1x2")));
}

#[test]
fn a_change_of_rules_keeps_the_table_possible() {
    let mut draft = Draft { stakes: vec![2, 5, 1, 4], opener: 3, ..Draft::fresh(Rules::DUDO, 4) }.fitted();
    let mut stakes = Vec::new();
    for rules in [preset("snyd"), preset("two-lives"), Rules::DUEL, Rules::DUDO] {
        draft = Draft { opener: 0, ..draft.under(rules) };
        assert_eq!(draft.position(0).check(), Ok(()));
        stakes.push(draft.stakes.clone());
    }
    assert_eq!(stakes, [vec![2, 4, 1, 4], vec![2, 2, 1, 2], vec![5, 5], vec![5, 5]]);
}
