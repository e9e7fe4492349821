//! The table of Liar's Dice under any rules: its flow, its picker and its felt.

mod board;
mod company;
mod cutting_in;
mod debrief;
mod flow;
mod help;
mod labels;
mod lesson;
mod panel;
mod result;
mod reveal;
mod scene;
mod table;
mod talk;
mod teaching;
mod turn;
mod watching;

pub mod picker;
pub mod remarks;
pub mod speech;
pub mod stage;

pub use board::{Board, Names};
#[cfg(feature = "phones")]
pub use debrief::mind;
pub use flow::{FeltTable, Phase};
pub use help::{likely_count, present_help};
pub use labels::{cost_in_words, exact_in_words, hands_in_words, ones_in_words};
pub use lesson::Lesson;
use liars::rules::Rules;
use store::games::Kind;
use store::settings::Settings;
pub use teaching::explain;

use crate::app::shell::App;
use crate::app::table::Adapter;

/// What the presets share.
pub const fn adapter(kind: Kind) -> Adapter {
    Adapter {
        free_tables: || {
            liars::analysis::forget_rivals();
            liars::book::forget_unpacked();
        },
        dress_result: result::dress,
        has_review: true,
        has_wide_options: true,
        ..Adapter::of::<FeltTable, scene::FeltScene>(kind)
    }
}

/// The lobby's card for these rules.
pub fn kind_of(rules: Rules) -> Kind {
    if rules.is_duel() { Kind::Duel } else { Kind::Dudo }
}

/// Those of the game that the lobby shows.
pub fn chosen_rules(settings: &Settings) -> Rules {
    if settings.game == Kind::Dudo { settings.dudo } else { Rules::DUEL }
}

pub fn connect(app: &App) {
    picker::connect(app);
    help::connect(app);
    on!(app, Course::on_act, |app, action| app.at_any(|screen, app| screen.act(app, action)));
    on!(app, Course::on_cut_in, |table: FeltTable, app, place| table.cut_in_from(app, place as usize));
}
