//! One turn as its player sees it, with every legal move rated.

use engine::dice::Face;
use engine::player::Computer;
use rand::Rng;

use super::counts::{Counts, Range};
use super::estimate::{Ending, Estimate, Lineup, Playouts, Ranges, Trials};
use super::exact::{Assumption, Temper};
use super::prospect::Prospect;
use super::rated::{DOUBT, Rated};
use crate::mix::draw;
use crate::players::{Opponent, SOUND};
use crate::rules::{Bid, Call, Cup, Move, Position};

/// In the search, moves this close to the best are as good as it.
const AS_GOOD: f64 = 0.01;
const TOP: usize = 3;

/// Whose estimates are sharp enough to show. The hint is the same for all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    Hint,
    /// And the best few.
    Played(Move),
    #[default]
    All,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Query {
    /// In every other seat. `None` for people.
    pub against: Option<Computer>,
    pub focus: Focus,
    /// Chooses the deals that are played out.
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub position: Position,
    /// Every legal move, best first.
    pub moves: Vec<Rated>,
    /// The best. Where the search finds several as good against sound play, the one that sound play makes most.
    pub hint: Rated,
    /// `None` for people.
    pub against: Option<Computer>,
    /// Whether somebody has made a bid that they would seldom or never make.
    pub is_a_guess: bool,
    /// By face, what all the others hold.
    pub theirs: [Counts; 6],
    method: Method,
}

#[derive(Clone, Debug, PartialEq)]
enum Method {
    Exact(Assumption),
    Estimated(Vec<(Bid, Prospect)>),
}

impl Analysis {
    /// Against people, unless it is `against` a computer. `position` is one that can arise.
    pub fn new(position: &Position, against: Option<Computer>) -> Self {
        Self::of(position, Query { against, ..Query::default() })
    }

    pub fn of(position: &Position, query: Query) -> Self {
        match Assumption::of(position, query.against) {
            Some(assumption) => Self::exact(position, query.against, assumption),
            None => Self::estimated(position, query),
        }
    }

    fn exact(position: &Position, against: Option<Computer>, assumption: Assumption) -> Self {
        let ((hands, is_a_guess), sound) = (assumption.holdings(), SOUND.moves(position));
        let rate = |(action, chance)| Rated::new(position, &sound, action, [chance, chance, 0.0]);
        let mut moves: Vec<Rated> = assumption.rate().into_iter().map(rate).collect();
        // Among equals a challenge comes first, since it needs no help from anybody.
        moves.rotate_right(usize::from(!position.bids.is_empty()));
        // Further digits are the search's rounding.
        moves.sort_by_key(|rated| (-1e5 * rated.worth).round() as i32);
        let good =
            moves.iter().filter(|it| assumption.plays_soundly() && moves[0].worth - it.worth <= AS_GOOD);
        let hint = good.fold(moves[0], |hint, &rated| if rated.sound > hint.sound { rated } else { hint });
        let (theirs, method) = (by_face(position, &[hands]), Method::Exact(assumption));
        Self { position: position.clone(), moves, hint, against, is_a_guess, theirs, method }
    }

    pub(crate) fn estimated(position: &Position, Query { against, focus, seed }: Query) -> Self {
        let (lineup, sound) = (Lineup::new(position, position.to_move(), against), SOUND.moves(position));
        let ranges = Ranges::of(&lineup);
        let is_a_guess = ranges.is_a_guess;
        let (theirs, legal) = (by_face(position, &ranges.by_place[1..]), position.legal_moves());
        let mut trials = Trials::new(&lineup, Playouts::new(&lineup, &ranges, seed), &theirs, &sound);
        let rate = |trials: &Trials, action: Move| {
            let figures = match (action, position.standing_bid()) {
                (Move::Bid(bid), _) => {
                    let Estimate { chance, worth, error, .. } = trials.estimate(bid);
                    [chance, worth, error]
                }
                (_, standing) => {
                    let call = if action == Move::Exact { Call::Exact } else { Call::Challenge };
                    let Ending { lost, cost } =
                        standing.map(|bid| trials.of_call(call, bid)).unwrap_or_default();
                    [1.0 - lost, 1.0 - cost, 0.0]
                }
            };
            Rated::new(position, &sound, action, figures)
        };
        let ranked = |trials: &Trials| {
            // Of equals the highest comes first, and so a call before a raise.
            let mut moves: Vec<Rated> = legal.iter().rev().map(|&action| rate(trials, action)).collect();
            moves.sort_by(|a, b| b.worth.total_cmp(&a.worth));
            moves
        };
        let calls = legal.iter().filter(|action| action.bid().is_none());
        trials.race(calls.map(|&call| rate(&trials, call).worth).fold(f64::MIN, f64::max));
        let mut moves = ranked(&trials);
        let hint = moves[0];
        let shown: Vec<Move> = match focus {
            Focus::Hint => Vec::new(),
            Focus::Played(action) => moves.iter().take(2 * TOP).map(|it| it.action).chain([action]).collect(),
            Focus::All => moves.iter().map(|rated| rated.action).collect(),
        };
        if !shown.is_empty() {
            shown.into_iter().filter_map(Move::bid).for_each(|bid| trials.sharpen(bid));
            // One that has dropped out of the race can draw level, and no more.
            let level = |it: Rated| {
                let lead = (it.worth - hint.worth).max(0.0);
                Rated { chance: (it.chance - lead).max(0.0), worth: it.worth - lead, ..it }
            };
            let others = ranked(&trials).into_iter().filter(|rated| rated.action != hint.action);
            moves = [hint].into_iter().chain(others.map(level)).collect();
        }
        let raises = legal.iter().filter_map(|action| action.bid());
        let method = Method::Estimated(raises.map(|bid| (bid, trials.estimate(bid).prospect)).collect());
        Self { position: position.clone(), moves, hint, against, is_a_guess, theirs, method }
    }

    /// The same turn, if a bid that the search can only guess at came from a more careful or a bolder person.
    pub(super) fn other_guesses(&self) -> Vec<Self> {
        let (Method::Exact(assumption), true) = (&self.method, self.is_a_guess) else { return Vec::new() };
        let guess = |temper| Self::exact(&self.position, self.against, assumption.with_temper(temper));
        [Temper::Careful, Temper::Bold].map(guess).into()
    }

    pub fn is_exact(&self) -> bool {
        matches!(self.method, Method::Exact(_))
    }

    /// The best three moves, or as many as there are.
    pub fn top(&self) -> &[Rated] {
        &self.moves[..self.moves.len().min(TOP)]
    }

    /// `None` if `action` is not legal here.
    pub fn rated(&self, action: Move) -> Option<Rated> {
        self.moves.iter().copied().find(|rated| rated.action == action)
    }

    /// The chance that `bid` is true, given the player's dice and the others' bids.
    pub fn chance_true(&self, bid: Bid) -> f64 {
        // The daily deal has its own figure for a challenge, which a comment must not contradict.
        let read = match self.rated(Move::Challenge).filter(|_| self.position.standing_bid() == Some(bid)) {
            Some(challenge) => 1.0 - challenge.chance,
            None => self.theirs[bid.face.index()].reach(bid, self.position.held(bid.face)),
        };
        self.position.truth(bid).map_or(read.clamp(DOUBT, 1.0 - DOUBT), f64::from)
    }

    /// `bid` is a raise.
    pub fn prospect(&self, bid: Bid) -> Prospect {
        match &self.method {
            Method::Exact(assumption) => assumption.prospect(bid),
            Method::Estimated(raises) => {
                raises.iter().find(|it| it.0 == bid).map(|it| it.1).unwrap_or_default()
            }
        }
    }

    /// One hand for each seat: the mover's own, and the others drawn to fit their bids as people's.
    pub fn deal(position: &Position, random: &mut impl Rng) -> Vec<Cup> {
        let lineup = Lineup::new(position, position.to_move(), None);
        let mut hands = vec![Cup::of(""); position.dice.len()];
        for (seat, range) in lineup.seats.iter().zip(Ranges::of(&lineup).by_place) {
            hands[seat.index()] = draw(&range, random).unwrap_or(hands[seat.index()]);
        }
        hands
    }
}

pub(super) fn by_face(position: &Position, ranges: &[Range]) -> [Counts; 6] {
    Face::ALL.map(|face| Counts::of(ranges, position.terms(), face))
}
