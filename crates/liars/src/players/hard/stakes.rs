//! What each end of a round is worth to one player, by what it does to their chance of the match.

use engine::dice::Face;
use engine::seat::Seat;

use super::prospects::{self, Left};
use crate::rules::{Bid, Call, Cost, Rules, Showdown};

/// A last die could gain several times its worth by exact. To gamble on that would let any bluff go free.
const GREATEST_PRIZE: f32 = 1.0;
const GREATEST_LOSS: f32 = -3.0;

/// To lose a plain challenge is worth -1, and that another does is 0 on average. A *place* counts from the player.
#[derive(Clone, Copy)]
pub struct Stakes {
    rules: Rules,
    left: Left,
    players: usize,
    /// The chance of the match at 0, and how far below that -1 is.
    level: f32,
    unit: f32,
}

/// Of the first of `stakes`, which are lives or dice and above 0, where all play equally well.
pub fn chance_of_match(rules: Rules, stakes: &[u8]) -> f32 {
    let Stakes { left, players, .. } = Stakes::new(rules, stakes);
    prospects::chance(rules.cost, &left, players)
}

impl Stakes {
    /// `stakes` are the lives, or else the dice, by place.
    pub fn new(mut rules: Rules, stakes: &[u8]) -> Self {
        // Of many lives, the differences count.
        let highest = prospects::MOST - u8::from(stakes.iter().all(|&stake| stake < rules.full_stake()));
        let most = stakes.iter().copied().max().filter(|_| rules.full_stake() > prospects::MOST);
        let excess = most.map_or(0, |most| most.saturating_sub(highest));
        rules.lives = rules.lives.saturating_sub(excess).min(prospects::MOST);
        let left =
            std::array::from_fn(|place| stakes.get(place).map_or(0, |it| it.saturating_sub(excess).max(1)));
        let mut new = Self { rules, left, players: stakes.len(), level: 0.0, unit: 1.0 };
        let lost_by = |place| new.chance(Call::Challenge, [place, (place + 1) % stakes.len()], 1);
        let level = (1..stakes.len()).map(lost_by).sum::<f32>() / (stakes.len() - 1) as f32;
        (new.level, new.unit) = (level, (level - lost_by(0)).max(f32::MIN_POSITIVE));
        new
    }

    /// `sides` are the places of the caller and the bidder, and the count is `margin` above the bid.
    pub fn worth(&self, call: Call, sides: [usize; 2], margin: i8) -> f32 {
        ((self.chance(call, sides, margin) - self.level) / self.unit).clamp(GREATEST_LOSS, GREATEST_PRIZE)
    }

    fn chance(&self, call: Call, sides: [usize; 2], margin: i8) -> f32 {
        let ([caller, bidder], bid) =
            (sides.map(|place| Seat::ALL[place]), Bid { quantity: Bid::MOST, face: Face::ONE });
        let showdown =
            Showdown { call, caller, bid, bidder, count: bid.quantity.saturating_add_signed(margin) };
        // Points are won and lost as lives are.
        let rules = if self.rules.is_duel() { Rules { cost: Cost::Life, ..self.rules } } else { self.rules };
        let mut left = self.left;
        for (seat, has) in Seat::among(self.players).zip(&mut left) {
            *has = has.saturating_add_signed(showdown.change(rules, seat, *has));
        }
        prospects::chance(rules.cost, &left, self.players)
    }
}
