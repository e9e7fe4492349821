//! Habits that can be put in words, counted beside what sound play does with the same dice and bids.

use std::collections::VecDeque;

use super::revealed::Revealed;
use crate::rules::{Move, Position};

/// Only this many of the latest rounds count, so that a habit that has been given up is not named.
const ROUNDS_KEPT: u32 = 80;
/// A habit stands this many standard deviations from sound play, and this share of its chances.
const LEAST_DEVIATIONS: f64 = 2.5;
const LEAST_GAP: f64 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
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

impl Quirk {
    const ALL: [Self; 7] = [
        Self::DoubtsOneMore,
        Self::DoubtsTwoMore,
        Self::Believes,
        Self::Bluffs,
        Self::BidsHonestly,
        Self::NamesBestFace,
        Self::Follows,
    ];

    /// `None` if making this move was no chance to show it.
    fn shows_in(self, position: &Position, made: Move) -> Option<bool> {
        let (standing, bid) = (position.standing_bid(), made.bid());
        let needed = standing.map(|standing| position.needed(standing));
        match self {
            Self::DoubtsOneMore => (needed? == 1).then_some(bid.is_none()),
            Self::DoubtsTwoMore => (needed? == 2).then_some(bid.is_none()),
            Self::Believes => (needed? >= 2).then_some(bid.is_some()),
            Self::Bluffs => bid.map(|_| position.is_bluff(made)),
            Self::BidsHonestly => bid.map(|_| !position.is_bluff(made)),
            Self::NamesBestFace => Some(position.is_best_face(bid?.face)),
            Self::Follows => Some(bid?.face == standing?.face),
        }
    }

    /// Whether the opponent's own move is of the kind that punishes it.
    pub fn is_punished_by(self, Revealed { position, made, .. }: &Revealed) -> bool {
        let bluffs = made.bid().map(|_| position.is_bluff(*made));
        match self {
            Self::DoubtsOneMore | Self::DoubtsTwoMore => bluffs == Some(false),
            Self::Believes => bluffs == Some(true),
            Self::Bluffs => made.bid().is_none(),
            Self::BidsHonestly | Self::NamesBestFace => position.standing_bid().is_some(),
            Self::Follows => made.bid().is_some_and(|bid| position.held(bid.face) <= 1),
        }
    }
}

/// A habit that stands out, with its count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evidence {
    pub quirk: Quirk,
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
pub struct Quirks([VecDeque<Chance>; Quirk::ALL.len()]);

impl Quirks {
    pub fn count(&mut self, decision: &Revealed, round: u32) {
        let (position, alternatives) = (&decision.position, decision.solved.moves());
        for (quirk, chances) in Quirk::ALL.into_iter().zip(&mut self.0) {
            while chances.front().is_some_and(|chance| round - chance.round >= ROUNDS_KEPT) {
                chances.pop_front();
            }
            let Some(showed) = quirk.shows_in(position, decision.made) else { continue };
            let share = |shows| -> f64 {
                alternatives
                    .iter()
                    .filter(|it| quirk.shows_in(position, it.0) == Some(shows))
                    .map(|it| it.1)
                    .sum()
            };
            // Where sound play would not have bid at all, a bid counts neither for nor against.
            let all = share(true) + share(false);
            let sound = if all > 0.0 { share(true) / all } else { f64::from(showed) };
            chances.push_back(Chance { round, showed, sound });
        }
    }

    /// The clearest first.
    pub fn standing_out(&self) -> Vec<Evidence> {
        let evidence = |(quirk, latest): (Quirk, &VecDeque<Chance>)| {
            let (times, chances) = (latest.iter().filter(|it| it.showed).count(), latest.len());
            let sound: f64 = latest.iter().map(|it| it.sound).sum();
            let excess = times as f64 - sound;
            let deviations = excess / (1.0 + sound * (1.0 - sound / chances.max(1) as f64)).sqrt();
            let stands_out = deviations >= LEAST_DEVIATIONS && excess >= LEAST_GAP * chances as f64;
            // On this scale, "always" for "often" is as striking as "often" for "never".
            let angle = |count: f64| (count / chances as f64).min(1.0).sqrt().asin();
            let clarity = (angle(times as f64) - angle(sound)) * (chances as f64).sqrt();
            stands_out.then_some(Evidence { quirk, times, chances, clarity })
        };
        let mut found: Vec<_> = Quirk::ALL.into_iter().zip(&self.0).filter_map(evidence).collect();
        found.sort_by(|a, b| b.clarity.total_cmp(&a.clarity));
        found
    }
}
