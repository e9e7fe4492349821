use engine::player::Level;
use engine::random::{Stream, stream};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{analysis, position};
use crate::analysis::{Analysis, Mark, Verdict};
use crate::arena::{play, positions};
use crate::coach::{Ruleset, decisions, whole_points};
use crate::rules::{Move, Rules};
use crate::tests::{bid, preset};

const ORDERS: [&str; 26] = [
    "Keep",
    "When",
    "Count",
    "Call",
    "Save",
    "Allow",
    "Do not",
    "Look",
    "Pass",
    "Challenge",
    "Steer",
    "Choose",
    "Weigh",
    "Play",
    "Name",
    "Take",
    "Go",
    "Leave",
    "Stay",
    "Claim",
    "Build",
    "Try",
    "Of two",
    "Next time",
    "Accept",
    "It is close",
];

/// Some turns under each preset, at tables of two to five.
fn some_analyses() -> Vec<Analysis> {
    let random = &mut stream(Stream::Dice, Some(3));
    let of_table = |(rules, seats): (Rules, usize)| {
        let table = vec![Level::Normal.into(); seats.min(*rules.seats().end())];
        let turns = positions(&play(rules, &table, 1, 0).0);
        Vec::from_iter(turns.sample(random, 4).map(|turn| Analysis::new(turn, None)))
    };
    let tables =
        Ruleset::offered(Rules::DUDO).into_iter().flat_map(|rules| [2, 3, 5].map(|seats| (rules, seats)));
    tables.flat_map(of_table).collect()
}

#[test]
fn marks_figures_and_words_agree_and_are_plain() {
    for analysis in some_analyses() {
        assert_eq!(analysis.verdict_on(analysis.hint).mark, None, "{analysis:?}");
        let shown_best = analysis.top().iter().filter(|it| it.worth >= analysis.moves[0].worth);
        let shown_best = shown_best.map(|it| whole_points(it.figure())).max().unwrap();
        for verdict in analysis.moves.iter().map(|&rated| analysis.verdict_on(rated)) {
            let (comment, gap) = (verdict.comment(), shown_best - whole_points(verdict.played.figure()));
            assert!(gap < 15 || verdict.mark.is_some(), "{verdict:?}");
            assert!(verdict.mark.is_none_or(|mark| Mark::for_loss(verdict.loss) == Some(mark)));
            assert!(
                verdict.played.figure() >= 0.1 || !["Sound move", "Best move"].contains(&&*verdict.title())
            );
            let sentences: Vec<&str> = comment.split_inclusive(". ").collect();
            assert!(sentences.len() == 2 && comment.matches('%').count() <= 2, "{comment}");
            assert!(sentences.iter().all(|it| it.split(' ').count() <= 26), "{comment}");
            assert!(ORDERS.iter().any(|order| sentences[1].starts_with(order)), "{comment}");
        }
    }
}

#[test]
fn a_comment_names_the_cause() {
    let at_table = |rules, dice: &[u8], hand, line| Analysis::new(&position(rules, dice, hand, line), None);
    let (dudo, snyd, chui_niu) = (Rules::DUDO, preset("snyd"), preset("chui-niu"));
    for (analysis, made, words) in [
        (
            analysis("44456", "2x4"),
            "challenge",
            "You hold three 4s, so two 4s is true whatever the others have.",
        ),
        (analysis("12356", "6x4"), "challenge", "You hold no 4s, so six 4s cannot be true."),
        (at_table(dudo, &[5; 3], "22356", "5x4 8x4"), "9x4", "the other cups need 8"),
        (at_table(dudo, &[5; 3], "14446", "3x2 4x3"), "10x4", "Claim no more than is likely"),
        (at_table(dudo, &[5; 3], "24446", "4x2 5x3"), "6x5", "You hold no 5s, which leaves six 5s only"),
        (at_table(dudo, &[5; 3], "24446", "4x2 5x3"), "4x1", "Nothing is wild in a bid on ones"),
        (at_table(dudo, &[5; 3], "11135", "6x6 7x2"), "8x6", "check the change to ones"),
        (at_table(dudo, &[5; 3], "14446", "4x4 5x4"), "exact", "you have nothing to win back"),
        (at_table(snyd, &[3, 3], "123", "3x5"), "challenge", "four 5s (as a staircase)"),
        (at_table(chui_niu, &[5, 5], "11333", "4x3"), "challenge", "six 3s (with the bonus for five alike)"),
    ] {
        let comment = analysis.judge(bid(made)).unwrap().comment();
        assert!(comment.contains(words), "{made}: {comment}");
    }
}

#[test]
fn an_unlikely_bid_is_never_advised_as_a_likely_one() {
    let analysis = Analysis::new(&position(preset("snyd"), &[4; 3], "2235", ""), None);
    let against = |better| {
        Verdict::beside(&analysis, analysis.rated(bid("9x2")).unwrap(), analysis.rated(bid(better)).unwrap())
    };
    let claims_less = |better| against(better).comment().contains("Claim no more than is likely");
    assert!(claims_less("3x2") && !claims_less("4x6"));
}

#[test]
fn a_lost_cause_earns_no_praise() {
    let lost = Analysis::new(&position(Rules { dice: 1, ..preset("wild") }, &[1; 3], "6", "1x2 3x5"), None);
    let verdict = Verdict::beside(&lost, lost.moves[1], lost.moves[1]);
    assert_eq!((verdict.mark, verdict.title()), (None, "No good move".into()));
}

#[test]
fn a_warning_is_for_blunders_and_does_not_give_the_move_away() {
    let analysis = Analysis::new(&position(Rules::DUDO, &[5; 3], "14446", "3x4"), None);
    let warning = analysis.warning(Move::Challenge).unwrap();
    assert!(warning.contains("keeps your dice 0%") && !warning.contains(&analysis.hint.action.in_words()));
    assert_eq!((analysis.warning(analysis.hint.action), analysis.warning(bid("2x4"))), (None, None));
}

#[test]
#[ignore = "prints comments for a reader"]
fn forty_comments() {
    let random = &mut stream(Stream::Dice, std::env::var("SEED").ok().and_then(|seed| seed.parse().ok()));
    for (number, rules) in (1..=40).zip(Ruleset::offered(Rules::DUDO).into_iter().cycle()) {
        let table = [Level::Normal, Level::Easy, Level::Hard, Level::Normal, Level::Easy].map(Into::into);
        let seats = random.random_range(2..=table.len()).min(*rules.seats().end());
        let all = decisions(&play(rules, &table[..seats], random.random(), 0).0, |seat, _| seat.index() < 2);
        // Three in five are on errors.
        let fitting = Vec::from_iter(all.iter().filter(|it| it.verdict().mark.is_some() == (number % 5 < 3)));
        let decision = fitting.choose(random).copied().unwrap_or(&all[0]);
        let (verdict, turn) = (decision.verdict(), &decision.analysis.position);
        let (dice, special) = (turn.terms().dice, if turn.palifico { ", palifico" } else { "" });
        println!(
            "{number}. {}{special}, {} players, {dice} dice. Hand {}",
            Ruleset::of(rules).title(),
            turn.still_in(),
            turn.hand.sorted()
        );
        println!(
            "   Bids {:?}, played {}. {}: {}",
            turn.bids,
            verdict.played.action,
            verdict.title(),
            verdict.comment()
        );
    }
}
