//! The one function that gives a seat its view.

use serde::Serialize;

use crate::game::{Game, Standing, Turn, Viewer};
use crate::record::Record;
use crate::seat::{BySeat, Seat};
use crate::session::Session;

/// All that a seat, or an onlooker, is told after `at` steps.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SeatView<G: Game> {
    pub at: usize,
    pub turn: Turn,
    /// Empty unless it is the viewer's turn.
    pub legal: Vec<G::Step>,
    /// What the viewer may play although it is not their turn.
    pub out_of_turn: Option<G::Step>,
    pub standing: Standing,
    /// How many moves a computer has made for each seat's person.
    pub stand_in_moves: BySeat<usize>,
    pub view: G::View,
}

impl<G: Game> SeatView<G> {
    pub(crate) fn of(session: &Session<G>, viewer: Viewer) -> Self {
        let (game, turn) = (session.game(), session.turn());
        let is_own_turn = matches!(turn, Turn::Seat(seat) if viewer == Viewer::Seat(seat));
        let legal = if is_own_turn { game.legal_moves() } else { Vec::new() };
        let Record { steps, players, moved_by, .. } = session.record();
        let stand_in_moves = Seat::among(players.len()).map(|seat| moved_by.stand_in_moves(seat)).collect();
        Self {
            at: steps.len(),
            turn,
            legal,
            out_of_turn: if let Viewer::Seat(seat) = viewer { game.move_out_of_turn(seat) } else { None },
            standing: game.standing(),
            stand_in_moves,
            view: session.view(viewer),
        }
    }
}
