//! Dealing drills. The positions that come most readily all have the same kind of answer, so the dealer
//! keeps count of what each thoughtless recipe has solved, and deals against those that do too well.

use engine::dice::Face;
use engine::player::Level;
use engine::random::Random;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::difficulty::Difficulty;
use super::practice::{Puzzle, PuzzleKind};
use super::recipes::RECIPES;
use crate::analysis::{Analysis, Focus, Mark, Query, Rated};
use crate::arena;
use crate::players::{Opponent, SOUND};
use crate::rules::{Bid, Move, Position, Rules};

const CHOICES: usize = 4;
/// The share of drills that a recipe may solve.
const ALLOWED: f64 = 0.42;
/// How often the challenge is the answer, where it is on offer.
const CALLS: f64 = 0.35;
/// An answer is this close to the best of all moves.
const NEARLY_BEST: f64 = 0.025;
/// A plausible raise is among this many above the standing bid.
const NEARBY: usize = 2 * Face::ALL.len();
/// Nor is it less likely than this on the own dice. In Dice Duel, it needs three dice at most.
const FAR_FETCHED: f64 = 0.03;
const TRIES_PER_ANSWER: usize = 16;
/// With each so many positions analysed, one more unit of misfit is put up with.
const PATIENCE: f64 = 30.0;
/// Some rules have no drill of a kind. The search ends after so many analyses, or matches.
const MOST_ANALYSES: f64 = 1500.0;
const MOST_MATCHES: usize = 5_000;

#[derive(Clone, Debug)]
pub struct Dealer {
    rules: Rules,
    seats: usize,
    kind: PuzzleKind,
    /// By how many drills each of [`RECIPES`] is past its share.
    excesses: [f64; RECIPES.len()],
}

impl Dealer {
    /// From matches that begin with so many `seats`.
    pub fn new(rules: Rules, seats: usize, kind: PuzzleKind) -> Self {
        let seats = seats.clamp(*rules.seats().start(), *rules.seats().end());
        Self { rules, seats, kind, excesses: Default::default() }
    }

    /// `None` if the rules leave no such drill, and for [`PuzzleKind::Retry`], which is not dealt.
    pub fn deal(&mut self, difficulty: Difficulty, random: &mut Random) -> Option<Puzzle> {
        self.deal_while(difficulty, random, || true)
    }

    /// It gives up once it is not wanted.
    pub fn deal_while(
        &mut self,
        difficulty: Difficulty,
        random: &mut Random,
        is_wanted: impl Fn() -> bool,
    ) -> Option<Puzzle> {
        // A right challenge is nearly always the safest choice too, so it waits while a recipe is well ahead.
        let is_level = self.excesses.iter().all(|&excess| excess < 1.5);
        let calls = self.kind == PuzzleKind::CallOrRaise && random.random_bool(CALLS) && is_level;
        // The slack keeps a player from telling the next answer by the last few.
        let brief = Brief { dealer: self, difficulty, calls, slack: random.random_range(0.0..1.2) };
        let drill = (self.kind != PuzzleKind::Retry).then(|| brief.search(random, is_wanted))??;
        for (excess, recipe) in self.excesses.iter_mut().zip(RECIPES) {
            let success = recipe.success(&drill.analysis.position, &drill.choices, drill.solution().action);
            *excess = (*excess + success - ALLOWED).max(-1.0);
        }
        Some(drill)
    }
}

/// The raises that a person might think of.
fn plausible_raises(turn: &Position) -> Vec<Bid> {
    let nearby = turn.terms().raises(turn.standing_bid()).into_iter().take(NEARBY);
    nearby.filter(|&bid| turn.chance_true(bid) >= FAR_FETCHED).collect()
}

struct Brief<'a> {
    dealer: &'a Dealer,
    difficulty: Difficulty,
    calls: bool,
    slack: f64,
}

impl Brief<'_> {
    fn search(&self, random: &mut Random, is_wanted: impl Fn() -> bool) -> Option<Puzzle> {
        let Dealer { rules, seats, kind, .. } = *self.dealer;
        let (mut closest, mut analyses) = (None::<(f64, Puzzle)>, 0.0);
        for _ in (0..MOST_MATCHES).take_while(|_| is_wanted()) {
            let view = arena::play(rules, &vec![Level::Hard.into(); seats], random.random(), 0).0;
            let turns = arena::positions(&view);
            for position in turns.sample(random, 4 * seats).collect::<Vec<_>>() {
                if !self.is_promising(position, random) {
                    continue;
                }
                let mut offer = |analysis: Analysis| {
                    let (misfit, choices) = self.closest_offer(&analysis, random)?;
                    let drill =
                        Puzzle { kind, choices, analysis, played: None, player: None, others: Vec::new() };
                    closest.as_ref().is_none_or(|old| misfit < old.0).then_some((misfit, drill))
                };
                let rough = offer(Analysis::of(position, Query { focus: Focus::Hint, ..Query::default() }));
                closest = rough.and_then(|(_, drill)| offer(drill.analysis.for_any_move())).or(closest);
                analyses += 1.0;
                if analyses >= MOST_ANALYSES || closest.as_ref().is_some_and(|it| it.0 <= analyses / PATIENCE)
                {
                    return closest.map(|it| it.1);
                }
            }
        }
        closest.map(|it| it.1)
    }

    /// What can be told without the costly analysis.
    fn is_promising(&self, turn: &Position, random: &mut Random) -> bool {
        let (kind, sound) = (self.dealer.kind, SOUND.choose(turn, random));
        let Some(standing) = turn.standing_bid() else { return false };
        let (is_open, plausible) = (turn.truth(standing).is_none(), plausible_raises(turn));
        if plausible.len() + usize::from(kind == PuzzleKind::CallOrRaise) < CHOICES {
            return false;
        }
        let Move::Bid(bid) = sound else { return self.calls && is_open && sound == Move::Challenge };
        // While the bids are low, nearly every raise is as good as the next.
        let is_early = turn.terms().odds(standing.face, 0).reach(standing.quantity, 0) > 0.8;
        // If the sound move suits a recipe that is doing too well, so will the answer.
        let choices: Vec<Move> = plausible.iter().copied().map(Move::Bid).collect();
        let is_dull = is_early || self.misfit(turn, &choices, sound) > 1.0;
        !self.calls
            && plausible.contains(&bid)
            && (turn.is_bluff(sound) || kind != PuzzleKind::FindTheBluff)
            && (is_open || kind != PuzzleKind::CallOrRaise)
            && (!is_dull || random.random_bool(0.1))
    }

    /// The choices that come closest to the brief, with their [misfit](Self::misfit).
    fn closest_offer(&self, turn: &Analysis, random: &mut Random) -> Option<(f64, Vec<Move>)> {
        let (plausible, terms) = (plausible_raises(&turn.position), turn.position.terms());
        let is_offered = |rated: &&Rated| match rated.action {
            Move::Bid(bid) => plausible.contains(&bid),
            Move::Exact => false,
            Move::Challenge => self.dealer.kind == PuzzleKind::CallOrRaise,
        };
        let offered = || turn.moves.iter().filter(is_offered);
        let answers = offered().take_while(|&&rated| turn.verdict_on(rated).loss <= NEARLY_BEST);
        let mut offers = Vec::new();
        for answer in answers.filter(|rated| (rated.action == Move::Challenge) == self.calls) {
            let lead = |rated: &Rated| (answer.chance - rated.chance).min(answer.worth - rated.worth);
            let worse = offered().filter(|rated| lead(rated) >= self.difficulty.lead());
            let (mut fixed, raises): (Vec<&Rated>, Vec<&Rated>) =
                worse.partition(|it| it.action == Move::Challenge);
            fixed.insert(0, answer);
            for _ in 0..TRIES_PER_ANSWER {
                let all: Vec<&Rated> =
                    fixed.iter().chain(raises.sample(random, CHOICES - fixed.len())).copied().collect();
                let mut choices: Vec<Move> = all.iter().map(|rated| rated.action).collect();
                choices.sort_by_key(|&choice| terms.place(choice));
                if choices.len() == CHOICES && self.is_of_its_kind(turn, &choices, *answer) {
                    let least_lead = all[1..].iter().copied().map(lead).fold(1.0, f64::min);
                    let ease = 20.0 * (least_lead - self.difficulty.widest_lead()).max(0.0);
                    offers.push((ease + self.misfit(&turn.position, &choices, answer.action), choices));
                }
            }
        }
        offers.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// It grows with each recipe that would solve the drill, and steeply with how far that is past its share.
    fn misfit(&self, turn: &Position, choices: &[Move], answer: Move) -> f64 {
        let leading =
            RECIPES.iter().zip(self.dealer.excesses).filter(|&(_, excess)| excess + 1.0 > self.slack);
        let gain = |success: f64, excess: f64| {
            (success - ALLOWED).max(0.0) * (excess + success - self.slack).max(0.0).powi(3)
        };
        leading.map(|(recipe, excess)| gain(recipe.success(turn, choices, answer), excess)).sum()
    }

    fn is_of_its_kind(&self, turn: &Analysis, choices: &[Move], answer: Rated) -> bool {
        let is_honest = |action: &Move| !turn.position.is_bluff(*action);
        let bids = || choices.iter().filter_map(|it| it.bid());
        let truth = |bid| turn.chance_true(bid);
        match (self.dealer.kind, answer.action) {
            (PuzzleKind::FindTheBluff, _) => {
                let honest = turn.moves.iter().find(|rated| is_honest(&rated.action));
                honest.is_some_and(|honest| Mark::for_loss(answer.worth - honest.worth).is_some())
                    && choices.iter().filter(|it| !is_honest(it)).count() >= 2
            }
            (PuzzleKind::PickTheRaise, _) => choices.iter().any(is_honest),
            (PuzzleKind::ReadTheBids, Move::Bid(best)) => {
                bids().all(|bid| bid == best || truth(best) - truth(bid) >= self.difficulty.lead())
                    && bids().any(|bid| (truth(bid) - turn.position.chance_true(bid)).abs() >= 0.15)
                    && turn.position.chance_true(best) < 1.0
            }
            _ => choices.contains(&Move::Challenge),
        }
    }
}
