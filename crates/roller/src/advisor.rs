//! What a pick is likely to bring, which pick is best, and which picks of a run cost most.

use super::conditions::Conditions;
use super::fight::Blow;
use super::groups::{self, ByGroup, GROUPS};
use super::pays::Pays;
use super::plan::Plan;
use super::shape::Shape;
use super::{Dice, Due, Fight, Pattern, Pick, Throw, View};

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
    /// Of each row of `View::pays`, and 0 past the last.
    pub rows: [f64; Shape::ALL.len()],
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
    /// Of every hand, for each number of rerolls left or once for all.
    blows: Vec<Vec<Blow>>,
    /// Of each shape.
    rows: [usize; Shape::ALL.len()],
    plan: Plan,
}

impl Advisor {
    /// `None` unless the player is to pick dice.
    pub fn new(view: &View) -> Option<Self> {
        let dice = view.hand().filter(|_| view.due() == Due::Pick)?;
        Some(Self::at(&view.conditions(view.fight), dice, view.rerolls_left()))
    }

    fn at(conditions: &Conditions, dice: Dice, rerolls: usize) -> Self {
        let (blows, pays, enemy_health) =
            (conditions.blows(), Pays::new(conditions), conditions.fight.enemy_health);
        let for_kill = Plan::for_blows(&blows, rerolls, |blow| (blow.damage >= enemy_health).into());
        let (goal, plan) =
            if for_kill.value(dice, for_kill.best(dice, rerolls), rerolls) >= WITHIN_REACH - 1e-9 {
                (Goal::KillChance, for_kill)
            } else {
                (Goal::MeanScore, Plan::for_blows(&blows, rerolls, |blow| blow.damage.into()))
            };
        let rows = Shape::ALL.map(|shape| pays.row(shape));
        Self { goal, best: plan.best(dice, rerolls), dice, rerolls, enemy_health, blows, rows, plan }
    }

    /// Right after `pick` is thrown. With nothing picked or no reroll left, the hand as it lies.
    #[cfg(test)]
    pub fn next_throw(&self, pick: Pick) -> Outlook {
        self.outlook(&[(self.left_after(pick), self.throw(pick))])
    }

    /// At the end of the turn, if the rerolls after this one are spent as well as can be for the goal.
    pub fn end_of_turn(&self, pick: Pick) -> Outlook {
        let (mut chances, mut left, mut endings) = (self.throw(pick), self.left_after(pick), Vec::new());
        while pick != Pick::NONE && left > 0 {
            // Where rerolls left are worth something, a hand that stands is set aside with their number.
            if self.blows.len() > 1 {
                let mut stood = [0.0; GROUPS];
                for (hand, &dice) in groups::hands().iter().enumerate() {
                    if chances[hand] > 0.0 && self.plan.best(dice, left) == Pick::NONE {
                        stood[hand] = std::mem::take(&mut chances[hand]);
                    }
                }
                endings.push((left, stood));
            }
            chances = groups::reroll(&chances, |dice| self.plan.best(dice, left));
            left -= 1;
        }
        endings.push((left, chances));
        self.outlook(&endings)
    }

    fn left_after(&self, pick: Pick) -> usize {
        self.rerolls.saturating_sub((pick != Pick::NONE).into())
    }

    fn throw(&self, pick: Pick) -> ByGroup {
        groups::chances_from(groups::kept(self.dice, if self.rerolls == 0 { Pick::NONE } else { pick }))
    }

    /// From the chances of the hands that end the turn, by the rerolls then left.
    fn outlook(&self, endings: &[(usize, ByGroup)]) -> Outlook {
        let blows = |left: usize| &self.blows[left.min(self.blows.len() - 1)];
        let hands = || endings.iter().flat_map(|(left, chances)| blows(*left).iter().zip(chances));
        // Sums round, so certainty is read from there being no other outcome at all.
        let chance_of = |counts: &dyn Fn(&Blow) -> bool| {
            let sum =
                |wanted| hands().filter(|hand| counts(hand.0) == wanted).map(|hand| hand.1).sum::<f64>();
            if sum(false) == 0.0 { 1.0 } else { sum(true).clamp(0.0, 1.0 - f64::EPSILON) }
        };
        Outlook {
            chances: Pattern::ALL.map(|pattern| chance_of(&|blow| blow.shape.pattern() == pattern)),
            rows: std::array::from_fn(|row| chance_of(&|blow| self.rows[blow.shape as usize] == row)),
            mean_score: hands().map(|(blow, chance)| chance * f64::from(blow.damage)).sum(),
            kill_chance: chance_of(&|blow| blow.damage >= self.enemy_health),
        }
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
        let just_attacked = self.throws.is_empty() && self.last_find().is_none();
        let just_decided = !self.resigned && (self.picked != Pick::NONE || just_attacked);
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
                rerolls: self.rerolls_in(fight) - used,
                played,
            };
            (0_usize..).zip(throws.iter().zip(picks)).map(decision)
        })
    }

    fn judge(&self, Decision { turn, fight, dice, rerolls, played }: Decision) -> Option<Slip> {
        let advisor = Advisor::at(&self.conditions(fight), dice, rerolls);
        let Advisor { goal, best, .. } = advisor;
        let [played_value, best_value] = [played, best].map(|pick| advisor.plan.value(dice, pick, rerolls));
        let mut slip = Slip { turn, dice, goal, played, best, played_value, best_value };
        // Armour can leave nothing to give away.
        if best_value == 0.0 || slip.cost() < COSTLY {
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
