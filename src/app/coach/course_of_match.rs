//! A duel's course as a chart, and each player's luck and errors.

use engine::seat::Seat;
use liars::analysis::Mark;
use liars::coach::{self, Event, Summary};
use text::decimal;

use super::chart;
use crate::app::felt::Names;
use crate::app::models;
use crate::app::ui::{ChartData, PlayerSummary};

pub fn course(review: &coach::Review, names: &Names, [near, far]: [Seat; 2]) -> ChartData {
    let last = review.course.last().map_or(1, |point| point.step.max(1)) as f64;
    let place = |point: &coach::Outlook| {
        (
            point.step as f64 / last,
            if near == Seat::FIRST { point.first_wins } else { 1.0 - point.first_wins },
        )
    };
    let of_kind = |event| review.course.iter().filter(move |point| point.event == event);
    let marks = review.decisions.iter().filter_map(|decision| {
        let point = review.course.iter().find(|point| point.step == decision.step)?;
        Some(chart::mark(place(point), symbol(decision.verdict().mark?)))
    });
    let after_rounds = of_kind(Event::Reveal).map(|point| {
        tr!("After round {0}, {1} wins {2} of the time", point.round, names[near], point.chance_text(near))
    });
    let dividers = of_kind(Event::Roll).map(|point| chart::mark(place(point), &point.round.to_string()));
    ChartData {
        top: tr!("{0} wins", names[near]).into(),
        bottom: tr!("{0} wins", names[far]).into(),
        marks: models::list(marks),
        dividers: models::list(dividers),
        in_words: models::sentences(after_rounds).into(),
        ..chart::line(&review.course.iter().map(place).collect::<Vec<_>>(), 0.5)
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
        luck: signed(summary.luck).into(),
        errors: signed(-summary.error).into(),
        marks: marks.collect::<Vec<_>>().join(", ").into(),
        sentence: summary.sentence(name).into(),
    }
}
