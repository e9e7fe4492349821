//! The coach's review of a duel.

use slint::{ComponentHandle, Model};

use super::chart;
use crate::app::duel;
use crate::app::felt::stage::Cast;
use crate::app::shell::{App, Place, Screen};
use crate::app::ui::{self, ChartData, DecisionRow, MatchReview, NoteData, PlayerSummary};
use crate::app::{models, table};
use crate::engine::game::Viewer;
use crate::engine::record::Record;
use crate::engine::replay::Timeline;
use crate::games::duel::Duel;
use crate::games::duel::coach::{self, Decision, Event, Mark, Puzzle, Summary};
use crate::games::pair::{Pair, Side};
use crate::text::decimal;

pub struct Review {
    record: Record,
    verdicts: Option<coach::Review>,
}

pub fn connect(app: &App) {
    on!(app, MatchReview::on_open, |it: Review, app, row| {
        if let Some(decision) = it.decisions().nth(row as usize) {
            app.go(Place::Replay(it.record.clone(), decision.position));
        }
    });
    on!(app, MatchReview::on_retry, |it: Review, app| app.go(Place::Retry(it.record.clone())));
}

impl Screen for Review {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Review
    }

    fn title(&self) -> String {
        tr!("Review")
    }

    fn enter(&mut self, app: &mut App) {
        self.show(app);
        if self.verdicts.is_some() {
            return;
        }
        let record = self.record.clone();
        let judge = move || {
            let replay = table::replay_of::<Duel>(&record).ok()?;
            Some(coach::review(&replay.view(replay.last(), Viewer::Referee)))
        };
        app.work(judge, |app, verdicts| {
            app.at(|it: &mut Self, app| {
                it.verdicts = verdicts;
                it.show(app);
                app.say(&it.describe(app));
            });
        });
    }

    fn describe(&self, app: &App) -> String {
        let screen = app.ui.global::<MatchReview>();
        let players: Vec<_> = screen.get_players().iter().flat_map(|it| [it.sentence, it.marks]).collect();
        models::sentences(std::iter::once(screen.get_status()).chain(players))
    }
}

impl Review {
    pub fn new(record: Record) -> Self {
        Self { record, verdicts: None }
    }

    fn decisions(&self) -> impl Iterator<Item = &Decision> {
        self.verdicts.iter().flat_map(|review| &review.decisions)
    }

    fn show(&self, app: &App) {
        let (screen, Cast { names, near, .. }) =
            (app.ui.global::<MatchReview>(), Cast::of(&self.record.players));
        let (names, near) = (Pair::of(&names), Side::of(near));
        let review = self.verdicts.as_ref().filter(|review| !review.decisions.is_empty());
        screen.set_status(match (&self.verdicts, review) {
            (None, _) => tr!("The coach is looking at the match…").into(),
            (_, None) => tr!("There is no finished round to review yet.").into(),
            _ => "".into(),
        });
        screen.set_course(review.map(|review| course(review, &names, near)).unwrap_or_default());
        let players = review
            .iter()
            .flat_map(|it| [near, near.other()].map(|seat| summary(it.summaries[seat], &names[seat])));
        screen.set_players(models::list(players));
        screen.set_decisions(models::list(
            self.decisions().map(|decision| row(decision, &names[decision.seat])),
        ));
        let people = self.record.people();
        let own = self.decisions().filter(|it| people.contains(&it.seat.into()));
        screen.set_mistakes(own.filter_map(|it| Puzzle::retry(it, &self.record)).count() as i32);
    }
}

fn course(review: &coach::Review, names: &Pair<String>, near: Side) -> ChartData {
    let last = review.course.last().map_or(1, |point| point.position.max(1)) as f64;
    let place = |point: &coach::Point| {
        (
            point.position as f64 / last,
            if near == Side::First { point.first_wins } else { 1.0 - point.first_wins },
        )
    };
    let of_kind = |event| review.course.iter().filter(move |point| point.event == event);
    let marks = review.decisions.iter().filter_map(|decision| {
        let point = review.course.iter().find(|point| point.position == decision.position)?;
        Some(chart::mark(place(point), symbol(decision.verdict.mark()?)))
    });
    let after_rounds = of_kind(Event::Reveal).map(|point| {
        tr!("After round {0}, {1} wins {2} of the time", point.round, names[near], point.chance_text(near))
    });
    let dividers = of_kind(Event::Roll).map(|point| chart::mark(place(point), &point.round.to_string()));
    ChartData {
        top: tr!("{0} wins", names[near]).into(),
        bottom: tr!("{0} wins", names[near.other()]).into(),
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

fn summary(summary: Summary, name: &str) -> PlayerSummary {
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

fn row(decision: &Decision, name: &str) -> DecisionRow {
    let (note, hand) = (duel::verdict_note(decision, name), decision.analysis.hand.sorted());
    let best = tr!("Best moves: {0}", duel::best_moves(decision.analysis.top()));
    let dice = tr!("Dice of {0}: {1}", name, hand);
    DecisionRow {
        heading: if decision.index == 0 { tr!("Round {0}", decision.round).into() } else { "".into() },
        spoken: models::sentences([note.title.as_str(), &note.detail, &dice, &best]).into(),
        faces: models::list(hand.0.map(|face| face.pips().into())),
        note: NoteData { detail: format!("{}\n{best}", note.detail).into(), ..note },
    }
}
