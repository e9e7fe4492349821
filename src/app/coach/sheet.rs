//! What the review shows of a match, in either game.

use engine::credits::Credits;
use engine::game::{Game, Viewer};
use engine::pair::{Pair, Side};
use engine::record::Record;
use engine::replay::{Replay, Timeline};
use liars::bidding::{Cup, Round};
use liars::duel::coach::Puzzle;
use store::games::Kind;

use super::course_of_match;
use crate::app::felt::situation;
use crate::app::felt::stage::Cast;
use crate::app::shell::Situation;
use crate::app::ui::{ChartData, DecisionRow, NoteData, PlayerSummary, Tone};
use crate::app::{dudo, duel, models};

const MOMENTS: usize = 3;

/// It holds no words, so that it outlasts a change of language.
pub enum Verdicts {
    Duel(liars::duel::View, liars::duel::coach::Review),
    Dudo(liars::dudo::View, liars::dudo::coach::Review),
}

#[derive(Clone)]
pub struct Entry {
    pub row: DecisionRow,
    /// In the replay.
    pub position: usize,
    pub situation: Option<Situation>,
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
    fn view<G: Game>(record: &Record) -> Option<G::View> {
        let replay = Replay::<G>::new(record, Credits::of::<G>(record)).ok()?;
        Some(replay.view(replay.last(), Viewer::Referee))
    }
    if let Some(view) = view::<liars::duel::Duel>(record) {
        let review = duel::review(&view, record);
        return Some(Verdicts::Duel(view, review));
    }
    let view = view::<liars::dudo::Dudo>(record)?;
    let review = dudo::review(&view, record);
    Some(Verdicts::Dudo(view, review))
}

pub fn of(verdicts: &Verdicts, record: &Record) -> Sheet {
    match verdicts {
        Verdicts::Duel(view, review) => of_duel(view, review, record),
        Verdicts::Dudo(view, review) => of_dudo(view, review, record),
    }
}

fn of_duel(view: &liars::duel::View, review: &liars::duel::coach::Review, record: &Record) -> Sheet {
    let Cast { names, near, .. } = Cast::of(&record.seated());
    let credits = Credits::of::<liars::duel::Duel>(record).for_screen();
    let names_at = |position| Pair::of(&credits.names_at(position));
    let (names, near, people) = (Pair::of(&names), Side::of(near), record.people());
    let entry = |decision: &liars::duel::coach::Decision| {
        let (note, round) = (
            duel::verdict_note(decision, &names_at(decision.position)[decision.seat]),
            Round::from(&view.rounds[decision.round - 1]),
        );
        let best = tr!("Best moves: {0}", duel::best_moves(decision.analysis.top()));
        let note = NoteData { detail: format!("{}\n{best}", note.detail).into(), ..note };
        entry(
            note,
            decision.position,
            situation(
                Kind::Duel,
                &round,
                decision.seat.into(),
                decision.index,
                &record.seated_at(decision.position),
            ),
        )
    };
    let mut entries = Vec::new();
    for end in &review.endings {
        let moves = review.decisions.iter().filter(|decision| decision.round == end.round).map(entry);
        entries.extend(round(end.round, moves, end.sentence(&names_at(end.position)), end.position));
    }
    let sides: Vec<Side> =
        Side::BOTH.into_iter().filter(|&side| people.is_empty() || people.contains(&side.into())).collect();
    let moments = review
        .highlights(&sides)
        .into_iter()
        .map(|it| moment(entry(it.decision), it.decision.round, it.title()));
    let own = review.decisions.iter().filter(|decision| people.contains(&decision.seat.into()));
    Sheet {
        moments: moments.collect(),
        entries,
        course: course_of_match::course(review, &names, near),
        players: [near, near.other()]
            .map(|side| course_of_match::summary(review.summaries[side], &names[side]))
            .into(),
        basis: tr!("Chances read the other player as a sound one, unless they name a level."),
        mistakes: own.filter_map(|decision| Puzzle::retry(decision, record)).count(),
    }
}

fn of_dudo(view: &liars::dudo::View, review: &liars::dudo::coach::Review, record: &Record) -> Sheet {
    let credits = Credits::of::<liars::dudo::Dudo>(record).for_screen();
    let entry = |decision: &liars::dudo::coach::Decision| {
        let situation = situation(
            Kind::Dudo,
            &view.rounds[decision.round - 1],
            decision.seat,
            decision.index,
            &record.seated_at(decision.position),
        );
        entry(
            dudo::verdict_note(decision, &credits.names_at(decision.position)[decision.seat]),
            decision.position,
            situation,
        )
    };
    let mut entries = Vec::new();
    for decisions in review.decisions.chunk_by(|a, b| a.round == b.round) {
        let (first, played) = (&decisions[0], &view.rounds[decisions[0].round - 1]);
        let verdict = played.showdown().map(|showdown| showdown.verdict()).unwrap_or_default();
        let call = first.position + played.bids.len() - first.index;
        let ending =
            models::sentences([verdict, played.consequences(view.options.dice, &credits.names_at(call))]);
        entries.extend(round(first.round, decisions.iter().map(entry), ending, call));
    }
    let mut costliest: Vec<_> = review.decisions.iter().collect();
    costliest.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
    let title = |decision: &liars::dudo::coach::Decision| {
        decision.mark().map_or_else(|| tr!("Close call"), |mark| mark.title())
    };
    Sheet {
        moments: costliest
            .into_iter()
            .take(MOMENTS)
            .map(|it| moment(entry(it), it.round, title(it)))
            .collect(),
        entries,
        basis: tr!(
            "In Dudo each figure is an estimate of the chance not to lose a die in that round. The coach rates the people's moves, or the computers' if there are none."
        ),
        ..Sheet::default()
    }
}

fn entry(note: NoteData, position: usize, situation: Option<Situation>) -> Entry {
    let hand = situation.as_ref().and_then(|it| it.round.hands[it.seat]).unwrap_or(Cup::of(""));
    let dice =
        situation.as_ref().map(|it| tr!("Dice of {0}: {1}", Cast::of(&it.players).names[it.seat], hand));
    let row = DecisionRow {
        heading: "".into(),
        spoken: models::sentences([note.title.as_str(), &note.detail, &dice.unwrap_or_default()]).into(),
        faces: models::list(hand.iter().map(|face| face.pips().into())),
        has_wild_ones: situation.as_ref().is_some_and(|it| it.round.terms.has_wild_ones()),
        note,
    };
    Entry { row, position, situation }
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
