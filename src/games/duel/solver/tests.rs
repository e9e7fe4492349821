use std::collections::HashMap;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::asset::{self, BadAsset};
use super::strategy::Table;
use super::*;
use crate::engine::random::{Random, Stream, stream};
use crate::games::duel::{Bid, Move};

/// The best response by the definition: every ordered roll, every line, dice counted one by one.
struct BruteForce<'a> {
    strategy: &'a Strategy,
    dice: [u8; 2],
    wild_sixes: bool,
    seat: usize,
}

/// One of the strategy's rolls: its dice, the index of its sorted hand, and its chance so far.
type Roll<'a> = (&'a [u8], usize, f64);

fn rolls(dice: u8) -> Vec<Vec<u8>> {
    let longer = |roll: &Vec<u8>| (1..=6).map(|pips| [&roll[..], &[pips]].concat()).collect::<Vec<_>>();
    (0..dice).fold(vec![Vec::new()], |rolls, _| rolls.iter().flat_map(longer).collect())
}

impl BruteForce<'_> {
    fn wins(&self) -> f64 {
        let (own, other) = (rolls(self.dice[self.seat]), rolls(self.dice[1 - self.seat]));
        let hand = |roll: &Vec<u8>| {
            let mut sorted = roll.clone();
            sorted.sort_unstable();
            other.iter().filter(|roll| roll.is_sorted()).position(|roll| *roll == sorted).unwrap()
        };
        let chance = 1.0 / (own.len() * other.len()) as f64;
        let other: Vec<Roll> = other.iter().map(|roll| (&roll[..], hand(roll), chance)).collect();
        own.iter().map(|own| self.value(own, Line::default(), &other)).sum()
    }

    fn value(&self, own: &[u8], line: Line, other: &[Roll]) -> f64 {
        if other.is_empty() {
            return 0.0;
        }
        let is_own_turn = line.mover() == self.seat;
        let outcome = |chosen: Move, other: &[Roll]| match (chosen, line.standing()) {
            (Move::Bid(bid), _) => self.value(own, line.then(bid), other),
            (Move::Challenge, bid) => {
                let is_won = |roll: &&Roll| self.holds(bid.unwrap(), own, roll.0) != is_own_turn;
                other.iter().filter(is_won).map(|roll| roll.2).sum()
            }
        };
        let moves = legal(line, self.dice);
        if is_own_turn {
            return moves.map(|chosen| outcome(chosen, other)).fold(0.0, f64::max);
        }
        let decision = self.strategy.at(line);
        let making = |chosen: Move| -> Vec<Roll> {
            let chance = |hand| decision.moves(hand).iter().find(|choice| choice.0 == chosen);
            let weigh = |&(roll, hand, so_far)| Some((roll, hand, so_far * f64::from(chance(hand)?.1)));
            other.iter().filter_map(weigh).collect()
        };
        moves.map(|chosen| outcome(chosen, &making(chosen))).sum()
    }

    fn holds(&self, bid: Bid, own: &[u8], other: &[u8]) -> bool {
        let counts = |&&pips: &&u8| pips == bid.face().pips() || (self.wild_sixes && pips == 6);
        own.iter().chain(other).filter(counts).count() >= bid.quantity().into()
    }
}

fn legal(line: Line, [opener, second]: [u8; 2]) -> impl Iterator<Item = Move> {
    let exists = move |chosen: &Move| !matches!(chosen, Move::Bid(bid) if bid.quantity() > opener + second);
    Move::after(line.standing()).filter(exists)
}

/// Each hand mixes up to three random moves, on every line of at most `longest` bids.
fn random_strategy(variant: &Variant, longest: usize, random: &mut Random) -> Strategy {
    let (mut tables, mut lines) = (HashMap::new(), vec![Line::default()]);
    while let Some(line) = lines.pop() {
        let mut table = Table::default();
        for hand in 0..variant.hands[line.mover()].len() {
            let count = random.random_range(1..=3);
            let mut moves = legal(line, variant.dice).sample(random, count);
            moves.sort_unstable();
            let chances = [&[1.0][..], &[0.25, 0.75], &[0.5, 0.125, 0.375]][moves.len() - 1];
            table.push(hand, &moves.into_iter().zip(chances.iter().copied()).collect::<Vec<_>>());
        }
        tables.insert(line, table);
        if line.bids() < longest {
            lines.extend(variant.raises(line).map(|bid| line.then(bid)));
        }
    }
    Strategy { tables, ..Strategy::default() }
}

#[test]
fn the_best_response_matches_brute_force() {
    let random = &mut stream(Stream::Computer, Some(1));
    for (dice, longest) in [([1, 1], 12), ([2, 1], 5), ([1, 2], 5), ([2, 2], 3), ([3, 1], 2)] {
        for wild_sixes in [false, true] {
            let variant = Variant::new(dice, wild_sixes);
            let strategy = &random_strategy(&variant, longest, random);
            let best = BestResponse::against(strategy, &variant);
            for (seat, wins) in [best.as_opener, best.as_second].into_iter().enumerate() {
                let brute = BruteForce { strategy, dice, wild_sixes, seat }.wins();
                assert!((wins - brute).abs() < 1e-12, "{dice:?} {wild_sixes} {seat}: {wins} is not {brute}");
            }
        }
    }
}

#[test]
fn with_one_die_each_the_opener_wins_four_ninths() {
    let [least, most] = solve(Variant::new([1, 1], false), 1e-6, |_| ()).opener_wins();
    assert!((least..=most).contains(&(4.0 / 9.0)) && most - least <= 2e-6, "{least} to {most}");
}

#[test]
fn wild_sixes_give_the_value_of_openspiels_game() {
    let [least, most] = solve(Variant::new([1, 1], true), 1e-4, |_| ()).opener_wins();
    assert!((least..=most).contains(&0.48643) && most - least <= 2e-4, "{least} to {most}");
}

#[test]
fn every_game_of_three_dice_is_solved() {
    for (dice, wild_sixes) in [([2, 1], false), ([1, 2], false), ([2, 1], true), ([1, 2], true)] {
        let wins = solve(Variant::new(dice, wild_sixes), 1e-3, |_| ()).best_response.mean();
        assert!((0.5..=0.501).contains(&wins), "{dice:?} {wild_sixes}: {wins}");
    }
}

fn trained(stages: u32) -> Training {
    let mut training = Training::new();
    (0..stages).for_each(|_| training.run_stage());
    training
}

fn checkpoint_of(training: &Training) -> Vec<u8> {
    let mut bytes = Vec::new();
    training.save(&mut bytes).unwrap();
    bytes
}

#[test]
fn neither_a_pause_nor_the_number_of_threads_changes_a_run() {
    let on_threads = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let mut resumed = Training::resume(&mut &checkpoint_of(&trained(2))[..]).unwrap();
    on_threads(3).install(|| resumed.run_stage());
    assert!(checkpoint_of(&resumed) == checkpoint_of(&on_threads(1).install(|| trained(3))));
}

#[test]
fn a_broken_checkpoint_is_refused() {
    let whole = checkpoint_of(&trained(1));
    let fault = |bytes: &[u8]| Training::resume(&mut &bytes[..]).err().unwrap().to_string();
    assert_eq!(fault(&[0; 100]), "it is not a checkpoint");
    assert_eq!(fault(&[]), "it is cut off");
    assert_eq!(fault(&whole[..whole.len() - 1]), "it is cut off");
    assert_eq!(fault(&[&whole[..100], &[0xff; 8], &whole[108..]].concat()), "it is damaged");
}

#[test]
fn a_broken_asset_is_refused_or_still_legal() {
    let whole = trained(1).asset();
    assert_eq!(asset::decode(b"").err(), Some(BadAsset::Foreign));
    assert_eq!(asset::decode(&whole[..whole.len() - 1]).err(), Some(BadAsset::CutOff));
    assert_eq!(asset::decode(&[&whole[..], &[0]].concat()).err(), Some(BadAsset::Damaged));
    let random = &mut stream(Stream::Computer, Some(2));
    for _ in 0..100 {
        let mut bytes = whole.clone();
        bytes[random.random_range(0..whole.len())] = random.random();
        for (line, table) in asset::decode(&bytes).iter().flat_map(|strategy| &strategy.tables) {
            for row in (0..256).filter_map(|hand| table.row(hand)) {
                assert_eq!(row.iter().map(|choice| choice.1).sum::<f32>(), 1.0);
                assert!(row.iter().all(|choice| legal(*line, [5, 5]).any(|chosen| chosen == choice.0)));
            }
        }
    }
}
