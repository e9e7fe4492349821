//! One turn as its player sees it, with every legal move rated. This is also the help in play.

use engine::dice::Hand;
use text::percent;

use super::range::{Counts, Temper};
use super::reading::Reading;
use super::{Mark, Verdict, figure};
use crate::duel::odds::chance_true;
use crate::duel::{Bid, Move, hands, hard};

/// Moves this close to the best are as good as it.
pub const AS_GOOD: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub action: Move,
    /// Of taking the round, against the opponent of its analysis.
    pub chance: f64,
    /// Whether the player's own dice settle the round, whatever the opponent holds and does.
    pub certain: bool,
    /// How often sound play makes this move with this hand.
    pub sound: f64,
}

impl Rated {
    /// "61%", "under 1%"; "0%" or "100%" only if it is certain.
    pub fn chance_text(&self) -> String {
        figure(self.chance, self.certain)
    }
}

fn is_certain(action: Move, standing: Option<Bid>, hand: Hand) -> bool {
    match action {
        Move::Challenge => standing.is_some_and(|bid| is_settled(chance_true(bid, hand))),
        // While a raise is left, the opponent may make it and lose, even over an impossible bid.
        Move::Bid(bid) => Bid::above(Some(bid)).next().is_none() && is_settled(chance_true(bid, hand)),
    }
}

fn is_settled(on_own_dice: f64) -> bool {
    on_own_dice == 0.0 || on_own_dice == 1.0
}

/// The chance that a bid is true.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub bid: Bid,
    pub on_own_dice: f64,
    /// If the opponent's bids were made by the opponent of its analysis.
    pub given_bids: f64,
}

impl Odds {
    pub fn on_own_dice_text(self) -> String {
        percent(self.on_own_dice)
    }

    pub fn given_bids_text(self) -> String {
        figure(self.given_bids, is_settled(self.on_own_dice))
    }

    pub fn sentence(self) -> String {
        tr!(
            "The bid of {0} is {1} likely on your dice alone, and {2} given your opponent's bids.",
            self.bid.in_words(),
            self.on_own_dice_text(),
            self.given_bids_text()
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub hand: Hand,
    pub bids: Vec<Bid>,
    /// Every legal move, best first.
    pub moves: Vec<Rated>,
    /// `None` before the first bid.
    pub odds: Option<Odds>,
    /// Of the moves as good as the best, the one that the solved strategy plays most.
    /// Against a computer that is not sound, simply the best.
    pub hint: Rated,
    pub(super) reading: Reading,
}

impl Analysis {
    pub fn new(hand: Hand, bids: &[Bid]) -> Self {
        Self::on(hand, Reading::sound(bids))
    }

    /// What a bid that sound play would not make says about the dice is a guess. So before `action`
    /// is marked, this tries a more careful and a bolder opponent, and keeps the kindest reading.
    pub fn fairest_to(self, action: Move) -> Self {
        let loss = |analysis: &Self| analysis.judge(action).map_or(0.0, |verdict| verdict.loss());
        if Mark::for_loss(loss(&self)).is_none() || !self.reading.is_a_guess() {
            return self;
        }
        let others = [Temper::Careful, Temper::Bold]
            .map(|temper| Self::on(self.hand, self.reading.with_temper(temper)));
        others
            .into_iter()
            .fold(self, |kindest, other| if loss(&other) < loss(&kindest) { other } else { kindest })
    }

    pub(super) fn on(hand: Hand, reading: Reading) -> Self {
        let (own, bids, theirs) = (hands::index_of(hand), &reading.bids()[..], &reading.theirs());
        let (rated, sound) = (reading.rate(own, theirs), Vec::from_iter(hard::moves(bids, own)));
        let rate = |(action, chance): (Move, f32)| Rated {
            action,
            chance: chance.into(),
            certain: is_certain(action, bids.last().copied(), hand),
            sound: sound.iter().find(|choice| choice.0 == action).map_or(0.0, |choice| choice.1.into()),
        };
        let mut moves: Vec<Rated> = rated.into_iter().map(rate).collect();
        // Among equals a challenge comes first, since it needs no help from the opponent.
        moves.rotate_right(usize::from(!bids.is_empty()));
        moves.sort_by_key(|rated| (-1e5 * rated.chance).round() as i32);
        let odds = bids.last().map(|&bid| {
            let truth = Counts::of(theirs, hands::all()).making_true(bid, hands::all()[own].counts);
            Odds { bid, on_own_dice: chance_true(bid, hand), given_bids: truth.min(1.0).into() }
        });
        let good = || moves.iter().take_while(|rated| moves[0].chance - rated.chance <= AS_GOOD);
        let hint = hard::moves(bids, own)
            .filter_map(|(action, share)| Some((*good().find(|rated| rated.action == action)?, share)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .filter(|_| reading.plays_soundly())
            .map_or(moves[0], |(rated, _)| rated);
        Self { hand, bids: bids.to_vec(), moves, odds, hint, reading }
    }

    /// The best three moves, or as many as there are.
    pub fn top(&self) -> &[Rated] {
        &self.moves[..self.moves.len().min(3)]
    }

    /// `None` if `action` is not legal here.
    pub fn judge(&self, action: Move) -> Option<Verdict> {
        let played = *self.moves.iter().find(|rated| rated.action == action)?;
        Some(Verdict { played, best: self.moves[0], hand: self.hand, odds: self.odds, reading: self.reading })
    }

    pub fn hint_sentence(&self) -> String {
        let chance = self.hint.chance_text();
        match self.hint.action {
            Move::Challenge => tr!("Challenge: that takes the round {0} of the time.", chance),
            Move::Bid(bid) if bid.is_bluff(self.hand) => {
                tr!("Bluff with {0}: that takes the round {1} of the time.", bid.in_words(), chance)
            }
            Move::Bid(bid) => tr!("Bid {0}: that takes the round {1} of the time.", bid.in_words(), chance),
        }
    }

    /// Why to think again, if `action` is a blunder. It does not give the better move away.
    pub fn warning(&self, action: Move) -> Option<String> {
        let verdict = self.clone().fairest_to(action).judge(action);
        let verdict = verdict.filter(|verdict| verdict.mark() == Some(Mark::Blunder))?;
        Some(tr!(
            "That move takes the round {0} of the time, and there is one that takes it {1} of the time.",
            verdict.played.chance_text(),
            verdict.best.chance_text()
        ))
    }
}
