//! The coach's verdict on a whole match, round by round.

use engine::credits::{Credits, Maker};
use engine::seat::{BySeat, Seat};
use rayon::prelude::*;
use text::decimal;

use super::outlook::{self, Outlook};
use crate::analysis::{Analysis, Mark, Rated, Verdict};
use crate::rules::{Move, Round, View};

const HIGHLIGHTS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// From 1.
    pub round: usize,
    /// The replay's position just after the move.
    pub step: usize,
    pub seat: Seat,
    pub played: Rated,
    pub analysis: Analysis,
}

impl Decision {
    fn of(
        round: &Round,
        index: usize,
        (seat, action): (Seat, Move),
        [number, step]: [usize; 2],
    ) -> Option<Self> {
        let analysis = Analysis::fair_to(&round.position(index)?, action);
        Some(Self { round: number, step, seat, played: analysis.rated(action)?, analysis })
    }

    /// The latest move of `round`, if it shows its maker's dice and it was their turn.
    pub fn latest_in(round: &Round) -> Option<Self> {
        let (index, made) = moves_in_turn(round).find(|it| it.0 + 1 == round.moves().count())?;
        Self::of(round, index, made, [0; 2])
    }

    pub fn verdict(&self) -> Verdict<'_> {
        self.analysis.verdict_on(self.played)
    }
}

/// For each round, the moves that are wanted, by their seat and step. There are none unless `view` shows
/// every hand of the round, so they tell nothing that it hides.
pub fn decisions_by_round(
    view: &View,
    is_wanted: impl Fn(Seat, usize) -> bool,
) -> impl Iterator<Item = Vec<Decision>> {
    (1..).zip(view.rolled_rounds()).map(move |(number, (roll, round))| {
        let shown = moves_in_turn(round).filter(|_| round.open_hands().is_some());
        let wanted: Vec<_> = shown.filter(|&(index, (seat, _))| is_wanted(seat, roll + index + 1)).collect();
        let judge = |(index, made)| Decision::of(round, index, made, [number, roll + index + 1]);
        wanted.into_par_iter().filter_map(judge).collect()
    })
}

pub fn decisions(view: &View, is_wanted: impl Fn(Seat, usize) -> bool) -> Vec<Decision> {
    decisions_by_round(view, is_wanted).flatten().collect()
}

/// Whether the move at `step` is anybody's own, and not a stand-in's.
pub fn is_own_move(credits: &Credits, seat: Seat, step: usize) -> bool {
    credits.maker(seat, step) != Maker::StandIn
}

/// Each with its number and its maker. A call out of turn was not made in the mover's position.
pub(super) fn moves_in_turn(round: &Round) -> impl Iterator<Item = (usize, (Seat, Move))> {
    round.moves().enumerate().filter(|&(index, (seat, _))| seat == round.mover(index))
}

/// What the decisions add up to. It keeps few of them, so that a record of any length fits in memory.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub course: Vec<Outlook>,
    /// Of the moves of whoever has each seat now.
    pub summaries: BySeat<Summary>,
    /// The mistakes and blunders that cost most, the worst first, each with its number among the decisions.
    pub highlights: Vec<(usize, Decision)>,
    decisions: usize,
    /// Whose moves may be highlights.
    heroes: Vec<Seat>,
}

impl Review {
    pub fn begin(view: &View, heroes: &[Seat]) -> Self {
        let (course, luck) = outlook::chart(view);
        let summary = |seat| Summary {
            luck: view.rules.is_duel().then_some(if seat == Seat::FIRST { luck } else { 0.0 - luck }),
            ..Summary::default()
        };
        let summaries = view.dice.seats().map(summary).collect();
        Self { course, summaries, highlights: Vec::new(), decisions: 0, heroes: heroes.to_vec() }
    }

    pub fn add(&mut self, decision @ &Decision { seat, step, .. }: &Decision, credits: &Credits) {
        let Verdict { loss, mark, .. } = decision.verdict();
        if credits.is_by(&credits.sitter(seat, usize::MAX), seat, step) {
            let summary = &mut self.summaries[seat];
            (summary.error, summary.decisions) = (summary.error + loss, summary.decisions + 1);
            mark.inspect(|&mark| summary.marks[mark as usize] += 1);
        }
        if mark >= Some(Mark::Mistake) && self.heroes.contains(&seat) {
            let place = self.highlights.partition_point(|(_, it)| it.verdict().loss >= loss);
            self.highlights.insert(place, (self.decisions, decision.clone()));
            self.highlights.truncate(HIGHLIGHTS);
        }
        self.decisions += 1;
    }
}

/// One player's luck and skill. Both are in rounds: 0.25 is a quarter of a round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    /// In Dice Duel: what the rolls were worth beyond average ones, had both played them soundly.
    pub luck: Option<f64>,
    /// What the player's decisions gave away.
    pub error: f64,
    pub decisions: usize,
    /// How many moves got each of [`Mark::ALL`].
    pub marks: [usize; 3],
}

impl Summary {
    pub fn sentence(&self, name: &str) -> String {
        let (size, error) = (decimal(self.luck.unwrap_or(0.0).abs(), 1), decimal(self.error, 1));
        match self.luck {
            None => tr!("{0} gave away {1} rounds by errors.", name, error),
            Some(0.05..) => tr!(
                "{0} gained {1} rounds by luck of the dice, and gave away {2} by errors.",
                name,
                size,
                error
            ),
            Some(..=-0.05) => tr!(
                "{0} lost {1} rounds by luck of the dice, and gave away {2} by errors.",
                name,
                size,
                error
            ),
            Some(_) => tr!("{0} had average dice, and gave away {1} rounds by errors.", name, error),
        }
    }
}
