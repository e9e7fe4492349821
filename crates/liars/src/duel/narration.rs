//! A match in words: the log, the verdict of a round and a replay's key moments.

use engine::game::{LogLine, Moment};
use engine::pair::{Pair, Side};

use super::{Bid, Move, Outcome, Round, View};
use crate::bidding::words::dice_in_words;

impl Bid {
    pub fn in_words(self) -> String {
        dice_in_words(self.quantity(), self.face())
    }
}

impl Move {
    /// A noun phrase: "three 4s" or "a challenge".
    pub fn in_words(self) -> String {
        crate::bidding::Move::from(self).in_words()
    }
}

/// Who takes the round, and why.
pub fn verdict(outcome: Outcome, names: &Pair<String>) -> String {
    let (winner, bid) = (&names[outcome.winner()], outcome.bid.in_words());
    let found = dice_in_words(outcome.count, outcome.bid.face());
    if outcome.bid_holds() {
        tr!("{0} takes the round: the table shows {1}, so the bid of {2} holds.", winner, found, bid)
    } else {
        tr!("{0} takes the round: the table shows {1}, so the bid of {2} falls short.", winner, found, bid)
    }
}

/// Why the match is over, if the round limit ended it before anyone had the points to win.
pub fn end_at_limit(view: &View, names: &Pair<String>) -> Option<String> {
    let (score, limit) = (view.score(), view.options.round_limit);
    let winner = view.winner_at(score).filter(|&seat| score[seat] < view.options.points_to_win.into())?;
    let (name, won, lost) = (&names[winner], score[winner], score[winner.other()]);
    Some(if view.is_deciding_round() {
        tr!(
            "The scores were level at the limit of {0} rounds, so the deciding round wins {1} the match, {2}–{3}.",
            limit,
            name,
            won,
            lost
        )
    } else {
        trn!(
            "The limit of {n} round is reached, so {0} wins with the higher score, {1}–{2}.",
            "The limit of {n} rounds is reached, so {0} wins with the higher score, {1}–{2}.",
            limit,
            name,
            won,
            lost
        )
    })
}

pub(super) fn log(view: &View, names: &Pair<String>, first_round: usize) -> Vec<LogLine> {
    let mut lines = Vec::new();
    let mut add = |round, side: Option<Side>, action, result| {
        lines.push(LogLine { round, seat: side.map(Into::into), action, result })
    };
    for (number, round) in (1..).zip(&view.rounds).skip(first_round.saturating_sub(1)) {
        for (index, bid) in round.bids.iter().enumerate() {
            let action = if index == 0 {
                tr!("log entry" => "Bid {0}", bid.in_words())
            } else {
                tr!("log entry" => "Raise to {0}", bid.in_words())
            };
            // The count is public only once the cups are lifted.
            let result = match round.outcome.and(round.count(bid.face())) {
                Some(count) if count >= bid.quantity() => tr!("True ({0})", count),
                Some(count) => tr!("False ({0})", count),
                None => String::new(),
            };
            add(number, Some(round.mover(index)), action, result);
        }
        if let Some(outcome) = round.outcome {
            let result = if outcome.bid_holds() {
                tr!("result of a challenge" => "Wrong")
            } else {
                tr!("result of a challenge" => "Right")
            };
            add(number, Some(round.to_move()), tr!("log entry" => "Challenge"), result);
            let count = tr!("Count: {0}", dice_in_words(outcome.count, outcome.bid.face()));
            add(number, None, count, tr!("Point to {0}", names[outcome.winner()]));
        }
    }
    if let Some(seat) = view.resigned {
        add(
            view.rounds.len().max(1),
            Some(seat),
            tr!("log entry" => "Resign"),
            tr!("{0} wins", names[seat.other()]),
        );
    }
    lines
}

pub(super) fn moments(view: &View, names: &Pair<String>) -> Vec<Moment> {
    if let Some(seat) = view.resigned {
        let detail = tr!("{0} resigns, and {1} wins the match.", names[seat], names[seat.other()]);
        return vec![Moment { title: tr!("Resignation"), detail }];
    }
    let Some(round) = view.round() else { return Vec::new() };
    match (round.outcome, round.standing_bid()) {
        (Some(outcome), _) => {
            let challenge = tr!("{0} challenges {1}.", names[round.to_move()], outcome.bid.in_words());
            let mut moments = vec![
                Moment { title: tr!("key moment" => "Challenge"), detail: challenge },
                Moment { title: tr!("key moment" => "Reveal"), detail: verdict(outcome, names) },
            ];
            moments
                .extend(end_at_limit(view, names).map(|detail| Moment { title: tr!("Round limit"), detail }));
            moments
        }
        (None, Some(bid)) => {
            bluff(round, bid, names).into_iter().chain(first_false_bid(round, bid)).collect()
        }
        (None, None) => match_point(view, names).into_iter().collect(),
    }
}

fn bluff(round: &Round, bid: Bid, names: &Pair<String>) -> Option<Moment> {
    let bidder = round.to_move().other();
    let hand = round.hands[bidder].filter(|&hand| bid.is_bluff(hand))?;
    let held = dice_in_words(hand.count(bid.face()), bid.face());
    Some(Moment {
        title: tr!("key moment" => "Bluff"),
        detail: tr!("{0} bids {1} while holding {2}.", names[bidder], bid.in_words(), held),
    })
}

fn first_false_bid(round: &Round, bid: Bid) -> Option<Moment> {
    let is_false = |bid: &&Bid| round.count(bid.face()).is_some_and(|count| count < bid.quantity());
    round.bids.iter().find(is_false).filter(|&&first| first == bid)?;
    let found = dice_in_words(round.count(bid.face())?, bid.face());
    Some(Moment {
        title: tr!("First false bid"),
        detail: tr!("The bid is {0}, but the table shows {1}.", bid.in_words(), found),
    })
}

fn match_point(view: &View, names: &Pair<String>) -> Option<Moment> {
    let detail = match Side::BOTH.map(|seat| view.has_match_point(seat)) {
        [true, true] => tr!("Whoever takes this round wins the match."),
        [true, false] => tr!("This round can win {0} the match.", names[Side::First]),
        [false, true] => tr!("This round can win {0} the match.", names[Side::Second]),
        [false, false] => return None,
    };
    Some(Moment { title: tr!("Match point"), detail })
}
