//! The rules that players can change, and the coach's help.

use slint::ComponentHandle;

use crate::app::ui::{MatchOptions, OptionsData};
use crate::app::{App, models};
use crate::games::duel::{self, Opener};
use crate::games::roller::Scoring;
use crate::store::settings::{Help, HexLength};

const LENGTHS: [HexLength; 3] = [HexLength::Usual, HexLength::Classic, HexLength::Timed];

pub fn connect(app: &App) {
    on!(app, MatchOptions::on_edited, |app| {
        let data = app.ui.global::<MatchOptions>().get_data();
        app.change_settings(|settings| {
            settings.duel = duel::Options {
                opener: models::pick(&Opener::ALL, data.opener).unwrap_or(Opener::First),
                points_to_win: data.points_to_win as u8,
                round_limit: data.round_limit as u8,
            };
            settings.help = Help { odds: data.odds, hint: data.hint, think_again: data.think_again };
            settings.roller.scoring = models::pick(&Scoring::ALL, data.scoring).unwrap_or_default();
            settings.advisor = data.advisor;
            settings.hex_length = models::pick(&LENGTHS, data.length).unwrap_or(HexLength::Usual);
        });
    });
}

pub fn show(app: &App) {
    let (duel, help) = (app.settings.duel, app.settings.help);
    app.ui.global::<MatchOptions>().set_data(OptionsData {
        opener: models::index_of(&Opener::ALL, &duel.opener),
        points_to_win: duel.points_to_win.into(),
        round_limit: duel.round_limit.into(),
        odds: help.odds,
        hint: help.hint,
        think_again: help.think_again,
        scoring: models::index_of(&Scoring::ALL, &app.settings.roller.scoring),
        advisor: app.settings.advisor,
        length: models::index_of(&LENGTHS, &app.settings.hex_length),
    });
}
