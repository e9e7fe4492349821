//! What house rules add beside the rulings: odds, steps, words and lengths.

use engine::dice::Face;
use engine::game::{Game, Viewer};
use engine::json::lenient;
use engine::player::Level;
use engine::random::{Stream, stream};
use engine::seat::{BySeat, Seat};
use serde_json::json;

use super::{preset, random_rules, step};
use crate::events::{self, Kind};
use crate::guide::Guide;
use crate::rules::*;
use crate::{arena, length, narration};

/// Straight from the wording of the rules.
fn count(rules: Rules, dice: &[u8], face: u8) -> u8 {
    let mut sorted = dice.to_vec();
    sorted.sort_unstable();
    let counting = dice.iter().filter(|&&die| die == face || (die == 1 && rules.ones != Ones::Plain)).count();
    let is_stairs = sorted.iter().copied().eq(1..=dice.len() as u8);
    sorted.dedup();
    match (rules.hands, dice.len(), counting, sorted.len()) {
        (Hands::Stairs, size, ..) if is_stairs => size as u8 + 1,
        (Hands::Leopard, 5, 5, 1) => 7,
        (Hands::Leopard, 5, 5, _) => 6,
        (Hands::Leopard, 5, _, 5) => 0,
        _ => counting as u8,
    }
}

#[test]
fn the_chances_of_special_hands_are_the_shares_of_the_rolls() {
    for (hands, ones, own, others) in [
        (Hands::Stairs, Ones::Joker, "12", [3, 1]),
        (Hands::Stairs, Ones::Plain, "44", [2, 2]),
        (Hands::Leopard, Ones::UntilBid, "11333", [5, 1]),
        (Hands::Leopard, Ones::Plain, "2", [5, 1]),
    ] {
        let (rules, own) = (Rules { hands, ones, ..Rules::DUDO }, Cup::of(own));
        let (terms, unseen) =
            (rules.terms(&[own.len() as u8, others[0], others[1]], false), others[0] + others[1]);
        for face in Face::ALL {
            let mut rolls = [0.0; 20];
            for roll in 0..6_u32.pow(unseen.into()) {
                let dice: Vec<u8> =
                    (0..unseen).map(|die| (roll / 6_u32.pow(die.into()) % 6 + 1) as u8).collect();
                let (first, second) = dice.split_at(others[0].into());
                let held: Vec<u8> = own.iter().map(|die| die.pips()).collect();
                let total: u8 =
                    [&held[..], first, second].map(|cup| count(rules, cup, face.pips())).iter().sum();
                rolls[usize::from(total)] += 6_f64.powi(-i32::from(unseen));
            }
            for quantity in 1..=terms.most() {
                let (bid, from) = (Bid { quantity, face }, usize::from(quantity));
                assert!(
                    (terms.chance_true(bid, own) - rolls[from..].iter().sum::<f64>()).abs() < 1e-9,
                    "{bid}"
                );
                assert!(
                    (terms.chance_right(Some(bid), Move::Exact, own) - rolls[from]).abs() < 1e-9,
                    "{bid}"
                );
            }
        }
    }
}

#[test]
fn both_calls_of_exact_are_written_and_read_under_one_name() {
    for (step, written) in [(Step::Exact, json!("exact")), (Step::ExactBy(Seat::ALL[7]), json!({"exact": 7}))]
    {
        assert_eq!((json!(step), lenient(&written).unwrap()), (written, step));
    }
    assert!(lenient::<Step>(&json!({"exact": 8})).unwrap_err().to_string().contains("0 to 7"));
}

#[test]
fn the_values_of_a_duel_are_no_house_rules() {
    for options in [json!({"opener": "first"}), json!({"cost": "point"}), json!({"lives": 0})] {
        assert!(lenient::<Rules>(&options).is_err(), "{options}");
    }
}

fn last_round(name: &str, script: &str) -> (Round, Vec<String>) {
    let seats = script.split(' ').next().unwrap().split('/').count();
    let mut game = Liars::start(preset(name), seats);
    script.split(' ').for_each(|word| game.play(&step(word)).unwrap());
    let view = game.view(Viewer::Onlooker);
    let log = Liars::log(&view, &names(), view.rounds.len()).into_iter().map(|line| line.result);
    (view.round().unwrap().clone(), log.collect())
}

fn names() -> BySeat<String> {
    ["Ana", "Bo", "Cy"].map(String::from).into_iter().collect()
}

#[test]
fn a_reveal_tells_what_the_rules_made_of_it() {
    for (name, script, kinds, ending) in [
        ("snyd", "1234/2556/1336 8x5 !", &[Kind::Staircase][..], "holds. Everyone but Bo puts a die away."),
        ("chui-niu", "11333/12356 7x3 !", &[Kind::Leopard, Kind::Scatter], "short. Ana loses a life."),
        ("stars", "23356/22234 5x4 !", &[Kind::HeavyLoss], "Ana loses 4 dice at once!"),
        ("two-lives", "11446/23455/12266 3x1 =", &[Kind::LastLife; 2], "a life. Last life for Ana and Cy."),
        (
            "snyd",
            "2222/2222/2222 1x3 ! 2222/222/222 1x3 ! 2222/22/22 1x3 ! 2222/2/2 1x3 !",
            &[Kind::Safe; 2],
            "Bo and Cy are safe!",
        ),
    ] {
        let (round, _) = last_round(name, script);
        assert_eq!(events::of(&round).iter().map(|event| event.kind).collect::<Vec<_>>(), kinds, "{script}");
        let verdict = narration::verdict(&round, &names());
        assert!(verdict.ends_with(ending), "{verdict}");
    }
}

#[test]
fn the_log_counts_each_bid_as_the_ones_then_stood() {
    let (round, log) = last_round("chui-niu", "11446/12455 2x4 2x1 4x4 !");
    assert_eq!(log[..4], ["True (6)", "True (3)", "No wild ones", "False (3)"]);
    assert_eq!([0, 1, 2].map(|index| events::tames_ones(&round, index)), [false, true, false]);
}

#[test]
fn the_guide_changes_with_every_option_that_has_an_effect_and_with_no_other() {
    let random = &mut stream(Stream::Dice, Some(1));
    for _ in 0..300 {
        let (rules, other) = (json!(random_rules(random)), json!(random_rules(random)));
        for (option, value) in other.as_object().unwrap() {
            let mut changed = rules.clone();
            changed[option] = value.clone();
            let [before, after] = [&rules, &changed].map(|it| lenient::<Rules>(it).unwrap());
            let is_same = Guide::of(before).steps == Guide::of(after).steps;
            assert_eq!(is_same, before.in_effect() == after.in_effect(), "{option} in {changed}");
        }
    }
    assert!(
        Guide::of(preset("snyd")).example.sentence.contains("count five 4s and two 4s. So a bid of seven 4s")
    );
}

#[test]
fn a_match_takes_about_as_many_rounds_as_its_card_reckons() {
    for (preset, seats) in Preset::ALL.iter().flat_map(|preset| [2, 4, 8].map(|seats| (preset, seats))) {
        let table = vec![Level::Normal.into(); seats];
        let rounds: usize =
            (0..30).map(|number| arena::play(preset.rules, &table, 1, number).0.rounds.len()).sum();
        let ratio = rounds as f64 / 30.0 / length::rounds(preset.rules, seats);
        assert!((0.75..1.3).contains(&ratio), "{} for {seats}: {ratio}", preset.name);
    }
}
