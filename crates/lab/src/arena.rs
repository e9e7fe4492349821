//! `dice-lab arena`.

use std::io::Write;
use std::time::Duration;

use engine::arena::Contender;
use engine::random::{Stream, stream};
use liars::players::Entrant;
use liars::rules::Rules;
use rand::RngExt;

use super::arena_players::{Player, Players};
use super::program::PATIENCE;
use super::series::Series;
use super::{Outcome, arena_liars};

#[derive(clap::Args)]
pub struct Arguments {
    /// The game to play
    #[arg(long, default_value = "duel")]
    game: Game,
    /// Two of random, greedy, easy, normal, hard and the characters, such as pip; easy:80 sets the
    /// bluffing slider. Liar's Dice also takes adaptive, counter:pip, coach for one who follows every hint,
    /// and run:COMMAND for a program that answers positions as move does. Dudo takes two to eight, and also
    /// honest, lowest, quick, slow, liar and believer
    #[arg(long, value_name = "A,B", required = true)]
    players: Vec<Players>,
    /// How many matches to play; seats swap after each
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    matches: u64,
    /// Makes the series repeatable
    #[arg(long)]
    seed: Option<u64>,
    /// How long run:COMMAND may take for an answer; twice that for its first
    #[arg(long, value_name = "SECONDS", default_value_t = PATIENCE.as_secs(), value_parser = clap::value_parser!(u64).range(1..=86_400))]
    patience: u64,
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

/// As the games take it that are not Liar's Dice.
fn contender(player: &Player) -> Result<Contender, String> {
    match *player {
        Player::Own(Entrant::Scripted(_)) => Err(format!("{player} plays only with --game dudo")),
        Player::Own(Entrant::Usual(contender)) if !contender.is_adaptive() => Ok(contender),
        _ => Err(format!("{player} plays only --game duel or dudo")),
    }
}

fn two<T: Clone>(players: &[T]) -> Result<[T; 2], String> {
    <&[T; 2]>::try_from(players)
        .cloned()
        .map_err(|_| format!("--players needs two players, such as easy,hard, and has {}", players.len()))
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let &Arguments { game, ref players, matches, seed, patience, ref dudo, ref hex, ref roller } = arguments;
    let players: Vec<Player> = players.iter().flat_map(|listed| listed.0.clone()).collect();
    if !matches!(game, Game::Hex) {
        hex.refuse_any()?;
    }
    if !matches!(game, Game::Dudo) {
        dudo.refuse_any()?;
    }
    if !matches!(game, Game::Roller) {
        roller.refuse_any()?;
    }
    let any_seed = || stream(Stream::Dice, None).random::<u32>().into();
    let setting = Series::new(&players, matches, seed.unwrap_or_else(any_seed));
    let contenders = || players.iter().map(contender).collect::<Result<Vec<_>, _>>();
    let rules = match game {
        Game::Roller => return super::roller::arena::run(roller, &contenders()?, matches, seed, json, out),
        Game::Hex => return super::arena_hex::run(hex, two(&contenders()?)?, &setting, json, out),
        Game::Dudo => dudo.rules(),
        Game::Duel => {
            let mut scripted = players.iter().filter(|it| matches!(it, Player::Own(Entrant::Scripted(_))));
            scripted.try_for_each(|player| contender(player).map(drop))?;
            two(&players)?;
            Rules::DUEL
        }
    };
    arena_liars::run(rules, &players, Duration::from_secs(patience), &setting, json, out)
}
