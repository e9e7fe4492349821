//! A duel in the replay, with the coach's verdict on each move.

use super::stage::{self, Cast, Count};
use crate::app::shell::App;
use crate::app::table::{Coaching, Remark, Scene, replay_of};
use crate::app::ui::{NoteData, Tone};
use crate::app::{models, table};
use crate::engine::game::Viewer;
use crate::engine::record::Record;
use crate::engine::replay::{Invalid, Replay, Timeline};
use crate::games::duel::coach::{self, Decision, Mark, Rated, whole_points};
use crate::games::duel::{Duel, Move};

pub struct DuelScene {
    replay: Replay<Duel>,
    cast: Cast,
}

impl Scene for DuelScene {
    fn new(_: &App, record: &Record) -> Result<Self, Invalid> {
        Ok(Self { replay: replay_of(record)?, cast: Cast::of(&record.players) })
    }

    fn timeline(&self) -> &dyn Timeline {
        &self.replay
    }

    fn show(&self, app: &App, position: usize, viewer: Viewer) {
        let view = self.replay.view(position, viewer);
        let count = if self.replay.moments(position, viewer).is_empty() { Count::None } else { Count::Done };
        stage::show(app, stage::data(&view, &self.cast, count));
        table::show_heading(app, &stage::heading(&view).0, &tr!("Replay"));
    }

    fn news(&self, position: usize, viewer: Viewer) -> String {
        stage::news(&self.replay.view(position, viewer), &self.cast.names)
    }

    fn describe(&self, position: usize, viewer: Viewer) -> String {
        stage::describe(&self.replay.view(position, viewer), &self.cast.names)
    }

    fn coaching(&self) -> Option<Coaching> {
        let view = self.replay.view(self.replay.last(), Viewer::Referee);
        let names = self.cast.names.clone();
        let remark = move |decision: &Decision| {
            let note = verdict_note(decision, &names[decision.seat]);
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
        Some(Box::new(move || coach::review(&view).decisions.iter().map(remark).collect()))
    }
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
