//! What a pick is likely to bring, which pick is best, and which picks of a run cost most.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::groups::{self, ByGroup};
use super::plan::Plan;
use super::{Dice, Fight, Options, Pattern, Pick, Points, Score, Scoring, Throw, View, odds};
use crate::engine::game::Turn;
use crate::games::pair::Side;

/// From this chance of a kill on, the advisor plays for the kill.
const WITHIN_REACH: f64 = 0.5;
/// A pick that gives away this share of what the best one brings is marked.
const COSTLY: f64 = 0.1;

/// Damage beyond a kill is wasted, so the highest mean score is not always the thing to play for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    MeanScore,
    KillChance,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// Of each pattern, in the order of `Pattern::ALL`.
    pub chances: [f64; 9],
    pub mean_score: f64,
    pub kill_chance: f64,
}

#[derive(Clone, Debug)]
pub struct Advisor {
    pub goal: Goal,
    /// `Pick::NONE` is to attack now.
    pub best: Pick,
    pub(super) dice: Dice,
    rerolls: usize,
    enemy_health: u32,
    scores: Cow<'static, [Score]>,
    plan: Plan,
}

impl Advisor {
    /// `None` unless the player is to move.
    pub fn new(view: &View) -> Option<Self> {
        let dice = view.hand().filter(|_| view.turn() == Turn::Seat(Side::First))?;
        Some(Self::at(&view.options, view.fight, dice, view.rerolls_left()))
    }

    pub(super) fn at(
        options: &Options,
        Fight { enemy_health, .. }: Fight,
        dice: Dice,
        rerolls: usize,
    ) -> Self {
        let scores = scores(options);
        let damages = || scores.iter().map(|score| score.damage);
        let for_kill = Plan::new(damages().map(|damage| (damage >= enemy_health).into()), rerolls);
        let (goal, plan) =
            if for_kill.value(dice, for_kill.best(dice, rerolls), rerolls) >= WITHIN_REACH - 1e-9 {
                (Goal::KillChance, for_kill)
            } else {
                (Goal::MeanScore, Plan::new(damages().map(f64::from), rerolls))
            };
        Self { goal, best: plan.best(dice, rerolls), dice, rerolls, enemy_health, scores, plan }
    }

    /// Right after `pick` is thrown. With nothing picked or no reroll left, the hand as it lies.
    #[cfg(test)]
    pub fn next_throw(&self, pick: Pick) -> Outlook {
        self.outlook(&self.throw(pick))
    }

    /// At the end of the turn, if the rerolls after this one are spent as well as can be for the goal.
    pub fn end_of_turn(&self, pick: Pick) -> Outlook {
        let later = if pick == Pick::NONE { 0 } else { self.rerolls };
        let reroll = |chances, left| groups::reroll(&chances, |dice| self.plan.best(dice, left));
        self.outlook(&(1..later).rev().fold(self.throw(pick), reroll))
    }

    fn throw(&self, pick: Pick) -> ByGroup {
        groups::chances_from(groups::kept(self.dice, if self.rerolls == 0 { Pick::NONE } else { pick }))
    }

    fn outlook(&self, chances: &ByGroup) -> Outlook {
        let hands = || self.scores.iter().zip(chances);
        // Sums round, so certainty is read from there being no other outcome at all.
        let chance_of = |counts: &dyn Fn(&Score) -> bool| {
            let sum =
                |wanted| hands().filter(|hand| counts(hand.0) == wanted).map(|hand| hand.1).sum::<f64>();
            if sum(false) == 0.0 { 1.0 } else { sum(true).clamp(0.0, 1.0 - f64::EPSILON) }
        };
        Outlook {
            chances: Pattern::ALL.map(|pattern| chance_of(&|score| score.pattern == pattern)),
            mean_score: hands().map(|(score, chance)| chance * f64::from(score.damage)).sum(),
            kill_chance: chance_of(&|score| score.damage >= self.enemy_health),
        }
    }
}

/// Of every hand. Nearly all runs have the standard table, so its scores are kept.
pub(super) fn scores(options: &Options) -> Cow<'static, [Score]> {
    static STANDARD: LazyLock<[Vec<Score>; 2]> =
        LazyLock::new(|| Scoring::ALL.map(|scoring| odds::scores(scoring, &Points::STANDARD)));
    if options.points == Points::STANDARD {
        Cow::Borrowed(&STANDARD[options.scoring as usize])
    } else {
        Cow::Owned(odds::scores(options.scoring, &options.points))
    }
}

/// A costly pick. It is judged on what was known, not on how the dice fell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    pub turn: usize,
    pub dice: Dice,
    pub goal: Goal,
    /// `Pick::NONE` is an attack with rerolls to spare.
    pub played: Pick,
    pub best: Pick,
    /// Mean scores or chances of a kill, as `goal` says.
    pub played_value: f64,
    pub best_value: f64,
}

impl Slip {
    /// The share of the best pick's value that was given away.
    pub fn cost(&self) -> f64 {
        1.0 - self.played_value / self.best_value
    }
}

/// One reroll or attack of a run.
struct Decision {
    turn: usize,
    fight: Fight,
    dice: Dice,
    rerolls: usize,
    played: Pick,
}

impl View {
    /// The costly picks of the run so far, the costliest first.
    #[cfg(test)]
    pub fn slips(&self) -> Vec<Slip> {
        let mut slips: Vec<_> = self.decisions(0).filter_map(|each| self.judge(each)).collect();
        slips.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        slips
    }

    /// The step that led here, if it was a costly pick.
    pub(super) fn last_slip(&self) -> Option<Slip> {
        let just_decided = !self.resigned && (self.picked != Pick::NONE || self.throws.is_empty());
        let latest = self.decisions(self.exchanges.len().saturating_sub(1)).last();
        self.judge(latest.filter(|_| just_decided)?)
    }

    /// Those after the first `skipped` turns.
    fn decisions(&self, skipped: usize) -> impl Iterator<Item = Decision> {
        let done = (skipped..self.exchanges.len()).map(|index| &self.exchanges[index]);
        let done = done.map(|turn| (turn.before, &turn.throws, Some(Pick::NONE)));
        let open = (self.fight, &self.throws, Some(self.picked).filter(|&pick| pick != Pick::NONE));
        (skipped + 1..).zip(done.chain([open])).flat_map(move |(turn, (fight, throws, last))| {
            let picks = throws.iter().skip(1).map(|throw| throw.thrown).chain(last);
            let decision = move |(used, (&Throw { dice, .. }, played))| Decision {
                turn,
                fight,
                dice,
                rerolls: fight.rerolls(&self.options) - used,
                played,
            };
            (0_usize..).zip(throws.iter().zip(picks)).map(decision)
        })
    }

    fn judge(&self, Decision { turn, fight, dice, rerolls, played }: Decision) -> Option<Slip> {
        let advisor = Advisor::at(&self.options, fight, dice, rerolls);
        let Advisor { goal, best, .. } = advisor;
        let [played_value, best_value] = [played, best].map(|pick| advisor.plan.value(dice, pick, rerolls));
        let mut slip = Slip { turn, dice, goal, played, best, played_value, best_value };
        if slip.cost() < COSTLY {
            return None;
        }
        if goal == Goal::KillChance {
            // The plan's values can round to 1 where a kill is not certain.
            [slip.played_value, slip.best_value] =
                [played, best].map(|pick| advisor.end_of_turn(pick).kill_chance);
        }
        Some(slip)
    }
}
