//! When the computers speak. It follows from bids, scores, revealed dice and earlier matches alone.

mod big;
mod past;
mod small;
#[cfg(test)]
mod tests;

pub use big::is_knocked_out;
use cast::{Cue, Line, Occasion, Talk};
use engine::player::{Player, default_name, same_name};
use engine::seat::Seat;
use liars::rules::View;
pub use past::{Meeting, Past, Rivalry};
use rand::Rng;

const MOST_SPEAKERS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    BeforeRoll,
    AfterMove,
    AfterCount,
    /// Asking again gives the same last word.
    AfterMatch,
}

/// All that talk knows.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub view: &'a View,
    pub players: &'a [Player],
    pub past: &'a Past,
}

/// What might be said of one event, and by whom. It gets one line.
type Topic = Vec<(Seat, Cue)>;

impl Scene<'_> {
    pub fn remarks(self, moment: Moment, said: &mut Talk, random: &mut impl Rng) -> Vec<(Seat, Line)> {
        let mut topics = self.big_topics(moment);
        if topics.is_empty() {
            topics.extend(self.small_topic(moment, random));
        }
        let mut remarks: Vec<(Seat, Line)> = Vec::new();
        for topic in topics {
            let is_free = |seat| remarks.len() < MOST_SPEAKERS && remarks.iter().all(|it| it.0 != seat);
            let (seats, cues): (Vec<_>, Vec<_>) = topic.into_iter().filter(|it| is_free(it.0)).unzip();
            let standing = said.latest(&cues).filter(|_| moment == Moment::AfterMatch);
            let Some(line) = standing.or_else(|| said.pick(&cues, random)) else { continue };
            let speaker = seats.into_iter().zip(&cues).find(|(_, cue)| **cue == line.cue);
            remarks.extend(speaker.map(|(seat, _)| (seat, line)));
        }
        remarks
    }

    /// `None` unless `speaker` is a computer.
    fn cue(self, speaker: Seat, occasion: Occasion, other: Option<Seat>) -> Option<(Seat, Cue)> {
        let who = cast::of(self.players.get(speaker.index())?)?;
        Some((
            speaker,
            Cue { who, occasion, name: other.and_then(|it| self.name(it)), must_name: false, score: [0; 2] },
        ))
    }

    /// Nobody is called "Player 1" to their face.
    fn name(self, seat: Seat) -> Option<String> {
        let name = self.players.get(seat.index())?.shown_name(seat);
        Seat::ALL.into_iter().all(|it| !same_name(&name, &default_name(it))).then_some(name)
    }

    fn computers(self) -> impl Iterator<Item = Seat> {
        self.view.dice.seats().filter(move |&seat| self.is_computer(seat))
    }

    fn people(self) -> impl Iterator<Item = Seat> {
        self.view.dice.seats().filter(move |&seat| !self.is_computer(seat))
    }

    fn is_computer(self, seat: Seat) -> bool {
        self.players.get(seat.index()).is_some_and(|player| player.computer.is_some())
    }
}
