//! A process gets one event loop, so trying again means starting again.

use std::ffi::OsStr;
use std::io;
use std::process::Command;

/// Starts the program anew with this variable set. It returns only if that fails.
pub fn with((name, value): (&str, impl AsRef<OsStr>)) -> io::Error {
    let mut again = match std::env::current_exe() {
        Ok(program) => Command::new(program),
        Err(error) => return error,
    };
    again.args(std::env::args_os().skip(1)).env(name, value);
    #[cfg(unix)]
    return std::os::unix::process::CommandExt::exec(&mut again);
    #[cfg(not(unix))]
    match again.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(error) => error,
    }
}
