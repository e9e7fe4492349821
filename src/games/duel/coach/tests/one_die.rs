//! With one die each, the coach's figures against plain enumeration, after every line of bids.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::dice::{Face, Hand};
use crate::games::duel::coach::course::mover_wins;
use crate::games::duel::coach::model::Model;
use crate::games::duel::coach::range::{self, RAREST_BID};
use crate::games::duel::coach::search::{Breadth, rate};
use crate::games::duel::hands::SortedHand;
use crate::games::duel::{Bid, Move};

struct OneDie([SortedHand; 6]);

impl OneDie {
    fn new() -> Self {
        let counts = |die| Face::ALL.map(|face| u8::from(face == die));
        Self(Face::ALL.map(|die| SortedHand { hand: Hand([die; 5]), counts: counts(die), chance: 1.0 / 6.0 }))
    }
}

impl Model for OneDie {
    const BIDS: usize = 12;

    fn hands(&self) -> &[SortedHand] {
        &self.0
    }

    fn each_move(&self, bids: &[Bid], hands: &[(u8, f32)], mut visit: impl FnMut(Move, u8, f32)) {
        for &(die, weight) in hands {
            for (action, chance) in strategy(bids, die.into()) {
                visit(action, die, weight * chance as f32);
            }
        }
    }
}

fn legal(bids: &[Bid]) -> Vec<Move> {
    let fits = |action: &Move| !matches!(action, Move::Bid(bid) if bid.quantity() > 2);
    Move::after(bids.last().copied()).filter(fits).collect()
}

/// An arbitrary mix of up to three moves that depends on the whole line, and so omits many bids.
fn strategy(bids: &[Bid], die: usize) -> Vec<(Move, f64)> {
    let mut hasher = DefaultHasher::new();
    (bids, die).hash(&mut hasher);
    let (picks, legal) = (hasher.finish().to_le_bytes(), legal(bids));
    picks
        .iter()
        .zip([0.5, 0.3, 0.2])
        .map(|(&pick, chance)| (legal[usize::from(pick) % legal.len()], chance))
        .collect()
}

fn chance_of(action: Move, bids: &[Bid], die: usize) -> f64 {
    strategy(bids, die).iter().filter(|entry| entry.0 == action).map(|entry| entry.1).sum()
}

fn is_true(bids: &[Bid], dice: [usize; 2]) -> f64 {
    let bid = bids[bids.len() - 1];
    (dice.iter().filter(|&&die| die == bid.face().index()).count() >= bid.quantity().into()).into()
}

fn with(bids: &[Bid], bid: Bid) -> Vec<Bid> {
    [bids, &[bid]].concat()
}

fn belief(bids: &[Bid]) -> [f64; 6] {
    let Some((&bid, before)) = bids.split_last() else { return [1.0 / 6.0; 6] };
    let prior = belief(&before[..before.len().saturating_sub(1)]);
    let sound: [f64; 6] = std::array::from_fn(|die| prior[die] * chance_of(Move::Bid(bid), before, die));
    let human: [f64; 6] =
        std::array::from_fn(|die| prior[die] * if die == bid.face().index() { 2.0 } else { 1.0 });
    let short = (f64::from(RAREST_BID) - sound.iter().sum::<f64>()).max(0.0);
    let weights: [f64; 6] =
        std::array::from_fn(|die| sound[die] + short * human[die] / human.iter().sum::<f64>());
    weights.map(|weight| weight / weights.iter().sum::<f64>())
}

/// Tries every later move, with no pruning.
fn value(action: Move, bids: &[Bid], own: usize, theirs: [f64; 6]) -> f64 {
    let Move::Bid(bid) = action else {
        return (0..6).map(|die| theirs[die] * (1.0 - is_true(bids, [own, die]))).sum();
    };
    let bids = with(bids, bid);
    let after = |reply: Move| {
        let theirs: [f64; 6] = std::array::from_fn(|die| theirs[die] * chance_of(reply, &bids, die));
        let Move::Bid(raise) = reply else {
            return (0..6).map(|die| theirs[die] * is_true(&bids, [own, die])).sum();
        };
        let bids = with(&bids, raise);
        legal(&bids).into_iter().map(|next| value(next, &bids, own, theirs)).fold(0.0, f64::max)
    };
    legal(&bids).into_iter().map(after).sum()
}

fn every_line() -> impl Iterator<Item = Vec<Bid>> {
    (0..1_u32 << OneDie::BIDS)
        .map(|set| Bid::above(None).take(OneDie::BIDS).filter(|bid| set >> bid.index() & 1 == 1).collect())
}

#[test]
fn every_moves_chance_equals_brute_force() {
    let model = OneDie::new();
    for bids in every_line() {
        let (theirs, believed) = (range::read(&model, &bids), belief(&bids));
        for own in 0..6 {
            let rated = rate(&model, own, &bids, &theirs, Breadth::All);
            assert_eq!(rated.iter().map(|entry| entry.0).collect::<Vec<_>>(), legal(&bids));
            for (action, chance) in rated {
                let exact = value(action, &bids, own, believed);
                assert!(
                    (f64::from(chance) - exact).abs() < 1e-5,
                    "{action} after {bids:?}: {chance}, {exact}"
                );
            }
        }
    }
}

#[test]
fn the_worth_of_a_roll_equals_brute_force() {
    fn exact(bids: &[Bid], [mover, waiter]: [usize; 2]) -> f64 {
        let wins = |action| match action {
            Move::Bid(bid) => 1.0 - exact(&with(bids, bid), [waiter, mover]),
            Move::Challenge => 1.0 - is_true(bids, [mover, waiter]),
        };
        strategy(bids, mover).into_iter().map(|(action, chance)| chance * wins(action)).sum()
    }
    let (model, mut mean) = (OneDie::new(), 0.0);
    for deal in (0..36).map(|deal| [deal / 6, deal % 6]) {
        let [mover, waiter] = deal.map(|die| [(die as u8, 1.0)]);
        let chance = f64::from(mover_wins(&model, &mut Vec::new(), &mover, &waiter));
        assert!((chance - exact(&[], deal)).abs() < 1e-5);
        mean += chance / 36.0;
    }
    // Luck is a roll's worth less this figure, so it averages zero.
    let rolled = range::as_rolled(&model);
    assert!((f64::from(mover_wins(&model, &mut Vec::new(), &rolled, &rolled)) - mean).abs() < 1e-5);
}
