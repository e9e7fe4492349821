//! The search against plain enumeration, with one die each, and against the players that it models.

use std::array::from_fn;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use engine::player::{Computer, Level};

use super::model::{Model, STRAYING};
use super::range::{self, Held, STRAYING_AGAIN};
use super::rival::Rival;
use super::search::{Breadth, rate};
use super::{Sound, mover_wins};
use crate::arena;
use crate::book::Matchup;
use crate::players::{Opponent, Solved};
use crate::rules::{Bid, Cup, Move, Position, Rules};
use crate::solver::{Action, Choice, Line, Variant};
use crate::tests::{bids, duel, duel_raises};

struct OneDie {
    variant: Variant,
    strategy: HashMap<Line, [Vec<Choice>; 6]>,
}

impl OneDie {
    fn new() -> Self {
        let rows = |bids: &[Bid]| {
            from_fn(|die| {
                strategy(bids, die).into_iter().map(|(chosen, p)| (action(chosen), p as f32)).collect()
            })
        };
        Self {
            variant: Variant::new([1, 1], None),
            strategy: every_line().map(|bids| (line(&bids), rows(&bids))).collect(),
        }
    }
}

impl Model for OneDie {
    type Row<'a> = &'a [Choice];

    fn variant(&self) -> &Variant {
        &self.variant
    }

    fn after<'a>(&'a self, line: Line) -> impl Fn(usize) -> &'a [Choice] {
        let rows = &self.strategy[&line];
        move |die| &rows[die]
    }
}

fn rung(bid: Bid) -> usize {
    usize::from(bid.quantity - 1) * 6 + bid.face.index()
}

fn action(chosen: Move) -> Action {
    Action::of(chosen.bid().map(rung))
}

fn line(bids: &[Bid]) -> Line {
    bids.iter().fold(Line::default(), |line, &bid| line.then(rung(bid)))
}

fn legal(bids: &[Bid]) -> Vec<Move> {
    Rules::DUEL.terms(&[1, 1], false).moves(bids.last().copied())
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
    (dice.iter().filter(|&&die| die == bid.face.index()).count() >= bid.quantity.into()).into()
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
        let is_bluff = bid.quantity == 2 && case % 6 != bid.face.index();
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
    let ladder = duel_raises(None);
    (0..1_u32 << 12)
        .map(move |set| ladder[..12].iter().copied().filter(|&bid| set >> rung(bid) & 1 == 1).collect())
}

#[test]
fn every_moves_chance_equals_brute_force() {
    let model = OneDie::new();
    for bids in every_line() {
        let (theirs, believed) = (range::read(&model, line(&bids), range::Temper::Usual), belief(&bids));
        for own in 0..6 {
            let rated = rate(&model, own, line(&bids), &theirs, Breadth::All);
            assert_eq!(
                rated.iter().map(|entry| entry.0).collect::<Vec<_>>(),
                legal(&bids).into_iter().map(action).collect::<Vec<_>>()
            );
            for (action, (_, chance)) in legal(&bids).into_iter().zip(rated) {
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
            _ => 1.0 - is_true(bids, [mover, waiter]),
        };
        strategy(bids, mover).into_iter().map(|(action, chance)| chance * wins(action)).sum()
    }
    let (model, mut mean) = (OneDie::new(), 0.0);
    for deal in (0..36).map(|deal| [deal / 6, deal % 6]) {
        let [mover, waiter] = deal.map(|die| [Held::sound(die, 1.0)]);
        let chance = f64::from(mover_wins(&model, Line::default(), &mover, &waiter));
        assert!((chance - exact(&[], deal)).abs() < 1e-5);
        mean += chance / 36.0;
    }
    // Luck is a roll's worth less this figure, so it averages zero.
    let rolled = range::as_rolled(&model.variant, 0);
    assert!((f64::from(mover_wins(&model, Line::default(), &rolled, &rolled)) - mean).abs() < 1e-5);
}

#[test]
fn a_bid_that_sound_play_never_makes_rules_out_no_hand() {
    for made in ["1x3", "1x6 2x1 2x6", "1x1 2x2 7x2"] {
        let theirs = range::read(&Sound::of(Matchup::DUEL), line(&bids(made)), range::Temper::Usual);
        assert_eq!(theirs.iter().filter(|held| held.strayed).count(), 252, "{made}");
        assert!((range::mass(&theirs) - 1.0).abs() < 1e-4);
    }
}

#[test]
fn the_narrowed_search_stays_close_to_the_full_one() {
    let (sound, mut gaps) = (Sound::of(Matchup::DUEL), Vec::new());
    let matches = (0..4)
        .map(|number| arena::play(Rules::DUEL, &[Level::Normal.into(), Level::Hard.into()], 1, number).0);
    for Solved { line, hand, .. } in
        matches.flat_map(|view| arena::positions(&view)).filter_map(|it| Solved::at(&it))
    {
        let theirs = range::read(&sound, line, range::Temper::Usual);
        let [full, narrowed] =
            [Breadth::All, Breadth::ByLikelihood].map(|breadth| rate(&sound, hand, line, &theirs, breadth));
        gaps.extend(full.iter().zip(narrowed).map(|(full, narrowed)| (full.1 - narrowed.1).abs()));
    }
    let (mean, worst) = (gaps.iter().sum::<f32>() / gaps.len() as f32, gaps.into_iter().fold(0.0, f32::max));
    assert!(mean < 0.001 && worst < 0.02, "mean {mean}, worst {worst}");
}

#[test]
fn the_search_sees_the_very_moves_that_a_computer_makes() {
    // Lines that end alike share remembered moves, which must not mix up those that differ.
    let lines = ["", "2x4", "1x1 2x4", "1x2 1x5 2x4", "1x4 1x5 2x4", "1x1 1x2 1x3 1x6 2x4"];
    for computer in Level::ALL
        .into_iter()
        .flat_map(|level| [None, Some(0), Some(90)].map(|bluff| Computer { level, bluff, character: None }))
    {
        let rival = Rival::new(computer);
        for made in lines {
            let seen = rival.after(line(&bids(made)));
            for (index, &(hand, _)) in Cup::every(5).iter().enumerate() {
                let real = computer.moves(&Position { hand, ..duel("", made) });
                let real: Vec<_> = real.into_iter().map(|it| (action(it.0), it.1 as f32)).collect();
                assert_eq!(*seen(index), real, "{computer:?} after {made}");
            }
        }
    }
}
