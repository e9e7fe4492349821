//! The chances of unseen dice, from a table: a move looks up hundreds.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use engine::dice::Face;

use super::bid::{Bid, Move};
use super::cup::Cup;
use super::options::Hands;
use super::terms::Terms;

const SIZE: usize = Bid::MOST as usize + 2;

/// By the number of dice, then by how many of them must count.
type Tails = [[f64; SIZE]; SIZE];

static TAILS: LazyLock<[Tails; 2]> = LazyLock::new(|| [1.0 / 6.0, 1.0 / 3.0].map(tails));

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

/// The chances that dice count towards one face, where each counts by itself.
#[derive(Clone, Copy)]
pub struct Odds(&'static Tails);

impl Odds {
    /// `with_wild_ones` count too.
    pub fn of_a_face(with_wild_ones: bool) -> Self {
        Self(&TAILS[usize::from(with_wild_ones)])
    }

    /// The chance that `known` dice and those that count among `unseen` make `quantity` or more.
    pub fn reach(self, quantity: u8, known: u8, unseen: u8) -> f64 {
        let needed = usize::from(quantity.saturating_sub(known));
        self.0[usize::from(unseen)].get(needed).copied().unwrap_or(0.0)
    }

    /// The chance that they make exactly `quantity`.
    pub fn hit(self, quantity: u8, known: u8, unseen: u8) -> f64 {
        self.reach(quantity, known, unseen) - self.reach(quantity + 1, known, unseen)
    }
}

/// For each count from 0, the chance that one cup has it.
pub type CupChances = [f64; Cup::HIGHEST_COUNT as usize + 1];

impl Terms {
    /// The chance that an unseen die by itself counts towards `face`.
    pub fn chance_of(self, face: Face) -> f64 {
        if self.has_wild_ones() && face != Face::ONE { 1.0 / 3.0 } else { 1.0 / 6.0 }
    }

    /// It knows of no special hand.
    pub fn odds(self, face: Face) -> Odds {
        Odds::of_a_face(self.has_wild_ones() && face != Face::ONE)
    }

    pub fn cup_chances(self, dice: u8, face: Face) -> CupChances {
        let mut chances = CupChances::default();
        Cup::every(dice)
            .iter()
            .for_each(|&(cup, chance)| chances[usize::from(self.count(cup, face))] += chance);
        chances
    }

    /// The chance that all cups but one of `own` dice count `needed` or more towards `face`.
    pub fn others_reach(self, own: u8, face: Face, needed: u8) -> f64 {
        /// A match asks for a few hundred.
        const MOST_KEPT: usize = 2000;
        thread_local!(static KEPT: RefCell<HashMap<(Terms, u8, Face), Vec<f64>>> = RefCell::default());
        if self.hands == Hands::None {
            return self.odds(face).reach(needed, 0, self.dice.saturating_sub(own));
        }
        KEPT.with_borrow_mut(|kept| {
            if kept.len() > MOST_KEPT {
                kept.clear();
            }
            let tail = kept.entry((self, own, face)).or_insert_with(|| self.tail(own, face));
            tail.get(usize::from(needed)).copied().unwrap_or(0.0)
        })
    }

    fn tail(self, own: u8, face: Face) -> Vec<f64> {
        let mut tail = vec![1.0];
        for (dice, cups) in (1..).zip(self.cups) {
            let chances = self.cup_chances(dice, face);
            for _ in u8::from(dice == own)..cups {
                let with_cup = |needed: usize| {
                    let rest = |count: usize| tail.get(needed.saturating_sub(count)).unwrap_or(&0.0);
                    chances
                        .iter()
                        .enumerate()
                        .map(|(count, chance)| chance * rest(count))
                        .sum::<f64>()
                        .min(1.0)
                };
                let more = (1..tail.len() + usize::from(self.most_in(dice))).map(with_cup);
                tail = [1.0].into_iter().chain(more).collect();
            }
        }
        tail
    }

    /// The chance that `bid` is true, knowing only `own`.
    pub fn chance_true(self, bid: Bid, own: Cup) -> f64 {
        self.others_reach(own.len() as u8, bid.face, bid.quantity.saturating_sub(self.count(own, bid.face)))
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
