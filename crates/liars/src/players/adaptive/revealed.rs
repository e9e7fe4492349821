//! The decisions that a showdown has laid open. Nothing else is learned from.

use engine::seat::Seat;

use crate::rules::{Move, Position, Round};

pub struct Revealed {
    pub position: Position,
    pub made: Move,
}

impl Revealed {
    /// Those that `seat` made on its turn. None for a round without a showdown, even in a view that holds its dice.
    pub fn all(round: &Round, seat: Seat) -> impl Iterator<Item = Self> {
        let is_own =
            move |index, maker| maker == seat && round.mover(index) == seat && round.showdown().is_some();
        let own = round.moves().enumerate().filter(move |&(index, (maker, _))| is_own(index, maker));
        own.filter_map(|(index, (_, made))| Some(Self { position: round.position(index)?, made }))
    }
}
