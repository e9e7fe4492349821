//! The real screens on Slint's testing back end, with real pointer and key events.

mod access;
mod board;
mod coach;
mod daily;
mod driver;
mod dudo;
mod duel;
mod felt;
mod hex;
mod history;
mod home;
mod house_rules;
mod intent;
mod kiosk;
mod layouts;
mod lessons;
mod limits;
mod lobby;
mod monkey;
#[cfg(feature = "phones")]
mod night;
#[cfg(feature = "phones")]
mod online;
mod opponents;
#[cfg(feature = "phones")]
mod phone;
#[cfg(feature = "phones")]
mod phones;
mod records;
mod replay;
mod roller;
mod rules_in_force;
#[cfg(feature = "phones")]
mod seats;
#[cfg(feature = "phones")]
mod secrecy;
mod settings;
mod soak;
mod tour;
mod walk;
mod window;
