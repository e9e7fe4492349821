//! `dice-lab`, run as a user runs it.

mod hex;
mod lab;
mod roller;
mod show;
mod solver;
