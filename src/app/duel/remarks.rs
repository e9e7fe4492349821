//! The coach's verdict on each move of a replay.

use crate::app::felt::Names;
use crate::app::models;
use crate::app::table::{Coaching, Remark};
use crate::app::ui::{NoteData, Tone};
use crate::games::duel::coach::{self, Decision, Mark, Rated, whole_points};
use crate::games::duel::{Move, View};

pub fn coaching(view: View, names: Names) -> Coaching {
    let remark = move |decision: &Decision| {
        let note = verdict_note(decision, &names[decision.seat.into()]);
        let best = models::note(tr!("Best moves"), best_moves(decision.analysis.top()), Tone::Plain);
        Remark {
            position: decision.position,
            seat: decision.seat.into(),
            is_key: decision.verdict.mark().is_some(),
            notes: vec![
                NoteData { detail: decision.verdict.sentence().into(), ..note.clone() },
                best.clone(),
            ],
            notes_in_hindsight: vec![note, best],
        }
    };
    Box::new(move || coach::review(&view).decisions.iter().map(remark).collect())
}

pub fn verdict_note(decision: &Decision, name: &str) -> NoteData {
    let mark = decision.verdict.mark();
    let played = rated_in_words(&decision.verdict.played);
    let title = format!("{name}: {played} · {}", mark.map_or_else(|| tr!("Sound move"), Mark::title));
    models::note(title, decision.sentence(), if mark.is_some() { Tone::Bad } else { Tone::Good })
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
        Move::Bid(bid) => tr!("{0} ({1})", bid.in_words(), rated.chance_text()),
        Move::Challenge => tr!("challenge ({0})", rated.chance_text()),
    }
}
