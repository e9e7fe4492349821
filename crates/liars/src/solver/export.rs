//! Turns the solver's average strategy into a [`Strategy`].

use super::lanes::Lanes;
use super::showdown::Showdown;
use super::state::Solver;
use super::tree::Node;
use super::{Action, Choice, Line, MoveTable, Rung, Strategy};

/// Rarer moves are leftovers of early iterations, which rounding could lift to a whole part.
const LEAST_CHANCE: f32 = 0.004;

/// Adds the average strategy of `seat` as it stands.
pub fn unrounded<const N: usize>(strategy: &mut Strategy, solver: &Solver<N>, seat: usize) {
    let tidy = |_, _, row: &mut Vec<Choice>| normalise(row);
    Export { strategy, exact: solver.variant.exact, longest_line: usize::MAX, tidy }.run(solver, seat);
}

/// Adds it as an asset holds it: sparse, in whole `parts`, and free of senseless moves.
pub fn shipped<const N: usize>(
    strategy: &mut Strategy,
    solver: &Solver<N>,
    seat: usize,
    parts: u8,
    longest_line: usize,
) {
    let tidy = |line: Line, hand: usize, row: &mut Vec<Choice>| {
        row.retain(|&(chosen, _)| solver.variant.is_sensible(line, hand, chosen.raise()));
        normalise(row);
        row.retain(|&(_, chance)| chance >= LEAST_CHANCE);
        normalise(row);
        round(row, parts.into());
    };
    Export { strategy, exact: solver.variant.exact, longest_line, tidy }.run(solver, seat);
}

fn normalise(row: &mut Vec<Choice>) {
    row.retain(|&(_, chance)| chance > 0.0);
    let total: f32 = row.iter().map(|(_, chance)| chance).sum();
    row.iter_mut().for_each(|(_, chance)| *chance /= total);
}

/// Rounds the running total, so that the parts add up exactly.
fn round(row: &mut Vec<Choice>, parts: f32) {
    let (mut total, mut given) = (0.0, 0.0);
    for (_, chance) in row.iter_mut() {
        total += *chance;
        *chance = (total * parts).round() / parts - given;
        given += *chance;
    }
    row.retain(|&(_, chance)| chance > 0.0);
}

struct Export<'a, F> {
    strategy: &'a mut Strategy,
    /// No turn follows it.
    exact: Option<Rung>,
    /// Lines of more bids are left to the fallback.
    longest_line: usize,
    /// Finishes the row of one hand. An empty row is left to the fallback.
    tidy: F,
}

impl<F: Fn(Line, usize, &mut Vec<Choice>)> Export<'_, F> {
    fn run<const N: usize>(&mut self, solver: &Solver<N>, seat: usize) {
        let turn = if seat == 0 { Self::own_turn } else { Self::other_turn };
        turn(self, &solver.root, Line::default(), &Showdown::new(&solver.variant).chances[seat]);
    }

    fn other_turn<const N: usize>(&mut self, node: &Node<N>, line: Line, reach: &Lanes<N>) {
        let exact = self.exact;
        for raise in node.raises().iter().filter(|raise| Some(raise.bid) != exact) {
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
        let (mut table, mut row, mut differs) = (MoveTable::EMPTY, Vec::new(), false);
        // In play the fallback tells passes apart, so it cannot stand in where it would read one.
        let reads_a_pass = line.bids() <= 3 && line.opens_with(self.strategy.passes);
        for hand in (0..N).filter(|&hand| reach[hand] > 0.0) {
            let (scale, challenge) =
                shares.as_ref().map_or((0.0, 1.0), |all| (all.scale[hand], all.challenge[hand]));
            row.clear();
            row.extend(
                node.raises()
                    .iter()
                    .map(|raise| (Action::of(Some(raise.bid)), raise.tally.played[hand] * scale)),
            );
            row.push((Action::of(None), challenge));
            (self.tidy)(line, hand, &mut row);
            if row.is_empty() && self.strategy.fallback.is_none() {
                continue;
            } else if row.is_empty() {
                row.extend(fallback.moves(hand));
            }
            let is_new = row != fallback.moves(hand);
            differs |= is_new;
            if is_new || reads_a_pass {
                table.push(hand, &row);
            }
            for &(chosen, chance) in &row {
                if let Some(place) = node.raises().iter().position(|raise| Some(raise.bid) == chosen.raise())
                {
                    raising[place][hand] = reach[hand] * chance;
                }
            }
        }
        let earlier_tables = self.strategy.tables.len();
        for (raise, raising) in node.raises().iter().zip(&raising) {
            self.other_turn(&raise.next, line.then(raise.bid), raising);
        }
        if differs || (reads_a_pass && self.strategy.tables.len() > earlier_tables) {
            self.strategy.tables.insert(line, table);
        }
    }
}
