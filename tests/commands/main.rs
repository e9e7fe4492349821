//! `dice-lab`, run as a user runs it.

mod arena;
mod coach;
mod dudo;
mod dudo_coach;
mod hex;
#[cfg(feature = "phones")]
mod host;
mod house_rules;
mod lab;
mod moves;
mod policy;
#[cfg(unix)]
mod programs;
mod review;
mod roller;
#[cfg(all(feature = "phones", unix))]
mod serve;
mod show;
mod solver;
mod tour;
