//! A match's course as a chart, and each player's luck and errors.

use engine::seat::Seat;
use liars::analysis::Mark;
use liars::coach::{Decision, Event, Outlook, Summary};
use text::decimal;

use super::chart;
use crate::app::felt::Names;
use crate::app::models;
use crate::app::ui::{ChartData, PlayerSummary};

/// So many rounds have room for their numbers.
const NUMBERED: usize = 12;

pub fn course(course: &[Outlook], decisions: &[Decision], names: &Names, near: Seat) -> ChartData {
    let last = course.last().map_or(1, |point| point.step.max(1)) as f64;
    let place = |point: &Outlook| (point.step as f64 / last, point.wins[near]);
    let of_kind = |event| course.iter().filter(move |point| point.event == event);
    let is_duel = course.iter().any(|point| point.event == Event::Bid);
    let marks = decisions.iter().filter(|it| is_duel || it.seat == near).filter_map(|decision| {
        let mark = decision.verdict().mark.filter(|&mark| is_duel || mark > Mark::Inaccuracy)?;
        let after = course.partition_point(|point| point.step < decision.step);
        let ([from, to], x) = (
            [course.get(after.checked_sub(1)?)?, course.get(after)?].map(place),
            decision.step as f64 / last,
        );
        Some(chart::mark((x, from.1 + (to.1 - from.1) * (x - from.0) / (to.0 - from.0)), symbol(mark)))
    });
    let after_rounds = of_kind(Event::Reveal).map(|point| {
        tr!("After round {0}, {1} wins {2} of the time", point.round, names[near], point.chance_text(near))
    });
    let stride = of_kind(Event::Roll).count().div_ceil(NUMBERED).max(1);
    let dividers =
        of_kind(Event::Roll).step_by(stride).map(|it| chart::mark(place(it), &it.round.to_string()));
    let rival = names.seats().find(|&seat| seat != near).filter(|_| names.len() == 2);
    ChartData {
        top: tr!("{0} wins", names[near]).into(),
        bottom: rival.map_or_else(|| tr!("Somebody else wins"), |seat| tr!("{0} wins", names[seat])).into(),
        marks: models::list(marks),
        dividers: models::list(dividers),
        in_words: models::sentences(after_rounds).into(),
        ..chart::line(&course.iter().map(place).collect::<Vec<_>>(), 1.0 / names.len() as f64)
    }
}

/// As in chess.
fn symbol(mark: Mark) -> &'static str {
    match mark {
        Mark::Inaccuracy => "?!",
        Mark::Mistake => "?",
        Mark::Blunder => "??",
    }
}

pub fn summary(summary: Summary, name: &str) -> PlayerSummary {
    let [inaccuracies, mistakes, blunders] = summary.marks;
    let marks = [
        trn!("{n} inaccuracy", "{n} inaccuracies", inaccuracies),
        trn!("{n} mistake", "{n} mistakes", mistakes),
        trn!("{n} blunder", "{n} blunders", blunders),
    ];
    let marks = marks
        .iter()
        .zip(Mark::ALL)
        .map(|(count, mark)| format!("{count} ({})", symbol(mark)).replace(' ', "\u{a0}"));
    let signed = |rounds: f64| match rounds {
        0.05.. => format!("+{}", decimal(rounds, 1)),
        ..=-0.05 => format!("−{}", decimal(-rounds, 1)),
        _ => decimal(0.0, 1),
    };
    PlayerSummary {
        name: name.into(),
        sound: tr!("{0} of {1}", summary.decisions - inaccuracies - mistakes - blunders, summary.decisions)
            .into(),
        luck: summary.luck.map(signed).unwrap_or_default().into(),
        errors: signed(-summary.error).into(),
        marks: marks.collect::<Vec<_>>().join(", ").into(),
        sentence: summary.sentence(name).into(),
    }
}
