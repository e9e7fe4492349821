//! `dice-lab audit --game dudo`.

use std::io::{self, Write};

use engine::arena::Contender;
use engine::player::{Computer, Level};
use indicatif::{ProgressBar, ProgressIterator};
use liars::dudo::coach::audit::{Audit, audit};
use serde_json::{Value, json};

use super::{Arguments, band, mean, points, print_bands};
use crate::Outcome;

struct Findings {
    level: Level,
    /// Of the level's own moves, at tables of Hard.
    own: Audit,
    /// Of Hard's moves at tables of the level. The chances assume sound play later on, so they are checked here.
    hards: Audit,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let among = |player, others| {
        let [player, others] = [player, others].map(|level| Computer { level, bluff: None });
        audit(player, others, arguments.matches, arguments.seed)
    };
    let findings = |&level| {
        let own = among(level, Level::Hard);
        Findings { level, own, hards: if level == Level::Hard { own } else { among(Level::Hard, level) } }
    };
    let bar = ProgressBar::new(arguments.levels.len() as u64);
    let all: Vec<Findings> = arguments.levels.iter().progress_with(bar).map(findings).collect();
    if json {
        writeln!(out, "{}", json!({"levels": all.iter().map(as_json).collect::<Value>()}))?;
    } else {
        print(&all, out)?;
    }
    Ok(())
}

fn as_json(Findings { level, own, hards }: &Findings) -> Value {
    json!({
        "level": level,
        "decisions": own.error.count,
        "error": mean(own.error),
        "marked": mean(own.marked),
        "mistakes": mean(own.mistakes),
        "hards_marked": mean(hards.marked),
        "calibration": hards.bands.iter().map(band).collect::<Value>(),
    })
}

fn print(all: &[Findings], out: &mut impl Write) -> io::Result<()> {
    let name = |level| Contender::from(level).to_string();
    writeln!(out, "against Hard  decisions  error, points      marked, %    mistakes, %  Hard's marked, %")?;
    for &Findings { level, own, hards } in all {
        let [error, marked, mistakes, hards] =
            [own.error, own.marked, own.mistakes, hards.marked].map(points);
        let (level, decisions) = (name(level), own.error.count);
        writeln!(out, "{level:<12} {decisions:>10} {error:>14} {marked:>14} {mistakes:>14} {hards:>17}")?;
    }
    all.iter().try_for_each(|it| print_bands(&format!("facing {}", name(it.level)), &it.hards.bands, out))
}
