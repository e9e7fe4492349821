//! Keeps right-to-left text from reordering the sentence around it.

use unicode_bidi::BidiClass::{AL, R, RLE, RLI, RLO};
use unicode_bidi::bidi_class;

/// `text` between direction isolates if it needs them, and otherwise as it is.
pub fn isolated(text: &str) -> String {
    let is_right_to_left = |letter| matches!(bidi_class(letter), R | AL | RLE | RLI | RLO);
    if text.chars().any(is_right_to_left) { format!("\u{2068}{text}\u{2069}") } else { text.to_owned() }
}
