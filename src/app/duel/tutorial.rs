//! One scripted round at the real table. It is not stored.

use super::DuelTable;
use crate::app::App;
use crate::app::table::{self, Live, Table};
use crate::cast;
use crate::engine::player::{Computer, Level, Player};
use crate::engine::session::Session;
use crate::games::duel::{Duel, Move, Options, Round};

const BIDS: [&str; 4] = ["2x4", "2x6", "3x4", "4x6"];

pub fn start(app: &mut App) {
    let teacher = cast::player(Computer { level: Level::Easy, bluff: None });
    let players = vec![Player::person(&app.settings.names[0]), teacher];
    let mut record = Session::<Duel>::new(Options::default(), players, None).record().clone();
    record.steps.push(serde_json::json!({"roll": [[1, 2, 4, 4, 5], [3, 4, 5, 6, 6]]}));
    let mut lesson = DuelTable::new(Live::new(record, None).expect("the tests play the tutorial"));
    lesson.is_tutorial = true;
    app.change_settings(|settings| settings.tutorial_seen = true);
    table::sit_down(app, Box::new(lesson));
}

pub(super) fn next_move(round: &Round) -> Option<Move> {
    BIDS.get(round.bids.len()).map_or(Some(Move::Challenge), |bid| bid.parse().ok().map(Move::Bid))
}

pub(super) fn advice(round: &Round) -> String {
    match round.bids.len() {
        0 => tr!(
            "A bid says how many of all ten dice show a face. You hold two 4s, so that is safe: choose 2, then the 4, and bid."
        ),
        2 => tr!(
            "Pip raised to a higher face. You can raise to more dice. Pip probably holds a 4 as well, so bid three 4s."
        ),
        4 => tr!(
            "You hold no 6s, so Pip would need all four under his cup. That smells like a bluff. Challenge!"
        ),
        _ => String::new(),
    }
}

pub(super) fn farewell() -> String {
    tr!("That is the whole game. Three rounds win a match, and you may bluff too.")
}
