//! One adapter for each screen that the games share or that the coach has.

mod about;
mod chart;
mod files;
mod history;
mod log;
mod options;
mod progress;
mod review;

pub mod lobby;
pub mod practice;
pub mod replay;
pub mod result;
pub mod settings;

use slint::ComponentHandle;

use super::ui::{History, Screen, Shell};
use super::{App, roller, table};
use crate::audio::Scene;

#[derive(Default)]
pub struct State {
    files: files::State,
    history: history::State,
    lobby: lobby::State,
    log: Option<log::State>,
    practice: practice::State,
    progress: progress::State,
    replay: Option<replay::State>,
    result: Option<result::State>,
    review: Option<review::State>,
}

pub fn connect(app: &App) {
    about::connect(app);
    files::connect(app);
    history::connect(app);
    lobby::connect(app);
    log::connect(app);
    options::connect(app);
    practice::connect(app);
    progress::connect(app);
    replay::connect(app);
    result::connect(app);
    review::connect(app);
    settings::connect(app);
}

/// Fills the screen that has just been opened or returned to.
pub fn enter(app: &mut App) {
    match app.screen() {
        Screen::Lobby => {
            app.table = None;
            app.screens = State::default();
            app.audio.set_scene(Scene::Lobby);
            lobby::enter(app);
        }
        Screen::Options => options::show(app),
        Screen::Rules | Screen::Licence => {}
        Screen::About => about::show(app),
        Screen::Table => table::with_table(app, |table, app| table.resume(app)),
        Screen::Result => result::show(app),
        Screen::Log => log::show(app),
        Screen::History => history::enter(app),
        Screen::Files => files::enter(app),
        Screen::Replay => replay::enter(app),
        Screen::Review => review::enter(app),
        Screen::Practice => practice::enter(app),
        Screen::Progress => progress::enter(app),
        Screen::Odds => roller::odds::enter(app),
        Screen::Settings => settings::show(app),
    }
}

pub fn title(app: &App) -> String {
    match app.screen() {
        Screen::Lobby | Screen::Table => tr!("Dice Duel"),
        Screen::Options => tr!("Options"),
        Screen::Rules => tr!("How to play"),
        Screen::Result => tr!("Match result"),
        Screen::Log => tr!("Log"),
        Screen::History => tr!("History"),
        Screen::Files => app.screens.files.title(),
        Screen::Replay => tr!("Replay"),
        Screen::Review => tr!("Review"),
        Screen::Practice => tr!("Practice"),
        Screen::Progress => tr!("Progress"),
        Screen::Odds => tr!("Odds"),
        Screen::Settings => tr!("Settings"),
        Screen::About => tr!("About"),
        Screen::Licence => tr!("Licence"),
    }
}

/// The state, for a screen reader.
pub fn describe(app: &App) -> String {
    let state = match app.screen() {
        Screen::Table => app.table.as_ref().map(|table| table.describe()),
        Screen::Replay => app.screens.replay.as_ref().map(replay::State::describe),
        Screen::Result => Some(result::describe(app)),
        Screen::Practice => Some(app.screens.practice.describe()),
        Screen::Review => Some(review::describe(app)),
        Screen::Progress => Some(progress::describe(app)),
        Screen::Rules => Some(app.ui.global::<Shell>().get_page_text().into()),
        Screen::About => Some(about::describe(app)),
        Screen::Licence => Some(about::licence_text(app)),
        Screen::Log => Some(log::describe(app)),
        Screen::History => Some(app.ui.global::<History>().get_summary().into()),
        Screen::Odds => Some(roller::odds::describe(app)),
        _ => None,
    };
    state.unwrap_or_else(|| title(app))
}
