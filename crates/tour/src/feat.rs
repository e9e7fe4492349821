//! A table's own task. Each counts rounds that went the person's way, so none pays for losing.

use engine::player::Character;
use engine::seat::Seat;
use liars::rules::{Call, Round, Showdown, View};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feat {
    pub deed: Deed,
    pub times: usize,
    /// Who must be on the other side of the showdown.
    pub against: Option<Character>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// A right challenge.
    Catch,
    /// A right challenge of a jump.
    CatchJump,
    /// A right challenge of a bid that is two or more too high.
    CatchWide,
    /// A true bid that is challenged.
    Bait,
    /// The same, where it takes wild ones to be true.
    BaitWild,
    /// The same, where it is the very count.
    BaitExact,
    /// A false bluff that is raised, in a round that does no harm.
    Bluff,
    /// A showdown won after a bid of one's own on ones.
    Ones,
    /// A showdown won in a palifico round.
    Palifico,
    /// A right call of exact, before any wrong one.
    Exact,
    /// Rounds in a row that do no harm.
    Streak,
    /// Dice that the winner has left.
    Keep,
}

/// The rounds whose cups were lifted while `seat` was in.
pub fn showdowns_of(view: &View, seat: Seat) -> impl Iterator<Item = (&Round, Showdown)> {
    view.rounds.iter().filter(move |it| it.dice[seat] > 0).filter_map(|it| Some((it, it.showdown()?)))
}

impl Feat {
    /// How often `seat` did it. `cast` has who sits in each seat.
    pub fn count(self, view: &View, seat: Seat, cast: &[Option<Character>]) -> usize {
        let is_against = |it: Showdown| {
            self.against.is_none() || [it.caller, it.bidder].iter().any(|it| cast[it.index()] == self.against)
        };
        let done = |&(round, showdown): &(&Round, Showdown)| {
            is_against(showdown) && self.deed.is_done(round, showdown, seat)
        };
        let rounds: Vec<_> = showdowns_of(view, seat).collect();
        match self.deed {
            Deed::Streak => rounds.split(|it| !done(it)).map(<[_]>::len).max().unwrap_or(0),
            Deed::Keep if view.ranks[seat] == Some(1) => view.score[seat] as usize,
            Deed::Keep => 0,
            Deed::Exact => {
                let calls = rounds.into_iter().filter(|(_, it)| it.call == Call::Exact && it.caller == seat);
                calls.take_while(done).count()
            }
            _ => rounds.into_iter().filter(done).count(),
        }
    }

    /// What still counts towards it. A streak that broke too soon does not.
    pub fn progress(self, view: &View, seat: Seat, cast: &[Option<Character>]) -> usize {
        let count = self.count(view, seat, cast);
        if self.deed != Deed::Streak || count >= self.times {
            return count.min(self.times);
        }
        showdowns_of(view, seat)
            .fold(0, |run, (round, _)| if round.is_survived_by(seat) { run + 1 } else { 0 })
    }

    pub fn goal(self) -> String {
        let n = self.times;
        match (self.deed, self.against.map(Character::name)) {
            (Deed::Catch, Some(name)) => {
                trn!("Challenge {0} and be right", "Challenge {0} and be right {n} times", n, name)
            }
            (Deed::Catch, None) => trn!("Challenge and be right", "Challenge and be right {n} times", n),
            (Deed::CatchJump, _) => {
                trn!("Challenge a jump and be right", "Challenge {n} jumps and be right", n)
            }
            (Deed::CatchWide, _) => trn!(
                "Challenge a bid that is two or more too high",
                "Challenge {n} bids that are two or more too high",
                n
            ),
            (Deed::Bait, Some(name)) => {
                trn!("Get {0} to challenge a true bid", "Get {0} to challenge {n} true bids", n, name)
            }
            (Deed::Bait, None) => trn!("Have a true bid challenged", "Have {n} true bids challenged", n),
            (Deed::BaitWild, _) => trn!(
                "Have a bid challenged that only wild ones make true",
                "Have {n} bids challenged that only wild ones make true",
                n
            ),
            (Deed::BaitExact, _) => trn!(
                "Have a bid challenged that is just the count",
                "Have {n} bids challenged that are just the count",
                n
            ),
            (Deed::Bluff, _) => trn!("Get away with a bluff", "Get away with a bluff in {n} rounds", n),
            (Deed::Ones, _) => trn!(
                "Bid ones, and win that round's challenge",
                "Bid ones and win the challenge in {n} rounds",
                n
            ),
            (Deed::Palifico, _) => {
                trn!("Win the challenge of a palifico round", "Win the challenge of {n} palifico rounds", n)
            }
            (Deed::Exact, _) => {
                trn!(
                    "Be right with your first call of exact",
                    "Be right with your first {n} calls of exact",
                    n
                )
            }
            (Deed::Streak, _) => tr!("Come through {0} rounds in a row unharmed", n),
            (Deed::Keep, _) => tr!("Win with {0} dice left", n),
        }
    }
}

impl Deed {
    fn is_done(self, round: &Round, showdown: Showdown, seat: Seat) -> bool {
        let Showdown { call, caller, bid, count, .. } = showdown;
        let has_won = call == Call::Challenge && showdown.winner() == seat;
        let (has_caught, has_baited) = (has_won && caller == seat, has_won && caller != seat);
        let mut own_bids =
            round.bidding().enumerate().filter(|(_, it)| it.0 == seat).map(|(at, it)| (at, it.1));
        match self {
            Self::Catch => has_caught,
            Self::CatchJump => {
                has_caught
                    && round.bids.last_chunk().is_some_and(|&[before, _]| round.terms.is_jump(before, bid))
            }
            Self::CatchWide => has_caught && bid.quantity >= count + 2,
            Self::Bait => has_baited,
            Self::BaitWild => {
                let dice = round.hands.iter().flatten().flat_map(|hand| hand.iter());
                has_baited && dice.filter(|&&die| die == bid.face).count() < bid.quantity.into()
            }
            Self::BaitExact => has_baited && count == bid.quantity,
            Self::Bluff => {
                round.is_survived_by(seat)
                    && own_bids.any(|(at, bid)| {
                        at + 1 < round.bids.len()
                            && round.count_for(at).is_some_and(|count| count < bid.quantity)
                            && round.hands[seat].is_some_and(|it| round.terms_after(at + 1).is_bluff(bid, it))
                    })
            }
            Self::Ones => has_won && own_bids.any(|(_, bid)| bid.is_on_ones()),
            Self::Palifico => has_won && round.terms.palifico,
            Self::Exact => showdown.is_caller_right(),
            Self::Streak | Self::Keep => round.is_survived_by(seat),
        }
    }
}
