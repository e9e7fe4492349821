//! How both programs read their arguments and end: an error is one line on stderr.

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;

/// Play and learn Liar's Dice
#[derive(Parser)]
#[command(name = "dice-duel", version)]
pub struct WindowArguments {
    /// Keep settings and matches here, not in the platform's config directory
    #[arg(long, value_name = "DIR")]
    pub config_dir: Option<PathBuf>,
    /// Make the dice repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Run full screen for visitors, as kiosk.toml in the config directory says, and save nothing
    #[arg(long)]
    pub kiosk: bool,
    /// Open a table for phones at this address and port alone, such as 192.168.1.20:7776
    #[arg(long, value_name = "ADDRESS")]
    pub listen: Option<std::net::SocketAddr>,
    /// A record to open in replay
    pub record: Option<PathBuf>,
}

pub fn run<A: Parser>(program: &str, main: impl FnOnce(A) -> Result<(), Box<dyn Error>>) -> ExitCode {
    let arguments = match A::try_parse() {
        Ok(arguments) => arguments,
        Err(help) if !help.use_stderr() => {
            let _ = help.print();
            return ExitCode::SUCCESS;
        }
        Err(error) => {
            complain(program, &format!("{}; see {program} --help", usage_fault(&error)));
            return ExitCode::from(2);
        }
    };
    match main(arguments) {
        Err(error) if !is_closed_pipe(error.as_ref()) => {
            complain(program, &error.to_string());
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// clap's first paragraph names the fault; the rest is advice.
fn usage_fault(error: &clap::Error) -> String {
    if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        return "a command is needed".to_owned();
    }
    let message = error.to_string();
    let fault = message.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    fault.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// A message may quote a file or its name, so control characters are spelled out.
fn complain(program: &str, message: &str) {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    let line: String = message.chars().map(spell).collect();
    let _ = writeln!(io::stderr(), "{program}: {line}");
}
