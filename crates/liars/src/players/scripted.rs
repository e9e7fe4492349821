//! Players of one habit each, against whom the levels are measured, and the names of all that enter an arena.

use std::fmt;
use std::str::FromStr;

use engine::arena::Contender;
use engine::dice::Face;
use engine::player::{Character, Level};
use engine::random::Random;
use rand::seq::IndexedRandom;

use super::counters::Counter;
use super::opponent::{Moves, Opponent};
use super::situation::Situation;
use crate::mix::normalised;
use crate::rules::{Bid, Move, Position};

/// Chances this close are equal but for rounding.
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrant {
    /// One that every game's arena has.
    Usual(Contender),
    Scripted(Scripted),
    Counter(Counter),
}

impl Opponent for Entrant {
    fn moves(&self, position: &Position) -> Moves {
        match self {
            Self::Usual(Contender::Random) => {
                normalised(position.legal_moves().into_iter().map(|it| (it, 1.0)).collect())
            }
            Self::Usual(Contender::Greedy) => vec![(greedy(&Situation::of(position)), 1.0)],
            Self::Usual(Contender::Computer(computer)) => computer.moves(position),
            Self::Counter(counter) => counter.moves(position),
            Self::Scripted(scripted) => vec![(scripted.choice(&Situation::of(position)), 1.0)],
        }
    }

    /// A player without chance draws no number. Hard's training was run so, and must repeat.
    fn choose(&self, position: &Position, random: &mut Random) -> Move {
        match self {
            Self::Usual(Contender::Computer(computer)) => computer.choose(position, random),
            Self::Usual(Contender::Random) => {
                *position.legal_moves().choose(random).expect("a seat on turn has a move")
            }
            Self::Counter(counter) => counter.choose(position, random),
            _ => self.moves(position)[0].0,
        }
    }
}

impl From<Level> for Entrant {
    fn from(level: Level) -> Self {
        Self::Usual(level.into())
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, target) = text.split_once(':').unwrap_or((text, ""));
        if let "counter" | "base" = name {
            let target = Character::called(target).filter(|&it| Counter::targets().any(|other| other == it));
            let target =
                target.ok_or_else(|| format!("{name} takes a character below Hard, as in {name}:pip"))?;
            return Ok(Self::Counter(Counter { target, has_rule: name == "counter" }));
        }
        match Scripted::ALL.into_iter().find(|scripted| scripted.name() == name) {
            Some(scripted) if name == text => Ok(Self::Scripted(scripted)),
            Some(_) => Err(format!("{name} has no bluffing slider")),
            None => text.parse().map(Self::Usual),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Usual(contender) => contender.fmt(f),
            Self::Counter(counter) => counter.fmt(f),
            Self::Scripted(scripted) => f.write_str(&scripted.name()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scripted {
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

impl Scripted {
    pub const ALL: [Self; 6] =
        [Self::Honest, Self::Lowest, Self::Quick, Self::Slow, Self::Liar, Self::Believer];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Where its habit says nothing, it plays as [`greedy`] does.
    fn choice(self, situation: &Situation) -> Move {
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
fn greedy(situation: &Situation) -> Move {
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
