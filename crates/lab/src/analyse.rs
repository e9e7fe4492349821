//! `dice-lab analyse`.

use std::io::Write;

use engine::player::{Computer, Level};
use liars::analysis::{Analysis, Rated};
use serde_json::{Value, json};

use super::review::rounded;
use super::{Outcome, questions};

#[derive(clap::Args)]
pub struct Arguments {
    /// The opponent that the chances are against
    #[arg(long, default_value = "hard", value_parser = super::values::level())]
    against: Level,
    /// Its bluffing slider, 0 to 100 [default: the level's own]
    #[arg(long, value_parser = clap::value_parser!(u8).range(..=100), allow_negative_numbers = true)]
    bluff: Option<u8>,
}

pub fn run(&Arguments { against, bluff }: &Arguments, out: &mut impl Write) -> Outcome {
    let computer = Computer { level: against, bluff };
    questions::answer_positions(out, |position| {
        as_json(&Analysis::new(position, &vec![Some(computer); position.dice.len()]))
    })
}

fn as_json(analysis: &Analysis) -> Value {
    let rated = |it: &Rated| {
        let [wins, sound, worth, error] = [it.chance, it.sound, it.worth, it.error].map(rounded);
        json!({"move": it.action.to_string(), "wins": wins, "sound": sound, "worth": worth, "error": error})
    };
    json!({
        "moves": analysis.moves.iter().map(rated).collect::<Value>(),
        "hint": analysis.hint.action.to_string(),
        "reason": format!("{} {}", analysis.hint_sentence(), analysis.reason().text()),
        "basis": analysis.basis(),
        "they_hold": analysis.theirs.each_ref().map(|counts| counts.0.iter().copied().map(rounded).collect::<Value>()),
        "expected": analysis.expected().map(rounded),
    })
}
