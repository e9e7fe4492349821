//! The Dice Roller commands.

pub mod arena;
pub mod odds;
pub mod score;
pub mod throws;

use engine::random::{Stream, stream};
use rand::RngExt;
use store::read_json as read;

/// A seed that is drawn is short, because it is printed to be typed again.
fn seed_or_any(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| stream(Stream::Dice, None).random::<u32>().into())
}
