//! The coach's verdict on the moves in a replay or a review.

use engine::credits::{Credits, Maker};
use engine::record::Record;
use liars::dudo::coach::{self, Decision};
use liars::dudo::{Dudo, View};

use crate::app::models;
use crate::app::table::{Coaching, Remark};
use crate::app::ui::{NoteData, Tone};

/// A record can hold thousands of rounds, and each decision costs a search.
const MOST_ROUNDS: usize = 100;

/// Of the people's own moves, or of everyone's where there are none.
pub fn review(view: &View, record: &Record) -> coach::Review {
    let computers: Vec<_> = record.players.iter().map(|player| player.computer).collect();
    let credits = Credits::of::<Dudo>(record);
    let first_rounds =
        View { rounds: view.rounds.iter().take(MOST_ROUNDS).cloned().collect(), ..view.clone() };
    let review = |of_computers: bool| {
        coach::review(&first_rounds, &computers, |seat, step| {
            of_computers || (computers[seat.index()].is_none() && credits.maker(seat, step) != Maker::StandIn)
        })
    };
    Some(review(false)).filter(|own| !own.decisions.is_empty()).unwrap_or_else(|| review(true))
}

pub fn coaching(view: View, record: Record) -> Coaching {
    let credits = Credits::of::<Dudo>(&record).for_screen();
    let remark = move |decision: &Decision| {
        let estimates = models::note(tr!("Estimates"), decision.analysis.basis(), Tone::Plain);
        let notes =
            vec![verdict_note(decision, &credits.names_at(decision.position)[decision.seat]), estimates];
        Remark {
            position: decision.position,
            seat: decision.seat,
            is_key: decision.mark().is_some(),
            notes_in_hindsight: notes.clone(),
            notes,
        }
    };
    Box::new(move || review(&view, &record).decisions.iter().map(remark).collect())
}

pub fn verdict_note(decision: &Decision, name: &str) -> NoteData {
    let played = tr!("{0} ({1})", decision.played.action.in_words(), decision.played.chance_text());
    let verdict = decision.mark().map_or_else(|| tr!("Sound move"), |mark| mark.title());
    let tone = if decision.mark().is_some() { Tone::Bad } else { Tone::Good };
    models::note(
        format!("{name}: {played} · {verdict}"),
        models::sentences([decision.sentence(), decision.reason()]),
        tone,
    )
}
