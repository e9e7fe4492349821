//! What the opponent says after a match about the habit that it used.

use engine::seat::Seat;

use super::memory::Memory;
use super::quirks::{Evidence, Quirk};
use super::revealed::Revealed;
use crate::mix::share_of;
use crate::rules::View;

/// A move was made for this person if knowing them raised its chance by this much.
const LEAST_LEAN: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Debrief {
    /// It left the solved strategy in the way that punishes this habit.
    Used(Evidence),
    Noticed(Evidence),
    NoHabit {
        rounds: u32,
    },
}

impl Debrief {
    /// Of the match in `view`, which began with `memory` of `person`. It repeats the opponent's searches.
    pub fn of(memory: &Memory, view: &View, person: Seat) -> Self {
        let (mut memory, mut used) = (memory.clone(), Vec::new());
        for round in &view.rounds {
            let known = memory.quirks.standing_out();
            for own in
                round.dice.seats().filter(|&seat| seat != person).flat_map(|seat| Revealed::all(round, seat))
            {
                let [leaning, sound] = [memory.moves(&own.solved), own.solved.moves()];
                if share_of(&leaning, own.made) >= share_of(&sound, own.made) + LEAST_LEAN {
                    used.extend(known.iter().map(|it| it.quirk).filter(|quirk| quirk.is_punished_by(&own)));
                }
            }
            memory.learn_round(Revealed::all(round, person));
        }
        let found = memory.quirks.standing_out();
        match (found.iter().find(|evidence| used.contains(&evidence.quirk)), found.first()) {
            (Some(&evidence), _) => Self::Used(evidence),
            (None, Some(&evidence)) => Self::Noticed(evidence),
            (None, None) => Self::NoHabit { rounds: memory.rounds() },
        }
    }

    /// Two sentences in the opponent's voice, in the language of the thread that asks.
    pub fn in_words(self) -> String {
        match self {
            Self::Used(evidence) => format!("{} {}", observation(evidence), answer(evidence.quirk)),
            Self::Noticed(evidence) => format!("{} {}", observation(evidence), tr!("I will remember that.")),
            Self::NoHabit { rounds: 0 } => tr!("I have not seen your dice yet, so I know no habit of yours."),
            Self::NoHabit { rounds } => trn!(
                "I have studied {n} round of yours, and found no clear habit yet.",
                "I have studied {n} rounds of yours, and found no clear habit yet.",
                rounds
            ),
        }
    }
}

/// A habit takes at least three times to stand out, so both numbers are plural.
#[rustfmt::skip]
fn observation(Evidence { quirk, times, chances, .. }: Evidence) -> String {
    match quirk {
        Quirk::DoubtsOneMore => tr!("You challenged {0} of the last {1} bids that claimed just one die more than you held.", times, chances),
        Quirk::DoubtsTwoMore => tr!("You challenged {0} of the last {1} bids that claimed two dice more than you held.", times, chances),
        Quirk::Believes => tr!("You let {0} of the last {1} bids pass that claimed at least two dice more than you held.", times, chances),
        Quirk::Bluffs => tr!("You bluffed in {0} of your last {1} bids.", times, chances),
        Quirk::BidsHonestly => tr!("In {0} of your last {1} bids, you claimed at most one die more than you held.", times, chances),
        Quirk::NamesBestFace => tr!("You named your best face in {0} of your last {1} bids.", times, chances),
        Quirk::Follows => tr!("You kept to the face just bid in {0} of your last {1} raises.", times, chances),
    }
}

fn answer(quirk: Quirk) -> String {
    match quirk {
        Quirk::DoubtsOneMore | Quirk::DoubtsTwoMore => {
            tr!("So I bid close to my dice, and let you doubt me.")
        }
        Quirk::Believes => tr!("So I bluffed you more freely."),
        Quirk::Bluffs => tr!("So I challenged you sooner."),
        Quirk::BidsHonestly | Quirk::NamesBestFace => tr!("So I read your dice from your bids."),
        Quirk::Follows => tr!("So I named faces that I hardly held, for you to follow."),
    }
}
