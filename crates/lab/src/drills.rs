//! `dice-lab drills`.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use engine::random::{Stream, stream};
use liars::coach::trials::USUAL_SEATS;
use liars::coach::{Dealer, Difficulty, DrillScore, Puzzle, PuzzleKind};
use liars::rules::{Position, Rules};
use serde_json::{Value, json};

use super::values::LiarsGame;
use super::{Outcome, position};

#[derive(clap::Args)]
pub struct Arguments {
    /// Whose drills to deal
    #[arg(long, value_enum, default_value_t = LiarsGame::Duel)]
    game: LiarsGame,
    /// In Dudo, the preset [default: dudo]
    #[arg(long, value_name = "PRESET", value_parser = super::values::preset())]
    rules: Option<Rules>,
    /// In Dudo, how many players the matches begin with, 2 to 8 [default: 4]
    #[arg(long, value_parser = clap::value_parser!(u8).range(2..=8))]
    seats: Option<u8>,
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
    let rules = arguments.game.rules(arguments.rules)?;
    if rules.is_duel() && arguments.seats.is_some_and(|seats| seats != 2) {
        return Err("--seats is for --game dudo".into());
    }
    let mut random = stream(Stream::Computer, Some(arguments.seed));
    let kinds = arguments.kind.map_or(PuzzleKind::DRILLS.into(), |kind| vec![kind]);
    let (mut tallies, mut drills) = (vec![DrillScore::default(); kinds.len()], Vec::new());
    let seats = arguments.seats.map_or(USUAL_SEATS, usize::from);
    let mut dealers: Vec<Dealer> = kinds.iter().map(|&kind| Dealer::new(rules, seats, kind)).collect();
    for turn in (0..kinds.len()).cycle().take(arguments.count as usize) {
        let difficulty = arguments.difficulty.map_or(tallies[turn].difficulty, Difficulty::from);
        let missing = || format!("no {} drill arises at this table", kinds[turn].key());
        let drill = dealers[turn].deal(difficulty, &mut random).ok_or_else(missing)?;
        tallies[turn].count(true);
        if json { drills.push(as_json(&drill, difficulty)) } else { print(&drill, difficulty, out)? }
    }
    if json {
        writeln!(out, "{}", json!({"drills": drills}))?;
    }
    Ok(())
}

fn reason(drill: &Puzzle) -> String {
    drill.judge(drill.solution().action).map(|verdict| drill.comment(&verdict)).unwrap_or_default()
}

pub fn as_json(drill: &Puzzle, difficulty: Difficulty) -> Value {
    let turn = &drill.analysis.position;
    json!({
        "kind": drill.kind,
        "difficulty": difficulty,
        "position": position::written(&Position { hand: turn.hand.sorted(), ..turn.clone() }),
        "question": drill.question(),
        "choices": drill.choices.iter().map(ToString::to_string).collect::<Value>(),
        "answer": drill.solution().action.to_string(),
        "reason": reason(drill),
    })
}

pub fn print(drill: &Puzzle, difficulty: Difficulty, out: &mut impl Write) -> io::Result<()> {
    let turn = &drill.analysis.position;
    let bids: Vec<String> = turn.bids.iter().map(ToString::to_string).collect();
    let choices: Vec<String> = drill.choices.iter().map(ToString::to_string).collect();
    let (title, hand) = (drill.kind.title(), turn.hand.sorted());
    let among = match (turn.rules.is_duel(), turn.palifico) {
        (true, _) => String::new(),
        (_, palifico) => {
            format!(" among {} dice{}", turn.terms().dice, if palifico { ", palifico," } else { "" })
        }
    };
    writeln!(out, "{title}, difficulty {}: [{hand}]{among} after {}", difficulty.number(), bids.join(" "))?;
    writeln!(out, "  {} {}", drill.question(), choices.join(", "))?;
    writeln!(out, "  Answer: {}. {}", drill.solution().action, reason(drill))
}
