//! Habits that can be put in words, counted beside what sound play does with the same dice and bids.

use std::collections::VecDeque;

use engine::dice::Face;

use super::features::is_best;
use super::revealed::Revealed;

/// Only this many of the latest rounds count, so that a habit that has been given up is not named.
const ROUNDS_KEPT: u32 = 80;
/// A habit stands this many standard deviations from sound play, and this share of its chances.
const LEAST_DEVIATIONS: f64 = 2.5;
const LEAST_GAP: f64 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Challenges a bid that claims one die more than they hold.
    DoubtsOneMore,
    DoubtsTwoMore,
    /// Lets a bid pass that claims two or more dice beyond theirs.
    Believes,
    Bluffs,
    BidsHonestly,
    NamesBestFace,
    /// Raises on the face that was just bid.
    Follows,
}

impl Habit {
    const ALL: [Self; 7] = [
        Self::DoubtsOneMore,
        Self::DoubtsTwoMore,
        Self::Believes,
        Self::Bluffs,
        Self::BidsHonestly,
        Self::NamesBestFace,
        Self::Follows,
    ];

    /// `None` if `decision` was no chance to show it.
    fn shows_in(self, decision: Revealed) -> Option<bool> {
        let (hand, standing, bid) = (decision.hand, decision.standing(), decision.bid());
        let needed = standing.map(|standing| standing.quantity().saturating_sub(hand.count(standing.face())));
        match self {
            Self::DoubtsOneMore => (needed? == 1).then_some(bid.is_none()),
            Self::DoubtsTwoMore => (needed? == 2).then_some(bid.is_none()),
            Self::Believes => (needed? >= 2).then_some(bid.is_some()),
            Self::Bluffs => Some(bid?.is_bluff(hand)),
            Self::BidsHonestly => Some(!bid?.is_bluff(hand)),
            Self::NamesBestFace => {
                Some(is_best(hand.count(bid?.face()), Face::ALL.map(|face| hand.count(face))))
            }
            Self::Follows => Some(bid?.face() == standing?.face()),
        }
    }

    /// Whether the opponent's `own` move is of the kind that punishes it.
    pub fn is_punished_by(self, own: Revealed) -> bool {
        let bluffs = own.bid().map(|bid| bid.is_bluff(own.hand));
        match self {
            Self::DoubtsOneMore | Self::DoubtsTwoMore => bluffs == Some(false),
            Self::Believes => bluffs == Some(true),
            Self::Bluffs => own.bid().is_none(),
            Self::BidsHonestly | Self::NamesBestFace => own.standing().is_some(),
            Self::Follows => own.bid().is_some_and(|bid| own.hand.count(bid.face()) <= 1),
        }
    }
}

/// A habit that stands out, with its count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evidence {
    pub habit: Habit,
    pub times: usize,
    pub chances: usize,
    clarity: f64,
}

/// A decision in which a habit could show.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Chance {
    round: u32,
    showed: bool,
    /// How often it would have in sound play.
    sound: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Habits([VecDeque<Chance>; Habit::ALL.len()]);

impl Habits {
    pub fn count(&mut self, decision: Revealed, round: u32) {
        let alternatives: Vec<_> = decision.sound_alternatives().collect();
        for (habit, chances) in Habit::ALL.into_iter().zip(&mut self.0) {
            while chances.front().is_some_and(|chance| round - chance.round >= ROUNDS_KEPT) {
                chances.pop_front();
            }
            let Some(showed) = habit.shows_in(decision) else { continue };
            let share = |shows| -> f64 {
                alternatives.iter().filter(|it| habit.shows_in(it.0) == Some(shows)).map(|it| it.1).sum()
            };
            // Where sound play would not have bid at all, a bid counts neither for nor against.
            let all = share(true) + share(false);
            let sound = if all > 0.0 { share(true) / all } else { f64::from(showed) };
            chances.push_back(Chance { round, showed, sound });
        }
    }

    /// The clearest first.
    pub fn standing_out(&self) -> Vec<Evidence> {
        let evidence = |(habit, latest): (Habit, &VecDeque<Chance>)| {
            let (times, chances) = (latest.iter().filter(|it| it.showed).count(), latest.len());
            let sound: f64 = latest.iter().map(|it| it.sound).sum();
            let excess = times as f64 - sound;
            let deviations = excess / (1.0 + sound * (1.0 - sound / chances.max(1) as f64)).sqrt();
            let stands_out = deviations >= LEAST_DEVIATIONS && excess >= LEAST_GAP * chances as f64;
            // On this scale, "always" for "often" is as striking as "often" for "never".
            let angle = |count: f64| (count / chances as f64).min(1.0).sqrt().asin();
            let clarity = (angle(times as f64) - angle(sound)) * (chances as f64).sqrt();
            stands_out.then_some(Evidence { habit, times, chances, clarity })
        };
        let mut found: Vec<_> = Habit::ALL.into_iter().zip(&self.0).filter_map(evidence).collect();
        found.sort_by(|a, b| b.clarity.total_cmp(&a.clarity));
        found
    }
}
