//! All that progress needs of one match, small enough to keep for every one.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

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
use super::review::decisions_by_round;
use super::ruleset::Ruleset;
use super::skills::Skill;
use super::slip::Slip;
use crate::analysis::{Analysis, Mark};
use crate::rules::{Cup, Liars, Position, Rules, View};

/// Raise it when a digest is counted or packed differently.
const REVISION: u32 = 5;
/// A record can hold thousands of rounds, and each decision costs a search.
pub const MOST_ROUNDS: usize = 100;

/// Differs between coaches whose digests differ. Sample figures give away a new strategy or search.
pub fn edition() -> String {
    let (hand, bids) = (Cup::of("12446"), "6x4".parse().ok());
    let samples = [Position::in_duel(hand, &[]), Position::at_start(Rules::DUDO, &[5; 3], hand)];
    let figure = |it: Position| Analysis::new(&it.with(hand, bids.as_slice()), None).hint.chance;
    format!("{} {REVISION} {:.6}", env!("CARGO_PKG_VERSION"), samples.map(figure).iter().sum::<f64>())
}

#[derive(Clone, Debug, PartialEq)]
pub struct Digest {
    pub date: Option<Timestamp>,
    pub(super) rules: Ruleset,
    /// By seat. Empty until the end, and where a stand-in or a substitute played: the result is then nobody's own.
    pub(super) ranks: Vec<u8>,
    /// Everyone who has had each seat, the latest first. Never empty.
    pub(super) seats: Vec<Vec<Seated>>,
}

/// With a name that is fit to show. Unpacked digests share theirs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Who(pub Arc<Player>);

impl Hash for Who {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.name.hash(state);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Seated {
    pub who: Who,
    pub dice: Faces,
    /// The costly part, which is worked out only when it is wanted.
    pub marking: Option<Arc<Marking>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Marking {
    pub quality: Quality,
    /// In rounds: by all decisions, and by the marked ones for each of [`Skill::ALL`].
    pub lost: f64,
    pub lost_by_skill: [f64; 4],
    pub mistakes: Vec<Slip>,
    pub habits: Habits,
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
            let mut dice = Faces::default();
            let held = view
                .rolled_rounds()
                .filter(|(roll, _)| same_name(&credits.sitter(seat, *roll), &player.name));
            held.filter_map(|(_, round)| round.open_hands()).for_each(|hands| dice.add(hands[seat]));
            let computer = player.computer.map(|computer| computer.level.into());
            let who = Who(Player { computer, face: None, place: None, ..player }.into());
            Seated { who, dice, marking: None }
        };
        let sitters = |seat| record.sitters(seat).into_iter().map(|player| seated(seat, player)).collect();
        let ranks = view.ranks.iter().copied().collect::<Option<_>>().filter(|_| record.moved_by.is_empty());
        Some(Self {
            date: record.date,
            rules: Ruleset::of(view.rules),
            ranks: ranks.unwrap_or_default(),
            seats: view.dice.seats().map(sitters).collect(),
        })
    }

    /// Reviews the own moves of one who had `seat` in `record`, which this is the digest of.
    pub(super) fn mark(&mut self, record: &Record, seat: Seat, sitter: usize) {
        let Some(view) = onlookers_view(record) else { return };
        let (credits, name) = (Credits::of::<Liars>(record), &self.seats[seat.index()][sitter].who.0.name);
        let is_own = |mover, step| mover == seat && credits.is_by(name, seat, step);
        let mut marking = Marking::default();
        for decision in decisions_by_round(&view, is_own).take(MOST_ROUNDS).flatten() {
            let (verdict, position) = (decision.verdict(), &decision.analysis.position);
            marking.quality.count(verdict);
            marking.lost += verdict.loss;
            if let Some(showdown) = view.rounds[decision.round - 1].showdown() {
                marking.habits.note(position, verdict.played.action, showdown);
            }
            if verdict.mark.is_some() {
                marking.lost_by_skill[Skill::lacking_in(verdict) as usize] += verdict.loss;
            }
            if verdict.mark >= Some(Mark::Mistake) {
                let opponent = record.sitters(position.next_to_move()).into_iter().next();
                marking.mistakes.push(Slip::new(position, verdict.played.action, opponent));
            }
        }
        self.seats[seat.index()][sitter].marking = Some(marking.into());
    }
}
