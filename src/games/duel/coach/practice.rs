//! Puzzles: one's own mistakes again, and generated drills.

use std::iter::once;

use rand::{Rng, RngExt};

use super::analysis::AS_GOOD;
use super::review::decisions;
use super::{Analysis, Decision, Mark, Rated, Verdict};
use crate::engine::dice::{Face, Hand};
use crate::engine::game::{Game, Viewer};
use crate::engine::player::{Computer, Level, Player};
use crate::engine::record::Record;
use crate::engine::replay::play_through;
use crate::games::duel::odds::chance_true;
use crate::games::duel::opponents::{Policy, draw};
use crate::games::duel::{Bid, Duel, Move, hands};
use crate::games::pair::Side;

/// A drill's answer beats every other choice by this much.
pub const CLEARLY: f64 = 0.10;
const DECOYS: usize = 3;
/// Far more than a drill takes; it only keeps a broken generator from hanging the search.
const MAX_ROUNDS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// One's own mistake, to be tried again.
    Retry,
    CallOrRaise,
    FindTheBluff,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub kind: Kind,
    /// In the order of moves. Empty when any legal move may be the answer.
    pub choices: Vec<Move>,
    /// The hand and the bids so far, the last by the opponent. The rest of it gives the answer away.
    pub analysis: Analysis,
    /// For a retry, the move that was played in the match.
    pub played: Option<Rated>,
    /// For a retry, who made the mistake. The name is fit to show, and never blank.
    pub player: Option<Player>,
    /// For a retry, who sat opposite, named likewise.
    pub opponent: Option<Player>,
}

/// The mistakes that people made in the finished rounds of a duel, in order. Any other record has none.
pub fn retries(record: &Record) -> Vec<Puzzle> {
    let Ok(game) = play_through::<Duel>(record) else { return Vec::new() };
    let people: Vec<Side> = record.people().into_iter().map(Side::of).collect();
    let decisions = decisions(&game.view(Viewer::Onlooker), &people);
    decisions.iter().filter_map(|decision| Puzzle::retry(decision, record)).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub right: bool,
    pub verdict: Verdict,
    /// The best of the other choices, in a drill.
    runner_up: Option<Rated>,
}

impl Answer {
    pub fn sentence(&self) -> String {
        let Some(other) = self.runner_up.filter(|_| self.right) else { return self.verdict.sentence() };
        let (chance, less) = (self.verdict.played.chance_text(), other.chance_text());
        match self.verdict.played.action {
            Move::Challenge => {
                tr!("Challenging wins {0} of the time, while the best raise would win {1}.", chance, less)
            }
            Move::Bid(bid) => tr!(
                "Bidding {0} wins {1} of the time, while {2} would win {3}.",
                bid.in_words(),
                chance,
                other.action.in_words(),
                less
            ),
        }
    }
}

impl Puzzle {
    /// `None` unless `decision`, which is one of `record`, was a mistake or a blunder.
    pub fn retry(decision: &Decision, record: &Record) -> Option<Self> {
        let seated = |side: Side| {
            record
                .player(side)
                .map(|player| Player { name: player.shown_name(side.into()), ..player.clone() })
        };
        (decision.verdict.mark() >= Some(Mark::Mistake)).then(|| Self {
            kind: Kind::Retry,
            choices: Vec::new(),
            analysis: decision.analysis.clone(),
            played: Some(decision.verdict.played),
            player: seated(decision.seat),
            opponent: seated(decision.seat.other()),
        })
    }

    /// A challenge against the best raise. Either is the answer equally often.
    pub fn call_or_raise(random: &mut impl Rng) -> Option<Self> {
        let calls: bool = random.random();
        Self::drill(Kind::CallOrRaise, random, |hand, bids, sound| {
            // One's own dice must not settle it.
            let truth = chance_true(*bids.last()?, hand);
            if truth == 0.0 || truth == 1.0 || (sound == Move::Challenge) != calls {
                return None;
            }
            let analysis = Analysis::new(hand, bids);
            let mut ranked = once(&analysis.hint).chain(&analysis.moves);
            let raise = ranked.find(|rated| rated.action != Move::Challenge)?;
            let lead = analysis.judge(Move::Challenge)?.played.chance - raise.chance;
            let choices = vec![raise.action, Move::Challenge];
            (if calls { lead } else { -lead } >= CLEARLY).then_some((analysis, choices))
        })
    }

    /// A bluff that a sound player makes, among clearly worse ones. It is in each place equally often.
    pub fn find_the_bluff(random: &mut impl Rng) -> Option<Self> {
        let lower = random.random_range(0..=DECOYS);
        Self::drill(Kind::FindTheBluff, random, |hand, bids, sound| {
            let is_bluff = |action| matches!(action, Move::Bid(bid) if bid.is_bluff(hand));
            let (Move::Bid(bluff), Some(&standing)) = (sound, bids.last()) else { return None };
            let is_jump = bluff.index() > standing.index() + Face::ALL.len();
            if !is_bluff(sound) || is_jump {
                return None;
            }
            let analysis = Analysis::new(hand, bids);
            let answer = analysis.judge(sound).filter(|verdict| verdict.loss() <= AS_GOOD)?.played;
            let honest = analysis.moves.iter().find(|rated| !is_bluff(rated.action))?;
            // Only if bluffing is called for.
            Mark::for_loss(answer.chance - honest.chance)?;
            let worse = analysis.moves.iter().filter(|rated| answer.chance - rated.chance >= CLEARLY);
            let decoys = worse.map(|rated| rated.action).filter(|&action| is_bluff(action));
            let below = decoys.clone().filter(|&decoy| decoy < sound).take(lower);
            let above = decoys.filter(|&decoy| decoy > sound).take(DECOYS - lower);
            let mut choices: Vec<Move> = below.chain(once(sound)).chain(above).collect();
            choices.sort();
            (choices.len() > DECOYS).then_some((analysis, choices))
        })
    }

    /// Offers `pick` each turn of sound rounds (hand, bids and sound move) until it takes one.
    fn drill(
        kind: Kind,
        random: &mut impl Rng,
        pick: impl Fn(Hand, &[Bid], Move) -> Option<(Analysis, Vec<Move>)>,
    ) -> Option<Self> {
        (0..MAX_ROUNDS).find_map(|_| {
            let dice = [Hand::roll(random), Hand::roll(random)];
            let mut bids = Vec::new();
            loop {
                let hand = dice[bids.len() % 2];
                let policy = Policy::new(Computer { level: Level::Hard, bluff: None }, &bids);
                let sound = draw(&policy.moves(hands::index_of(hand)), random)?;
                if let Some((analysis, choices)) = pick(hand, &bids, sound) {
                    return Some(Self {
                        kind,
                        choices,
                        analysis,
                        played: None,
                        player: None,
                        opponent: None,
                    });
                }
                let Move::Bid(bid) = sound else { return None };
                bids.push(bid);
            }
        })
    }

    pub fn question(&self) -> String {
        match self.kind {
            Kind::Retry => tr!("You went wrong here. What is the best move?"),
            Kind::CallOrRaise => tr!("Call or raise?"),
            Kind::FindTheBluff => tr!("It is time to bluff. Which of these works best?"),
        }
    }

    /// `None` if `action` is not on offer. Any move that earns no mark is right.
    pub fn judge(&self, action: Move) -> Option<Answer> {
        let offered = || self.analysis.moves.iter().filter(|rated| self.choices.contains(&rated.action));
        let mut verdict = self.analysis.judge(action)?;
        if !self.choices.is_empty() {
            offered().find(|rated| rated.action == action)?;
            verdict.best = *offered().next()?;
        }
        Some(Answer { right: verdict.mark().is_none(), verdict, runner_up: offered().nth(1).copied() })
    }
}
