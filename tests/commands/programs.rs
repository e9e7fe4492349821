//! `arena --players run:COMMAND`.

use std::io::Read;
use std::process::{Command, Stdio};

use liars::rules::Preset;

use crate::lab;

const LAB: &str = env!("CARGO_BIN_EXE_dice-lab");

fn arena(players: &str) -> Command {
    let mut arena = Command::new(LAB);
    arena.args(["arena", "--players", players, "--seed", "1", "--patience", "1"]);
    arena.env("RAYON_NUM_THREADS", "1").stdout(Stdio::null()).stderr(Stdio::piped());
    arena
}

/// The programs share the arena's stderr, so this returns only once none of them is left.
fn complaint(players: &str) -> String {
    let output = arena(players).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{players}: {said}");
    said.lines().find(|line| line.starts_with("dice-lab: ")).unwrap().to_owned()
}

#[test]
fn a_program_plays_as_the_level_that_it_answers_for() {
    let presets = Preset::ALL.iter().map(|it| (vec!["--game", "dudo", "--rules", it.name], "easy,easy"));
    for (game, others) in presets.chain([(vec![], "easy")]) {
        let series = |first: &str| {
            let players = format!("{first},{others}");
            let arguments = [&["arena", "--players", &players, "--matches", "6", "--seed", "1"], &game[..]];
            let mut report = lab::json(&arguments.concat());
            assert_eq!(report["players"][0].take(), first);
            report
        };
        assert_eq!(
            series(&format!(r#"run:A="1,2" B=3\,4 '{LAB}' move --level hard"#)),
            series("hard"),
            "{game:?}"
        );
    }
}

#[test]
fn one_process_plays_the_series_however_it_spells_its_answers() {
    let bot = r#"echo started >&2; while read -r line; do case $line in
        *'[]'*) printf '\n{"id": 1, "moves": {"1X2": 0.33, "1x3": 0.33, "1x4": 0.33, "challenge": 0}}\r\n';;
        *) echo '{"moves": {"Challenge": 1}}';; esac; done; echo ended >&2"#;
    let output = arena(&format!("run:{bot},easy")).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "started\nended\n");
    assert!(output.status.success());
}

#[test]
fn a_failing_program_stops_the_series_with_the_cause_and_the_position() {
    let answering = |moves| format!(r#"read line; echo '{{"moves": {moves}}}'; cat >/dev/null"#);
    for (command, cause) in [
        ("./no-such-program".to_owned(), "was not found"),
        ("/dev/null".to_owned(), "cannot be run"),
        ("read line; exit 3".to_owned(), "ended without an answer (exit status: 3)"),
        ("exec >&-; sleep 600".to_owned(), "closed its output"),
        ("sleep 600 & sleep 600".to_owned(), "stalled: no answer within 2 s"),
        (answering(r#"{"1x1": 1}"#), "stalled: no answer within 1 s"),
        ("yes rubbish".to_owned(), "printed `rubbish`, and an answer is like"),
        (r"printf '\377\033[2J\n'".to_owned(), r"\u{1b}[2J`"),
        ("cat".to_owned(), "and an answer is like"),
        ("cat /dev/zero".to_owned(), "a line longer than the limit of 65536 bytes"),
        (answering(r#"{"challenge": 1}"#), "illegal move challenge: the opener must bid"),
        (answering(r#"{"1x2": 0.999, "11x2": 0.001}"#), "illegal move 11x2: only 10 dice are in play"),
        (answering(r#"{"fold": 1}"#), "illegal move fold"),
        (answering(r#"{"1x2": -0.5, "1x3": 1.5}"#), "gave 1x2 the chance -0.5"),
        (answering(r#"{"1x2": "often"}"#), r#"gave 1x2 the chance "often""#),
        (answering(r#"{"1x2": 0.5, "1x3": 0.4}"#), "add up to 0.900, not 1"),
        (answering("{}"), "add up to 0.000, not 1"),
    ] {
        let said = complaint(&format!("run:{command},easy"));
        assert!(said.contains(cause) && said.contains(r#"Position: {"game":"duel","hand":["#), "{said}");
    }
}

#[test]
fn a_killed_arena_leaves_no_program_behind() {
    let mut arena = arena("run:echo >&2; sleep 600; true,easy").spawn().unwrap();
    let mut stderr = arena.stderr.take().unwrap();
    stderr.read_exact(&mut [0]).unwrap();
    arena.kill().unwrap();
    arena.wait().unwrap();
    // It ends when the last process that holds it does.
    assert_eq!(stderr.read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_bad_command_is_refused_before_anything_runs() {
    for (players, fault) in [
        ("run:,easy", "run: needs a command"),
        ("run:bot 'a,easy", "lacks its closing '"),
        ("run:bot 1,2,easy", "a comma within a command goes in quotes"),
    ] {
        assert!(complaint(players).contains(fault), "{players}");
    }
    let refusal = lab::run(&["arena", "--game", "hex", "--players", "run:bot,easy"], b"").unwrap_err();
    assert!(refusal.contains("run:bot plays only --game duel or dudo"), "{refusal}");
}
