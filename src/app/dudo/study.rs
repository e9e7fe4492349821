//! Dudo's coach, as the felt and the analysis board ask it.

use engine::game::Game;
use engine::player::Player;
use engine::random::Random;
use liars::dudo::coach::{self, Analysis};
use liars::dudo::{Bid, Dudo, Move, Position, Round, Step};

use crate::app::felt::{Holdings, Rated, Study};

pub struct Turn {
    position: Position,
    analysis: Analysis,
}

fn position(round: &Round) -> Option<Position> {
    round.position(round.bids.len())
}

pub fn deal(round: &Round, random: &mut Random) -> Option<Dudo> {
    let position = position(round)?;
    let roll = Step::Roll(coach::deal(&position, random));
    let mut game = Dudo::before_round(position.options, position.dice, position.opener, position.palifico);
    std::iter::once(roll)
        .chain(position.bids.into_iter().map(Step::Bid))
        .try_for_each(|step| game.play(&step))
        .ok()?;
    Some(game)
}

impl Turn {
    pub fn of(round: &Round, players: &[Player]) -> Option<Self> {
        let (position, opponents) =
            (position(round)?, players.iter().map(|it| it.computer).collect::<Vec<_>>());
        Some(Self { analysis: Analysis::new(&position, &opponents), position })
    }
}

impl Study for Turn {
    fn moves(&self) -> Vec<Rated> {
        let moves = self.analysis.moves.iter();
        moves
            .map(|it| Rated {
                action: it.action,
                chance: it.chance,
                chance_text: it.chance_text(),
                sound: it.sound,
            })
            .collect()
    }

    fn hint(&self) -> Move {
        self.analysis.hint.action
    }

    fn hint_sentence(&self) -> String {
        self.analysis.hint_sentence()
    }

    fn reason_for(&self, action: Move) -> String {
        self.analysis.reason_for(action).unwrap_or_default()
    }

    fn basis(&self) -> String {
        self.analysis.basis()
    }

    fn odds_sentence(&self) -> Option<String> {
        self.analysis.odds_sentence()
    }

    fn warning(&self, action: Move) -> Option<String> {
        self.analysis.warning(action)
    }

    fn holdings(&self) -> Holdings {
        Holdings { expected: self.analysis.expected(), sentence: self.analysis.holdings_sentence() }
    }

    fn replies(&self, bid: Bid) -> Vec<(Move, f64)> {
        coach::replies(&self.position, bid)
    }
}
