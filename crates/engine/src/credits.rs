//! Whose name stands on each step of a match.

use std::sync::Arc;

use serde::Serialize;
use text;

use super::game::{Game, LogLine, names};
use super::moved_by::MovedBy;
use super::player::{Player, same_name};
use super::record::Record;
use super::seat::{BySeat, Seat};

/// The names in a round, from 1, at its move number so many, from 0.
pub type NamesIn<'a> = &'a dyn Fn(usize, usize) -> BySeat<String>;

/// Steps count from 1.
#[derive(Clone, Debug)]
pub struct Credits {
    /// As the match began.
    names: BySeat<String>,
    moved_by: Arc<MovedBy>,
    is_for_screen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Maker {
    /// The person or computer that the record names.
    Player,
    StandIn,
    Substitute,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CreditedLine {
    pub line: LogLine,
    /// Empty for a line that is nobody's move.
    pub name: String,
    pub maker: Option<Maker>,
}

impl Credits {
    pub fn of<G: Game>(record: &Record) -> Self {
        Self { names: names::<G>(&record.players), moved_by: record.moved_by.clone(), is_for_screen: false }
    }

    /// A name from right to left then does not draw the words and figures around it along.
    pub fn for_screen(self) -> Self {
        Self { is_for_screen: true, ..self }
    }

    /// Of those who have the seats now.
    pub fn names(&self) -> BySeat<String> {
        self.names_at(usize::MAX)
    }

    /// Of those who had the seats at that step, with a stand-in in the place of the one it moved for.
    pub fn names_at(&self, step: usize) -> BySeat<String> {
        let name = |seat| match self.maker(seat, step) {
            Maker::StandIn => tr!("Stand-in for {0}", self.shown(seat, step)),
            Maker::Player | Maker::Substitute => self.shown(seat, step),
        };
        self.names.seats().map(name).collect()
    }

    /// The name of whoever had the seat at that step, even if they were away.
    pub fn sitter(&self, seat: Seat, step: usize) -> String {
        let substitute = self.moved_by.substitute_at(seat, step);
        substitute.map_or_else(|| self.names[seat].clone(), |it| Player::person(&it.name).shown_name(seat))
    }

    /// Whether the move of `seat` at that step was made by the player of this name.
    pub fn is_by(&self, name: &str, seat: Seat, step: usize) -> bool {
        self.maker(seat, step) != Maker::StandIn && same_name(&self.sitter(seat, step), name)
    }

    pub fn maker(&self, seat: Seat, step: usize) -> Maker {
        match self.moved_by.substitute_at(seat, step) {
            _ if self.moved_by.stand_in_at(step) == Some(seat) => Maker::StandIn,
            Some(_) => Maker::Substitute,
            None => Maker::Player,
        }
    }

    /// What a result must add, so that nobody is credited with another's play.
    pub fn remarks(&self) -> Vec<String> {
        let mut stood_in: Vec<(String, usize)> = Vec::new();
        for name in self.moved_by.stand_ins.iter().map(|it| self.shown(it.seat, it.step)) {
            match stood_in.iter_mut().find(|known| known.0 == name) {
                Some((_, moves)) => *moves += 1,
                None => stood_in.push((name, 1)),
            }
        }
        let mut sitters: BySeat<String> = self.names.iter().map(|name| self.dressed(name)).collect();
        let changes = self.moved_by.substitutes.iter().map(|it| {
            let name = self.dressed(&Player::person(&it.name).shown_name(it.seat));
            let was = std::mem::replace(&mut sitters[it.seat], name.clone());
            tr!("{0} took over from {1}.", name, was)
        });
        let stand_in = |(name, moves)| {
            trn!("A computer made {n} move for {0}.", "A computer made {n} moves for {0}.", moves, name)
        };
        changes.chain(stood_in.into_iter().map(stand_in)).collect()
    }

    /// The log from `first_round` on, of the view after `at` steps, which is in round `round`.
    pub fn log<G: Game>(
        &self,
        view: &G::View,
        at: usize,
        round: usize,
        first_round: usize,
    ) -> Vec<CreditedLine> {
        if self.moved_by.is_empty() {
            let names = self.names();
            return G::log(view, &names, first_round)
                .into_iter()
                .map(|line| self.credit(line, &names, at))
                .collect();
        }
        // A name holds no control character, so these can keep the names' places in one telling of the match.
        let blanks: BySeat<String> =
            (1..).take(self.names.len()).map(|code: u8| char::from(code).into()).collect();
        let mut later_moves = 0;
        let fill = |mut line: LogLine| {
            // Where seats change hands, a round is one roll and then a line for each move.
            let step = at.saturating_sub(later_moves + round.saturating_sub(line.round));
            later_moves += usize::from(line.seat.is_some());
            let names = self.names_at(step);
            for text in [&mut line.action, &mut line.result] {
                *text = blanks
                    .iter()
                    .zip(names.iter())
                    .fold(text.clone(), |text, (blank, name)| text.replace(blank, name));
            }
            self.credit(line, &names, step)
        };
        let mut lines: Vec<_> = G::log(view, &blanks, first_round).into_iter().rev().map(fill).collect();
        lines.reverse();
        lines
    }

    fn credit(&self, line: LogLine, names: &BySeat<String>, step: usize) -> CreditedLine {
        let name = line.seat.map(|seat| names[seat].clone()).unwrap_or_default();
        CreditedLine { name, maker: line.seat.map(|seat| self.maker(seat, step)), line }
    }

    fn shown(&self, seat: Seat, step: usize) -> String {
        self.dressed(&self.sitter(seat, step))
    }

    fn dressed(&self, name: &str) -> String {
        if self.is_for_screen { text::isolated(name) } else { name.to_owned() }
    }
}
