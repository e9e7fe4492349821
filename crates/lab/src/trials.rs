//! The reports of `dice-lab audit` on hints, ratings, drills and noise: each as text, and as JSON.

use std::fmt::Write;

use engine::player::{Computer, Level};
use liars::coach::trials::{self, ORDERING_MATCHES, USUAL_SEATS};
use liars::coach::{Dealer, Difficulty, PuzzleKind};
use liars::mean::{Band, Mean};
use liars::rules::Rules;
use serde_json::{Value, json};

pub type Report = Result<(String, Value), std::fmt::Error>;

fn points(mean: Mean) -> String {
    format!("{:.1} ± {:.1}", 100.0 * mean.value(), 100.0 * mean.margin())
}

pub fn mean(mean: Mean) -> Value {
    json!({"mean": mean.value(), "margin_95": mean.margin()})
}

pub fn hints(levels: &[Level], bluff: Option<u8>, rounds: u64, seed: u64) -> Report {
    let (mut text, mut all) = (String::new(), Vec::new());
    for &level in levels {
        let hints = trials::hints(Computer { level, bluff, character: None }, rounds, seed);
        writeln!(
            text,
            "Against {}, the hints win {}% of {} rounds.",
            level.title(),
            points(hints.won),
            hints.won.count
        )?;
        writeln!(text, "band            hints  stated, %       won, %")?;
        let names = (0..5).map(|band| format!("{} to {}%", 20 * band, 20 * band + 20));
        for (name, band) in names.zip(hints.bands).chain([("all".to_owned(), hints.all)]) {
            let (count, stated) = (band.won.count, 100.0 * band.stated.value());
            writeln!(text, "{name:<12} {count:>8} {stated:>10.1} {:>12}", points(band.won))?;
        }
        let band =
            |it: Band| json!({"hints": it.won.count, "stated": it.stated.value(), "won": mean(it.won)});
        all.push(json!({
            "level": level,
            "rounds_won": mean(hints.won),
            "all": band(hints.all),
            "calibration": hints.bands.map(band),
        }));
    }
    Ok((text, json!({"hints": all})))
}

pub fn ratings(rules: Rules, levels: &[Level], matches: u64, seed: u64) -> Report {
    let (ratings, mut text) = (trials::ratings(rules, levels, Level::Hard, matches, seed), String::new());
    let rated = || levels.iter().zip(&ratings.levels).filter_map(|(level, rating)| Some((level, (*rating)?)));
    for (level, rating) in rated() {
        writeln!(text, "{} rates {} ({} to {}).", level.title(), rating.value, rating.low, rating.high)?;
    }
    let (ordered, series) = (100.0 * ratings.ordered.value(), ratings.ordered.count);
    writeln!(
        text,
        "They rise in this order in {ordered:.1}% of {series} series of {ORDERING_MATCHES} matches."
    )?;
    let mut intervals = Vec::new();
    for &(matches, covered, width) in &ratings.intervals {
        let (share, width) = (covered.value(), width.value());
        writeln!(
            text,
            "After {matches}, the interval is {width:.0} wide and holds that rating in {:.1}%.",
            100.0 * share
        )?;
        intervals.push(json!({"matches": matches, "covered": share, "width": width}));
    }
    let levels: Value =
        rated().map(|(level, rating)| json!({"level": level, "rating": rating.value})).collect();
    Ok((
        text,
        json!({"ratings": levels, "series": series, "ordered": ratings.ordered.value(), "intervals": intervals}),
    ))
}

pub fn drills(rules: Rules, count: u64, seed: u64) -> Report {
    let (mut text, mut all) = (String::new(), Vec::new());
    for kind in PuzzleKind::DRILLS {
        let each = count.div_ceil(Difficulty::HIGHEST.into());
        let difficulties: Vec<Difficulty> = (1..=Difficulty::HIGHEST).map(Difficulty::from).collect();
        let by_difficulty = trials::drills(&Dealer::new(rules, USUAL_SEATS, kind), &difficulties, each, seed);
        let shares = trials::recipes(&by_difficulty.concat());
        let worded = |&(name, share): &(&str, f64)| format!("{name} {:.1}%", 100.0 * share);
        writeln!(
            text,
            "{}: {}",
            kind.title(),
            shares[..3].iter().map(worded).collect::<Vec<_>>().join("; ")
        )?;
        for (number, drills) in (1..).zip(&by_difficulty) {
            writeln!(text, "  difficulty {number}: {}", worded(&trials::recipes(drills)[0]))?;
        }
        let shares = shares.into_iter().map(|(name, share)| (name.to_owned(), share.into()));
        all.push(json!({"kind": kind, "recipes": Value::Object(shares.collect())}));
    }
    Ok((text, json!({"drills": all})))
}

pub fn noise(rules: Rules, matches: u64) -> Report {
    const SEEDS: u64 = 8;
    let (turns, mut text, mut all) = (trials::noise(rules, matches, SEEDS), String::new(), json!({}));
    for (column, name) in ["hint", "played"].into_iter().enumerate() {
        let mut deviations: Vec<f64> = turns.iter().map(|turn| turn[column]).collect();
        deviations.sort_by(f64::total_cmp);
        let [median, high] = [50, 95].map(|percent| deviations[(deviations.len() - 1) * percent / 100]);
        let (points, high_points, count) = (100.0 * median, 100.0 * high, turns.len());
        writeln!(
            text,
            "{name:<6} deviates by {points:.1} points at the median, and by {high_points:.1} or less in 95% of {count} turns."
        )?;
        all[name] = json!({"median": median, "high_95": high});
    }
    Ok((text, json!({"turns": turns.len(), "seeds": SEEDS, "deviation": all})))
}
