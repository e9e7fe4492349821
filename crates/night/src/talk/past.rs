//! What the computers at a table and its people have played together before.

use cast::Occasion;
use engine::player::Player;
use engine::seat::Seat;
use serde::{Deserialize, Serialize};

use crate::{Night, Person};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Past {
    pub rivalries: Vec<Rivalry>,
    /// Whether two without a rivalry have never met.
    pub is_whole: bool,
}

/// Each pair has the computer first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivalry {
    pub seats: [Seat; 2],
    pub won_last: [bool; 2],
    /// The matches that each has won, and the other has not.
    pub score: [u32; 2],
}

/// An earlier match.
pub struct Meeting {
    /// For each seat of today's table: whether its player won, or `None` if they were not there.
    pub has_won: Vec<Option<bool>>,
    pub counts_for_score: bool,
}

impl Rivalry {
    /// Those of `players`, from their `meetings`, the latest first.
    pub fn all(players: &[Player], meetings: &[Meeting]) -> Vec<Self> {
        let seats = |is_computer| {
            Seat::among(players.len()).filter(move |it| players[it.index()].computer.is_some() == is_computer)
        };
        let pairs = seats(true).flat_map(|computer| seats(false).map(move |person| [computer, person]));
        pairs.filter_map(|seats| Self::of(seats, meetings)).collect()
    }

    fn of(seats: [Seat; 2], meetings: &[Meeting]) -> Option<Self> {
        let outcome = |meeting: &Meeting| {
            let [computer, person] = seats.map(|seat| *meeting.has_won.get(seat.index())?);
            Some([computer?, person?])
        };
        let counted = || meetings.iter().filter(|it| it.counts_for_score).filter_map(outcome);
        let score =
            [[true, false], [false, true]].map(|win| counted().filter(|&it| it == win).count() as u32);
        Some(Self { seats, won_last: meetings.iter().find_map(outcome)?, score })
    }
}

impl Past {
    /// What the first of `seats` can truly say to the second, and the score between them.
    pub(super) fn between(&self, seats: [Seat; 2]) -> (Vec<Occasion>, [u32; 2]) {
        let Some(&Rivalry { won_last, score, .. }) = self.rivalries.iter().find(|it| it.seats == seats)
        else {
            return (Vec::from_iter(self.is_whole.then_some(Occasion::FirstMeeting)), [0; 2]);
        };
        let facts = [
            (won_last == [true, false], Occasion::WonLastMatch),
            (won_last == [false, true], Occasion::LostLastMatch),
            (score[0] > score[1], Occasion::Leads),
            (score[0] < score[1], Occasion::Trails),
            (score[0] == score[1] && score[0] > 0, Occasion::IsLevel),
        ];
        (facts.into_iter().filter_map(|(holds, occasion)| holds.then_some(occasion)).collect(), score)
    }
}

impl Night {
    /// Of the table of its latest match.
    pub fn past(&self) -> Past {
        let Some((latest, earlier)) = self.matches.split_last() else { return Past::default() };
        let player = |&id| self.person(id).map(Person::player).unwrap_or_default();
        let players: Vec<_> = latest.seats.iter().map(player).collect();
        let meetings = Vec::from_iter(earlier.iter().rev().map(|it| {
            let has_won = |id| it.seats.iter().zip(&it.ranks).find(|it| it.0 == id).map(|it| *it.1 == 1);
            Meeting { has_won: latest.seats.iter().map(has_won).collect(), counts_for_score: true }
        }));
        Past { rivalries: Rivalry::all(&players, &meetings), is_whole: false }
    }
}
