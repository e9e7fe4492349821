//! `dice-lab serve`, on loopback.

#[cfg(target_os = "linux")]
mod caddy;
mod guest;
mod keeping;
mod limits;
mod server;
mod tables;
