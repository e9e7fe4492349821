//! Dealing drills. The positions that come most readily all have the same kind of answer, so what the
//! answer should look like is drawn first, and the closest fit is looked for.

use engine::dice::{Face, Hand};
use engine::player::{Computer, Level};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::recipes::{BEST_FACE, LOWEST, NAMED_FACE, ONE_MORE, Recipe, SAFEST, WORST_FACE};
use super::{Analysis, Difficulty, Holdings, Kind, Mark, Puzzle, Rated};
use crate::duel::odds::chance_true;
use crate::duel::opponents::{Policy, draw};
use crate::duel::{Bid, Move, hands};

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
const TRIES_PER_ANSWER: usize = 16;
/// With each so many positions analysed, one more unmet wish is put up with.
const PATIENCE: f64 = 40.0;
/// Far more than a drill takes; it only keeps a broken generator from hanging the search.
const MAX_ROUNDS: usize = 100_000;

impl Puzzle {
    /// A drill from a round between sound players. `None` for [`Kind::Retry`], which is not dealt.
    pub fn deal(kind: Kind, difficulty: Difficulty, random: &mut impl Rng) -> Option<Self> {
        let brief = (kind != Kind::Retry).then(|| Brief::draw(kind, difficulty, random))?;
        let (mut closest, mut tolerance) = (None::<(f64, Self)>, 0.0);
        for _ in 0..MAX_ROUNDS {
            for (hand, bids, sound) in sound_turns(random) {
                if !brief.is_promising(hand, &bids, sound, random) {
                    continue;
                }
                let analysis = Analysis::new(hand, &bids);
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

/// Each turn of one round: the hand, the bids so far and the move.
fn sound_turns(random: &mut impl Rng) -> Vec<(Hand, Vec<Bid>, Move)> {
    let (dice, mut bids, mut turns) = ([Hand::roll(random), Hand::roll(random)], Vec::new(), Vec::new());
    loop {
        let hand = dice[bids.len() % 2];
        let policy = Policy::new(Computer { level: Level::Hard, bluff: None }, &bids);
        let sound = draw(&policy.moves(hands::index_of(hand)), random);
        turns.extend(sound.map(|sound| (hand, bids.clone(), sound)));
        let Some(Move::Bid(bid)) = sound else { return turns };
        bids.push(bid);
    }
}

/// For each of [`FOILED`]. Those that would solve most of a kind weigh most; `dice-lab audit --of drills` shows which.
fn weights(kind: Kind) -> [f64; 6] {
    match kind {
        Kind::FindTheBluff => [0.5, 2.5, 0.5, 0.5, 2.5, 3.0],
        Kind::PickTheRaise => [0.5, 0.5, 0.5, 0.5, 10.0, 2.0],
        Kind::ReadTheBids => [1.0, 11.0, 0.5, 0.5, 6.0, 2.5],
        Kind::CallOrRaise | Kind::Retry => [0.5, 0.5, 0.5, 0.5, 5.0, 0.5],
    }
}

struct Brief {
    kind: Kind,
    difficulty: Difficulty,
    calls: bool,
    /// Where the answer should stand among the choices.
    place: usize,
    /// Each with how much its failing matters.
    foiled: Vec<(Recipe, f64)>,
}

impl Brief {
    fn draw(kind: Kind, difficulty: Difficulty, random: &mut impl Rng) -> Self {
        let calls = kind == Kind::CallOrRaise && random.random_bool(CALLS);
        let foiled =
            FOILED.into_iter().zip(weights(kind)).filter(|_| random.random_bool(FOILED_SHARE)).collect();
        let place = if calls { CHOICES - 1 } else { random.random_range(0..CHOICES) };
        Self { kind, difficulty, calls, place, foiled }
    }

    /// What can be told without the costly analysis.
    fn is_promising(&self, hand: Hand, bids: &[Bid], sound: Move, random: &mut impl Rng) -> bool {
        // After a bid of one die, nearly every raise is as good as the next.
        let Some(&standing) = bids.last().filter(|bid| bid.quantity() > 1) else { return false };
        let is_open = !matches!(chance_true(standing, hand), 0.0 | 1.0);
        let Move::Bid(bid) = sound else { return self.calls && is_open };
        // Early turns cost most to analyse, and raises on their face are the commonest by far.
        // Bluffs need the early ones, though: the later ones have too few positions.
        let is_early = standing.quantity() == 2 && self.kind != Kind::FindTheBluff;
        let is_dull = is_early || bid.face() == standing.face();
        !self.calls
            && self.is_plausible(bid, hand, standing)
            && (bid.is_bluff(hand) || self.kind != Kind::FindTheBluff)
            && (is_open || self.kind != Kind::CallOrRaise)
            && (!is_dull || random.random_bool(0.2))
    }

    fn is_plausible(&self, bid: Bid, hand: Hand, standing: Bid) -> bool {
        bid.index() <= standing.index() + NEARBY && bid.quantity() <= hand.count(bid.face()) + 3
    }

    /// The choices that come closest to the brief, with their [misfit](Self::misfit).
    fn closest_offer(&self, turn: &Analysis, random: &mut impl Rng) -> Option<(f64, Vec<Move>)> {
        let (standing, theirs) = (*turn.bids.last()?, turn.holdings());
        let is_offered = |rated: &&Rated| match rated.action {
            Move::Bid(bid) => self.is_plausible(bid, turn.hand, standing),
            Move::Challenge => self.kind == Kind::CallOrRaise,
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
                choices.sort();
                if choices.len() == CHOICES
                    && answer.chance - runner_up <= self.difficulty.widest_lead()
                    && self.is_of_its_kind(turn, &theirs, &choices, *answer)
                {
                    offers.push((self.misfit(turn, &choices, answer.action), choices));
                }
            }
        }
        offers.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// It grows with each recipe that should fail and does not. One fails if it does no better than a guess.
    fn misfit(&self, turn: &Analysis, choices: &[Move], answer: Move) -> f64 {
        let excess =
            |recipe: &Recipe| (recipe.success(turn, choices, answer) - 1.0 / CHOICES as f64).max(0.0);
        let misplaced = choices.iter().position(|&it| it == answer).unwrap_or(0).abs_diff(self.place);
        self.foiled.iter().map(|(recipe, weight)| weight * excess(recipe)).sum::<f64>()
            + 0.15 * misplaced as f64
    }

    fn is_of_its_kind(&self, turn: &Analysis, theirs: &Holdings, choices: &[Move], answer: Rated) -> bool {
        let is_honest = |action: &Move| !matches!(action, Move::Bid(bid) if bid.is_bluff(turn.hand));
        let bids = || choices.iter().filter_map(|it| if let Move::Bid(bid) = it { Some(*bid) } else { None });
        let truth = |bid| theirs.chance_true(bid, turn.hand);
        match (self.kind, answer.action) {
            (Kind::FindTheBluff, _) => {
                let honest = turn.moves.iter().find(|rated| is_honest(&rated.action));
                honest.is_some_and(|honest| Mark::for_loss(answer.chance - honest.chance).is_some())
                    && choices.iter().filter(|it| !is_honest(it)).count() >= 2
            }
            (Kind::PickTheRaise, _) => choices.iter().any(is_honest),
            (Kind::ReadTheBids, Move::Bid(best)) => {
                bids().all(|bid| bid == best || truth(best) - truth(bid) >= self.difficulty.lead())
                    && bids().any(|bid| (truth(bid) - chance_true(bid, turn.hand)).abs() >= 0.15)
                    && chance_true(best, turn.hand) < 1.0
            }
            _ => choices.contains(&Move::Challenge),
        }
    }
}
