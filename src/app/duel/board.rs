//! A view of a duel as a board for the felt.

use engine::pair::{Pair, Side};
use liars::bidding::{Ending, Round};
use liars::duel::{View, end_at_limit, verdict};

use crate::app::felt::{Board, Counter, Names};
use crate::app::models;

pub fn of(view: &View, names: &Names) -> Board {
    let (names, score, [first, second]) = (Pair::of(names), view.score(), Side::BOTH);
    let outcome = view.round().and_then(|round| round.outcome);
    let mut round = view.round().map(Round::from);
    if let Some(round) = round.as_mut().filter(|_| view.resigned.is_some()) {
        round.ending.get_or_insert(Ending::Abandoned);
    }
    let resignation = view
        .resigned
        .map(|side| tr!("{0} resigns, and {1} wins the match.", names[side], names[side.other()]));
    let sentences =
        [outcome.map(|outcome| verdict(outcome, &names)), end_at_limit(view, &names), resignation];
    Board {
        round,
        turn: view.turn().widened(),
        winner: view.winner().map(Into::into),
        counter: Counter::Points { to_win: view.options.points_to_win },
        score: score.0.into_iter().collect(),
        changes: [0; 2].into_iter().collect(),
        has_match_point: Side::BOTH.into_iter().map(|side| view.has_match_point(side)).collect(),
        title: tr!("Round {0}", view.rounds.len().max(1)),
        subtitle: goal(view),
        terms: String::new(),
        twist: String::new(),
        award: outcome.map(|outcome| tr!("Point to {0}", names[outcome.winner()])).unwrap_or_default(),
        verdict: models::sentences(sentences.into_iter().flatten()),
        score_in_words: tr!(
            "Score: {0} {1}, {2} {3}",
            names[first],
            score[first],
            names[second],
            score[second]
        ),
    }
}

fn goal(view: &View) -> String {
    let points = trn!("{n} point wins", "{n} points win", view.options.points_to_win);
    if view.is_deciding_round() {
        tr!("Deciding round")
    } else if view.is_match_point() {
        tr!("Match point")
    } else if view.options.limit_can_cut_short() {
        trn!(
            "{0}, or the lead after {n} round",
            "{0}, or the lead after {n} rounds",
            view.options.round_limit,
            points
        )
    } else {
        points
    }
}
