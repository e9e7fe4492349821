//! What the opponent says after a match about the habit that it used.

use engine::pair::Side;

use super::Memory;
use super::habits::{Evidence, Habit};
use super::revealed::{Revealed, chance_of, sound_moves};
use crate::duel::View;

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
    pub fn of(memory: &Memory, view: &View, person: Side) -> Self {
        let (mut memory, mut used) = (memory.clone(), Vec::new());
        for round in &view.rounds {
            let known = memory.habits.standing_out();
            for own in Revealed::all(round, person.other()) {
                let [leaning, sound] = [memory.moves(own.bids, own.hand), sound_moves(own.bids, own.hand)];
                if chance_of(own.made, &leaning) >= chance_of(own.made, &sound) + LEAST_LEAN {
                    used.extend(known.iter().map(|it| it.habit).filter(|habit| habit.is_punished_by(own)));
                }
            }
            memory.learn_round(Revealed::all(round, person));
        }
        let found = memory.habits.standing_out();
        match (found.iter().find(|evidence| used.contains(&evidence.habit)), found.first()) {
            (Some(&evidence), _) => Self::Used(evidence),
            (None, Some(&evidence)) => Self::Noticed(evidence),
            (None, None) => Self::NoHabit { rounds: memory.rounds() },
        }
    }

    /// Two sentences in the opponent's voice, in the language of the thread that asks.
    pub fn in_words(self) -> String {
        match self {
            Self::Used(evidence) => format!("{} {}", observation(evidence), answer(evidence.habit)),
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
fn observation(Evidence { habit, times, chances, .. }: Evidence) -> String {
    match habit {
        Habit::DoubtsOneMore => tr!("You challenged {0} of the last {1} bids that claimed just one die more than you held.", times, chances),
        Habit::DoubtsTwoMore => tr!("You challenged {0} of the last {1} bids that claimed two dice more than you held.", times, chances),
        Habit::Believes => tr!("You let {0} of the last {1} bids pass that claimed at least two dice more than you held.", times, chances),
        Habit::Bluffs => tr!("You bluffed in {0} of your last {1} bids.", times, chances),
        Habit::BidsHonestly => tr!("In {0} of your last {1} bids, you claimed at most one die more than you held.", times, chances),
        Habit::NamesBestFace => tr!("You named your best face in {0} of your last {1} bids.", times, chances),
        Habit::Follows => tr!("You kept to the face just bid in {0} of your last {1} raises.", times, chances),
    }
}

fn answer(habit: Habit) -> String {
    match habit {
        Habit::DoubtsOneMore | Habit::DoubtsTwoMore => {
            tr!("So I bid close to my dice, and let you doubt me.")
        }
        Habit::Believes => tr!("So I bluffed you more freely."),
        Habit::Bluffs => tr!("So I challenged you sooner."),
        Habit::BidsHonestly | Habit::NamesBestFace => tr!("So I read your dice from your bids."),
        Habit::Follows => tr!("So I named faces that I hardly held, for you to follow."),
    }
}
