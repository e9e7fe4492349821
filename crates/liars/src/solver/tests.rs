use engine::dice::Face;
use engine::random::{Random, Stream, stream};
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::*;

const SIXES: Option<Face> = Some(Face::ALL[5]);

/// The best response by the definition: every ordered roll, every line, dice counted one by one.
pub struct BruteForce<'a, M> {
    pub dice: [u8; 2],
    pub seat: usize,
    /// The moves that may follow a line.
    pub legal: &'a dyn Fn(&[M]) -> Vec<M>,
    pub challenge: M,
    /// Whether a bid is true of all these dice.
    pub holds: &'a dyn Fn(M, &[Face]) -> bool,
    /// The chance that the strategy makes a move, after a line and with a roll.
    pub chance: Chance<'a, M>,
}

type Chance<'a, M> = &'a dyn Fn(&[M], &[Face], M) -> f64;

/// One of the strategy's rolls, and its chance so far.
type Roll<'a> = (&'a [Face], f64);

pub fn rolls(dice: u8) -> Vec<Vec<Face>> {
    let longer = |roll: &Vec<Face>| Face::ALL.map(|face| [&roll[..], &[face]].concat());
    (0..dice).fold(vec![Vec::new()], |rolls, _| rolls.iter().flat_map(longer).collect())
}

impl<M: Copy + PartialEq> BruteForce<'_, M> {
    pub fn wins(&self) -> f64 {
        let (own, other) = (rolls(self.dice[self.seat]), rolls(self.dice[1 - self.seat]));
        let chance = 1.0 / (own.len() * other.len()) as f64;
        let other: Vec<Roll> = other.iter().map(|roll| (&roll[..], chance)).collect();
        self.values(&own, &[], &other).iter().sum()
    }

    /// What each of the `own` rolls wins from here on.
    fn values(&self, own: &[Vec<Face>], line: &[M], other: &[Roll]) -> Vec<f64> {
        let (mut values, is_own_turn) = (vec![0.0; own.len()], line.len() % 2 == self.seat);
        for chosen in (self.legal)(line) {
            let chance = |roll| if is_own_turn { 1.0 } else { (self.chance)(line, roll, chosen) };
            let weighed = other.iter().map(|&(roll, so_far)| (roll, so_far * chance(roll)));
            let other: Vec<Roll> = weighed.filter(|roll| roll.1 > 0.0).collect();
            let challenged = |own: &Vec<Face>| -> f64 {
                let holds = |roll| (self.holds)(line[line.len() - 1], &[&own[..], roll].concat());
                other.iter().filter(|roll| holds(roll.0) != is_own_turn).map(|roll| roll.1).sum()
            };
            let later = if chosen == self.challenge || other.is_empty() {
                own.iter().map(challenged).collect()
            } else {
                self.values(own, &[line, &[chosen]].concat(), &other)
            };
            for (value, later) in values.iter_mut().zip(later) {
                *value = if is_own_turn { later.max(*value) } else { *value + later };
            }
        }
        values
    }
}

/// In the usual order of bids, with the challenge last.
fn legal(standing: Option<Rung>, [opener, second]: [u8; 2]) -> Vec<Option<Rung>> {
    let raises = standing.map_or(0, |bid| bid + 1)..usize::from(opener + second) * 6;
    raises.map(Some).chain(standing.map(|_| None)).collect()
}

/// Each hand mixes up to three random moves, on every line of at most `longest` bids.
fn random_strategy(variant: &Variant, longest: usize, random: &mut Random) -> Strategy {
    let (mut strategy, mut lines) = (Strategy::new(None), vec![Line::default()]);
    while let Some(line) = lines.pop() {
        let mut table = MoveTable::EMPTY;
        for hand in 0..variant.hands[line.mover()].len() {
            let count = random.random_range(1..=3);
            let moves =
                legal(line.standing(), variant.dice).into_iter().map(Action::of).sample(random, count);
            let chances = [&[1.0][..], &[0.25, 0.75], &[0.5, 0.125, 0.375]][moves.len() - 1];
            table.push(hand, &moves.into_iter().zip(chances.iter().copied()).collect::<Vec<_>>());
        }
        strategy.tables.insert(line, table);
        if line.bids() < longest {
            lines.extend(variant.raises(line).map(|bid| line.then(bid)));
        }
    }
    strategy
}

#[test]
fn the_best_response_matches_brute_force() {
    let random = &mut stream(Stream::Computer, Some(1));
    for (dice, longest) in [([1, 1], 12), ([2, 1], 5), ([1, 2], 5), ([2, 2], 3), ([3, 1], 2)] {
        for wild in [None, SIXES] {
            let variant = Variant::new(dice, wild);
            let strategy = &random_strategy(&variant, longest, random);
            let legal = &|line: &[Option<Rung>]| legal(line.last().copied().flatten(), dice);
            let holds = &|bid: Option<Rung>, dice: &[Face]| {
                let counts = |&&die: &&Face| die.index() == bid.unwrap() % 6 || Some(die) == wild;
                dice.iter().filter(counts).count() > bid.unwrap() / 6
            };
            let chance = &|line: &[Option<Rung>], roll: &[Face], chosen| {
                let line = line.iter().flatten().fold(Line::default(), |line, &bid| line.then(bid));
                let moves = strategy.at(line).moves(variant.hand_of(line.mover(), roll).unwrap());
                moves.iter().find(|choice| choice.0.raise() == chosen).map_or(0.0, |choice| choice.1.into())
            };
            let best = BestResponse::against(strategy, &variant);
            for (seat, wins) in [best.as_opener, best.as_second].into_iter().enumerate() {
                let brute = BruteForce { dice, seat, legal, challenge: None, holds, chance }.wins();
                assert!((wins - brute).abs() < 1e-12, "{dice:?} {wild:?} {seat}: {wins} is not {brute}");
            }
        }
    }
}

#[test]
fn with_one_die_each_the_opener_wins_four_ninths() {
    let [least, most] = solve(Variant::new([1, 1], None), 1e-6, |_| ()).opener_wins();
    assert!((least..=most).contains(&(4.0 / 9.0)) && most - least <= 2e-6, "{least} to {most}");
}

#[test]
fn wild_sixes_give_the_value_of_openspiels_game() {
    let [least, most] = solve(Variant::new([1, 1], SIXES), 1e-4, |_| ()).opener_wins();
    assert!((least..=most).contains(&0.48643) && most - least <= 2e-4, "{least} to {most}");
}

#[test]
fn every_game_of_three_dice_is_solved() {
    for (dice, wild) in [([2, 1], None), ([1, 2], None), ([2, 1], SIXES), ([1, 2], SIXES)] {
        let wins = solve(Variant::new(dice, wild), 1e-3, |_| ()).best_response.mean();
        assert!((0.5..=0.501).contains(&wins), "{dice:?} {wild:?}: {wins}");
    }
}

#[test]
fn a_deep_game_is_solved_from_a_floor() {
    let report = solve(Variant::new([2, 2], SIXES), 0.01, |_| ());
    assert!((0.5..=0.51).contains(&report.best_response.mean()) && report.lines < 10_000, "{report:?}");
}
