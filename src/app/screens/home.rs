//! The front door, and the list of games behind it.

use audio::Scene;
use engine::record::Record;
use jiff::Timestamp;
use night::Night;
use slint::ComponentHandle;
use store::{MatchId, Summary, games};

use crate::app::menu::{self, Menu, Tile};
use crate::app::shell::{App, Place, Screen, Seating};
use crate::app::table::{Adapter, seating};
use crate::app::{daily, models, standings, summary, tour, ui};

pub struct Home {
    /// Never empty.
    games: Vec<&'static Adapter>,
    tables: Vec<Tile>,
    pursuits: Vec<Tile>,
    doors: Vec<Tile>,
}

pub fn connect(app: &App) {
    on!(app, Shell::on_came_up, |_it: Home, app| Home::search(app));
    on!(app, Home::on_sit_down, |it: Home, app, index| {
        it.tables.get(index as usize).into_iter().for_each(|tile| (tile.act)(app));
    });
    on!(app, Home::on_pursue, |it: Home, app, index| {
        it.pursuits.get(index as usize).into_iter().for_each(|tile| (tile.act)(app));
    });
}

pub fn games(games: Vec<&'static Adapter>) -> Menu {
    let card = |game: &&'static Adapter| {
        let kind = game.kind;
        Tile::new(&game.emblem(), game.title(), (game.tagline)(), move |app| app.go(Place::Lobby(kind)))
    };
    Menu::new(ui::Screen::Games, || tr!("front door" => "Play"), move |_| games.iter().map(card).collect())
}

pub fn learn(games: Vec<&'static Adapter>) -> Menu {
    let tutorial = |game: &&'static Adapter| {
        let kind = game.kind;
        Tile::new(&game.emblem(), game.title(), tr!("A tutorial at the real table."), move |app| {
            app.go(Place::Tutorial(kind, 0))
        })
    };
    let fill =
        move |_: &App| games.iter().map(tutorial).chain(games.iter().flat_map(|it| (it.studies)())).collect();
    Menu::new(ui::Screen::Learn, || tr!("Learn"), fill)
}

impl Screen for Home {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Home
    }

    fn title(&self) -> String {
        tr!("Dice Duel")
    }

    fn enter(&mut self, app: &mut App) {
        app.close_party();
        app.ui.global::<ui::Table>().set_log(Default::default());
        app.audio.set_scene(Scene::Lobby);
        let (screen, name) = (app.ui.global::<ui::Home>(), seating::own_name(&app.settings));
        screen.set_face(app.store().face_of(&name).as_deref().map(models::face).unwrap_or_default());
        screen.set_name(text::isolated(&name).into());
        self.game(app).explain_lobby(app);
        tour::dress(app, None);
        self.pursuits =
            if tour::is_offered(app) { vec![tour::door(app), daily::door(app)] } else { Vec::new() };
        screen.set_pursuits(models::list(self.pursuits.iter().map(|tile| tile.data.clone())));
        self.doors = self.doors(app);
        menu::show(app, &self.doors);
        self.offer(app, None, None);
        // At launch the disk waits for the window.
        if app.is_up() {
            self.games.iter().for_each(|game| (game.free_tables)());
            Self::search(app);
        }
    }

    fn describe(&self, _: &App) -> String {
        menu::in_words(self.title(), self.tables.iter().chain(&self.pursuits).chain(&self.doors))
    }

    fn pick(&mut self, app: &mut App, index: usize) {
        self.doors.get(index).into_iter().for_each(|tile| (tile.act)(app));
    }
}

impl Home {
    pub fn new(games: Vec<&'static Adapter>) -> Self {
        Self { games, tables: Vec::new(), pursuits: Vec::new(), doors: Vec::new() }
    }

    fn game(&self, app: &App) -> &'static Adapter {
        self.games.iter().find(|game| game.kind == app.settings.game).unwrap_or(&self.games[0])
    }

    fn doors(&self, app: &App) -> Vec<Tile> {
        let titles: Vec<String> = self.games.iter().map(|game| game.title()).collect();
        let play =
            Tile::to_page(ui::Screen::Games, "door-play", tr!("front door" => "Play"), titles.join(", "));
        let largest = self.games.iter().filter(|game| game.phones > 0).max_by_key(|game| game.phones);
        let night = largest.filter(|_| app.offers_phones()).map(|game| {
            let (kind, detail) = (game.kind, tr!("For up to {0}, with phones as cups", night::MOST_PEOPLE));
            Tile::new("door-night", tr!("Games night"), detail, move |app| {
                app.change_settings(|settings| settings.game = kind);
                app.go(Place::Page(ui::Screen::Phones));
            })
        });
        let learn = Tile::to_page(
            ui::Screen::Learn,
            "door-learn",
            tr!("Learn"),
            tr!("Tutorials, lessons and practice"),
        );
        let detail = tr!("At a table that a link leads to");
        let online = Tile::to_page(ui::Screen::Online, "door-online", tr!("Play online"), detail);
        [Some(play), night, Some(online).filter(|_| app.offers_online()), Some(learn)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// It makes the profile in use if that is new, and finds the matches to offer.
    fn search(app: &mut App) {
        let profile = app.store().profile(&seating::own_name(&app.settings));
        app.ui.global::<ui::Home>().set_face(models::face(&profile.face));
        app.report_storage();
        let (archive, offers_nights) = (app.store().archive(), app.offers_phones());
        let find = move || {
            let night = offers_nights.then(|| archive.night_to_continue()).flatten();
            let unfinished = night.is_none().then(|| archive.newest_unfinished()).flatten();
            (archive.last_played(), unfinished.map(|it| (archive.is_last_played(&it.id), it)), night)
        };
        app.work(find, |app, (usual, unfinished, night)| {
            let onward = night.map(night_onward).or(unfinished.map(onward));
            app.at(|it: &mut Self, app| it.offer(app, usual, onward));
        });
    }

    fn offer(&mut self, app: &App, usual: Option<Record>, onward: Option<Tile>) {
        let usual = usual.and_then(|record| {
            let game = self.games.iter().find(|game| game.kind.entry().name == record.game)?;
            Some(table(game, tr!("Your usual table"), seating::as_set(&record)))
        });
        let (game, settings) = (self.game(app), &app.settings);
        let first = || {
            let record = (game.new_record)(settings, (game.players)(settings, game).ok()?);
            Some(table(game, tr!("Quick match"), record))
        };
        self.tables = usual.or_else(first).into_iter().chain(onward).collect();
        let chosen = self.tables.iter().rposition(|tile| tile.data.is_chosen).unwrap_or(0);
        self.tables.iter_mut().take(chosen).for_each(|tile| tile.data.is_chosen = false);
        app.ui.global::<ui::Menu>().set_focus(chosen as i32);
        let screen = app.ui.global::<ui::Home>();
        let tiles = self.tables.iter().map(|tile| tile.data.clone()).collect();
        screen.set_tables(models::updated(screen.get_tables(), tiles));
    }
}

fn table(game: &Adapter, title: String, record: Record) -> Tile {
    let rules = game.kind.entry().title_under(games::preset_of(&record));
    let detail = format!("{rules} · {}", summary::players_in_words(&record.players));
    let mut tile = Tile::new(&game.emblem(), title, detail, move |app| {
        app.go(Place::Table(Seating::New(Record { date: Some(Timestamp::now()), ..record.clone() })));
    });
    tile.data.is_chosen = true;
    tile
}

/// Enter takes it up, unless another match has been played since.
fn onward((is_latest, stored): (bool, Summary)) -> Tile {
    let row = summary::row(&stored);
    let parts = [summary::occasion(&stored), row.title.into(), row.figure.into()];
    let detail = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ");
    let mut tile = Tile::new("door-continue", tr!("Continue"), detail, move |app| {
        app.go(Place::Table(Seating::Stored(stored.id.clone())));
    });
    tile.data.is_chosen = is_latest;
    tile
}

fn night_onward((id, night): (MatchId, Night)) -> Tile {
    Tile::new("door-continue", tr!("Continue"), standings::row(&night).title.into(), move |app| {
        app.go(Place::Table(Seating::Night(id.clone())));
    })
}
