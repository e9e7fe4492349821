//! `dice-lab audit`.

mod dudo;

use std::io::{self, Write};

use engine::player::Level;
use indicatif::{ProgressBar, ProgressIterator};
use liars::duel::coach::audit::{Audit, Band, Mean, audit};
use liars::duel::opponents::arena::Contender;
use serde_json::{Value, json};

use super::{Outcome, trials};

#[derive(clap::Args)]
pub struct Arguments {
    /// Whose coach to check
    #[arg(long, value_enum, default_value_t = Game::Duel)]
    game: Game,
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
    let &Arguments { game, matches, seed, ref levels, of, bluff } = arguments;
    let (text, value) = match of {
        _ if bluff.is_some() && of != Subject::Hints => {
            return Err("--bluff goes only with --of hints".into());
        }
        Subject::Reviews if game == Game::Dudo => return dudo::run(arguments, json, out),
        _ if game == Game::Dudo => return Err("--game dudo goes only with --of reviews".into()),
        Subject::Reviews => return reviews(arguments, json, out),
        Subject::Hints => trials::hints(levels, bluff, matches, seed)?,
        Subject::Ratings => trials::ratings(levels, matches, seed)?,
        Subject::Drills => trials::drills(matches, seed)?,
    };
    Ok(if json { writeln!(out, "{value}") } else { write!(out, "{text}") }?)
}

fn reviews(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let against_hard = |&level: &Level| {
        (level, audit([level.into(), Level::Hard.into()], arguments.matches, arguments.seed))
    };
    let bar = ProgressBar::new(arguments.levels.len() as u64);
    let audits: Vec<(Level, Audit)> = arguments.levels.iter().progress_with(bar).map(against_hard).collect();
    let self_play = audits.iter().find(|(level, _)| *level == Level::Hard);
    let bands = self_play.map_or(&[][..], |(_, audit)| &audit.bands);
    if json {
        writeln!(out, "{}", as_json(&audits, bands))?;
    } else {
        print(&audits, bands, out)?;
    }
    Ok(())
}

fn mean(mean: Mean) -> Value {
    json!({"mean": mean.value(), "margin_95": mean.margin()})
}

fn band(band: &Band) -> Value {
    json!({"decisions": band.won.count, "stated": band.stated.value(), "won": mean(band.won)})
}

fn points(mean: Mean) -> String {
    format!("{:.2} ± {:.2}", 100.0 * mean.value(), 100.0 * mean.margin())
}

fn as_json(audits: &[(Level, Audit)], bands: &[Band]) -> Value {
    let level = |(level, Audit { players: [own, hard], first_seats_luck, .. }): &(Level, Audit)| {
        json!({
            "level": level,
            "decisions": own.error.count,
            "error": mean(own.error),
            "mistakes": mean(own.mistakes),
            "hards_mistakes": mean(hard.mistakes),
            "luck": mean(own.luck),
            "first_seats_luck": mean(*first_seats_luck),
        })
    };
    json!({"levels": audits.iter().map(level).collect::<Value>(), "calibration": bands.iter().map(band).collect::<Value>()})
}

fn print(audits: &[(Level, Audit)], bands: &[Band], out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "against Hard  decisions  error, points    mistakes, %  Hard's mistakes, %   luck, rounds  first seat's luck"
    )?;
    for &(level, Audit { players: [own, hard], first_seats_luck, .. }) in audits {
        let [error, mistakes, hards] = [own.error, own.mistakes, hard.mistakes].map(points);
        let [luck, first] =
            [own.luck, first_seats_luck].map(|luck| format!("{:+.3} ± {:.3}", luck.value(), luck.margin()));
        let (level, decisions) = (Contender::from(level).to_string(), own.error.count);
        writeln!(
            out,
            "{level:<12} {decisions:>10} {error:>14} {mistakes:>14} {hards:>19} {luck:>14} {first:>18}"
        )?;
    }
    print_bands("self-play", bands, out)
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
