//! Sensible play on the lines and hands that the solved tables leave out.
//!
//! It believes that the other player's last two bids lean towards what they hold. The tables
//! store only what differs from it, so a change here needs new assets.

use std::sync::OnceLock;

use super::holding::COUNTS;
use super::{Action, Choice, Line, Rung, Variant};

/// How much likelier a bid is for each die that backs it: the standing bid, and the one before.
const BACKING: [f64; 2] = [3.0, 2.0];
/// Among raises that are this likely to be true, the highest is taken.
const SAFE_ENOUGH: f64 = 0.55;

/// Works out each pair of bids when it is first asked for.
pub struct RuleOfThumb {
    variant: Variant,
    /// Below 1, since a true raise can still be outbid, while a right challenge has won.
    raise_worth: f64,
    backing: [f64; 2],
    known: Vec<OnceLock<Box<[Choice]>>>,
}

impl RuleOfThumb {
    /// The solver takes a bid outside its tree to be challenged. So in Dudo Hard raises only a bid that it
    /// believes, or a counter-strategy would bluff there.
    pub const WARY: f64 = 0.1;

    pub fn new(variant: Variant, raise_worth: f64) -> Self {
        let seats = if variant.dice[0] == variant.dice[1] { 1 } else { 2 };
        let cases =
            seats * (1 + usize::from(variant.first_taming().is_some())) * (variant.ladder.len() + 1).pow(2);
        Self { variant, raise_worth, backing: BACKING, known: (0..cases).map(|_| OnceLock::new()).collect() }
    }

    /// For a small tree, which leaves it many bluffs to answer. The usual one takes a high bluff for a special hand.
    pub fn sceptical(variant: Variant) -> Self {
        Self { backing: [1.5; 2], ..Self::new(variant, Self::WARY) }
    }

    /// The one move of each hand.
    pub fn at(&self, line: Line) -> &[Choice] {
        let (variant, bids) = (&self.variant, [line.standing(), line.earlier().earlier().standing()]);
        let (none, is_tamed) = (variant.ladder.len(), variant.is_tamed(line));
        let [standing, before] = bids.map(|bid| bid.unwrap_or(none));
        // With as many dice, both seats play alike.
        let (seat, seats) = if variant.dice[0] == variant.dice[1] { (0, 1) } else { (line.mover(), 2) };
        let case = usize::from(is_tamed) * seats + seat;
        self.known[(case * (none + 1) + before) * (none + 1) + standing].get_or_init(|| {
            let belief =
                Belief::after(variant, seat, is_tamed, &[0, 1].map(|age| (bids[age], self.backing[age])));
            (0..variant.hands[seat].len())
                .map(|hand| (Action::of(belief.choose(line, hand, self.raise_worth)), 1.0))
                .collect()
        })
    }
}

pub struct Belief<'a> {
    variant: &'a Variant,
    seat: usize,
    is_tamed: bool,
    /// For each face, the chance that the other player holds at least 0, 1, … 8 of it.
    at_least: [[f64; COUNTS + 1]; 6],
}

impl<'a> Belief<'a> {
    /// Each of the `bids` comes with how much likelier it is for each die that backs it.
    pub fn after(variant: &'a Variant, seat: usize, is_tamed: bool, bids: &[(Option<Rung>, f64)]) -> Self {
        let mut at_least = [[0.0; COUNTS + 1]; 6];
        for hand in &variant.hands[1 - seat] {
            let (mut weight, counts) = (hand.chance, *hand.counting(is_tamed));
            for (bid, backing) in
                bids.iter().filter_map(|&(bid, backing)| Some((variant.ladder[bid?], backing)))
            {
                let backers = counts[bid.face.index()].min(bid.quantity.max(2) - 1);
                (0..backers).for_each(|_| weight *= backing);
            }
            for (face, count) in at_least.iter_mut().zip(counts) {
                face[..=count.into()].iter_mut().for_each(|sum| *sum += weight);
            }
        }
        Self { variant, seat, is_tamed, at_least: at_least.map(|face| face.map(|weight| weight / face[0])) }
    }

    pub fn chance_true(&self, bid: Rung, hand: usize) -> f64 {
        self.chance_beyond(bid, hand, 0)
    }

    pub fn chance_exact(&self, bid: Rung, hand: usize) -> f64 {
        self.chance_true(bid, hand) - self.chance_beyond(bid, hand, 1)
    }

    /// That the count is at least so many `more` than `bid` claims.
    fn chance_beyond(&self, bid: Rung, hand: usize, more: u8) -> f64 {
        let face = self.variant.face(bid);
        let held = self.variant.hands[self.seat][hand].counting(self.is_tamed)[face];
        self.chance_of(face, (self.variant.ladder[bid].quantity + more).saturating_sub(held))
    }

    /// That the other player holds at least `count` of the face with this index.
    pub fn chance_of(&self, face: usize, count: u8) -> f64 {
        self.at_least[face][usize::from(count).min(COUNTS)]
    }

    /// A raise, or none for a challenge.
    fn choose(&self, line: Line, hand: usize, raise_worth: f64) -> Option<Rung> {
        let safety = |bid: Rung| self.chance_true(bid, hand).min(SAFE_ENOUGH);
        let challenge = line.standing().map_or(0.0, |bid| 1.0 - self.chance_true(bid, hand));
        // More of a face is never safer, so each face offers its lowest raise or one as safe.
        let offer = |mut bid: Rung| {
            let safe = safety(bid);
            while let Some(more) = self.variant.one_more(bid)
                && safe > 0.0
                && safety(more) == safe
            {
                bid = more;
            }
            (safe, bid)
        };
        let raises = self.variant.raises(line);
        let offers = self.variant.lowest_on_each_face(raises).map(offer);
        let raise = offers.max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        let raise = raise.map(|(_, raise)| (self.chance_true(raise, hand), raise));
        let exact = self.variant.exact.filter(|&exact| raises.has(exact)).zip(line.standing());
        let exact = exact.map(|(exact, bid)| (self.chance_exact(bid, hand), exact));
        let (chance, best) = exact.into_iter().chain(raise).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let is_worth_it = chance * raise_worth > challenge;
        (is_worth_it && self.variant.is_sensible(line, hand, Some(best))).then_some(best)
    }
}
