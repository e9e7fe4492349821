//! Players of one habit each, against whom the levels are measured.

use engine::dice::Face;

use super::situation::Situation;
use crate::dudo::{Bid, Move};
use crate::slider::Choices;

/// Chances this close are equal but for rounding.
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Simple {
    /// Raises its best face as far as is no bluff, and otherwise challenges.
    Honest,
    /// Makes the lowest raise, unless the bid is more likely false than true.
    Lowest,
    /// Challenges any bid that is less than 60% likely.
    Quick,
    /// Challenges only a bid that is less than 15% likely.
    Slow,
    /// Names the face that it holds least of, while such a bid is 30% likely.
    Liar,
    /// Credits whoever names a face with one die of it.
    Believer,
}

impl Simple {
    pub const ALL: [Self; 6] =
        [Self::Honest, Self::Lowest, Self::Quick, Self::Slow, Self::Liar, Self::Believer];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Where its habit says nothing, it plays as [`greedy`] does.
    pub fn choose(self, situation: &Situation) -> Move {
        let own = |bid| situation.chance_true(bid);
        let lowest_raises =
            || Face::ALL.into_iter().filter_map(|face| situation.possible_raises(face).next());
        let challenges_under = |limit: f64, raise: Option<Bid>| match raise {
            Some(raise) if situation.standing.is_none_or(|bid| own(bid) >= limit) => Move::Bid(raise),
            _ => Move::Challenge,
        };
        match self {
            Self::Honest => {
                let raises = Face::ALL.into_iter().flat_map(|face| situation.possible_raises(face));
                let honest = raises.filter(|&bid| !situation.is_bluff(Move::Bid(bid)));
                let best = honest.max_by_key(|bid| (situation.held(bid.face), bid.quantity));
                best.map_or_else(|| greedy(situation), |bid| challenges_under(0.3, Some(bid)))
            }
            Self::Lowest => {
                challenges_under(0.5, lowest_raises().min_by_key(|&bid| situation.terms.rank(bid)))
            }
            Self::Quick => challenges_under(0.6, likeliest_raise(situation, own)),
            Self::Slow => challenges_under(0.15, likeliest_raise(situation, own)),
            Self::Liar => {
                let lie =
                    lowest_raises().filter(|&bid| own(bid) >= 0.3).min_by_key(|bid| situation.held(bid.face));
                match (greedy(situation), lie) {
                    (Move::Bid(_), Some(lie)) => Move::Bid(lie),
                    (chosen, _) => chosen,
                }
            }
            Self::Believer => {
                let namers = situation.namers();
                likeliest_move(situation, |bid| situation.chance_given(bid, namers[bid.face.index()]))
            }
        }
    }
}

/// Reads nothing into bids, and makes the move that most likely wins on its own dice.
pub fn greedy(situation: &Situation) -> Move {
    likeliest_move(situation, |bid| situation.chance_true(bid))
}

/// Of equal moves, the challenge.
fn likeliest_move(situation: &Situation, chance: impl Fn(Bid) -> f64 + Copy) -> Move {
    let is_better =
        |&raise: &Bid| situation.standing.is_none_or(|bid| chance(raise) > 1.0 - chance(bid) + ROUNDING);
    likeliest_raise(situation, chance).filter(is_better).map_or(Move::Challenge, Move::Bid)
}

/// Of equal raises, the highest.
fn likeliest_raise(situation: &Situation, chance: impl Fn(Bid) -> f64 + Copy) -> Option<Bid> {
    let lowest = Face::ALL.into_iter().filter_map(|face| situation.possible_raises(face).next());
    let enough = lowest.map(chance).fold(0.0, f64::max) * (1.0 - ROUNDING);
    let equals = |face| situation.possible_raises(face).take_while(move |&bid| chance(bid) >= enough);
    Face::ALL.into_iter().flat_map(equals).max_by_key(|&bid| situation.terms.rank(bid))
}
