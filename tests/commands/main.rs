//! `dice-lab`, run as a user runs it.

mod hex;
mod lab;
mod show;
mod solver;
