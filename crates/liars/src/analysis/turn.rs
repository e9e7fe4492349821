//! One turn as its player sees it, with every legal move rated.

use engine::dice::Face;
use engine::player::{Computer, Level};
use engine::seat::Seat;
use rand::Rng;

use super::counts::{Counts, Range};
use super::estimate::{self, Estimate, Lineup, Playouts, Ranges};
use super::exact::{Assumption, Temper};
use super::prospect::Prospect;
use crate::mix::{draw, scaled, share_of, tidied};
use crate::players::{Moves, Opponent, SOUND};
use crate::rules::{Bid, Cup, Exact, Move, Position};

/// Moves this close to the best are as good as it, however exact their figures.
const AS_GOOD: f64 = 0.01;
/// How near to 0 or 1 a chance may come that the dice do not settle.
pub(super) const DOUBT: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub action: Move,
    /// Of not losing the round. It is 0 or 1 only if the player's own dice settle it.
    pub chance: f64,
    /// How often sound play makes this move with this hand.
    pub sound: f64,
    /// What moves are ranked by: `chance`, and for exact also what a right call gains.
    pub worth: f64,
    /// The standard error of `worth`.
    pub error: f64,
}

impl Rated {
    pub fn is_as_good_as(self, best: Self) -> bool {
        best.worth - self.worth <= self.error.hypot(best.error).max(AS_GOOD)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub position: Position,
    /// Every legal move, best first.
    pub moves: Vec<Rated>,
    /// Of the moves as good as the best, the one that sound play makes most.
    /// Against a computer whose weakness the search knows exactly, simply the best.
    pub hint: Rated,
    /// By seat. `None` for a person, who is taken to play soundly.
    computers: Vec<Option<Computer>>,
    /// Whether somebody has made a bid that they would seldom or never make.
    pub is_a_guess: bool,
    /// By face, what all the others hold.
    pub theirs: [Counts; 6],
    method: Method,
}

#[derive(Clone, Debug, PartialEq)]
enum Method {
    Exact(Assumption),
    Estimated(Vec<Estimate>),
}

impl Analysis {
    /// Against `computers`, which go by seat; any other player is a person. `position` is one that can arise.
    pub fn new(position: &Position, computers: &[Option<Computer>]) -> Self {
        match Self::assumption(position, computers) {
            Some(assumption) => Self::exact(position, computers, assumption),
            None => Self::estimated(position, computers),
        }
    }

    fn assumption(position: &Position, computers: &[Option<Computer>]) -> Option<Assumption> {
        Assumption::of(position, computers.get(position.next_to_move().index()).copied().flatten())
    }

    fn exact(position: &Position, computers: &[Option<Computer>], assumption: Assumption) -> Self {
        let ((hands, is_a_guess), sound) = (assumption.holdings(), SOUND.moves(position));
        let rate = |(action, chance)| rated(position, &sound, action, chance, 1.0, 0.0);
        let mut moves: Vec<Rated> = assumption.rate().into_iter().map(rate).collect();
        // Among equals a challenge comes first, since it needs no help from anybody.
        moves.rotate_right(usize::from(!position.bids.is_empty()));
        // Further digits are the search's rounding.
        moves.sort_by_key(|rated| (-1e5 * rated.worth).round() as i32);
        let hint = if assumption.plays_soundly() { soundest(&moves) } else { moves[0] };
        let (theirs, method) = (by_face(position, &[hands]), Method::Exact(assumption));
        Self {
            position: position.clone(),
            moves,
            hint,
            computers: computers.to_vec(),
            is_a_guess,
            theirs,
            method,
        }
    }

    pub(crate) fn estimated(position: &Position, computers: &[Option<Computer>]) -> Self {
        let (lineup, sound) = (Lineup::new(position, computers), SOUND.moves(position));
        let Ranges { by_place, is_a_guess } = Ranges::of(&lineup);
        let theirs = by_face(position, &by_place[1..]);
        let raises = estimate::prospects(&lineup, Playouts::new(&lineup, &by_place), &theirs, &sound);
        let rate = |action, chance, prize, error| rated(position, &sound, action, chance, prize, error);
        let mut moves = Vec::new();
        if let Some(bid) = position.standing_bid() {
            let (counts, held) = (&theirs[bid.face.index()], position.held(bid.face));
            moves.push(rate(Move::Challenge, 1.0 - counts.reach(bid, held), 1.0, 0.0));
            if lineup.terms.check(Some(bid), Move::Exact).is_ok() {
                moves.push(rate(
                    Move::Exact,
                    counts.hit(bid, held),
                    prize_of_exact(position, position.to_move()),
                    0.0,
                ));
            }
        }
        moves.extend(raises.iter().map(|it| rate(Move::Bid(it.bid), it.prospect.chance(), 1.0, it.error)));
        moves.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        let (hint, method) = (soundest(&moves), Method::Estimated(raises));
        Self {
            position: position.clone(),
            moves,
            hint,
            computers: computers.to_vec(),
            is_a_guess,
            theirs,
            method,
        }
    }

    /// This turn against `computers`.
    pub fn against(&self, computers: &[Option<Computer>]) -> Self {
        match (Self::assumption(&self.position, computers), &self.method) {
            (Some(new), Method::Exact(old))
                if new.plays_soundly() && old.plays_soundly() && !self.is_a_guess =>
            {
                Self { method: Method::Exact(new), computers: computers.to_vec(), ..self.clone() }
            }
            _ => Self::new(&self.position, computers),
        }
    }

    /// The same turn, if a bid that the search can only guess at came from a more careful or a bolder person.
    pub(super) fn other_guesses(&self) -> Vec<Self> {
        let (Method::Exact(assumption), true) = (&self.method, self.is_a_guess) else { return Vec::new() };
        let guess = |temper| Self::exact(&self.position, &self.computers, assumption.with_temper(temper));
        [Temper::Careful, Temper::Bold].map(guess).into()
    }

    pub fn is_exact(&self) -> bool {
        matches!(self.method, Method::Exact(_))
    }

    /// Those who are still in, from the next player on. `None` for one who is taken to play soundly.
    pub fn opponents(&self) -> Vec<Option<Computer>> {
        match self.method {
            Method::Exact(assumption) => vec![assumption.computer],
            Method::Estimated(_) => self.lineup().computers.split_off(1),
        }
    }

    /// The best three moves, or as many as there are.
    pub fn top(&self) -> &[Rated] {
        &self.moves[..self.moves.len().min(3)]
    }

    /// `None` if `action` is not legal here.
    pub fn rated(&self, action: Move) -> Option<Rated> {
        self.moves.iter().copied().find(|rated| rated.action == action)
    }

    /// By face, how many dice that count for it the others probably hold together.
    pub fn expected(&self) -> [f64; 6] {
        self.theirs.each_ref().map(Counts::mean)
    }

    /// The chance that `bid` is true, given the player's dice and the others' bids.
    pub fn chance_true(&self, bid: Bid) -> f64 {
        let read = self.theirs[bid.face.index()].reach(bid, self.position.held(bid.face));
        self.position.truth(bid).map_or(read.clamp(DOUBT, 1.0 - DOUBT), f64::from)
    }

    /// `None` unless `bid` is a raise.
    pub fn prospect(&self, bid: Bid) -> Option<Prospect> {
        match &self.method {
            Method::Exact(assumption) => Some(assumption.prospect(bid, self.rated(Move::Bid(bid))?.chance)),
            Method::Estimated(raises) => raises.iter().find(|it| it.bid == bid).map(|it| it.prospect),
        }
    }

    /// By face, how many dice a sound listener expects of one who raises to `bid`.
    /// `None` if nobody here listens like that.
    pub fn impression(&self, bid: Bid) -> Option<[f64; 6]> {
        let listens = |computer: &Option<Computer>| computer.is_none_or(|it| it.level != Level::Easy);
        let hands = match self.method {
            Method::Exact(assumption) => assumption.plays_soundly().then(|| assumption.impression(bid)),
            Method::Estimated(_) if self.opponents().iter().any(listens) => {
                estimate::impression(&self.lineup(), bid)
            }
            Method::Estimated(_) => None,
        };
        Some(by_face(&self.position, &[hands?]).each_ref().map(Counts::mean))
    }

    /// What the next player answers to `bid` and how often, the likeliest first. Empty unless it is a raise.
    pub fn replies(&self, bid: Bid) -> Moves {
        let all = match self.method {
            _ if self.rated(Move::Bid(bid)).is_none() => Vec::new(),
            Method::Exact(assumption) => assumption.replies(bid),
            Method::Estimated(_) => {
                let (lineup, bids) = (self.lineup(), [&self.position.bids[..], &[bid]].concat());
                let next = &Ranges::of(&lineup).by_place[1];
                next.iter().flat_map(|&(hand, chance)| scaled(lineup.moves(&bids, hand), chance)).collect()
            }
        };
        let mut replies = tidied(all, |reply| self.position.terms().place(reply));
        replies.iter_mut().for_each(|reply| reply.1 = reply.1.min(1.0));
        replies.sort_by(|a, b| b.1.total_cmp(&a.1));
        replies
    }

    /// One hand for each seat: the mover's own, and the others drawn to fit their bids as people's.
    pub fn deal(position: &Position, random: &mut impl Rng) -> Vec<Cup> {
        let (lineup, mut hands) = (Lineup::new(position, &[]), vec![Cup::of(""); position.dice.len()]);
        for (seat, range) in lineup.seats.iter().zip(Ranges::of(&lineup).by_place) {
            hands[seat.index()] = draw(&range, random).unwrap_or(hands[seat.index()]);
        }
        hands
    }

    fn lineup(&self) -> Lineup<'_> {
        Lineup::new(&self.position, &self.computers)
    }
}

pub(super) fn by_face(position: &Position, ranges: &[Range]) -> [Counts; 6] {
    Face::ALL.map(|face| Counts::of(ranges, position.terms(), face))
}

fn rated(position: &Position, sound: &Moves, action: Move, chance: f64, prize: f64, error: f64) -> Rated {
    let settled = settled(position, action);
    let (worth, chance) =
        (settled.unwrap_or(chance) * prize, settled.unwrap_or(chance.clamp(DOUBT, 1.0 - DOUBT)));
    Rated { action, chance, sound: share_of(sound, action), worth, error }
}

fn soundest(moves: &[Rated]) -> Rated {
    let good = moves.iter().filter(|rated| rated.is_as_good_as(moves[0]));
    good.fold(moves[0], |hint, &rated| if rated.sound > hint.sound { rated } else { hint })
}

/// The chance of `action`, if the mover's own dice settle it whatever the others hold and do.
pub(super) fn settled(position: &Position, action: Move) -> Option<f64> {
    let is_survived = match (action, position.standing_bid()) {
        // While a raise is left, the next player may make it and lose, even over an impossible bid.
        (Move::Bid(bid), _) => {
            let (terms, truth) = (position.terms(), position.truth(bid)?);
            let is_last = Face::ALL.into_iter().all(|face| terms.lowest(Some(bid), face).is_none());
            (is_last && terms.exact == Exact::Off).then_some(truth)?
        }
        (Move::Challenge, bid) => !position.truth(bid?)?,
        (Move::Exact, _) => (position.chance_right(action) == 0.0).then_some(false)?,
    };
    Some(is_survived.into())
}

/// What a right call of exact does for the share that `seat` has of all dice, or of all lives.
/// Losing one is 0, and another's loss 1.
pub(super) fn prize_of_exact(position: &Position, seat: Seat) -> f64 {
    let stakes = position.stakes();
    let (own, all) = (f64::from(stakes[seat]), f64::from(stakes.iter().sum::<u8>()));
    let share = match position.terms().exact {
        Exact::OthersLose => own / (all - (position.still_in() - 1) as f64),
        _ if position.can_regain(seat) => (own + 1.0) / (all + 1.0),
        _ => return 1.0,
    };
    share * (all - 1.0) - (own - 1.0)
}
