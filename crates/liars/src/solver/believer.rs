//! A fixed player who takes bids at their word, and leans to the moves that then look right.
//!
//! A strategy that is only unbeatable takes little from such a player. One that expects to meet them in
//! some of its rounds takes far more, for a small rise in its bound.

use super::lanes::Lanes;
use super::rule_of_thumb::Belief;
use super::{Line, Rung, Variant};

/// How much likelier it takes a bid to be for each die that backs it.
const BACKING: f64 = 1.5;
/// A move is made in proportion to this power of its chance of being right.
const KEENNESS: usize = 12;

/// Each raise, or none for the challenge, with its chance for every hand.
type Moves<const N: usize> = Vec<(Option<Rung>, Lanes<N>)>;

pub struct Believer<const N: usize> {
    variant: Variant,
    /// By whether the ones are tamed, then for the opening and after each bid.
    moves: [Vec<Moves<N>>; 2],
}

impl<const N: usize> Believer<N> {
    pub fn new(variant: &Variant, seat: usize) -> Self {
        let lines = || {
            [Line::default()]
                .into_iter()
                .chain((0..variant.ladder.len()).map(|bid| Line::default().then(bid)))
        };
        let moves = [false, true].map(|is_tamed| {
            let occurs = !is_tamed || variant.first_taming().is_some();
            lines().filter(|_| occurs).map(|line| moves(variant, seat, is_tamed, line)).collect()
        });
        Self { variant: variant.clone(), moves }
    }

    /// Nothing follows a call of exact.
    pub fn after(&self, line: Line) -> Option<&Moves<N>> {
        self.moves[usize::from(self.variant.is_tamed(line))].get(line.standing().map_or(0, |bid| bid + 1))
    }
}

/// It raises no further than it must.
fn moves<const N: usize>(variant: &Variant, seat: usize, is_tamed: bool, line: Line) -> Moves<N> {
    let (belief, raises) =
        (Belief::after(variant, seat, is_tamed, &[(line.standing(), BACKING)]), variant.raises(line));
    let exact = variant.exact.filter(|&exact| raises.has(exact));
    let all = variant.lowest_on_each_face(raises).chain(exact).map(Some).chain(line.standing().map(|_| None));
    let weight = |raise: Option<Rung>, hand: usize| {
        let chance = match (raise, line.standing()) {
            (Some(_), Some(bid)) if raise == exact => belief.chance_exact(bid, hand),
            (Some(bid), _) => belief.chance_true(bid, hand),
            (None, bid) => bid.map_or(0.0, |bid| 1.0 - belief.chance_true(bid, hand)),
        };
        std::iter::repeat_n(chance, KEENNESS).product::<f64>()
    };
    let hands = 0..variant.hands[seat].len();
    let all = Vec::from_iter(
        all.map(|raise| (raise, Vec::from_iter(hands.clone().map(|hand| weight(raise, hand))))),
    );
    let totals = Vec::from_iter(hands.map(|hand| all.iter().map(|(_, weights)| weights[hand]).sum::<f64>()));
    let share = |weights: &[f64], hand: usize| {
        totals.get(hand).filter(|&&total| total > 0.0).map_or(0.0, |total| weights[hand] / total)
    };
    // Rare moves would only slow the solver down.
    let unless_rare = |share: f64| if share < 0.01 { 0.0 } else { share as f32 };
    let moves =
        all.iter().map(|(raise, weights)| (*raise, Lanes::from_fn(|hand| unless_rare(share(weights, hand)))));
    moves.filter(|(_, chances)| chances.sum() > 0.0).collect()
}
