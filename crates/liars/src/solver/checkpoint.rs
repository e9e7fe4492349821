//! All that a solver has learnt, as bytes, so that a long run can be taken up again.

use std::io::{self, Write};

use super::bytes::{BadBytes, Input, require};
use super::lanes::Lanes;
use super::state::Solver;
use super::tree::{Node, Tally};
use super::{Line, Rung, Variant};

pub fn write<const N: usize>(solver: &Solver<N>, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(&solver.iterations.to_le_bytes())?;
    write_node(out, &solver.root)
}

pub fn read<const N: usize>(solver: &mut Solver<N>, input: &mut Input) -> Result<(), BadBytes> {
    solver.iterations = u32::from_le_bytes(input.take()?);
    // No run is nearly so long, and counting on must not overflow.
    require(solver.iterations < u32::MAX / 2)?;
    solver.root = read_node(input, &solver.variant, Line::default())?;
    Ok(())
}

fn write_node<const N: usize>(out: &mut dyn Write, node: &Node<N>) -> io::Result<()> {
    out.write_all(&[node.raises().len() as u8])?;
    let Some(fork) = &node.0 else { return Ok(()) };
    write_tally(out, &fork.challenge)?;
    for raise in &fork.raises {
        out.write_all(&[raise.bid as u8])?;
        write_tally(out, &raise.tally)?;
        write_node(out, &raise.next)?;
    }
    Ok(())
}

fn write_tally<const N: usize>(out: &mut dyn Write, tally: &Tally<N>) -> io::Result<()> {
    out.write_all(tally.regret.map(f32::to_le_bytes).as_flattened())?;
    out.write_all(tally.played.map(f32::to_le_bytes).as_flattened())
}

fn read_node<const N: usize>(input: &mut Input, variant: &Variant, line: Line) -> Result<Node<N>, BadBytes> {
    let (mut node, mut higher, raises) = (Node::default(), variant.raises(line), input.byte()?);
    if raises > 0 {
        node.fork().challenge = read_tally(input)?;
    }
    for place in 0..usize::from(raises) {
        let bid = Rung::from(input.byte()?);
        require(higher.any(|legal| legal == bid))?;
        let tally = read_tally(input)?;
        node.insert(bid, read_node(input, variant, line.then(bid))?);
        node.fork().raises[place].tally = tally;
    }
    Ok(node)
}

fn read_tally<const N: usize>(input: &mut Input) -> Result<Tally<N>, BadBytes> {
    let mut lanes = || {
        let numbers = input.slice(4 * N)?.as_chunks().0;
        let lanes = Lanes::from_fn(|hand| f32::from_le_bytes(numbers[hand]));
        require(lanes.iter().all(|lane| lane.is_finite() && *lane >= 0.0)).map(|()| lanes)
    };
    Ok(Tally { regret: lanes()?, played: lanes()? })
}
