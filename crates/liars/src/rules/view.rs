//! A match as one viewer knows it, and all that follows from that knowledge.

use engine::game::{Turn, first_of};
use engine::seat::{BySeat, Seat};
use rpds::VectorSync;
use serde::Serialize;

use super::house::Rules;
use super::options::Cost;
use super::position::{LivesLost, Position};
use super::round::Round;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub rules: Rules,
    /// Each seat's number of dice now.
    pub dice: BySeat<u8>,
    /// Its points, its lives, or else its dice.
    pub score: BySeat<u32>,
    pub ranks: BySeat<Option<u8>>,
    pub rounds: VectorSync<Round>,
    /// Who opens the next round, and whether it is palifico. Of no meaning while a round is in play.
    pub next: (Seat, bool),
    pub resignations: Vec<Resignation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Resignation {
    pub seat: Seat,
    /// How many rounds had started.
    pub round: usize,
}

impl View {
    /// Before the first roll.
    pub fn at_start(rules: Rules, dice: BySeat<u8>) -> Self {
        Self {
            rules,
            score: score(rules, &rules.stakes(&dice, LivesLost::default())),
            ranks: dice.iter().map(|_| None).collect(),
            dice,
            rounds: VectorSync::default(),
            next: (Seat::FIRST, false),
            resignations: Vec::new(),
        }
    }

    /// A match that begins in the middle of `round`.
    pub fn of(round: Round) -> Self {
        let start = Self::at_start(round.rules, round.dice.clone());
        Self { score: score(round.rules, &round.stakes()), rounds: start.rounds.push_back(round), ..start }
    }

    /// The latest round, also once it is over.
    pub fn round(&self) -> Option<&Round> {
        self.rounds.last()
    }

    /// Each round with the number of the step that rolled it. Its move number `index` is `index + 1` later.
    pub fn rolled_rounds(&self) -> impl Iterator<Item = (usize, &Round)> {
        self.rounds.iter().enumerate().scan(0, |steps, (earlier, round)| {
            let roll = *steps + self.leavers(earlier).count() + 1;
            *steps = roll + round.bids.len() + usize::from(round.showdown().is_some());
            Some((roll, round))
        })
    }

    /// Who resigned once so many `rounds` had started.
    pub fn leavers(&self, rounds: usize) -> impl Iterator<Item = Seat> {
        self.resignations.iter().filter(move |left| left.round == rounds).map(|left| left.seat)
    }

    pub fn still_in(&self) -> usize {
        self.dice.iter().filter(|&&dice| dice > 0).count()
    }

    /// Once the match is over. Of several who share first place, the lowest seat.
    pub fn winner(&self) -> Option<Seat> {
        first_of(&self.ranks)
    }

    pub fn turn(&self) -> Turn {
        match self.round() {
            _ if self.winner().is_some() => Turn::Over,
            Some(round) if round.ending.is_none() => Turn::Seat(round.to_move()),
            _ => Turn::Chance,
        }
    }

    /// What the player to move knows, if the viewer knows it too.
    pub fn position(&self) -> Option<Position> {
        let round = self.round().filter(|_| matches!(self.turn(), Turn::Seat(_)))?;
        round.position(round.bids.len())
    }

    /// Whether `seat` has shed all its dice.
    pub fn is_safe(&self, seat: Seat) -> bool {
        self.rules.cost == Cost::Shed
            && self.dice[seat] == 0
            && self.resignations.iter().all(|it| it.seat != seat)
    }

    /// Whether the next showdown can win `seat` the match.
    pub fn has_match_point(&self, seat: Seat) -> bool {
        let Some(goal) = self.rules.goal() else {
            let others = self.score.iter().sum::<u32>() - self.score[seat];
            return match self.rules.cost {
                Cost::Shed => self.dice[seat] == 1 && self.ranks.iter().all(|&rank| rank != Some(1)),
                _ => self.dice[seat] > 0 && others == 1,
            };
        };
        let mut score = self.score.clone();
        score[seat] += 1;
        self.winner().is_none() && goal.winner_at(&score) == Some(seat)
    }

    pub fn is_match_point(&self) -> bool {
        self.dice.seats().any(|seat| self.has_match_point(seat))
    }

    pub fn is_deciding_round(&self) -> bool {
        self.rules.goal().is_some_and(|goal| self.rounds.len() > goal.round_limit.into())
    }
}

fn score(rules: Rules, stakes: &[u8]) -> BySeat<u32> {
    stakes.iter().map(|&stake| if rules.is_duel() { 0 } else { stake.into() }).collect()
}
