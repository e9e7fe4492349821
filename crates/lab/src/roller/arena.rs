//! `dice-lab arena --game roller`.

use std::io::Write;
use std::path::PathBuf;

use engine::arena::{Contender, interval};
use engine::player::{Computer, Level};
use roller::arena::{Series, Strategy, Uptake};
use roller::{Charms, Mode, Options, Pool, Roster, Scoring, Setup};
use serde_json::{Map, json};

use crate::{Outcome, values};

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "roller")]
#[command(next_help_heading = "With --game roller, which takes one player")]
pub struct Arguments {
    /// How strong the enemies are [default: normal]
    #[arg(long, value_parser = values::level())]
    difficulty: Option<Level>,
    /// How combinations count [default: added]
    #[arg(long, value_parser = values::scoring())]
    scoring: Option<Scoring>,
    /// A changed copy of assets/enemies.json
    #[arg(long, value_name = "FILE")]
    enemies: Option<PathBuf>,
    /// The kind of run [default: expedition, or classic with --enemies]
    #[arg(long)]
    mode: Option<ModeName>,
    /// A changed copy of assets/expedition.json
    #[arg(long, value_name = "FILE")]
    pool: Option<PathBuf>,
    /// A changed copy of assets/charms.json
    #[arg(long, value_name = "FILE")]
    charms: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum ModeName {
    Expedition,
    Classic,
}

impl Arguments {
    /// For the other games, which would ignore these options.
    pub fn refuse_any(&self) -> Result<(), &'static str> {
        if self.difficulty.is_some() || self.scoring.is_some() || self.enemies.is_some() {
            return Err("--difficulty, --scoring and --enemies are for --game roller");
        }
        if *self == Self::default() {
            Ok(())
        } else {
            Err("--mode, --pool and --charms are for --game roller")
        }
    }

    fn options(&self) -> Result<Options, Box<dyn std::error::Error>> {
        let is_classic = self.mode.map_or(self.enemies.is_some(), |mode| mode == ModeName::Classic);
        let mode = if is_classic { Mode::Classic } else { Mode::Expedition };
        let setup = Setup {
            difficulty: self.difficulty.unwrap_or_default(),
            scoring: self.scoring.unwrap_or_default(),
            mode,
        };
        if mode == Mode::Classic {
            if self.pool.is_some() || self.charms.is_some() {
                return Err("--pool and --charms are for --mode expedition".into());
            }
            let roster =
                self.enemies.as_deref().map(|file| super::read(file, Roster::from_json)).transpose()?;
            return Ok(roster.as_ref().unwrap_or(Roster::standard()).options(setup));
        }
        if self.enemies.is_some() {
            return Err("--enemies is for --mode classic; an expedition takes --pool".into());
        }
        let pool = self.pool.as_deref().map(|file| super::read(file, Pool::from_json)).transpose()?;
        let charms = self.charms.as_deref().map(|file| super::read(file, Charms::from_json)).transpose()?;
        Ok(pool
            .as_ref()
            .unwrap_or(Pool::standard())
            .options(setup, charms.as_ref().unwrap_or(Charms::standard()))?)
    }
}

fn strategy(players: &[Contender], mode: Option<ModeName>) -> Result<(Strategy, &'static str), String> {
    match *players {
        [Contender::Random] => Ok((Strategy::Random, "picks at random")),
        [Contender::Greedy] => Ok((Strategy::KeepLargest, "keeps the largest groups")),
        [Contender::Computer(Computer { level, bluff: None, .. })] => Ok(match level {
            Level::Easy => (Strategy::NeverReroll, "never rerolls"),
            Level::Normal => (Strategy::Advisor, "follows the advisor"),
            _ if mode == Some(ModeName::Expedition) => (Strategy::Perfect, "plans for the win"),
            Level::Hard | Level::Adaptive => (Strategy::Perfect, "plays perfectly for the win"),
        }),
        [_] => Err("Dice Roller has no bluffing slider".to_owned()),
        _ => {
            Err(format!("--game roller needs one player, such as --players hard, and has {}", players.len()))
        }
    }
}

pub fn run(
    arguments: &Arguments,
    players: &[Contender],
    runs: u64,
    seed: Option<u64>,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let (strategy, manner) = strategy(players, arguments.mode)?;
    let options = arguments.options()?;
    let Options { difficulty, scoring, .. } = options;
    let seed = super::seed_or_any(seed);
    let series = Series::play(strategy, &options, runs, seed)?;
    let (player, wins, mean) = (players[0].to_string(), series.wins, series.mean_turns());
    let [shortest, longest] = series.shortest_and_longest();
    if json {
        let mut report = json!({
            "players": [player, "enemies"],
            "matches": runs,
            "seed": seed,
            "difficulty": difficulty,
            "scoring": scoring,
            "wins": [wins, runs - wins],
            "win_share_95": [interval(wins, runs), interval(runs - wins, runs)],
            "exact_win_chance": series.exact_win_chance,
            "mean_turns": mean,
            "runs_by_turns": series.lengths,
        });
        if options.mode() == Mode::Expedition {
            let entry = |Uptake { name, offered, taken, won }| {
                (name, json!({"offered": offered, "taken": taken, "won": won}))
            };
            report["mode"] = json!(options.mode());
            report["charms"] = series.charms.into_iter().map(entry).collect::<Map<_, _>>().into();
        }
        return Ok(writeln!(out, "{report}")?);
    }
    let ([low, high], share) =
        (interval(wins, runs).map(|end| 100.0 * end), 100.0 * wins as f64 / runs as f64);
    writeln!(
        out,
        "Runs: {runs}. Difficulty: {}. Scoring: {}. Seed: {seed}.",
        difficulty.title(),
        scoring.title()
    )?;
    writeln!(out, "{player} ({manner}) wins {wins}: {share:.1}%, 95% interval {low:.1} to {high:.1}%.")?;
    if let Some(chance) = series.exact_win_chance {
        writeln!(out, "Exact chance of a win: {:.2}%.", 100.0 * chance)?;
    }
    writeln!(out, "Turns in a run: {mean:.1} on average, {shortest} to {longest}.")?;
    Ok(write_charms(&series.charms, out)?)
}

fn write_charms(charms: &[Uptake], out: &mut impl Write) -> std::io::Result<()> {
    let share = |part: u64, whole: u64| match whole {
        0 => "-".to_owned(),
        _ => format!("{:.1}%", 100.0 * part as f64 / whole as f64),
    };
    if !charms.is_empty() {
        writeln!(out, "\n{:<16}{:>9}{:>9}{:>14}", "charm", "offered", "taken", "won with it")?;
    }
    charms.iter().try_for_each(|&Uptake { ref name, offered, taken, won }| {
        writeln!(out, "{name:<16}{offered:>9}{:>9}{:>14}", share(taken, offered), share(won, taken))
    })
}
