//! Commands that answer each line of stdin, so that another program can talk to them.

use std::io::{self, BufRead, BufReader, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::Value;

use super::Outcome;
use super::position::{self, Question};

/// In bytes. A position with all 336 bids that eight leopards allow takes about 3,000.
const LONGEST_LINE: usize = 4096;

/// A blank line asks nothing. Like a file, the input may be UTF-16 with a byte-order mark.
pub fn answer_positions(out: &mut impl Write, answer: impl Fn(&Question) -> Value) -> Outcome {
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(io::stdin());
    answer_each(BufReader::new(text), out, |line| Ok(position::read(line)?.as_ref().map(&answer)))
}

/// Each answer is flushed before the next line is read. The first bad line ends the command.
pub fn answer_each(
    mut input: impl BufRead,
    out: &mut impl Write,
    answer: impl Fn(&[u8]) -> Result<Option<Value>, String>,
) -> Outcome {
    let lines = std::iter::from_fn(|| input.by_ref().take(LONGEST_LINE as u64 + 1).split(b'\n').next());
    for (number, line) in (1u64..).zip(lines) {
        let answer = match line? {
            line if line.len() <= LONGEST_LINE => answer(&line),
            _ => Err(format!("it is longer than the limit of {LONGEST_LINE} bytes")),
        };
        if let Some(answer) = answer.map_err(|why| format!("line {number}: {why}"))? {
            writeln!(out, "{}", answer.to_string().as_str())?;
            out.flush()?;
        }
    }
    Ok(())
}
