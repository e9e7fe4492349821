mod duel;
mod house_rules;
mod ladders;
mod playouts;
mod rulings;

use engine::game::Game;
use engine::player::Player;
use engine::random::Random;
use engine::seat::Seat;
use engine::session::Session;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::rules::*;

pub const FIRST: Seat = Seat::FIRST;
pub const SECOND: Seat = Seat::ALL[1];

pub fn preset(name: &str) -> Rules {
    Preset::named(name).unwrap().rules
}

pub fn bids(line: &str) -> Vec<Bid> {
    line.split_whitespace().map(|bid| bid.parse().unwrap()).collect()
}

pub fn bid(text: &str) -> Move {
    text.parse().unwrap()
}

pub fn duel(hand: &str, line: &str) -> Position {
    Position::in_duel(Cup::of(hand), &bids(line))
}

/// Every bid of Dice Duel above `standing`.
pub fn duel_raises(standing: Option<Bid>) -> Vec<Bid> {
    duel("", "").terms().raises(standing)
}

/// `12446/23455` is a roll, `!` a challenge, `=` a call of exact, `=2` one by seat 2, and `resign0` the first seat's resignation.
pub fn step(word: &str) -> Step {
    match (word, word.strip_prefix("resign")) {
        (_, Some(seat)) => Step::Resign(Seat::ALL[seat.parse().unwrap_or(0)]),
        ("!", _) => Step::Challenge,
        ("=", _) => Step::Exact,
        _ if word.starts_with('=') => Step::ExactBy(Seat::ALL[word[1..].parse::<usize>().unwrap()]),
        _ if word.contains('/') => Step::Roll(word.split('/').map(Cup::of).collect()),
        _ => bid(word).into(),
    }
}

/// Between North and South. `0` or `1` is a whole round, which that seat takes.
pub fn play(rules: Rules, script: &str) -> Result<Session<Liars>, Refusal> {
    let mut session = Session::<Liars>::new(rules, ["North", "South"].map(Player::person).into(), None);
    for word in script.split_whitespace() {
        if let Ok(winner) = word.parse::<usize>() {
            session.play(&step("11111/11111"))?;
            let opener_wins = session.game().turn() == engine::game::Turn::Seat(Seat::ALL[winner]);
            session.play(&step(if opener_wins { "1x1" } else { "1x2" }))?;
            session.play(&Step::Challenge)?;
        } else {
            session.play(&step(word))?;
        }
    }
    Ok(session)
}

/// Whether the mover's own dice leave any point in it. Worked out from the rules, apart from the players' code.
pub fn is_sensible(position: &Position, chosen: Move) -> bool {
    let terms = position.terms();
    let held = |bid: Bid| terms.count(position.hand, bid.face);
    let is_possible = |bid: Bid| bid.quantity <= held(bid) + terms.most_unseen(position.hand);
    let may_dare = position.hand.len() == 3
        && crate::players::Solved::matchup(position) == Some(crate::book::Matchup::DARING);
    let is_daring = |bid: Bid| may_dare && bid.quantity == held(bid) + 2;
    let can_gain = terms.exact == Exact::OthersLose
        || position.hand.len() < position.rules.dice.into()
        || position.lives_lost[position.to_move().index()] > 0;
    terms.check(position.standing_bid(), chosen).is_ok()
        && match (chosen, position.standing_bid()) {
            (Move::Bid(bid), standing) => {
                (is_possible(bid) || is_daring(bid)) && standing.is_none_or(is_possible)
            }
            (Move::Challenge, Some(bid)) => held(bid) < bid.quantity,
            (Move::Exact, Some(bid)) => is_possible(bid) && held(bid) <= bid.quantity && can_gain,
            (_, None) => false,
        }
}

/// Any combination of the options of a Dudo record.
pub fn random_rules(random: &mut Random) -> Rules {
    Rules {
        // Leopards need full cups.
        dice: if random.random() { 5 } else { random.random_range(Rules::DICE) },
        ones: *Ones::ALL.choose(random).unwrap(),
        palifico: random.random(),
        exact: *Exact::ALL.choose(random).unwrap(),
        exact_by: *ExactBy::ALL.choose(random).unwrap(),
        opening: *Opening::ALL.choose(random).unwrap(),
        hands: *Hands::ALL.choose(random).unwrap(),
        cost: *Cost::ALL.choose(random).unwrap(),
        lives: random.random_range(1..=4),
        opener: *Opener::ALL.choose(random).unwrap(),
    }
}

/// Every combination of the dice, the ones, exact and palifico.
pub fn all_rules() -> Vec<Rules> {
    let mut all = Vec::new();
    for dice in Rules::DICE {
        for ones in Ones::ALL {
            for exact in Exact::ALL {
                all.extend([true, false].map(|palifico| Rules {
                    dice,
                    ones,
                    palifico,
                    exact,
                    ..Rules::default()
                }));
            }
        }
    }
    all
}

/// The cases of a data file, each split at `|`.
fn cases(file: &str) -> impl Iterator<Item = [&str; 4]> {
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split('|').map(str::trim).collect::<Vec<_>>().try_into().unwrap())
}
