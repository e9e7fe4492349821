//! `dice-lab audit`.

use std::io::{self, Write};

use engine::arena::Contender;
use engine::player::Level;
use indicatif::{ProgressBar, ProgressIterator};
use liars::coach::audit::{Audit, Schedule, audit};
use liars::mean::{Band, Mean};
use liars::rules::Rules;
use serde_json::{Value, json};

use super::Outcome;
use super::trials::{self, mean};
use super::values::LiarsGame as Game;

#[derive(clap::Args)]
pub struct Arguments {
    /// Whose coach to check
    #[arg(long, value_enum, default_value_t = Game::Duel)]
    game: Game,
    /// In Dudo, one preset for two to eight [default: dudo, wild and spot-on, for two to six]
    #[arg(long, value_name = "PRESET", value_parser = super::values::preset())]
    rules: Option<Rules>,
    /// How many matches each level plays. In Dudo, 90 unless given
    #[arg(long, default_value_t = 1000, default_value_if("game", "dudo", "90"), value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    matches: u64,
    /// Chooses the dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The levels to review
    #[arg(long, value_delimiter = ',', default_value = "easy,normal,hard", value_parser = super::values::level())]
    levels: Vec<Level>,
    /// What to check. For hints, --matches counts rounds; for drills, those of each kind
    #[arg(long, value_enum, default_value_t = Subject::Reviews)]
    of: Subject,
    /// For hints, the opponent's bluffing slider, 0 to 100 [default: the level's own]
    #[arg(long, value_parser = clap::value_parser!(u8).range(..=100), allow_negative_numbers = true)]
    bluff: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Subject {
    Reviews,
    Hints,
    Ratings,
    Drills,
    Noise,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let &Arguments { game, rules, matches, seed, ref levels, of, bluff } = arguments;
    let rules = game.rules(rules)?;
    let (text, value) = match of {
        _ if bluff.is_some() && of != Subject::Hints => {
            return Err("--bluff goes only with --of hints".into());
        }
        Subject::Reviews => return reviews(arguments, json, out),
        Subject::Hints if game == Game::Dudo => {
            return Err("--of hints is for Dice Duel; in Dudo, seat `coach` in the arena".into());
        }
        Subject::Hints => trials::hints(levels, bluff, matches, seed)?,
        Subject::Ratings => trials::ratings(rules, levels, matches, seed)?,
        Subject::Drills => trials::drills(rules, matches, seed)?,
        Subject::Noise => trials::noise(rules, matches)?,
    };
    Ok(if json { writeln!(out, "{value}") } else { write!(out, "{text}") }?)
}

/// One level's audits.
struct Row {
    level: Level,
    /// Against Hard in Dice Duel, and otherwise among players of all kinds.
    own: Audit,
}

fn reviews(
    &Arguments { game, rules, matches, seed, ref levels, .. }: &Arguments,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let schedule = match game {
        Game::Duel => Schedule::Duels,
        Game::Dudo => rules.map_or(Schedule::DudoTables, Schedule::Under),
    };
    let row = |&level: &Level| Row {
        level,
        own: audit(schedule, level.into(), (game == Game::Duel).then(|| Level::Hard.into()), matches, seed),
    };
    let rows: Vec<Row> =
        levels.iter().progress_with(ProgressBar::new(levels.len() as u64)).map(row).collect();
    let hards = rows.iter().find(|row| row.level == Level::Hard);
    let bands = hards.map_or(&[][..], |row| &row.own.bands);
    if json {
        let levels: Value = rows.iter().map(|row| as_json(row, game)).collect();
        writeln!(
            out,
            "{}",
            json!({"levels": levels, "calibration": bands.iter().map(band).collect::<Value>()})
        )?;
    } else {
        print(&rows, game, out)?;
        print_bands("Hard's moves", bands, out)?;
    }
    Ok(())
}

fn band(band: &Band) -> Value {
    json!({"decisions": band.won.count, "stated": band.stated.value(), "won": mean(band.won)})
}

fn points(mean: Mean) -> String {
    format!("{:.2} ± {:.2}", 100.0 * mean.value(), 100.0 * mean.margin())
}

fn as_json(Row { level, own }: &Row, game: Game) -> Value {
    let mut row = json!({
        "level": level,
        "decisions": own.player.error.count,
        "error": mean(own.player.error),
        "marked": mean(own.player.marked),
        "mistakes": mean(own.player.mistakes),
    });
    if game == Game::Dudo {
        row["calibration"] = own.bands.iter().map(band).collect();
    } else {
        row["hards_mistakes"] = mean(own.others.mistakes);
        (row["luck"], row["first_seats_luck"]) = (mean(own.luck), mean(own.first_seats_luck));
    }
    row
}

fn print(rows: &[Row], game: Game, out: &mut impl Write) -> io::Result<()> {
    let name = |level| Contender::from(level).to_string();
    let titles = match game {
        Game::Duel => "   mistakes, %  Hard's mistakes, %   luck, rounds  first seat's luck",
        Game::Dudo => "     marked, %    mistakes, %",
    };
    let field = if game == Game::Duel { "against Hard" } else { "mixed tables" };
    writeln!(out, "{field}  decisions  error, points {titles}")?;
    for &Row { level, own } in rows {
        let [error, marked, mistakes] =
            [own.player.error, own.player.marked, own.player.mistakes].map(points);
        let [luck, first] = [own.luck, own.first_seats_luck]
            .map(|luck| format!("{:+.3} ± {:.3}", luck.value(), luck.margin()));
        let rest = match game {
            Game::Dudo => format!("{marked:>14} {mistakes:>14}"),
            Game::Duel => {
                format!("{mistakes:>14} {:>19} {luck:>14} {first:>18}", points(own.others.mistakes))
            }
        };
        writeln!(out, "{:<12} {:>10} {error:>14} {rest}", name(level), own.player.error.count)?;
    }
    Ok(())
}

fn print_bands(title: &str, bands: &[Band], out: &mut impl Write) -> io::Result<()> {
    if !bands.is_empty() {
        writeln!(out, "\n{title:<14}decisions      stated, %         won, %")?;
    }
    for (tens, band) in bands.iter().enumerate() {
        let (name, stated) = (format!("{} to {}%", 10 * tens, 10 * tens + 10), 100.0 * band.stated.value());
        writeln!(out, "{name:<12} {:>10} {stated:>14.2} {:>14}", band.won.count, points(band.won))?;
    }
    Ok(())
}
