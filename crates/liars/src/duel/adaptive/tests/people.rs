//! Players with a person's kind of habit, and series against them.

use engine::arena::{self, Contender};
use engine::dice::Hand;
use engine::pair::Side;
use engine::player::{Computer, Level};
use engine::random::Random;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::duel::adaptive::Memory;
use crate::duel::opponents::{choose, choose_knowing};
use crate::duel::{Bid, Duel, Move, Options, View};

#[derive(Clone, Copy, Debug)]
pub enum Person {
    /// Never bluffs: makes the lowest raise that needs at most one die, on a face held most.
    Honest,
    /// Says one more of the same face, until a bid needs three dice.
    OneMore,
    /// Bluffs with every bid, and challenges a bid that needs three dice.
    Bluffer,
    /// Plays soundly, but challenges four in five bids that their own dice do not make true.
    Doubter,
    Like(Level),
}

impl Person {
    fn choose(self, view: &View, random: &mut Random) -> Option<Move> {
        let round = view.round()?;
        let (hand, standing): (Hand, _) = (round.hands[round.to_move()]?, round.standing_bid());
        let lacking = |bid: Bid| bid.quantity().saturating_sub(hand.count(bid.face()));
        let needed = standing.map_or(0, lacking);
        let lowest: Vec<Bid> =
            Bid::above(standing).skip(if standing.is_none() { 6 } else { 0 }).take(6).collect();
        let raise = match self {
            Self::Like(level) => return choose(Computer { level, bluff: None }, view, random),
            Self::Doubter if needed > 0 && random.random_bool(0.8) => None,
            Self::Doubter => return Self::Like(Level::Hard).choose(view, random),
            _ if needed >= 3 => None,
            Self::Honest => {
                lowest.into_iter().filter(|&bid| lacking(bid) <= 1).min_by_key(|&bid| lacking(bid))
            }
            Self::OneMore => match standing {
                Some(bid) => Bid::new(bid.quantity() + 1, bid.face()),
                None => lowest.choose(random).copied(),
            },
            Self::Bluffer => {
                let bluffs: Vec<Bid> =
                    Bid::above(standing).filter(|&bid| lacking(bid) >= 2).take(3).collect();
                bluffs.choose(random).copied()
            }
        };
        Some(raise.map_or(Move::Challenge, Move::Bid))
    }

    /// Match `number` against an opponent with `memory`, and this person's seat in it.
    pub fn play(self, memory: &Memory, seed: u64, number: u64) -> (View, Side) {
        let (contenders, options) = ([Contender::Greedy, Contender::Random], Options::default());
        let (view, seat) =
            arena::play::<Duel, _, _>(options, &contenders, seed, number, |who, view, random| {
                let chosen = match who {
                    Contender::Greedy => self.choose(view, random),
                    _ => choose_knowing(memory, None, view, random),
                };
                [chosen.unwrap().into()]
            });
        (view, Side::of(seat))
    }

    /// Plays `matches` against an opponent who remembers them, and gives its share of the rounds.
    pub fn teach(self, memory: &mut Memory, matches: u64, seed: u64) -> f64 {
        let (mut won, mut rounds) = (0, 0);
        for number in 0..matches {
            let (view, seat) = self.play(memory, seed, number);
            memory.learn(&view, seat);
            (won, rounds) = (won + view.score()[seat.other()], rounds + view.rounds.len());
        }
        f64::from(won) / rounds as f64
    }
}
