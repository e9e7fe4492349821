use engine::credits::Credits;
use engine::dice::{Face, Hand};
use engine::game::{Game, Turn, Viewer};
use engine::pair::{Pair, Side};
use engine::player::Player;
use engine::playouts::{self, Playable};
use engine::random::Random;
use engine::replay::{Replay, Timeline};
use engine::session::Session;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::bid::BadBid;
use super::*;
use crate::bidding::words::{BadNotation, dice_in_words};

impl Playable for Duel {
    const MOST_STEPS: usize = 18 * 62;

    fn random_options(random: &mut Random) -> Options {
        Options {
            opener: *Opener::ALL.choose(random).unwrap(),
            points_to_win: random.random_range(Options::POINTS_TO_WIN),
            round_limit: random.random_range(Options::ROUND_LIMIT),
        }
    }

    fn candidate_moves() -> Vec<Step> {
        Bid::above(None).map(Step::Bid).chain([Step::Challenge]).collect()
    }

    fn redraw_secrets(steps: &mut [Step], viewer: Viewer, random: &mut Random) {
        if let Some(Step::Roll(hands)) = steps.iter_mut().rfind(|step| !matches!(step, Step::Bid(_))) {
            for side in Side::BOTH.into_iter().filter(|&side| viewer != Viewer::Seat(side.into())) {
                hands[side] = Hand::roll(random);
            }
        }
    }
}

/// Plays steps written as in `tests/data/duel-rules.txt`.
fn play(options: Options, script: &str) -> Result<Session<Duel>, Refusal> {
    let mut session = Session::new(options, vec![Player::person("North"), Player::person("South")], None);
    for word in script.split_whitespace() {
        let step = match (word, word.split_once('/')) {
            ("!", _) => Step::Challenge,
            ("resign0", _) => Step::Resign(Side::First),
            (_, Some((first, second))) => Step::Roll(Pair([Hand::of(first), Hand::of(second)])),
            ("0" | "1", _) => {
                session.play(&Step::Roll(Pair([Hand::of("11111"); 2])))?;
                let opener_wins = session.turn() == Turn::Seat(Side::BOTH[usize::from(word == "1")].into());
                session.play(&Step::Bid(if opener_wins { "1x1" } else { "1x2" }.parse().unwrap()))?;
                Step::Challenge
            }
            _ => Step::Bid(word.parse().unwrap()),
        };
        session.play(&step)?;
    }
    Ok(session)
}

fn replay(script: &str) -> Replay<Duel> {
    let session = play(Options::default(), script).unwrap();
    Replay::new(session.record(), Credits::of::<Duel>(session.record())).unwrap()
}

#[test]
fn random_playouts() {
    playouts::check::<Duel>(150);
}

#[test]
fn rules_from_data() {
    let cases = include_str!("../../../../tests/data/duel-rules.txt").lines();
    for case in cases.filter(|line| line.starts_with('{')) {
        let [options, script, expected] = case.split(" | ").collect::<Vec<_>>()[..] else { panic!("{case}") };
        let found = match play(serde_json::from_str(options).unwrap(), script) {
            Err(refusal) => format!("{refusal:?}").split(' ').next().unwrap().to_owned(),
            Ok(session) => {
                let next = match session.turn() {
                    Turn::Chance => "roll".to_owned(),
                    Turn::Seat(seat) => format!("move {}", seat.index()),
                    Turn::Over => {
                        format!(
                            "winner {}",
                            session.game().standing().winner().map(Side::of).unwrap().index()
                        )
                    }
                };
                let [first, second] = Pair::of(&session.game().standing().score).0;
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
            assert_eq!(
                play(Options::default(), &script).is_ok(),
                q2 > q1 || (q2 == q1 && f2 > f1),
                "{script}"
            );
        }
    }
}

#[test]
fn a_bad_bid_is_told_why() {
    for (text, fault) in [
        ("", BadNotation::Shape.into()),
        ("x4", BadNotation::Shape.into()),
        ("-1x4", BadNotation::Shape.into()),
        ("0x4", BadBid::Quantity),
        ("11x4", BadBid::Quantity),
        ("99999999999999999999x4", BadBid::Quantity),
        ("2x7", BadNotation::Face.into()),
    ] {
        assert_eq!(text.parse::<Bid>(), Err(fault), "{text}");
    }
    assert_eq!(" 2 × 4 ".parse::<Bid>().unwrap().to_string(), "2x4");
}

#[test]
fn own_dice_odds_match_a_count_of_all_hands() {
    let own = Hand::of("12446");
    for bid in Bid::above(None) {
        let makes_it = |other: &&hands::SortedHand| {
            own.count(bid.face()) + other.hand.count(bid.face()) >= bid.quantity()
        };
        let counted: f64 = hands::all().iter().filter(makes_it).map(|other| other.chance).sum();
        assert!((odds::chance_true(bid, own) - counted).abs() < 1e-12, "{bid}");
    }
    assert_eq!(dice_in_words(0, Face::ALL[3]), "no 4s");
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
    for viewer in [Viewer::Referee, Viewer::Seat(Side::First.into())] {
        assert_eq!(replay.view(10, viewer).round().unwrap().hands, Pair([None, None]));
    }
}

#[test]
fn the_last_moment_says_when_the_limit_ended_the_match() {
    let last_words = |points_to_win, round_limit, script| {
        let session = play(Options { points_to_win, round_limit, ..Options::default() }, script).unwrap();
        Duel::moments(&session.view(Viewer::Onlooker), &session.record().names()).pop().unwrap().detail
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
    for points_to_win in Options::POINTS_TO_WIN {
        for round_limit in Options::ROUND_LIMIT {
            let options = Options { points_to_win, round_limit, ..Options::default() };
            let view = Duel::new(options).view(Viewer::Onlooker);
            let mut scores = (1..).map(|rounds: u32| Pair([rounds.div_ceil(2), rounds / 2]));
            let end = scores.find(|&score| view.winner_at(score).is_some()).unwrap();
            assert_eq!(options.limit_can_cut_short(), end[Side::First] < points_to_win.into(), "{options:?}");
        }
        let round_limit = Options::limit_for(points_to_win);
        assert!(Options::ROUND_LIMIT.contains(&round_limit));
        assert!(!Options { points_to_win, round_limit, ..Options::default() }.limit_can_cut_short());
    }
}

#[test]
fn a_record_without_options_keeps_the_released_rules() {
    let released = Options { opener: Opener::First, points_to_win: 3, round_limit: 5 };
    assert_eq!(serde_json::from_str::<Options>("{}").unwrap(), released);
}

#[test]
fn the_story_tells_each_round_and_the_bluff_that_got_furthest() {
    let names = |_, _| ["North", "South"].map(String::from).into_iter().collect();
    let told = |script| {
        let view = play(Options::default(), script).unwrap().view(Viewer::Onlooker);
        let rounds: Vec<_> =
            story::rounds(&view, &names).into_iter().map(|(text, _, score)| (text, score.0)).collect();
        (rounds, story::best_bluff(&view, &names))
    };
    let (rounds, bluff) = told("12446/55555 4x5 ! 12446/23455 2x3 3x3 ! 11111/22222 9x6");
    assert_eq!(
        rounds,
        [
            ("North bid four 5s and South doubted it, but the table showed five 5s.".to_owned(), [1, 0]),
            ("South bid three 3s, and North caught it: the table showed one 3.".to_owned(), [2, 0]),
        ]
    );
    assert_eq!(bluff.unwrap(), "In round 2, North bid two 3s while holding no 3s, and took the point.");
    assert_eq!(told("12446/23455 5x3 !").1, None);
}
