//! Easy and Normal as they play Dice Duel. Here the slider is a threshold: on each turn the
//! reluctance to bluff is random, and they bluff when the slider stands above it.

pub mod easy;
pub mod normal;
