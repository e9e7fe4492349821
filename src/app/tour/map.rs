//! The map of the taverns.

use slint::ComponentHandle;
use tour::{Journey, Outing, Step, Table, Tavern};

use super::{dress, journey, picture, score_in_words, stars_in_words};
use crate::app::models;
use crate::app::shell::{App, Place, Screen};
use crate::app::table::seating::own_name;
use crate::app::ui::{self, Stop, TileData};

/// Where `map.svg` has each tavern's clearing.
const CLEARINGS: [(f32, f32); 7] =
    [(170., 490.), (370., 200.), (590., 500.), (800., 200.), (1010., 500.), (1220., 200.), (1430., 470.)];
const SIZE: (f32, f32) = (1600., 720.);

pub struct Map;

pub fn connect(app: &App) {
    on!(app, Tour::on_visit, |app, index| {
        Tavern::all().get(index as usize).into_iter().for_each(|tavern| app.go(Place::Tavern(tavern)));
    });
    on!(app, Tour::on_go_on, |app| app.go(Place::Tavern(next_tavern(&journey(app)))));
}

impl Screen for Map {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Tour
    }

    fn title(&self) -> String {
        tr!("The tour")
    }

    fn enter(&mut self, app: &mut App) {
        dress(app, None);
        show(app);
        catch_up(app);
    }

    fn describe(&self, app: &App) -> String {
        let journey = journey(app);
        let taverns = Tavern::all().iter().map(|it| format!("{}: {}", it.name(), state(&journey, it)));
        models::sentences([self.title()].into_iter().chain(taverns))
    }
}

/// Once every table is passed, it is the first with a star to spare.
fn next_tavern(journey: &Journey) -> &'static Tavern {
    let all = Tavern::all();
    let unfinished = all.iter().find(|tavern| journey.stars_at(tavern) < tavern.most_stars());
    journey.next_table().map(Table::tavern).or(unfinished).unwrap_or(&all[0])
}

fn state(journey: &Journey, tavern: &Tavern) -> String {
    let stars = stars_in_words([journey.stars_at(tavern), tavern.most_stars()]);
    if journey.is_open(&tavern.tables[0]) { stars } else { tr!("Not open yet") }
}

fn show(app: &App) {
    let (screen, journey) = (app.ui.global::<ui::Tour>(), journey(app));
    let next = next_tavern(&journey);
    let stop = |(tavern, (x, y)): (&Tavern, (f32, f32))| Stop {
        art: picture(tavern).into(),
        name: tavern.name().into(),
        stars: format!("{} / {}", journey.stars_at(tavern), tavern.most_stars()).into(),
        state: state(&journey, tavern).into(),
        x: x / SIZE.0,
        y: y / SIZE.1,
        is_open: journey.is_open(&tavern.tables[0]),
        is_next: tavern == next,
    };
    let stops: Vec<Stop> = Tavern::all().iter().zip(CLEARINGS).map(stop).collect();
    let tile = |Stop { art, name, state, is_next, .. }| TileData {
        art,
        title: name,
        detail: state,
        is_chosen: is_next,
        ..TileData::default()
    };
    screen.set_list(models::updated(screen.get_list(), stops.iter().cloned().map(tile).collect()));
    screen.set_stops(models::updated(screen.get_stops(), stops));
    screen.set_onward(tr!("Go to: {0}", next.name()).into());
    screen.set_stars(score_in_words(&journey).into());
}

/// A match can end without its result being seen, as when the program is killed.
fn catch_up(app: &mut App) {
    let (name, journey, archive) = (own_name(&app.settings), journey(app), app.store().archive());
    let judge = move || {
        let outings: Vec<Outing> = archive.uncounted(&name, &journey).iter().filter_map(Outing::of).collect();
        (name, outings)
    };
    app.work_regardless(judge, |app, (name, outings)| {
        if outings.is_empty() {
            return;
        }
        outings.into_iter().for_each(|outing| app.store().note::<Journey>(&name, Step::Played(outing)));
        app.report_storage();
        if matches!(app.screen(), ui::Screen::Tour | ui::Screen::Tavern) {
            app.enter();
        }
    });
}
