//! Why a move was an error, and what to do next time.

use text::{estimate, percent};

use super::facts::{Comment, exactness, race};
use crate::analysis::Verdict;
use crate::rules::{Bid, Cost, Exact, Move, Ones};

/// One bid is clearly likelier than another by this much.
const CLEARLY: f64 = 0.08;
/// From here up, nobody would call a bid unlikely.
const LIKELY: f64 = 0.7;

impl Verdict<'_> {
    pub(super) fn fault(&self) -> Comment {
        let turn = self.analysis;
        match (self.played.action, self.best.action, turn.position.standing_bid()) {
            (Move::Bid(made), Move::Bid(better), _) => self.wrong_raise(made, better),
            (Move::Challenge, _, Some(bid)) if turn.chance_true(bid) == 1.0 => [
                tr!(
                    "You hold {0}, so {1} is true whatever the others have.",
                    turn.own(bid.face),
                    bid.in_words()
                ),
                tr!("Count your own cup before you challenge."),
            ],
            (_, better, _) if turn.position.rules.cost == Cost::Shed && self.is_hidden_by_the_figures() => {
                [race(better), tr!("Weigh who would lose the round too.")]
            }
            (_, Move::Exact, Some(bid)) => [
                exactness(&turn.position, turn.position.to_move(), bid, turn.chance_exact(bid)),
                tr!("Call exact when that prize beats a poor raise or challenge."),
            ],
            (Move::Exact, _, Some(bid)) => self.wrong_exact(bid),
            (Move::Challenge, Move::Bid(better), Some(bid)) => self.wrong_challenge(bid, better),
            (Move::Bid(made), _, Some(bid)) => self.missed_challenge(bid, made),
            _ => self.plainly(),
        }
    }

    /// Whether most of the loss lies in the stakes, and not in the chance of the round.
    fn is_hidden_by_the_figures(&self) -> bool {
        self.best.chance - self.played.chance < self.loss / 2.0
    }

    fn plainly(&self) -> Comment {
        [self.comparison(), tr!("Next time choose {0}.", self.best.action.in_words())]
    }

    fn wrong_exact(&self, standing: Bid) -> Comment {
        let (position, chance) = (&self.analysis.position, self.analysis.chance_exact(standing));
        let instead = self.best.action.bid().map_or_else(
            || tr!("When a bid looks too high, challenge it instead."),
            |better| tr!("Save exact for when you are stuck, and raise to {0}.", better.in_words()),
        );
        let has_prize = position.gains_by(position.terms().exact, position.to_move());
        let fact = if has_prize && chance > 0.0 {
            tr!("The chance of exactly {0} is only {1}.", standing.in_words(), percent(chance))
        } else {
            exactness(position, position.to_move(), standing, chance)
        };
        [fact, instead]
    }

    fn wrong_challenge(&self, standing: Bid, better: Bid) -> Comment {
        let (turn, words) = (self.analysis, better.in_words());
        match turn.chance_true(standing) {
            0.5.. if turn.is_backed(standing) => {
                [turn.backing(standing), tr!("Allow for that before you challenge, and raise to {0}.", words)]
            }
            0.5.. => [
                turn.support(standing),
                tr!("Do not challenge a likely bid when you can raise to {0}.", words),
            ],
            _ if turn.chance_true(better) == 1.0 => [
                tr!(
                    "A challenge wins only {0} of the time, and your own dice make {1} certain.",
                    percent(self.played.chance),
                    words
                ),
                tr!("Look for a safe raise before you challenge."),
            ],
            _ if turn.chance_true(better) > self.played.chance => [
                tr!(
                    "A challenge wins {0} of the time, but {1} is {2} likely to be true.",
                    percent(self.played.chance),
                    words,
                    turn.likely(better)
                ),
                tr!("Look for a safe raise before you challenge."),
            ],
            _ => [
                tr!(
                    "A challenge still loses {0} of the time, and a small raise often gets past the next player.",
                    turn.likely(standing)
                ),
                tr!("Pass the risk on with {0}.", words),
            ],
        }
    }

    fn missed_challenge(&self, standing: Bid, made: Bid) -> Comment {
        let turn = self.analysis;
        match turn.chance_true(standing) {
            ..0.5 => [turn.doubt(standing), tr!("Challenge such a bid instead of raising it.")],
            _ if turn.chance_true(made) < self.best.chance => [
                tr!(
                    "Your raise to {0} is only {1} likely, while a challenge wins {2} of the time.",
                    made.in_words(),
                    turn.likely(made),
                    percent(self.best.chance)
                ),
                tr!("When every raise is a long shot, challenge instead."),
            ],
            _ => self.plainly(),
        }
    }

    fn wrong_raise(&self, made: Bid, better: Bid) -> Comment {
        let turn = self.analysis;
        let (position, [own, words]) = (&turn.position, [made, better].map(Bid::in_words));
        let (terms, [less, more]) = (position.terms(), [made, better].map(|bid| turn.chance_true(bid)));
        let [prospect, better_prospect] = [made, better].map(|bid| turn.prospect(bid));
        let is_caught = prospect.caught - better_prospect.caught >= self.loss / 2.0;
        let is_target = terms.exact == Exact::OthersLose
            && turn.chance_exact(made) >= turn.chance_exact(better) + CLEARLY;
        let is_higher = terms.rank(better) > terms.rank(made);
        if more >= less + CLEARLY && less < LIKELY {
            self.unlikely_raise(made, better)
        } else if is_caught && is_target {
            [
                tr!(
                    "The chance of exactly {0} is {1}, which invites a call of exact.",
                    own,
                    percent(turn.chance_exact(made))
                ),
                tr!("Steer clear of the likeliest count, and bid {0}.", words),
            ]
        } else if position.rules.cost == Cost::Difference && self.is_hidden_by_the_figures() {
            [
                tr!(
                    "Here you lose a die for each that you are off by, and {0} puts more of them at risk.",
                    own
                ),
                tr!("Weigh the size of a miss too, and bid {0}.", words),
            ]
        } else if is_caught && prospect.called > better_prospect.called {
            [
                tr!(
                    "The chance of being doubted is {1} for {0}, and {3} for {2}.",
                    own,
                    estimate(prospect.called),
                    words,
                    estimate(better_prospect.called)
                ),
                if turn.is_named(better) && !turn.is_named(made) {
                    tr!("Stay on a face that others have named, which is easier to believe.")
                } else {
                    tr!("When two bids are about as risky, make the one that is easier to believe.")
                },
            ]
        } else if position.held(better.face) == 0 && position.held(made.face) > 0 {
            [
                tr!(
                    "A bid of {0} shows what you hold, while {1} lures them onto a face that you lack.",
                    own,
                    words
                ),
                tr!("Name it, and challenge if that face comes back higher."),
            ]
        } else if is_higher && more == 1.0 {
            [
                tr!("A bid of {0} leaves an easy raise, and your own dice cover as much as {1}.", own, words),
                tr!("Go straight to the highest bid that you are sure of."),
            ]
        } else if is_higher && more >= LIKELY {
            [
                tr!(
                    "A bid of {0} leaves an easy raise, while {1} is harder to top and still {2} likely.",
                    own,
                    words,
                    turn.likely(better)
                ),
                tr!("Go higher at once while it is safe, before the turn comes back to you."),
            ]
        } else if is_higher {
            [
                tr!(
                    "A bid of {0} lets the others raise safely, while the bolder {1} goes unchallenged {2} of the time.",
                    own,
                    words,
                    estimate(1.0 - better_prospect.called)
                ),
                tr!("Take that risk, and leave the hard choice to them."),
            ]
        } else {
            [self.comparison(), tr!("Keep something in hand for your next turn, and bid {0}.", words)]
        }
    }

    fn unlikely_raise(&self, made: Bid, better: Bid) -> Comment {
        let turn = self.analysis;
        let (position, [own, words]) = (&turn.position, [made, better].map(Bid::in_words));
        let (terms, [less, more]) = (position.terms(), [made, better].map(|bid| turn.likely(bid)));
        let are_ones_cheap = matches!(terms.ones, Ones::Halving | Ones::Stars);
        let is_jump =
            position.standing_bid().map_or(made.quantity > better.quantity, |it| terms.is_jump(it, made));
        if made.is_on_ones() && !better.is_on_ones() && terms.has_wild_ones() {
            [
                tr!("Nothing is wild in a bid on ones, so {0} is only {1} likely.", own, less),
                tr!("Leave the ones unless you hold several, and bid {0}.", words),
            ]
        } else if better.is_on_ones() && !made.is_on_ones() && are_ones_cheap {
            [
                tr!(
                    "A bid of {0} is only {1} likely, but {2} is also a raise and {3} likely.",
                    own,
                    less,
                    words,
                    more
                ),
                tr!("When the bids run high, check the change to ones."),
            ]
        } else if position.held(better.face) > position.held(made.face) {
            [
                tr!("You hold {0}, which leaves {1} only {2} likely.", turn.own(made.face), own, less),
                tr!("Go by the face that you hold more of, and bid {0}.", words),
            ]
        } else if terms.rank(better) < terms.rank(made) && (made.face == better.face || is_jump) {
            [
                tr!("Going as high as {0} leaves your bid only {1} likely to be true.", own, less),
                if turn.chance_true(better) >= 0.5 {
                    tr!("Claim no more than is likely, and bid {0}.", words)
                } else {
                    tr!("Keep a bluff small enough to be believed, and bid {0}.", words)
                },
            ]
        } else if turn.is_backed(better) && turn.lift(better) > turn.lift(made) {
            [
                tr!(
                    "Whoever bid {0}s probably holds some, so {1} is {2} likely and {3} only {4}.",
                    better.face,
                    words,
                    more,
                    own,
                    less
                ),
                tr!("Build on the face that they have named."),
            ]
        } else {
            [
                tr!(
                    "A bid of {0} is only {1} likely to be true, and {2} is {3} likely.",
                    own,
                    less,
                    words,
                    more
                ),
                if better.quantity < made.quantity {
                    tr!("Try a higher face before you add a die.")
                } else {
                    tr!("Of two raises, take the likelier.")
                },
            ]
        }
    }
}
