//! What a player knows who may call exact out of turn.

use engine::seat::Seat;

use super::bid::Move;
use super::ladder::Illegal;
use super::options::ExactBy;
use super::position::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bystander {
    pub seat: Seat,
    /// Its `hand` is that of `seat`, and not the mover's.
    pub position: Position,
}

impl Bystander {
    /// Why it cannot arise under its rules, beginning with the field at fault.
    pub fn check(&self) -> Result<(), String> {
        let Self { seat, position } = self;
        position.check_bidding()?;
        let (index, has) = (seat.index(), position.dice.get(seat.index()).copied().unwrap_or(0));
        let rule = |rule: Illegal| format!("seat: {rule}");
        position.terms().check(position.standing_bid(), Move::Exact).map_err(rule)?;
        Err(if has == 0 {
            format!("seat: nobody is playing in seat {index}")
        } else if *seat == position.to_move() {
            format!("seat: seat {index} is to move, so leave it out")
        } else if position.rules.exact_by != ExactBy::Anyone {
            rule(Illegal::OutOfTurn)
        } else if *seat == position.mover(position.bids.len() - 1) {
            rule(Illegal::OwnBid)
        } else if position.hand.len() != usize::from(has) {
            format!("hand: the number of dice of seat {index} is {has}, not {}", position.hand.len())
        } else {
            return Ok(());
        })
    }
}
