//! Who was ahead when. A duel is seen with all dice on the table, which also tells whom they favoured.

use std::collections::HashMap;
use std::sync::LazyLock;

use engine::seat::{BySeat, Seat};
use text::{estimate, percent};

use crate::analysis::exact::{Held, Sound, as_rolled, mover_wins};
use crate::book::Matchup;
use crate::players::{Solved, hard, still_in_from};
use crate::rules::{Cost, Goal, Opener, Round, View};
use crate::solver::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    Roll,
    Bid,
    /// The challenge, and with it the round's result.
    Reveal,
    Resignation,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    /// How many steps have been played: the replay's position.
    pub step: usize,
    /// From 1; 0 at the start.
    pub round: usize,
    pub event: Event,
    /// Each seat's chance of winning the match, if all play soundly from here.
    pub wins: BySeat<f64>,
    /// Whether first place is taken.
    pub decided: bool,
}

impl Outlook {
    /// The chance that `seat` wins the match: "0%" or "100%" only once it is over.
    pub fn chance_text(&self, seat: Seat) -> String {
        if self.decided || self.wins[seat] == 0.0 {
            percent(self.wins[seat])
        } else {
            estimate(self.wins[seat])
        }
    }
}

/// The opener's chance of taking a round between sound players, before the roll.
pub fn opener_wins() -> f64 {
    static CHANCE: LazyLock<f32> = LazyLock::new(|| {
        let sound = Sound::of(Matchup::DUEL);
        let rolled = as_rolled(sound.variant(), 0);
        mover_wins(&sound, Line::default(), &rolled, &rolled)
    });
    f64::from(*CHANCE)
}

/// The first seat's chance of taking `round` after its first `made` bids, if both play on soundly.
fn first_takes(round: &Round, made: usize) -> Option<f64> {
    let (matchup, turn) = Solved::in_simple_round(&round.position(made)?)?;
    let waiter = turn.variant().hand_of(1 - turn.line.mover(), &round.hands[round.mover(made + 1)]?)?;
    let [mover, waiter] = [turn.hand, waiter].map(|hand| [Held::sound(hand, 1.0)]);
    let chance = mover_wins(&Sound::of(matchup), turn.line, &mover, &waiter);
    Some(for_first(round.mover(made), chance.clamp(0.0, 1.0).into()))
}

fn for_first(seat: Seat, chance: f64) -> f64 {
    if seat == Seat::FIRST { chance } else { 1.0 - chance }
}

/// The course of the match, and the rounds that the dice were worth to the first seat.
pub(super) fn chart(view: &View) -> (Vec<Outlook>, f64) {
    let Some(goal) = view.rules.goal() else { return (by_stakes(view), 0.0) };
    let both = |first_wins: f64| [first_wins, 1.0 - first_wins].into_iter().collect();
    let mut future = Future { goal, opening: view.rules.opener, known: HashMap::new() };
    let (mut score, mut luck) = ([0; 2], 0.0);
    let wins = both(future.before_roll(score, Seat::FIRST));
    let mut course = vec![Outlook { step: 0, round: 0, event: Event::Start, wins, decided: false }];
    for (number, (roll, round)) in (1..).zip(view.rolled_rounds()) {
        let bidding = (0..=round.bids.len()).map_while(|made| first_takes(round, made));
        let events = bidding.zip([Event::Roll].into_iter().chain(std::iter::repeat(Event::Bid)));
        let winner = round.showdown().map(|showdown| showdown.winner());
        for (step, (takes, event)) in
            (roll..).zip(events.chain(winner.map(|it| (for_first(it, 1.0), Event::Reveal))))
        {
            luck += if event == Event::Roll { takes - for_first(round.opener, opener_wins()) } else { 0.0 };
            let decided = event == Event::Reveal
                && number == view.rounds.len()
                && goal.winner_at(&view.score).is_some();
            let doubt = if decided { 0.0 } else { f64::EPSILON };
            let wins = both(future.in_round(score, round.opener, takes).clamp(doubt, 1.0 - doubt));
            course.push(Outlook { step, round: number, event, wins, decided });
        }
        winner.inspect(|winner| score[winner.index()] += 1);
    }
    let steps = view.rolled_rounds().last().map_or(0, |(roll, round)| roll + round.moves().count());
    course.extend(view.resignations.first().map(|left| Outlook {
        step: steps + 1,
        round: left.round,
        event: Event::Resignation,
        wins: both(for_first(left.seat, 0.0)),
        decided: true,
    }));
    (course, luck)
}

/// At each roll and each reveal, by what everyone has left to lose.
fn by_stakes(view: &View) -> Vec<Outlook> {
    let point = |step, round, event, stakes: BySeat<u8>| {
        let is_first = |seat: Seat| view.ranks[seat] == Some(1);
        let decided = stakes.iter().filter(|&&stake| stake > 0).count() < 2
            || (view.rules.cost == Cost::Shed
                && stakes.seats().any(|seat| is_first(seat) && stakes[seat] == 0));
        let weight = |seat: Seat| match stakes[seat] {
            _ if decided => f64::from(is_first(seat)),
            0 => 0.0,
            _ => hard::chance_of_match(view.rules, &still_in_from(&stakes, seat)).into(),
        };
        let weights: BySeat<f64> = stakes.seats().map(weight).collect();
        let total = weights.iter().sum::<f64>().max(f64::EPSILON);
        Outlook { step, round, event, wins: weights.iter().map(|weight| weight / total).collect(), decided }
    };
    let mut course =
        vec![point(0, 0, Event::Start, view.dice.iter().map(|_| view.rules.full_stake()).collect())];
    for (number, (roll, round)) in (1..).zip(view.rolled_rounds()) {
        course.push(point(roll, number, Event::Roll, round.stakes()));
        let end = roll + round.bids.len() + 1;
        course.extend(round.showdown().map(|_| point(end, number, Event::Reveal, round.stakes_after())));
    }
    let last = view.rounds.len();
    if view.leavers(last).next().is_some() {
        let steps = view.rolled_rounds().last().map_or(0, |(roll, round)| roll + round.moves().count());
        let stakes = view.score.iter().map(|&left| left as u8).collect();
        course.push(point(steps + view.leavers(last).count(), last, Event::Resignation, stakes));
    }
    course
}

/// The first seat's chance of winning the match, under its rules.
struct Future {
    goal: Goal,
    opening: Opener,
    known: HashMap<([u32; 2], Seat), f64>,
}

impl Future {
    fn before_roll(&mut self, score: [u32; 2], opener: Seat) -> f64 {
        if let Some(winner) = self.goal.winner_at(&score) {
            return for_first(winner, 1.0);
        }
        if let Some(&chance) = self.known.get(&(score, opener)) {
            return chance;
        }
        let chance = self.in_round(score, opener, for_first(opener, opener_wins()));
        self.known.insert((score, opener), chance);
        chance
    }

    fn in_round(&mut self, score: [u32; 2], opener: Seat, first_takes: f64) -> f64 {
        let [won, lost] = [0, 1].map(|winner| {
            let mut score = score;
            score[winner] += 1;
            self.before_roll(score, self.opening.after(opener, [Seat::ALL[1 - winner], Seat::ALL[winner]], 2))
        });
        first_takes * won + (1.0 - first_takes) * lost
    }
}
