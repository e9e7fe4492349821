//! Dice Duel's card in the lobby, and its tutorial.

mod lobby;
mod tutorial;

use std::cell::RefCell;
use std::rc::Rc;

use engine::player::{Computer, Level};
use liars::Liars;
use liars::players::bluff_of;
use store::games::Kind;

use crate::app::felt;
use crate::app::menu::Tile;
use crate::app::table::{Adapter, new_record};
use crate::app::ui::Screen;

pub const ADAPTER: Adapter = Adapter {
    tagline: || tr!("Liar's Dice for two. Bid, bluff, and call the lie."),
    levels: &[Level::Easy, Level::Normal, Level::Hard, Level::Adaptive],
    phones: 2,
    studies: || {
        vec![
            Tile::to_page(
                Screen::Lessons,
                "door-learn",
                tr!("Lessons"),
                tr!("Short steps to good play, under any rules."),
            ),
            Tile::to_page(
                Screen::Practice,
                "preset-spot-on",
                tr!("Practice"),
                tr!("Drills, and your own mistakes again."),
            ),
            Tile::to_page(
                Screen::Analysis,
                "charm-key",
                tr!("Analysis"),
                tr!("The coach's verdict on any position."),
            ),
            Tile::to_page(Screen::Progress, "trophy", tr!("Progress"), tr!("Your rating, habits and dice.")),
        ]
    },
    connect: lobby::connect,
    tutorial: Some(|app, _| Rc::new(RefCell::new(tutorial::table(app)))),
    present: lobby::present,
    rival: |computer| Computer { bluff: Some(bluff_of(computer)), ..computer },
    new_record: |settings, players| new_record::<Liars>(settings.duel.rules(), players),
    ..felt::adapter(Kind::Duel)
};
