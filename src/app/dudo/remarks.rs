//! The coach's verdict on the people's moves in a replay or a review.

use crate::app::felt::stage::Cast;
use crate::app::models;
use crate::app::table::{Coaching, Remark};
use crate::app::ui::{NoteData, Tone};
use crate::engine::player::Player;
use crate::engine::seat::Seat;
use crate::games::dudo::View;
use crate::games::dudo::coach::{self, Decision};

/// A record can hold thousands of rounds, and each decision costs a search.
const MOST_ROUNDS: usize = 100;

pub fn review(view: &View, players: &[Player]) -> coach::Review {
    let computers: Vec<_> = players.iter().map(|player| player.computer).collect();
    let people: Vec<Seat> =
        Seat::among(players.len()).filter(|seat| computers[seat.index()].is_none()).collect();
    let first_rounds =
        View { rounds: view.rounds.iter().take(MOST_ROUNDS).cloned().collect(), ..view.clone() };
    coach::review(&first_rounds, &computers, &people)
}

pub fn coaching(view: View, players: Vec<Player>) -> Coaching {
    let names = Cast::of(&players).names;
    let remark = move |decision: &Decision| {
        let estimates = models::note(tr!("Estimates"), decision.analysis.basis(), Tone::Plain);
        let notes = vec![verdict_note(decision, &names[decision.seat]), estimates];
        Remark {
            position: decision.position,
            seat: decision.seat,
            is_key: decision.mark().is_some(),
            notes_in_hindsight: notes.clone(),
            notes,
        }
    };
    Box::new(move || review(&view, &players).decisions.iter().map(remark).collect())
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
