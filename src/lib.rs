//! Dice Duel: Liar's Dice for two, as a window (`dice-duel`) and a command line (`dice-lab`).
//!
//! The two programs and their file formats are the interface. This library holds only their
//! entry points.

// Much is there only for the desktop window, and is unused in a build without it.
#![cfg_attr(not(all(feature = "window", feature = "phones")), allow(dead_code, unused_imports))]

#[macro_use]
mod text;

#[cfg(feature = "screens")]
mod app;
mod audio;
#[cfg(feature = "phones")]
mod awake;
mod bidding;
mod cast;
mod cli;
mod engine;
mod games;
#[cfg(any(feature = "screens", feature = "sound"))]
mod heap;
mod json;
mod lab;
#[cfg(feature = "phones")]
mod net;
mod solver;
mod store;
mod tray;

#[cfg(feature = "screens")]
pub use app::run_window;
pub use lab::run_lab;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
