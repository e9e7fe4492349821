//! The coach's verdict on a whole match.

use engine::credits::{Credits, Maker};
use engine::game::Moment;
use engine::player::Computer;
use engine::seat::{BySeat, Seat};
use rayon::prelude::*;
use text::decimal;

use super::outlook::{self, Outlook};
use crate::analysis::{Analysis, Mark, Rated, Verdict};
use crate::rules::{Move, Position, Round, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// In order.
    pub decisions: Vec<Decision>,
    /// In a match for points: at the start, and after each step.
    pub course: Vec<Outlook>,
    pub summaries: BySeat<Summary>,
}

impl Review {
    /// Of the moves that are wanted, by their seat and step, but never of a stand-in's. `computers` go by seat.
    /// It sums up only the moves of whoever has each seat now.
    pub fn of(
        view: &View,
        computers: &[Option<Computer>],
        credits: &Credits,
        is_wanted: impl Fn(Seat, usize) -> bool,
    ) -> Self {
        let is_own = |seat, step| is_wanted(seat, step) && credits.maker(seat, step) != Maker::StandIn;
        let (decisions, (course, luck)) = (decisions(view, computers, is_own), outlook::chart(view));
        let summary = |seat: Seat| {
            let sitter = credits.sitter(seat, usize::MAX);
            let own = decisions.iter().filter(|it| it.seat == seat && credits.is_by(&sitter, seat, it.step));
            Summary::of(own, if seat == Seat::FIRST { luck } else { 0.0 - luck })
        };
        Self { summaries: view.dice.seats().map(summary).collect(), decisions, course }
    }

    /// Where a person's move was rated against a sound player, also rates it against the computer that sat there.
    pub fn with_figures_against(mut self, computers: &[Option<Computer>]) -> Self {
        let computer = |seat: Seat| computers.get(seat.index()).copied().flatten();
        self.decisions.par_iter_mut().filter(|it| computer(it.seat).is_none()).for_each(|decision| {
            let against = decision.analysis.is_exact().then(|| decision.analysis.against(computers));
            decision.against =
                against.filter(|analysis| analysis.opponents() != decision.analysis.opponents());
        });
        self
    }
}

/// The moves that are wanted, by their seat and step. They are those of the rounds in which `view`
/// shows every hand, so they tell nothing that it hides.
pub fn decisions(
    view: &View,
    computers: &[Option<Computer>],
    is_wanted: impl Fn(Seat, usize) -> bool,
) -> Vec<Decision> {
    let mut turns = Vec::new();
    for (number, (roll, round)) in (1..).zip(view.rolled_rounds()).filter(|it| it.1.1.open_hands().is_some())
    {
        let wanted = moves_in_turn(round).filter(|&(index, (seat, _))| is_wanted(seat, roll + index + 1));
        turns.extend(
            wanted.map(|(index, (seat, action))| (number, round, index, roll + index + 1, seat, action)),
        );
    }
    let judged = turns.into_par_iter().filter_map(|(number, round, index, step, seat, action)| {
        let analysis = analyse(&round.position(index)?, computers, action);
        let caught = action.bid() == round.standing_bid()
            && action.bid().is_some()
            && round.showdown().is_some()
            && !round.is_survived_by(seat);
        Some(Decision {
            round: number,
            step,
            seat,
            played: analysis.rated(action)?,
            caught,
            analysis,
            against: None,
        })
    });
    judged.collect()
}

/// Each with its number and its maker. A call out of turn was not made in the mover's position.
pub(super) fn moves_in_turn(round: &Round) -> impl Iterator<Item = (usize, (Seat, Move))> {
    round.moves().enumerate().filter(|&(index, (seat, _))| seat == round.mover(index))
}

/// A duel's marks are the same whoever sat opposite, so that its rating means one thing.
fn analyse(position: &Position, computers: &[Option<Computer>], action: Move) -> Analysis {
    Analysis::new(position, if position.rules.is_duel() { &[] } else { computers }).fairest_to(action)
}

/// Who made the round's latest move, and the verdict on it, if it shows their dice and it was their turn.
pub fn judge_latest(round: &Round) -> Option<(Seat, String)> {
    let (index, (seat, action)) =
        round.moves().enumerate().last().filter(|&(index, made)| made.0 == round.mover(index))?;
    Some((seat, analyse(&round.position(index)?, &[], action).judge(action)?.sentence()))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// From 1.
    pub round: usize,
    /// The replay's position just after the move.
    pub step: usize,
    pub seat: Seat,
    pub played: Rated,
    /// Whether it was a bid that was called and lost the round. This never affects the verdict.
    pub caught: bool,
    pub analysis: Analysis,
    /// The same turn against the computer that sat opposite. Marks and errors never come from this.
    pub against: Option<Analysis>,
}

impl Decision {
    pub fn verdict(&self) -> Verdict<'_> {
        self.analysis.verdict_on(self.played)
    }

    pub fn verdict_against(&self) -> Option<Verdict<'_>> {
        self.against.as_ref()?.judge(self.played.action)
    }

    /// Whether it was a bluff that lost the round through no fault of its own.
    pub fn is_unlucky_bluff(&self) -> bool {
        let verdict = self.verdict();
        let is_sound = verdict.mark.is_none() && verdict.best.action != Move::Exact && !verdict.is_hopeless();
        self.caught && verdict.is_bluff() && is_sound
    }

    pub fn sentence(&self) -> String {
        if self.is_unlucky_bluff() { self.verdict().consolation() } else { self.verdict().sentence() }
    }

    /// A marked move as a key moment of the replay.
    pub fn moment(&self) -> Option<Moment> {
        self.verdict().mark.map(|mark| Moment { title: mark.title(), detail: self.sentence() })
    }
}

/// One player's luck and skill. Both are in rounds: 0.25 is a quarter of a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// What the rolls were worth beyond average ones, had both played them soundly. 0 where dice are lost.
    pub luck: f64,
    /// What the player's decisions gave away.
    pub error: f64,
    pub decisions: usize,
    /// How many moves got each of [`Mark::ALL`].
    pub marks: [usize; 3],
}

impl Summary {
    fn of<'a>(decisions: impl Iterator<Item = &'a Decision> + Clone, luck: f64) -> Self {
        let own = || decisions.clone().map(Decision::verdict);
        Self {
            luck,
            error: own().fold(0.0, |sum, verdict| sum + verdict.loss),
            decisions: own().count(),
            marks: Mark::ALL.map(|mark| own().filter(|verdict| verdict.mark == Some(mark)).count()),
        }
    }

    pub fn sentence(&self, name: &str) -> String {
        let (luck, error) = (decimal(self.luck.abs(), 1), decimal(self.error, 1));
        match self.luck {
            0.05.. => tr!(
                "{0} gained {1} rounds by luck of the dice, and gave away {2} by errors.",
                name,
                luck,
                error
            ),
            ..=-0.05 => tr!(
                "{0} lost {1} rounds by luck of the dice, and gave away {2} by errors.",
                name,
                luck,
                error
            ),
            _ => tr!("{0} had average dice, and gave away {1} rounds by errors.", name, error),
        }
    }
}
