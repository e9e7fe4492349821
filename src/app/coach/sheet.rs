//! What the review shows of a match.

use engine::credits::Credits;
use engine::game::{Game, Viewer};
use engine::record::Record;
use engine::replay::play_through;
use engine::seat::Seat;
use liars::analysis::Mark;
use liars::coach::{Decision, MOST_ROUNDS, Review};
use liars::rules::View;
use liars::{Liars, narration};

use super::picture;
use crate::app::felt::remarks;
use crate::app::felt::stage::Cast;
use crate::app::models;
use crate::app::shell::Setup;
use crate::app::ui::{DecisionRow, Tone, TurnData};

/// It holds no words, so that it outlasts a change of language.
#[derive(Clone)]
pub struct Sheet {
    pub record: Record,
    credits: Credits,
    pub view: View,
    pub heroes: Vec<Seat>,
    pub review: Review,
    pub decisions: Vec<Decision>,
    pub rounds_done: usize,
}

/// Where a row leads.
#[derive(Clone)]
pub struct Link {
    /// In the replay.
    pub position: usize,
    pub setup: Option<Setup>,
}

impl Sheet {
    /// Without a decision yet. It belongs on a worker.
    pub fn begin(record: Record) -> Option<Self> {
        let (view, credits) =
            (play_through::<Liars>(&record).ok()?.view(Viewer::Onlooker), Credits::of::<Liars>(&record));
        let heroes = remarks::heroes(&view, &record);
        let review = Review::begin(&view, &heroes);
        Some(Self { record, credits, view, heroes, review, decisions: Vec::new(), rounds_done: 0 })
    }

    pub fn add_round(&mut self, decisions: Vec<Decision>) {
        decisions.iter().for_each(|decision| self.review.add(decision, &self.credits));
        self.decisions.extend(decisions);
        self.rounds_done += 1;
    }

    pub fn rounds(&self) -> usize {
        self.view.rounds.len().min(MOST_ROUNDS)
    }

    /// How many of the people's moves can be retried.
    pub fn mistakes(&self) -> usize {
        let people = self.record.people();
        self.decisions
            .iter()
            .filter(|it| people.contains(&it.seat) && it.verdict().mark >= Some(Mark::Mistake))
            .count()
    }

    pub fn moments(&self) -> Vec<(DecisionRow, Link)> {
        let moment = |(_, decision): &(usize, Decision)| {
            let (row, link) = self.entry(decision);
            (DecisionRow { heading: tr!("Round {0}", decision.round).into(), ..row }, link)
        };
        self.review.highlights.iter().map(moment).collect()
    }

    /// For each round its moves under a heading, and then how it ended.
    pub fn entries(&self, with_sound_moves: bool) -> Vec<(DecisionRow, Link)> {
        let (credits, mut entries) = (self.credits.clone().for_screen(), Vec::new());
        for decisions in self.decisions.chunk_by(|a, b| a.round == b.round) {
            let (first, round, start) =
                (&decisions[0], &self.view.rounds[decisions[0].round - 1], entries.len());
            let Some(showdown) = round.showdown() else { continue };
            let shown = decisions.iter().filter(|it| with_sound_moves || it.verdict().mark.is_some());
            entries.extend(shown.map(|decision| self.entry(decision)));
            let title = match decisions.len() - (entries.len() - start) {
                0 => tr!("How it ended"),
                folded => trn!("{n} sound move", "{n} sound moves", folded),
            };
            let position = first.step + round.bids.len() - first.analysis.position.bids.len();
            let names = credits.names_at(position);
            let ending =
                models::sentences([narration::call(showdown, &names), narration::verdict(round, &names)]);
            let turn = TurnData { note: models::note(title, ending, Tone::Plain), ..TurnData::default() };
            entries.push((row(turn), Link { position, setup: None }));
            entries[start].0.heading = tr!("Round {0}", first.round).into();
        }
        entries
    }

    fn entry(
        &self,
        decision @ &Decision { round, step, seat, played, ref analysis }: &Decision,
    ) -> (DecisionRow, Link) {
        let players = self.record.seated_at(step);
        let setup = Setup::of(&self.view.rounds[round - 1], seat, analysis.position.bids.len(), &players);
        let setup = setup.map(|setup| Setup { made: Some(played.action), ..setup });
        (row(picture::of_verdict(decision.verdict(), &Cast::of(&players))), Link { position: step, setup })
    }
}

fn row(turn: TurnData) -> DecisionRow {
    let spoken = models::sentences([&turn.note.title, &turn.note.detail, &turn.in_words]).into();
    DecisionRow { heading: "".into(), turn, spoken }
}
