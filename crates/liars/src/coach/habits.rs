//! Things that a player does or does not do, counted, and the same counts for sound play.

use std::ops::Index;

use engine::arena::interval;
use engine::player::Level;
use engine::seat::Seat;
use serde::{Deserialize, Serialize};
use text::{estimate, percent};

use super::review::moves_in_turn;
use super::words::whole_points;
use crate::arena;
use crate::rules::{Move, Position, Rules, Showdown, View};

/// Matches of Hard against itself behind the sound rates, which puts each within about a point.
const SOUND_MATCHES: u64 = 4000;
/// A tell needs this many chances to show.
const TELL_CHANCES: u32 = 20;
/// The sound rate must also lie this far outside the 95% interval of the player's.
const TELL_MARGIN: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Of bids.
    Bluffs,
    /// Of bluffs: those that were not challenged.
    BluffsGetThrough,
    /// Of challenges.
    ChallengesAreRight,
    OpensOnBestFace,
    OpensWithinOwnDice,
    RaisesOnTheirFace,
    SwitchesToBestFace,
    ChallengesHoldingNone,
    ChallengesNeedingOne,
}

const HABITS: usize = Habit::ChallengesNeedingOne as usize + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u32; 2]", into = "[u32; 2]")]
pub struct Rate {
    pub times: u32,
    pub chances: u32,
}

impl From<[u32; 2]> for Rate {
    fn from([times, chances]: [u32; 2]) -> Self {
        Self { times, chances }
    }
}

impl From<Rate> for [u32; 2] {
    fn from(rate: Rate) -> Self {
        [rate.times, rate.chances]
    }
}

impl Rate {
    /// `None` until there has been a chance.
    pub fn share(self) -> Option<f64> {
        (self.chances > 0).then(|| f64::from(self.times) / f64::from(self.chances))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits([Rate; HABITS]);

impl Index<Habit> for Habits {
    type Output = Rate;

    fn index(&self, habit: Habit) -> &Rate {
        &self.0[habit as usize]
    }
}

impl Habits {
    /// At a table of so many `seats`.
    pub fn sound(rules: Rules, seats: usize) -> Self {
        let (mut habits, table) = (Self::default(), vec![Level::Hard.into(); seats]);
        for number in 0..SOUND_MATCHES {
            let (view, _) = arena::play(rules, &table, 0, number);
            view.dice.seats().for_each(|seat| habits.add(&view, seat, |_| true));
        }
        habits
    }

    /// Counts what `seat` did in the finished rounds, at the steps that were the player's own.
    pub(super) fn add(&mut self, view: &View, seat: Seat, is_own: impl Fn(usize) -> bool) {
        for (roll, round) in view.rolled_rounds() {
            let own = moves_in_turn(round).filter(|(index, made)| made.0 == seat && is_own(roll + index + 1));
            for (index, (_, made)) in own {
                round
                    .position(index)
                    .zip(round.showdown())
                    .inspect(|(position, end)| self.note(position, made, *end));
            }
        }
    }

    fn note(&mut self, position: &Position, made: Move, showdown: Showdown) {
        let (standing, is_challenge) = (position.standing_bid(), made == Move::Challenge);
        if let Move::Bid(bid) = made {
            self.count(Habit::Bluffs, position.is_bluff(made));
            if position.is_bluff(made) {
                self.count(Habit::BluffsGetThrough, bid != showdown.bid);
            }
            match standing {
                None => {
                    self.count(Habit::OpensOnBestFace, position.is_best_face(bid.face));
                    self.count(Habit::OpensWithinOwnDice, position.needed(bid) == 0);
                }
                Some(theirs) => self.count(Habit::RaisesOnTheirFace, bid.face == theirs.face),
            }
            if standing.is_some_and(|theirs| theirs.face != bid.face) {
                self.count(Habit::SwitchesToBestFace, position.is_best_face(bid.face));
            }
        } else if is_challenge {
            self.count(Habit::ChallengesAreRight, showdown.is_caller_right());
        }
        match standing.map(|theirs| (position.needed(theirs), position.held(theirs.face))) {
            Some((2.., 0)) => self.count(Habit::ChallengesHoldingNone, is_challenge),
            Some((1, _)) => self.count(Habit::ChallengesNeedingOne, is_challenge),
            _ => {}
        }
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        for (rate, other) in self.0.iter_mut().zip(other.0) {
            rate.times += other.times;
            rate.chances += other.chances;
        }
    }

    fn count(&mut self, habit: Habit, happened: bool) {
        let rate = &mut self.0[habit as usize];
        rate.times += u32::from(happened);
        rate.chances += 1;
    }

    /// The habits that stand apart from `sound` beyond doubt, the most striking first.
    pub(super) fn tells(&self, sound: &Self) -> Vec<Tell> {
        let tell = |&(habit, wording): &(Habit, Wording)| {
            let (rate, sound) = (self[habit], sound[habit].share()?);
            let [low, high] = interval(rate.times.into(), rate.chances.into());
            let stands_out = !(low - TELL_MARGIN..=high + TELL_MARGIN).contains(&sound);
            (rate.chances >= TELL_CHANCES && stands_out).then_some(Tell {
                share: rate.share()?,
                sound,
                wording,
            })
        };
        let mut tells: Vec<Tell> = TELLS.iter().filter_map(tell).collect();
        tells.sort_by_key(|tell| -whole_points((tell.share - tell.sound).abs()));
        tells
    }
}

/// A sentence from the player's percentage and the sound one.
type Wording = fn(String, String) -> String;

/// The habits that an opponent could use. How bluffs and challenges turn out is not among them.
#[rustfmt::skip]
const TELLS: [(Habit, Wording); 7] = [
    (Habit::Bluffs, |own, sound| tr!("You bluff in {0} of your bids; a sound player in {1}.", own, sound)),
    (Habit::OpensOnBestFace, |own, sound| tr!("You open on your best face {0} of the time; a sound player {1}.", own, sound)),
    (Habit::OpensWithinOwnDice, |own, sound| tr!("You open with a bid that your own dice make true {0} of the time; a sound player {1}.", own, sound)),
    (Habit::RaisesOnTheirFace, |own, sound| tr!("When you raise, you keep your opponent's face {0} of the time; a sound player {1}.", own, sound)),
    (Habit::SwitchesToBestFace, |own, sound| tr!("When you change the face, it is to your best one {0} of the time; a sound player {1}.", own, sound)),
    (Habit::ChallengesHoldingNone, |own, sound| tr!("Holding none of a face, you challenge two or more of it {0} of the time; a sound player {1}.", own, sound)),
    (Habit::ChallengesNeedingOne, |own, sound| tr!("When a bid needs just one of your opponent's dice, you challenge {0} of the time; a sound player {1}.", own, sound)),
];

#[derive(Clone, Copy, Debug)]
pub struct Tell {
    pub share: f64,
    pub sound: f64,
    wording: Wording,
}

impl Tell {
    pub fn sentence(&self) -> String {
        (self.wording)(percent(self.share), estimate(self.sound))
    }
}
