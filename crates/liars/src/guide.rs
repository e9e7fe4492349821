//! How to play, put together from the rules in force. The window and the page both show it.

use engine::dice::Face;
use serde::Serialize;

use crate::rules::words::dice_in_words;
use crate::rules::{Bid, Cost, Cup, Exact, ExactBy, Hands, Ones, Opener, Opening, Preset, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Guide {
    pub title: String,
    pub steps: Vec<String>,
    pub example: Example,
}

/// Two cups, counted for a bid on 4s.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Example {
    pub hands: [Cup; 2],
    /// For each die, whether it adds to the count.
    pub counted: [Vec<bool>; 2],
    pub wild: bool,
    pub sentence: String,
}

impl Guide {
    pub fn of(rules: Rules) -> Self {
        let rules = rules.in_effect();
        let steps = [start(rules), bidding(rules), ones(rules.ones), hands(rules.hands), challenge(rules)]
            .into_iter()
            .chain([exact(rules), palifico(rules), opener(rules), end(rules)]);
        Self {
            title: if rules.is_duel() { tr!("Dice Duel") } else { Preset::title_of(rules) },
            steps: steps.filter(|step| !step.is_empty()).collect(),
            example: Example::of(rules),
        }
    }
}

impl Example {
    fn of(rules: Rules) -> Self {
        let first = match rules.hands {
            Hands::None => "41426",
            Hands::Stairs => "12345",
            Hands::Leopard => "44444",
        };
        let hands = [first, "41355"].map(|faces| Cup::of(&faces[..rules.dice.into()]).sorted());
        let (terms, face) = (rules.terms(&[rules.dice; 2], false), Face::ALL[3]);
        let [own, other] = hands.map(|hand| terms.count(hand, face));
        let counted = |hand: Cup| {
            hand.iter().map(|&die| terms.special(hand, face).is_some() || terms.counts(die, face)).collect()
        };
        let sentence = tr!(
            "For example, these cups count {0} and {1}. So a bid of {2} holds, and one of {3} falls short.",
            dice_in_words(own, face),
            dice_in_words(other, face),
            dice_in_words(own + other, face),
            Bid { quantity: own + other + 1, face }.in_words()
        );
        Self { hands, counted: hands.map(counted), wild: terms.has_wild_ones(), sentence }
    }
}

fn start(rules: Rules) -> String {
    let dice = trn!(
        "Everyone starts with {n} die, and sees only their own.",
        "Everyone starts with {n} dice, and sees only their own.",
        rules.dice
    );
    let lives = trn!("Each player has {n} life.", "Each player has {n} lives.", rules.lives);
    if rules.has_lives() { format!("{dice} {lives}") } else { dice }
}

fn bidding(rules: Rules) -> String {
    let bid =
        tr!("A bid is about all the dice on the table: “three 4s” claims that at least three count as a 4.");
    let raise = tr!(
        "Take turns to raise or challenge. A raise has more dice of any face, or as many dice of a higher face."
    );
    match rules.opening {
        Opening::Any => format!("{bid} {raise}"),
        Opening::Heads => {
            format!(
                "{bid} {raise} {}",
                tr!("The first bid has at least as many dice as players are still in.")
            )
        }
    }
}

pub fn ones(ones: Ones) -> String {
    match ones {
        Ones::Halving => tr!(
            "Ones are wild, and show a star: they count towards any face. Changing the bid to ones takes half the quantity, rounded up, and changing back takes twice plus one: after five 4s come three 1s, and after those seven 2s. Nobody opens on ones."
        ),
        Ones::Wild => {
            tr!(
                "Ones are wild, and show a star: they count towards any face. In a bid they are the lowest face."
            )
        }
        Ones::Plain => tr!("No face is wild."),
        Ones::Stars => tr!(
            "Ones are wild, and show a star: they count towards any face. A bid on them ranks just below twice as many of another face: after three 6s come two 1s, and after those four 2s."
        ),
        Ones::Joker => {
            tr!("Ones are jokers, and show a star: they count towards any face, and cannot be bid.")
        }
        Ones::UntilBid => tr!(
            "Ones are wild until someone bids on them, and then plain for the rest of the round. In a bid they rank above the sixes: after three 6s come three 1s, and after those four 2s."
        ),
    }
}

pub fn hands(hands: Hands) -> String {
    match hands {
        Hands::None => String::new(),
        Hands::Stairs => tr!(
            "A staircase is a cup that shows 1, 2, 3 and so on, with nothing else. It counts for any face, and one more than it has dice: a lone 1 counts two."
        ),
        Hands::Leopard => tr!(
            "A leopard is a cup whose five dice all count towards the bid. It counts seven if they are alike, and otherwise six. Five different faces count nothing."
        ),
    }
}

fn challenge(rules: Rules) -> String {
    let loser = tr!(
        "A challenge lifts all cups. If the bid holds, the challenger loses; if it falls short, the bidder does."
    );
    format!("{loser} {}", cost(rules.cost))
}

pub fn cost(cost: Cost) -> String {
    match cost {
        Cost::Die => tr!("The loser loses a die."),
        Cost::Difference => tr!(
            "The loser loses as many dice as the count differs from the bid. If it does not differ, everyone but the bidder loses one."
        ),
        Cost::Shed => tr!("Everyone but the loser puts a die away."),
        Cost::Life => tr!("The loser loses a life, and keeps their dice."),
        Cost::Point(_) => tr!("The other player scores a point, and nobody loses dice."),
    }
}

fn exact(rules: Rules) -> String {
    let who = match rules.exact_by {
        ExactBy::Turn => tr!("On your turn you may call exact instead."),
        ExactBy::Anyone => {
            tr!("Anyone but the bidder may call exact, even out of turn. The first call counts.")
        }
    };
    match rules.exact {
        Exact::Off => String::new(),
        Exact::Regain => {
            format!("{who} {} {}", stakes_of_exact(rules), tr!("It cannot be called with two players left."))
        }
        Exact::OthersLose => format!("{who} {}", stakes_of_exact(rules)),
    }
}

/// What a call of exact claims, and what it stands to win.
pub fn stakes_of_exact(rules: Rules) -> String {
    match (rules.exact, rules.has_lives()) {
        (Exact::Off, _) => String::new(),
        (Exact::Regain, false) => {
            tr!(
                "Exact says that the bid is spot on. A right call wins a lost die back; a wrong one costs a die."
            )
        }
        (Exact::Regain, true) => {
            tr!(
                "Exact says that the bid is spot on. A right call wins a lost life back; a wrong one costs a life."
            )
        }
        (Exact::OthersLose, false) => tr!(
            "Exact says that the bid is spot on. A right call costs everyone else a die; a wrong one costs the caller."
        ),
        (Exact::OthersLose, true) => tr!(
            "Exact says that the bid is spot on. A right call costs everyone else a life; a wrong one costs the caller."
        ),
    }
}

pub fn palifico(rules: Rules) -> String {
    let sentence = tr!(
        "Palifico: when a round’s opener has just dropped to one die for the first time, and three or more are in, that round has no wild ones and no exact call, and the face of the first bid cannot change."
    );
    if rules.palifico { sentence } else { String::new() }
}

fn opener(rules: Rules) -> String {
    let opener = match rules.opener {
        Opener::First => return tr!("The first seat opens every round."),
        Opener::Rotate => return tr!("You take turns to open a round."),
        Opener::Loser => tr!("Whoever lost a round opens the next."),
        Opener::Winner => tr!("Whoever won the challenge opens the next round."),
    };
    if rules.exact == Exact::Off {
        opener
    } else {
        format!("{opener} {}", tr!("After exact, the caller does."))
    }
}

fn end(rules: Rules) -> String {
    match rules.cost {
        Cost::Die | Cost::Difference => tr!("The last player with dice wins."),
        Cost::Shed => {
            tr!("Whoever has no dice left is safe. The first to be safe wins, and the last with dice loses.")
        }
        Cost::Life => tr!("The last player with a life wins."),
        Cost::Point(goal) => tr!(
            "The first to {0} wins. After round {1} the higher score wins, and level scores go to a deciding round.",
            trn!("{n} point", "{n} points", goal.points),
            goal.round_limit
        ),
    }
}
