//! What the bids say about each player's dice, by Bayes' rule.

use engine::player::Computer;

use super::creeping::Creeping;
use super::lineup::Lineup;
use super::manners::{CASUAL, EXPERTS};
use super::testimony::{Testimony, appeal};
use crate::analysis::counts::Range;
use crate::mix::{normalised, share_of};
use crate::players::{Opponent, SOUND, Solved, hard};
use crate::rules::{Cup, Exact, Move};

/// The share of people who are read as naming what they hold and what looks true. Hard reads the rest.
const PLAIN_SPEAKERS: f64 = 0.3;
/// The same where two are left and may call exact. Hard then hides its count, which few people do, so
/// these are read by the casual manners.
const PLAIN_SPEAKERS_OF_TWO: f64 = 0.6;
/// How much the reading of computers may take. The latest bids say most, and are read first.
const EFFORT: usize = 28_000;
/// A hand that later bids have made rarer than this is not worth a turn.
const FAINT: f64 = 1e-4;
/// The weight of a bid that a computer would not make.
const STRAYING: f64 = 0.0002;

pub struct Ranges {
    /// The mover's is their one hand.
    pub by_place: Vec<Range>,
    /// The next player's, if they are casual and if they are an expert.
    pub next: [Range; 2],
    /// Whether a computer made a bid that it seldom or never makes.
    pub is_a_guess: bool,
    pub creeping: Creeping,
}

impl Ranges {
    pub fn of(lineup: &Lineup) -> Self {
        let mut reading = Self::against(lineup, lineup.against);
        reading.next = [(); 2].map(|()| reading.by_place[1].clone());
        // An expert who plays from the book holds what the book bids with. To give them other hands
        // would make up tricks against them.
        let is_solved = lineup.against.is_none() && Solved::at(lineup.position).is_some();
        if let Some(mut expert) =
            is_solved.then(|| Self::against(lineup, Some(SOUND))).filter(|it| !it.is_a_guess)
        {
            reading.next[1] = expert.by_place.swap_remove(1);
            let blend =
                |(mixed, expert): (&mut (Cup, f64), &(Cup, f64))| mixed.1 += EXPERTS * (expert.1 - mixed.1);
            reading.by_place[1].iter_mut().zip(&reading.next[1]).for_each(blend);
        }
        reading
    }

    fn against(lineup: &Lineup, computer: Option<Computer>) -> Self {
        let others = (1..lineup.seats.len()).map(|place| Cup::every(lineup.dice(place)).to_vec());
        let by_place = [vec![(lineup.position.hand, 1.0)]].into_iter().chain(others).collect();
        let mut reading =
            Self { by_place, next: Default::default(), is_a_guess: false, creeping: Creeping::default() };
        let latest_first = (0..lineup.position.bids.len()).rev().filter(|&it| lineup.place_after(it) != 0);
        match computer {
            Some(computer) => reading.hear_computer(lineup, computer, latest_first),
            None => reading.hear_people(lineup, latest_first.take(lineup.seats.len() - 1)),
        }
        reading
    }

    fn hear_people(&mut self, lineup: &Lineup, last_of_each: impl Iterator<Item = usize>) {
        let (position, places) = (lineup.position, lineup.seats.len());
        let (read, mover) = (hard::read(position), lineup.place_after(position.bids.len()));
        for index in last_of_each {
            let (place, terms) = (lineup.place_after(index), lineup.terms_after(index));
            let weigh =
                |&(hand, chance): &(Cup, f64)| (hand, chance * appeal(terms, position.bids[index], hand));
            let (share, plain) = if places == 2 && terms.exact != Exact::Off {
                (PLAIN_SPEAKERS_OF_TWO, Testimony::of(lineup, place).weights(&CASUAL))
            } else {
                (PLAIN_SPEAKERS, self.by_place[place].iter().map(weigh).collect())
            };
            let blended = normalised(plain)
                .into_iter()
                .zip(read[(place + places - mover) % places].iter())
                .map(|((hand, plain), &read)| (hand, share * plain + (1.0 - share) * f64::from(read)));
            self.by_place[place] = normalised(blended.collect());
        }
        self.creeping = Creeping::read(lineup, &mut self.by_place);
    }

    fn hear_computer(
        &mut self,
        lineup: &Lineup,
        computer: Computer,
        latest_first: impl Iterator<Item = usize>,
    ) {
        let (position, mut effort) = (lineup.position, 0);
        for index in latest_first {
            let (place, bid) = (lineup.place_after(index), position.bids[index]);
            effort +=
                self.by_place[place].iter().filter(|hand| hand.1 >= FAINT).count() * lineup.effort(index);
            if effort > EFFORT {
                break;
            }
            let (terms, mut modelled, mut strayed) = (lineup.terms_after(index), 0.0, 0.0);
            let weighed = self.by_place[place].iter().map(|&(hand, chance)| {
                let stray = chance * STRAYING * appeal(terms, bid, hand);
                let moves =
                    (chance >= FAINT).then(|| computer.moves(&position.with(hand, &position.bids[..index])));
                let usual = chance * share_of(&moves.unwrap_or_default(), Move::Bid(bid));
                (modelled, strayed) = (modelled + usual, strayed + stray);
                (hand, usual + stray)
            });
            self.by_place[place] = normalised(weighed.collect());
            self.is_a_guess |= strayed > modelled;
        }
    }
}
