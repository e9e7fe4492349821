//! The tour of the taverns, as values. Each module imports only those above it.
#[macro_use]
extern crate text;

mod feat;
mod habit;
mod soundness;
mod star;

mod route;

mod gift;
mod outing;

mod notebook;

mod journey;

mod news;

pub mod simulation;

#[cfg(test)]
mod tests;

pub use gift::{Gift, Kind};
pub use journey::{Journey, Step};
pub use news::News;
pub use notebook::Page;
pub use outing::{Encounter, Outing};
pub use route::{Table, Tavern};
pub use star::Star;
