//! The rule of thumb that ends each lesson. Its figures are worked out, from the odds or the solved strategy.

use std::sync::LazyLock;

use engine::dice::Face;
use text::{estimate, percent};

use crate::analysis::exact::{Range, Sound, Split, as_rolled, mass};
use crate::book::Matchup;
use crate::players::{Opponent, SOUND};
use crate::rules::{Cup, Odds, Position};
use crate::solver::Line;

/// Lines rarer than this are left out of the walk.
const NEGLIGIBLE: f32 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Goal,
    CountingTheOdds,
    ReadingABid,
    FirstBluff,
    WhenToCall,
    HidingYourHand,
    WildOnes,
}

/// A rule with the two chances that it names, in their order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Maxim {
    pub topic: Topic,
    pub figures: [f64; 2],
}

impl Maxim {
    pub fn on(topic: Topic) -> Self {
        static BIDS: LazyLock<SoundBids> = LazyLock::new(SoundBids::count);
        let at_least = |count, dice, with_wild_ones| Odds::of_dice(dice, with_wild_ones).reach(count, 0);
        let figures = match topic {
            Topic::Goal => [2, 4].map(|count| at_least(count, 10, false)),
            Topic::CountingTheOdds => [1, 2].map(|count| at_least(count, 5, false)),
            Topic::ReadingABid => [BIDS.backed_by_a_pair.share(), at_least(2, 5, false)],
            Topic::FirstBluff => [BIDS.bluffs.share(), 1.0 - BIDS.challenged_bluffs.share()],
            Topic::WhenToCall => [BIDS.false_needing_three.share(), BIDS.false_needing_one.share()],
            Topic::HidingYourHand => [opens_elsewhere(2), opens_elsewhere(3)],
            Topic::WildOnes => [3, 5].map(|count| at_least(count, 9, true)),
        };
        Self { topic, figures }
    }

    pub fn sentence(&self) -> String {
        let ([a, b], [about_a, about_b]) = (self.figures.map(percent), self.figures.map(estimate));
        match self.topic {
            Topic::Goal => tr!(
                "A bid counts all ten dice. They hold at least two of a face {0} of the time, but four only {1}.",
                a,
                b
            ),
            Topic::CountingTheOdds => tr!(
                "Take away what you hold. Their five dice supply one more {0} of the time, but two more only {1}.",
                a,
                b
            ),
            Topic::ReadingABid => tr!(
                "A bid is a hint, not a promise. A sound player holds two or more of the face that they name {0} of the time; by luck alone it would be {1}.",
                about_a,
                b
            ),
            Topic::FirstBluff => tr!(
                "Bluffing is part of sound play: {0} of its bids are bluffs, and {1} of those go unchallenged.",
                about_a,
                about_b
            ),
            Topic::WhenToCall => tr!(
                "Doubt a bid that needs three or more of their dice: from a sound player it is false {0} of the time. One that needs a single die is false only {1}.",
                about_a,
                about_b
            ),
            Topic::HidingYourHand => tr!(
                "Do not always open on your best face. Sound play names another {0} of the time with a pair, and {1} with three alike.",
                about_a,
                about_b
            ),
            Topic::WildOnes => tr!(
                "With wild ones, expect a third of the dice to count. Nine dice hold at least three of a face {0} of the time, but five only {1}.",
                a,
                b
            ),
        }
    }
}

/// How often a hand with at most `best` of a face, and that many of one, opens on a face that it has fewer of.
fn opens_elsewhere(best: u8) -> f64 {
    let mut elsewhere = Ratio::default();
    for &(hand, chance) in Cup::every(5) {
        let opening = Position::in_duel(hand, &[]);
        if Face::ALL.map(|face| opening.held(face)).into_iter().max() == Some(best) {
            for (chosen, share) in SOUND.moves(&opening) {
                elsewhere.add(chosen.bid().is_some_and(|bid| opening.held(bid.face) < best), chance * share);
            }
        }
    }
    elsewhere.share()
}

#[derive(Default)]
struct Ratio {
    part: f64,
    whole: f64,
}

impl Ratio {
    fn add(&mut self, counts: bool, weight: f64) {
        self.part += f64::from(counts) * weight;
        self.whole += weight;
    }

    fn share(&self) -> f64 {
        self.part / self.whole
    }
}

/// Over all the bids of a round between sound players.
#[derive(Default)]
struct SoundBids {
    backed_by_a_pair: Ratio,
    bluffs: Ratio,
    challenged_bluffs: Ratio,
    false_needing_one: Ratio,
    false_needing_three: Ratio,
}

impl SoundBids {
    fn count() -> Self {
        let (mut all, sound) = (Self::default(), Sound::of(Matchup::DUEL));
        let rolled = as_rolled(sound.variant(), 0);
        all.walk(&sound, Line::default(), &rolled, &rolled);
        all
    }

    fn walk(&mut self, sound: &Sound, line: Line, mover: &Range, waiter: &Range) {
        let (variant, split) = (sound.variant(), Split::of(sound, line, mover));
        if let Some(bid) = line.standing() {
            let called = f64::from(mass(&split.challengers) / mass(mover));
            let [bidder, listener] = [waiter, mover].map(|range| {
                let mut by_count = [0.0; 6];
                range.iter().for_each(|it| {
                    by_count[usize::from(variant.count(bid, 0, it.hand.into()))] += f64::from(it.weight)
                });
                by_count
            });
            for (held, weight) in (0..).zip(bidder) {
                for (other, other_weight) in (0..).zip(listener) {
                    self.note(variant.ladder[bid].quantity, [held, other], called, weight * other_weight);
                }
            }
        }
        for (bid, raisers) in split.raises().filter(|it| mass(it.1) * mass(waiter) >= NEGLIGIBLE) {
            self.walk(sound, line.then(bid), waiter, raisers);
        }
    }

    fn note(&mut self, quantity: u8, [held, other]: [u8; 2], called: f64, weight: f64) {
        let (is_bluff, is_false) = (quantity >= held + 2, quantity > held + other);
        self.backed_by_a_pair.add(held >= 2, weight);
        self.bluffs.add(is_bluff, weight);
        if is_bluff {
            self.challenged_bluffs.add(true, weight * called);
            self.challenged_bluffs.add(false, weight * (1.0 - called));
        }
        match quantity.saturating_sub(other) {
            1 => self.false_needing_one.add(is_false, weight),
            3.. => self.false_needing_three.add(is_false, weight),
            _ => {}
        }
    }
}
