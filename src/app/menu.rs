//! A screen of large choices.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::models;
use crate::app::shell::{App, Place, Screen};
use crate::app::ui::{self, TileData};

pub struct Tile {
    pub data: TileData,
    pub act: Rc<dyn Fn(&mut App)>,
}

impl Tile {
    pub fn new(art: &str, title: String, detail: String, act: impl Fn(&mut App) + 'static) -> Self {
        let data =
            TileData { art: art.into(), title: title.into(), detail: detail.into(), ..TileData::default() };
        Self { data, act: Rc::new(act) }
    }

    pub fn to_page(page: ui::Screen, art: &str, title: String, detail: String) -> Self {
        Self::new(art, title, detail, move |app| app.go(Place::Page(page)))
    }
}

/// What an event makes of a match's result. It is asked anew, since the verdict or the language can change.
pub trait Sequel {
    /// In place of the rematch and of the front door.
    fn ways(&self) -> [Tile; 2];
    fn spoils(&self) -> ui::Spoils {
        ui::Spoils::default()
    }
}

type Fill = dyn Fn(&App) -> Vec<Tile>;

pub struct Menu {
    kind: ui::Screen,
    title: fn() -> String,
    fill: Box<Fill>,
    tiles: Vec<Tile>,
    /// The focus returns to it.
    picked: Option<usize>,
}

pub fn connect(app: &App) {
    on!(app, Menu::on_pick, |app, index| app.at_any(|screen, app| screen.pick(app, index as usize)));
}

impl Menu {
    pub fn new(kind: ui::Screen, title: fn() -> String, fill: impl Fn(&App) -> Vec<Tile> + 'static) -> Self {
        Self { kind, title, fill: Box::new(fill), tiles: Vec::new(), picked: None }
    }
}

impl Screen for Menu {
    fn kind(&self) -> ui::Screen {
        self.kind
    }

    fn title(&self) -> String {
        (self.title)()
    }

    fn enter(&mut self, app: &mut App) {
        self.tiles = (self.fill)(app);
        show(app, &self.tiles);
        if let Some(picked) = self.picked.filter(|&it| it < self.tiles.len()) {
            app.ui.global::<ui::Menu>().set_focus(picked as i32);
        }
    }

    fn describe(&self, _: &App) -> String {
        in_words(self.title(), &self.tiles)
    }

    fn pick(&mut self, app: &mut App, index: usize) {
        self.picked = Some(index);
        self.tiles.get(index).into_iter().for_each(|tile| (tile.act)(app));
    }
}

pub fn show(app: &App, tiles: &[Tile]) {
    let screen = app.ui.global::<ui::Menu>();
    screen.set_focus(tiles.iter().position(|tile| tile.data.is_chosen).unwrap_or(0) as i32);
    screen.set_tiles(models::list(tiles.iter().map(|tile| tile.data.clone())));
}

pub fn in_words<'a>(title: String, tiles: impl IntoIterator<Item = &'a Tile>) -> String {
    models::sentences([title].into_iter().chain(tiles.into_iter().map(|tile| tile.data.title.to_string())))
}
