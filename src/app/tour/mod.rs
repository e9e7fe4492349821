//! The tour's screens.

mod map;
mod notebook;
mod outfit;
mod spoils;
mod tavern;

pub use map::Map;
pub use notebook::notebook;
pub use outfit::{Wardrobe, dress};
pub use spoils::settle;
pub use tavern::{Taproom, lesson};

use engine::player::Player;
use jiff::Timestamp;
use store::games::Kind;
use tour::{Journey, Table, Tavern};

use crate::app::menu::Tile;
use crate::app::shell::{App, Place, Seating};
use crate::app::table::seating::own_name;
use crate::app::ui;

pub fn connect(app: &App) {
    map::connect(app);
    outfit::connect(app);
    tavern::connect(app);
}

/// Like the daily deal, it takes both games of Liar's Dice, which a kiosk may not offer.
pub fn is_offered(app: &App) -> bool {
    app.kiosk().is_none_or(|kiosk| [Kind::Duel, Kind::Dudo].iter().all(|kind| kiosk.games.contains(kind)))
}

/// On the front door.
pub fn door(app: &App) -> Tile {
    let journey = journey(app);
    let detail = match (journey.next_table(), all_stars(&journey)) {
        (_, [0, _]) => tr!("Seven taverns, each with its rules and rivals"),
        (Some(next), [won, all]) => format!("{} · {}", next.tavern().name(), stars_in_words([won, all])),
        (None, _) => score_in_words(&journey),
    };
    Tile::to_page(ui::Screen::Tour, "door-tour", tr!("The tour"), detail)
}

/// Of the profile in use.
fn journey(app: &App) -> Journey {
    app.store().log(&own_name(&app.settings))
}

/// Those won, and all.
fn all_stars(journey: &Journey) -> [usize; 2] {
    let taverns = || Tavern::all().iter();
    [taverns().map(|tavern| journey.stars_at(tavern)).sum(), taverns().map(Tavern::most_stars).sum()]
}

fn stars_in_words([won, all]: [usize; 2]) -> String {
    tr!("{0} of {1} stars", won, all)
}

pub fn score_in_words(journey: &Journey) -> String {
    let stars = stars_in_words(all_stars(journey));
    if journey.next_table().is_some() { stars } else { format!("{} · {stars}", tr!("Tour complete")) }
}

fn picture(tavern: &Tavern) -> String {
    format!("tavern-{}", tavern.id)
}

fn sit_down(app: &mut App, table: &Table) {
    let (person, tries) = (Player::person(&own_name(&app.settings)), journey(app).tries(table));
    app.go(Place::Table(Seating::New(table.record(person, tries, Timestamp::now()))));
}

/// By way of the map, so that Back leads there.
fn return_to(app: &mut App, tavern: &'static Tavern) {
    app.go_back();
    app.go(Place::Page(ui::Screen::Tour));
    app.go(Place::Tavern(tavern));
}
