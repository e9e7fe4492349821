//! A counterfactual regret solver for one round of Liar's Dice between two players, whatever is
//! wild and however the bids are ordered. `docs/solver.md` has the method.

mod best_response;
mod cfr;
mod counts;
pub mod export;
mod growth;
mod lanes;
mod line;
mod rule_of_thumb;
mod seated;
mod showdown;
mod solve;
mod state;
mod strategy;
mod tree;
mod variant;

#[cfg(test)]
pub mod tests;

pub use best_response::BestResponse;
pub use lanes::Lanes;
pub use line::{Line, MOST_RUNGS, Rung, Rungs};
pub use rule_of_thumb::RuleOfThumb;
pub use seated::{Brief, usual_floor};
pub use showdown::TEMPTATION;
pub use solve::solve;
pub use state::{Progress, Solver};
pub use strategy::{Action, Choice, Packed, Play, Strategy, Table};
pub use tree::{Node, Tally};
pub use variant::{Claim, Variant};
