//! Chances as percentages. Only a chance of exactly 0 or 1 reads as 0% or 100%.

use super::decimal;

/// A whole percentage with its sign: "61%", "under 1%", "over 99%".
pub fn percent(chance: f64) -> String {
    with_places(chance, 0)
}

/// A figure that rests on a model or a sample, and so is never "0%" or "100%".
pub fn estimate(chance: f64) -> String {
    percent(chance.clamp(f64::EPSILON, 1.0 - f64::EPSILON))
}

/// For tables of odds: a chance near either end gets one or two decimal places.
pub fn chance_in_figures(chance: f64) -> String {
    let places = match 100.0 * chance.min(1.0 - chance) {
        ..=0.0 => 0,
        ..0.1 => 2,
        ..9.5 => 1,
        _ => 0,
    };
    with_places(chance, places)
}

fn with_places(chance: f64, places: u8) -> String {
    let per_point = 10_f64.powi(places.into());
    let whole = 100.0 * per_point;
    let figure = |steps: f64| decimal(steps / per_point, places.into());
    let steps = (whole * chance).round();
    if chance <= 0.0 {
        tr!("{0}%", 0)
    } else if chance >= 1.0 {
        tr!("{0}%", 100)
    } else if steps < 1.0 {
        tr!("under {0}%", figure(1.0))
    } else if steps >= whole {
        tr!("over {0}%", figure(whole - 1.0))
    } else {
        tr!("{0}%", figure(steps))
    }
}
