//! `dice-lab solve`.

use std::io::Write;
use std::time::Instant;

use engine::dice::Face;
use indicatif::ProgressBar;
use liars::rules::{Exact, Ones, Rules};
use liars::solver::{Variant, solve};

use super::Outcome;
use super::solver_values::{dice, ones};

#[derive(clap::Args)]
pub struct Arguments {
    /// The opener's dice and the other player's, 1 to 5 each
    #[arg(long, value_name = "A,B", value_parser = dice)]
    dice: [u8; 2],
    /// Count sixes as every face
    #[arg(long)]
    wild_sixes: bool,
    /// Play by Dudo's rule for ones
    #[arg(long, value_name = "RULE", value_parser = ones(), conflicts_with = "wild_sixes")]
    ones: Option<Ones>,
    /// Stop once a perfect counter-strategy wins at most 0.5 plus this [default: 0.000001 for two
    /// dice in all, 0.0001 for three, 0.001 up to six, then 0.01]
    #[arg(long, value_name = "SHARE", value_parser = accuracy)]
    within: Option<f64>,
}

fn accuracy(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|share| (1e-6..=0.5).contains(share)).ok_or("give a share from 0.000001 to 0.5")
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let within = arguments.within.unwrap_or(match arguments.dice.iter().sum::<u8>() {
        ..=2 => 1e-6,
        3 => 1e-4,
        4..=6 => 1e-3,
        _ => 1e-2,
    });
    let variant = match arguments.ones {
        Some(ones) => {
            let rules = Rules { ones, exact: Exact::Off, ..Rules::DUDO };
            Variant::of(rules.terms(&arguments.dice, false), arguments.dice)
        }
        None => Variant::new(arguments.dice, Face::new(6).filter(|_| arguments.wild_sixes)),
    };
    let spinner = ProgressBar::new_spinner();
    let start = Instant::now();
    let solved = solve(variant, within, |excess| {
        spinner.set_message(format!("within {excess:.6}, aiming for {within}"));
    });
    let seconds = start.elapsed().as_secs_f64();
    spinner.finish_and_clear();

    let [least, most] = solved.opener_wins();
    let (opener_wins, best_response_wins) = ((least + most) / 2.0, solved.best_response.mean());
    let (iterations, lines) = (solved.iterations, solved.lines);
    if json {
        let report = serde_json::json!({
            "opener_wins": opener_wins,
            "best_response_wins": best_response_wins,
            "opener_wins_between": [least, most],
            "iterations": iterations,
            "lines": lines,
            "seconds": seconds,
        });
        writeln!(out, "{report}")?;
    } else {
        writeln!(out, "The opener wins {opener_wins:.4} of rounds (between {least:.6} and {most:.6}).")?;
        writeln!(out, "A perfect counter-strategy wins {best_response_wins:.4} against the solution.")?;
        if best_response_wins > 0.5 + within {
            writeln!(out, "The solver reached its limits before it came within {within}.")?;
        }
        writeln!(out, "{iterations} iterations on {lines} lines of bids took {seconds:.2} s.")?;
    }
    Ok(())
}
