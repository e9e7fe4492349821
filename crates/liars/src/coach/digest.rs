//! All that progress needs of one match, small enough to keep for every one.

use engine::credits::Credits;
use engine::game::{Game, Viewer};
use engine::player::{Player, same_name};
use engine::record::Record;
use engine::replay::play_through;
use engine::seat::Seat;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::fair_dice::Faces;
use super::habits::Habits;
use super::rating::Quality;
use super::review::decisions;
use super::skills::Skill;
use super::slip::Slip;
use crate::analysis::{Analysis, Mark};
use crate::rules::{Cup, Liars, Position, View};

/// Raise it when a digest is counted differently.
const REVISION: u32 = 3;

/// Differs between coaches whose digests differ. A sample figure gives away a new strategy or search.
pub fn edition() -> String {
    let sample = Analysis::new(&Position::in_duel(Cup::of("12446"), "2x3".parse().ok().as_slice()), &[]);
    let figure: f64 = sample.moves.iter().map(|rated| rated.chance).sum();
    format!("{} {REVISION} {figure:.6}", env!("CARGO_PKG_VERSION"))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    pub(super) date: Option<Timestamp>,
    /// By seat. Empty until the end, and where a stand-in or a substitute played: the result is then nobody's own.
    pub(super) ranks: Vec<u8>,
    /// Everyone who has had each seat, the latest first. Never empty.
    pub(super) seats: Vec<Vec<Seated>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Seated {
    /// With a name that is fit to show.
    pub player: Player,
    pub habits: Habits,
    pub dice: Faces,
    /// The costly part, which is worked out only when it is wanted.
    pub marking: Option<Box<Marking>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Marking {
    pub quality: Quality,
    /// In rounds: by all decisions, and by the marked ones for each of [`Skill::ALL`].
    pub lost: f64,
    pub lost_by_skill: [f64; 4],
    pub mistakes: Vec<Slip>,
}

/// An onlooker has no dice of a round in progress, so none can leak.
fn onlookers_view(record: &Record) -> Option<View> {
    Some(play_through::<Liars>(record).ok()?.view(Viewer::Onlooker))
}

impl Digest {
    /// `None` for whatever is not a valid match of Liar's Dice.
    pub fn of(record: &Record) -> Option<Self> {
        let view = onlookers_view(record)?;
        let credits = Credits::of::<Liars>(record);
        let seated = |seat: Seat, player: Player| {
            let name = &player.name;
            let (mut habits, mut dice) = (Habits::default(), Faces::default());
            habits.add(&view, seat, |step| credits.is_by(name, seat, step));
            let held = view.rolled_rounds().filter(|(roll, _)| same_name(&credits.sitter(seat, *roll), name));
            held.filter_map(|(_, round)| round.open_hands()).for_each(|hands| dice.add(hands[seat]));
            Seated { player, habits, dice, marking: None }
        };
        let sitters = |seat| record.sitters(seat).into_iter().map(|player| seated(seat, player)).collect();
        let ranks = view.ranks.iter().copied().collect::<Option<_>>().filter(|_| record.moved_by.is_empty());
        Some(Self {
            date: record.date,
            ranks: ranks.unwrap_or_default(),
            seats: view.dice.seats().map(sitters).collect(),
        })
    }

    /// Reviews the own moves of one who had `seat` in `record`, which this is the digest of.
    pub(super) fn mark(&mut self, record: &Record, seat: Seat, sitter: usize) {
        let Some(view) = onlookers_view(record) else { return };
        let (credits, name) = (Credits::of::<Liars>(record), &self.seats[seat.index()][sitter].player.name);
        let decisions = decisions(&view, &record.computers(), |mover, step| {
            mover == seat && credits.is_by(name, seat, step)
        });
        let (quality, lost) = (Quality::of(&decisions), decisions.iter().map(|it| it.verdict().loss).sum());
        let mut marking = Marking { quality, lost, lost_by_skill: [0.0; 4], mistakes: Vec::new() };
        for decision in decisions.iter().filter(|decision| decision.verdict().mark.is_some()) {
            let verdict = decision.verdict();
            marking.lost_by_skill[Skill::lacking_in(verdict) as usize] += verdict.loss;
            if verdict.mark >= Some(Mark::Mistake) {
                let position = &decision.analysis.position;
                let opponent = self.seats[position.next_to_move().index()][0].player.clone();
                marking.mistakes.push(Slip::new(position, verdict.played.action, Some(opponent)));
            }
        }
        self.seats[seat.index()][sitter].marking = Some(marking.into());
    }
}
