//! What the player to move knows of the round.

use engine::dice::Face;
use engine::seat::{BySeat, Seat};

use super::bid::{Bid, Move};
use super::cup::Cup;
use super::house::Rules;
use super::options::Exact;
use super::terms::Terms;

/// By seat. All 0 where there are no lives.
pub type LivesLost = [u8; Seat::ALL.len()];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub rules: Rules,
    /// Each seat's number of dice.
    pub dice: BySeat<u8>,
    pub lives_lost: LivesLost,
    pub opener: Seat,
    pub palifico: bool,
    /// The mover's.
    pub hand: Cup,
    pub bids: Vec<Bid>,
}

/// The seats with dice in the order of play, from `seat` or the next after it, round and round.
pub fn round_the_table(dice: &[u8], seat: Seat) -> impl Iterator<Item = Seat> + use<> {
    let has_dice = Seat::ALL.map(|seat| dice.get(seat.index()).is_some_and(|&count| count > 0));
    let playing = Seat::ALL.into_iter().filter(move |seat| has_dice[seat.index()]);
    playing.clone().filter(move |&other| other >= seat).chain(playing.cycle())
}

impl Rules {
    /// The lives, or else the dice, that each player starts with.
    pub fn full_stake(self) -> u8 {
        if self.has_lives() { self.lives } else { self.dice }
    }

    pub(super) fn stakes(self, dice: &[u8], lives_lost: LivesLost) -> BySeat<u8> {
        let stake =
            |(&dice, lost)| if self.has_lives() && dice > 0 { self.lives.saturating_sub(lost) } else { dice };
        dice.iter().zip(lives_lost).map(stake).collect()
    }
}

impl Position {
    /// In a round of Dice Duel that the first seat has opened.
    pub fn in_duel(hand: Cup, bids: &[Bid]) -> Self {
        Self::at_start(Rules::DUEL, &[Rules::DUEL.dice; 2], hand).with(hand, bids)
    }

    /// The first seat opens an ordinary round, and nobody has lost a life.
    pub fn at_start(rules: Rules, dice: &[u8], hand: Cup) -> Self {
        let (dice, lives_lost) = (dice.iter().copied().collect(), LivesLost::default());
        Self { rules, dice, lives_lost, opener: Seat::FIRST, palifico: false, hand, bids: Vec::new() }
    }

    /// The same round, for whoever holds `hand` after `bids`.
    pub fn with(&self, hand: Cup, bids: &[Bid]) -> Self {
        Self { hand, bids: bids.to_vec(), dice: self.dice.clone(), ..*self }
    }

    /// Why it cannot arise under its rules, beginning with the field at fault.
    pub fn check(&self) -> Result<(), String> {
        self.check_bidding()?;
        let (seat, has, found) = (self.to_move().index(), self.dice[self.to_move()], self.hand.len());
        if found != usize::from(has) {
            return Err(format!(
                "hand: seat {seat} is to move, and its number of dice is {has}, not {found}"
            ));
        }
        Ok(())
    }

    pub(super) fn check_bidding(&self) -> Result<(), String> {
        self.check_table()?;
        let (terms, mut standing) = (self.terms(), None);
        for (index, &bid) in self.bids.iter().enumerate() {
            terms.check(standing, Move::Bid(bid)).map_err(|rule| format!("bids[{index}]: {rule}"))?;
            standing = Some(bid);
        }
        Ok(())
    }

    fn check_table(&self) -> Result<(), String> {
        let &Self { rules, ref dice, opener, palifico, .. } = self;
        let seats = rules.seats();
        Err(if !seats.contains(&dice.len()) {
            format!("dice: a table has {} to {} seats, not {}", seats.start(), seats.end(), dice.len())
        } else if let Some(count) = dice.iter().find(|&&count| count > rules.dice) {
            format!("dice: a seat has 0 to {}, not {count}", rules.dice)
        } else if let Some(count) =
            dice.iter().find(|&&count| rules.has_lives() && ![0, rules.dice].contains(&count))
        {
            format!("dice: with lives, a seat has {} or is out, and cannot have {count}", rules.dice)
        } else if let Some(seat) = dice.seats().find(|&seat| dice[seat] > 0 && self.stakes()[seat] == 0) {
            format!("lives: seat {} has dice, so it has a life", seat.index())
        } else if self.still_in() < 2 {
            "dice: a round needs two seats with dice".to_owned()
        } else if dice.get(opener.index()).is_none_or(|&count| count == 0) {
            format!("opener: nobody is playing in seat {}", opener.index())
        } else if palifico && !rules.palifico {
            "palifico: the options turn it off".to_owned()
        } else if palifico && rules.has_lives() {
            "palifico: with lives, nobody drops to one die".to_owned()
        } else if palifico && (dice[opener] != 1 || rules.dice == 1) {
            "palifico: the opener must have just dropped to one die".to_owned()
        } else if palifico && self.still_in() < 3 {
            "palifico: it needs three seats with dice".to_owned()
        } else {
            return Ok(());
        })
    }

    pub fn terms(&self) -> Terms {
        self.rules.terms(&self.dice, self.palifico).after(&self.bids)
    }

    /// What each seat has to lose: its lives, or else its dice.
    pub fn stakes(&self) -> BySeat<u8> {
        self.rules.stakes(&self.dice, self.lives_lost)
    }

    /// Whether `seat` has lost a life or a die that exact could bring back.
    pub fn can_regain(&self, seat: Seat) -> bool {
        self.stakes()[seat] < self.rules.full_stake()
    }

    /// Whether a right call under this rule of `exact` brings `seat` anything.
    pub fn gains_by(&self, exact: Exact, seat: Seat) -> bool {
        match exact {
            Exact::Regain => self.can_regain(seat),
            Exact::OthersLose => true,
            Exact::Off => false,
        }
    }

    pub fn still_in(&self) -> usize {
        self.dice.iter().filter(|&&dice| dice > 0).count()
    }

    pub fn standing_bid(&self) -> Option<Bid> {
        self.bids.last().copied()
    }

    /// Who makes the round's move number `index`, from 0.
    pub fn mover(&self, index: usize) -> Seat {
        round_the_table(&self.dice, self.opener).nth(index).unwrap_or(self.opener)
    }

    pub fn to_move(&self) -> Seat {
        self.mover(self.bids.len())
    }

    pub fn next_to_move(&self) -> Seat {
        self.mover(self.bids.len() + 1)
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        self.terms().moves(self.standing_bid())
    }

    /// How many of the mover's dice count for `face`.
    pub fn held(&self, face: Face) -> u8 {
        self.terms().count(self.hand, face)
    }

    /// How many of the others' dice must count for `bid` to be true.
    pub fn needed(&self, bid: Bid) -> u8 {
        bid.quantity.saturating_sub(self.held(bid.face))
    }

    /// Whether none of the six faces counts more often in the mover's hand.
    pub fn is_best_face(&self, face: Face) -> bool {
        Face::ALL.into_iter().all(|other| self.held(other) <= self.held(face))
    }

    /// On the mover's own dice.
    pub fn chance_true(&self, bid: Bid) -> f64 {
        self.terms().chance_true(bid, self.hand)
    }

    /// Whether `bid` is true, if the mover's own dice tell.
    pub fn truth(&self, bid: Bid) -> Option<bool> {
        let needed = self.needed(bid);
        (needed == 0 || needed > self.terms().most_unseen(self.hand)).then_some(needed == 0)
    }

    /// The chance that `chosen` is right if the cups are lifted now, on the mover's own dice.
    pub fn chance_right(&self, chosen: Move) -> f64 {
        self.terms().chance_right(self.standing_bid(), chosen, self.hand)
    }

    pub fn is_bluff(&self, chosen: Move) -> bool {
        chosen.bid().is_some_and(|bid| self.terms().is_bluff(bid, self.hand))
    }
}
