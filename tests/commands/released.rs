//! Holds `dice-lab` to what its released version printed. See `tests/released/README.md`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released")
}

/// The name of each file in `printed/`, and the command that made it.
fn commands() -> Vec<(&'static str, &'static str)> {
    let lines = include_str!("../released/commands.txt").lines();
    let listed = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    listed.map(|line| line.split_once(' ').unwrap_or((line, ""))).collect()
}

/// Standard output or, after a failure, the exit status and standard error.
fn printed_by(command: &str) -> String {
    let (arguments, input) = match command.split_once(" < ") {
        Some((arguments, file)) => (arguments, File::open(folder().join(file)).unwrap().into()),
        None => (command, Stdio::null()),
    };
    let mut lab = Command::new(env!("CARGO_BIN_EXE_dice-lab"));
    lab.args(arguments.split_whitespace()).current_dir(folder()).env("TZ", "UTC").stdin(input);
    let output = lab.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap().replace("dice-lab.exe", "dice-lab");
    match output.status.code().unwrap() {
        0 => text(output.stdout),
        status => format!("exit {status}\n{}", text(output.stderr)),
    }
}

/// The first place at which `now` lacks or changes something in `released`.
fn json_difference(released: &Value, now: &Value) -> Option<String> {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => released.iter().find_map(|(key, value)| {
            let Some(now) = now.get(key) else { return Some(format!(".{key} is missing")) };
            Some(format!(".{key}{}", json_difference(value, now)?))
        }),
        (Value::Array(released), Value::Array(now)) if released.len() == now.len() => (0..now.len())
            .find_map(|index| Some(format!("[{index}]{}", json_difference(&released[index], &now[index])?))),
        (Value::Number(a), Value::Number(b))
            if a.is_f64() && b.is_f64() && (a.as_f64()? - b.as_f64()?).abs() < 1e-9 =>
        {
            None
        }
        _ => (released != now).then(|| format!(" was {released}, and is {now}")),
    }
}

fn text_difference(released: &str, now: &str) -> Option<String> {
    let mut lines = released.split_inclusive('\n').zip(now.split_inclusive('\n'));
    let (was, is) = lines.find(|(was, is)| was != is).unwrap_or((released, now));
    (was != is).then(|| format!("\n  was {was:?}\n  is  {is:?}"))
}

/// Help may gain commands, options and values, so it need only keep its words in their order.
fn help_difference(released: &str, now: &str) -> Option<String> {
    let is_gap = |c: char| c.is_whitespace() || ",.[]".contains(c);
    let mut now = now.split(is_gap);
    let lost = released.split(is_gap).find(|&word| !word.is_empty() && !now.any(|it| it == word))?;
    Some(format!(" has lost or moved {lost:?}"))
}

fn difference(name: &str, released: &str, now: &str) -> Option<String> {
    if name.starts_with("help") {
        return help_difference(released, now);
    }
    let mut now = now.to_owned();
    if name.starts_with("review-") {
        // The release rounded a figure that is not certain to 0% or 100%.
        now = now.replace("under 1%", "0%").replace("over 99%", "100%");
    }
    if !name.ends_with(".json") {
        return text_difference(released, &now);
    }
    let lines = |text: &str| text.lines().map(serde_json::from_str::<Value>).collect::<Result<Value, _>>();
    match lines(&now) {
        Ok(now) => json_difference(&lines(released).unwrap(), &now),
        Err(_) => Some(format!(" is not JSON: {now}")),
    }
}

#[test]
fn every_command_prints_what_it_did() {
    let check = |(name, command): (&str, &str)| {
        let released = fs::read_to_string(folder().join("printed").join(name)).unwrap();
        Some(format!("dice-lab {command}: {}", difference(name, &released, &printed_by(command))?))
    };
    let differences: Vec<String> = commands().into_iter().filter_map(check).collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn every_stored_output_has_its_command() {
    let files = fs::read_dir(folder().join("printed")).unwrap();
    let stored: BTreeSet<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(stored, commands().into_iter().map(|(name, _)| name.to_owned()).collect());
}

#[test]
fn only_new_fields_and_hedged_certainties_are_let_through() {
    let released = json!({"wins": [1, 2], "share": 0.5, "mark": null}).to_string();
    let passes = |now: Value| difference("arena.json", &released, &now.to_string()).is_none();
    assert!(passes(json!({"wins": [1, 2], "share": 0.5, "mark": null, "ranks": [2, 1]})));
    assert!(!passes(json!({"wins": [1, 2], "share": 0.5})));
    assert!(!passes(json!({"wins": [1, 2, 0], "share": 0.5, "mark": null})));
    assert!(!passes(json!({"wins": [1, 2.0], "share": 0.5, "mark": null})));
    assert!(!passes(json!({"wins": [1, 2], "share": 0.500001, "mark": null})));

    let passes = |name, now| difference(name, "0% or 100%\n", now).is_none();
    assert!(passes("review-a.txt", "under 1% or over 99%\n"));
    assert!(!passes("show-a.txt", "under 1% or over 99%\n"));
    assert!(!passes("review-a.txt", "1% or 99%\n"));
    assert!(!passes("review-a.txt", "0% or 100%\nMore\n"));
}

#[test]
fn help_may_only_grow() {
    let passes = |now| difference("help.txt", "--game [duel, hex]\n--seed\n", now).is_none();
    assert!(passes("--game [duel, dudo, hex]\n--rules\n--seed\n"));
    assert!(!passes("--game [duel, dudo]\n--seed\n"));
    assert!(!passes("--game [duel, hex]\n--seeds\n"));
}
