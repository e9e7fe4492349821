//! `dice-lab audit`.

use std::io::{self, Write};

use engine::arena::Contender;
use engine::player::{Computer, Level};
use indicatif::{ProgressBar, ProgressIterator};
use liars::coach::audit::{Audit, Schedule, audit};
use liars::mean::{Band, Mean};
use liars::rules::Rules;
use serde_json::{Value, json};

use super::Outcome;
use super::trials::{self, mean};

#[derive(clap::Args)]
pub struct Arguments {
    /// Whose coach to check
    #[arg(long, value_enum, default_value_t = Game::Duel)]
    game: Game,
    /// In Dudo, one preset for two to eight [default: dudo, wild and spot-on, for two to six]
    #[arg(long, value_name = "PRESET", value_parser = super::values::preset())]
    rules: Option<Rules>,
    /// How many matches each level plays against Hard. In Dudo, 90 unless given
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
enum Game {
    Duel,
    Dudo,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Subject {
    Reviews,
    Hints,
    Ratings,
    Drills,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let &Arguments { game, rules, matches, seed, ref levels, of, bluff } = arguments;
    let (text, value) = match of {
        _ if bluff.is_some() && of != Subject::Hints => {
            return Err("--bluff goes only with --of hints".into());
        }
        _ if rules.is_some() && game != Game::Dudo => return Err("--rules is for --game dudo".into()),
        Subject::Reviews => return reviews(arguments, json, out),
        _ if game == Game::Dudo => return Err("--game dudo goes only with --of reviews".into()),
        Subject::Hints => trials::hints(levels, bluff, matches, seed)?,
        Subject::Ratings => trials::ratings(levels, matches, seed)?,
        Subject::Drills => trials::drills(matches, seed)?,
    };
    Ok(if json { writeln!(out, "{value}") } else { write!(out, "{text}") }?)
}

/// One level's audits.
struct Row {
    level: Level,
    /// Of the level at tables of Hard.
    own: Audit,
    /// In Dudo, of Hard at tables of the level. The chances assume sound play later on, so they are checked here.
    hards: Option<Audit>,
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
    let among = |player, others| {
        let [player, others] = [player, others].map(|level| Computer { level, bluff: None, character: None });
        audit(schedule, player, others, matches, seed)
    };
    let row = |&level| {
        let own = among(level, Level::Hard);
        let hards =
            (game == Game::Dudo).then(|| if level == Level::Hard { own } else { among(Level::Hard, level) });
        Row { level, own, hards }
    };
    let rows: Vec<Row> =
        levels.iter().progress_with(ProgressBar::new(levels.len() as u64)).map(row).collect();
    let self_play = rows.iter().find(|row| row.level == Level::Hard && game == Game::Duel);
    let bands = self_play.map_or(&[][..], |row| &row.own.bands);
    if json {
        let levels: Value = rows.iter().map(as_json).collect();
        writeln!(
            out,
            "{}",
            json!({"levels": levels, "calibration": bands.iter().map(band).collect::<Value>()})
        )?;
    } else {
        print(&rows, game, out)?;
        print_bands("self-play", bands, out)?;
    }
    Ok(())
}

fn band(band: &Band) -> Value {
    json!({"decisions": band.won.count, "stated": band.stated.value(), "won": mean(band.won)})
}

fn points(mean: Mean) -> String {
    format!("{:.2} ± {:.2}", 100.0 * mean.value(), 100.0 * mean.margin())
}

fn as_json(Row { level, own, hards }: &Row) -> Value {
    let mut row = json!({
        "level": level,
        "decisions": own.player.error.count,
        "error": mean(own.player.error),
        "marked": mean(own.player.marked),
        "mistakes": mean(own.player.mistakes),
    });
    if let Some(hards) = hards {
        (row["hards_marked"], row["calibration"]) =
            (mean(hards.player.marked), hards.bands.iter().map(band).collect());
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
        Game::Dudo => "     marked, %    mistakes, %  Hard's marked, %",
    };
    writeln!(out, "against Hard  decisions  error, points {titles}")?;
    for &Row { level, own, hards } in rows {
        let [error, marked, mistakes] =
            [own.player.error, own.player.marked, own.player.mistakes].map(points);
        let [luck, first] = [own.luck, own.first_seats_luck]
            .map(|luck| format!("{:+.3} ± {:.3}", luck.value(), luck.margin()));
        let rest = match hards {
            Some(hards) => format!("{marked:>14} {mistakes:>14} {:>17}", points(hards.player.marked)),
            None => format!("{mistakes:>14} {:>19} {luck:>14} {first:>18}", points(own.others.mistakes)),
        };
        writeln!(out, "{:<12} {:>10} {error:>14} {rest}", name(level), own.player.error.count)?;
    }
    let mut facing = rows.iter().filter_map(|row| Some((row.level, row.hards?)));
    facing.try_for_each(|(level, hards)| print_bands(&format!("facing {}", name(level)), &hards.bands, out))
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
