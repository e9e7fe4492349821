//! A game, and the record that grows with it. It trusts its caller; players go through the host.

use std::sync::Arc;

use jiff::Timestamp;
use serde::Serialize;
use serde_json::Value;

use crate::game::{Game, Turn, Viewer};
use crate::moved_by::{StandIn, Substitute};
use crate::player::Player;
use crate::record::{FORMAT, Record};
use crate::replay::{Invalid, play_through};
use crate::seat::Seat;

#[derive(Clone)]
pub struct Session<G> {
    game: G,
    record: Record,
}

impl<G: Game> Session<G> {
    pub fn new(options: G::Options, players: Vec<Player>, date: Option<Timestamp>) -> Self {
        let (seats, (name, fields)) = (players.len(), G::write_options(&options));
        let record = Record {
            format: FORMAT,
            game: name.to_owned(),
            date,
            event: None,
            options: fields.into(),
            players,
            phones_used: Vec::new(),
            table_id: None,
            moved_by: Default::default(),
            steps: Default::default(),
            unknown: Default::default(),
        };
        Self { game: G::start(options, seats), record }
    }

    /// From a position that no steps lead to. Its record is of no use.
    pub fn midway(game: G, options: G::Options, players: Vec<Player>) -> Self {
        Self { game, ..Self::new(options, players, None) }
    }

    pub fn resume(record: Record) -> Result<Self, Invalid> {
        Ok(Self { game: play_through(&record)?, record })
    }

    pub fn play(&mut self, step: &G::Step) -> Result<(), G::Refusal> {
        self.game.play(step)?;
        self.record.steps.push(json(step));
        Ok(())
    }

    /// Lets chance take its turn.
    pub fn roll(&mut self, dice: &mut impl rand::Rng) -> Result<(), G::Refusal> {
        self.play(&self.game.draw(dice))
    }

    pub fn note_help(&mut self, seat: Seat) {
        if let Some(player) = self.record.players.get_mut(seat.index()) {
            player.helped = true;
        }
    }

    /// The latest step was a computer's, for the person in `seat`.
    pub fn note_stand_in(&mut self, seat: Seat) {
        let step = self.record.steps.len();
        Arc::make_mut(&mut self.record.moved_by).stand_ins.push(StandIn { step, seat });
    }

    pub fn note_substitute(&mut self, seat: Seat, name: String) {
        let from = self.record.steps.len() + 1;
        Arc::make_mut(&mut self.record.moved_by).substitutes.push(Substitute { from, seat, name });
    }

    pub fn note_table(&mut self, id: String) {
        self.record.table_id = Some(id);
    }

    /// One more phone has held the seat. Whoever has it from the start is a guest.
    pub fn note_phone(&mut self, seat: Seat) {
        let Record { phones_used, players, steps, .. } = &mut self.record;
        players[seat.index()].guest |= steps.is_empty();
        phones_used.resize(players.len(), 0);
        phones_used[seat.index()] = phones_used[seat.index()].saturating_add(1);
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn turn(&self) -> Turn {
        self.game.turn()
    }

    pub fn view(&self, viewer: Viewer) -> G::View {
        self.game.view(viewer)
    }

    pub fn record(&self) -> &Record {
        &self.record
    }
}

fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("steps and options are plain data")
}
