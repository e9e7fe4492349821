use engine::credits::Credits;
use engine::game::{Game, Turn, Viewer};
use engine::replay::{Replay, Timeline};

use super::{FIRST, play};
use crate::rules::*;
use crate::story;

fn replay(script: &str) -> Replay<Liars> {
    let session = play(Rules::DUEL, script).unwrap();
    Replay::new(session.record(), Credits::of::<Liars>(session.record())).unwrap()
}

#[test]
fn rules_from_data() {
    let cases = include_str!("../../../../tests/data/duel-rules.txt").lines();
    for case in cases.filter(|line| line.starts_with('{')) {
        let [options, script, expected] = case.split(" | ").collect::<Vec<_>>()[..] else { panic!("{case}") };
        let found = match play(serde_json::from_str::<DuelOptions>(options).unwrap().rules(), script) {
            Err(refusal) => {
                format!("{refusal:?}").replace("Move(", "").split([' ', ')']).next().unwrap().to_owned()
            }
            Ok(session) => {
                let next = match session.turn() {
                    Turn::Chance => "roll".to_owned(),
                    Turn::Seat(seat) => format!("move {}", seat.index()),
                    Turn::Over => {
                        format!("winner {}", session.game().standing().winner().unwrap().index())
                    }
                };
                let [first, second] = *session.game().standing().score else { panic!("{case}") };
                format!("score {first}-{second} {next}")
            }
        };
        assert_eq!(found, expected, "{case}");
    }
}

#[test]
fn every_pair_of_bids_follows_the_rule_of_raising() {
    let bids = || (1..=10).flat_map(|quantity| (1..=6).map(move |face| (quantity, face)));
    for (q1, f1) in bids() {
        for (q2, f2) in bids() {
            let script = format!("12446/23455 {q1}x{f1} {q2}x{f2}");
            assert_eq!(play(Rules::DUEL, &script).is_ok(), q2 > q1 || (q2 == q1 && f2 > f1), "{script}");
        }
    }
}

#[test]
fn a_bad_bid_is_told_why() {
    for (text, fault) in [
        ("", "such as 2x4"),
        ("x4", "such as 2x4"),
        ("-1x4", "such as 2x4"),
        ("0x4", "the quantity"),
        ("99999999999999999999x4", "the quantity"),
        ("2x7", "the face"),
    ] {
        assert!(text.parse::<Bid>().unwrap_err().contains(fault), "{text}");
    }
    assert_eq!(play(Rules::DUEL, "12446/23455 11x4").err(), Some(Illegal::TooMany(10).into()));
    assert_eq!(play(Rules::DUEL, "12446/23455 2x4 =").err(), Some(Illegal::NoExact.into()));
    assert_eq!(" 2 × 4 ".parse::<Bid>().unwrap().to_string(), "2x4");
}

#[test]
fn the_log_judges_bids_only_once_the_cups_are_lifted() {
    let replay = replay("12446/23455 2x4 4x4 ! 11111/22222 1x1");
    let lines: Vec<_> = replay
        .log(replay.last(), usize::MAX)
        .into_iter()
        .map(|it| format!("{}|{}", it.line.action, it.line.result))
        .collect();
    assert_eq!(
        lines,
        [
            "Bid two 4s|True (3)",
            "Raise to four 4s|False (3)",
            "Challenge|Right",
            "Count: three 4s|Point to North",
            "Bid one 1|"
        ]
    );
}

#[test]
fn key_moments_are_found_and_keep_an_unfinished_round_secret() {
    let replay = replay("12446/23455 2x4 4x4 5x4 ! 1 11111/22222 9x6");
    let titles = |position| {
        replay.moments(position, Viewer::Referee).into_iter().map(|moment| moment.title).collect::<Vec<_>>()
    };
    assert!(titles(2).is_empty());
    assert_eq!(titles(3), ["Bluff", "First false bid"]);
    assert_eq!(titles(4), ["Bluff"]);
    assert_eq!(titles(5), ["Challenge", "Reveal"]);
    assert_eq!(titles(9), ["Match point"]);
    assert!(titles(10).is_empty());
    assert_eq!(replay.round_starts(), [1, 6, 9]);
    for viewer in [Viewer::Referee, Viewer::Seat(FIRST)] {
        assert_eq!(*replay.view(10, viewer).round().unwrap().hands, [None, None]);
    }
}

#[test]
fn the_last_moment_says_when_the_limit_ended_the_match() {
    let last_words = |points_to_win, round_limit, script| {
        let session =
            play(DuelOptions { points_to_win, round_limit, ..DuelOptions::default() }.rules(), script)
                .unwrap();
        Liars::moments(&session.view(Viewer::Onlooker), &session.record().names()).pop().unwrap().detail
    };
    assert_eq!(
        last_words(7, 5, "0 1 0 1 1"),
        "The limit of 5 rounds is reached, so South wins with the higher score, 3–2."
    );
    assert_eq!(
        last_words(7, 2, "0 1 0"),
        "The scores were level at the limit of 2 rounds, so the deciding round wins North the match, 2–1."
    );
    for (points, limit, script) in [(3, 5, "0 1 0 1 1"), (7, 2, "0 1"), (7, 5, "0 resign0")] {
        assert!(!last_words(points, limit, script).contains("limit"), "{script}");
    }
}

#[test]
fn a_limit_cuts_short_if_the_closest_match_ends_below_the_points() {
    for points_to_win in DuelOptions::POINTS_TO_WIN {
        for round_limit in DuelOptions::ROUND_LIMIT {
            let goal = Goal { points: points_to_win, round_limit };
            let mut scores = (1..).map(|rounds: u32| [rounds.div_ceil(2), rounds / 2]);
            let end = scores.find(|score| goal.winner_at(score).is_some()).unwrap();
            assert_eq!(goal.can_cut_short(), end[0] < points_to_win.into(), "{goal:?}");
        }
        let round_limit = DuelOptions::limit_for(points_to_win);
        assert!(DuelOptions::ROUND_LIMIT.contains(&round_limit));
        assert!(!Goal { points: points_to_win, round_limit }.can_cut_short());
    }
}

#[test]
fn a_record_without_options_keeps_the_released_rules() {
    let released = DuelOptions { opener: DuelOpener::First, points_to_win: 3, round_limit: 5 };
    assert_eq!(serde_json::from_str::<DuelOptions>("{}").unwrap(), released);
}

#[test]
fn the_story_tells_each_round_and_the_bluff_that_got_furthest() {
    let names = |_, _| ["North", "South"].map(String::from).into_iter().collect();
    let told = |script| {
        let view = play(Rules::DUEL, script).unwrap().view(Viewer::Onlooker);
        let rounds: Vec<_> = (1..=3).filter_map(|round| story::ending(&view, round, &names)).collect();
        (rounds, story::best_bluff(&view, &names))
    };
    let (rounds, bluff) = told("12446/55555 4x5 ! 12446/23455 2x3 3x3 ! 11111/22222 9x6");
    assert_eq!(
        rounds,
        [
            "North bid four 5s and South doubted it, but the table showed five 5s.",
            "South bid three 3s, and North caught it: the table showed one 3.",
        ]
    );
    assert_eq!(bluff.unwrap(), "In round 2, North bid two 3s while holding no 3s, and took the point.");
    assert_eq!(told("12446/23455 5x3 !").1, None);
}
