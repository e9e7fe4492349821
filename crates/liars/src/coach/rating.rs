//! A rating from the quality of decisions alone: neither the dice nor the results count.

use std::iter::Sum;

use serde::{Deserialize, Serialize};

use crate::analysis::Verdict;

/// The rating is of this many of the latest matches.
pub const RATED_MATCHES: usize = 20;
/// A decision counts as wholly wrong once it is a blunder. Without the cap, one of them would drown ten matches.
const WHOLLY_WRONG: f64 = 0.15;
const FLAWLESS: f64 = 2000.0;
/// The rating halves with each such share of wholly wrong decisions.
const HALVING: f64 = 1.0 / 3.0;
/// Of a 95% interval, in standard errors.
const Z: f64 = 1.96;
/// A trend needs this many matches on either side.
const TREND_MATCHES: usize = 3;

/// Some decisions, each counted from 0 for the best move to 1 for a blunder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quality {
    pub decisions: usize,
    wrong: f64,
}

impl Quality {
    pub fn count(&mut self, verdict: Verdict) {
        self.decisions += 1;
        self.wrong += (verdict.loss / WHOLLY_WRONG).min(1.0);
    }

    fn share(self) -> f64 {
        self.wrong / self.decisions as f64
    }
}

impl<'a> Sum<&'a Self> for Quality {
    fn sum<I: Iterator<Item = &'a Self>>(all: I) -> Self {
        all.fold(Self::default(), |a, b| Self {
            decisions: a.decisions + b.decisions,
            wrong: a.wrong + b.wrong,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// From 250, for nothing but blunders, to 2000.
    pub value: u32,
    /// The ends of its 95% interval.
    pub low: u32,
    pub high: u32,
    pub matches: usize,
}

impl Rating {
    /// Of all these matches. `None` without a decision.
    pub(super) fn of(matches: &[Quality]) -> Option<Self> {
        let all: Quality = matches.iter().sum();
        let (count, share) = (all.decisions as f64, all.share());
        // Wilson's interval, which stays wide after a few flawless moves. No values from 0 to 1 vary more than it assumes.
        let spread = Z * (count * share * (1.0 - share) + Z * Z / 4.0).sqrt();
        let end = |spread: f64| (all.wrong + Z * Z / 2.0 + spread) / (count + Z * Z);
        let [value, low, high] =
            [share, end(spread), end(-spread)].map(|it| (FLAWLESS * (-it / HALVING).exp2()).round() as u32);
        (all.decisions > 0).then_some(Self { value, low, high, matches: matches.len() })
    }

    /// Of the latest of `matches`, which come oldest first.
    pub(super) fn latest(matches: &[Quality]) -> Option<Self> {
        Self::of(&matches[matches.len().saturating_sub(RATED_MATCHES)..])
    }

    pub fn sentence(&self) -> String {
        trn!(
            "Going by {n} match without help, your rating is {0}, and probably between {1} and {2}.",
            "Going by {n} matches without help, your rating is {0}, and probably between {1} and {2}.",
            self.matches,
            self.value,
            self.low,
            self.high
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    TooEarly,
    /// No change beyond what chance explains.
    Steady,
    /// By so many points.
    Rising(u32),
    Falling(u32),
}

impl Trend {
    /// The later half of `matches`, which come oldest first, against the earlier half.
    pub(super) fn of(matches: &[Quality]) -> Self {
        let (earlier, later) = matches.split_at(matches.len() / 2);
        let (Some(then), Some(now), TREND_MATCHES..) =
            (Rating::of(earlier), Rating::of(later), earlier.len())
        else {
            return Self::TooEarly;
        };
        let [earlier, later, all] = [earlier, later, matches].map(|part| part.iter().sum::<Quality>());
        let weight = 1.0 / earlier.decisions as f64 + 1.0 / later.decisions as f64;
        let noise = Z * (all.share() * (1.0 - all.share()) * weight).sqrt();
        match earlier.share() - later.share() {
            gain if gain > noise => Self::Rising(now.value.abs_diff(then.value)),
            gain if gain < -noise => Self::Falling(now.value.abs_diff(then.value)),
            _ => Self::Steady,
        }
    }

    pub fn sentence(self) -> String {
        match self {
            Self::TooEarly => tr!("A trend shows after {0} matches without help.", 2 * TREND_MATCHES),
            Self::Steady => tr!("Your later matches do not differ clearly from your earlier ones."),
            Self::Rising(by) => {
                tr!("You are improving: your later matches rate {0} higher than your earlier ones.", by)
            }
            Self::Falling(by) => tr!("Your later matches rate {0} lower than your earlier ones.", by),
        }
    }
}
