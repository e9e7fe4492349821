//! What the opponent says after a match about a person's habit, and how it used it.

use engine::seat::Seat;

use super::dossier::Dossier;
use super::revealed::Revealed;
use crate::mix::share_of;
use crate::players::levels::SOUND;
use crate::players::opponent::Opponent;
use crate::players::quirks::{Evidence, Quirk};
use crate::players::situation::Situation;
use crate::rules::View;

/// A move was made for this person if knowing them raised its chance by this much.
const LEAST_LEAN: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Debrief {
    /// It left Hard's play in the way that punishes this habit.
    Used(Evidence),
    Noticed(Evidence),
    NoHabit {
        rounds: u32,
    },
}

/// What punishes a habit.
#[derive(Clone, Copy, PartialEq)]
enum Answer {
    BidTruly,
    Bluff,
    Challenge,
    Read,
    Lure,
}

impl Debrief {
    /// What the opponent in seat `own` says to `person` of the match in `view`, which began with `dossier`.
    /// It repeats the opponent's searches.
    pub fn of(dossier: &Dossier, view: &View, own: Seat, person: Seat) -> Self {
        let only_them =
            dossier.memories.seats().map(|seat| dossier.of(seat).filter(|_| seat == person).cloned());
        let (mut dossier, mut used) = (Dossier::new(only_them), Vec::new());
        for round in &view.rounds {
            let known = dossier.of(person).map_or_else(Vec::new, |memory| memory.quirks.standing_out());
            for turn @ Revealed { position, made } in &Vec::from_iter(Revealed::all(round, own)) {
                let leaning = dossier.moves(&Situation::of(position)).unwrap_or_default();
                if share_of(&leaning, *made) >= share_of(&SOUND.moves(position), *made) + LEAST_LEAN {
                    let is_punished =
                        |habit: &&Evidence| Answer::to(habit).is_some_and(|it| it.is_given(turn, person));
                    used.extend(known.iter().filter(is_punished).map(|it| (it.quirk, it.is_often())));
                }
            }
            dossier.learn(round);
        }
        let (found, rounds) =
            dossier.of(person).map(|it| (it.quirks.standing_out(), it.rounds())).unwrap_or_default();
        match (found.iter().find(|it| used.contains(&(it.quirk, it.is_often()))), found.first()) {
            (Some(&evidence), _) => Self::Used(evidence),
            (None, Some(&evidence)) => Self::Noticed(evidence),
            (None, None) => Self::NoHabit { rounds },
        }
    }

    /// Two sentences in the opponent's voice, in the language of the thread that asks.
    pub fn in_words(self) -> String {
        match self {
            Self::Used(evidence) | Self::Noticed(evidence) => {
                let answer = Answer::to(&evidence).filter(|_| self == Self::Used(evidence));
                let end = answer.map_or_else(|| tr!("I will remember that."), Answer::in_words);
                format!("{} {end}", evidence.in_words())
            }
            Self::NoHabit { rounds: 0 } => tr!("I have not seen your dice yet, so I know no habit of yours."),
            Self::NoHabit { rounds } => trn!(
                "I have studied {n} round of yours at this game, and found no clear habit yet.",
                "I have studied {n} rounds of yours at this game, and found no clear habit yet.",
                rounds
            ),
        }
    }
}

impl Answer {
    fn to(habit: &Evidence) -> Option<Self> {
        use Quirk::*;
        Some(match (habit.quirk, habit.is_often()) {
            (DoubtsLikelyBids | DoubtsUnlikelyBids, true) => Self::BidTruly,
            (DoubtsLikelyBids | DoubtsUnlikelyBids, false) => Self::Bluff,
            (Bluffs | JumpsAsABluff | RaisesOnMissingFace | OpensOnMissingFace, true) => Self::Challenge,
            (Bluffs | JumpsAsABluff | RaisesOnMissingFace | OpensOnMissingFace, false) => Self::Read,
            (NamesBestFace, true) => Self::Read,
            (NamesBestFace, false) => Self::Challenge,
            (Follows, true) => Self::Lure,
            (CallsExact | Follows | ReturnsToOwnFace | Jumps, _) => return None,
        })
    }

    /// To `person`, by the opponent's own move.
    fn is_given(self, Revealed { position, made }: &Revealed, person: Seat) -> bool {
        let bid = made.bid().filter(|_| position.next_to_move() == person);
        let mut bidders = (0..position.bids.len()).rev().map(|index| position.mover(index));
        match self {
            Self::BidTruly => bid.is_some() && !position.is_bluff(*made),
            Self::Bluff => bid.is_some() && position.is_bluff(*made),
            Self::Challenge => made.bid().is_none() && bidders.next() == Some(person),
            Self::Read => bidders.any(|bidder| bidder == person),
            Self::Lure => bid.is_some_and(|bid| position.held(bid.face) <= 1),
        }
    }

    fn in_words(self) -> String {
        match self {
            Self::BidTruly => tr!("So I bid close to my dice, and let you doubt me."),
            Self::Bluff => tr!("So I bluffed you more freely."),
            Self::Challenge => tr!("So I challenged you sooner."),
            Self::Read => tr!("So I read your dice from your bids."),
            Self::Lure => tr!("So I named faces that I hardly held, for you to follow."),
        }
    }
}
