// No console window opens on Windows.
#![cfg_attr(not(test), windows_subsystem = "windows")]
// Much is there only for the desktop window, and is unused in a build without it.
#![cfg_attr(not(all(feature = "window", feature = "phones")), allow(dead_code, unused_imports))]

#[macro_use]
extern crate text;

mod app;

fn main() -> std::process::ExitCode {
    app::run_window()
}
