//! `dice-lab analyse`.

use std::io::Write;

use engine::player::{Computer, Level};
use liars::analysis::{Analysis, Choice, Counts, Focus, OutOfTurn, Query, Rated};
use serde_json::{Value, json};

use super::position::Question;
use super::review::rounded;
use super::{Outcome, questions};

#[derive(clap::Args)]
pub struct Arguments {
    /// Who sits in the other seats [default: people, or hard with --bluff]
    #[arg(long, value_enum)]
    against: Option<Against>,
    /// A computer's bluffing slider, 0 to 100 [default: the level's own]
    #[arg(long, value_parser = clap::value_parser!(u8).range(..=100), allow_negative_numbers = true)]
    bluff: Option<u8>,
    /// Chooses the deals that an estimate plays out
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Against {
    People,
    Easy,
    Normal,
    Hard,
}

pub fn run(&Arguments { against, bluff, seed }: &Arguments, out: &mut impl Write) -> Outcome {
    let level = match against.unwrap_or(if bluff.is_some() { Against::Hard } else { Against::People }) {
        Against::People if bluff.is_some() => {
            return Err("--bluff needs a level, as in --against hard".into());
        }
        Against::People => None,
        Against::Easy => Some(Level::Easy),
        Against::Normal => Some(Level::Normal),
        Against::Hard => Some(Level::Hard),
    };
    let query = Query {
        against: level.map(|level| Computer { level, bluff, character: None }),
        focus: Focus::All,
        seed,
    };
    questions::answer_positions(out, |question| match question {
        Question::Turn(position) => of_turn(&Analysis::of(position, query)),
        Question::OutOfTurn(bystander) => out_of_turn(&OutOfTurn::new(bystander, query)),
    })
}

fn of_turn(analysis: &Analysis) -> Value {
    let rated = |&Rated { action, chance, sound, worth, error }: &Rated| {
        (action.to_string(), Choice { chance, sound, worth, error })
    };
    let reason = analysis.hint_comment();
    let hint = analysis.hint.action.to_string();
    as_json(analysis.moves.iter().map(rated), [hint, reason, analysis.basis()], &analysis.theirs)
}

fn out_of_turn(analysis: &OutOfTurn) -> Value {
    let mut moves = [("wait".to_owned(), analysis.wait), ("exact".to_owned(), analysis.exact)];
    let hint = moves[usize::from(analysis.should_call())].0.clone();
    moves.sort_by(|a, b| b.1.worth.total_cmp(&a.1.worth));
    as_json(moves.into_iter(), [hint, analysis.hint_comment(), analysis.basis()], &analysis.theirs)
}

fn as_json(
    moves: impl Iterator<Item = (String, Choice)>,
    [hint, reason, basis]: [String; 3],
    theirs: &[Counts; 6],
) -> Value {
    let rated = |(name, it): (String, Choice)| {
        let [wins, sound, worth, error] = [it.chance, it.sound, it.worth, it.error].map(rounded);
        json!({"move": name, "wins": wins, "sound": sound, "worth": worth, "error": error})
    };
    json!({
        "moves": moves.map(rated).collect::<Value>(),
        "hint": hint,
        "reason": reason,
        "basis": basis,
        "they_hold": theirs.each_ref().map(|counts| counts.0.iter().copied().map(rounded).collect::<Value>()),
        "expected": theirs.each_ref().map(|counts| rounded(counts.mean())),
    })
}
