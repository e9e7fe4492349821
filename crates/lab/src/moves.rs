//! `dice-lab move`.

use std::io::Write;

use engine::player::{Character, Computer, Level};
use liars::players::{Moves, Opponent, cuts_in};
use serde_json::{Map, Value, json};

use super::position::Question;
use super::{Outcome, questions};

#[derive(clap::Args)]
pub struct Arguments {
    /// Whose moves to print [default: the character's]
    #[arg(long, value_parser = super::values::level(), required_unless_present = "character")]
    level: Option<Level>,
    /// Play with this character's habit, such as pip; only at the character's own level
    #[arg(long, value_name = "NAME", value_parser = super::values::character())]
    character: Option<Character>,
    /// The bluffing slider, 0 to 100 [default: the level's own]
    #[arg(long, value_parser = clap::value_parser!(u8).range(..=100), allow_negative_numbers = true)]
    bluff: Option<u8>,
}

pub fn run(&Arguments { level, character, bluff }: &Arguments, out: &mut impl Write) -> Outcome {
    let level = level.or(character.map(Character::level)).unwrap_or_default();
    let computer = Computer { level, bluff, character };
    questions::answer_positions(out, |question| match question {
        Question::Turn(position) => json!({"moves": as_json(computer.moves(position))}),
        Question::OutOfTurn(bystander) => {
            let exact = cuts_in(computer, bystander);
            let moves = [("exact", exact), ("wait", 1.0 - exact)].into_iter().filter(|it| it.1 > 0.0);
            json!({"moves": moves.collect::<Value>()})
        }
    })
}

pub fn as_json(moves: Moves) -> Value {
    moves
        .into_iter()
        .map(|(chosen, chance)| (chosen.to_string(), chance.into()))
        .collect::<Map<_, _>>()
        .into()
}
