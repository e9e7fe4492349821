//! A match in words: the log, the verdict of a round and a replay's key moments.

use engine::game::{LogLine, Moment, Standing};
use engine::seat::{BySeat, Seat};

use crate::events::{self, Kind};
use crate::rules::words::dice_in_words;
use crate::rules::{Bid, Call, Cost, Round, Showdown, View};

type Names = BySeat<String>;

/// What the count says of the call.
fn finding(showdown: Showdown) -> String {
    let (found, bid) = (dice_in_words(showdown.count, showdown.bid.face), showdown.bid.in_words());
    match (showdown.call, showdown.is_caller_right()) {
        (Call::Challenge, true) => tr!("The table shows {0}, so the bid of {1} falls short.", found, bid),
        (Call::Challenge, false) => tr!("The table shows {0}, so the bid of {1} holds.", found, bid),
        (Call::Exact, true) => tr!("The table shows exactly {0}.", found),
        (Call::Exact, false) => tr!("The table shows {0}, not exactly {1}.", found, bid),
    }
}

/// How the round ended, and what that costs. Empty without a showdown.
pub fn verdict(round: &Round, names: &Names) -> String {
    let Some(showdown) = round.showdown() else { return String::new() };
    if !round.rules.is_duel() {
        // Five different faces are too common to be told one by one.
        let hands = events::in_cups(round).into_iter().filter(|event| event.kind != Kind::Scatter);
        let told = hands.map(|event| event.sentence(round, names));
        return told
            .chain([finding(showdown), consequences(round, showdown, names)])
            .collect::<Vec<_>>()
            .join(" ");
    }
    let (winner, bid) = (&names[showdown.winner()], showdown.bid.in_words());
    let found = dice_in_words(showdown.count, showdown.bid.face);
    if showdown.bid_holds() {
        tr!("{0} takes the round: the table shows {1}, so the bid of {2} holds.", winner, found, bid)
    } else {
        tr!("{0} takes the round: the table shows {1}, so the bid of {2} falls short.", winner, found, bid)
    }
}

/// Who called what.
pub fn call(showdown: Showdown, names: &Names) -> String {
    let (caller, bid) = (&names[showdown.caller], showdown.bid.in_words());
    match showdown.call {
        Call::Challenge => tr!("{0} challenges {1}.", caller, bid),
        Call::Exact => tr!("{0} calls {1} exact.", caller, bid),
    }
}

/// "Ana", "Ana and Bo", "Ana, Bo and Cy".
pub fn listed(seats: &[Seat], names: &Names) -> String {
    match seats.iter().map(|&seat| names[seat].as_str()).collect::<Vec<_>>().split_last() {
        Some((last, others @ [_, ..])) => tr!("{0} and {1}", others.join(", "), last),
        only => only.map(|(&name, _)| name.to_owned()).unwrap_or_default(),
    }
}

/// Who has won a finished match for dice or lives, and with what.
pub fn victory(standing: &Standing, names: &Names) -> String {
    let winners = standing.winners();
    let (who, left) = (listed(&winners, names), winners.first().map_or(0, |&seat| standing.score[seat]));
    match left {
        0 => trn!(
            "{0} was safe first, and wins.",
            "{0} were safe first, and share the win.",
            winners.len(),
            who
        ),
        _ if standing.is_in_lives => {
            trn!("{0} wins with {n} life left.", "{0} wins with {n} lives left.", left, who)
        }
        _ => trn!("{0} wins with {n} die left.", "{0} wins with {n} dice left.", left, who),
    }
}

pub fn resignation(view: &View, seat: Seat, names: &Names) -> String {
    match view.winner().filter(|_| view.rules.is_duel()) {
        Some(winner) => tr!("{0} resigns, and {1} wins the match.", names[seat], names[winner]),
        None => tr!("{0} resigns, and leaves the table.", names[seat]),
    }
}

/// Why the match is over, if the round limit ended it before anyone had the points to win.
pub fn end_at_limit(view: &View, names: &Names) -> Option<String> {
    let (goal, score) = (view.rules.goal()?, &view.score);
    let winner = goal.winner_at(score).filter(|&seat| score[seat] < goal.points.into())?;
    let (name, won, lost) = (&names[winner], score[winner], score.iter().sum::<u32>() - score[winner]);
    Some(if view.is_deciding_round() {
        tr!(
            "The scores were level at the limit of {0} rounds, so the deciding round wins {1} the match, {2}–{3}.",
            goal.round_limit,
            name,
            won,
            lost
        )
    } else {
        trn!(
            "The limit of {n} round is reached, so {0} wins with the higher score, {1}–{2}.",
            "The limit of {n} rounds is reached, so {0} wins with the higher score, {1}–{2}.",
            goal.round_limit,
            name,
            won,
            lost
        )
    })
}

/// Who scores, or who loses or regains what.
fn consequences(round: &Round, showdown: Showdown, names: &Names) -> String {
    if round.rules.is_duel() {
        return tr!("Point to {0}", names[showdown.winner()]);
    }
    let (after, has_lives) = (round.stakes_after(), round.rules.has_lives());
    let losers: Vec<Seat> = after.seats().filter(|&seat| round.change(seat) < 0).collect();
    let (winner, has_gained) = (&names[showdown.winner()], round.change(showdown.caller) > 0);
    let those = |left: u8| losers.iter().copied().filter(|&seat| after[seat] == left).collect::<Vec<_>>();
    let (gone, on_last) = (those(0), those(1));
    let first = match losers[..] {
        _ if round.rules.cost == Cost::Shed => {
            tr!("Everyone but {0} puts a die away.", names[showdown.loser()])
        }
        [] if has_gained && has_lives => tr!("{0} regains a life.", winner),
        [] if has_gained => tr!("{0} regains a die.", winner),
        [] if has_lives => tr!("{0} has every life, and nobody loses one.", winner),
        [] => tr!("{0} has a full cup, and nobody loses a die.", winner),
        [loser] => return loss(round, loser, &names[loser]),
        _ if has_lives => tr!("Everyone but {0} loses a life.", winner),
        _ => tr!("Everyone but {0} loses a die.", winner),
    };
    let mut sentences = vec![first];
    if round.rules.cost != Cost::Shed {
        sentences.extend(gone.iter().map(|&seat| tr!("{0} is out.", names[seat])));
    } else if !gone.is_empty() {
        sentences.push(trn!("{0} is safe!", "{0} are safe!", gone.len(), listed(&gone, names)));
    }
    if has_lives && !on_last.is_empty() {
        sentences.push(tr!("Last life for {0}.", listed(&on_last, names)));
    }
    sentences.join(" ")
}

fn loss(round: &Round, loser: Seat, name: &str) -> String {
    match (round.rules.has_lives(), round.change(loser).unsigned_abs(), round.stakes_after()[loser]) {
        (true, _, 0) => tr!("{0} loses their last life, and is out.", name),
        (true, _, 1) => tr!("{0} loses a life, and has only one left.", name),
        (true, ..) => tr!("{0} loses a life.", name),
        (false, 1, 0) => tr!("{0} loses their last die, and is out.", name),
        (false, 1, _) => tr!("{0} loses a die.", name),
        (false, lost, 0) => tr!("{0} loses their last {1} dice, and is out.", name, lost),
        (false, lost, _) => tr!("{0} loses {1} dice at once!", name, lost),
    }
}

pub(crate) fn log(view: &View, names: &Names, first_round: usize) -> Vec<LogLine> {
    let mut lines = Vec::new();
    let winner = view.winner().filter(|_| view.rules.is_duel());
    let after_resigning = || winner.map(|winner| tr!("{0} wins", names[winner])).unwrap_or_default();
    for number in first_round.max(1)..=view.rounds.len().max(1) {
        let mut add = |seat, action, result| lines.push(LogLine { round: number, seat, action, result });
        let resign = || tr!("log entry" => "Resign");
        // Those who left before the first roll.
        view.leavers(0).filter(|_| number == 1).for_each(|seat| add(Some(seat), resign(), after_resigning()));
        if let Some(round) = view.rounds.get(number - 1) {
            log_round(round, names, &mut add);
        }
        view.leavers(number).for_each(|seat| add(Some(seat), resign(), after_resigning()));
    }
    lines
}

fn log_round(round: &Round, names: &Names, add: &mut impl FnMut(Option<Seat>, String, String)) {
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
        let result = match round.showdown().and(round.count_for(index)) {
            Some(count) if count >= bid.quantity => tr!("True ({0})", count),
            Some(count) => tr!("False ({0})", count),
            None => String::new(),
        };
        add(Some(bidder), action, result);
        if events::tames_ones(round, index) {
            add(None, tr!("Ones are bid"), tr!("No wild ones"));
        }
    }
    let Some(showdown) = round.showdown() else { return };
    let action = match showdown.call {
        Call::Challenge => tr!("log entry" => "Challenge"),
        Call::Exact if showdown.caller != round.to_move() => tr!("log entry" => "Exact, out of turn"),
        Call::Exact => tr!("log entry" => "Exact"),
    };
    let result = if showdown.is_caller_right() {
        tr!("result of a challenge" => "Right")
    } else {
        tr!("result of a challenge" => "Wrong")
    };
    add(Some(showdown.caller), action, result);
    for event in events::in_cups(round) {
        add(None, event.title(), event.sentence(round, names));
    }
    add(
        None,
        tr!("Count: {0}", dice_in_words(showdown.count, showdown.bid.face)),
        consequences(round, showdown, names),
    );
}

pub(crate) fn moments(view: &View, names: &Names) -> Vec<Moment> {
    if let Some(seat) = view.leavers(view.rounds.len()).last() {
        return vec![Moment { title: tr!("Resignation"), detail: resignation(view, seat, names) }];
    }
    let Some(round) = view.round() else { return Vec::new() };
    match (round.showdown(), round.bidding().last()) {
        (Some(showdown), _) => {
            let title = match showdown.call {
                Call::Challenge => tr!("key moment" => "Challenge"),
                Call::Exact => tr!("key moment" => "Exact"),
            };
            let reveal = Moment { title: tr!("key moment" => "Reveal"), detail: verdict(round, names) };
            let limit = end_at_limit(view, names).map(|detail| Moment { title: tr!("Round limit"), detail });
            [Moment { title, detail: call(showdown, names) }, reveal].into_iter().chain(limit).collect()
        }
        (None, Some((bidder, bid))) => {
            let taming = events::tames_ones(round, round.bids.len() - 1)
                .then(|| Moment { title: tr!("Ones are bid"), detail: events::taming(&names[bidder]) });
            [bluff(round, bidder, bid, names), first_false_bid(round, bid), taming]
                .into_iter()
                .flatten()
                .collect()
        }
        (None, None) if round.terms.palifico => {
            let detail = tr!(
                "{0} is down to one die: ones are not wild, and the face cannot change.",
                names[round.opener]
            );
            vec![Moment { title: tr!("Palifico"), detail }]
        }
        (None, None) => match_point(view, names).into_iter().collect(),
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
    let is_false =
        |&index: &usize| round.count_for(index).is_some_and(|count| count < round.bids[index].quantity);
    (0..round.bids.len()).find(is_false).filter(|&first| round.bids[first] == bid)?;
    let found = dice_in_words(round.count(bid.face)?, bid.face);
    Some(Moment {
        title: tr!("First false bid"),
        detail: tr!("The bid is {0}, but the table shows {1}.", bid.in_words(), found),
    })
}

fn match_point(view: &View, names: &Names) -> Option<Moment> {
    let seats = view.dice.seats().filter(|&seat| view.rules.is_duel() && view.has_match_point(seat));
    let detail = match seats.collect::<Vec<_>>()[..] {
        [] => return None,
        [seat] => tr!("This round can win {0} the match.", names[seat]),
        _ => tr!("Whoever takes this round wins the match."),
    };
    Some(Moment { title: tr!("Match point"), detail })
}
