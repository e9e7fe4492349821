//! Runs the program.

use std::io::{Seek, Write};
use std::process::Command;

use serde_json::Value;

/// Standard output, or the one line on standard error if the command failed.
pub fn run(arguments: &[&str], input: &[u8]) -> Result<String, String> {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input).unwrap();
    stdin.rewind().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_dice-lab")).args(arguments).stdin(stdin).output().unwrap();
    if output.status.success() {
        return Ok(String::from_utf8(output.stdout).unwrap());
    }
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(complaint.lines().count(), 1, "{complaint}");
    Err(complaint)
}

pub fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&run(&[arguments, &["--json"]].concat(), b"").unwrap()).unwrap()
}
