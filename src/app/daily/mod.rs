//! The daily deal's screens, and the day's expedition.

mod deal;
mod expedition;
mod today;

pub use deal::Deal;
pub use expedition::settle;
pub use today::{Today, connect};

use daily::{Diary, POSITIONS, streak_in_words};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::app::menu::Tile;
use crate::app::shell::App;
use crate::app::table::seating::own_name;
use crate::app::ui;

/// On the front door. It never reminds anyone of a day that they missed.
pub fn door(app: &App) -> Tile {
    let (diary, today) = (diary(app), app.today());
    let day = diary.day(today);
    let state = match day.answers.len() {
        0 => tr!("Five positions, the same for everyone"),
        _ if day.is_done() => tr!("{0} of 100 points", day.points()),
        answered => tr!("{0} of {1} answered", answered, POSITIONS),
    };
    let streak = Some(diary.streak(today)).filter(|&days| days > 1).map(streak_in_words);
    let detail = [state].into_iter().chain(streak).collect::<Vec<_>>().join(" · ");
    Tile::to_page(ui::Screen::Daily, "door-daily", tr!("Daily deal"), detail)
}

/// Of the profile in use, once it knows of any journey to another time zone.
fn diary(app: &App) -> Diary {
    let name = own_name(&app.settings);
    let mut diary: Diary = app.store().log(&name);
    if let Some(arrival) = diary.arrival(app.today(), TimeZone::system().to_offset(Timestamp::now())) {
        diary.note(&arrival);
        app.store().note::<Diary>(&name, arrival);
    }
    diary
}
