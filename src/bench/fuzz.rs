//! What the targets in `fuzz/` call. Each panics if its reader breaks a promise.

use crate::store::round_trip;

pub fn record(bytes: &[u8]) {
    round_trip::record(bytes);
}

pub fn settings(bytes: &[u8]) {
    round_trip::settings(bytes);
}

pub fn kiosk(bytes: &[u8]) {
    round_trip::kiosk(bytes);
}

#[cfg(feature = "phones")]
pub fn messages(bytes: &[u8]) {
    crate::net::fuzz::converse(bytes);
}
