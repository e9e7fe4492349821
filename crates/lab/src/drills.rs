//! `dice-lab drills`.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use engine::random::{Stream, stream};
use liars::coach::{Difficulty, DrillScore, Puzzle, PuzzleKind};
use liars::rules::Rules;
use serde_json::{Value, json};

use super::Outcome;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many drills to deal
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=100_000), allow_negative_numbers = true)]
    count: u32,
    /// Chooses the drills
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Deal only this kind [default: each in turn]
    #[arg(long, value_parser = kind())]
    kind: Option<PuzzleKind>,
    /// From 1 to 5 [default: rising, as for a player who is always right]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=i64::from(Difficulty::HIGHEST)))]
    difficulty: Option<u8>,
}

fn kind() -> impl TypedValueParser<Value = PuzzleKind> {
    PossibleValuesParser::new(PuzzleKind::DRILLS.map(PuzzleKind::key))
        .try_map(|key| PuzzleKind::DRILLS.into_iter().find(|kind| kind.key() == key).ok_or("no such drill"))
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let mut random = stream(Stream::Computer, Some(arguments.seed));
    let kinds = arguments.kind.map_or(PuzzleKind::DRILLS.into(), |kind| vec![kind]);
    let (mut tallies, mut drills) = (vec![DrillScore::default(); kinds.len()], Vec::new());
    for turn in (0..kinds.len()).cycle().take(arguments.count as usize) {
        let difficulty = arguments.difficulty.map_or(tallies[turn].difficulty, Difficulty::from);
        let drill = Puzzle::deal(Rules::DUEL, 2, kinds[turn], difficulty, &mut random)
            .ok_or("no drill could be found")?;
        tallies[turn].count(true);
        if json { drills.push(as_json(&drill, difficulty)) } else { print(&drill, difficulty, out)? }
    }
    if json {
        writeln!(out, "{}", json!({"drills": drills}))?;
    }
    Ok(())
}

fn reason(drill: &Puzzle) -> String {
    let answer = drill.judge(drill.solution().action);
    answer
        .map(|answer| format!("{} {}", answer.sentence(), answer.verdict.reason().text()))
        .unwrap_or_default()
}

fn as_json(drill: &Puzzle, difficulty: Difficulty) -> Value {
    json!({
        "kind": drill.kind,
        "difficulty": difficulty,
        "position": {"game": "duel", "hand": drill.analysis.position.hand.sorted(), "bids": drill.analysis.position.bids},
        "question": drill.question(),
        "choices": drill.choices.iter().map(ToString::to_string).collect::<Value>(),
        "answer": drill.solution().action.to_string(),
        "reason": reason(drill),
    })
}

fn print(drill: &Puzzle, difficulty: Difficulty, out: &mut impl Write) -> io::Result<()> {
    let bids: Vec<String> = drill.analysis.position.bids.iter().map(ToString::to_string).collect();
    let choices: Vec<String> = drill.choices.iter().map(ToString::to_string).collect();
    let (title, hand) = (drill.kind.title(), drill.analysis.position.hand.sorted());
    writeln!(out, "{title}, difficulty {}: [{hand}] after {}", difficulty.number(), bids.join(" "))?;
    writeln!(out, "  {} {}", drill.question(), choices.join(", "))?;
    writeln!(out, "  Answer: {}. {}", drill.solution().action, reason(drill))
}
