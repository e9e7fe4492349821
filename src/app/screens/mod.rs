//! The screens that all games share. They name no game, and do not know each other.

pub mod about;
pub mod history;
pub mod home;
pub mod lobby;
pub mod log;
pub mod options;
pub mod podium;
pub mod profiles;
pub mod replay;
pub mod result;
pub mod rules;
pub mod settings;

use crate::app::shell::App;

pub fn connect(app: &App) {
    about::connect(app);
    history::connect(app);
    home::connect(app);
    podium::connect(app);
    profiles::connect(app);
    lobby::connect(app);
    log::connect(app);
    replay::connect(app);
    result::connect(app);
    settings::connect(app);
}
