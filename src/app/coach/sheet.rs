//! What the review shows of a match.

use engine::credits::Credits;
use engine::game::Viewer;
use engine::record::Record;
use engine::replay::{Replay, Timeline};
use engine::seat::Seat;
use liars::coach::{Decision, Puzzle, Review};
use liars::rules::{Cup, View};
use liars::{Liars, narration};

use super::course_of_match;
use crate::app::felt::remarks;
use crate::app::felt::stage::Cast;
use crate::app::models;
use crate::app::shell::Setup;
use crate::app::ui::{ChartData, DecisionRow, NoteData, PlayerSummary, Tone};

/// It holds no words, so that it outlasts a change of language.
pub struct Verdicts {
    view: View,
    review: Review,
}

#[derive(Clone)]
pub struct Entry {
    pub row: DecisionRow,
    /// In the replay.
    pub position: usize,
    pub setup: Option<Setup>,
}

#[derive(Default)]
pub struct Sheet {
    pub moments: Vec<Entry>,
    pub entries: Vec<Entry>,
    pub course: ChartData,
    pub players: Vec<PlayerSummary>,
    pub basis: String,
    pub mistakes: usize,
}

/// It belongs on a worker.
pub fn judge(record: &Record) -> Option<Verdicts> {
    let replay = Replay::<Liars>::new(record, Credits::of::<Liars>(record)).ok()?;
    let view = replay.view(replay.last(), Viewer::Referee);
    Some(Verdicts { review: remarks::review(&view, record), view })
}

pub fn of(Verdicts { view, review }: &Verdicts, record: &Record) -> Sheet {
    let (credits, people) = (Credits::of::<Liars>(record).for_screen(), record.people());
    let decided = |decision @ &Decision { round, step, seat, ref analysis, .. }: &Decision| {
        let note = remarks::verdict_note(decision, &credits.names_at(step)[seat]);
        let best = tr!("Best moves: {0}", remarks::best_moves(analysis.top()));
        let setup =
            Setup::of(&view.rounds[round - 1], seat, analysis.position.bids.len(), &record.seated_at(step));
        entry(NoteData { detail: format!("{}\n{best}", note.detail).into(), ..note }, step, setup)
    };
    let mut entries = Vec::new();
    for decisions in review.decisions.chunk_by(|a, b| a.round == b.round) {
        let (first, played) = (&decisions[0], &view.rounds[decisions[0].round - 1]);
        let Some(showdown) = played.showdown() else { continue };
        let step = first.step + played.bids.len() - first.analysis.position.bids.len();
        let names = credits.names_at(step);
        let ending =
            models::sentences([narration::call(showdown, &names), narration::verdict(played, &names)]);
        entries.extend(round(first.round, decisions.iter().map(decided), ending, step));
    }
    let has_own = review.decisions.iter().any(|decision| people.contains(&decision.seat));
    let highlights = review.highlights(if has_own { &people } else { &Seat::ALL });
    let moments =
        highlights.iter().map(|it| moment(decided(it.decision), it.decision.round, it.title())).collect();
    if !view.rules.is_duel() {
        let whose = tr!("The coach rates the people's moves, or the computers' if there are none.");
        let basis = models::sentences([liars::coach::meaning_of_estimates(view.rules), whose]);
        return Sheet { moments, entries, basis, ..Sheet::default() };
    }
    let Cast { names, near, .. } = Cast::of(&record.seated());
    let sides = [near, Seat::ALL[1 - near.index()]];
    let own = review.decisions.iter().filter(|decision| people.contains(&decision.seat));
    Sheet {
        moments,
        entries,
        course: course_of_match::course(review, &names, sides),
        players: sides.map(|seat| course_of_match::summary(review.summaries[seat], &names[seat])).into(),
        basis: tr!("Chances read the other player as a sound one, unless they name a level."),
        mistakes: own.filter_map(|decision| Puzzle::retry(decision, record)).count(),
    }
}

fn entry(note: NoteData, position: usize, setup: Option<Setup>) -> Entry {
    let hand = setup.as_ref().and_then(|it| it.round.hands[it.seat]).unwrap_or(Cup::of(""));
    let dice = setup.as_ref().map(|it| tr!("Dice of {0}: {1}", Cast::of(&it.players).names[it.seat], hand));
    let row = DecisionRow {
        heading: "".into(),
        spoken: models::sentences([note.title.as_str(), &note.detail, &dice.unwrap_or_default()]).into(),
        faces: models::list(hand.iter().map(|face| face.pips().into())),
        has_wild_ones: setup.as_ref().is_some_and(|it| it.round.terms.has_wild_ones()),
        note,
    };
    Entry { row, position, setup }
}

fn moment(mut entry: Entry, round: usize, title: String) -> Entry {
    entry.row.heading = format!("{} · {title}", tr!("Round {0}", round)).into();
    entry
}

/// Its moves under a heading, and then how it ended.
fn round(number: usize, moves: impl Iterator<Item = Entry>, ending: String, position: usize) -> Vec<Entry> {
    let ending = entry(models::note(tr!("How it ended"), ending, Tone::Plain), position, None);
    let mut entries: Vec<Entry> = moves.chain([ending]).collect();
    entries[0].row.heading = tr!("Round {0}", number).into();
    entries
}
