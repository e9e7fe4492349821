//! How a game describes itself to the screens that all games share.

use std::cell::RefCell;
use std::rc::Rc;

use cast::Character;
use engine::game::Game;
use engine::player::{Computer, Level, Player};
use engine::record::Record;
use engine::replay::Invalid;
use engine::session::Session;
use jiff::Timestamp;
use slint::ComponentHandle;
use store::Shelf;
use store::games;
use store::settings::Settings;

use super::{Scene, StoredMatches, Table, Tally, seating, tally};
use crate::app::menu::Tile;
use crate::app::shell::{App, Screen};
use crate::app::ui::{self, ResultData};

type OpenTable = fn(&App, Record, Option<Shelf>) -> Result<Rc<RefCell<dyn Screen>>, Invalid>;
type OpenLesson = fn(&App, usize) -> Rc<RefCell<dyn Screen>>;
type OpenScene = fn(&App, &Record) -> Result<Box<dyn Scene>, Invalid>;

pub struct Adapter {
    pub kind: games::Kind,
    pub tagline: fn() -> String,
    pub connect: fn(&App),
    /// Fills its own lobby card and options.
    pub present: fn(&mut App),
    /// The levels that its lobby offers.
    pub levels: &'static [Level],
    /// The players of a match as its lobby is set, or why it cannot start.
    pub players: fn(&Settings, &Adapter) -> Result<Vec<Player>, String>,
    /// Whether chance picks who opens. `None` where the seats say so.
    pub draws_opener: Option<fn(&Settings) -> bool>,
    /// How many can play it with phones.
    pub phones: usize,
    /// What Learn offers beside its tutorial.
    pub studies: fn() -> Vec<Tile>,
    /// How each opponent plays it.
    pub blurb: fn(Character) -> String,
    /// The computer that the lobby has chosen, as its record names it.
    pub rival: fn(Computer) -> Computer,
    /// Who plays on a kiosk's attract screen.
    pub demonstrators: fn() -> Vec<Player>,
    /// Frees the tables that play and its coach have filled.
    pub free_tables: fn(),
    /// Makes the rules of this match the ones that How to play states.
    pub explain: fn(&App, &Record),
    /// Changes what the result screen says of a match.
    pub dress_result: fn(&mut App, &Record, &mut ResultData),
    /// Sets a result beside the stored ones, on a worker.
    pub tally: fn(&Record, StoredMatches) -> Option<Tally>,
    pub has_review: bool,
    /// Whether its log needs more room for results than for moves.
    pub has_long_results: bool,
    /// Whether its options stand in two columns.
    pub has_wide_options: bool,
    pub new_record: fn(&Settings, Vec<Player>) -> Record,
    pub table: OpenTable,
    pub scene: OpenScene,
    pub tutorial: Option<OpenLesson>,
}

impl Adapter {
    /// A game overrides what is not true of it.
    pub const fn of<T: Table, S: Scene + 'static>(kind: games::Kind) -> Self {
        Self {
            kind,
            tagline: String::new,
            connect: |_| {},
            present: |_| {},
            levels: &Level::ALL,
            players: seating::with_computer,
            draws_opener: None,
            phones: 0,
            studies: Vec::new,
            blurb: cast::blurb,
            rival: |computer| Computer { bluff: None, ..computer },
            demonstrators: || {
                [Character::Vesper, Character::Marlow].map(|who| cast::player(who.into())).into()
            },
            free_tables: || {},
            explain: |app, record| super::explain::<T::Game>(app, &record.game, &record.options),
            dress_result: |_, _, _| {},
            tally: tally::meetings,
            has_review: false,
            has_long_results: false,
            has_wide_options: false,
            new_record: |_, players| new_record::<T::Game>(Default::default(), players),
            table: |app, record, shelf| Ok(Rc::new(RefCell::new(T::open(app, record, shelf)?))),
            scene: |app, record| Ok(Box::new(S::new(app, record)?)),
            tutorial: None,
        }
    }

    pub fn title(&self) -> String {
        (self.kind.entry().title)()
    }

    /// The name of its picture.
    pub fn emblem(&self) -> String {
        format!("emblem-{}", self.kind.entry().name)
    }

    /// Makes its lobby's rules the ones that How to play states.
    pub fn explain_lobby(&self, app: &App) {
        self.select(app);
        (self.explain)(app, &(self.new_record)(&app.settings, (self.demonstrators)()));
    }

    /// Makes it the game that the screens draw.
    pub fn select(&self, app: &App) {
        let table = app.ui.global::<ui::Table>();
        table.set_game(self.kind.entry().name.into());
        table.set_terms("".into());
        table.set_long_results(self.has_long_results);
        table.set_wide_options(self.has_wide_options);
    }
}

pub fn new_record<G: Game>(options: G::Options, players: Vec<Player>) -> Record {
    Session::<G>::new(options, players, Some(Timestamp::now())).record().clone()
}
