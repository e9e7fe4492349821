//! For each habit, a plain player with one rule against it. They show that it can be punished.

use std::fmt;

use engine::dice::Face;
use engine::player::{Character, Level};
use engine::seat::Seat;

use super::habits::{for_bids, for_calls, provokes};
use super::normal::{self, TRUST};
use super::opponent::{Moves, Opponent};
use super::situation::Situation;
use crate::mix::{swapped, tidied};
use crate::rules::{Bid, Move, Odds, Position};

/// It chooses as Normal does in Dudo, in Dice Duel too. Tilly's goes by its own dice alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counter {
    pub target: Character,
    /// Without it, it is the base that the rule is measured against.
    pub has_rule: bool,
}

/// What a player is taken to hold of one face.
#[derive(Clone, Copy, Default)]
struct Guess {
    /// How many of their dice it is about.
    dice: u8,
    /// How many of those count.
    counting: u8,
    /// How many of those count only if they are wild.
    lacking: u8,
}

impl Counter {
    /// The characters that have a habit to punish.
    pub fn targets() -> impl Iterator<Item = Character> {
        Character::ALL.into_iter().filter(|it| matches!(it.level(), Level::Easy | Level::Normal))
    }

    fn rule(self) -> Option<Character> {
        self.has_rule.then_some(self.target)
    }

    /// From `bid`, made after `before` by a player with so many `dice`.
    fn guess(self, situation: &Situation, before: Option<Bid>, bid: Bid, dice: u8) -> Guess {
        let terms = situation.terms;
        let is_jump = before.is_some_and(|before| terms.is_jump(before, bid));
        let rest = Odds::of_dice(terms.dice - dice, terms.has_wild_ones() && !bid.is_on_ones());
        let holding = |counting: u8| Guess { dice, counting: counting.min(dice), lacking: 0 };
        let good_hand = dice.div_ceil(if terms.has_wild_ones() { 2 } else { 4 });
        match self.rule() {
            Some(Character::Pip) if is_jump => holding(
                bid.quantity.saturating_sub((f64::from(terms.dice - dice) * rest.per_die).round() as u8),
            ),
            Some(Character::Juniper) if is_jump => Guess { lacking: dice, ..holding(0) },
            Some(Character::Juniper) => holding(good_hand),
            Some(Character::Rufus) if before.is_none() => Guess { lacking: dice, ..holding(0) },
            Some(Character::Marlow) if before.is_some_and(|before| before.face == bid.face) => {
                Guess::default()
            }
            Some(Character::Odile) => {
                holding((good_hand..dice).find(|&held| rest.reach(bid.quantity, held) >= 0.5).unwrap_or(dice))
            }
            _ if self.target == Character::Tilly => Guess::default(),
            _ => Guess { dice: 1, counting: 1, lacking: 0 },
        }
    }

    /// The chance of a bid, as it sees it.
    fn belief(self, situation: &Situation) -> impl Fn(Bid) -> f64 {
        let (mut guesses, mut before) = ([[Guess::default(); Seat::ALL.len()]; 6], None);
        for (player, bid) in situation.bidding() {
            let guess = self.guess(situation, before.replace(bid), bid, situation.cups[player]);
            let kept = &mut guesses[bid.face.index()][player];
            if player != 0 && guess.dice >= kept.dice {
                *kept = guess;
            }
        }
        let sums = guesses.map(|players| {
            players.iter().fold([0; 3], |[a, b, c], it| [a + it.dice, b + it.counting, c + it.lacking])
        });
        move |bid| {
            let ([dice, counting, lacking], terms) = (sums[bid.face.index()], situation.terms);
            let is_wild = terms.has_wild_ones() && !bid.is_on_ones();
            let rest = Odds::of_dice(terms.unseen(situation.position.hand) - dice, is_wild);
            let (most, known) = (if is_wild { lacking } else { 0 }, situation.held(bid.face) + counting);
            let with =
                |ones| Odds::of_dice(most, false).hit(ones, 0) * rest.reach(bid.quantity, known + ones);
            TRUST * (0..=most).map(with).sum::<f64>() + (1.0 - TRUST) * situation.chance_true(bid)
        }
    }

    /// Provokes with the highest bid that its own dice make true, and with none that is in doubt.
    fn wary(self, usual: Moves, situation: &Situation, standing: Bid) -> Moves {
        let provokes = |bid: &Bid| provokes(self.target, standing, *bid);
        let raises = Face::ALL.into_iter().flat_map(|face| situation.possible_raises(face));
        let sure = raises.filter(provokes).filter(|&bid| situation.needed(bid) == 0);
        if let Some(bait) = sure.max_by_key(|&bid| situation.terms.rank(bid)) {
            return vec![(Move::Bid(bait), 1.0)];
        }
        // Tilly adds one to a bid that keeps the quantity, and with two left that comes straight back.
        if self.target == Character::Tilly
            && situation.cups.len() == 2
            && let Some(lure) =
                situation.lowest_raises().find(|bid| !provokes(bid) && situation.held(bid.face) == 0)
        {
            return for_bids(usual, 1.0, Some(lure));
        }
        let doubtful = if self.target == Character::Tilly { 0.8 } else { 0.6 };
        let quiet = situation.likeliest(situation.lowest_raises().filter(|bid| !provokes(bid)));
        swapped(usual, 1.0, |chosen| {
            chosen
                .bid()
                .filter(|bid| provokes(bid) && situation.chance_true(*bid) < doubtful)
                .and(quiet)
                .map(Move::Bid)
        })
    }
}

impl Opponent for Counter {
    fn moves(&self, position: &Position) -> Moves {
        let situation = &Situation::of(position);
        if situation.must_challenge() {
            return vec![(Move::Challenge, 1.0)];
        }
        let belief = self.belief(situation);
        let usual = normal::moves_believing(situation, &belief);
        let moves = match (self.rule(), situation.standing) {
            (Some(Character::Barnaby), Some(bid)) if situation.chance_true(bid) > 0.19 => {
                let raises = Face::ALL.into_iter().flat_map(|face| situation.possible_raises(face));
                for_calls(usual, 1.0, raises.max_by(|&a, &b| belief(a).total_cmp(&belief(b))))
            }
            (Some(Character::Tilly | Character::Greta), Some(bid)) => self.wary(usual, situation, bid),
            _ => usual,
        };
        tidied(moves, |chosen| situation.terms.place(chosen))
    }
}

impl fmt::Display for Counter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", if self.has_rule { "counter" } else { "base" }, self.target.name().to_lowercase())
    }
}
