//! The rest of a round from the board, at the real table.

use std::cell::RefCell;
use std::rc::Rc;

use engine::session::Session;
use liars::analysis::Analysis;
use liars::rules::Liars;

use crate::app::felt::{self, FeltTable, Lesson};
use crate::app::games;
use crate::app::shell::{App, Screen, Setup};

/// The hidden hands are drawn to fit their bids.
pub fn play_on(
    app: &mut App,
    Setup { round, players, .. }: Setup,
) -> Result<Rc<RefCell<dyn Screen>>, String> {
    games::of(felt::kind_of(round.rules)).select(app);
    let dealt = |position| Liars::at(&position, Analysis::deal(&position, &mut app.animation)).ok();
    let game = round
        .position(round.bids.len())
        .and_then(dealt)
        .ok_or_else(|| tr!("This position cannot be played on."))?;
    let lesson = Lesson { title: tr!("Playing on"), onward: tr!("Back to the board"), ..Lesson::default() };
    Ok(Rc::new(RefCell::new(FeltTable::teaching(app, Session::midway(game, round.rules, players), lesson))))
}
