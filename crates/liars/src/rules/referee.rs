//! Which steps are legal, and what they do.

use engine::game::Turn;
use engine::seat::{BySeat, Seat};
use rand::Rng;

use super::bid::Move;
use super::cup::Cup;
use super::house::Rules;
use super::ladder::Illegal;
use super::options::{Cost, ExactBy};
use super::position::{LivesLost, Position, round_the_table};
use super::round::{Call, Ending, Round, Showdown};
use super::step::Step;
use super::view::{Resignation, View};

/// A match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Liars {
    /// The referee's view, in which every hand is known.
    all: View,
    /// Who has been down to one die.
    has_had_one: BySeat<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", tr!("the match is already over"))]
    MatchOver,
    #[error("{}", tr!("the dice must be rolled first"))]
    NotRolled,
    #[error("{}", tr!("the dice are not rolled again until the round has ended"))]
    AlreadyRolled,
    #[error("{}", tr!("a roll has a hand for each of the {0} seats, not {1}", .seats, .found))]
    Hands { seats: usize, found: usize },
    #[error("{}", trn!("seat {0} has {n} die, not {1}", "seat {0} has {n} dice, not {1}", *.has, .seat.index(), .found))]
    Dice { seat: Seat, has: u8, found: usize },
    #[error("{}", tr!("nobody is playing in seat {0}", .0.index()))]
    NotPlaying(Seat),
    #[error(transparent)]
    Move(#[from] Illegal),
}

impl Liars {
    /// About to roll for a round with these dice.
    pub fn before_round(rules: Rules, dice: BySeat<u8>, opener: Seat, palifico: bool) -> Self {
        let has_had_one = dice.iter().map(|&dice| dice == 1).collect();
        let mut game = Self { all: View::at_start(rules, dice), has_had_one };
        game.settle(opener, palifico);
        game
    }

    /// At `position`, with these `hands`.
    pub fn at(position: &Position, hands: Vec<Cup>) -> Result<Self, Refusal> {
        let &Position { rules, ref dice, opener, palifico, ref bids, .. } = position;
        let mut game = Self::before_round(rules, dice.clone(), opener, palifico);
        if rules.has_lives() {
            game.all.score = position.stakes().iter().map(|&lives| lives.into()).collect();
        }
        game.take(&Step::Roll(hands))?;
        bids.iter().try_for_each(|&bid| game.take(&Step::Bid(bid))).map(|()| game)
    }

    /// With every hand in it.
    pub(crate) fn open_view(&self) -> &View {
        &self.all
    }

    pub(crate) fn roll_of(&self, random: &mut impl Rng) -> Step {
        Step::Roll(self.all.dice.iter().map(|&dice| Cup::roll(dice, random)).collect())
    }

    pub(crate) fn take(&mut self, step: &Step) -> Result<(), Refusal> {
        match (self.all.turn(), step) {
            (Turn::Over, _) => Err(Refusal::MatchOver),
            (Turn::Seat(_), Step::Roll(_)) => Err(Refusal::AlreadyRolled),
            (Turn::Chance, Step::Roll(hands)) => self.roll(hands),
            (_, &Step::Resign(seat)) => self.resign(seat),
            (Turn::Chance, _) => Err(Refusal::NotRolled),
            (Turn::Seat(seat), &Step::Bid(bid)) => self.make(seat, Move::Bid(bid)),
            (Turn::Seat(seat), Step::Challenge) => self.make(seat, Move::Challenge),
            (Turn::Seat(seat), Step::Exact) => self.make(seat, Move::Exact),
            (Turn::Seat(mover), &Step::ExactBy(seat)) => self.call_out_of_turn(seat, mover),
        }
    }

    fn roll(&mut self, hands: &[Cup]) -> Result<(), Refusal> {
        let View { rules, dice, score, next: (opener, palifico), .. } = &self.all;
        if hands.len() != dice.len() {
            return Err(Refusal::Hands { seats: dice.len(), found: hands.len() });
        }
        if let Some(seat) = dice.seats().find(|&seat| hands[seat.index()].len() != usize::from(dice[seat])) {
            return Err(Refusal::Dice { seat, has: dice[seat], found: hands[seat.index()].len() });
        }
        let mut lives_lost = LivesLost::default();
        for seat in dice.seats().filter(|_| rules.has_lives()) {
            lives_lost[seat.index()] = rules.lives - score[seat] as u8;
        }
        self.all.rounds.push_back_mut(Round {
            lives_lost,
            opener: *opener,
            rules: *rules,
            terms: rules.terms(dice, *palifico),
            dice: dice.clone(),
            hands: hands.iter().copied().map(Some).collect(),
            bids: Vec::new(),
            ending: None,
        });
        Ok(())
    }

    fn open_round(&mut self) -> Option<&mut Round> {
        let last = self.all.rounds.len().checked_sub(1)?;
        self.all.rounds.get_mut(last).filter(|round| round.ending.is_none())
    }

    fn call_out_of_turn(&mut self, seat: Seat, mover: Seat) -> Result<(), Refusal> {
        self.check_playing(seat)?;
        let bidder = self.all.round().and_then(|round| round.bidding().last()).map(|(bidder, _)| bidder);
        match self.all.rules.exact_by {
            ExactBy::Turn if seat != mover => Err(Illegal::OutOfTurn.into()),
            _ if bidder == Some(seat) => Err(Illegal::OwnBid.into()),
            _ => self.make(seat, Move::Exact),
        }
    }

    fn check_playing(&self, seat: Seat) -> Result<(), Refusal> {
        let has_dice = self.all.dice.get(seat.index()).is_some_and(|&dice| dice > 0);
        if has_dice { Ok(()) } else { Err(Refusal::NotPlaying(seat)) }
    }

    fn make(&mut self, seat: Seat, chosen: Move) -> Result<(), Refusal> {
        let round = self.open_round().ok_or(Refusal::NotRolled)?;
        if chosen == Move::Exact && !round.rules.admits_exact() {
            return Err(Illegal::ExactInShed.into());
        }
        round.terms.check(round.standing_bid(), chosen)?;
        let call = match chosen {
            Move::Bid(bid) => {
                round.bids.push(bid);
                round.terms = round.terms.after(&[bid]);
                return Ok(());
            }
            Move::Challenge => Call::Challenge,
            Move::Exact => Call::Exact,
        };
        let (bidder, bid) = round.bidding().last().ok_or(Illegal::NoBidYet)?;
        let count = round.count(bid.face).expect("the referee sees every hand");
        let showdown = Showdown { call, caller: seat, bid, bidder, count };
        round.ending = Some(Ending::Showdown(showdown));
        let dice = round.dice_after();
        let changes: BySeat<i8> = dice.seats().map(|seat| round.change(seat)).collect();
        let sides = if call == Call::Exact { [seat; 2] } else { [showdown.loser(), showdown.winner()] };
        let opener = round.rules.opener.after(round.opener, sides, dice.len());
        let opener = round_the_table(&dice, opener).next().unwrap_or(opener);
        let is_new_to_one = dice[opener] == 1 && !self.has_had_one[opener];
        for seat in dice.seats() {
            self.has_had_one[seat] |= dice[seat] == 1;
            self.all.score[seat] = self.all.score[seat].saturating_add_signed(changes[seat].into());
        }
        self.all.dice = dice;
        self.settle(opener, is_new_to_one);
        Ok(())
    }

    fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.check_playing(seat)?;
        let (opener, palifico) = match self.open_round() {
            Some(round) => {
                round.ending = Some(Ending::Abandoned);
                (seat, false)
            }
            None => self.all.next,
        };
        if !self.all.rules.is_duel() {
            (self.all.dice[seat], self.all.score[seat]) = (0, 0);
        }
        self.all.resignations.push(Resignation { seat, round: self.all.rounds.len() });
        self.settle(opener, palifico && opener != seat);
        Ok(())
    }

    /// Ranks those who have just left, and sets up the next round.
    fn settle(&mut self, opener: Seat, is_new_to_one: bool) {
        let all = &mut self.all;
        let winner = all.rules.goal().and_then(|goal| goal.winner_at(&all.score));
        let has_resigned = |seat| all.resignations.iter().any(|left| left.seat == seat);
        let is_safe =
            |&seat: &Seat| all.rules.cost == Cost::Shed && all.dice[seat] == 0 && !has_resigned(seat);
        let is_out =
            |&seat: &Seat| all.dice[seat] == 0 || has_resigned(seat) || winner.is_some_and(|it| it != seat);
        let seats = all.dice.seats();
        let still_in = (all.dice.len() - seats.clone().filter(is_out).count()) as u8;
        let safe = seats.clone().filter(is_safe).count() as u8;
        let safe_before =
            seats.clone().filter(is_safe).filter(|&seat| all.ranks[seat].is_some()).count() as u8;
        for seat in seats {
            let better = match seat {
                _ if is_safe(&seat) => Some(safe_before),
                _ if is_out(&seat) => Some(safe + still_in),
                _ => (still_in == 1).then_some(safe),
            };
            all.ranks[seat] = all.ranks[seat].or(better.map(|better| better + 1));
        }
        let opener = round_the_table(&all.dice, opener).next().unwrap_or(opener);
        all.next = (opener, is_new_to_one && all.rules.palifico && still_in >= 3);
    }
}
