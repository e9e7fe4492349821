//! Which steps are legal, and what they do.

use std::ops::RangeInclusive;

use engine::dice::Hand;
use engine::game::{Game, LogLine, Mind, Moment, Standing, Turn, Viewer};
use engine::pair::{self, Pair, Side};
use engine::seat::{BySeat, Seat};
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Bid, Move, Options, Outcome, Round, View, narration, opponents};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    /// The referee's view, in which every hand is known.
    all: View,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Roll(Pair<Hand>),
    Bid(Bid),
    Challenge,
    Resign(Side),
}

impl From<Move> for Step {
    fn from(chosen: Move) -> Self {
        match chosen {
            Move::Bid(bid) => Self::Bid(bid),
            Move::Challenge => Self::Challenge,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", tr!("the match is already over"))]
    MatchOver,
    #[error("{}", tr!("the dice must be rolled first"))]
    NotRolled,
    #[error("{}", tr!("the dice are not rolled again until a challenge ends the round"))]
    AlreadyRolled,
    #[error("{}", tr!("nobody can challenge before the first bid"))]
    NothingToChallenge,
    #[error("{}", tr!("{0} does not beat {1}: a raise needs more dice, or as many of a higher face", .bid, .standing))]
    NotARaise { bid: Bid, standing: Bid },
}

impl Duel {
    pub fn new(options: Options) -> Self {
        Self { all: View { options, rounds: Vec::new(), resigned: None } }
    }

    fn open_round(&mut self) -> Result<&mut Round, Refusal> {
        self.all.rounds.last_mut().filter(|round| round.outcome.is_none()).ok_or(Refusal::NotRolled)
    }
}

impl Game for Duel {
    const NAME: &'static str = "duel";
    const HAS_SECRETS: bool = true;
    const MIND: Option<Mind<Self>> = Some(|computer, view, random| {
        opponents::choose(computer, view, random).map(Step::from).into_iter().collect()
    });

    type Options = Options;
    type Step = Step;
    type View = View;
    type Refusal = Refusal;

    fn title() -> String {
        tr!("Dice Duel")
    }

    fn terms(options: &Options) -> String {
        let points = trn!("{n} point wins this match.", "{n} points win this match.", options.points_to_win);
        let limit = tr!("After round {0}, the higher score does.", options.round_limit);
        if options.limit_can_cut_short() { format!("{points} {limit}") } else { points }
    }

    fn seats(_: &Options) -> RangeInclusive<usize> {
        2..=2
    }

    fn start(options: Options, _: usize) -> Self {
        Self::new(options)
    }

    fn turn(&self) -> Turn {
        self.all.turn().widened()
    }

    fn draw(&self, dice: &mut impl Rng) -> Step {
        Step::Roll(Pair::from_fn(|_| Hand::roll(dice)))
    }

    fn legal_moves(&self) -> Vec<Step> {
        match (self.turn(), self.all.round()) {
            (Turn::Seat(_), Some(round)) => Move::after(round.standing_bid()).map(Step::from).collect(),
            _ => Vec::new(),
        }
    }

    fn resignation(seat: Seat) -> Step {
        Step::Resign(Side::of(seat))
    }

    fn play(&mut self, step: &Step) -> Result<(), Refusal> {
        match (self.turn(), *step) {
            (Turn::Over, _) => return Err(Refusal::MatchOver),
            (Turn::Seat(_), Step::Roll(_)) => return Err(Refusal::AlreadyRolled),
            (Turn::Chance, Step::Roll(hands)) => self.all.rounds.push(Round {
                opener: self.all.next_opener(),
                hands: Pair(hands.0.map(Some)),
                bids: Vec::new(),
                outcome: None,
            }),
            (_, Step::Bid(bid)) => {
                let round = self.open_round()?;
                if let Some(standing) = round.standing_bid().filter(|&standing| bid <= standing) {
                    return Err(Refusal::NotARaise { bid, standing });
                }
                round.bids.push(bid);
            }
            (_, Step::Challenge) => {
                let round = self.open_round()?;
                let bid = round.standing_bid().ok_or(Refusal::NothingToChallenge)?;
                let bidder = round.to_move().other();
                round.outcome = round.count(bid.face()).map(|count| Outcome { bid, bidder, count });
            }
            (_, Step::Resign(seat)) => self.all.resigned = Some(seat),
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        let mut view = self.all.clone();
        for round in view.rounds.iter_mut().filter(|round| round.outcome.is_none()) {
            round.hands = Pair::from_fn(|seat| round.hands[seat].filter(|_| viewer.sees_secrets_of(seat)));
        }
        view
    }

    fn standing(&self) -> Standing {
        let round = self.all.rounds.len();
        let in_progress = matches!(self.turn(), Turn::Seat(_));
        pair::standing(self.all.score(), self.all.winner(), round, round - usize::from(in_progress))
    }

    fn log(view: &View, names: &BySeat<String>, first_round: usize) -> Vec<LogLine> {
        narration::log(view, &Pair::of(names), first_round)
    }

    fn moments(view: &View, names: &BySeat<String>) -> Vec<Moment> {
        narration::moments(view, &Pair::of(names))
    }
}
