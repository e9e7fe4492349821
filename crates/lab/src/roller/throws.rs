//! `dice-lab throws`.

use std::io::Write;

use indicatif::ProgressBar;
use roller::tray::audit::Audit;
use serde_json::json;

use crate::Outcome;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many throws of six dice to run
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    count: u64,
    /// Makes the throws repeatable
    #[arg(long)]
    seed: Option<u64>,
}

pub fn run(&Arguments { count, seed }: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let (seed, bar) = (super::seed_or_any(seed), ProgressBar::new(count));
    let audit = Audit::of_throws(count, seed, || bar.inc(1));
    bar.finish_and_clear();
    let Audit { faces, misread, cocked, rejected, laid_down, total_seconds, longest_seconds } = audit;
    let (chi_squared, mean_seconds) = (audit.chi_squared(), total_seconds / count as f64);
    if json {
        let report = json!({
            "faces": faces,
            "misread": misread,
            "cocked": cocked,
            "seed": seed,
            "chi_squared": chi_squared,
            "rejected": rejected,
            "laid_down": laid_down,
            "mean_seconds": mean_seconds,
            "longest_seconds": longest_seconds,
        });
        return Ok(writeln!(out, "{report}")?);
    }
    writeln!(out, "Throws of six dice: {count}. Seed: {seed}.")?;
    writeln!(out, "Faces 1 to 6: {}", faces.map(|count| count.to_string()).join(" "))?;
    writeln!(out, "Chi-squared: {chi_squared:.2} (fair dice stay under 11.07 in 95% of series)")?;
    writeln!(out, "Misread: {misread}. Cocked: {cocked}.")?;
    writeln!(out, "Simulations rejected unseen: {rejected}. Laid down without a throw: {laid_down}.")?;
    writeln!(out, "Seconds to settle: {mean_seconds:.2} on average, {longest_seconds:.2} at most.")?;
    Ok(())
}
