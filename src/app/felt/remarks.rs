//! The coach's verdict on each move of a replay or a review.

use engine::credits::Credits;
use engine::record::Record;
use engine::seat::Seat;
use liars::Liars;
use liars::analysis::{Rated, Verdict};
use liars::coach::{self, Decision, MOST_ROUNDS};
use liars::rules::{Move, View};

use crate::app::models;
use crate::app::table::{Coaching, Remark};
use crate::app::ui::{NoteData, Tone};

/// Whose moves matter: the people's, unless none of them has moved.
pub fn heroes(view: &View, record: &Record) -> Vec<Seat> {
    let (mut people, credits) = (record.people(), Credits::of::<Liars>(record));
    let shown = || view.rolled_rounds().filter(|(_, round)| round.open_hands().is_some());
    people.retain(|&person| {
        let is_own = |step, seat| seat == person && coach::is_own_move(&credits, seat, step);
        shown().any(|(roll, round)| (roll + 1..).zip(round.moves()).any(|(step, made)| is_own(step, made.0)))
    });
    if people.is_empty() { view.dice.seats().collect() } else { people }
}

/// Round by round: the heroes' moves, and in a duel their opponent's too.
pub fn decisions(view: &View, record: &Record) -> impl Iterator<Item = Vec<Decision>> {
    let (heroes, credits) = (heroes(view, record), Credits::of::<Liars>(record));
    let is_wanted = move |seat, step| {
        (view.rules.is_duel() || heroes.contains(&seat)) && coach::is_own_move(&credits, seat, step)
    };
    coach::decisions_by_round(view, is_wanted).take(MOST_ROUNDS)
}

pub fn coaching(view: View, record: Record) -> Coaching {
    let credits = Credits::of::<Liars>(&record).for_screen();
    let remark = move |decision @ Decision { step, seat, .. }: Decision| {
        let (verdict, analysis) = (decision.verdict(), &decision.analysis);
        let best: Vec<String> = analysis.top().iter().map(rated_in_words).collect();
        let best = models::note(
            tr!("Best moves"),
            format!("{}\n{}", best.join(", "), analysis.basis()),
            Tone::Plain,
        );
        let notes = vec![verdict_note(verdict, &credits.names_at(step)[seat]), best];
        Remark { position: step, seat, is_key: verdict.mark.is_some(), notes }
    };
    Box::new(move || decisions(&view, &record).flatten().map(remark).collect())
}

pub fn verdict_note(verdict: Verdict, name: &str) -> NoteData {
    let title = format!("{name}: {} · {}", rated_in_words(&verdict.played), verdict.title());
    models::note(title, verdict.comment(), tone(verdict))
}

pub fn tone(verdict: Verdict) -> Tone {
    match verdict.mark {
        Some(_) => Tone::Bad,
        None if verdict.is_hopeless() => Tone::Plain,
        None => Tone::Good,
    }
}

pub fn rated_in_words(rated: &Rated) -> String {
    match rated.action {
        Move::Challenge => tr!("challenge ({0})", rated.figure_text()),
        other => tr!("{0} ({1})", other.in_words(), rated.figure_text()),
    }
}
