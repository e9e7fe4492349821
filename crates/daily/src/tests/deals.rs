use std::collections::HashSet;

use liars::analysis::Analysis;
use liars::coach::{Puzzle, Ruleset, trials};
use liars::rules::Move;

use super::*;
use crate::card::Card;
use crate::dealing::CLEAR_LEAD;
use crate::deals::card;

fn cards(days: usize) -> impl Iterator<Item = Card> {
    days_from(MONDAY).take(days).flat_map(|day| (0..POSITIONS).map(move |number| card(day, number)))
}

fn percent_of(cards: &[&Card], test: impl Fn(&Card) -> bool) -> usize {
    100 * cards.iter().filter(|card| test(card)).count() / cards.len()
}

fn answer(card: &Card) -> Move {
    card.best().unwrap().0.action
}

#[test]
fn every_position_can_arise_has_a_clear_answer_and_comes_once_in_over_a_year() {
    let mut seen = HashSet::new();
    for card in cards(DAYS) {
        assert_eq!(card.position.check(), Ok(()), "{card}");
        let legal = card.position.legal_moves();
        assert_eq!(card.actions().iter().filter(|action| legal.contains(action)).count(), 4, "{card}");
        assert!(card.best().unwrap().1[0] >= CLEAR_LEAD, "{card}");
        assert!(seen.insert(format!("{:?}", card.position)), "{card}");
    }
    assert!(seen.len() > 366 * POSITIONS);
    assert_eq!(cards(DAYS + 1).nth(DAYS * POSITIONS), cards(1).next());
}

#[test]
fn each_day_of_a_week_has_its_own_rules_and_a_day_mixes_its_kinds() {
    let week: HashSet<_> = days_from(MONDAY).take(7).map(|day| Ruleset::of(rules(day)).key()).collect();
    assert!(week.len() == 7 && rules(MONDAY).is_duel());
    for day in cards(DAYS).collect::<Vec<_>>().chunks(POSITIONS) {
        assert!(day.iter().map(|card| card.kind.key()).collect::<HashSet<_>>().len() >= 3, "{}", day[0]);
    }
}

#[test]
fn the_positions_of_a_day_grow_harder() {
    let all: Vec<Card> = cards(DAYS).collect();
    let figures: [_; POSITIONS] = std::array::from_fn(|number| {
        let cards: Vec<_> = all.iter().skip(number).step_by(POSITIONS).collect();
        let lead = cards.iter().map(|card| f64::from(card.best().unwrap().1[0])).sum::<f64>() / DAYS as f64;
        (lead, percent_of(&cards, |card| card.is_safest(answer(card))))
    });
    println!("mean lead, and percent that the safest choice solves: {figures:.1?}");
    assert!(figures.is_sorted_by(|a, b| a.0 > b.0 && a.1 > b.1), "{figures:?}");
}

#[test]
fn no_thoughtless_recipe_solves_half_of_them() {
    // A recipe sees no figure, so one analysis serves all, with the answer put first.
    let blank = card(MONDAY, 0).puzzle();
    let puzzle = |card: Card| {
        let mut puzzle = Puzzle { choices: card.actions(), ..blank.clone() };
        puzzle.analysis.moves[0].action = answer(&card);
        puzzle.analysis.position = card.position;
        puzzle
    };
    let shares = trials::recipes(&cards(DAYS).map(puzzle).collect::<Vec<_>>());
    let success =
        |card: Card| f64::from(card.routine().contains(&answer(&card))) / card.routine().len() as f64;
    let routine = cards(DAYS).map(success).sum::<f64>() / (DAYS * POSITIONS) as f64;
    println!("{shares:.2?}, and the fewest dice of my best face: {routine:.2}");
    assert!(shares[0].1 < 0.5 && routine < 0.5, "{shares:?} {routine}");
}

#[test]
fn a_score_comes_from_the_list_and_the_coach_explains_it() {
    for card in cards(7) {
        let (puzzle, best) = (card.puzzle(), card.best().unwrap().0);
        assert_eq!(puzzle.solution().action, best.action);
        for choice in &card.choices {
            let lost = (best.worth - choice.worth).max(best.chance - choice.chance);
            let points = Answer::of(&puzzle, choice.action).unwrap().points;
            assert_eq!(i16::from(points), (30 - lost).max(0) * 20 / 30, "{card}");
            if let Some(bid) = card.position.standing_bid().filter(|_| choice.action == Move::Challenge) {
                assert_eq!(
                    (100.0 * puzzle.analysis.chance_true(bid)).round() as i16,
                    100 - choice.chance,
                    "{card}"
                );
            }
            let verdict = puzzle.judge(choice.action).unwrap();
            assert!(verdict.mark.is_some() == (lost > 0) && verdict.comment().ends_with('.'), "{card}");
        }
        assert_eq!(Answer::of(&puzzle, Move::Exact), None);
    }
}

#[test]
fn the_first_and_the_last_date_have_a_deal() {
    for day in [Date::MIN, Date::MAX] {
        assert_eq!(puzzle(day, POSITIONS - 1).analysis.position.rules, rules(day));
    }
}

#[test]
fn a_new_list_reads_back_as_it_was_written() {
    let list = deal_list(2, || {}).unwrap();
    assert_eq!(list.lines().count(), 2 * POSITIONS);
    for (number, line) in list.lines().enumerate() {
        let day = days_from(MONDAY).nth(number / POSITIONS).unwrap();
        let card = Card::read(line, rules(day)).unwrap();
        assert_eq!((card.position.check(), card.to_string().as_str()), (Ok(()), line));
    }
}

#[test]
#[ignore = "a measurement, for after Hard has changed"]
fn todays_coach_agrees_with_the_list() {
    let cards: Vec<Card> = cards(DAYS).collect();
    let agreed = percent_of(&cards.iter().collect::<Vec<_>>(), |card| {
        answer(&Card::of(card.kind, &card.actions(), &Analysis::new(&card.position, None))) == answer(card)
    });
    println!("{agreed}% of the answers");
    assert!(agreed >= 95, "remake the list");
}
