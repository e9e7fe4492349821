//! Exact odds within a number of rolls, and a simulation to check them against.

use engine::dice::Face;
use rand::Rng;

use super::groups::{self, NOTHING};
use super::plan::Plan;
use super::{Dice, Pattern, Pick, Points, Score, Scoring};

/// The order in which one pattern is better than another for `keep_largest`, worst first.
const RANKING: [Pattern; 9] = {
    use Pattern::*;
    [Straight, Pair, TwoPair, Triple, FullHouse, TwoTriples, FourOfAKind, FiveOfAKind, SixOfAKind]
};

/// Chances follow [`Pattern::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    /// That a pattern is the best one seen by a player who keeps every largest group.
    pub keep_largest: [f64; 9],
    /// Of ending on a pattern, for a perfect player who wants nothing else.
    pub chasing: [f64; 9],
    pub best_mean_score: f64,
}

impl Odds {
    /// The first throw counts as one of the `rolls`.
    pub fn exact(rolls: usize, scoring: Scoring, points: &Points) -> Self {
        let turn = Question::new(rolls, scoring, points);
        let mut odds = Self { best_mean_score: turn.for_score().mean(), ..Self::default() };
        let mut below = 0.0;
        for (place, pattern) in RANKING.into_iter().enumerate() {
            let up_to = turn.never_above(place);
            odds.keep_largest[pattern.index()] = up_to - below;
            odds.chasing[pattern.index()] = turn.for_pattern(pattern).mean();
            below = up_to;
        }
        odds
    }

    /// The same figures from `turns` turns of each kind, played with rolled dice.
    pub fn simulated(
        rolls: usize,
        scoring: Scoring,
        points: &Points,
        turns: u32,
        random: &mut impl Rng,
    ) -> Self {
        let turn = Question::new(rolls, scoring, points);
        let (for_score, chases) = (turn.for_score(), Pattern::ALL.map(|pattern| turn.for_pattern(pattern)));
        let (mut odds, share) = (Self::default(), 1.0 / f64::from(turns));
        for _ in 0..turns {
            let mut dice = Dice::roll(random);
            let mut best = rank(turn.score(dice).pattern);
            for _ in 0..turn.rerolls {
                dice = dice.reroll(all_but_largest(dice), random);
                best = best.max(rank(turn.score(dice).pattern));
            }
            odds.keep_largest[RANKING[best].index()] += share;
            odds.best_mean_score += share * f64::from(turn.play(&for_score, random).damage);
            for (pattern, plan) in Pattern::ALL.into_iter().zip(&chases) {
                odds.chasing[pattern.index()] +=
                    share * f64::from(turn.play(plan, random).pattern == pattern);
            }
        }
        odds
    }

    /// Between a chance of these odds and the same one of `other`.
    pub fn largest_gap(&self, other: &Self) -> f64 {
        let chances = |odds: &Self| odds.keep_largest.into_iter().chain(odds.chasing);
        chances(self).zip(chances(other)).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max)
    }
}

/// What is rerolled by a player who keeps every largest group of alike dice; from a straight, one die.
pub(super) fn all_but_largest(dice: Dice) -> Pick {
    let alike = Face::ALL.map(|face| dice.showing(face).count());
    match alike.into_iter().fold(0, usize::max) {
        1 => dice.showing(Face::ALL[0]),
        most => Pick::from_fn(|die| alike[dice.0[die].index()] < most),
    }
}

pub(super) fn scores(scoring: Scoring, points: &Points) -> Vec<Score> {
    groups::hands().iter().map(|&dice| Score::new(dice, scoring, points)).collect()
}

fn rank(pattern: Pattern) -> usize {
    RANKING.iter().take_while(|&&worse| worse != pattern).count()
}

struct Question {
    rerolls: usize,
    scores: Vec<Score>,
}

impl Question {
    fn new(rolls: usize, scoring: Scoring, points: &Points) -> Self {
        Self { rerolls: rolls.saturating_sub(1), scores: scores(scoring, points) }
    }

    fn score(&self, dice: Dice) -> &Score {
        &self.scores[groups::kept(dice, Pick::NONE)]
    }

    fn for_score(&self) -> Plan {
        Plan::new(self.scores.iter().map(|score| score.damage.into()), self.rerolls)
    }

    fn for_pattern(&self, pattern: Pattern) -> Plan {
        Plan::new(self.scores.iter().map(|score| (score.pattern == pattern).into()), self.rerolls)
    }

    /// The chance that keeping the largest groups never shows a pattern ranked above `place`.
    fn never_above(&self, place: usize) -> f64 {
        let mut chances = groups::chances_from(NOTHING);
        for roll in 0..=self.rerolls {
            if roll > 0 {
                chances = groups::reroll(&chances, all_but_largest);
            }
            for (chance, score) in chances.iter_mut().zip(&self.scores) {
                *chance *= f64::from(rank(score.pattern) <= place);
            }
        }
        chances.iter().sum()
    }

    fn play(&self, plan: &Plan, random: &mut impl Rng) -> &Score {
        let first = Dice::roll(random);
        self.score(
            (1..=self.rerolls).rev().fold(first, |dice, left| dice.reroll(plan.best(dice, left), random)),
        )
    }
}
