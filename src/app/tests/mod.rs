//! The real screens on Slint's testing back end, with real pointer and key events.

mod access;
mod coach;
mod driver;
mod duel;
mod history;
mod lobby;
mod monkey;
mod replay;
mod settings;
mod tour;
