//! Commands that answer each line of stdin, so that another program can talk to them.

use std::io::{self, BufRead, Read, Write};

use serde_json::Value;

use super::Outcome;

/// In bytes. A position with all 180 bids of Dudo takes about 1,500.
const LONGEST_LINE: usize = 4096;

/// Each answer is flushed before the next line is read. The first bad line ends the command.
pub fn answer_each(out: &mut impl Write, answer: impl Fn(&[u8]) -> Result<Value, String>) -> Outcome {
    let mut input = io::stdin().lock();
    let lines = std::iter::from_fn(|| input.by_ref().take(LONGEST_LINE as u64 + 1).split(b'\n').next());
    for (number, line) in (1u64..).zip(lines) {
        let answer = match line? {
            line if line.len() <= LONGEST_LINE => answer(&line),
            _ => Err(format!("it is longer than the limit of {LONGEST_LINE} bytes")),
        };
        let text = answer.map_err(|why| format!("line {number}: {why}"))?.to_string();
        writeln!(out, "{text}")?;
        out.flush()?;
    }
    Ok(())
}
