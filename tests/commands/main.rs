//! `dice-lab`, run as a user runs it.

mod show;
