//! `dice-lab policy`.

use std::io::{self, Write};

use engine::player::{Computer, Level};
use liars::players::{Opponent, recall};
use liars::rules::{Bid, Cup, Move, Position};
use serde_json::{Map, Value, json};

use super::{Outcome, moves, questions};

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
        let (bids, computer) = (question(line)?, Computer { level, bluff, character: None });
        let entry = |&(hand, _): &(Cup, f64)| {
            (hand.digits(), moves::as_json(computer.moves(&Position::in_duel(hand, &bids))))
        };
        Ok(Some(Value::Object(Cup::every(5).iter().map(entry).collect::<Map<_, _>>())))
    })
}

fn question(line: &[u8]) -> Result<Vec<Bid>, String> {
    let (terms, mut bids) = (Position::in_duel(Cup::of(""), &[]).terms(), Vec::new());
    for word in encoding_rs::UTF_8.decode(line).0.split_whitespace() {
        let bid = word.parse().map_err(|why| format!("\"{word:.20}\": {why}"))?;
        terms.check(bids.last().copied(), Move::Bid(bid)).map_err(|why| why.to_string())?;
        bids.push(bid);
    }
    Ok(bids)
}
