//! Turns the solver's average strategy into a [`Strategy`].

use super::asset::{LONGEST_LINE, PARTS};
use super::lanes::Lanes;
use super::rule_of_thumb::RuleOfThumb;
use super::showdown::Showdown;
use super::strategy::{Choice, Strategy, Table};
use super::tree::Node;
use super::{Line, Variant};
use crate::games::duel::{Bid, Move};

/// Rarer moves are leftovers of early iterations, which rounding could lift to a whole part.
const LEAST_CHANCE: f32 = 0.004;

/// The average strategy as it stands.
pub fn unrounded<const N: usize>(root: &Node<N>, variant: &Variant) -> Strategy {
    let mut strategy = Strategy::default();
    let tidy = |_, _, row: &mut Vec<Choice>| normalise(row);
    Export { variant, strategy: &mut strategy, longest_line: Bid::COUNT, tidy }.run([root; 2]);
    strategy
}

/// The strategy for the asset: sparse, in whole parts, and free of senseless moves.
pub fn shipped<const N: usize>(roots: [&Node<N>; 2], variant: &Variant) -> Strategy {
    let mut strategy = Strategy { fallback: Some(RuleOfThumb::new()), ..Strategy::default() };
    let tidy = |line: Line, hand: usize, row: &mut Vec<Choice>| {
        row.retain(|&(chosen, _)| is_sensible(variant, line, hand, chosen));
        normalise(row);
        row.retain(|&(_, chance)| chance >= LEAST_CHANCE);
        normalise(row);
        round(row);
    };
    Export { variant, strategy: &mut strategy, longest_line: LONGEST_LINE, tidy }.run(roots);
    strategy
}

/// Whether the mover's own dice leave `chosen` any point.
fn is_sensible(variant: &Variant, line: Line, hand: usize, chosen: Move) -> bool {
    let seat = line.mover();
    match chosen {
        Move::Challenge => {
            line.standing().is_some_and(|bid| variant.hands[seat][hand].count(bid) < bid.quantity())
        }
        Move::Bid(raise) => {
            line.standing().into_iter().chain([raise]).all(|bid| variant.is_possible(bid, seat, hand))
        }
    }
}

fn normalise(row: &mut Vec<Choice>) {
    row.retain(|&(_, chance)| chance > 0.0);
    let total: f32 = row.iter().map(|(_, chance)| chance).sum();
    row.iter_mut().for_each(|(_, chance)| *chance /= total);
}

/// Rounds the running total, so that the parts add up exactly.
fn round(row: &mut Vec<Choice>) {
    let parts = f32::from(PARTS);
    let (mut total, mut given) = (0.0, 0.0);
    for (_, chance) in row.iter_mut() {
        total += *chance;
        *chance = (total * parts).round() / parts - given;
        given += *chance;
    }
    row.retain(|&(_, chance)| chance > 0.0);
}

struct Export<'a, F> {
    variant: &'a Variant,
    strategy: &'a mut Strategy,
    /// Lines of more bids are left to the fallback.
    longest_line: usize,
    /// Finishes the row of one hand. An empty row is left to the fallback.
    tidy: F,
}

impl<F: Fn(Line, usize, &mut Vec<Choice>)> Export<'_, F> {
    /// Each seat's play comes from its own root.
    fn run<const N: usize>(&mut self, roots: [&Node<N>; 2]) {
        let [opener, second] = Showdown::new(self.variant).chances;
        self.own_turn(roots[0], Line::default(), &opener);
        self.other_turn(roots[1], Line::default(), &second);
    }

    fn other_turn<const N: usize>(&mut self, node: &Node<N>, line: Line, reach: &Lanes<N>) {
        for raise in node.raises() {
            self.own_turn(&raise.next, line.then(raise.bid), reach);
        }
    }

    /// Lists only the hands that get here and differ from the fallback.
    fn own_turn<const N: usize>(&mut self, node: &Node<N>, line: Line, reach: &Lanes<N>) {
        if line.bids() > self.longest_line {
            return;
        }
        let shares = node.0.as_ref().map(|fork| fork.shares(|tally| &tally.played));
        let fallback = self.strategy.at(line);
        let mut raising = vec![Lanes::<N>::ZERO; node.raises().len()];
        let (mut table, mut row) = (Table::default(), Vec::new());
        for hand in (0..N).filter(|&hand| reach[hand] > 0.0) {
            let (scale, challenge) =
                shares.as_ref().map_or((0.0, 1.0), |all| (all.scale[hand], all.challenge[hand]));
            row.clear();
            row.extend(
                node.raises().iter().map(|raise| (Move::Bid(raise.bid), raise.tally.played[hand] * scale)),
            );
            row.push((Move::Challenge, challenge));
            (self.tidy)(line, hand, &mut row);
            if row.is_empty() || row == fallback.moves(hand) {
                row = fallback.moves(hand).to_vec();
            } else {
                table.push(hand, &row);
            }
            for &(chosen, chance) in &row {
                if let Some(place) = node.raises().iter().position(|raise| Move::Bid(raise.bid) == chosen) {
                    raising[place][hand] = reach[hand] * chance;
                }
            }
        }
        if !table.is_empty() {
            self.strategy.tables.insert(line, table);
        }
        for (raise, raising) in node.raises().iter().zip(&raising) {
            self.other_turn(&raise.next, line.then(raise.bid), raising);
        }
    }
}
