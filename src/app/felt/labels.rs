//! The rules in a few words each, for the line on the felt and for a card.

use liars::rules::{Cost, Exact, Hands, Ones, Rules, Terms};

/// The dice in play and the rules in force.
pub fn terms_in_words(rules: Rules, terms: Terms) -> String {
    let parts = [
        trn!("{n} die", "{n} dice", terms.dice),
        ones_in_words(if terms.has_wild_ones() { terms.ones } else { Ones::Plain }),
        hands_in_words(rules.in_effect().hands),
        if terms.palifico { tr!("One face only") } else { exact_in_words(terms.exact, rules.has_lives()) },
        cost_in_words(rules.cost),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

pub fn ones_in_words(ones: Ones) -> String {
    match ones {
        Ones::Halving => tr!("Wild ones, at half the quantity"),
        Ones::Wild => tr!("Wild ones"),
        Ones::Plain => tr!("No wild ones"),
        Ones::Stars => tr!("Wild ones, ranked double"),
        Ones::Joker => tr!("Ones are jokers"),
        Ones::UntilBid => tr!("Ones wild until bid"),
    }
}

pub fn hands_in_words(hands: Hands) -> String {
    match hands {
        Hands::None => String::new(),
        Hands::Stairs => tr!("Staircases"),
        Hands::Leopard => tr!("Leopards"),
    }
}

pub fn exact_in_words(exact: Exact, has_lives: bool) -> String {
    match exact {
        Exact::Regain if has_lives => tr!("Exact wins a life"),
        Exact::Regain => tr!("Exact wins a die"),
        Exact::OthersLose => tr!("Exact hits all others"),
        Exact::Off => String::new(),
    }
}

/// Empty where the seats show it: a die, a life or a point.
pub fn cost_in_words(cost: Cost) -> String {
    match cost {
        Cost::Difference => tr!("Lose the difference"),
        Cost::Shed => tr!("First with no dice wins"),
        _ => String::new(),
    }
}
