//! `dice-lab policy`.

use std::io::{self, BufRead, Read, Write};

use serde_json::{Map, Value, json};

use super::Outcome;
use crate::engine::player::{Computer, Level};
use crate::games::duel::opponents::{Policy, recall};
use crate::games::duel::{Bid, Refusal, hands};

/// In bytes. A line of all 60 bids takes 245.
const LONGEST_LINE: usize = 4096;

#[derive(clap::Args)]
pub struct Arguments {
    /// Whose strategy to print
    #[arg(long, value_parser = super::values::level())]
    level: Level,
    /// The bluffing slider, 0 to 100 [default: the level's own]
    #[arg(long, value_parser = clap::value_parser!(u8).range(..=100), allow_negative_numbers = true)]
    bluff: Option<u8>,
}

pub fn run(&Arguments { level, bluff }: &Arguments, out: &mut impl Write) -> Outcome {
    writeln!(out, "{}", json!({"recall": recall(level)}))?;
    out.flush()?;
    let mut input = io::stdin().lock();
    let lines = std::iter::from_fn(|| input.by_ref().take(LONGEST_LINE as u64 + 1).split(b'\n').next());
    for (number, line) in (1u64..).zip(lines) {
        let bids = question(&line?).map_err(|why| format!("line {number}: {why}"))?;
        let answer = answer(&Policy::new(Computer { level, bluff }, &bids)).to_string();
        writeln!(out, "{answer}")?;
        out.flush()?;
    }
    Ok(())
}

fn question(line: &[u8]) -> Result<Vec<Bid>, String> {
    if line.len() > LONGEST_LINE {
        return Err(format!("it is longer than the limit of {LONGEST_LINE} bytes"));
    }
    let mut bids: Vec<Bid> = Vec::new();
    for word in String::from_utf8_lossy(line).split_whitespace() {
        let bid = word.parse().map_err(|why| format!("\"{word:.20}\": {why}"))?;
        if let Some(&standing) = bids.last().filter(|&&standing| bid <= standing) {
            return Err(Refusal::NotARaise { bid, standing }.to_string());
        }
        bids.push(bid);
    }
    Ok(bids)
}

fn answer(policy: &Policy) -> Value {
    let entry = |(index, sorted): (usize, &hands::SortedHand)| {
        let digits: String = sorted.hand.0.iter().map(|face| char::from(b'0' + face.pips())).collect();
        let moves =
            policy.moves(index).into_iter().map(|(chosen, chance)| (chosen.to_string(), chance.into()));
        (digits, Value::Object(moves.collect()))
    };
    hands::all().iter().enumerate().map(entry).collect::<Map<_, _>>().into()
}
