//! Checks the coach against matches between computers.

use engine::arena::Contender;
use engine::player::{Computer, Level};
use engine::seat::Seat;
use rayon::prelude::*;

use super::outlook;
use super::review::{Decision, decisions};
use crate::analysis::Mark;
use crate::arena;
use crate::mean::{Band, Mean};
use crate::players::{Entrant, Scripted};
use crate::rules::{Preset, Rules, View};

/// What the reviews of a series say about one of its players.
#[derive(Clone, Copy, Debug, Default)]
pub struct Findings {
    /// Per decision.
    pub error: Mean,
    /// The share of decisions with any mark.
    pub marked: Mean,
    /// The share marked as mistakes or blunders.
    pub mistakes: Mean,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Audit {
    pub player: Findings,
    /// Only in Dice Duel, where a review of everyone is quick.
    pub others: Findings,
    /// To win is not to lose the round.
    pub bands: [Band; 10],
    /// The player's, per match and in rounds.
    pub luck: Mean,
    /// The players swap seats, so their own luck would hide a bias towards the opener.
    pub first_seats_luck: Mean,
}

impl Audit {
    fn add(&mut self, view: &View, seat: Seat, decisions: &[Decision]) {
        let luck = outlook::chart(view).1;
        self.luck.add(if seat == Seat::FIRST { luck } else { -luck });
        self.first_seats_luck.add(luck);
        for decision in decisions {
            let (findings, verdict) =
                (if decision.seat == seat { &mut self.player } else { &mut self.others }, decision.verdict());
            findings.error.add(verdict.loss);
            findings.marked.add(verdict.mark.is_some().into());
            findings.mistakes.add((verdict.mark >= Some(Mark::Mistake)).into());
            let has_won = view.rounds[decision.round - 1].is_survived_by(decision.seat);
            Band::count(&mut self.bands, decision.played.chance, has_won);
        }
    }
}

#[derive(Clone, Copy)]
pub enum Schedule {
    /// The very matches that the arena plays with the seed.
    Duels,
    /// Every 15 matches go through Dudo, Wild ones and Spot on with two to six players.
    DudoTables,
    /// Every seven go through two to eight players.
    Under(Rules),
}

impl Schedule {
    /// The rules, the number of seats, and the arena's number for a match of an audit. The arena seats a
    /// player by that number, which must not move in step with the table's size.
    fn fixture(self, number: u64) -> (Rules, usize, u64) {
        match self {
            Self::Duels => (Rules::DUEL, 2, number),
            Self::DudoTables => {
                (Preset::ALL[(number % 3) as usize].rules, 2 + (number % 5) as usize, number + number / 15)
            }
            Self::Under(rules) => (rules, 2 + (number % 7) as usize, number + number / 7 * 4),
        }
    }
}

/// In turn each of the scripted players, and each level twice.
fn stranger(number: usize) -> Entrant {
    let (levels, scripted) = (Level::ALL.map(Entrant::from), Scripted::ALL.map(Entrant::Scripted));
    [&levels[..], &scripted, &levels].concat()[number % (2 * levels.len() + scripted.len())]
}

/// Reviews `player` at tables of `others`, or else of strangers of all kinds.
pub fn audit(
    schedule: Schedule,
    player: Computer,
    others: Option<Computer>,
    matches: u64,
    seed: u64,
) -> Audit {
    const BATCH: usize = 200;
    let review = |number| {
        let (rules, seats, number) = schedule.fixture(number);
        let other = |place: usize| match others {
            Some(computer) => Entrant::Usual(Contender::Computer(computer)),
            None => stranger(number as usize / 3 + 5 * place),
        };
        let table: Vec<Entrant> =
            [Entrant::Usual(Contender::Computer(player))].into_iter().chain((1..seats).map(other)).collect();
        let (view, seat) = arena::play(rules, &table, seed, number);
        (decisions(&view, |mover, _| mover == seat || rules.is_duel()), view, seat)
    };
    let mut audit = Audit::default();
    for start in (0..matches).step_by(BATCH) {
        let batch: Vec<_> = (start..matches.min(start + BATCH as u64)).into_par_iter().map(review).collect();
        batch.iter().for_each(|(decisions, view, seat)| audit.add(view, *seat, decisions));
    }
    audit
}
