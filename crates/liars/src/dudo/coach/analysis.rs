//! One turn as its player sees it, with every legal move rated.

use std::collections::HashMap;

use engine::dice::Face;
use engine::player::{Computer, Level};
use text::percent;

use super::playouts::Playouts;
use super::prospects::{Prospect, prospects};
use super::range::Counts;
use super::reading::{Reading, impressions};
use super::table::{Table, share_of};
use crate::dudo::{Bid, Exact, Move, Position};

/// Moves this close to the best are as good as it, however exact their figures.
const AS_GOOD: f64 = 0.01;
/// How near to 0 or 1 a chance may come that the dice do not settle.
const DOUBT: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub action: Move,
    /// Of not losing a die in this round. It is 0 or 1 only if the player's own dice settle it.
    pub chance: f64,
    /// How often Hard makes this move with this hand.
    pub sound: f64,
    /// What moves are ranked by: `chance`, and for exact also what a right call gains.
    pub worth: f64,
    /// The standard error of `worth`.
    pub error: f64,
}

impl Rated {
    /// "61%", "under 1%"; "0%" or "100%" only if it is certain.
    pub fn chance_text(&self) -> String {
        percent(self.chance)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub position: Position,
    /// Every legal move, best first.
    pub moves: Vec<Rated>,
    /// Of the moves that the estimates cannot tell from the best, the one that Hard makes most.
    pub hint: Rated,
    /// The others, from the next player on. `None` for a person.
    pub(super) opponents: Vec<Option<Computer>>,
    pub(super) is_a_guess: bool,
    /// By face.
    pub(super) theirs: [Counts; 6],
    pub(super) prospects: Vec<Prospect>,
    /// Empty if nobody at the table listens to bids.
    pub(super) impressions: HashMap<Bid, f64>,
}

impl Analysis {
    /// `opponents` has an entry for each seat; a person is read as Hard. `position` is one that can arise.
    pub fn new(position: &Position, opponents: &[Option<Computer>]) -> Self {
        let table = Table::new(position, opponents);
        let Reading { ranges, is_a_guess } = Reading::of(&table);
        let theirs = Face::ALL.map(|face| Counts::of(&ranges[1..], table.terms, face));
        let sound = table.moves(&position.bids, position.hand);
        let prospects = prospects(&table, Playouts::new(&table, &ranges), &theirs, &sound);
        let rate = |action, chance: f64, prize: f64, error| Rated {
            action,
            chance: settled(position, action).unwrap_or(chance.clamp(DOUBT, 1.0 - DOUBT)),
            sound: share_of(&sound, action),
            worth: chance * prize,
            error,
        };
        // Among equals a challenge comes first, since it needs no help from anybody.
        let mut moves = Vec::new();
        if let Some(bid) = position.standing_bid() {
            let (counts, held) = (&theirs[bid.face.index()], table.terms.count(position.hand, bid.face));
            let wins = settled(position, Move::Challenge).unwrap_or(1.0 - counts.reach(bid, held));
            moves.push(rate(Move::Challenge, wins, 1.0, 0.0));
            if table.terms.check(Some(bid), Move::Exact).is_ok() {
                moves.push(rate(Move::Exact, counts.hit(bid, held), prize_of_exact(&table), 0.0));
            }
        }
        moves.extend(prospects.iter().map(|it| rate(Move::Bid(it.bid), it.chance(), 1.0, it.error)));
        moves.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        let good = moves.iter().filter(|rated| is_as_good(rated, &moves[0]));
        let hint = good.fold(moves[0], |hint, &rated| if rated.sound > hint.sound { rated } else { hint });
        let opponents = table.computers[1..].to_vec();
        let is_heard = opponents.iter().any(|it| it.is_none_or(|computer| computer.level != Level::Easy));
        let impressions = if is_heard { impressions(&table) } else { HashMap::new() };
        Self {
            position: position.clone(),
            moves,
            hint,
            opponents,
            is_a_guess,
            theirs,
            prospects,
            impressions,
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
        let read = self.theirs[bid.face.index()].reach(bid, self.held(bid.face));
        truth(&self.position, bid).map_or(read.clamp(DOUBT, 1.0 - DOUBT), f64::from)
    }

    /// How many of the player's dice count for `face`.
    pub(super) fn held(&self, face: Face) -> u8 {
        self.position.terms().count(self.position.hand, face)
    }

    pub(super) fn is_bluff(&self, action: Move) -> bool {
        matches!(action, Move::Bid(bid) if self.position.terms().is_bluff(bid, self.position.hand))
    }
}

pub(super) fn is_as_good(rated: &Rated, best: &Rated) -> bool {
    best.worth - rated.worth <= rated.error.hypot(best.error).max(AS_GOOD)
}

/// Whether `bid` is true, if the mover's own dice tell.
pub(super) fn truth(position: &Position, bid: Bid) -> Option<bool> {
    let (terms, hand) = (position.terms(), position.hand);
    let needed = bid.quantity.saturating_sub(terms.count(hand, bid.face));
    (needed == 0 || usize::from(needed) + hand.len() > terms.dice.into()).then_some(needed == 0)
}

/// The chance of `action`, if the mover's own dice settle it whatever the others hold and do.
fn settled(position: &Position, action: Move) -> Option<f64> {
    let is_kept = match (action, position.standing_bid()) {
        (Move::Bid(bid), _) => {
            truth(position, bid).filter(|_| position.terms().moves(Some(bid)) == [Move::Challenge])?
        }
        (Move::Challenge, bid) => !truth(position, bid?)?,
        (Move::Exact, bid) => {
            let is_passed = position.terms().count(position.hand, bid?.face) > bid?.quantity;
            (is_passed || truth(position, bid?) == Some(false)).then_some(false)?
        }
    };
    Some(is_kept.into())
}

/// What a right call of exact does for the mover's share of all dice. Losing a die is 0, and another's loss 1.
fn prize_of_exact(table: &Table) -> f64 {
    let (own, all) = (f64::from(table.dice(0)), f64::from(table.terms.dice));
    let share = match table.terms.exact {
        Exact::OthersLose => own / (all - (table.seats.len() - 1) as f64),
        _ if table.dice(0) < table.position.options.dice => (own + 1.0) / (all + 1.0),
        _ => return 1.0,
    };
    share * (all - 1.0) - (own - 1.0)
}
