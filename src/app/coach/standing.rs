//! How good a player is: their rating, their weakest skill, their drills and their rivals.

use engine::player::local_name;
use liars::coach::{
    Difficulty, HeadToHead, PracticeLog, Progress, PuzzleKind, Rating, Results, Ruleset, Scope,
};
use slint::ComponentHandle;

use super::chart;
use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{ChartData, MeterData, RatingData, Report};

pub const NO_REFERENCE: f32 = -1.0;
/// The latest first.
const RIVALS_SHOWN: usize = 12;

pub fn show(app: &App, progress: &Progress, training: &PracticeLog) {
    let (report, rating) = (app.ui.global::<Report>(), progress.rating());
    let weakness = progress.weakness();
    report.set_rating(RatingData {
        value: rating.map_or("–".into(), |rating| rating.value.to_string()).into(),
        sentence: match rating {
            Some(rating) => models::sentences([rating.sentence(), progress.trend().sentence()]).into(),
            None => tr!("Play a match without help, and your rating shows here.").into(),
        },
        history: history(&progress.ratings().into_iter().flatten().collect::<Vec<_>>()),
        weakness: weakness.map_or_else(|| tr!("No skill stands out as weak yet."), |it| it.sentence()).into(),
        drill: weakness.map(|it| tr!("Drill: {0}", it.skill.drill().title())).unwrap_or_default().into(),
        drill_number: weakness.map_or(0, |it| models::index_of(&PuzzleKind::DRILLS, &it.skill.drill())),
    });
    let drill = |kind: PuzzleKind| {
        let tally =
            training.tally(kind, if let Scope::Only(rules) = progress.scope { rules } else { Ruleset::DUEL });
        let level = tr!("Difficulty {0} of {1}", tally.difficulty.number(), Difficulty::HIGHEST);
        results(
            format!("{} · {level}", kind.title()),
            Results { won: tally.right, lost: tally.tried.saturating_sub(tally.right) },
        )
    };
    report.set_drills(models::list(PuzzleKind::DRILLS.map(drill)));
    report.set_results(models::list(progress.head_to_head.iter().take(RIVALS_SHOWN).map(rival)));
}

fn rival(HeadToHead { name, level, results: all, helped }: &HeadToHead) -> MeterData {
    let name = text::isolated(&local_name(name));
    let meter = results(level.map_or(name.clone(), |level| format!("{name} ({})", level.title())), *all);
    match helped.won + helped.lost {
        0 => meter,
        count => MeterData {
            figure: trn!("{0}, {n} played with help", "{0}, {n} played with help", count, meter.figure)
                .into(),
            ..meter
        },
    }
}

fn results(label: String, Results { won, lost }: Results) -> MeterData {
    let figure = if won + lost == 0 { tr!("Not played yet") } else { tr!("{0} of {1}", won, won + lost) };
    let share = won as f32 / (won + lost).max(1) as f32;
    MeterData { label: label.into(), figure: figure.into(), share, reference: NO_REFERENCE }
}

/// The line is the rating, and the band its interval.
fn history(ratings: &[Rating]) -> ChartData {
    let (Some(low), Some(high)) =
        (ratings.iter().map(|it| it.low).min(), ratings.iter().map(|it| it.high).max())
    else {
        return ChartData::default();
    };
    let ratings = if ratings.len() == 1 { &[ratings[0]; 2][..] } else { ratings };
    let trace = |value: fn(&Rating) -> u32| -> Vec<(f64, f64)> {
        let height = |rating| f64::from(value(rating) - low) / f64::from((high - low).max(1));
        ratings
            .iter()
            .enumerate()
            .map(|(index, it)| (index as f64 / (ratings.len() - 1) as f64, height(it)))
            .collect()
    };
    let figures: Vec<String> = ratings.iter().map(|rating| rating.value.to_string()).collect();
    ChartData {
        bottom: tr!("From {0} to {1}, match by match. The band is the uncertainty.", low, high).into(),
        in_words: tr!("Your rating, the oldest match first: {0}", figures.join("; ")).into(),
        ..chart::band(&trace(|it| it.value), &trace(|it| it.low), &trace(|it| it.high))
    }
}
