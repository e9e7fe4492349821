//! What the computers say.

use liars::rules::View;
use night::talk::{Moment, remarks};

use super::FeltTable;
use crate::app::models;
use crate::app::shell::App;

impl FeltTable {
    pub(super) fn let_talk(&mut self, app: &mut App, moment: Moment, view: &View) {
        self.hush();
        for (seat, line) in remarks(moment, view, &self.live.players, &mut self.said, &mut app.animation) {
            self.talk[seat] = line.words();
        }
    }

    pub(super) fn hush(&mut self) {
        self.talk = self.talk.iter().map(|_| String::new()).collect();
    }

    pub(super) fn quotes(&self) -> String {
        let speakers = self.talk.seats().filter(|&seat| !self.talk[seat].is_empty());
        models::sentences(speakers.map(|seat| tr!("{0}: “{1}”", self.cast.names[seat], self.talk[seat])))
    }
}
