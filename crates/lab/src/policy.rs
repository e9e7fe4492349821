//! `dice-lab policy`.

use std::io::{self, Write};

use engine::player::{Computer, Level};
use liars::duel::opponents::{Policy, recall};
use liars::duel::{Bid, Refusal, hands};
use serde_json::{Map, Value, json};

use super::{Outcome, questions};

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
    questions::answer_each(io::stdin().lock(), out, |line| {
        Ok(Some(answer(&Policy::new(Computer { level, bluff }, &question(line)?))))
    })
}

fn question(line: &[u8]) -> Result<Vec<Bid>, String> {
    let mut bids: Vec<Bid> = Vec::new();
    for word in encoding_rs::UTF_8.decode(line).0.split_whitespace() {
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
