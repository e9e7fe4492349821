//! A counterfactual regret solver for one round of Liar's Dice. `docs/solver.md` has the method.

pub mod asset;
mod best_response;
mod cfr;
mod checkpoint;
mod counts;
mod engine;
mod export;
mod growth;
mod lanes;
mod rule_of_thumb;
mod showdown;
mod solve;
mod strategy;
mod training;
mod tree;
mod variant;

#[cfg(test)]
mod tests;

pub use best_response::BestResponse;
pub use showdown::TEMPTATION;
pub use solve::solve;
pub use strategy::{Decision, Strategy};
pub use training::{STAGES, Training};
pub use variant::{Line, Variant};
