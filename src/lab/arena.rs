//! `dice-lab arena`.

use std::io::Write;

use rand::RngExt;
use serde_json::json;

use super::Outcome;
use crate::games::duel::opponents::arena::{Contender, interval, series};
use crate::random::{Stream, stream};

#[derive(clap::Args)]
pub struct Arguments {
    /// The game to play
    #[arg(long, default_value = "duel")]
    game: Game,
    /// Two of random, greedy, easy, normal and hard; easy:80 sets a level's bluffing slider
    #[arg(long, value_name = "A,B", value_delimiter = ',', required = true)]
    players: Vec<Contender>,
    /// How many matches to play; seats swap after each
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    matches: u64,
    /// Makes the series repeatable
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    roller: super::roller::arena::Arguments,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    Duel,
    Roller,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let &Arguments { game, ref players, matches, seed, ref roller } = arguments;
    if matches!(game, Game::Roller) {
        return super::roller::arena::run(roller, players, matches, seed, json, out);
    }
    roller.refuse_any()?;
    let players = <[Contender; 2]>::try_from(&players[..])
        .map_err(|_| format!("--players needs two players, such as easy,hard, and has {}", players.len()))?;
    let seed = seed.unwrap_or_else(|| stream(Stream::Dice, None).random::<u32>().into());
    let tallies = series(players, matches, seed);
    if json {
        let report = json!({
            "players": players.map(|player| player.to_string()),
            "matches": matches,
            "seed": seed,
            "wins": tallies.map(|tally| tally.wins),
            "win_share_95": tallies.map(|tally| interval(tally.wins, matches)),
            "rounds": tallies.map(|tally| tally.rounds),
            "bluff_share": tallies.map(|tally| tally.bluff_share()),
        });
        return Ok(writeln!(out, "{report}")?);
    }
    writeln!(out, "Matches: {matches}, seats swapped. Seed: {seed}.")?;
    writeln!(out, "player           wins   share    95% interval  rounds  bluffs")?;
    let rounds = (tallies[0].rounds + tallies[1].rounds) as f64;
    for (player, tally) in players.iter().zip(tallies) {
        let [low, high] = interval(tally.wins, matches).map(|share| 100.0 * share);
        writeln!(
            out,
            "{:<10} {:>10} {:>6.1}% {low:>5.1} to {high:>5.1}% {:>6.1}% {:>6.1}%",
            player.to_string(),
            tally.wins,
            100.0 * tally.wins as f64 / matches as f64,
            100.0 * tally.rounds as f64 / rounds,
            100.0 * tally.bluff_share(),
        )?;
    }
    Ok(())
}
