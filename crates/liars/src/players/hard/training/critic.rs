//! What a raise usually brings, given the dice that were hidden. Taking that from the round's outcome
//! takes out much of the luck.

use engine::dice::Face;

use crate::players::hard::features::{OF_MOVE, SHARED, centred};
use crate::players::hard::network::Network;
use crate::players::hard::rating::RATER;
use crate::players::hard::scene::Scene;
use crate::rules::Bid;

const HIDDEN: usize = 14;
pub const ROW: usize = OF_MOVE + HIDDEN;
pub const CRITIC: Network = Network { start: RATER.end(), shared: SHARED, row: ROW, blocks: 1, outputs: 1 };

/// `held` has what each player counts towards each face, from the mover.
pub fn row(scene: &Scene, bid: Bid, of_move: &[f32; OF_MOVE], held: &[[u8; 6]]) -> [f32; ROW] {
    let count = |face: Face| held.iter().map(|cup| f32::from(cup[face.index()])).sum::<f32>();
    let margin = |bid: Bid| count(bid.face) - f32::from(bid.quantity);
    let for_next =
        |bid: Bid| scene.totals(bid.face).all_but_next.reach(bid.quantity, held[1][bid.face.index()]);
    let faces = Face::ALL.into_iter().filter(|&face| face == bid.face || !scene.terms.palifico);
    let raises = faces.map(|face| Bid { quantity: scene.terms.quantity_above(bid, face), face });
    let escape = raises.max_by(|&a, &b| for_next(a).total_cmp(&for_next(b))).unwrap_or(bid);
    let (off, belief, holds) = (margin(bid), for_next(bid), centred((margin(bid) >= 0.0).into()));
    let doubt = 1.0 - belief - for_next(escape);
    let hidden: [f32; HIDDEN] = [
        holds,
        (off == 0.0).into(),
        (off >= 2.0).into(),
        off.clamp(-4.0, 4.0) / 2.0,
        centred(belief),
        2.0 * doubt,
        (4.0 * doubt).clamp(-1.0, 1.0) * holds,
        3.0 * (belief - for_next(Bid { quantity: bid.quantity + 1, ..bid })),
        centred(scene.totals(bid.face).plain_but_next.reach(bid.quantity, held[1][bid.face.index()]) as f32),
        centred(for_next(escape)),
        (escape.face == bid.face).into(),
        margin(escape).clamp(-3.0, 3.0) / 2.0,
        f32::from(held[0][escape.face.index()]) - scene.players[0].range.mean(escape.face),
        f32::from(held[2 % held.len()][escape.face.index()])
            - scene.players[2 % held.len()].range.mean(escape.face),
    ];
    let mut row = [0.0; ROW];
    row[..OF_MOVE].copy_from_slice(of_move);
    row[OF_MOVE..].copy_from_slice(&hidden);
    row
}
