//! All that progress needs of one match, small enough to keep for every one.

use engine::credits::Credits;
use engine::dice::{Face, Hand};
use engine::game::{Game, Viewer};
use engine::pair::{Pair, Side};
use engine::player::{Player, same_name};
use engine::record::Record;
use engine::replay::play_through;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::course::open_dice;
use super::rating::Quality;
use super::review::decisions;
use super::{Analysis, Faces, Habits, Mark, Skill, Slip};
use crate::duel::{Bid, Duel, View};

/// Raise it when a digest is counted differently.
const REVISION: u32 = 2;

/// Differs between coaches whose digests differ. A sample figure gives away a new strategy or search.
pub fn edition() -> String {
    let hand = Hand([0, 1, 3, 3, 5].map(|index| Face::ALL[index]));
    let sample = Analysis::new(hand, Bid::new(2, Face::ALL[2]).as_slice());
    let figure: f64 = sample.moves.iter().map(|rated| rated.chance).sum();
    format!("{} {REVISION} {figure:.6}", env!("CARGO_PKG_VERSION"))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    pub(super) date: Option<Timestamp>,
    /// `None` too where a stand-in or a substitute played: the result is then nobody's own.
    pub(super) winner: Option<Side>,
    /// Everyone who has had each seat, the latest first. Never empty.
    pub(super) seats: Pair<Vec<Seated>>,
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
    Some(play_through::<Duel>(record).ok()?.view(Viewer::Onlooker))
}

impl Digest {
    /// `None` for whatever is not a valid duel.
    pub fn of(record: &Record) -> Option<Self> {
        let view = onlookers_view(record)?;
        let credits = Credits::of::<Duel>(record);
        let seated = |seat: Side, name: String| {
            let (mut habits, mut dice) = (Habits::default(), Faces::default());
            habits.add(&view, seat, |step| credits.is_by(&name, seat.into(), step));
            let held = view
                .rolled_rounds()
                .filter(|(roll, _)| same_name(&credits.sitter(seat.into(), *roll), &name));
            held.filter_map(|(_, round)| open_dice(round)).for_each(|hands| dice.add(hands[seat]));
            Seated { player: Player { name, ..record.players[seat.index()] }, habits, dice, marking: None }
        };
        let seats = Pair::from_fn(|seat| {
            credits.sitters(seat.into()).into_iter().map(|name| seated(seat, name)).collect()
        });
        Some(Self { date: record.date, winner: view.winner().filter(|_| record.moved_by.is_empty()), seats })
    }

    /// Reviews the own moves of one who had `seat` in `record`, which this is the digest of.
    pub(super) fn mark(&mut self, record: &Record, seat: Side, sitter: usize) {
        let Some(view) = onlookers_view(record) else { return };
        let (credits, name) = (Credits::of::<Duel>(record), &self.seats[seat][sitter].player.name);
        let decisions =
            decisions(&view, |mover, step| mover == seat && credits.is_by(name, seat.into(), step));
        let opponent = &self.seats[seat.other()][0].player;
        let (quality, lost) = (Quality::of(&decisions), decisions.iter().map(|it| it.verdict.loss()).sum());
        let mut marking = Marking { quality, lost, lost_by_skill: [0.0; 4], mistakes: Vec::new() };
        for decision in decisions.iter().filter(|decision| decision.verdict.mark().is_some()) {
            let verdict = decision.verdict;
            marking.lost_by_skill[Skill::lacking_in(decision) as usize] += verdict.loss();
            if verdict.mark() >= Some(Mark::Mistake) {
                marking.mistakes.push(Slip::new(
                    &decision.analysis,
                    verdict.played.action,
                    Some(opponent.clone()),
                ));
            }
        }
        self.seats[seat][sitter].marking = Some(marking.into());
    }
}
