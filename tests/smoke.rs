//! The real program under Xvfb, played with real keys and clicks.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_dice-duel");
const PATIENCE: Duration = Duration::from_secs(120);

/// Ends with the test, however that ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn start_display(arguments: &[&str]) -> (Running, String) {
    let mut server = Command::new("Xvfb");
    server
        .args(["-displayfd", "1", "-screen", "0", "1180x720x24", "-nolisten", "tcp", "-noreset"])
        .args(arguments);
    let mut server =
        Running(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"));
    let mut number = String::new();
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
    (server, format!(":{}", number.trim()))
}

fn steps(directory: &Path) -> Vec<Value> {
    let files = directory.join("matches").read_dir().into_iter().flatten().flatten();
    let mut records =
        files.filter_map(|file| serde_json::from_slice::<Value>(&std::fs::read(file.path()).ok()?).ok());
    records.next().and_then(|record| record["steps"].as_array().cloned()).unwrap_or_default()
}

fn play_a_round(display_arguments: &[&str], environment: &[(&str, &str)]) {
    let (_server, display) = start_display(display_arguments);
    let home = TempDir::new().unwrap();
    let settings = json!({"seat": 1, "muted": true, "language": "en", "reduced_motion": true});
    std::fs::write(home.path().join("settings.json"), settings.to_string()).unwrap();
    let mut game = Command::new(PROGRAM);
    game.arg("--config-dir").arg(home.path()).args(["--seed", "1"]).envs(environment.iter().copied());
    game.env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY").env_remove("SLINT_BACKEND");
    let mut game = Running(game.spawn().unwrap());

    // Input that comes before the screen is ready is ignored, so it is repeated until it has acted.
    let mut repeat_until = |input: &[&str], done: &dyn Fn(&[Value]) -> bool| {
        let began = Instant::now();
        while !done(&steps(home.path())) {
            assert_eq!(game.0.try_wait().unwrap(), None, "the program ended");
            assert!(began.elapsed() < PATIENCE, "{input:?} left the record at {:?}", steps(home.path()));
            for command in input {
                Command::new("xdotool").args(command.split(' ')).env("DISPLAY", &display).output().unwrap();
                sleep(Duration::from_millis(700));
            }
        }
    };
    let focus = "search --onlyvisible --name Dice.Duel windowfocus";
    // The lobby's Play button. On the table that place is bare felt.
    repeat_until(&[focus, "mousemove 400 595 click 1"], &|steps| !steps.is_empty());
    repeat_until(&[focus, "key c", "key Return"], &|steps| steps.contains(&json!("challenge")));
    repeat_until(&[focus, "key Return"], &|steps| {
        steps.iter().filter(|step| step["roll"].is_array()).count() > 1
    });
    assert!(steps(home.path())[1]["bid"].is_string(), "the computer opened");
}

#[test]
fn a_round_is_played_with_opengl() {
    play_a_round(&[], &[]);
}

#[test]
fn without_opengl_the_software_renderer_takes_over() {
    play_a_round(&["-extension", "GLX"], &[("__EGL_VENDOR_LIBRARY_FILENAMES", "none")]);
}

#[test]
fn an_error_is_one_line() {
    for (arguments, cause) in
        [(&["missing.json"][..], "missing.json"), (&["--seed", "x"], "--seed"), (&[], "display")]
    {
        let home = TempDir::new().unwrap();
        let mut game = Command::new(PROGRAM);
        game.args(arguments).arg("--config-dir").arg(home.path());
        let output = game.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && message.lines().count() == 1 && message.contains(cause),
            "{message}"
        );
    }
}
