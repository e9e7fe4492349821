//! The numbers by which the network rates a move. All are of about the size of 1.

use engine::dice::Face;
use engine::seat::Seat;

use super::clues::{Curve, curve, safety};
use super::reading::{Reading, Totals};
use super::stakes::Stakes;
use crate::players::situation::Situation;
use crate::rules::{Bid, Exact, Move, Ones};

pub const OF_TABLE: usize = 28;
pub const OF_MOVE: usize = 30;
/// The features of a call come first, and those of a bid after them.
const OF_CALL: usize = 5;

pub struct Features {
    pub moves: Vec<Move>,
    pub of_moves: Vec<[f32; OF_MOVE]>,
    pub of_table: [f32; OF_TABLE],
}

struct Outlook<'a> {
    situation: &'a Situation<'a>,
    reading: &'a Reading,
    totals: [Totals; 6],
    stakes: Stakes,
    /// By face and player.
    has_named: [[bool; Seat::ALL.len()]; 6],
}

impl Features {
    pub fn of(situation: &Situation, reading: &Reading) -> Self {
        let mut has_named = [[false; Seat::ALL.len()]; 6];
        situation.bidding().for_each(|(player, bid)| has_named[bid.face.index()][player] = true);
        let totals = Face::ALL.map(|face| reading.totals(face));
        let stakes = Stakes::of(situation);
        let outlook = Outlook { situation, reading, totals, stakes, has_named };
        let moves: Vec<Move> = situation.candidates().collect();
        let of_move = |&chosen: &Move| {
            let mut features = [0.0; OF_MOVE];
            match chosen {
                Move::Bid(bid) => features[OF_CALL..].copy_from_slice(&outlook.of_bid(bid)),
                call => features[..OF_CALL].copy_from_slice(&outlook.of_call(call)),
            }
            features
        };
        Self { of_moves: moves.iter().map(of_move).collect(), of_table: outlook.of_table(&moves), moves }
    }
}

/// A chance, spread from -1 to 1.
fn centred(chance: f32) -> f32 {
    2.0 * chance - 1.0
}

fn height(face: Face) -> f32 {
    (f32::from(face.pips()) - 3.5) / 2.5
}

/// A prize can be many times the stake.
fn damped(prize: f32) -> f32 {
    2.0 * prize / (1.0 + prize)
}

impl Outlook<'_> {
    /// The chance of `more` dice than `bid` claims, or of more still, given the mover's dice and the bids.
    fn chance(&self, bid: Bid, more: u8) -> f32 {
        self.totals[bid.face.index()].others.reach(bid.quantity + more, self.situation.held(bid.face))
    }

    fn chance_right(&self, chosen: Move) -> f32 {
        match (chosen, self.situation.standing) {
            (Move::Bid(bid), _) => self.chance(bid, 0),
            (Move::Challenge, Some(bid)) => 1.0 - self.chance(bid, 0),
            (Move::Exact, Some(bid)) => self.chance(bid, 0) - self.chance(bid, 1),
            (_, None) => 0.0,
        }
    }

    fn of_table(&self, moves: &[Move]) -> [f32; OF_TABLE] {
        let Situation { terms, cups, standing, position, .. } = self.situation;
        let (players, own, next) = (cups.len() as f32, f32::from(cups[0]), f32::from(cups[1]));
        let raises = moves.iter().filter(|chosen| matches!(chosen, Move::Bid(_)));
        let needed = standing.map(|bid| i16::from(bid.quantity) - i16::from(self.situation.held(bid.face)));
        [
            1.0,
            (players == 3.0).into(),
            (players - 4.0) / 2.0,
            (own - 3.0) / 2.0,
            (own == 1.0).into(),
            (next - 3.0) / 2.0,
            (next == 1.0).into(),
            f32::from(terms.dice) / 10.0 - 1.0,
            3.0 / f32::from(terms.dice),
            centred(own / f32::from(terms.dice)),
            terms.has_wild_ones().into(),
            matches!(terms.ones, Ones::Halving | Ones::Stars).into(),
            terms.palifico.into(),
            (terms.exact == Exact::Regain).into(),
            (terms.exact == Exact::OthersLose).into(),
            standing.is_none().into(),
            standing.map_or(0.0, |bid| height(bid.face)),
            standing.is_some_and(|bid| bid.quantity == 1).into(),
            (needed == Some(0)).into(),
            (needed == Some(1)).into(),
            (position.bids.len() == 1).into(),
            (position.bids.len() as f32 / players).min(2.0),
            damped(self.stakes.bid),
            damped(self.stakes.challenge),
            damped(self.stakes.exact),
            centred(self.chance_right(Move::Challenge)),
            2.0 * self.chance_right(Move::Exact),
            centred(raises.map(|&raise| self.chance_right(raise)).fold(0.0, f32::max)),
        ]
    }

    fn of_call(&self, call: Move) -> [f32; OF_CALL] {
        let (right, is_exact) = (self.chance_right(call), call == Move::Exact);
        let prize = if is_exact { self.stakes.exact } else { self.stakes.challenge };
        [
            (!is_exact).into(),
            is_exact.into(),
            2.0 * (right * prize - (1.0 - right)).min(1.5),
            centred(right),
            centred(self.situation.chance_right(call) as f32),
        ]
    }

    fn of_bid(&self, bid: Bid) -> [f32; OF_MOVE - OF_CALL] {
        let (situation, Bid { quantity, face }) = (self.situation, bid);
        let (terms, held, totals) = (situation.terms, situation.held(face), &self.totals[face.index()]);
        // Each curve is over what the next player holds.
        let next = self.reading.counts(1, face);
        let mean = |curve: Curve| (next * curve).reduce_add();
        let [holds, exceeds] =
            [0, 1].map(|more| curve(|count| totals.rest.reach(quantity + more, held + count)));
        let [seems_to_hold, seems_to_exceed] =
            [0, 1].map(|more| curve(|count| totals.all_but_next.reach(quantity + more, count)));
        let doubt = |chance: Curve| (1.0 - chance) * (1.0 - chance);
        let (readers_doubt, plain_doubt) =
            (doubt(seems_to_hold), doubt(safety(terms, situation.cups[1], bid)));
        let (all, own) = (terms.odds(face, 0), terms.cup_odds(face, situation.cups[0]));
        let has_named = &self.has_named[face.index()];
        [
            centred(self.chance(bid, 0)),
            centred(self.chance(bid, 1)),
            centred(self.chance(bid, 2)),
            centred(situation.chance_true(bid) as f32),
            centred(all.reach(quantity, 0) as f32),
            centred(mean(seems_to_hold)),
            3.0 * mean(readers_doubt * holds),
            3.0 * mean(readers_doubt * (1.0 - holds)),
            3.0 * mean(plain_doubt * holds),
            3.0 * mean(plain_doubt * (1.0 - holds)),
            5.0 * mean((seems_to_hold - seems_to_exceed) * (holds - exceeds)),
            f32::from(held) - f32::from(situation.cups[0]) * own.per_die as f32,
            (held == 0).into(),
            (held >= quantity).into(),
            (held + 1 == quantity).into(),
            (f32::from(quantity) - f32::from(terms.dice) * all.per_die as f32) / 2.0,
            (quantity == 1).into(),
            situation.standing.is_some_and(|standing| standing.face == face).into(),
            has_named[0].into(),
            has_named[1].into(),
            has_named[2..].contains(&true).into(),
            (terms.lowest(situation.standing, face) == Some(bid)).into(),
            (bid.is_on_ones() && terms.has_wild_ones()).into(),
            height(face),
            (face.pips() == 6).into(),
        ]
    }
}
