//! Each rule's figures against another way of finding them, and its advice against its figures.

use engine::dice::Face;
use engine::player::Level;

use crate::arena;
use crate::coach::lessons::{Maxim, Topic};
use crate::rules::{Bid, Rules};

#[test]
fn the_odds_are_those_of_every_roll() {
    // The number of rolls with each count, die by die.
    let tails = |dice, hits: u64, counts: [usize; 2]| {
        let mut rolls = vec![1_u64];
        for _ in 0..dice {
            rolls = (0..=rolls.len())
                .map(|n| {
                    rolls.get(n).unwrap_or(&0) * (6 - hits) + n.checked_sub(1).map_or(0, |n| rolls[n] * hits)
                })
                .collect();
        }
        counts.map(|count| rolls[count..].iter().sum::<u64>() as f64 / 6_f64.powi(dice))
    };
    for (topic, expected) in [
        (Topic::Goal, tails(10, 1, [2, 4])),
        (Topic::CountingTheOdds, [4651.0 / 7776.0, 1526.0 / 7776.0]),
        (Topic::WildOnes, tails(9, 2, [3, 5])),
    ] {
        let figures = Maxim::on(topic).figures;
        assert!((0..2).all(|it| (figures[it] - expected[it]).abs() < 1e-12), "{topic:?}");
        assert!(figures[0] > 0.5 && figures[1] < 0.2);
    }
}

struct Made {
    bid: Bid,
    held: u8,
    other: u8,
    best: u8,
    opens: bool,
    is_challenged: bool,
}

#[test]
fn the_rules_about_sound_play_hold_in_its_matches() {
    let mut made = Vec::new();
    for round in (0..4000).flat_map(|number| {
        arena::play(Rules::DUEL, &[Level::Hard.into(); 2], 7, number)
            .0
            .rounds
            .iter()
            .cloned()
            .collect::<Vec<_>>()
    }) {
        for (index, &bid) in round.bids.iter().enumerate() {
            let [own, other] = [index, index + 1].map(|turn| round.hands[round.mover(turn)].unwrap());
            let best = Face::ALL.map(|face| round.terms.count(own, face)).into_iter().max().unwrap();
            let (face, is_challenged): (Face, _) = (bid.face, index + 1 == round.bids.len());
            made.push(Made {
                bid,
                held: round.terms.count(own, face),
                other: round.terms.count(other, face),
                best,
                opens: index == 0,
                is_challenged,
            });
        }
    }
    let check = |topic, which: usize, among: fn(&Made) -> bool, counts: fn(&Made) -> bool| {
        let all: Vec<_> = made.iter().filter(|it| among(it)).collect();
        let share = all.iter().filter(|it| counts(it)).count() as f64 / all.len() as f64;
        let figure = Maxim::on(topic).figures[which];
        assert!((share - figure).abs() < 0.025, "{topic:?}: {figure} stated, {share} found");
        figure
    };
    let is_bluff = |it: &Made| it.bid.quantity >= it.held + 2;
    let is_false = |it: &Made| it.bid.quantity > it.held + it.other;
    assert!((0.3..0.7).contains(&check(Topic::ReadingABid, 0, |_| true, |it| it.held >= 2)));
    assert!(check(Topic::FirstBluff, 0, |_| true, is_bluff) > 0.3);
    assert!(check(Topic::FirstBluff, 1, is_bluff, |it| !it.is_challenged) > 0.4);
    assert!(check(Topic::WhenToCall, 0, |it| it.bid.quantity >= it.other + 3, is_false) > 0.6);
    assert!(check(Topic::WhenToCall, 1, |it| it.bid.quantity == it.other + 1, is_false) < 0.3);
    assert!(check(Topic::HidingYourHand, 0, |it| it.opens && it.best == 2, |it| it.held < 2) > 0.2);
    check(Topic::HidingYourHand, 1, |it| it.opens && it.best == 3, |it| it.held < 3);
}
