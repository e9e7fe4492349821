//! The rule of thumb that ends each lesson. Its figures are worked out, from the odds or the solved strategy.

use std::sync::LazyLock;

use text::percent;

use super::estimate;
use super::model::Solved;
use super::range::{self, Range, Split, mass};
use super::reading::Holdings;
use crate::duel::{Bid, Move, hands, hard};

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
        static SOUND: LazyLock<SoundBids> = LazyLock::new(SoundBids::count);
        let figures = match topic {
            Topic::Goal => [2, 4].map(|count| at_least(count, 10, 1.0 / 6.0)),
            Topic::CountingTheOdds => [1, 2].map(|count| at_least(count, 5, 1.0 / 6.0)),
            Topic::ReadingABid => [SOUND.backed_by_a_pair.share(), at_least(2, 5, 1.0 / 6.0)],
            Topic::FirstBluff => [SOUND.bluffs.share(), 1.0 - SOUND.challenged_bluffs.share()],
            Topic::WhenToCall => [SOUND.false_needing_three.share(), SOUND.false_needing_one.share()],
            Topic::HidingYourHand => [opens_elsewhere(2), opens_elsewhere(3)],
            Topic::WildOnes => [3, 5].map(|count| at_least(count, 9, 1.0 / 3.0)),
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

/// The chance that at least `count` of `dice` dice count, if each does with chance `each`.
fn at_least(count: u8, dice: u8, each: f64) -> f64 {
    match (count, dice) {
        (0, _) => 1.0,
        (_, 0) => 0.0,
        _ => each * at_least(count - 1, dice - 1, each) + (1.0 - each) * at_least(count, dice - 1, each),
    }
}

/// How often a hand with at most `best` of a face, and that many of one, opens on a face that it has fewer of.
fn opens_elsewhere(best: u8) -> f64 {
    let mut elsewhere = Ratio::default();
    for (index, sorted) in
        hands::all().iter().enumerate().filter(|it| it.1.counts.iter().max() == Some(&best))
    {
        for (chosen, share) in hard::moves(&[], index) {
            let is_other = matches!(chosen, Move::Bid(bid) if sorted.hand.count(bid.face()) < best);
            elsewhere.add(is_other, sorted.chance * f64::from(share));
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
        let (mut all, rolled) = (Self::default(), range::as_rolled(&Solved::new()));
        all.walk(&mut Vec::new(), &rolled, &rolled);
        all
    }

    fn walk(&mut self, bids: &mut Vec<Bid>, mover: &Range, waiter: &Range) {
        let mut split = Split::new();
        split.divide(&Solved::new(), bids, mover);
        if let Some(&bid) = bids.last() {
            let called = f64::from(mass(&split.challengers) / mass(mover));
            let [bidder, listener] = [waiter, mover].map(|range| Holdings::of(range).0[bid.face().index()]);
            for (held, weight) in (0..).zip(bidder) {
                for (other, other_weight) in (0..).zip(listener) {
                    self.note(bid.quantity(), [held, other], called, weight * other_weight);
                }
            }
        }
        for (bid, raisers) in split.raises().filter(|it| mass(it.1) * mass(waiter) >= NEGLIGIBLE) {
            bids.push(bid);
            self.walk(bids, waiter, raisers);
            bids.pop();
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
