//! Checks the coach against matches between computers.

use engine::arena::{self, Contender};
use engine::player::Computer;

use super::table::SOUND;
use super::{Decision, Mark, review};
use crate::dudo::{Dudo, Preset, View, opponents};
use crate::mean::{Band, Mean};

/// What the reviews of one player's decisions say.
#[derive(Clone, Copy, Debug, Default)]
pub struct Audit {
    /// Per decision.
    pub error: Mean,
    /// The share of decisions with any mark.
    pub marked: Mean,
    /// The share marked as mistakes or blunders.
    pub mistakes: Mean,
    /// To win is not to lose a die.
    pub bands: [Band; 10],
}

impl Audit {
    fn add(&mut self, decision: &Decision, view: &View) {
        self.error.add(decision.loss());
        self.marked.add(decision.mark().is_some().into());
        self.mistakes.add((decision.mark() >= Some(Mark::Mistake)).into());
        let (round, seat) = (&view.rounds[decision.round - 1], decision.seat);
        let has_kept = round.dice_after(view.options.dice)[seat] >= round.dice[seat];
        Band::count(&mut self.bands, decision.played.chance, has_kept);
    }
}

/// Reviews `player` at tables of `others`. Every 15 matches go through each preset with two to six players.
pub fn audit(player: Computer, others: Computer, matches: u64, seed: u64) -> Audit {
    let mut audit = Audit::default();
    for number in 0..matches {
        let (options, seats) = (Preset::ALL[(number % 3) as usize].options(), 2 + (number % 5) as usize);
        let mut table = vec![Contender::Computer(others); seats];
        table[0] = Contender::Computer(player);
        // The arena seats a player by the match's number, which must not move in step with the table's size.
        let (view, seat) =
            arena::play::<Dudo, _, _>(options, &table, seed, number + number / 15, |who, view, random| {
                let computer = if let Contender::Computer(computer) = who { computer } else { SOUND };
                opponents::choose(computer, view, random).map(Into::into)
            });
        let review = review(&view, &vec![Some(others); seats], |mover, _| mover == seat);
        review.decisions.iter().for_each(|decision| audit.add(decision, &view));
    }
    audit
}
