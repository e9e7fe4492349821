//! `dice-lab arena`.

use std::io::Write;

use engine::random::{Stream, stream};
use liars::dudo::opponents::arena::Entrant;
use liars::duel::opponents::arena::{Contender, series};
use rand::RngExt;
use serde_json::json;

use super::Outcome;
use super::series::Series;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game to play
    #[arg(long, default_value = "duel")]
    game: Game,
    /// Two of random, greedy, easy, normal and hard; easy:80 sets a level's bluffing slider. Dice Duel
    /// also takes adaptive. Dudo takes two to six, and also honest, lowest, quick, slow, liar and believer
    #[arg(long, value_name = "A,B", value_delimiter = ',', required = true)]
    players: Vec<Entrant>,
    /// How many matches to play; seats swap after each
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    matches: u64,
    /// Makes the series repeatable
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    dudo: super::arena_dudo::Arguments,
    #[command(flatten)]
    hex: super::arena_hex::Arguments,
    #[command(flatten)]
    roller: super::roller::arena::Arguments,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    Duel,
    Dudo,
    Roller,
    Hex,
}

fn contender(entrant: &Entrant) -> Result<Contender, String> {
    match *entrant {
        Entrant::Usual(contender) => Ok(contender),
        Entrant::Simple(_) => Err(format!("{entrant} plays only with --game dudo")),
    }
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let &Arguments { game, ref players, matches, seed, ref dudo, ref hex, ref roller } = arguments;
    let learns = |entrant: &Entrant| matches!(entrant, Entrant::Usual(player) if player.is_adaptive());
    if !matches!(game, Game::Duel) && players.iter().any(learns) {
        return Err("adaptive plays only --game duel".into());
    }
    if !matches!(game, Game::Hex) {
        hex.refuse_any()?;
    }
    let seed_or_any = || seed.unwrap_or_else(|| stream(Stream::Dice, None).random::<u32>().into());
    if matches!(game, Game::Dudo) {
        roller.refuse_any()?;
        return super::arena_dudo::run(
            dudo,
            players,
            &Series::new(players, matches, seed_or_any()),
            json,
            out,
        );
    }
    dudo.refuse_any()?;
    let players = &players.iter().map(contender).collect::<Result<Vec<_>, _>>()?;
    if matches!(game, Game::Roller) {
        return super::roller::arena::run(roller, players, matches, seed, json, out);
    }
    roller.refuse_any()?;
    let players = <[Contender; 2]>::try_from(&players[..])
        .map_err(|_| format!("--players needs two players, such as easy,hard, and has {}", players.len()))?;
    let setting = Series::new(&players, matches, seed_or_any());
    if matches!(game, Game::Hex) {
        return super::arena_hex::run(hex, players, &setting, json, out);
    }
    let tallies = series(players, matches, setting.seed);
    let wins = tallies.map(|tally| tally.wins);
    if json {
        let mut report = setting.json(&wins);
        report["rounds"] = json!(tallies.map(|tally| tally.rounds));
        report["bluff_share"] = json!(tallies.map(|tally| tally.bluff_share()));
        return Ok(writeln!(out, "{report}")?);
    }
    let rounds = (tallies[0].rounds + tallies[1].rounds) as f64;
    let shares = tallies.map(|tally| {
        format!("{:>6.1}% {:>6.1}%", 100.0 * tally.rounds as f64 / rounds, 100.0 * tally.bluff_share())
    });
    Ok(setting.write_table(&wins, " rounds  bluffs", shares, out)?)
}
