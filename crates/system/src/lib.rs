//! What both programs ask of the machine.

#[cfg(feature = "awake")]
pub mod awake;
pub mod cli;
pub mod heap;
pub mod resources;
