//! The best runs in the archive.

use engine::game::{Game, Viewer};
use engine::record::Record;
use engine::replay::play_through;
use engine::seat::Seat;
use roller::{Mode, Roller, Run};

use crate::app::models;
use crate::app::table::StoredMatches;
use crate::app::ui::{NoteData, Tone};

const BEST_RUNS: usize = 3;

/// For each of [`Mode::ALL`], the best first. It belongs on a worker.
pub fn runs(stored: StoredMatches) -> [Vec<(Run, NoteData)>; 2] {
    let mut best = Mode::ALL.map(|_| Vec::new());
    for (run, note) in
        stored.filter_map(|(summary, record)| finished_run(&Record { players: summary.players, ..record }))
    {
        let list = &mut best[run.setup.mode as usize];
        list.push((run, note));
        list.sort_by_key(|(run, _)| run.rank());
        list.truncate(BEST_RUNS);
    }
    best
}

fn finished_run(record: &Record) -> Option<(Run, NoteData)> {
    let view = play_through::<Roller>(record).ok()?.view(Viewer::Onlooker);
    let run = Run::of(&view)?;
    let (name, level) = (&models::isolated(record.names())[Seat::FIRST], run.setup.difficulty.title());
    let title = format!("{name} · {level} · {} / {}", run.kills, view.line().len());
    let is_helped = record.players.iter().any(|player| player.helped);
    let detail = [tr!("Score {0}", run.score), in_words(&run)];
    let detail = models::sentences(detail.into_iter().chain(is_helped.then(|| tr!("Played with help"))));
    Some((run, models::note(title, detail, if run.won { Tone::Good } else { Tone::Plain })))
}

pub fn in_words(run: &Run) -> String {
    if run.won {
        trn!(
            "{n} turn, {0} health left, best hit {1}",
            "{n} turns, {0} health left, best hit {1}",
            run.turns,
            run.health,
            run.best_hit
        )
    } else {
        trn!("{n} turn, best hit {0}", "{n} turns, best hit {0}", run.turns, run.best_hit)
    }
}
