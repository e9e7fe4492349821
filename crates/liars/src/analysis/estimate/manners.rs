//! The kinds of people whom advice is for. They decide in a fraction of a computer's time, so that
//! hundreds of deals can be played out for each move.

use engine::dice::Face;
use engine::seat::Seat;

use self::Taste::{Lowest, Misleading, Safe, Telling};
use super::lineup::Lineup;
use crate::players::TRIVIAL;
use crate::rules::{Bid, Cup, Odds, Terms};

/// On each face they think of so many quantities.
const REACH: usize = 3;
const NO_RAISES: [(Bid, f32); 6 * REACH] = [(Bid { quantity: 0, face: Face::ONE }, 0.0); 6 * REACH];
/// What they hold against each die more than a raise needs.
const RELUCTANCE: f32 = 0.04;

/// Which raises somebody prefers.
#[derive(Clone, Copy, PartialEq)]
enum Taste {
    /// The likeliest that is worth saying. Only they skip the idle bids.
    Telling,
    /// The likeliest of all, and rather on their own face.
    Safe,
    /// The next on the ladder, whatever they hold.
    Lowest,
    /// On a face that they lack, while it is not plainly false.
    Misleading,
}

pub struct Manner {
    taste: Taste,
    /// How far they take whoever names a face to hold it.
    trust: f32,
    /// How far they weigh a challenge against their best raise, and not against even odds.
    foresight: f32,
    /// How much they would rather raise than challenge.
    nerve: f32,
    /// A raise that looks this much worse than another is made e times less often.
    looseness: f32,
    /// What they take a right call of exact to be worth.
    appetite: f32,
}

/// It stands in for an expert after their first answer, and for whoever is being advised.
pub const KEEN: Manner =
    Manner { taste: Telling, trust: 0.7, foresight: 1.0, nerve: 0.12, looseness: 0.05, appetite: 1.3 };

/// Equally common: one who counts the odds, a believer, a doubter, a timid one, a bluffer, and one who
/// goes by the average.
pub const CASUAL: [Manner; 6] = [
    Manner { taste: Telling, trust: 0.0, foresight: 1.0, nerve: 0.02, looseness: 0.02, appetite: 1.4 },
    Manner { taste: Telling, trust: 1.1, foresight: 1.0, nerve: 0.08, looseness: 0.05, appetite: 1.4 },
    Manner { taste: Telling, trust: 0.0, foresight: 0.0, nerve: -0.08, looseness: 0.1, appetite: 0.0 },
    Manner { taste: Telling, trust: 0.3, foresight: 0.0, nerve: 0.5, looseness: 0.05, appetite: 1.2 },
    Manner { taste: Telling, trust: 0.3, foresight: 0.7, nerve: 0.1, looseness: 0.25, appetite: 1.2 },
    Manner { taste: Telling, trust: 0.0, foresight: 0.0, nerve: 0.15, looseness: 0.06, appetite: 1.4 },
];
/// Those who creep up from the lowest bids.
pub const CREEPERS: [Manner; 3] = [
    Manner { taste: Safe, trust: 0.3, foresight: 0.6, nerve: 0.05, looseness: 0.04, appetite: 1.2 },
    Manner { taste: Lowest, trust: 0.1, foresight: 0.0, nerve: 0.05, looseness: 0.06, appetite: 1.2 },
    Manner { taste: Misleading, trust: 0.1, foresight: 1.0, nerve: 0.05, looseness: 0.06, appetite: 1.2 },
];
/// The share of people who play as Hard does.
pub const EXPERTS: f64 = 0.4;
/// A call that looks this much better than a raise is made e times as often.
const WAVERING: f32 = 0.07;

/// What the whole table has heard.
#[derive(Clone, Copy)]
pub struct Talk {
    pub terms: Terms,
    pub standing: Option<Bid>,
    /// By face, a bit for each place that has named it.
    namers: [u8; 6],
}

impl Talk {
    /// After so many `bids` of the round.
    pub fn after(lineup: &Lineup, bids: usize) -> Self {
        let opening = Self { terms: lineup.terms_after(0), standing: None, namers: [0; 6] };
        let made = lineup.position.bids[..bids].iter().enumerate();
        made.fold(opening, |talk, (index, &bid)| talk.then(lineup.place_after(index), bid))
    }

    pub fn then(mut self, place: usize, bid: Bid) -> Self {
        self.namers[bid.face.index()] |= 1 << place;
        Self { terms: self.terms.after(&[bid]), standing: Some(bid), ..self }
    }
}

/// The plain odds at one table, under one meaning of the ones.
pub struct PlainOdds {
    /// By place and face, of all the other cups.
    others: Vec<[Odds; 6]>,
    /// By face, the least quantity that is worth saying.
    floors: [u8; 6],
    /// By place: how many more dice than usual whoever names a face holds of it.
    lifts: [f32; Seat::ALL.len()],
    wants_exact: [bool; Seat::ALL.len()],
}

impl PlainOdds {
    /// Without wild ones, and with them.
    pub fn both(lineup: &Lineup) -> [Self; 2] {
        let tamed = lineup.terms.after(&[Bid { quantity: 1, face: Face::ONE }]);
        [tamed, lineup.terms_after(0)].map(|terms| Self::new(lineup, terms))
    }

    /// Where the word of each place counts only for its share of `candour`.
    pub fn trusting(mut self, candour: impl Fn(usize) -> f64) -> Self {
        self.lifts.iter_mut().enumerate().for_each(|(place, lift)| *lift *= candour(place) as f32);
        self
    }

    fn new(lineup: &Lineup, terms: Terms) -> Self {
        let places = lineup.seats.len();
        let floor = |face| {
            let all = terms.odds(face, 0);
            (1..terms.most()).find(|quantity| all.reach(quantity + 1, 0) <= TRIVIAL).unwrap_or(1)
        };
        Self {
            others: (0..places).map(|place| Face::ALL.map(|it| terms.odds(it, lineup.dice(place)))).collect(),
            floors: Face::ALL.map(floor),
            lifts: std::array::from_fn(|place| 0.45 + 0.08 * f32::from(lineup.dice(place % places))),
            wants_exact: std::array::from_fn(|place| {
                lineup.position.gains_by(terms.exact, lineup.seats[place % places])
            }),
        }
    }
}

/// The chances of a challenge and of exact, and the raise that is made otherwise.
pub type Answer = ([f64; 2], Option<Bid>);

impl Manner {
    /// That of the person at `height`, from 0 to 1, among all people. `None` for an expert.
    pub fn at(height: f64) -> Option<&'static Self> {
        let among_casual = (height - EXPERTS) / (1.0 - EXPERTS);
        CASUAL.get((among_casual * CASUAL.len() as f64) as usize).filter(|_| height >= EXPERTS)
    }

    /// Whether a face that they name is likelier to be in their cup.
    pub fn is_candid(&self) -> bool {
        matches!(self.taste, Telling | Safe)
    }

    /// Of the player at `place` to a bid. `luck`, from 0 to 1, chooses the raise.
    pub fn answer(&self, odds: &PlainOdds, talk: &Talk, place: usize, hand: Cup, luck: f32) -> Answer {
        let mut room = NO_RAISES;
        let (calls, raises) = self.weigh(odds, talk, place, hand, &mut room);
        let (all, mut below) = (raises.iter().map(|raise| raise.1).sum::<f32>(), 0.0);
        let chosen = raises.iter().find(|raise| {
            below += raise.1;
            below >= luck * all
        });
        (calls, chosen.map(|raise| raise.0))
    }

    /// The chance that their answer is `bid`.
    pub fn chance_of(&self, bid: Bid, odds: &PlainOdds, talk: &Talk, place: usize, hand: Cup) -> f64 {
        let mut room = NO_RAISES;
        let (calls, raises) = self.weigh(odds, talk, place, hand, &mut room);
        let all: f32 = raises.iter().map(|raise| raise.1).sum();
        let share = raises.iter().find(|raise| raise.0 == bid).map_or(0.0, |raise| raise.1 / all);
        (1.0 - calls[0] - calls[1]) * f64::from(share)
    }

    /// The chances of the calls, and a weight for each raise that they think of.
    fn weigh<'a>(
        &self,
        odds: &PlainOdds,
        talk: &Talk,
        place: usize,
        hand: Cup,
        raises: &'a mut [(Bid, f32); 6 * REACH],
    ) -> ([f64; 2], &'a [(Bid, f32)]) {
        let (mut found, mut best, mut favourite, mut holds, mut exceeds) = (0, f32::MIN, f32::MIN, 1.0, 1.0);
        for face in Face::ALL {
            let held = talk.terms.count(hand, face);
            let belief = self.belief(odds, talk, place, held, face);
            if let Some(Bid { quantity, .. }) = talk.standing.filter(|bid| bid.face == face) {
                (holds, exceeds) = (belief(quantity), belief(quantity + 1));
            }
            let Some(lowest) = talk.terms.lowest(talk.standing, face) else { continue };
            let floor = if self.taste == Telling { odds.floors[face.index()] } else { 0 };
            for (more, quantity) in (0..REACH).zip(lowest.quantity.max(floor)..) {
                let (bid, chance) = (Bid { quantity, face }, belief(quantity));
                if chance > 0.0 {
                    let looks = chance - RELUCTANCE * more as f32;
                    let liking = match self.taste {
                        Telling => looks,
                        Safe => chance + 0.03 * f32::from(held),
                        Lowest => 0.2 * chance - 0.15 * f32::from(talk.terms.rank(bid)),
                        Misleading => chance.min(0.4) - 0.15 * (f32::from(held) + more as f32),
                    };
                    raises[found] = (bid, liking);
                    (best, favourite, found) = (best.max(looks), favourite.max(liking), found + 1);
                }
            }
        }
        if found == 0 || holds == 0.0 {
            return ([1.0, 0.0], &[]);
        }
        let eagerness = |looks: f32| (looks / WAVERING).exp();
        let raising = eagerness(holds + self.foresight * (best - holds) + self.nerve);
        let challenge = if holds < 1.0 { eagerness(1.0 - holds) } else { 0.0 };
        let is_tempted = odds.wants_exact[place] && self.appetite > 0.0 && holds > exceeds;
        let exact = if is_tempted { eagerness(self.appetite * (holds - exceeds)) } else { 0.0 };
        for (_, liking) in &mut raises[..found] {
            *liking = ((*liking - favourite) / self.looseness).exp();
        }
        ([challenge, exact].map(|call| (call / (raising + challenge + exact)).into()), &raises[..found])
    }

    /// How likely they think each quantity of `face`, having `held` so many. It is 0 or 1 only where their
    /// dice settle it.
    fn belief(
        &self,
        odds: &PlainOdds,
        talk: &Talk,
        place: usize,
        held: u8,
        face: Face,
    ) -> impl Fn(u8) -> f32 {
        let others = &odds.others[place][face.index()];
        let namers = talk.namers[face.index()] & !(1 << place);
        let lifts = odds.lifts.iter().enumerate().filter(|lift| namers >> lift.0 & 1 == 1);
        let credit = self.trust * lifts.map(|lift| lift.1).sum::<f32>();
        let (whole, part) = (credit as u8, credit - f32::from(credit as u8));
        move |quantity| {
            let with = |more| others.reach(quantity, held + more) as f32;
            match with(0) {
                plain @ (0.0 | 1.0) => plain,
                _ => (with(whole) + part * (with(whole + 1) - with(whole))).min(0.99),
            }
        }
    }
}
