//! Dealing drills. What the answer will look like is drawn first, and a position is found to fit,
//! since the positions that come most readily all have the same kind of answer.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::analysis::AS_GOOD;
use super::recipes::{BEST_FACE, NAMED_FACE, ONE_MORE, Recipe, SAFEST};
use super::{Analysis, Holdings, Kind, Mark, Puzzle, Rated};
use crate::engine::dice::{Face, Hand};
use crate::engine::player::{Computer, Level};
use crate::games::duel::odds::chance_true;
use crate::games::duel::opponents::{Policy, draw};
use crate::games::duel::{Bid, Move, hands};

/// By difficulty, the least by which the answer beats every other choice.
const LEADS: [f64; 5] = [0.22, 0.18, 0.15, 0.12, 0.10];
/// By difficulty, the most by which it beats the runner-up.
const WIDEST_LEADS: [f64; 5] = [1.0, 0.40, 0.30, 0.22, 0.16];
/// Each of these recipes is made to fail in this share of the drills.
const FOILED: [(Recipe, f64); 4] = [(ONE_MORE, 0.65), (NAMED_FACE, 0.5), (BEST_FACE, 0.55), (SAFEST, 0.6)];
/// A plausible raise is among this many above the standing bid.
const NEARBY: usize = 2 * Face::ALL.len();
const TRIES_PER_POSITION: usize = 24;
/// After this many rounds the answer may stand in any place, and after twice as many a brief is given up.
const PATIENCE: usize = 600;
/// Far more than a drill takes; it only keeps a broken generator from hanging the search.
const MAX_BRIEFS: usize = 50;

/// From 1 to 5. The higher, the closer the wrong answers come to the right one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub struct Difficulty(u8);

impl Difficulty {
    pub const HIGHEST: u8 = LEADS.len() as u8;

    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// The least by which an answer beats every other choice.
    pub fn lead(self) -> f64 {
        LEADS[usize::from(self.0)]
    }
}

/// The nearest that there is.
impl From<u8> for Difficulty {
    fn from(number: u8) -> Self {
        Self(number.clamp(1, Self::HIGHEST) - 1)
    }
}

impl From<Difficulty> for u8 {
    fn from(difficulty: Difficulty) -> Self {
        difficulty.number()
    }
}

impl Puzzle {
    /// A drill from a round between sound players. `None` for [`Kind::Retry`], which is not dealt.
    pub fn deal(kind: Kind, difficulty: Difficulty, random: &mut impl Rng) -> Option<Self> {
        if kind == Kind::Retry {
            return None;
        }
        let (analysis, choices) = (0..MAX_BRIEFS).find_map(|_| {
            let mut brief = Brief::draw(kind, difficulty, random);
            (0..2 * PATIENCE).find_map(|round| {
                brief.place = brief.place.filter(|_| round < PATIENCE);
                brief.find_in_a_round(random)
            })
        })?;
        Some(Self { kind, choices, analysis, played: None, player: None, opponent: None })
    }
}

struct Brief {
    kind: Kind,
    difficulty: Difficulty,
    calls: bool,
    /// How many of the other choices are lower raises.
    place: Option<usize>,
    foiled: Vec<Recipe>,
}

impl Brief {
    fn draw(kind: Kind, difficulty: Difficulty, random: &mut impl Rng) -> Self {
        let calls = kind == Kind::CallOrRaise && random.random_bool(0.35);
        let place = (!calls).then(|| random.random_range(0..raises_offered(kind)));
        let foiled = FOILED.iter().filter(|(_, share)| random.random_bool(*share)).map(|it| it.0).collect();
        Self { kind, difficulty, calls, place, foiled }
    }

    fn find_in_a_round(&self, random: &mut impl Rng) -> Option<(Analysis, Vec<Move>)> {
        let (dice, mut bids) = ([Hand::roll(random), Hand::roll(random)], Vec::new());
        loop {
            let hand = dice[bids.len() % 2];
            let policy = Policy::new(Computer { level: Level::Hard, bluff: None }, &bids);
            let sound = draw(&policy.moves(hands::index_of(hand)), random)?;
            if self.is_promising(hand, &bids, sound) {
                let analysis = Analysis::new(hand, &bids);
                if let Some(choices) = self.choices(&analysis, sound, random) {
                    return Some((analysis, choices));
                }
            }
            let Move::Bid(bid) = sound else { return None };
            bids.push(bid);
        }
    }

    /// What can be told without the costly analysis.
    fn is_promising(&self, hand: Hand, bids: &[Bid], answer: Move) -> bool {
        // After a bid of one die, nearly every raise is as good as the next.
        let Some(&standing) = bids.last().filter(|bid| bid.quantity() > 1) else { return false };
        let is_open = !matches!(chance_true(standing, hand), 0.0 | 1.0);
        let Move::Bid(bid) = answer else { return self.calls && is_open };
        let foils = |recipe: Recipe| self.foiled.iter().any(|it| it.name == recipe.name);
        let is_one_more = bid.index() == standing.index() + Face::ALL.len();
        !self.calls
            && self.is_plausible(bid, hand, standing)
            && !(is_one_more && foils(ONE_MORE))
            && self.place.is_none_or(|place| bid.index() > standing.index() + place)
            && (is_open || self.kind != Kind::CallOrRaise)
    }

    fn is_plausible(&self, bid: Bid, hand: Hand, standing: Bid) -> bool {
        bid.index() <= standing.index() + NEARBY
            && bid.quantity() <= hand.count(bid.face()) + 3
            && (bid.is_bluff(hand) || self.kind != Kind::FindTheBluff)
    }

    fn choices(&self, turn: &Analysis, sound: Move, random: &mut impl Rng) -> Option<Vec<Move>> {
        let answer = turn.judge(sound).filter(|verdict| verdict.loss() <= AS_GOOD)?.played;
        let (standing, theirs) = (*turn.bids.last()?, turn.holdings());
        let is_worse = |rated: &&Rated| answer.chance - rated.chance >= self.difficulty.lead();
        let challenge = turn.moves.iter().find(|rated| rated.action == Move::Challenge)?;
        let is_decoy = |rated: &&Rated| matches!(rated.action, Move::Bid(bid) if self.is_plausible(bid, turn.hand, standing));
        let decoys: Vec<&Rated> = turn.moves.iter().filter(is_worse).filter(is_decoy).collect();
        let mut fixed = vec![&answer];
        if self.kind == Kind::CallOrRaise && !self.calls {
            fixed.push(Some(challenge).filter(is_worse)?);
        }
        let wanted = raises_offered(self.kind) - usize::from(!self.calls);
        let (lower, higher): (Vec<&Rated>, Vec<&Rated>) = decoys.iter().partition(|it| it.action < sound);
        (0..TRIES_PER_POSITION).find_map(|_| {
            let below = self.place.unwrap_or_else(|| random.random_range(0..=wanted));
            let mut offered = fixed.clone();
            offered.extend(lower.sample(random, below));
            offered.extend(higher.sample(random, wanted - below));
            let runner_up = offered[1..].iter().map(|rated| rated.chance).fold(0.0, f64::max);
            let mut choices: Vec<Move> = offered.iter().map(|rated| rated.action).collect();
            choices.sort();
            // A recipe has failed if it does no better than a guess.
            let fails = |recipe: &Recipe| recipe.success(turn, &choices, sound) <= 1.0 / choices.len() as f64;
            let fits = choices.len() == fixed.len() + wanted
                && answer.chance - runner_up <= WIDEST_LEADS[usize::from(self.difficulty.0)]
                && self.foiled.iter().all(fails)
                && self.is_of_its_kind(turn, &theirs, &choices, answer);
            fits.then_some(choices)
        })
    }

    fn is_of_its_kind(&self, turn: &Analysis, theirs: &Holdings, choices: &[Move], answer: Rated) -> bool {
        let is_honest = |action: &Move| !matches!(action, Move::Bid(bid) if bid.is_bluff(turn.hand));
        let bids = || choices.iter().filter_map(|it| if let Move::Bid(bid) = it { Some(*bid) } else { None });
        let truth = |bid| theirs.chance_true(bid, turn.hand);
        match (self.kind, answer.action) {
            (Kind::FindTheBluff, _) => (turn.moves.iter().find(|rated| is_honest(&rated.action)))
                .is_some_and(|honest| Mark::for_loss(answer.chance - honest.chance).is_some()),
            (Kind::PickTheRaise, _) => choices.iter().any(is_honest),
            (Kind::ReadTheBids, Move::Bid(best)) => {
                bids().all(|bid| bid == best || truth(best) - truth(bid) >= self.difficulty.lead())
                    && bids().any(|bid| (truth(bid) - chance_true(bid, turn.hand)).abs() >= 0.2)
                    && chance_true(best, turn.hand) < 1.0
            }
            _ => true,
        }
    }
}

fn raises_offered(kind: Kind) -> usize {
    if kind == Kind::CallOrRaise { 3 } else { 4 }
}
