//! The table of what each shape of hand pays in this turn.

use super::conditions::Conditions;
use super::power::Power;
use super::shape::{self, Shape};
use super::{Score, View, Worth};

/// The mean sum of six dice, by which the rows are ordered.
const USUAL_SUM: u32 = 21;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pay {
    pub title: String,
    pub points: u32,
    pub multiplier: u32,
    /// By a charm or the enemy.
    pub is_changed: bool,
}

pub(super) struct Pays {
    /// The weakest first.
    rows: Vec<(Shape, Worth)>,
}

impl Pays {
    pub fn new(conditions: &Conditions) -> Self {
        let hands: Vec<_> = shape::hands().iter().map(|&counts| conditions.facts(counts)).collect();
        let (options, mut rows) = (conditions.options, Vec::<(Shape, Worth)>::new());
        for shape in Shape::ALL {
            // A power is in the table if it gives every hand of the shape the same.
            let with = |worth: Worth, power: &Power| {
                let mut times =
                    hands.iter().filter(|hand| hand.shape == shape).map(|hand| power.when.times(hand));
                let first = times.next().unwrap_or(0);
                let is_fixed = !power.when.counts_rerolls() && times.all(|other| other == first);
                if is_fixed { worth.under(power, first) } else { worth }
            };
            let powers = conditions.powers.iter().map(|&(_, power)| power);
            let worth = powers.fold(shape.worth(options.scoring, &options.points), with);
            let counts_alike =
                |other: Shape| other.combinations(options.scoring) == shape.combinations(options.scoring);
            if !rows.iter().any(|&(other, paid)| counts_alike(other) && paid == worth) {
                rows.push((shape, worth));
            }
        }
        rows.sort_by_key(|(_, worth)| (worth.points + USUAL_SUM) * worth.multiplier);
        Self { rows }
    }

    /// A shape with no row of its own is paid as its pattern.
    pub fn row(&self, shape: Shape) -> usize {
        let shapes = || self.rows.iter().map(|row| row.0);
        let own = shapes().position(|other| other == shape);
        own.or_else(|| shapes().position(|other| other.pattern() == shape.pattern())).unwrap_or(0)
    }
}

impl View {
    /// A row for each shape of hand that is paid differently, the weakest first.
    pub fn pays(&self) -> Vec<Pay> {
        let pay = |(shape, worth): (Shape, Worth)| Pay {
            title: shape.title(),
            points: worth.points,
            multiplier: worth.multiplier,
            is_changed: worth != shape.worth(self.options.scoring, &self.options.points),
        };
        Pays::new(&self.conditions(self.fight)).rows.into_iter().map(pay).collect()
    }

    /// Its place in [`Self::pays`].
    pub fn pay_row(&self, score: &Score) -> usize {
        Pays::new(&self.conditions(self.fight)).row(score.shape)
    }
}
