mod ladders;
mod playouts;
mod rulings;

use crate::dudo::{Exact, Ones, Options};

/// Every combination of the options.
pub fn all_options() -> Vec<Options> {
    let mut all = Vec::new();
    for dice in Options::DICE {
        for ones in Ones::ALL {
            for exact in Exact::ALL {
                all.extend([true, false].map(|palifico| Options { dice, ones, palifico, exact }));
            }
        }
    }
    all
}

/// The cases of a data file, each split at `|`.
fn cases(file: &str) -> impl Iterator<Item = [&str; 4]> {
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split('|').map(str::trim).collect::<Vec<_>>().try_into().unwrap())
}
