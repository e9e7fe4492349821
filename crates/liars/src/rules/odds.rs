//! The chances of unseen dice, from a table: a move looks up hundreds.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::LazyLock;

use engine::dice::Face;

use super::bid::{Bid, Move};
use super::cup::Cup;
use super::options::Hands;
use super::terms::Terms;
use crate::mix::sum_of_counts;

const SIZE: usize = Bid::MOST as usize + 2;

/// By the number of dice, then by how many of them must count.
type Tails = [[f64; SIZE]; SIZE];

/// That one die counts: without wild ones, and with them.
const CHANCES: [f64; 2] = [1.0 / 6.0, 1.0 / 3.0];

static TAILS: LazyLock<[Tails; 2]> = LazyLock::new(|| CHANCES.map(tails));

fn tails(chance: f64) -> Tails {
    let mut tails = [[0.0; SIZE]; SIZE];
    tails[0][0] = 1.0;
    for dice in 1..SIZE {
        tails[dice][0] = 1.0;
        for needed in 1..=dice {
            let fewer = &tails[dice - 1];
            tails[dice][needed] = chance * fewer[needed - 1] + (1.0 - chance) * fewer[needed];
        }
    }
    tails
}

/// The chances that some cups count towards one face.
#[derive(Clone)]
pub struct Odds {
    tail: Tail,
    /// What they count on average, for each of their dice.
    pub per_die: f64,
}

/// The chance of each count or more.
#[derive(Clone)]
enum Tail {
    DieByDie(&'static [f64]),
    CupByCup(Rc<[f64]>),
}

impl Odds {
    /// Where each die counts by itself. `with_wild_ones` count too.
    pub fn of_dice(dice: u8, with_wild_ones: bool) -> Self {
        let kind = usize::from(with_wild_ones);
        Self { tail: Tail::DieByDie(&TAILS[kind][usize::from(dice)]), per_die: CHANCES[kind] }
    }

    /// Of all the cups in `terms`, whatever hands they make.
    fn of_cups(terms: Terms, face: Face) -> Self {
        let mut counts = vec![1.0];
        for (dice, cups) in (1..).zip(terms.cups).filter(|&(_, cups)| cups > 0) {
            let mut own = vec![0.0; usize::from(terms.most_in(dice)) + 1];
            Cup::every(dice)
                .iter()
                .for_each(|&(cup, chance)| own[usize::from(terms.count(cup, face))] += chance);
            (0..cups).for_each(|_| counts = sum_of_counts(&counts, &own));
        }
        // From the top, so that a count that no hands make has a chance of exactly 0.
        for count in (1..counts.len() - 1).rev() {
            counts[count] += counts[count + 1];
        }
        counts[0] = 1.0;
        let per_die = counts[1..].iter().sum::<f64>() / f64::from(terms.dice.max(1));
        Self { tail: Tail::CupByCup(counts.into()), per_die }
    }

    /// The chance that they and `known` more make `quantity` or more.
    pub fn reach(&self, quantity: u8, known: u8) -> f64 {
        let tail: &[f64] = match &self.tail {
            Tail::DieByDie(tail) => tail,
            Tail::CupByCup(tail) => tail,
        };
        tail.get(usize::from(quantity.saturating_sub(known))).copied().unwrap_or(0.0)
    }

    /// The chance that they make exactly `quantity`.
    pub fn hit(&self, quantity: u8, known: u8) -> f64 {
        self.reach(quantity, known) - self.reach(quantity + 1, known)
    }
}

impl Terms {
    /// The chance that an unseen die by itself counts towards `face`.
    pub fn chance_of(self, face: Face) -> f64 {
        CHANCES[usize::from(self.is_helped_by_ones(face))]
    }

    fn is_helped_by_ones(self, face: Face) -> bool {
        self.has_wild_ones() && face != Face::ONE
    }

    /// Of all cups but one of `own` dice, or of all if that is 0.
    pub fn odds(mut self, face: Face, own: u8) -> Odds {
        /// A match asks for a few hundred.
        const MOST_KEPT: usize = 2000;
        thread_local!(static KEPT: RefCell<HashMap<u64, Odds>> = RefCell::default());
        self.dice = self.dice.saturating_sub(own);
        if self.hands == Hands::None {
            return Odds::of_dice(self.dice, self.is_helped_by_ones(face));
        }
        (1..).zip(&mut self.cups).for_each(|(dice, cups)| *cups = cups.saturating_sub((dice == own).into()));
        let [a, b, c, d, e] = self.cups;
        let key =
            u64::from_le_bytes([a, b, c, d, e, self.hands as u8, self.has_wild_ones().into(), face.pips()]);
        KEPT.with_borrow_mut(|kept| {
            if kept.len() > MOST_KEPT {
                kept.clear();
            }
            kept.entry(key).or_insert_with(|| Odds::of_cups(self, face)).clone()
        })
    }

    /// Of one cup of so many `dice`.
    pub fn cup_odds(self, face: Face, dice: u8) -> Odds {
        let cups = std::array::from_fn(|index| (index + 1 == usize::from(dice)).into());
        Self { dice, cups, ..self }.odds(face, 0)
    }

    /// The chance that `bid` is true, knowing only `own`.
    pub fn chance_true(self, bid: Bid, own: Cup) -> f64 {
        self.odds(bid.face, own.len() as u8).reach(bid.quantity, self.count(own, bid.face))
    }

    /// The chance that `chosen` is right if the cups are lifted now, knowing only `own`.
    pub fn chance_right(self, standing: Option<Bid>, chosen: Move, own: Cup) -> f64 {
        match (chosen, standing) {
            (Move::Bid(bid), _) => self.chance_true(bid, own),
            (Move::Challenge, Some(bid)) => 1.0 - self.chance_true(bid, own),
            (Move::Exact, Some(bid)) => {
                self.chance_true(bid, own) - self.chance_true(Bid { quantity: bid.quantity + 1, ..bid }, own)
            }
            (_, None) => 0.0,
        }
    }

    /// Whether it is more likely false than true on the bidder's own dice.
    pub fn is_bluff(self, bid: Bid, bidder: Cup) -> bool {
        self.chance_true(bid, bidder) < 0.5
    }
}
