//! `dice-lab`, run as a user runs it.

mod lab;
mod show;
mod solver;
