//! What a bid says about its bidder's dice.
//!
//! A clue is a curve over how many of one face a player holds. Its learned weight times the curve is
//! added to the logarithm of each count's chance.

use engine::dice::Face;
use engine::seat::Seat;
use wide::f32x8;

use crate::players::situation::Situation;
use crate::rules::{Bid, Position, Terms};

/// A number for each count of one cup, from 0 to 7.
pub type Curve = f32x8;

/// Earlier bids are made so far below the limit that they say little.
const RECALL: usize = 12;
/// A bid that counted on wild ones says only this much of each face once they are plain.
const OUTDATED: f32 = 0.5;

const OCCASIONS: usize = 6;
const ON_NAMED: usize = 6;
const RELATIONS: usize = 4;
const ON_PASSED: usize = 3;
const IN_A_SET: usize = OCCASIONS * (ON_NAMED + RELATIONS * ON_PASSED);
/// There is a set with wild ones and one without, each for two players and for more.
pub const COUNT: usize = 4 * IN_A_SET;

/// How the bidder came to name a face.
#[derive(Clone, Copy)]
enum Occasion {
    Opening,
    WildOnes,
    OwnAgain,
    Following,
    BackToAnothers,
    New,
}

/// What a face that the bidder did not name is to them.
#[derive(Clone, Copy)]
enum Relation {
    Standing,
    WildOnes,
    NamedBefore,
    Other,
}

/// Shows `visit` each clue's player, face, number and curve.
pub fn each(situation: &Situation, mut visit: impl FnMut(usize, Face, usize, Curve)) {
    let Position { rules, dice, palifico, bids, .. } = situation.position;
    let at_first = rules.terms(dice, *palifico);
    let count = Curve::from_array([0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]);
    let lacks = Curve::from_array([1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    let mut has_named = [[false; Seat::ALL.len()]; 6];
    for (index, (player, bid)) in situation.bidding().enumerate().skip(bids.len().saturating_sub(RECALL)) {
        let terms = at_first.after(&bids[..index]);
        let set =
            IN_A_SET * (usize::from(terms.has_wild_ones()) * 2 + usize::from(situation.cups.len() == 2));
        let is_wild = |face| face == Face::ONE && terms.has_wild_ones();
        let standing = index.checked_sub(1).map(|before| bids[before]);
        let follows = |face| standing.is_some_and(|standing| standing.face == face);
        let safety = |bid| safety(terms, situation.cups[player], bid);
        let occasion = match bid.face {
            face if is_wild(face) => Occasion::WildOnes,
            _ if standing.is_none() => Occasion::Opening,
            face if has_named[face.index()][player] => Occasion::OwnAgain,
            face if follows(face) => Occasion::Following,
            face if has_named[face.index()].contains(&true) => Occasion::BackToAnothers,
            _ => Occasion::New,
        };
        let first = set + occasion as usize * (IN_A_SET / OCCASIONS);
        for face in Face::ALL.into_iter().filter(|&face| face == bid.face || !terms.palifico) {
            let lowest = terms.lowest(standing, face);
            let weight = if terms == situation.terms || face == Face::ONE { 1.0 } else { OUTDATED };
            let mut tell = |first: usize, curves: &[Curve]| {
                (first..).zip(curves).for_each(|(clue, &curve)| visit(player, face, clue, curve * weight));
            };
            if face == bid.face {
                let jumps = standing.is_some() && lowest != Some(bid);
                let ease = terms.odds(face, 0).reach(bid.quantity, 0) as f32;
                let safe = safety(bid);
                let curves: [Curve; ON_NAMED] =
                    [count, lacks, safe, safe.sqrt(), count * f32::from(jumps), count * ease];
                tell(first, &curves);
                continue;
            }
            let relation = match face {
                _ if follows(face) => Relation::Standing,
                _ if is_wild(face) => Relation::WildOnes,
                _ if has_named[face.index()][player] => Relation::NamedBefore,
                _ => Relation::Other,
            };
            let unchallenged = standing.filter(|_| follows(face)).map_or(lacks, safety);
            let curves: [Curve; ON_PASSED] = [count, lowest.map_or(Curve::ZERO, safety), unchallenged];
            tell(first + ON_NAMED + relation as usize * ON_PASSED, &curves);
        }
        has_named[bid.face.index()][player] = true;
    }
}

/// The chance that `bid` is true for whoever holds a cup of so many `dice`.
pub fn safety(terms: Terms, dice: u8, bid: Bid) -> Curve {
    let odds = terms.odds(bid.face, dice);
    curve(|held| odds.reach(bid.quantity, held) as f32)
}

pub fn curve(of_count: impl Fn(u8) -> f32) -> Curve {
    Curve::from_array([0, 1, 2, 3, 4, 5, 6, 7].map(of_count))
}
