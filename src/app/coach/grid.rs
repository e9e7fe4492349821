//! The moves of one turn as a grid: a column for each face, from its lowest raise upwards.

use engine::dice::Face;
use liars::analysis::Rated;
use liars::rules::{Bid, Move, Round};
use text::{estimate, percent};

use crate::app::ui::MoveCell;

pub const ROWS: u8 = 4;

/// What is known of the moves.
pub enum Figures<'a> {
    /// The player's own, the best first.
    Rated(&'a [Rated]),
    /// How often the next player makes each.
    Replies(&'a [(Move, f64)]),
}

/// How far above its face's lowest raise a bid is.
pub fn row_of(round: &Round, bid: Bid) -> u8 {
    round
        .terms
        .lowest(round.standing_bid(), bid.face)
        .map_or(0, |lowest| bid.quantity.saturating_sub(lowest.quantity))
}

pub fn has_row(round: &Round, row: u8) -> bool {
    Face::ALL.into_iter().any(|face| bid_at(round, face, row).is_some())
}

fn bid_at(round: &Round, face: Face, row: u8) -> Option<Bid> {
    let lowest = round.terms.lowest(round.standing_bid(), face)?;
    Some(Bid { quantity: lowest.quantity.saturating_add(row), face })
        .filter(|bid| bid.quantity <= round.terms.most())
}

/// Row by row, and then the challenge and exact. `None` where there is no such move.
pub fn moves(round: &Round, first_row: u8) -> Vec<Option<Move>> {
    let bids = (first_row..first_row + ROWS)
        .flat_map(|row| Face::ALL.map(|face| bid_at(round, face, row).map(Move::Bid)));
    let call = |call| round.terms.check(round.standing_bid(), call).ok().map(|()| call);
    bids.chain([Move::Challenge, Move::Exact].map(call)).collect()
}

pub fn cell(action: Option<Move>, figures: &Figures, chosen: Option<Move>) -> MoveCell {
    let Some(action) = action else { return MoveCell::default() };
    let (name, title) = match action {
        Move::Bid(bid) => (bid.in_words(), format!("{}×", bid.quantity)),
        Move::Challenge => (tr!("Challenge"), tr!("Challenge")),
        Move::Exact => (tr!("Exact"), tr!("Exact")),
    };
    let plain = MoveCell {
        title: title.into(),
        spoken: name.as_str().into(),
        is_chosen: chosen == Some(action),
        ..MoveCell::default()
    };
    match figures {
        Figures::Rated(moves) => {
            moves.iter().find(|rated| rated.action == action).map_or(plain.clone(), |rated| MoveCell {
                figure: short(&rated.chance_text()).into(),
                // Ten points below the best is a blunder, and has no glow left.
                glow: (1.0 - (moves[0].chance - rated.chance) * 10.0).clamp(0.0, 1.0) as f32,
                share: rated.sound as f32,
                spoken: tr!(
                    "{0}: chance {1}; sound play makes it {2} of the time",
                    name,
                    rated.chance_text(),
                    percent(rated.sound)
                )
                .into(),
                ..plain
            })
        }
        Figures::Replies(replies) => {
            replies.iter().find(|it| it.0 == action && it.1 >= 0.005).map_or(plain.clone(), |&(_, share)| {
                MoveCell {
                    figure: short(&estimate(share)).into(),
                    share: share as f32,
                    spoken: tr!("{0}: made {1} of the time", name, estimate(share)).into(),
                    ..plain
                }
            })
        }
    }
}

/// "under 1%" does not fit a cell.
fn short(chance: &str) -> String {
    match chance {
        _ if chance == estimate(0.0) => "<1%".into(),
        _ if chance == estimate(1.0) => ">99%".into(),
        _ => chance.replace(['\u{a0}', '\u{202f}', ' '], ""),
    }
}
