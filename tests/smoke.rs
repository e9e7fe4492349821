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
const FOCUS: &str = "search --onlyvisible --name Dice.Duel windowfocus";
const WINDOW: [&str; 2] = ["-name", "Dice Duel"];
const OPENGL: (&str, &str) = ("SLINT_BACKEND", "winit-femtovg");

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

fn xdotool(display: &str, command: &str) -> String {
    let output = Command::new("xdotool").args(command.split(' ')).env("DISPLAY", display).output().unwrap();
    sleep(Duration::from_millis(700));
    String::from_utf8(output.stdout).unwrap()
}

fn game_on(display: &str, home: &TempDir) -> Command {
    let mut game = Command::new(PROGRAM);
    game.arg("--config-dir").arg(home.path()).args(["--seed", "1"]);
    game.env("DISPLAY", display).env_remove("WAYLAND_DISPLAY").env_remove("SLINT_BACKEND");
    game
}

/// Returns whether the program was still drawing with OpenGL at the end.
fn play_a_round(display_arguments: &[&str], environment: &[(&str, &str)]) -> bool {
    let (_server, display) = start_display(display_arguments);
    let home = TempDir::new().unwrap();
    let settings = json!({"seat": 1, "muted": true, "language": "en", "reduced_motion": true});
    std::fs::write(home.path().join("settings.json"), settings.to_string()).unwrap();
    let mut game = Running(game_on(&display, &home).envs(environment.iter().copied()).spawn().unwrap());

    // Input that comes before the screen is ready is ignored, so it is repeated until it has acted.
    let mut repeat_until = |input: &[&str], done: &dyn Fn(&[Value]) -> bool| {
        let began = Instant::now();
        while !done(&steps(home.path())) {
            assert_eq!(game.0.try_wait().unwrap(), None, "the program ended");
            assert!(began.elapsed() < PATIENCE, "{input:?} left the record at {:?}", steps(home.path()));
            for command in input {
                xdotool(&display, command);
            }
        }
    };
    // The front door's quick match. On the table that place has no control.
    repeat_until(&[FOCUS, "mousemove 300 235 click 1"], &|steps| !steps.is_empty());
    repeat_until(&[FOCUS, "key c", "key Return"], &|steps| steps.contains(&json!("challenge")));
    repeat_until(&[FOCUS, "key Return"], &|steps| {
        steps.iter().filter(|step| step["roll"].is_array()).count() > 1
    });
    assert!(steps(home.path())[1]["bid"].is_string(), "the computer opened");
    // Falling back restarts the program in the same process, without the libraries that it had loaded.
    let libraries = std::fs::read_to_string(format!("/proc/{}/maps", game.0.id())).unwrap();
    ["libGL.so", "libEGL.so"].iter().any(|name| libraries.contains(name))
}

#[test]
fn a_round_is_played_with_opengl() {
    assert!(play_a_round(&[], &[OPENGL]));
}

#[test]
fn without_opengl_the_software_renderer_takes_over() {
    assert!(!play_a_round(&["-extension", "GLX"], &[OPENGL, ("__EGL_VENDOR_LIBRARY_FILENAMES", "none")]));
}

#[test]
fn without_any_system_font_the_bundled_ones_serve() {
    let folder = TempDir::new().unwrap();
    let (file, path) = (folder.path().join("fonts.conf"), folder.path().to_str().unwrap());
    std::fs::write(&file, format!("<fontconfig><dir>{path}/none</dir></fontconfig>")).unwrap();
    play_a_round(&[], &[("FONTCONFIG_FILE", file.to_str().unwrap()), ("XDG_CACHE_HOME", path)]);
    let caches = folder.path().join("fontconfig").read_dir().into_iter().flatten();
    assert_ne!(caches.count(), 0, "the font cache belongs in the cache folder, not the working one");
}

#[test]
fn a_kiosk_fills_the_screen_does_not_quit_and_writes_nothing() {
    let (_server, display) = start_display(&["-screen", "0", "720x1280x24"]);
    let (home, journal) = (TempDir::new().unwrap(), tempfile::NamedTempFile::new().unwrap());
    std::fs::write(home.path().join("kiosk.toml"), "games = ['roller']\nvolume = 0").unwrap();
    let mut game = game_on(&display, &home);
    let mut game = Running(game.arg("--kiosk").stdout(journal.reopen().unwrap()).spawn().unwrap());
    let began = Instant::now();
    while !std::fs::read_to_string(journal.path()).unwrap().contains("match began: roller") {
        assert!(game.0.try_wait().unwrap().is_none() && began.elapsed() < PATIENCE);
        for command in [FOCUS, "key ctrl+q", "key F11", "key Return"] {
            xdotool(&display, command);
        }
    }
    let geometry = xdotool(&display, "search --onlyvisible --name Dice.Duel getwindowgeometry");
    assert!(geometry.contains("720x1280"), "{geometry}");
    assert_eq!(home.path().read_dir().unwrap().count(), 1);
}

/// Waits until what `program` prints holds every one of `parts`, and returns it.
fn wait_for(display: &str, program: &str, arguments: &[&str], parts: &[&str]) -> String {
    let began = Instant::now();
    loop {
        let output = Command::new(program).args(arguments).env("DISPLAY", display).output().unwrap();
        let found = String::from_utf8_lossy(&output.stdout).into_owned();
        if parts.iter().all(|part| found.contains(part)) {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "{parts:?} are not all in {found}");
        sleep(Duration::from_millis(200));
    }
}

/// The game under a window manager.
fn on_openbox(settings: &Value, scale: &str, check: impl FnOnce(&str, &str)) {
    let (_server, display) = start_display(&[]);
    let home = TempDir::new().unwrap();
    let file = home.path().join("settings.json");
    std::fs::write(&file, settings.to_string()).unwrap();
    let mut manager = Command::new("openbox");
    manager.env("DISPLAY", &display).env("XDG_CACHE_HOME", home.path()).stderr(Stdio::null());
    let _manager = Running(manager.spawn().unwrap());
    wait_for(&display, "xprop", &["-root"], &["_NET_CLIENT_LIST(WINDOW)"]);
    let _game = Running(game_on(&display, &home).env("WINIT_X11_SCALE_FACTOR", scale).spawn().unwrap());
    wait_for(&display, "xwininfo", &WINDOW, &["IsViewable"]);
    check(&display, file.to_str().unwrap());
}

#[test]
fn the_window_has_its_icon_and_opens_maximized_if_it_was_left_so() {
    let settings = json!({"muted": true, "window": {"width": 600, "height": 500, "maximized": true}});
    on_openbox(&settings, "1", |display, _| {
        wait_for(display, "xprop", &WINDOW, &["(64 x 64)", "_NET_WM_STATE_MAXIMIZED_VERT"]);
    });
}

#[test]
fn a_window_too_large_for_the_screen_fits_it_with_its_frame() {
    on_openbox(&json!({"muted": true}), "1.25", |display, _| {
        let geometry = wait_for(display, "xwininfo", &WINDOW, &["Width: 11"]);
        let figure = |name: &str| -> i32 {
            geometry.split(name).nth(1).unwrap().lines().next().unwrap().trim().parse().unwrap()
        };
        let top = figure("Absolute upper-left Y:");
        assert!(top > 0 && top + figure("Height:") <= 720, "{geometry}");
    });
}

#[test]
fn one_press_leaves_the_full_screen_that_the_window_manager_made() {
    on_openbox(&json!({"muted": true, "window": {"width": 600, "height": 500}}), "1", |display, settings| {
        wait_for(display, "wmctrl", &["-r", "Dice Duel", "-b", "add,fullscreen"], &[]);
        wait_for(display, "cat", &[settings], &[r#""full_screen": true"#, r#""width":600"#]);
        xdotool(display, "key F11");
        wait_for(display, "xwininfo", &WINDOW, &["Width: 600"]);
    });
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
