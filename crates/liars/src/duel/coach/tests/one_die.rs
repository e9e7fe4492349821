//! With one die each, the coach's figures against plain enumeration, after every line of bids.

use std::array::from_fn;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use engine::dice::{Face, Hand};

use crate::duel::coach::course::mover_wins;
use crate::duel::coach::model::Model;
use crate::duel::coach::range::{self, Held, STRAYING, STRAYING_AGAIN};
use crate::duel::coach::search::{Breadth, rate};
use crate::duel::hands::SortedHand;
use crate::duel::{Bid, Move};

struct OneDie {
    hands: [SortedHand; 6],
    strategy: HashMap<Vec<Bid>, [Vec<(Move, f32)>; 6]>,
}

impl OneDie {
    fn new() -> Self {
        let counts = |die| Face::ALL.map(|face| u8::from(face == die));
        let hand = |die| SortedHand { hand: Hand([die; 5]), counts: counts(die), chance: 1.0 / 6.0 };
        let rows = |bids: &[Bid]| {
            from_fn(|die| strategy(bids, die).into_iter().map(|(action, p)| (action, p as f32)).collect())
        };
        let strategy = every_line().map(|bids| (bids.clone(), rows(&bids))).collect();
        Self { hands: Face::ALL.map(hand), strategy }
    }
}

impl Model for OneDie {
    const BIDS: usize = 12;

    type Row<'a> = &'a [(Move, f32)];

    fn hands(&self) -> &[SortedHand] {
        &self.hands
    }

    fn after<'a>(&'a self, bids: &[Bid]) -> impl Fn(usize) -> &'a [(Move, f32)] {
        let rows = &self.strategy[bids];
        move |die| &rows[die]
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

fn share(action: Move, mix: &[(Move, f64)]) -> f64 {
    mix.iter().filter(|entry| entry.0 == action).map(|entry| entry.1).sum()
}

fn is_true(bids: &[Bid], dice: [usize; 2]) -> f64 {
    let bid = bids[bids.len() - 1];
    (dice.iter().filter(|&&die| die == bid.face().index()).count() >= bid.quantity().into()).into()
}

fn with(bids: &[Bid], bid: Bid) -> Vec<Bid> {
    [bids, &[bid]].concat()
}

/// The weight of each die in a sound player's hand, then of each in the hand of one who has strayed.
type Belief = [f64; 12];

fn belief(bids: &[Bid]) -> Belief {
    let Some((&bid, before)) = bids.split_last() else { return from_fn(|case| f64::from(case < 6) / 6.0) };
    let prior = belief(&before[..before.len().saturating_sub(1)]);
    let tempted = |case: usize| {
        let is_bluff = bid.quantity() == 2 && case % 6 != bid.face().index();
        prior[case] * if is_bluff { 0.25 } else { 1.0 }
    };
    let meant = |die: usize| prior[die] * share(Move::Bid(bid), &strategy(before, die));
    let made = (0..6).map(meant).sum::<f64>() / (0..6).map(tempted).sum::<f64>();
    let short = (f64::from(STRAYING) - made).max(0.0);
    let weights: Belief = from_fn(|case| match case {
        ..6 => meant(case),
        _ => f64::from(STRAYING_AGAIN) * tempted(case) + short * tempted(case - 6),
    });
    weights.map(|weight| weight / weights.iter().sum::<f64>())
}

/// Tries every later move, with no pruning.
fn value(action: Move, bids: &[Bid], own: usize, theirs: Belief) -> f64 {
    let holds = |bids: &[Bid], theirs: Belief| -> f64 {
        (0..12).map(|case| theirs[case] * is_true(bids, [own, case % 6])).sum()
    };
    let Move::Bid(bid) = action else { return theirs.iter().sum::<f64>() - holds(bids, theirs) };
    let bids = with(bids, bid);
    let mixes: [_; 12] =
        from_fn(|case| if case < 6 { strategy(&bids, case) } else { strategy(&[bid], case - 6) });
    let after = |reply: Move| {
        let theirs: Belief = from_fn(|case| theirs[case] * share(reply, &mixes[case]));
        let Move::Bid(raise) = reply else { return holds(&bids, theirs) };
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
        let (theirs, believed) = (range::read(&model, &bids, range::Temper::Usual), belief(&bids));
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
        let [mover, waiter] = deal.map(|die| [Held::sound(die, 1.0)]);
        let chance = f64::from(mover_wins(&model, &mut Vec::new(), &mover, &waiter));
        assert!((chance - exact(&[], deal)).abs() < 1e-5);
        mean += chance / 36.0;
    }
    // Luck is a roll's worth less this figure, so it averages zero.
    let rolled = range::as_rolled(&model);
    assert!((f64::from(mover_wins(&model, &mut Vec::new(), &rolled, &rolled)) - mean).abs() < 1e-5);
}
