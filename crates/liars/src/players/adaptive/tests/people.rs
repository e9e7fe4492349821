//! Players with a person's kind of habit, and series against them.

use engine::arena;
use engine::player::{Computer, Level};
use engine::random::Random;
use engine::seat::Seat;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::players::adaptive::Memory;
use crate::players::{self, Opponent};
use crate::rules::{Bid, Liars, Move, Position, Rules, View};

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
    fn choose(self, turn: &Position, random: &mut Random) -> Move {
        let (standing, lacking) = (turn.standing_bid(), |bid| turn.needed(bid));
        let (needed, raises) = (standing.map_or(0, lacking), turn.terms().raises(standing));
        let lowest: Vec<Bid> =
            raises.iter().copied().skip(if standing.is_none() { 6 } else { 0 }).take(6).collect();
        let raise = match self {
            Self::Like(level) => {
                return Computer { level, bluff: None, character: None }.choose(turn, random);
            }
            Self::Doubter if needed > 0 && random.random_bool(0.8) => None,
            Self::Doubter => return Self::Like(Level::Hard).choose(turn, random),
            _ if needed >= 3 => None,
            Self::Honest => {
                lowest.into_iter().filter(|&bid| lacking(bid) <= 1).min_by_key(|&bid| lacking(bid))
            }
            Self::OneMore => match standing {
                Some(bid) => Some(Bid { quantity: bid.quantity + 1, ..bid }),
                None => lowest.choose(random).copied(),
            },
            Self::Bluffer => {
                let bluffs: Vec<Bid> = raises.into_iter().filter(|&bid| lacking(bid) >= 2).take(3).collect();
                bluffs.choose(random).copied()
            }
        };
        raise.map_or(Move::Challenge, Move::Bid)
    }

    /// Match `number` against an opponent with `memory`, and this person's seat in it.
    pub fn play(self, memory: &Memory, seed: u64, number: u64) -> (View, Seat) {
        let adaptive = Computer { level: Level::Adaptive, bluff: None, character: None };
        arena::play::<Liars, _, _>(Rules::DUEL, &[Some(self), None], seed, number, |who, view, random| {
            match who {
                Some(person) => vec![person.choose(&view.position().unwrap(), random).into()],
                None => players::steps(adaptive, Some(&mut super::dossier(memory)), view, random),
            }
        })
    }

    /// Plays `matches` against an opponent who remembers them, and gives its share of the rounds.
    pub fn teach(self, memory: &mut Memory, matches: u64, seed: u64) -> f64 {
        let (mut won, mut rounds) = (0, 0);
        for number in 0..matches {
            let (view, seat) = self.play(memory, seed, number);
            memory.learn(&view, seat, |_| true);
            (won, rounds) = (won + view.score[Seat::ALL[1 - seat.index()]], rounds + view.rounds.len());
        }
        f64::from(won) / rounds as f64
    }
}
