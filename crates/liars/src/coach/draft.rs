//! A round as somebody remembers it: the table, their own dice, and the moves that were made.

use engine::dice::Face;
use engine::seat::Seat;

use crate::rules::{Bid, Cup, Move, Position, Round, Rules, round_the_table};

/// The dice that a larger cup gains.
const EXAMPLE: &str = "24456";
/// What people say for each call, beside its title.
const CHALLENGES: [&str; 5] = ["challenge", "c", "dudo", "liar", "call"];
const EXACTS: [&str; 4] = ["exact", "e", "calza", "spot"];

/// The player has the first seat. Unlike a [`Position`], it can be impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub rules: Rules,
    /// Each seat's lives, or else its dice.
    pub stakes: Vec<u8>,
    pub opener: usize,
    pub palifico: bool,
    pub hand: Cup,
    pub moves: Vec<Move>,
}

impl Draft {
    pub fn fresh(rules: Rules, seats: usize) -> Self {
        let (stakes, hand) = (vec![rules.full_stake(); seats], Cup::of(""));
        Self { rules, stakes, opener: 0, palifico: false, hand, moves: Vec::new() }.fitted()
    }

    /// The bids of `round` as `seat` knew them, with the seat that each of its own was.
    pub fn of(round: &Round, seat: Seat) -> (Self, Vec<Seat>) {
        let playing = round.dice.iter().filter(|&&dice| dice > 0).count();
        let seats: Vec<Seat> = round_the_table(&round.dice, seat).take(playing).collect();
        let draft = Self {
            rules: round.rules,
            stakes: seats.iter().map(|&seat| round.stakes()[seat]).collect(),
            opener: seats.iter().position(|&seat| seat == round.opener).unwrap_or(0),
            palifico: round.terms.palifico,
            hand: round.hands[seat].unwrap_or(Cup::of("")),
            moves: round.bids.iter().copied().map(Move::Bid).collect(),
        };
        (draft.fitted(), seats)
    }

    /// Whoever had lost nothing still has not.
    pub fn under(mut self, rules: Rules) -> Self {
        let is_full = |stake: &&mut u8| **stake == self.rules.full_stake() || rules.is_duel();
        self.stakes.iter_mut().filter(is_full).for_each(|stake| *stake = rules.full_stake());
        Self { rules, palifico: self.palifico && rules.in_effect().palifico, ..self }.fitted()
    }

    /// With the seats, the stakes and the hand brought within the rules. The moves stay as they are.
    pub fn fitted(mut self) -> Self {
        let (seats, most) = (self.rules.seats(), self.rules.full_stake());
        self.stakes.resize(self.stakes.len().clamp(*seats.start(), *seats.end()), most);
        self.stakes.iter_mut().for_each(|stake| *stake = (*stake).clamp(1, most));
        self.opener %= self.stakes.len();
        self.hand = self
            .hand
            .iter()
            .chain(Cup::of(EXAMPLE).iter().skip(self.hand.len()))
            .copied()
            .take(self.dice(0).into())
            .collect();
        self
    }

    pub fn dice(&self, seat: usize) -> u8 {
        if self.rules.has_lives() { self.rules.dice } else { self.stakes[seat] }
    }

    /// Who makes move number `index`, from 0.
    pub fn mover(&self, index: usize) -> usize {
        (self.opener + index) % self.stakes.len()
    }

    /// With the player's hand, whoever is to move after the bids among the first so many `moves`.
    pub fn position(&self, moves: usize) -> Position {
        let dice: Vec<u8> = (0..self.stakes.len()).map(|seat| self.dice(seat)).collect();
        let lost = |seat: usize| {
            self.stakes.get(seat).filter(|_| self.rules.has_lives()).map(|it| self.rules.lives - it)
        };
        Position {
            lives_lost: std::array::from_fn(|seat| lost(seat).unwrap_or(0)),
            opener: Seat::ALL[self.opener],
            palifico: self.palifico,
            bids: self.moves[..moves].iter().filter_map(|made| made.bid()).collect(),
            ..Position::at_start(self.rules, &dice, self.hand)
        }
    }

    pub fn is_over(&self) -> bool {
        self.moves.last().is_some_and(|made| made.bid().is_none())
    }

    pub fn is_own_turn(&self) -> bool {
        !self.is_over() && self.mover(self.moves.len()) == 0
    }

    /// The player's latest move, and where they made it.
    pub fn own_move(&self) -> Option<(Position, Move)> {
        let index = (0..self.moves.len()).rfind(|&index| self.mover(index) == 0)?;
        Some((self.position(index), self.moves[index]))
    }

    /// Why it cannot have been played.
    pub fn check(&self) -> Result<(), String> {
        if self.palifico && self.stakes.len() < 3 {
            return Err(tr!("A palifico round needs at least three players."));
        } else if self.palifico && self.dice(self.opener) != 1 {
            return Err(tr!("A palifico round is opened by a player who has just dropped to one die."));
        }
        let (terms, mut before) = (self.position(0).terms(), None);
        for (number, &made) in (1..).zip(&self.moves) {
            let standing =
                before.map(|it: Move| it.bid().ok_or_else(|| tr!("the round has ended with a call")));
            let legal =
                standing.transpose().and_then(|it| terms.check(it, made).map_err(|rule| rule.to_string()));
            legal.map_err(|why| tr!("Move {0}, {1}, is impossible: {2}.", number, made.in_words(), why))?;
            before = Some(made);
        }
        Ok(())
    }

    /// As [`read_moves`] reads them.
    pub fn line(&self) -> String {
        let word = |made: &Move| match made {
            Move::Bid(bid) => bid.to_string(),
            Move::Challenge => tr!("Challenge").to_lowercase(),
            Move::Exact => tr!("Exact").to_lowercase(),
        };
        self.moves.iter().map(word).collect::<Vec<_>>().join(" ")
    }
}

/// Each bid is two numbers, whatever stands between them, and a call is a word. What is still being typed at
/// the end is passed over.
pub fn read_moves(line: &str) -> Result<Vec<Move>, String> {
    let letters: Vec<char> = line.to_lowercase().chars().collect();
    let kind = |letter: &char| (letter.is_ascii_digit(), letter.is_alphabetic());
    let runs = letters.chunk_by(|a, b| kind(a) == kind(b)).filter(|run| kind(&run[0]) != (false, false));
    let mut words =
        runs.map(String::from_iter).filter(|word| !["x", "s", "on"].contains(&word.as_str())).peekable();
    let calls =
        [(Move::Challenge, &CHALLENGES[..], tr!("Challenge")), (Move::Exact, &EXACTS[..], tr!("Exact"))];
    let mut moves = Vec::new();
    while let Some(word) = words.next() {
        let is_last = words.peek().is_none() && line.ends_with(|it: char| !it.is_whitespace());
        let call = |fits: &dyn Fn(&str) -> bool| {
            calls
                .iter()
                .find(|(_, names, title)| names.iter().any(|it| fits(it)) || fits(&title.to_lowercase()))
        };
        let unreadable =
            || tr!("“{0}” is no move. Write a bid as 3x4, and a call as challenge or exact.", word);
        if word.starts_with(|it: char| it.is_ascii_digit()) {
            let Some(face) = words.next() else { break };
            let face = face.parse().ok().and_then(Face::new);
            let bid = word.parse().ok().filter(|quantity| (1..=Bid::MOST).contains(quantity)).zip(face);
            let (quantity, face) = bid.ok_or_else(|| {
                tr!(
                    "Move {0} is no bid. Write the number of dice and then a face from 1 to 6, as in 3x4.",
                    moves.len() + 1
                )
            })?;
            moves.push(Move::Bid(Bid { quantity, face }));
        } else if let Some(&(call, ..)) = call(&|name| name == word) {
            moves.push(call);
        } else if !is_last || call(&|name| name.starts_with(&word)).is_none() {
            return Err(unreadable());
        }
    }
    Ok(moves)
}
