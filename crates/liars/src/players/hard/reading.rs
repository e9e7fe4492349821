//! What a bid says of its bidder's dice. For each face, a network weighs some curves over its count.

use engine::dice::Face;

use super::features::{OF_ROUND, centred, height, of_round};
use super::network::{Block, Layers, Network};
use super::range::{COUNTS, Curve, Range, curve};
use super::scene::{Impression, Scene};
use crate::players::quirks::Quirk;
use crate::rules::Bid;

const OF_BID: usize = 9;
const SHARED: usize = OF_ROUND + OF_BID + Quirk::ALL.len();
const OF_FACE: usize = 20;
const CURVES: usize = 8;
/// On the logarithm of the evidence, so that no bid proves anything.
const LIMIT: Curve = Curve::from_array([6.0; 8]);
/// How hard learning pulls the evidence towards 0. Nothing else fixes its level, and at the limit it says nothing.
const RESTRAINT: f32 = 0.0005;

/// A weight for each curve, a number for each count, and what the bid adds to the impression.
const OUTPUTS: usize = CURVES + 8 + 2;
pub const READER: Network = Network { start: 0, shared: SHARED, row: OF_FACE, blocks: 1, outputs: OUTPUTS };

pub struct Reading {
    bid: Bid,
    range: Range,
    impression: Impression,
    shared: [f32; SHARED],
    faces: [([f32; OF_FACE], [Curve; CURVES], Layers); 6],
    /// By face, before the limit.
    evidence: [Curve; 6],
}

impl Reading {
    /// Of the mover of `scene`, who makes `bid`.
    pub fn of(scene: &Scene, bid: Bid, weights: &[Block]) -> Self {
        let (mut shared, mover) = ([0.0; SHARED], &scene.players[0]);
        let parts = of_round(scene).into_iter().chain(of_bid(scene, bid)).chain(mover.portrait.0);
        shared.iter_mut().zip(parts).for_each(|(place, feature)| *place = feature);
        let begun = READER.begin(weights, &shared);
        let faces = Face::ALL.map(|face| {
            let (row, curves) = of_face(scene, bid, face);
            (row, curves, READER.layers(weights, &begun, &row))
        });
        let evidence = faces.each_ref().map(|(_, curves, layers)| {
            let output = |number| READER.output(weights, layers, number);
            let by_count = curve(|count| output(CURVES + usize::from(count)));
            (0..CURVES).fold(by_count, |sum, number| sum + curves[number] * output(number))
        });
        let added = |side| READER.output(weights, &faces[bid.face.index()].2, CURVES + 8 + side);
        let impression = [0, 1].map(|side| mover.impression[side] + added(side));
        let range = mover.range.given(evidence.map(|it| it.fast_max(-LIMIT).fast_min(LIMIT)));
        Self { bid, range, impression, shared, faces, evidence }
    }

    /// What follows the `scene` that was read.
    pub fn next(self, scene: &Scene) -> Scene {
        scene.then(self.bid, self.range, self.impression)
    }

    /// Adds to `gradient`, with `weight`, what makes the truth about the bidder likelier.
    pub fn learn(
        &self,
        held: [u8; 6],
        kind: [Option<bool>; 2],
        weight: f32,
        weights: &[Block],
        gradient: &mut [Block],
    ) {
        let misjudged = |side: usize| {
            kind[side].map_or(0.0, |it| f32::from(it) - 1.0 / (1.0 + (-self.impression[side]).exp()))
        };
        let rows = self.faces.iter().enumerate().map(|(face, (row, curves, layers))| {
            let surprise = curve(|count| (count == held[face]).into()) - self.range.counts[face];
            // Past the limit a push changes nothing, so it would never stop.
            let surprise =
                (surprise & self.evidence[face].abs().simd_lt(LIMIT)) - self.evidence[face] * RESTRAINT;
            let mut pushes = [0.0; OUTPUTS];
            if face == self.bid.face.index() {
                pushes[CURVES + 8..].copy_from_slice(&[0, 1].map(misjudged));
            }
            pushes[..CURVES].copy_from_slice(&curves.map(|curve| (curve * surprise).reduce_add()));
            pushes[CURVES..][..8].copy_from_slice(&surprise.to_array());
            (&row[..], layers, pushes.map(|push| push * weight))
        });
        READER.push(weights, &self.shared, rows, gradient);
    }
}

fn of_bid(scene: &Scene, bid: Bid) -> [f32; OF_BID] {
    let lowest = Face::ALL.into_iter().filter_map(|face| scene.terms.lowest(scene.standing, face));
    [
        centred(scene.chance(bid)),
        scene.boldness(bid) / 2.0,
        f32::from(scene.jump(bid).min(4)) / 2.0,
        (scene.jump(bid) > 0).into(),
        scene.standing.is_some_and(|standing| standing.face == bid.face).into(),
        (bid.is_on_ones() && scene.terms.has_wild_ones()).into(),
        centred(lowest.map(|bid| scene.chance(bid)).fold(0.0, f32::max)),
        scene.players[0].last_face.is_some().into(),
        scene.players[0].has_named[bid.face.index()].into(),
    ]
}

fn of_face(scene: &Scene, made: Bid, face: Face) -> ([f32; OF_FACE], [Curve; CURVES]) {
    let (mover, others) = (&scene.players[0], &scene.totals(face).others);
    let unread = Range::unread(scene.terms, mover.dice);
    let (is_named, standing) = (face == made.face, scene.standing.filter(|bid| bid.face == face));
    // The bid that the mover made on this face, or passed over.
    let bid = if is_named { Some(made) } else { scene.terms.lowest(scene.standing, face) };
    let truth = |bid: Option<Bid>, more| bid.map_or(Curve::ZERO, |bid| others.curve(bid.quantity + more, 0));
    let (safe, stands, read) = (truth(bid, 0), truth(standing, 0), mover.range.counts[face.index()]);
    let [with_none, with_one, with_two, with_three, ..] = safe.to_array().map(centred);
    let row = [
        2.0 * f32::from(is_named),
        standing.is_some().into(),
        (is_named && standing.is_some()).into(),
        (face == Face::ONE && scene.terms.has_wild_ones()).into(),
        mover.has_named[face.index()].into(),
        (mover.last_face == Some(face)).into(),
        scene.namers(face).min(3.0) / 2.0,
        scene.players[1].has_named[face.index()].into(),
        height(face),
        bid.is_none().into(),
        bid.is_some_and(|bid| scene.terms.rank(bid) < scene.terms.rank(made)).into(),
        bid.map_or(0.0, |bid| centred(scene.chance(bid))),
        bid.map_or(0.0, |bid| scene.boldness(bid) / 2.0),
        bid.map_or(0.0, |bid| 2.0 * (scene.chance(bid) - scene.chance(made))),
        mover.range.mean(face) - unread.mean(face),
        centred(read.to_array()[0]),
        with_none,
        with_one,
        with_two,
        with_three,
    ];
    let said_before = ((read + 1e-3) / (unread.counts[face.index()] + 1e-3)).ln();
    let curves = [
        COUNTS - unread.mean(face),
        safe * 2.0,
        safe.sqrt() * 2.0,
        safe * safe * 2.0,
        stands * 2.0,
        stands.sqrt() * 2.0,
        (stands - truth(standing, 1)) * 2.0,
        said_before * 0.5,
    ];
    (row, curves)
}
