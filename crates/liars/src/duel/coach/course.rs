//! The match as seen with all dice on the table: who was ahead when, and whom the dice favoured.

use std::collections::HashMap;
use std::sync::LazyLock;

use engine::dice::Hand;
use engine::pair::{Pair, Side};

use super::figure;
use super::model::{Model, Solved};
use super::range::{self, Counts, Held, Range, Split};
use crate::duel::{Bid, Opener, Round, View, hands};

/// Lines rarer than this count as even, which keeps the walk short.
const NEGLIGIBLE: f32 = 1e-7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    Roll,
    Bid,
    /// The challenge, and with it the round's result.
    Reveal,
    Resignation,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// How many steps have been played: the replay's position.
    pub position: usize,
    /// From 1; 0 at the start.
    pub round: usize,
    pub event: Event,
    /// The first seat's chance of winning the match, if both play soundly from here.
    pub first_wins: f64,
    /// Whether the match is over.
    pub decided: bool,
}

impl Point {
    /// The chance that `seat` wins the match: "0%" or "100%" only once it is over.
    pub fn chance_text(&self, seat: Side) -> String {
        figure(for_first(seat, self.first_wins), self.decided)
    }
}

/// The opener's chance of taking a round between sound players, before the roll.
pub fn opener_wins() -> f64 {
    static CHANCE: LazyLock<f32> = LazyLock::new(|| {
        let rolled = range::as_rolled(&Solved::new());
        mover_wins(&Solved::new(), &mut Vec::new(), &rolled, &rolled)
    });
    f64::from(*CHANCE)
}

/// The weight of the deals that the player to move takes, if both play soundly.
pub(super) fn mover_wins(model: &impl Model, bids: &mut Vec<Bid>, mover: &Range, waiter: &Range) -> f32 {
    let waiting = range::mass(waiter);
    let mut split = Split::new();
    split.divide(model, bids, mover);
    let mut won = 0.0;
    if let Some(&bid) = bids.last() {
        let counts = Counts::of(waiter, model.hands());
        for &Held { hand, weight, .. } in &split.challengers {
            won += weight * (waiting - counts.making_true(bid, model.hands()[usize::from(hand)].counts));
        }
    }
    for (bid, raisers) in split.raises() {
        let deals = range::mass(raisers) * waiting;
        bids.push(bid);
        won +=
            if deals < NEGLIGIBLE { deals / 2.0 } else { deals - mover_wins(model, bids, waiter, raisers) };
        bids.pop();
    }
    won
}

/// The first seat's chance of taking `round` after its first `made` bids, if both play on soundly.
fn first_takes(round: &Round, dice: Pair<Hand>, made: usize) -> f64 {
    let only = |seat: Side| [Held::sound(hands::index_of(dice[seat]), 1.0)];
    let mover = round.mover(made);
    let chance =
        mover_wins(&Solved::new(), &mut round.bids[..made].to_vec(), &only(mover), &only(mover.other()));
    for_first(mover, chance.clamp(0.0, 1.0).into())
}

fn for_first(seat: Side, chance: f64) -> f64 {
    if seat == Side::First { chance } else { 1.0 - chance }
}

/// Both hands, if the viewer knows them.
pub(super) fn open_dice(round: &Round) -> Option<Pair<Hand>> {
    Some(Pair([round.hands[Side::First]?, round.hands[Side::Second]?]))
}

/// The course of the match, and the rounds that the dice were worth to the first seat.
pub(super) fn chart(view: &View) -> (Vec<Point>, f64) {
    let mut outlook = Outlook { view, known: HashMap::new() };
    let mut score = Pair::default();
    let first_wins = outlook.before_roll(score, Side::First);
    let mut points = vec![Point { position: 0, round: 0, event: Event::Start, first_wins, decided: false }];
    let (mut position, mut luck) = (0, 0.0);
    for (number, round) in (1..).zip(&view.rounds) {
        let Some(dice) = open_dice(round) else {
            position += 1 + round.bids.len();
            continue;
        };
        let mut add = |event, first_takes| {
            position += 1;
            let first_wins = outlook.in_round(score, round.opener, first_takes);
            let is_last = event == Event::Reveal && number == view.rounds.len();
            let decided = is_last && view.winner_at(view.score()).is_some();
            points.push(Point { position, round: number, event, first_wins, decided });
        };
        let dealt = first_takes(round, dice, 0);
        luck += dealt - for_first(round.opener, opener_wins());
        add(Event::Roll, dealt);
        for made in 1..=round.bids.len() {
            add(Event::Bid, first_takes(round, dice, made));
        }
        if let Some(outcome) = round.outcome {
            add(Event::Reveal, for_first(outcome.winner(), 1.0));
            score[outcome.winner()] += 1;
        }
    }
    points.extend(view.resigned.map(|seat| Point {
        position: position + 1,
        round: view.rounds.len(),
        event: Event::Resignation,
        first_wins: for_first(seat, 0.0),
        decided: true,
    }));
    (points, luck)
}

/// The first seat's chance of winning the match, under its options.
struct Outlook<'a> {
    view: &'a View,
    known: HashMap<([u32; 2], Side), f64>,
}

impl Outlook<'_> {
    fn before_roll(&mut self, score: Pair<u32>, opener: Side) -> f64 {
        if let Some(winner) = self.view.winner_at(score) {
            return for_first(winner, 1.0);
        }
        if let Some(&chance) = self.known.get(&(score.0, opener)) {
            return chance;
        }
        let chance = self.in_round(score, opener, for_first(opener, opener_wins()));
        self.known.insert((score.0, opener), chance);
        chance
    }

    fn in_round(&mut self, score: Pair<u32>, opener: Side, first_takes: f64) -> f64 {
        let [won, lost] = Side::BOTH.map(|winner| {
            let mut score = score;
            score[winner] += 1;
            let next_opener = match self.view.options.opener {
                Opener::First => Side::First,
                Opener::Alternating => opener.other(),
                Opener::Loser => winner.other(),
            };
            self.before_roll(score, next_opener)
        });
        first_takes * won + (1.0 - first_takes) * lost
    }
}
