//! The coach's verdict on each move of a replay, a review or a watched match.

use engine::credits::Credits;
use engine::pair::{Pair, Side};
use engine::record::Record;
use liars::duel::coach::{self, Decision, Mark, Rated, whole_points};
use liars::duel::{Duel, Move, View};

use super::DuelTable;
use crate::app::models;
use crate::app::shell::App;
use crate::app::table::{Coaching, Remark};
use crate::app::ui::{NoteData, Tone};

pub fn review(view: &View, record: &Record) -> coach::Review {
    let computers = Pair::from_fn(|side: Side| record.player(side)?.computer);
    coach::review_against(view, computers, &Credits::of::<Duel>(record))
}

pub fn coaching(view: View, record: Record) -> Coaching {
    let credits = Credits::of::<Duel>(&record).for_screen();
    let remark = move |decision: &Decision| {
        let note = verdict_note(decision, &credits.names_at(decision.position)[decision.seat.into()]);
        let best = format!("{}\n{}", best_moves(decision.analysis.top()), decision.verdict.basis());
        let best = models::note(tr!("Best moves"), best, Tone::Plain);
        let then =
            NoteData { detail: explained(decision, decision.verdict.sentence()).into(), ..note.clone() };
        Remark {
            position: decision.position,
            seat: decision.seat.into(),
            is_key: decision.verdict.mark().is_some(),
            notes: vec![then, best.clone()],
            notes_in_hindsight: vec![note, best],
        }
    };
    Box::new(move || review(&view, &record).decisions.iter().map(remark).collect())
}

pub fn comment(table: &mut DuelTable, app: &mut App) {
    table.comment.clear();
    let (names, round) = (table.cast.names.clone(), table.view().round().cloned());
    let judge = move || {
        let (side, verdict) = coach::judge_latest(&round?)?;
        Some(tr!("The coach on {0}: {1}", names[side.into()], verdict.sentence()))
    };
    app.work(judge, |app, comment| {
        app.at(|table: &mut DuelTable, app| {
            table.comment = comment.unwrap_or_default();
            table.show(app);
        });
    });
}

pub fn verdict_note(decision: &Decision, name: &str) -> NoteData {
    let mark = decision.verdict.mark();
    let played = rated_in_words(&decision.verdict.played);
    let title = format!("{name}: {played} · {}", mark.map_or_else(|| tr!("Sound move"), Mark::title));
    let tone = if mark.is_some() { Tone::Bad } else { Tone::Good };
    models::note(title, explained(decision, decision.sentence()), tone)
}

fn explained(decision: &Decision, verdict: String) -> String {
    let against = decision
        .against
        .as_ref()
        .filter(|it| (it.played, it.best) != (decision.verdict.played, decision.verdict.best));
    let against = against.and_then(|verdict| verdict.against_sentence());
    models::sentences([verdict, decision.verdict.reason().text(), against.unwrap_or_default()])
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
