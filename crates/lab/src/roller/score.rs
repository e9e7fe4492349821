//! `dice-lab score`.

use std::io::Write;

use engine::dice::Face;
use roller::{Dice, Points, Score, Scoring};
use serde_json::json;

use crate::{Outcome, values};

#[derive(clap::Args)]
pub struct Arguments {
    /// The six faces
    #[arg(value_name = "D", required = true, value_parser = face, allow_negative_numbers = true)]
    dice: Vec<Face>,
    /// How combinations count
    #[arg(long, default_value = "added", value_parser = values::scoring())]
    scoring: Scoring,
}

fn face(text: &str) -> Result<Face, &'static str> {
    text.parse().ok().and_then(Face::new).ok_or("a die shows 1 to 6")
}

pub fn run(Arguments { dice, scoring }: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let faces = dice[..].try_into().map_err(|_| format!("a hand has six dice, not {}", dice.len()))?;
    let score = Score::new(Dice(faces), *scoring, &Points::STANDARD);
    if json {
        let report = json!({
            "score": score.damage,
            "pattern": score.pattern.key(),
            "combinations": score.parts.iter().map(|part| part.combination.key()).collect::<Vec<_>>(),
            "points": score.points,
            "sum": score.sum,
            "multiplier": score.multiplier,
        });
        writeln!(out, "{report}")?;
    } else {
        writeln!(out, "{}: {}", score.title(), score.calculation())?;
    }
    Ok(())
}
