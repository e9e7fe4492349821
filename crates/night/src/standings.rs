//! The night's score: a point for each player whom you finish ahead of.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::chronicle::{Match, Night};
use crate::people::{Person, PersonId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    #[serde(flatten)]
    pub person: Person,
    /// From 1. Wins break a tie in points, and those who are still level share it.
    pub rank: usize,
    pub points: usize,
    /// A shared first place is a win for each.
    pub wins: usize,
    pub played: usize,
    /// The points from the latest match.
    pub gained: usize,
}

impl Match {
    /// The rank and the points of someone who has finished it.
    pub fn result_of(&self, id: PersonId) -> Option<(u8, usize)> {
        let own = *self.ranks.get(self.seats.iter().position(|&it| it == id)?)?;
        Some((own, self.ranks.iter().filter(|&&rank| rank > own).count()))
    }
}

impl Night {
    /// Of everyone who has finished a match, the best first.
    pub fn standings(&self) -> Vec<Standing> {
        let latest = self.matches.iter().rfind(|it| !it.ranks.is_empty());
        let standing = |person: &Person| {
            let results: Vec<_> = self.matches.iter().filter_map(|it| it.result_of(person.id)).collect();
            (!results.is_empty()).then(|| Standing {
                person: person.clone(),
                rank: 0,
                points: results.iter().map(|result| result.1).sum(),
                wins: results.iter().filter(|result| result.0 == 1).count(),
                played: results.len(),
                gained: latest.and_then(|it| it.result_of(person.id)).map_or(0, |result| result.1),
            })
        };
        let mut standings: Vec<Standing> = self.people.iter().filter_map(standing).collect();
        let merit = |it: &Standing| Reverse((it.points, it.wins));
        standings.sort_by_key(merit);
        for index in 0..standings.len() {
            standings[index].rank = 1 + standings.partition_point(|it| merit(it) < merit(&standings[index]));
        }
        standings
    }
}
