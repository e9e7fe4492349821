//! `dice-lab arena`.

use std::io::Write;

use engine::arena::Contender;
use engine::random::{Stream, stream};
use liars::players::Entrant;
use liars::rules::Rules;
use rand::RngExt;

use super::series::Series;
use super::{Outcome, arena_liars};

#[derive(clap::Args)]
pub struct Arguments {
    /// The game to play
    #[arg(long, default_value = "duel")]
    game: Game,
    /// Two of random, greedy, easy, normal and hard; easy:80 sets a level's bluffing slider. Dice Duel
    /// also takes adaptive. Dudo takes two to eight, and also honest, lowest, quick, slow, liar and believer
    #[arg(long, value_name = "A,B", value_delimiter = ',', required = true)]
    players: Vec<Entrant>,
    /// How many matches to play; seats swap after each
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    matches: u64,
    /// Makes the series repeatable
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    dudo: arena_liars::Arguments,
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
        Entrant::Scripted(_) => Err(format!("{entrant} plays only with --game dudo")),
    }
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let &Arguments { game, ref players, matches, seed, ref dudo, ref hex, ref roller } = arguments;
    if !matches!(game, Game::Duel) && players.iter().any(|player| player.is_adaptive()) {
        return Err("adaptive plays only --game duel".into());
    }
    if !matches!(game, Game::Hex) {
        hex.refuse_any()?;
    }
    let seed_or_any = || seed.unwrap_or_else(|| stream(Stream::Dice, None).random::<u32>().into());
    if matches!(game, Game::Dudo) {
        roller.refuse_any()?;
        return arena_liars::run(
            dudo.rules(),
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
    arena_liars::run(Rules::DUEL, &players.map(Entrant::Usual), &setting, json, out)
}
