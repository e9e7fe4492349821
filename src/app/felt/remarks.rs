//! The coach's verdict on each move of a replay or a review.

use engine::credits::Credits;
use engine::record::Record;
use liars::Liars;
use liars::analysis::{Mark, Rated};
use liars::coach::{Decision, Review, whole_points};
use liars::rules::{Move, View};

use crate::app::models;
use crate::app::table::{Coaching, Remark};
use crate::app::ui::{NoteData, Tone};

/// A record can hold thousands of rounds, and each decision costs a search.
const MOST_ROUNDS: usize = 100;

/// Of everyone's moves in a duel. Otherwise of the people's own, unless there are none.
pub fn review(view: &View, record: &Record) -> Review {
    let (computers, credits) = (record.computers(), Credits::of::<Liars>(record));
    let first_rounds =
        View { rounds: view.rounds.iter().take(MOST_ROUNDS).cloned().collect(), ..view.clone() };
    let of = |everyone: bool| {
        Review::of(&first_rounds, &computers, &credits, |seat, _| {
            everyone || computers[seat.index()].is_none()
        })
    };
    let own = (!view.rules.is_duel()).then(|| of(false)).filter(|own| !own.decisions.is_empty());
    own.unwrap_or_else(|| of(true)).with_figures_against(&computers)
}

pub fn coaching(view: View, record: Record) -> Coaching {
    let credits = Credits::of::<Liars>(&record).for_screen();
    let remark = move |decision: &Decision| {
        let note = verdict_note(decision, &credits.names_at(decision.step)[decision.seat]);
        let best = format!("{}\n{}", best_moves(decision.analysis.top()), decision.analysis.basis());
        let best = models::note(tr!("Best moves"), best, Tone::Plain);
        let then =
            NoteData { detail: explained(decision, decision.verdict().sentence()).into(), ..note.clone() };
        Remark {
            position: decision.step,
            seat: decision.seat,
            is_key: decision.verdict().mark.is_some(),
            notes: vec![then, best.clone()],
            notes_in_hindsight: vec![note, best],
        }
    };
    Box::new(move || review(&view, &record).decisions.iter().map(remark).collect())
}

pub fn verdict_note(decision: &Decision, name: &str) -> NoteData {
    let (mark, played) = (decision.verdict().mark, rated_in_words(&decision.played));
    let title = format!("{name}: {played} · {}", mark.map_or_else(|| tr!("Sound move"), Mark::title));
    let tone = if mark.is_some() { Tone::Bad } else { Tone::Good };
    models::note(title, explained(decision, decision.sentence()), tone)
}

fn explained(decision: &Decision, sentence: String) -> String {
    let verdict = decision.verdict();
    let against =
        decision.verdict_against().filter(|it| (it.played, it.best) != (verdict.played, verdict.best));
    let against = against.and_then(|verdict| verdict.against_sentence());
    models::sentences([sentence, verdict.reason().text(), against.unwrap_or_default()])
}

pub fn best_moves(top: &[Rated]) -> String {
    let has_hope = |&(place, rated): &(usize, &Rated)| place == 0 || whole_points(rated.chance) > 0;
    top.iter()
        .enumerate()
        .filter(has_hope)
        .map(|(_, rated)| rated_in_words(rated))
        .collect::<Vec<_>>()
        .join(", ")
}

fn rated_in_words(rated: &Rated) -> String {
    match rated.action {
        Move::Challenge => tr!("challenge ({0})", rated.chance_text()),
        other => tr!("{0} ({1})", other.in_words(), rated.chance_text()),
    }
}
