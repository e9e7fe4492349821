//! A counterfactual regret solver for one round of Liar's Dice between two players, whatever is
//! wild and however the bids are ordered. `docs/opponents.md` has the method.

mod believer;
mod best_response;
pub mod bytes;
mod cfr;
mod checkpoint;
mod counts;
mod export;
mod growth;
mod holding;
mod lanes;
mod line;
mod refuge;
mod rule_of_thumb;
mod seated;
mod showdown;
mod side;
mod solve;
mod stakes;
mod state;
mod strategy;
mod tree;
mod variant;

#[cfg(test)]
pub mod tests;

pub use best_response::BestResponse;
pub use holding::COUNTS;
pub use line::{Line, MOST_RUNGS, Rung, Rungs};
pub use refuge::Refuges;
pub use rule_of_thumb::{Belief, RuleOfThumb};
pub use seated::{Brief, Seated, floor_at, usual_floor};
pub use showdown::TEMPTATION;
pub use solve::{SolveReport, solve};
pub use stakes::Stakes;
pub use strategy::{Action, Choice, Decision, MoveTable, Packed, Strategy};
pub use tree::on_one_thread;
pub use variant::Variant;
