//! The controller: the only code that knows Slint. `docs/architecture.md` gives the order of its parts.

#[macro_use]
mod shell;

mod coach;
mod daily;
#[cfg(feature = "window")]
mod desktop;
mod felt;
mod fonts;
mod games;
mod kiosk;
mod launch;
mod look;
mod menu;
mod models;
#[cfg(feature = "phones")]
mod phones;
mod places;
mod restart;
mod roster;
mod screens;
mod standings;
mod summary;
mod table;
mod tour;

mod dudo;
mod duel;
mod hex;
mod roller;

#[cfg(all(test, feature = "window-tests"))]
mod tests;

use ::screens as ui;
pub use launch::run_window;
