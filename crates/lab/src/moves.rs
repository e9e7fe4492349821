//! `dice-lab move`.

use std::fmt::Display;
use std::io::Write;

use engine::player::{Computer, Level};
use liars::duel::hands;
use liars::duel::opponents::Policy;
use liars::{dudo, mix};
use serde_json::{Map, Value, json};

use super::position::{DuelPosition, Position};
use super::{Outcome, questions};

#[derive(clap::Args)]
pub struct Arguments {
    /// Whose moves to print
    #[arg(long, value_parser = super::values::level())]
    level: Level,
    /// The bluffing slider, 0 to 100 [default: the level's own]
    #[arg(long, value_parser = clap::value_parser!(u8).range(..=100), allow_negative_numbers = true)]
    bluff: Option<u8>,
}

pub fn run(&Arguments { level, bluff }: &Arguments, out: &mut impl Write) -> Outcome {
    let computer = Computer { level, bluff };
    questions::answer_positions(out, |position| {
        Ok(match position {
            Position::Duel(DuelPosition { hand, bids }) => {
                answer(Policy::new(computer, &bids).moves(hands::index_of(hand)))
            }
            Position::Dudo(position) => answer(dudo::opponents::moves(computer, &position)),
        })
    })
}

fn answer(moves: mix::Mix<impl Display>) -> Value {
    let moves = moves.into_iter().map(|(chosen, chance)| (chosen.to_string(), chance.into()));
    json!({"moves": moves.collect::<Map<_, _>>()})
}
