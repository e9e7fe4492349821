//! Anyone's program as a player. It answers positions as `dice-lab move` does.

use std::collections::HashMap;
use std::sync::Mutex;
use std::thread::{self, ThreadId};
use std::time::Duration;

use engine::host::lock;
use engine::json::{self, Object};
use liars::arena::Outsider;
use liars::mix::{normalised, tidied};
use liars::players::Moves;
use liars::rules::{Move, Position};
use serde::Deserialize;

use super::position;
use super::process::Process;

/// For an answer. The first may take twice as long.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// How far from 1 the chances may add up. Thirds with two decimals just pass.
const ROUNDING: f64 = 0.0101;

/// After an error it is of no more use.
pub struct Program {
    pub patience: Duration,
    command: String,
    process: Process,
    has_answered: bool,
}

impl Program {
    pub fn start(command: &str) -> Result<Self, String> {
        let process = Process::start(command).map_err(|why| format!("run:{command} cannot start: {why}"))?;
        Ok(Self { patience: PATIENCE, command: command.to_owned(), process, has_answered: false })
    }

    pub fn moves(&mut self, position: &Position) -> Result<Moves, String> {
        Ok(self.moves_of(std::slice::from_ref(position))?.swap_remove(0))
    }

    /// It gets them all at once, which is faster than one by one.
    pub fn moves_of(&mut self, positions: &[Position]) -> Result<Vec<Moves>, String> {
        let Some(first) = positions.first() else { return Ok(Vec::new()) };
        self.ask(positions).map_err(|why| self.fault(&why, first))?;
        positions
            .iter()
            .map(|position| self.answer(position).map_err(|why| self.fault(&why, position)))
            .collect()
    }

    fn ask(&mut self, positions: &[Position]) -> Result<(), String> {
        if let Some(line) = self.has_answered.then(|| self.process.waiting_line()).flatten() {
            return Err(format!("printed more than one line for a position: {}", quoted(&line)));
        }
        let lines: String =
            positions.iter().map(|position| position::written(position).to_string() + "\n").collect();
        self.process.send(lines.into_bytes())
    }

    fn answer(&mut self, position: &Position) -> Result<Moves, String> {
        let line = self.process.line(self.patience * if self.has_answered { 1 } else { 2 })?;
        self.has_answered = true;
        read_moves(&line, position)
    }

    fn fault(&self, why: &str, position: &Position) -> String {
        format!("run:{} {why}. Position: {}", self.command, position::written(position))
    }
}

fn read_moves(line: &[u8], position: &Position) -> Result<Moves, String> {
    #[derive(Deserialize)]
    struct Answer {
        moves: Object,
    }
    let Answer { moves: given } =
        serde_json::from_slice(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line)).map_err(|_| {
            format!(r#"printed {}, and an answer is like {{"moves": {{"2x4": 1}}}}"#, quoted(line))
        })?;
    let (terms, mut moves) = (position.terms(), Moves::with_capacity(given.len()));
    for (name, chance) in given.iter().filter(|(_, chance)| chance.as_f64() != Some(0.0)) {
        let Some(chance) = chance.as_f64().filter(|chance| (0.0..=1.0 + ROUNDING).contains(chance)) else {
            let [name, chance] = [name, &chance.to_string()].map(|text| json::brief(text));
            return Err(format!("gave {name} the chance {chance}, and a chance is a number from 0 to 1"));
        };
        let illegal = |rule: String| format!("played the illegal move {}: {rule}", json::brief(name));
        let chosen: Move = name.trim().to_lowercase().parse().map_err(illegal)?;
        terms.check(position.standing_bid(), chosen).map_err(|rule| illegal(rule.to_string()))?;
        moves.push((chosen, chance));
    }
    let total = moves.iter().fold(0.0, |total, (_, chance)| total + chance);
    if (total - 1.0).abs() > ROUNDING {
        return Err(format!("gave chances that add up to {total:.3}, not 1"));
    }
    Ok(tidied(normalised(moves), |chosen| terms.place(chosen)))
}

fn quoted(line: &[u8]) -> String {
    format!("`{}`", json::brief(String::from_utf8_lossy(line).trim()))
}

/// A program for each thread that asks, so that one process plays a whole match.
pub struct Programs {
    command: String,
    patience: Duration,
    idle: Mutex<HashMap<ThreadId, Program>>,
}

impl Programs {
    pub fn new(command: &str, patience: Duration) -> Self {
        Self { command: command.to_owned(), patience, idle: Mutex::default() }
    }
}

impl Outsider for Programs {
    fn moves(&self, position: &Position) -> Result<Moves, String> {
        let thread = thread::current().id();
        let started = lock(&self.idle).remove(&thread);
        let mut program = started.map_or_else(|| Program::start(&self.command), Ok)?;
        program.patience = self.patience;
        let moves = program.moves(position)?;
        lock(&self.idle).insert(thread, program);
        Ok(moves)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use liars::rules::{Bid, Cup};

    use super::*;

    /// More than both pipes and the reader hold.
    const MANY: usize = 20_000;

    #[test]
    fn a_large_batch_is_answered_in_order_and_a_fault_names_its_own_position() {
        // It raises to seven of the face that is bid.
        let mut program = Program::start(r#"sed 's/.*x\(.\)"]}/{"moves":{"7x\1":1}}/; 20000q'"#).unwrap();
        let after = |bid: String| Position::in_duel(Cup::every(5)[0].0, &[bid.parse().unwrap()]);
        let mut positions: Vec<Position> =
            (0..MANY).map(|index| after(format!("2x{}", 1 + index % 6))).collect();
        assert_eq!(program.moves_of(&[]), Ok(Vec::new()));
        let raise = |position: &Position| vec![(Move::Bid(Bid { quantity: 7, ..position.bids[0] }), 1.0)];
        assert_eq!(program.moves_of(&positions), Ok(positions.iter().map(raise).collect()));

        positions[MANY / 2] = after("8x3".to_owned());
        let fault = Program::start(&program.command).unwrap().moves_of(&positions).unwrap_err();
        assert!(fault.contains("illegal move 7x3") && fault.ends_with(r#""bids":["8x3"]}"#), "{fault}");
    }
}
