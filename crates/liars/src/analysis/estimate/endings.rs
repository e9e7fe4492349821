//! What each way for the round to end does to whoever decides.

use std::cell::LazyCell;
use std::ops::{AddAssign, Mul};

use engine::dice::Face;

use super::lineup::Lineup;
use crate::analysis::counts::Counts;
use crate::players::hard::Stakes;
use crate::rules::{Bid, Call, Cost, Cup, Showdown};

/// A count further from the bid than this costs no more.
const WIDEST: i32 = Cup::MOST as i32;
/// Under `shed`, how far it counts which of the others loses. That decides who is first, but all places
/// matter, so putting a die away counts for more.
const RIVALRY: f64 = 0.5;

/// Both are 0 for coming through unharmed, and 1 for the plain loss of a die or a life.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ending {
    pub lost: f64,
    /// By the chance of the match where several dice can be lost or shed, and below 0 for a prize.
    pub cost: f64,
}

impl AddAssign for Ending {
    fn add_assign(&mut self, other: Self) {
        (self.lost, self.cost) = (self.lost + other.lost, self.cost + other.cost);
    }
}

impl Mul<f64> for Ending {
    type Output = Self;

    fn mul(self, chance: f64) -> Self {
        Self { lost: self.lost * chance, cost: self.cost * chance }
    }
}

/// By the caller's place, the call, and how far the count is above the bid.
pub struct Endings(Vec<[[Ending; 2 * WIDEST as usize + 1]; 2]>);

impl Endings {
    pub fn new(lineup: &Lineup) -> Self {
        let Lineup { position, seats, .. } = lineup;
        let (rules, left) = (position.rules, position.stakes());
        let stakes =
            LazyCell::new(|| Stakes::new(rules, &Vec::from_iter(seats.iter().map(|&seat| left[seat]))));
        let ending = |caller: usize, call, margin: i32| {
            let (bid, bidder) =
                (Bid { quantity: Bid::MOST, face: Face::ONE }, (caller + seats.len() - 1) % seats.len());
            let count = (i32::from(bid.quantity) + margin) as u8;
            let showdown = Showdown { call, caller: seats[caller], bid, bidder: seats[bidder], count };
            let lost = f64::from(!showdown.spares(rules, seats[0], left[seats[0]]));
            if rules.cost == Cost::Shed && lost == 0.0 {
                let gain = stakes.worth(call, [caller, bidder], margin as i8).max(-1.0);
                return Ending { lost, cost: -RIVALRY * f64::from(gain) };
            }
            let is_plain = rules.cost != Cost::Difference && (caller, call, margin) != (0, Call::Exact, 0);
            let cost =
                if is_plain { lost } else { -f64::from(stakes.worth(call, [caller, bidder], margin as i8)) };
            Ending { lost, cost: if lost == 0.0 { cost.min(0.0) } else { cost } }
        };
        let of_call = |place, call| std::array::from_fn(|step| ending(place, call, step as i32 - WIDEST));
        Self(
            (0..seats.len())
                .map(|place| [Call::Challenge, Call::Exact].map(|call| of_call(place, call)))
                .collect(),
        )
    }

    pub fn at(&self, caller: usize, call: Call, bid: Bid, count: u8) -> Ending {
        let margin = (i32::from(count) - i32::from(bid.quantity)).clamp(-WIDEST, WIDEST);
        self.0[caller][call as usize][(margin + WIDEST) as usize]
    }

    /// Where `known` dice count, and the `rest` are unseen.
    pub fn over(&self, caller: usize, call: Call, bid: Bid, known: u8, rest: &Counts) -> Ending {
        let mut sum = Ending::default();
        (known..).zip(&rest.0).for_each(|(count, &chance)| sum += self.at(caller, call, bid, count) * chance);
        sum
    }
}
