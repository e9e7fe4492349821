//! The real screens on Slint's testing back end, with real pointer and key events.

mod access;
mod coach;
mod driver;
mod duel;
mod hex;
mod history;
mod kiosk;
mod lobby;
mod monkey;
mod replay;
mod roller;
mod settings;
mod soak;
mod tour;
mod window;
