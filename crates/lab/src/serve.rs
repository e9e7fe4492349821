//! `dice-lab serve`.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;
use serde_json::json;
use tables::{Hall, HallSettings};

use super::Outcome;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where the tables are kept. It is made if it is missing
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
    /// Port 0 takes the one that DIR last had, or else a free one
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7777")]
    listen: SocketAddr,
    /// The proxy whose X-Forwarded-For is believed, such as 127.0.0.1
    #[arg(long, value_name = "IP")]
    proxy: Option<IpAddr>,
    /// The first letters of this server's codes, by which a proxy routes [default: any]
    #[arg(long, value_name = "LETTERS")]
    letters: Option<String>,
    /// How long a table is kept after its last change
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = value_parser!(u32).range(1..=3650))]
    keep_days: u32,
    /// How many tables are kept
    #[arg(long, value_name = "N", default_value_t = 5000, value_parser = count())]
    tables: u32,
    /// How many tables one address may open in a day
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = count())]
    tables_per_address: u32,
    /// How many sockets may be open
    #[arg(long, value_name = "N", default_value_t = 8000, value_parser = count())]
    connections: u32,
    /// How many sockets one address may have open
    #[arg(long, value_name = "N", default_value_t = 256, value_parser = count())]
    connections_per_address: u32,
}

fn count() -> clap::builder::RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..=1_000_000)
}

pub fn run(arguments: Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let hall = Hall::open(HallSettings {
        data: arguments.data,
        listen: arguments.listen,
        proxy: arguments.proxy,
        letters: arguments.letters,
        keep: Duration::from_secs(u64::from(arguments.keep_days) * 24 * 3600),
        tables: arguments.tables as usize,
        tables_per_address: arguments.tables_per_address as usize,
        connections: arguments.connections as usize,
        connections_per_address: arguments.connections_per_address as usize,
        log: |line| drop(writeln!(io::stderr(), "dice-lab: {line}")),
    })?;
    let (url, socket) = (format!("http://{}/", hall.address()), format!("ws://{}/socket", hall.address()));
    if json {
        writeln!(out, "{}", json!({"url": url, "socket": socket}))?;
    } else {
        writeln!(out, "Open {url} to play. Ctrl+C stops the server, and keeps its tables.")?;
    }
    out.flush()?;
    hall.run();
    Ok(())
}
