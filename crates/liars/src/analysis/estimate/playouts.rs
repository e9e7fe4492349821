//! Plays the round on from a bid, with hands that fit the bidding.

use std::collections::HashMap;

use engine::dice::Face;
use engine::player::Computer;
use engine::seat::Seat;
use rand::rngs::Xoshiro256PlusPlus as Quick;
use rand::{RngExt, SeedableRng};

use super::creeping::Creeping;
use super::endings::{Ending, Endings};
use super::lineup::Lineup;
use super::manners::{Answer, KEEN, Manner, PlainOdds, Talk};
use super::ranges::Ranges;
use super::spread::Spread;
use crate::analysis::counts::Counts;
use crate::mix::{draw, normalised, share_of};
use crate::players::{Moves, Opponent, SOUND, Solved};
use crate::rules::{Bid, Call, Cup, Move, Position};

/// A line that is less likely than this is followed only now and then, and then counts as this likely.
const THIN: f64 = 0.1;
/// Irrational steps, which spread any number of deals evenly: over the next player's manner, and over each
/// opponent's hands.
const STRIDES: [f64; Seat::ALL.len()] = [
    0.414_213_562_4,
    0.618_033_988_7,
    0.732_050_807_6,
    0.302_775_637_7,
    0.162_277_660_2,
    0.645_751_311_1,
    0.872_983_346_2,
    0.358_898_943_5,
];

/// How one deal goes for whoever decides.
#[derive(Clone, Copy, Default)]
pub struct Playout {
    pub in_all: Ending,
    /// The chances that the next player calls, and that their call costs the bidder the round.
    pub called: f64,
    pub caught: f64,
}

#[derive(Clone, Copy)]
enum Player {
    Person(&'static Manner),
    Computer(Computer),
}

pub struct Playouts<'a> {
    lineup: &'a Lineup<'a>,
    pub endings: Endings,
    creeping: Creeping,
    /// By face: the hands of [`Ranges::next`], in order of their support, and what all after them hold.
    faces: [([Spread; 2], Counts); 6],
    /// By place, from 2.
    beyond_next: Vec<Spread>,
    /// Without wild ones, and with them.
    odds: [PlainOdds; 2],
    /// Who plays an expert's later turns, and those of whoever decides.
    expert: Player,
    seed: u64,
    starts: [f64; STRIDES.len()],
    /// The line that is being played out.
    position: Position,
    /// The computers' moves, by the [`line_after`] each bid and the hand.
    turns: HashMap<(u64, Cup), ([f64; 2], Moves)>,
    /// What those took.
    pub effort: usize,
}

impl<'a> Playouts<'a> {
    pub fn new(
        lineup: &'a Lineup,
        Ranges { by_place: ranges, next, creeping, .. }: &Ranges,
        seed: u64,
    ) -> Self {
        let Lineup { position, terms, against, .. } = *lineup;
        let of_face = |face| {
            (
                next.clone().map(|range| Spread::of(range, |hand| terms.count(hand, face))),
                Counts::of(&ranges[2..], terms, face),
            )
        };
        let is_quick = against.is_some() || Solved::at(position).is_some();
        // The same on every platform, and for a hand in any order.
        let hand =
            position.hand.sorted().iter().fold(seed, |seed, die| seed.wrapping_mul(7) ^ die.index() as u64);
        let seed = position.bids.iter().copied().fold(hand, line_after);
        Self {
            lineup,
            endings: Endings::new(lineup),
            faces: Face::ALL.map(of_face),
            beyond_next: ranges[2..].iter().map(|range| Spread::of(range.clone(), |_| 0)).collect(),
            odds: PlainOdds::both(lineup).map(|odds| odds.trusting(|place| creeping.candour(place))),
            creeping: *creeping,
            expert: if is_quick { Player::Computer(SOUND) } else { Player::Person(&KEEN) },
            seed,
            starts: Quick::seed_from_u64(!seed).random(),
            position: position.clone(),
            turns: HashMap::new(),
            effort: 0,
        }
    }

    /// From the mover's raise to `first`.
    pub fn play(&mut self, first: Bid, number: u64) -> Playout {
        self.play_on(self.lineup.position.bids.len(), first, number)
    }

    /// From the `standing` bid, for one whose turn it is not.
    pub fn watch(&mut self, standing: Bid, number: u64) -> Playout {
        self.play_on(self.lineup.position.bids.len() - 1, standing, number)
    }

    /// From `first`, which follows so many `earlier` bids. Deal `number` is alike for all bids, so that they
    /// are compared like with like. Calls count by their chance, and only the raises are left to luck.
    fn play_on(&mut self, earlier: usize, first: Bid, number: u64) -> Playout {
        let (lineup, places) = (self.lineup, self.lineup.seats.len());
        let mut random = Quick::seed_from_u64(self.seed.wrapping_add(number));
        let heights: [f64; STRIDES.len()] =
            std::array::from_fn(|it| (self.starts[it] + STRIDES[it] * number as f64).fract());
        let mut hands = [lineup.position.hand; Seat::ALL.len()];
        hands[1] = self.faces[first.face.index()].0
            [usize::from(self.creeping.manner(1, heights[0]).is_none())]
        .at(heights[1]);
        (2..places).for_each(|place| hands[place] = self.beyond_next[place - 2].at(heights[place]));
        let mut manners: [f64; Seat::ALL.len()] = random.random();
        manners[1] = heights[0];

        self.position.bids.clone_from(&lineup.position.bids);
        self.position.bids.truncate(earlier);
        let (mut talk, mut place, mut line) = (Talk::after(lineup, earlier), lineup.place_after(earlier), 0);
        let (mut playout, mut bid, mut reach) = (Playout::default(), first, 1.0);
        loop {
            let is_first = line == 0;
            self.position.bids.push(bid);
            (talk, line, place) = (talk.then(place, bid), line_after(line, bid), (place + 1) % places);
            let player = match (lineup.against, self.creeping.manner(place, manners[place])) {
                _ if place == 0 => self.expert,
                (Some(computer), _) => Player::Computer(computer),
                (None, Some(manner)) => Player::Person(manner),
                (None, None) if is_first => Player::Computer(SOUND),
                (None, None) => self.expert,
            };
            let (calls, raise) = match player {
                Player::Person(manner) => {
                    let odds = &self.odds[usize::from(talk.terms.has_wild_ones())];
                    manner.answer(odds, &talk, place, hands[place], random.random())
                }
                Player::Computer(computer) => self.ask(computer, line, hands[place], &mut random),
            };
            let count =
                |hands: &[Cup]| hands.iter().map(|&hand| talk.terms.count(hand, bid.face)).sum::<u8>();
            for (call, chance) in
                [Call::Challenge, Call::Exact].into_iter().zip(calls).filter(|it| it.1 > 0.0)
            {
                playout.in_all += if is_first && place == 1 {
                    // The others have not moved yet, so all that they may hold counts, and not just this deal.
                    self.endings.over(1, call, bid, count(&hands[..2]), &self.faces[bid.face.index()].1)
                } else {
                    self.endings.at(place, call, bid, count(&hands[..places]))
                } * (reach * chance);
            }
            if is_first {
                (playout.called, playout.caught) = (calls[0] + calls[1], playout.in_all.lost);
            }
            reach *= 1.0 - calls[0] - calls[1];
            let Some(raise) = raise.filter(|_| random.random::<f64>() * THIN < reach) else { return playout };
            (bid, reach) = (raise, reach.max(THIN));
        }
    }

    fn ask(&mut self, computer: Computer, line: u64, hand: Cup, random: &mut Quick) -> Answer {
        let (calls, raises) = self.turns.entry((line, hand)).or_insert_with(|| {
            self.effort += self.lineup.effort(self.position.bids.len());
            self.position.hand = hand;
            let mut moves = computer.moves(&self.position);
            let calls = [Move::Challenge, Move::Exact].map(|call| share_of(&moves, call));
            moves.retain(|choice| choice.0.bid().is_some());
            (calls, normalised(moves))
        });
        (*calls, draw(raises, random).and_then(Move::bid))
    }
}

/// A number for a line of bids, from that of the line before `bid`.
fn line_after(line: u64, bid: Bid) -> u64 {
    line.wrapping_mul(1009).wrapping_add(u64::from(bid.quantity) * 8 + u64::from(bid.face.pips()))
}
