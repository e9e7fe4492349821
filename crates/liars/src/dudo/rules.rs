//! Which steps are legal, and what they do.

use std::ops::RangeInclusive;

use engine::game::{Game, LogLine, Mind, Moment, Standing, Turn, Viewer};
use engine::seat::{BySeat, Seat};
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::view::Resignation;
use super::{
    Bid, Call, Cup, Ending, Illegal, Move, Options, Round, Showdown, Terms, View, narration, opponents,
};
use crate::bidding::round_the_table;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dudo {
    /// The referee's view, in which every hand is known.
    all: View,
    /// Who has been down to one die.
    has_had_one: BySeat<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Roll(Vec<Cup>),
    Bid(Bid),
    Challenge,
    Exact,
    Resign(Seat),
}

impl From<Move> for Step {
    fn from(chosen: Move) -> Self {
        match chosen {
            Move::Bid(bid) => Self::Bid(bid),
            Move::Challenge => Self::Challenge,
            Move::Exact => Self::Exact,
        }
    }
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

impl Dudo {
    /// About to roll for a round with these dice.
    pub fn before_round(options: Options, dice: BySeat<u8>, opener: Seat, palifico: bool) -> Self {
        let mut game = Self::start(options, dice.len());
        game.has_had_one = dice.iter().map(|&dice| dice == 1).collect();
        game.all.dice = dice;
        game.settle(opener, palifico);
        game
    }

    fn roll(&mut self, hands: &[Cup]) -> Result<(), Refusal> {
        let View { options, dice, next: (opener, palifico), .. } = &self.all;
        if hands.len() != dice.len() {
            return Err(Refusal::Hands { seats: dice.len(), found: hands.len() });
        }
        if let Some(seat) = dice.seats().find(|&seat| hands[seat.index()].len() != usize::from(dice[seat])) {
            return Err(Refusal::Dice { seat, has: dice[seat], found: hands[seat.index()].len() });
        }
        self.all.rounds.push_back_mut(Round {
            opener: *opener,
            options: *options,
            terms: Terms::new(*options, dice, *palifico),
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

    fn make(&mut self, chosen: Move) -> Result<(), Refusal> {
        let most = self.all.options.dice;
        let round = self.open_round().ok_or(Refusal::NotRolled)?;
        round.terms.check(round.standing_bid(), chosen)?;
        let call = match chosen {
            Move::Bid(bid) => {
                round.bids.push(bid);
                return Ok(());
            }
            Move::Challenge => Call::Challenge,
            Move::Exact => Call::Exact,
        };
        let (bidder, bid) = round.bidding().last().ok_or(Illegal::NoBidYet)?;
        let count = round.count(bid.face).expect("the referee sees every hand");
        let showdown = Showdown { call, caller: round.to_move(), bid, bidder, count };
        round.ending = Some(Ending::Showdown(showdown));
        let dice = round.dice_after(most);
        let opener = showdown.opener();
        let is_new_to_one = dice[opener] == 1 && !self.has_had_one[opener];
        dice.seats().for_each(|seat| self.has_had_one[seat] |= dice[seat] == 1);
        self.all.dice = dice;
        self.settle(opener, is_new_to_one);
        Ok(())
    }

    fn resign(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.all.dice.get(seat.index()).is_none_or(|&dice| dice == 0) {
            return Err(Refusal::NotPlaying(seat));
        }
        let (opener, palifico) = match self.open_round() {
            Some(round) => {
                round.ending = Some(Ending::Abandoned);
                (seat, false)
            }
            None => self.all.next,
        };
        self.all.dice[seat] = 0;
        self.all.resignations.push(Resignation { seat, round: self.all.rounds.len() });
        self.settle(opener, palifico && opener != seat);
        Ok(())
    }

    /// Ranks those who have just gone out, and sets up the next round.
    fn settle(&mut self, opener: Seat, is_new_to_one: bool) {
        let (still_in, all) = (self.all.still_in() as u8, &mut self.all);
        for seat in all.dice.seats() {
            let rank = if all.dice[seat] == 0 { Some(still_in + 1) } else { (still_in == 1).then_some(1) };
            all.ranks[seat] = all.ranks[seat].or(rank);
        }
        let opener = round_the_table(&all.dice, opener).next().unwrap_or(opener);
        all.next = (opener, is_new_to_one && all.options.palifico && still_in >= 3);
    }
}

impl Game for Dudo {
    const NAME: &'static str = "dudo";
    const HAS_SECRETS: bool = true;
    const MIND: Option<Mind<Self>> = Some(|computer, view, random| {
        opponents::choose(computer, view, random).map(Step::from).into_iter().collect()
    });

    type Options = Options;
    type Step = Step;
    type View = View;
    type Refusal = Refusal;

    fn title() -> String {
        tr!("Dudo")
    }

    fn seats(_: &Options) -> RangeInclusive<usize> {
        2..=6
    }

    fn start(options: Options, seats: usize) -> Self {
        let all = View {
            options,
            dice: Seat::among(seats).map(|_| options.dice).collect(),
            ranks: Seat::among(seats).map(|_| None).collect(),
            rounds: Default::default(),
            next: (Seat::FIRST, false),
            resignations: Vec::new(),
        };
        Self { has_had_one: all.dice.iter().map(|&dice| dice == 1).collect(), all }
    }

    fn turn(&self) -> Turn {
        self.all.turn()
    }

    fn draw(&self, random: &mut impl Rng) -> Step {
        Step::Roll(self.all.dice.iter().map(|&dice| Cup::roll(dice, random)).collect())
    }

    fn legal_moves(&self) -> Vec<Step> {
        match (self.turn(), self.all.round()) {
            (Turn::Seat(_), Some(round)) => {
                round.terms.moves(round.standing_bid()).into_iter().map(Step::from).collect()
            }
            _ => Vec::new(),
        }
    }

    fn resignation(seat: Seat) -> Step {
        Step::Resign(seat)
    }

    fn play(&mut self, step: &Step) -> Result<(), Refusal> {
        match (self.turn(), step) {
            (Turn::Over, _) => Err(Refusal::MatchOver),
            (Turn::Seat(_), Step::Roll(_)) => Err(Refusal::AlreadyRolled),
            (Turn::Chance, Step::Roll(hands)) => self.roll(hands),
            (_, &Step::Bid(bid)) => self.make(Move::Bid(bid)),
            (_, Step::Challenge) => self.make(Move::Challenge),
            (_, Step::Exact) => self.make(Move::Exact),
            (_, &Step::Resign(seat)) => self.resign(seat),
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        let mut view = self.all.clone();
        // Only a resignation leaves an earlier round unrevealed.
        let numbers = self.all.resignations.iter().map(|left| left.round).chain([view.rounds.len()]);
        for index in numbers.filter_map(|number| number.checked_sub(1)) {
            let Some(round) = view.rounds.get_mut(index).filter(|round| round.showdown().is_none()) else {
                continue;
            };
            for seat in
                round.dice.seats().filter(|&seat| round.dice[seat] > 0 && !viewer.sees_secrets_of(seat))
            {
                round.hands[seat] = None;
            }
        }
        view
    }

    fn standing(&self) -> Standing {
        let round = self.all.rounds.len();
        Standing {
            score: self.all.dice.iter().map(|&dice| dice.into()).collect(),
            ranks: self.all.ranks.clone(),
            round,
            rounds_done: round - usize::from(matches!(self.turn(), Turn::Seat(_))),
        }
    }

    fn log(view: &View, names: &BySeat<String>, first_round: usize) -> Vec<LogLine> {
        narration::log(view, names, first_round)
    }

    fn moments(view: &View, names: &BySeat<String>) -> Vec<Moment> {
        narration::moments(view, names)
    }

    fn score_in_figures(standing: &Standing) -> String {
        match standing.score.len() {
            2 => standing.figures(standing.score.seats(), " – "),
            _ => trn!("{n} die", "{n} dice", standing.score.iter().sum::<u32>()),
        }
    }

    fn outcome(standing: &Standing, names: &BySeat<String>) -> String {
        match standing.winner() {
            Some(seat) => trn!(
                "{0} wins with {n} die left.",
                "{0} wins with {n} dice left.",
                standing.score[seat],
                names[seat]
            ),
            None => format!("Unfinished, with dice {}.", standing.figures(standing.score.seats(), "-")),
        }
    }
}
