//! The numbers by which the network rates a move. All are of about the size of 1.

use engine::dice::Face;

use super::range::{Curve, Range, curve};
use super::scene::{Impression, Scene};
use crate::players::quirks::Quirk;
use crate::players::situation::Situation;
use crate::rules::{Bid, Call, Cost, Exact, Hands, Move, Ones};

pub const OF_ROUND: usize = 41;
const OF_TURN: usize = 18;
/// It has the portraits of the next player, the bidder, and all the others on average.
pub const SHARED: usize = OF_ROUND + OF_TURN + 3 * Quirk::ALL.len();
pub const OF_MOVE: usize = 48;
/// The features of a call come first, and those of a bid after them.
const OF_CALL: usize = 5;

/// A chance, spread from -1 to 1.
pub fn centred(chance: f32) -> f32 {
    2.0 * chance - 1.0
}

pub fn height(face: Face) -> f32 {
    (f32::from(face.pips()) - 3.5) / 2.5
}

/// What everyone knows.
pub fn of_round(scene: &Scene) -> [f32; OF_ROUND] {
    let Scene { rules, terms, standing, bids, .. } = *scene;
    let (players, dice) = (scene.players.len() as f32, f32::from(terms.dice));
    let neighbours = [&scene.players[0], &scene.players[1], scene.bidder()];
    let [own, next, bidder] = neighbours.map(|it| f32::from(it.dice));
    let bounded = |impression: Impression| impression.map(|odds| 3.0 * odds / (3.0 + odds.abs()));
    let ([of_mover, of_next, of_bidder], of_all) =
        (neighbours.map(|it| bounded(it.impression)), bounded(scene.impression()));
    [
        1.0,
        (players == 2.0).into(),
        (players == 3.0).into(),
        (players == 4.0).into(),
        (players - 4.0) / 2.0,
        (own - 3.0) / 2.0,
        (own == 1.0).into(),
        (next - 3.0) / 2.0,
        (next == 1.0).into(),
        (bidder - 3.0) / 2.0,
        dice / 12.0 - 1.0,
        4.0 / dice,
        4.0 * own / dice - 1.0,
        4.0 * next / dice - 1.0,
        4.0 * bidder / dice - 1.0,
        centred(terms.has_wild_ones().into()),
        matches!(terms.ones, Ones::Halving | Ones::Stars).into(),
        matches!(terms.ones, Ones::Joker | Ones::Stars).into(),
        (terms.ones == Ones::UntilBid).into(),
        terms.palifico.into(),
        (terms.exact == Exact::Regain).into(),
        (terms.exact == Exact::OthersLose).into(),
        (terms.hands == Hands::Stairs).into(),
        (terms.hands == Hands::Leopard).into(),
        (rules.cost == Cost::Difference).into(),
        (rules.cost == Cost::Shed).into(),
        standing.is_none().into(),
        (bids == 1).into(),
        (bids as f32 / players).min(2.0),
        standing.map_or(0.0, |bid| centred(scene.chance(bid))),
        standing.map_or(0.0, |bid| scene.boldness(bid) / 2.0),
        standing.map_or(0.0, |bid| height(bid.face)),
        f32::from(scene.bidder().last_jump.min(3)) / 2.0,
        scene.prize(&scene.stakes),
        of_all[0],
        of_all[1],
        of_next[0],
        of_next[1],
        of_bidder[0],
        of_bidder[1],
        of_mover[0],
    ]
}

/// The scene as the mover sees it.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub scene: &'a Scene,
    pub situation: &'a Situation<'a>,
}

impl Outlook<'_> {
    /// The chance of `more` dice than `bid` claims, or of more still, given the mover's dice and the bids.
    fn chance(&self, bid: Bid, more: u8) -> f32 {
        self.scene.totals(bid.face).others.reach(bid.quantity + more, self.situation.held(bid.face))
    }

    fn chance_right(&self, chosen: Move) -> f32 {
        match (chosen, self.scene.standing) {
            (Move::Bid(bid), _) => self.chance(bid, 0),
            (Move::Challenge, Some(bid)) => 1.0 - self.chance(bid, 0),
            (Move::Exact, Some(bid)) => self.chance(bid, 0) - self.chance(bid, 1),
            (_, None) => 0.0,
        }
    }

    fn worth(&self, call: Move) -> f32 {
        let scene = self.scene;
        match scene.standing {
            Some(bid) if call == Move::Challenge => {
                scene.challenging.of(bid, &scene.totals(bid.face).others, self.situation.held(bid.face))
            }
            _ => self.chance_right(call) * (scene.prize(&scene.stakes) + 1.0) - 1.0,
        }
    }

    /// How many more of `face` the mover holds than a cup usually does.
    fn surplus(&self, face: Face) -> f32 {
        f32::from(self.situation.held(face))
            - Range::unread(self.scene.terms, self.scene.players[0].dice).mean(face)
    }

    pub fn shared(&self, moves: &[Move]) -> [f32; SHARED] {
        let Self { scene, situation } = *self;
        let (players, needed) = (scene.players.len(), scene.standing.map(|bid| situation.needed(bid)));
        let loss_of = |place: usize| {
            2.0 * scene.stakes.worth(Call::Challenge, [place % players, (place + 1) % players], 1)
        };
        let raises = moves.iter().filter_map(|chosen| Some(self.chance(chosen.bid()?, 0)));
        let of_turn: [f32; OF_TURN] = [
            (needed == Some(0)).into(),
            (needed == Some(1)).into(),
            scene.standing.is_some_and(|bid| bid.is_on_ones()).into(),
            scene.standing.map_or(0.0, |bid| self.surplus(bid.face)),
            Face::ALL.into_iter().map(|face| self.surplus(face)).fold(0.0, f32::max) - 1.0,
            self.surplus(Face::ONE),
            loss_of(1),
            loss_of(2),
            loss_of(3),
            loss_of(players - 1),
            scene.stakes.worth(Call::Challenge, [0, 1], 2) + 1.0,
            scene.prize(&scene.stakes_of(1)),
            (scene.players[0].left == 1).into(),
            centred(self.chance_right(Move::Challenge)),
            3.0 * self.chance_right(Move::Exact),
            2.0 * self.worth(Move::Challenge).max(self.worth(Move::Exact)) + 1.0,
            centred(raises.fold(0.0, f32::max)),
            scene.players[0].last_face.is_some().into(),
        ];
        let others = &scene.players[1..];
        let mean =
            |quirk: usize| others.iter().map(|it| it.portrait.0[quirk]).sum::<f32>() / others.len() as f32;
        let portraits = others[0].portrait.0.into_iter().chain(scene.bidder().portrait.0);
        let parts = of_round(scene)
            .into_iter()
            .chain(of_turn)
            .chain(portraits)
            .chain((0..Quirk::ALL.len()).map(mean));
        let mut shared = [0.0; SHARED];
        parts.enumerate().for_each(|(place, feature)| shared[place] = feature);
        shared
    }

    pub fn of_move(&self, chosen: Move) -> [f32; OF_MOVE] {
        let mut features = [0.0; OF_MOVE];
        match chosen {
            Move::Bid(bid) => features[OF_CALL..].copy_from_slice(&self.of_bid(bid)),
            call => features[..OF_CALL].copy_from_slice(&[
                2.0 * f32::from(call == Move::Challenge),
                2.0 * f32::from(call == Move::Exact),
                6.0 * self.worth(call) + 3.0,
                centred(self.chance_right(call)),
                centred(self.situation.chance_right(call) as f32),
            ]),
        }
        features
    }

    fn of_bid(&self, bid: Bid) -> [f32; OF_MOVE - OF_CALL] {
        let (Self { scene, situation }, Bid { quantity, face }) = (*self, bid);
        let (held, totals, [mover, next]) =
            (situation.held(face), scene.totals(face), [0, 1].map(|it| &scene.players[it]));
        let [two_more, one_more, enough, one_less, two_less, ..] =
            totals.others.curve(quantity + 2, held).to_array();

        // Each curve is over what the next player holds.
        let mean = |curve: Curve| (next.range.counts[face.index()] * curve).reduce_add();
        let [holds, exceeds] = [0, 1].map(|more| totals.rest.curve(quantity + more, held));
        let [seems, seems_to_exceed] = [0, 1].map(|more| totals.all_but_next.curve(quantity + more, 0));
        let plain = curve(|count| totals.plain_but_next.reach(quantity, count) as f32);
        let [doubt, plain_doubt] = [seems, plain].map(|chance| (1.0 - chance) * (1.0 - chance));

        // The room that the bid leaves: for the next player, and for the mover if the turn comes back.
        let (mut room, mut best, mut own_best) = (0.0, [0.0_f32; 2], [0.0_f32; 3]);
        for other in Face::ALL {
            let is_joker = other == Face::ONE && scene.terms.ones == Ones::Joker;
            if is_joker || (scene.terms.palifico && other != face) {
                continue;
            }
            let (above, all) = (
                Bid { quantity: scene.terms.quantity_above(bid, other), face: other },
                &scene.totals(other).all,
            );
            room += scene.chance(above);
            (0..)
                .zip(&mut best)
                .for_each(|(more, best)| *best = best.max(all.reach(above.quantity + more, 0)));
            (0..).zip(&mut own_best).for_each(|(more, best)| *best = best.max(self.chance(above, more)));
        }
        [
            centred(two_less),
            centred(one_less),
            2.0 * centred(enough),
            centred(one_more),
            centred(two_more),
            ((enough + 0.01) / (1.01 - enough)).ln() / 3.0,
            centred(situation.chance_true(bid) as f32),
            centred(totals.plain.reach(quantity, 0) as f32),
            centred(scene.chance(bid)),
            centred(totals.all.reach(quantity + 1, 0)),
            4.0 * mean(doubt * holds),
            4.0 * mean(doubt * (1.0 - holds)),
            4.0 * mean(plain_doubt * holds),
            4.0 * mean(plain_doubt * (1.0 - holds)),
            4.0 * mean(doubt * doubt * holds),
            4.0 * mean(doubt * doubt * (1.0 - holds)),
            8.0 * mean((seems - seems_to_exceed) * (holds - exceeds)),
            3.0 * mean(seems - seems_to_exceed),
            2.0 * scene.being_challenged.of(bid, &totals.others, held) + 1.0,
            self.surplus(face),
            (held == 0).into(),
            (held >= quantity).into(),
            (held + 1 == quantity).into(),
            Face::ALL.into_iter().all(|other| situation.held(other) <= held).into(),
            f32::from(held) - mover.range.mean(face),
            scene.boldness(bid),
            (quantity == 1).into(),
            scene.standing.is_some_and(|standing| standing.face == face).into(),
            mover.has_named[face.index()].into(),
            next.has_named[face.index()].into(),
            scene.namers(face).min(3.0) / 2.0,
            (scene.jump(bid) > 0).into(),
            f32::from(scene.jump(bid).min(4)) / 2.0,
            (bid.is_on_ones() && scene.terms.has_wild_ones()).into(),
            height(face),
            (face.pips() == 6).into(),
            room / 2.0 - 1.0,
            centred(best[0]),
            centred(best[1]),
            centred(own_best[0]),
            centred(own_best[1]),
            centred(own_best[2]),
            next.range.mean(face) - Range::unread(scene.terms, next.dice).mean(face),
        ]
    }
}
