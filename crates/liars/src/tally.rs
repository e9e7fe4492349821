//! What a player did in a series, in figures that show their strength and their style.

use engine::dice::Face;
use engine::seat::Seat;

use crate::rules::{Bid, Move, Round, View};

/// Any number of seats can share them evenly.
const PARTS_OF_A_WIN: u64 = 840;

/// What one entrant did in a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// In [`PARTS_OF_A_WIN`].
    won: u64,
    /// Its points, or the lives or dice that it had left.
    pub score: u64,
    pub bids: u64,
    pub bluffs: u64,
    pub challenges: u64,
    pub exact_calls: u64,
    rounds: u64,
    rounds_unharmed: u64,
    openings: u64,
    opening_bluffs: u64,
    jumps: u64,
    /// Raises that keep the face.
    same_faces: u64,
    /// Bids on a face that it held most of.
    best_faces: u64,
}

impl Tally {
    /// One for each entrant.
    pub(crate) fn of((view, seat_of_first): &(View, Seat)) -> Vec<Self> {
        let winners = view.ranks.iter().filter(|&&rank| rank == Some(1)).count() as u64;
        let result = |seat| Self {
            won: if view.ranks[seat] == Some(1) { PARTS_OF_A_WIN / winners } else { 0 },
            score: view.score[seat].into(),
            ..Self::default()
        };
        let mut tallies: Vec<Self> = view.dice.seats().map(result).collect();
        for round in &view.rounds {
            for seat in round.dice.seats().filter(|&seat| round.dice[seat] > 0) {
                tallies[seat.index()].rounds += 1;
                tallies[seat.index()].rounds_unharmed += u64::from(round.is_survived_by(seat));
            }
            for (index, (seat, made)) in round.moves().enumerate() {
                let tally = &mut tallies[seat.index()];
                match made {
                    Move::Bid(bid) => tally.count_bid(round, index, seat, bid),
                    Move::Challenge => tally.challenges += 1,
                    Move::Exact => tally.exact_calls += 1,
                }
            }
        }
        tallies.rotate_left(seat_of_first.index());
        tallies
    }

    fn count_bid(&mut self, round: &Round, index: usize, seat: Seat, bid: Bid) {
        let (terms, Some(hand)) = (round.terms_after(index), round.hands[seat]) else { return };
        let (is_bluff, held) = (terms.is_bluff(bid, hand), Face::ALL.map(|face| terms.count(hand, face)));
        self.bids += 1;
        self.bluffs += u64::from(is_bluff);
        self.best_faces += u64::from(held.iter().all(|&other| other <= held[bid.face.index()]));
        if let Some(&standing) = round.bids[..index].last() {
            self.jumps += u64::from(terms.is_jump(standing, bid));
            self.same_faces += u64::from(bid.face == standing.face);
        } else {
            self.openings += 1;
            self.opening_bluffs += u64::from(is_bluff);
        }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            won: self.won + other.won,
            score: self.score + other.score,
            bids: self.bids + other.bids,
            bluffs: self.bluffs + other.bluffs,
            challenges: self.challenges + other.challenges,
            exact_calls: self.exact_calls + other.exact_calls,
            rounds: self.rounds + other.rounds,
            rounds_unharmed: self.rounds_unharmed + other.rounds_unharmed,
            openings: self.openings + other.openings,
            opening_bluffs: self.opening_bluffs + other.opening_bluffs,
            jumps: self.jumps + other.jumps,
            same_faces: self.same_faces + other.same_faces,
            best_faces: self.best_faces + other.best_faces,
        }
    }

    /// A first place that several share counts as a part for each.
    pub fn wins(self) -> f64 {
        self.won as f64 / PARTS_OF_A_WIN as f64
    }

    /// Of the rounds that it played.
    pub fn unharmed_share(self) -> f64 {
        share(self.rounds_unharmed, self.rounds)
    }

    pub fn bluff_share(self) -> f64 {
        share(self.bluffs, self.bids)
    }

    /// Of the calls that it made.
    pub fn exact_share(self) -> f64 {
        share(self.exact_calls, self.challenges + self.exact_calls)
    }

    /// Of its answers to a bid.
    pub fn challenge_share(self) -> f64 {
        share(self.challenges, self.raises() + self.challenges + self.exact_calls)
    }

    pub fn jump_share(self) -> f64 {
        share(self.jumps, self.raises())
    }

    pub fn same_face_share(self) -> f64 {
        share(self.same_faces, self.raises())
    }

    pub fn best_face_share(self) -> f64 {
        share(self.best_faces, self.bids)
    }

    pub fn opening_bluff_share(self) -> f64 {
        share(self.opening_bluffs, self.openings)
    }

    fn raises(self) -> u64 {
        self.bids - self.openings
    }
}

fn share(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}
