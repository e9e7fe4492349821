//! What a player tends to do, beside what sound play does with the same dice and bids.

use serde::{Deserialize, Serialize};

use crate::players::quirks::{self, Evidence, Quirk, Sums};
use crate::players::{Opponent, SOUND};
use crate::rules::{Move, Position, Showdown};

/// How often something came off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate {
    pub times: u32,
    pub chances: u32,
}

impl Rate {
    /// `None` until there has been a chance.
    pub fn share(self) -> Option<f64> {
        (self.chances > 0).then(|| f64::from(self.times) / f64::from(self.chances))
    }

    fn add(&mut self, times: u32, chances: u32) {
        (self.times, self.chances) = (self.times + times, self.chances + chances);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Habits {
    quirks: Sums,
    /// Of bluffs: those that were not called.
    pub bluffs_through: Rate,
    pub right_challenges: Rate,
}

impl Habits {
    /// In a round that ended with `showdown`.
    pub(super) fn note(&mut self, position: &Position, made: Move, showdown: Showdown) {
        self.quirks.count(position, made, &SOUND.moves(position));
        if position.is_bluff(made) {
            self.bluffs_through.add((made != Move::Bid(showdown.bid)).into(), 1);
        } else if made == Move::Challenge {
            self.right_challenges.add(showdown.is_caller_right().into(), 1);
        }
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.quirks.absorb(&other.quirks);
        self.bluffs_through.add(other.bluffs_through.times, other.bluffs_through.chances);
        self.right_challenges.add(other.right_challenges.times, other.right_challenges.chances);
    }

    pub fn bluffs(&self) -> Evidence {
        self.quirks.evidence()[Quirk::Bluffs as usize]
    }

    /// The habits that an opponent could use, the clearest first, each with its cure.
    pub fn tells(&self) -> Vec<String> {
        let found = quirks::standing_out(self.quirks.evidence());
        found.into_iter().map(|evidence| format!("{} {}", evidence.in_words(), cure(evidence))).collect()
    }
}

fn cure(evidence: Evidence) -> String {
    use Quirk::*;
    match (evidence.quirk, evidence.is_often()) {
        (DoubtsLikelyBids | DoubtsUnlikelyBids, true) => tr!("Look for a raise before you challenge."),
        (DoubtsLikelyBids | DoubtsUnlikelyBids, false) => tr!("Challenge sooner, or you will be bluffed."),
        (CallsExact, true) => tr!("Save exact for when you are stuck."),
        (CallsExact, false) => tr!("Think of exact when no raise is safe."),
        (Bluffs | JumpsAsABluff, true) => tr!("Stay closer to the likely count."),
        (Bluffs | JumpsAsABluff, false) => tr!("Bluff now and then, or everyone will believe you."),
        (NamesBestFace, true) | (RaisesOnMissingFace | OpensOnMissingFace, false) => {
            tr!("Name a weaker face now and then, so that your bids do not show your dice.")
        }
        (NamesBestFace, false) | (RaisesOnMissingFace | OpensOnMissingFace, true) => {
            tr!("Name a face that you hold more often.")
        }
        (Follows | ReturnsToOwnFace, true) => tr!("Change the face more often."),
        (Follows | ReturnsToOwnFace, false) => tr!("Stay on a face that has been named more often."),
        (Jumps, true) => tr!("Take smaller steps."),
        (Jumps, false) => tr!("With a strong hand, skip a step."),
    }
}
