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

pub use best_response::BestResponse;
pub use solve::solve;
pub use strategy::{Decision, Strategy};
pub use training::{LONGEST_LINE, Training};
pub use variant::{Line, Variant};

fn knob(name: &str, default: f32) -> f32 {
    static ALL: std::sync::LazyLock<Vec<(String, f32)>> = std::sync::LazyLock::new(|| {
        std::env::vars()
            .filter_map(|(k, v)| Some((k.strip_prefix("K_")?.to_owned(), v.parse().ok()?)))
            .collect()
    });
    ALL.iter().find(|k| k.0 == name).map_or(default, |k| k.1)
}
