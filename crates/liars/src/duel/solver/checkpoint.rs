//! The solver's whole state as bytes, so that a long run can be taken up again.

use std::io::{self, Read, Write};

use crate::duel::Bid;
use crate::solver::{Lanes, Node, Progress, Tally};

const MAGIC: [u8; 9] = *b"DUELTREE1";

pub fn write<const N: usize>(out: &mut impl Write, progress: Progress, root: &Node<N>) -> io::Result<()> {
    out.write_all(&MAGIC)?;
    out.write_all([progress.stages, progress.iterations].map(u32::to_le_bytes).as_flattened())?;
    write_node(out, root)
}

pub fn read<const N: usize>(input: &mut impl Read) -> io::Result<(Progress, Node<N>)> {
    let mut whole = || {
        require(take(input)? == MAGIC, "it is not a checkpoint")?;
        let (stages, iterations) = (u32::from_le_bytes(take(input)?), u32::from_le_bytes(take(input)?));
        Ok((Progress { stages, iterations }, read_node(input, None)?))
    };
    whole().map_err(|error: io::Error| match error.kind() {
        io::ErrorKind::UnexpectedEof => io::Error::other("it is cut off"),
        _ => error,
    })
}

fn write_node<const N: usize>(out: &mut impl Write, node: &Node<N>) -> io::Result<()> {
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

fn write_tally<const N: usize>(out: &mut impl Write, tally: &Tally<N>) -> io::Result<()> {
    out.write_all(tally.regret.map(f32::to_le_bytes).as_flattened())?;
    out.write_all(tally.played.map(f32::to_le_bytes).as_flattened())
}

fn read_node<const N: usize>(input: &mut impl Read, standing: Option<Bid>) -> io::Result<Node<N>> {
    let (mut node, mut below) = (Node::default(), standing);
    let [raises] = take(input)?;
    if raises > 0 {
        node.fork().challenge = read_tally(input)?;
    }
    for place in 0..usize::from(raises) {
        let [index] = take(input)?;
        below = Bid::from_index(index.into()).filter(|&bid| Some(bid) > below);
        let bid = below.ok_or_else(|| io::Error::other("it is damaged"))?;
        let tally = read_tally(input)?;
        node.insert(bid.index(), read_node(input, below)?);
        node.fork().raises[place].tally = tally;
    }
    Ok(node)
}

fn read_tally<const N: usize>(input: &mut impl Read) -> io::Result<Tally<N>> {
    let mut lanes = || {
        let mut bytes = [[0; 4]; N];
        input.read_exact(bytes.as_flattened_mut())?;
        let lanes = Lanes::from_fn(|hand| f32::from_le_bytes(bytes[hand]));
        require(lanes.iter().all(|lane| lane.is_finite() && *lane >= 0.0), "it is damaged").map(|()| lanes)
    };
    Ok(Tally { regret: lanes()?, played: lanes()? })
}

fn take<const COUNT: usize>(input: &mut impl Read) -> io::Result<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    input.read_exact(&mut bytes).map(|()| bytes)
}

fn require(holds: bool, fault: &str) -> io::Result<()> {
    if holds { Ok(()) } else { Err(io::Error::other(fault)) }
}
