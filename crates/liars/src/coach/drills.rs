//! Dealing drills. The positions that come most readily all have the same kind of answer, so what the
//! answer should look like is drawn first, and the closest fit is looked for.

use engine::dice::Face;
use engine::game::Game;
use engine::random::Random;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::difficulty::Difficulty;
use super::practice::{Puzzle, PuzzleKind};
use super::recipes::{BEST_FACE, LOWEST, NAMED_FACE, ONE_MORE, Recipe, SAFEST, WORST_FACE};
use crate::analysis::{Analysis, Mark, Rated};
use crate::players::{Opponent, SOUND};
use crate::rules::{Bid, Liars, Move, Position, Rules};

const CHOICES: usize = 4;
/// Each of these recipes is meant to fail in this share of the drills.
const FOILED_SHARE: f64 = 0.7;
const FOILED: [Recipe; 6] = [ONE_MORE, NAMED_FACE, BEST_FACE, WORST_FACE, SAFEST, LOWEST];
/// How often the challenge is the answer, where it is on offer.
const CALLS: f64 = 0.35;
/// An answer is this close to the best of all moves.
const NEARLY_BEST: f64 = 0.02;
/// A plausible raise is among this many above the standing bid.
const NEARBY: usize = 2 * Face::ALL.len();
/// Nor is it less likely than this on the own dice. In Dice Duel, it needs three dice at most.
const FAR_FETCHED: f64 = 0.03;
const TRIES_PER_ANSWER: usize = 16;
/// With each so many positions analysed, one more unmet wish is put up with.
const PATIENCE: f64 = 40.0;
/// Far more than a drill takes; it only keeps a broken generator from hanging the search.
const MAX_ROUNDS: usize = 100_000;

impl Puzzle {
    /// A drill from a round between so many sound players. `None` for [`PuzzleKind::Retry`], which is not dealt.
    pub fn deal(
        rules: Rules,
        seats: usize,
        kind: PuzzleKind,
        difficulty: Difficulty,
        random: &mut Random,
    ) -> Option<Self> {
        let brief = (kind != PuzzleKind::Retry).then(|| Brief::draw(kind, difficulty, random))?;
        let (mut closest, mut tolerance) = (None::<(f64, Self)>, 0.0);
        for _ in 0..MAX_ROUNDS {
            for (position, sound) in sound_turns(rules, seats, random) {
                if !brief.is_promising(&position, sound, random) {
                    continue;
                }
                let analysis = Analysis::new(&position, &[]);
                let offer = brief.closest_offer(&analysis, random);
                if let Some((misfit, choices)) =
                    offer.filter(|it| closest.as_ref().is_none_or(|old| it.0 < old.0))
                {
                    closest = Some((
                        misfit,
                        Self { kind, choices, analysis, played: None, player: None, opponent: None },
                    ));
                }
                tolerance += 1.0 / PATIENCE;
                if let Some((_, drill)) = closest.take_if(|(misfit, _)| *misfit <= tolerance) {
                    return Some(drill);
                }
            }
        }
        None
    }
}

/// Each turn of a match's first round, with its move.
fn sound_turns(rules: Rules, seats: usize, random: &mut Random) -> Vec<(Position, Move)> {
    let (mut game, mut turns) = (Liars::start(rules, seats), Vec::new());
    let mut step = game.draw(random);
    while let Some(position) = game.play(&step).ok().and_then(|()| game.open_view().position()) {
        let sound = SOUND.choose(&position, random);
        turns.push((position, sound));
        step = sound.into();
    }
    turns
}

/// The raises that a person might think of.
fn plausible_raises(turn: &Position) -> Vec<Bid> {
    let nearby = turn.terms().raises(turn.standing_bid()).into_iter().take(NEARBY);
    nearby.filter(|&bid| turn.chance_true(bid) >= FAR_FETCHED).collect()
}

/// For each of [`FOILED`]. Those that would solve most of a kind weigh most; `dice-lab audit --of drills` shows which.
fn weights(kind: PuzzleKind) -> [f64; 6] {
    match kind {
        PuzzleKind::FindTheBluff => [0.5, 2.5, 0.5, 0.5, 2.5, 3.0],
        PuzzleKind::PickTheRaise => [0.5, 0.5, 0.5, 0.5, 10.0, 2.0],
        PuzzleKind::ReadTheBids => [1.0, 11.0, 0.5, 0.5, 6.0, 2.5],
        PuzzleKind::CallOrRaise | PuzzleKind::Retry => [0.5, 0.5, 0.5, 0.5, 5.0, 0.5],
    }
}

struct Brief {
    kind: PuzzleKind,
    difficulty: Difficulty,
    calls: bool,
    /// Where the answer should stand among the choices.
    place: usize,
    /// Each with how much its failing matters.
    foiled: Vec<(Recipe, f64)>,
}

impl Brief {
    fn draw(kind: PuzzleKind, difficulty: Difficulty, random: &mut Random) -> Self {
        let calls = kind == PuzzleKind::CallOrRaise && random.random_bool(CALLS);
        let foiled =
            FOILED.into_iter().zip(weights(kind)).filter(|_| random.random_bool(FOILED_SHARE)).collect();
        let place = if calls { CHOICES - 1 } else { random.random_range(0..CHOICES) };
        Self { kind, difficulty, calls, place, foiled }
    }

    /// What can be told without the costly analysis.
    fn is_promising(&self, turn: &Position, sound: Move, random: &mut Random) -> bool {
        // After a bid of one die, nearly every raise is as good as the next.
        let Some(standing) = turn.standing_bid().filter(|bid| bid.quantity > 1) else { return false };
        let is_open = turn.truth(standing).is_none();
        let Move::Bid(bid) = sound else { return self.calls && is_open };
        // Early turns cost most to analyse, and raises on their face are the commonest by far.
        // Bluffs need the early ones, though: the later ones have too few positions.
        let is_early = standing.quantity == 2 && self.kind != PuzzleKind::FindTheBluff;
        let is_dull = is_early || bid.face == standing.face;
        !self.calls
            && plausible_raises(turn).contains(&bid)
            && (turn.is_bluff(sound) || self.kind != PuzzleKind::FindTheBluff)
            && (is_open || self.kind != PuzzleKind::CallOrRaise)
            && (!is_dull || random.random_bool(0.2))
    }

    /// The choices that come closest to the brief, with their [misfit](Self::misfit).
    fn closest_offer(&self, turn: &Analysis, random: &mut Random) -> Option<(f64, Vec<Move>)> {
        let (plausible, terms) = (plausible_raises(&turn.position), turn.position.terms());
        let is_offered = |rated: &&Rated| match rated.action {
            Move::Bid(bid) => plausible.contains(&bid),
            Move::Exact => false,
            Move::Challenge => self.kind == PuzzleKind::CallOrRaise,
        };
        let offered = || turn.moves.iter().filter(is_offered);
        let answers = offered().take_while(|rated| turn.moves[0].chance - rated.chance <= NEARLY_BEST);
        let mut offers = Vec::new();
        for answer in answers.filter(|rated| (rated.action == Move::Challenge) == self.calls) {
            let is_worse = |rated: &&Rated| answer.chance - rated.chance >= self.difficulty.lead();
            let (mut fixed, raises): (Vec<&Rated>, Vec<&Rated>) =
                offered().filter(is_worse).partition(|rated| rated.action == Move::Challenge);
            fixed.insert(0, answer);
            for _ in 0..TRIES_PER_ANSWER {
                let drawn = raises.sample(random, CHOICES - fixed.len());
                let all: Vec<&Rated> = fixed.iter().chain(drawn).copied().collect();
                let runner_up = all[1..].iter().map(|rated| rated.chance).fold(0.0, f64::max);
                let mut choices: Vec<Move> = all.iter().map(|rated| rated.action).collect();
                choices.sort_by_key(|&choice| terms.place(choice));
                if choices.len() == CHOICES
                    && answer.chance - runner_up <= self.difficulty.widest_lead()
                    && self.is_of_its_kind(turn, &choices, *answer)
                {
                    offers.push((self.misfit(&turn.position, &choices, answer.action), choices));
                }
            }
        }
        offers.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// It grows with each recipe that should fail and does not. One fails if it does no better than a guess.
    fn misfit(&self, turn: &Position, choices: &[Move], answer: Move) -> f64 {
        let excess =
            |recipe: &Recipe| (recipe.success(turn, choices, answer) - 1.0 / CHOICES as f64).max(0.0);
        let misplaced = choices.iter().position(|&it| it == answer).unwrap_or(0).abs_diff(self.place);
        self.foiled.iter().map(|(recipe, weight)| weight * excess(recipe)).sum::<f64>()
            + 0.15 * misplaced as f64
    }

    fn is_of_its_kind(&self, turn: &Analysis, choices: &[Move], answer: Rated) -> bool {
        let is_honest = |action: &Move| !turn.position.is_bluff(*action);
        let bids = || choices.iter().filter_map(|it| it.bid());
        let truth = |bid| turn.chance_true(bid);
        match (self.kind, answer.action) {
            (PuzzleKind::FindTheBluff, _) => {
                let honest = turn.moves.iter().find(|rated| is_honest(&rated.action));
                honest.is_some_and(|honest| Mark::for_loss(answer.chance - honest.chance).is_some())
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
