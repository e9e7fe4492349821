//! The night's awards, each for one thing that a player really did.

use std::sync::Arc;

use engine::record::Record;
use engine::seat::Seat;
use liars::rules::{Bid, Call, Cost, Round, View};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::people::PersonId;

/// A bid that held is an escape only below this chance.
const UNLIKELY: f64 = 0.35;
const LEAST_COMEBACK: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// A false bid that was raised.
    Bluff,
    /// A right challenge of a bid that looked true.
    Call,
    Exact,
    Comeback,
    /// An unlikely bid that was challenged, and held.
    Luck,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feat {
    pub kind: Kind,
    pub seat: Seat,
    /// Both from 1. The step is the move's, or for a comeback the roll's.
    pub round: usize,
    pub step: usize,
    pub bid: Option<Bid>,
    /// The chance of being right on the player's own dice, or how far behind they were.
    pub figure: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Award {
    pub id: PersonId,
    /// From 1.
    #[serde(rename = "match")]
    pub in_match: usize,
    #[serde(flatten)]
    pub feat: Feat,
    /// Its round as a view has it, for a page to replay. It is large, so copies of a night share it.
    pub moment: Arc<Value>,
}

impl Kind {
    pub fn title(self) -> String {
        match self {
            Self::Bluff => tr!("Boldest bluff"),
            Self::Call => tr!("Best call"),
            Self::Exact => tr!("Bullseye"),
            Self::Comeback => tr!("The comeback"),
            Self::Luck => tr!("Luckiest escape"),
        }
    }

    pub fn art(self) -> &'static str {
        ["award-bluff", "award-call", "award-exact", "award-comeback", "award-luck"][self as usize]
    }
}

impl Feat {
    /// The greater, the better, among those of one kind.
    pub fn merit(&self) -> f64 {
        if self.kind == Kind::Comeback { self.figure } else { -self.figure }
    }

    pub fn story(&self) -> String {
        let bid = self.bid.map(Bid::in_words).unwrap_or_default();
        let chance = text::percent;
        match self.kind {
            Kind::Bluff => tr!("Bid {0} on a chance of {1}, and got away with it.", bid, chance(self.figure)),
            Kind::Call => tr!("Caught {0}, though it looked {1} likely.", bid, chance(1.0 - self.figure)),
            Kind::Exact => tr!("Called {0} exact on a chance of {1}.", bid, chance(self.figure)),
            Kind::Comeback => tr!("Was {0} behind in round {1}, and won.", self.figure, self.round),
            Kind::Luck => tr!("Bid {0} on a chance of {1}, and it was true.", bid, chance(self.figure)),
        }
    }
}

/// All that could earn an award in a match. It is of those who have the seats now, and of no computer.
pub fn feats(view: &View, record: &Record) -> Vec<Feat> {
    let rounds = (1..).zip(view.rolled_rounds()).filter(|(_, (_, round))| round.showdown().is_some());
    let mut feats = Vec::new();
    for (number, (roll, round)) in rounds {
        feats.extend(moves(round).map(|(kind, seat, index, bid, figure)| Feat {
            kind,
            seat,
            round: number,
            step: roll + index + 1,
            bid: Some(bid),
            figure,
        }));
        for seat in round.dice.seats().filter(|&seat| view.ranks[seat] == Some(1)) {
            let behind = Some(deficit(view, number, seat)).filter(|&behind| behind >= LEAST_COMEBACK);
            let feat =
                |figure| Feat { kind: Kind::Comeback, seat, round: number, step: roll, bid: None, figure };
            feats.extend(behind.map(f64::from).map(feat));
        }
    }
    let (people, moved_by) = (record.people(), &record.moved_by);
    feats.retain(|feat| {
        let since = moved_by.substitute_at(feat.seat, usize::MAX).map_or(0, |it| it.from);
        people.contains(&feat.seat) && feat.step >= since && moved_by.stand_in_at(feat.step).is_none()
    });
    feats
}

/// Each with its maker, the index of the move, its bid and its chance.
fn moves(round: &Round) -> impl Iterator<Item = (Kind, Seat, usize, Bid, f64)> {
    round.moves().enumerate().filter_map(|(index, (seat, made))| {
        let (showdown, last) = (round.showdown()?, round.bids.len() - 1);
        let (bid, hand) = (round.bids[index.min(last)], round.hands[seat]?);
        let chance = round.terms_after(index.min(last) + 1).chance_right(Some(bid), made, hand);
        let kind = match showdown.call {
            _ if index < last => {
                (round.count_for(index)? < bid.quantity && chance < 0.5).then_some(Kind::Bluff)
            }
            Call::Challenge if index == last => {
                (showdown.bid_holds() && chance < UNLIKELY).then_some(Kind::Luck)
            }
            _ if index == last || !showdown.is_caller_right() => None,
            Call::Challenge => Some(Kind::Call).filter(|_| chance < 1.0 - UNLIKELY),
            Call::Exact => Some(Kind::Exact),
        };
        Some((kind?, seat, index, bid, chance))
    })
}

/// In dice, lives or points behind the leader, as round `number` began.
fn deficit(view: &View, number: usize, seat: Seat) -> u32 {
    let round = &view.rounds[number - 1];
    let score = |seat: Seat| match view.rules.cost {
        Cost::Point(_) => view.rounds.iter().take(number - 1).map(|it| i32::from(it.change(seat))).sum(),
        Cost::Shed => -i32::from(round.dice[seat]),
        _ => i32::from(round.stakes()[seat]),
    };
    let best = round.dice.seats().filter(|&it| round.dice[it] > 0).map(score).max();
    u32::try_from(best.unwrap_or(0) - score(seat)).unwrap_or(0) * u32::from(round.dice[seat] > 0)
}
