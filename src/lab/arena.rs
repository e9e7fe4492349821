//! `dice-lab arena`.

use std::io::Write;

use rand::RngExt;
use serde_json::json;

use super::Outcome;
use super::series::Series;
use crate::engine::random::{Stream, stream};
use crate::games::duel::opponents::arena::{Contender, series};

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
    Hex,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let &Arguments { game, ref players, matches, seed, ref roller } = arguments;
    if !matches!(game, Game::Duel) && players.iter().any(|player| player.is_adaptive()) {
        return Err("adaptive plays only --game duel".into());
    }
    if matches!(game, Game::Roller) {
        return super::roller::arena::run(roller, players, matches, seed, json, out);
    }
    roller.refuse_any()?;
    let players = <[Contender; 2]>::try_from(&players[..])
        .map_err(|_| format!("--players needs two players, such as easy,hard, and has {}", players.len()))?;
    let seed = seed.unwrap_or_else(|| stream(Stream::Dice, None).random::<u32>().into());
    let setting = Series { players, matches, seed };
    if matches!(game, Game::Hex) {
        return super::arena_hex::run(setting, json, out);
    }
    let tallies = series(players, matches, seed);
    let wins = tallies.map(|tally| tally.wins);
    if json {
        let mut report = setting.json(wins);
        report["rounds"] = json!(tallies.map(|tally| tally.rounds));
        report["bluff_share"] = json!(tallies.map(|tally| tally.bluff_share()));
        return Ok(writeln!(out, "{report}")?);
    }
    let rounds = (tallies[0].rounds + tallies[1].rounds) as f64;
    let shares = tallies.map(|tally| {
        format!("{:>6.1}% {:>6.1}%", 100.0 * tally.rounds as f64 / rounds, 100.0 * tally.bluff_share())
    });
    Ok(setting.write_table(wins, " rounds  bluffs", shares, out)?)
}
