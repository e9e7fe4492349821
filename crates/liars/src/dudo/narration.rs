//! A match in words: the log, the verdict of a round and a replay's key moments.

use engine::game::{LogLine, Moment};
use engine::seat::{BySeat, Seat};

use super::{Bid, Call, Round, Showdown, View};
use crate::bidding::words::dice_in_words;

type Names = BySeat<String>;

impl Showdown {
    /// What the count says of the call.
    pub fn verdict(self) -> String {
        let (found, bid) = (dice_in_words(self.count, self.bid.face), self.bid.in_words());
        match (self.call, self.is_caller_right()) {
            (Call::Challenge, true) => tr!("The table shows {0}, so the bid of {1} falls short.", found, bid),
            (Call::Challenge, false) => tr!("The table shows {0}, so the bid of {1} holds.", found, bid),
            (Call::Exact, true) => tr!("The table shows exactly {0}.", found),
            (Call::Exact, false) => tr!("The table shows {0}, not exactly {1}.", found, bid),
        }
    }
}

impl Round {
    /// Who loses or regains a die, in short sentences.
    pub fn consequences(&self, most: u8, names: &Names) -> String {
        let Some(showdown) = self.showdown() else { return String::new() };
        let (after, caller) = (self.dice_after(most), &names[showdown.caller]);
        let losers: Vec<Seat> = after.seats().filter(|&seat| after[seat] < self.dice[seat]).collect();
        let mut sentences = match losers[..] {
            [] if after == self.dice => vec![tr!("{0} has a full cup, and nobody loses a die.", caller)],
            [] => vec![tr!("{0} regains a die.", caller)],
            [loser] if after[loser] == 0 => {
                return tr!("{0} loses their last die, and is out.", names[loser]);
            }
            [loser] => vec![tr!("{0} loses a die.", names[loser])],
            _ => vec![tr!("Everyone but {0} loses a die.", caller)],
        };
        sentences.extend(
            losers.iter().filter(|&&seat| after[seat] == 0).map(|&seat| tr!("{0} is out.", names[seat])),
        );
        sentences.join(" ")
    }
}

pub(super) fn log(view: &View, names: &Names, first_round: usize) -> Vec<LogLine> {
    let mut lines = Vec::new();
    for number in first_round.max(1)..=view.rounds.len().max(1) {
        let mut add = |seat, action, result| lines.push(LogLine { round: number, seat, action, result });
        let resigners = |round: usize| view.resignations.iter().filter(move |left| left.round == round);
        let resign = || tr!("log entry" => "Resign");
        // Those who left before the first roll.
        resigners(0).filter(|_| number == 1).for_each(|left| add(Some(left.seat), resign(), String::new()));
        if let Some(round) = view.rounds.get(number - 1) {
            log_round(round, view.options.dice, names, &mut add);
        }
        resigners(number).for_each(|left| add(Some(left.seat), resign(), String::new()));
    }
    lines
}

fn log_round(round: &Round, most: u8, names: &Names, add: &mut impl FnMut(Option<Seat>, String, String)) {
    if round.terms.palifico {
        add(None, tr!("Palifico"), tr!("No wild ones, and one face"));
    }
    for (index, (bidder, bid)) in round.bidding().enumerate() {
        let action = if index == 0 {
            tr!("log entry" => "Bid {0}", bid.in_words())
        } else {
            tr!("log entry" => "Raise to {0}", bid.in_words())
        };
        // The count is public only once the cups are lifted.
        let result = match round.showdown().and(round.count(bid.face)) {
            Some(count) if count >= bid.quantity => tr!("True ({0})", count),
            Some(count) => tr!("False ({0})", count),
            None => String::new(),
        };
        add(Some(bidder), action, result);
    }
    let Some(showdown) = round.showdown() else { return };
    let action = match showdown.call {
        Call::Challenge => tr!("log entry" => "Challenge"),
        Call::Exact => tr!("log entry" => "Exact"),
    };
    let result = if showdown.is_caller_right() {
        tr!("result of a challenge" => "Right")
    } else {
        tr!("result of a challenge" => "Wrong")
    };
    add(Some(showdown.caller), action, result);
    add(
        None,
        tr!("Count: {0}", dice_in_words(showdown.count, showdown.bid.face)),
        round.consequences(most, names),
    );
}

pub(super) fn moments(view: &View, names: &Names) -> Vec<Moment> {
    if let Some(left) = view.resignations.last().filter(|left| left.round == view.rounds.len()) {
        let detail = tr!("{0} resigns, and leaves the table.", names[left.seat]);
        return vec![Moment { title: tr!("Resignation"), detail }];
    }
    let Some(round) = view.round() else { return Vec::new() };
    match (round.showdown(), round.bidding().last()) {
        (Some(showdown), _) => {
            let (caller, bid) = (&names[showdown.caller], showdown.bid.in_words());
            let (title, detail) = match showdown.call {
                Call::Challenge => {
                    (tr!("key moment" => "Challenge"), tr!("{0} challenges {1}.", caller, bid))
                }
                Call::Exact => (tr!("key moment" => "Exact"), tr!("{0} calls {1} exact.", caller, bid)),
            };
            let reveal = format!("{} {}", showdown.verdict(), round.consequences(view.options.dice, names));
            vec![Moment { title, detail }, Moment { title: tr!("key moment" => "Reveal"), detail: reveal }]
        }
        (None, Some((bidder, bid))) => {
            bluff(round, bidder, bid, names).into_iter().chain(first_false_bid(round, bid)).collect()
        }
        (None, None) if round.terms.palifico => {
            let detail = tr!(
                "{0} is down to one die: ones are not wild, and the face cannot change.",
                names[round.opener]
            );
            vec![Moment { title: tr!("Palifico"), detail }]
        }
        (None, None) => Vec::new(),
    }
}

fn bluff(round: &Round, bidder: Seat, bid: Bid, names: &Names) -> Option<Moment> {
    let hand = round.hands[bidder].filter(|&hand| round.terms.is_bluff(bid, hand))?;
    let held = dice_in_words(round.terms.count(hand, bid.face), bid.face);
    Some(Moment {
        title: tr!("key moment" => "Bluff"),
        detail: tr!("{0} bids {1} while holding {2}.", names[bidder], bid.in_words(), held),
    })
}

fn first_false_bid(round: &Round, bid: Bid) -> Option<Moment> {
    let is_false = |bid: &&Bid| round.count(bid.face).is_some_and(|count| count < bid.quantity);
    round.bids.iter().find(is_false).filter(|&&first| first == bid)?;
    let found = dice_in_words(round.count(bid.face)?, bid.face);
    Some(Moment {
        title: tr!("First false bid"),
        detail: tr!("The bid is {0}, but the table shows {1}.", bid.in_words(), found),
    })
}
