//! A view of Dudo as a board for the felt.

use engine::seat::{BySeat, Seat};
use liars::dudo::{Exact, Ones, Options, Preset, Round, Terms, View};

use crate::app::felt::{Board, Counter, Names};
use crate::app::models;

pub fn of(view: &View, names: &Names) -> Board {
    let (round, most) = (view.round(), view.options.dice);
    let after = round.map(|round| round.dice_after(most));
    let change = |seat: Seat| {
        round.zip(after.as_ref()).map_or(0, |(round, after)| after[seat] as i8 - round.dice[seat] as i8)
    };
    let changes: BySeat<i8> = view.dice.seats().map(change).collect();
    let in_play: u8 = view.dice.iter().sum();
    let has_match_point = |seat: Seat| view.dice[seat] > 0 && in_play - view.dice[seat] == 1;
    let left = view.resignations.iter().filter(|left| left.round == view.rounds.len());
    let verdict = (round.and_then(Round::showdown).map(|showdown| showdown.verdict()).into_iter())
        .chain(round.map(|round| round.consequences(most, names)))
        .chain(left.map(|left| tr!("{0} resigns, and leaves the table.", names[left.seat])));
    let dice_left = view.dice.seats().map(|seat| format!("{} {}", names[seat], view.dice[seat]));
    Board {
        round: round.cloned(),
        turn: view.turn(),
        winner: view.winner(),
        counter: Counter::Dice { at_first: most },
        score: view.dice.iter().map(|&dice| dice.into()).collect(),
        has_match_point: view.dice.seats().map(has_match_point).collect(),
        title: tr!("Round {0}", view.rounds.len().max(1)),
        subtitle: name_of(view.options),
        terms: terms_in_words(round.map_or(Terms::new(view.options, &view.dice, false), |round| round.terms)),
        twist: if round.is_some_and(|round| round.terms.palifico) { tr!("Palifico!") } else { String::new() },
        award: award(view, &changes, names),
        verdict: models::sentences(verdict),
        score_in_words: tr!("Dice left: {0}", dice_left.collect::<Vec<_>>().join(", ")),
        changes,
    }
}

fn award(view: &View, changes: &BySeat<i8>, names: &Names) -> String {
    match changes.seats().filter(|&seat| changes[seat] != 0).collect::<Vec<_>>()[..] {
        [] => String::new(),
        [seat] if changes[seat] > 0 => tr!("{0} wins a die back", names[seat]),
        [seat] if view.dice[seat] == 0 => tr!("{0} is out", names[seat]),
        [seat] => tr!("{0} loses a die", names[seat]),
        _ => tr!("All others lose a die"),
    }
}

pub fn preset_name(preset: Preset) -> String {
    match preset {
        Preset::Dudo => tr!("Dudo"),
        Preset::Wild => tr!("Wild ones"),
        Preset::SpotOn => tr!("preset" => "Spot on"),
    }
}

fn name_of(options: Options) -> String {
    let name = options.preset().map_or_else(|| tr!("House rules"), preset_name);
    if options.palifico { tr!("{0}, with palifico", name) } else { name }
}

pub fn terms_in_words(terms: Terms) -> String {
    let ones = match terms.ones {
        Ones::Halving => tr!("Wild ones, at half the quantity"),
        Ones::Wild => tr!("Wild ones"),
        Ones::Plain => tr!("No wild ones"),
    };
    let third = match terms.exact {
        _ if terms.palifico => Some(tr!("One face only")),
        Exact::Regain => Some(tr!("Exact wins a die")),
        Exact::OthersLose => Some(tr!("Exact hits all others")),
        Exact::Off => None,
    };
    [trn!("{n} die", "{n} dice", terms.dice), ones].into_iter().chain(third).collect::<Vec<_>>().join(" · ")
}
