// No console window opens on Windows.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    dice_duel::run_window()
}
