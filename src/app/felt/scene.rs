//! A match of Liar's Dice in the replay.

use engine::game::Viewer;
use engine::record::Record;
use engine::replay::{Invalid, Replay, Timeline};
use liars::Liars;

use super::stage::{self, Cast, Count};
use super::{Board, remarks, speech};
use crate::app::shell::{App, Setup};
use crate::app::table::{self, Coaching, Scene, replay_of};

pub struct FeltScene {
    replay: Replay<Liars>,
    record: Record,
}

impl FeltScene {
    fn board(&self, position: usize, viewer: Viewer) -> Board {
        Board::of(&self.replay.view(position, viewer), &self.replay.names(position))
    }
}

impl Scene for FeltScene {
    fn new(_: &App, record: &Record) -> Result<Self, Invalid> {
        Ok(Self { replay: replay_of(record)?, record: record.clone() })
    }

    fn timeline(&self) -> &dyn Timeline {
        &self.replay
    }

    fn show(&self, app: &App, position: usize, viewer: Viewer) {
        super::explain(app, self.replay.view(0, viewer).rules);
        let board = self.board(position, viewer);
        let count = if self.replay.moments(position, viewer).is_empty() { Count::None } else { Count::Done };
        let mut cast = Cast::of(&self.record.players);
        cast.names = self.replay.names(position);
        stage::show(app, &cast, stage::data(&board, &cast, count));
        table::show_heading(app, &board.title, &tr!("Replay"));
    }

    fn news(&self, position: usize, viewer: Viewer) -> String {
        speech::news(&self.board(position, viewer), &self.replay.names(position))
    }

    fn describe(&self, position: usize, viewer: Viewer) -> String {
        speech::describe(&self.board(position, viewer), &self.replay.names(position))
    }

    fn coaching(&self) -> Option<Coaching> {
        Some(remarks::coaching(self.replay.view(self.replay.last(), Viewer::Referee), self.record.clone()))
    }

    /// With all dice open, it is the turn that has just been played.
    fn setup(&self, position: usize, viewer: Viewer) -> Option<Setup> {
        let round = self.board(position, viewer).round?;
        let bids = round.bids.len().saturating_sub(usize::from(round.ending.is_none()));
        let players = self.record.seated_at(position);
        match viewer {
            Viewer::Seat(seat) if seat != round.mover(bids) => {
                Setup::of(&round, seat, round.bids.len(), &players)
            }
            _ => Setup::of(&round, round.mover(bids), bids, &players),
        }
    }
}
