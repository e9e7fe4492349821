//! A match at the table, whichever game it is: starting, saving, leaving and ending it.

use std::any::Any;

use jiff::Timestamp;
use slint::ComponentHandle;

use super::ui::{self, Answer, Question, Screen};
use super::{App, games, models, screens};
use crate::audio::Cue;
use crate::cast;
use crate::engine::game::{Game, LogLine, Turn};
use crate::engine::player::{Computer, Level, Player};
use crate::engine::record::Record;
use crate::engine::replay::Invalid;
use crate::engine::seat::{BySeat, Seat};
use crate::engine::session::Session;
use crate::store::MatchId;
use crate::store::settings::Settings;

/// A session whose every step is stored before anything can show it.
pub struct Live<G> {
    pub session: Session<G>,
    pub names: BySeat<String>,
    /// `None` for a match that is not kept.
    id: Option<MatchId>,
}

impl<G: Game> Live<G> {
    pub fn new(record: Record, id: Option<MatchId>) -> Result<Self, Invalid> {
        Ok(Self { names: record.names(), session: Session::resume(record)?, id })
    }

    pub fn play(&mut self, app: &mut App, step: &G::Step) -> Result<(), G::Refusal> {
        self.session.play(step)?;
        app.interrupt();
        self.save(app);
        Ok(())
    }

    /// Lets chance take its turn, if it is due.
    pub fn roll(&mut self, app: &mut App) {
        if self.session.turn() == Turn::Chance && self.session.roll(&mut app.dice).is_ok() {
            app.interrupt();
            self.save(app);
        }
    }

    pub fn note_help(&mut self, app: &mut App, seat: Seat) {
        if self.session.record().player(seat).is_some_and(|player| !player.helped) {
            self.session.note_help(seat);
            self.save(app);
        }
    }

    pub fn people(&self) -> Vec<Seat> {
        self.session.record().people()
    }

    /// A loss is heard only where the one person at the table has lost.
    pub fn fanfare(&self, winner: Seat) -> Cue {
        if self.people() == [winner.other()] { Cue::Loss } else { Cue::Win }
    }

    fn save(&mut self, app: &mut App) {
        if let Some(id) = &mut self.id {
            app.store.save(id, self.session.record());
            app.report_storage();
            if self.session.turn() == Turn::Over {
                app.journal(&format!("match ended: {}", G::NAME));
            }
        }
    }
}

/// The seat to draw nearest to whoever looks at the screen.
pub fn near_seat(record: &Record) -> Seat {
    record.people().first().copied().unwrap_or(Seat::First)
}

/// One game's adapter for its table.
pub trait Table: Any {
    type Game: Game;

    fn tagline() -> String;
    fn options(settings: &Settings, players: &[Player]) -> <Self::Game as Game>::Options;
    fn new(live: Live<Self::Game>) -> Self;
    fn live(&self) -> &Live<Self::Game>;
    fn live_mut(&mut self) -> &mut Live<Self::Game>;
    /// Goes on from where the record stands, at the start and after any interruption.
    fn resume(&mut self, app: &mut App);
    /// The state, for a screen reader.
    fn describe(&self) -> String;
    /// Whose turn the table shows, which may be while chance has the next step.
    fn turn(&self) -> Turn {
        self.live().session.turn()
    }
    /// Hides whatever only the player to move may see.
    fn cover(&mut self, _: &mut App) {}
    /// Changes what the result screen says of a match of this game.
    fn dress_result(_: &mut App, _: &Record) {}
    /// Who plays on a kiosk's attract screen.
    fn demonstrators() -> Vec<Player> {
        [Level::Hard, Level::Normal].map(|level| cast::player(Computer { level, bluff: None })).into()
    }
    /// Takes the next step there, in a game whose table has no computer player.
    fn demonstrate(&mut self, _: &mut App) {}
}

pub trait AnyTable: Any {
    fn record(&self) -> &Record;
    fn resume(&mut self, app: &mut App);
    fn describe(&self) -> String;
    fn ask_to_leave(&mut self, app: &mut App);
    fn cover(&mut self, app: &mut App);
    fn is_over(&self) -> bool;
    fn demonstrate(&mut self, app: &mut App);
}

impl<T: Table> AnyTable for T {
    fn record(&self) -> &Record {
        self.live().session.record()
    }

    fn resume(&mut self, app: &mut App) {
        app.ui.global::<ui::Table>().set_game(games::named(T::Game::NAME).kind);
        Table::resume(self, app);
    }

    fn describe(&self) -> String {
        Table::describe(self)
    }

    fn cover(&mut self, app: &mut App) {
        Table::cover(self, app);
    }

    fn is_over(&self) -> bool {
        self.turn() == Turn::Over
    }

    fn demonstrate(&mut self, app: &mut App) {
        Table::demonstrate(self, app);
    }

    fn ask_to_leave(&mut self, app: &mut App) {
        let live = self.live();
        let resigner = match (self.turn(), &live.people()[..]) {
            (Turn::Over, _) => return screens::result::open(app, live.session.record().clone()),
            _ if live.id.is_none() => return app.open(Screen::Lobby),
            (_, &[only]) => Some(only),
            (Turn::Seat(seat), [_, _]) => Some(seat),
            _ => None,
        };
        let question = Question {
            title: tr!("Leave the match?").into(),
            body: tr!("You can continue it from the lobby.").into(),
            no: tr!("Keep playing").into(),
            yes: tr!("Leave").into(),
            other: resigner.map(|seat| tr!("Resign as {0}", live.names[seat])).unwrap_or_default().into(),
        };
        Table::cover(self, app);
        app.ask(question, move |app, answer| match resigner.filter(|_| answer == Answer::Other) {
            Some(seat) => at_table(app, |table: &mut T, app| {
                if table.live_mut().play(app, &T::Game::resignation(seat)).is_ok() {
                    screens::result::open(app, table.record().clone());
                }
            }),
            None => app.open(Screen::Lobby),
        });
    }
}

/// Lends out the table, so that it and the rest of the app can change together.
pub fn with_table(app: &mut App, act: impl FnOnce(&mut dyn AnyTable, &mut App)) {
    let Some(mut table) = app.table.take() else { return };
    act(table.as_mut(), app);
    if app.screen() == Screen::Table {
        app.table.get_or_insert(table);
    }
}

/// Acts if a `T` is on the screen.
pub fn at_table<T: Table>(app: &mut App, act: impl FnOnce(&mut T, &mut App)) {
    if app.screen() == Screen::Table {
        with_table(app, |table, app| {
            if let Some(table) = (table as &mut dyn Any).downcast_mut() {
                act(table, app);
            }
        });
    }
}

/// The table goes on with `next` after a pause.
pub fn pause<T: Table>(app: &mut App, milliseconds: u64, next: impl FnOnce(&mut T, &mut App) + 'static) {
    app.after(milliseconds, |app| at_table(app, next));
}

pub fn ask_to_leave(app: &mut App) {
    with_table(app, |table, app| table.ask_to_leave(app));
}

pub fn cover(app: &mut App) {
    if app.screen() == Screen::Table {
        with_table(app, |table, app| table.cover(app));
    }
}

pub fn start<G: Game>(app: &mut App, options: G::Options, players: Vec<Player>) {
    let session = Session::<G>::new(options, players, Some(Timestamp::now()));
    open(app, session.record().clone(), MatchId::new(session.record().date));
}

/// A match that the computer plays by itself, and that is not kept.
pub fn demonstration<T: Table>(settings: &Settings) -> Box<dyn AnyTable> {
    let players = T::demonstrators();
    let session = Session::new(T::options(settings, &players), players, None);
    Box::new(T::new(Live { names: session.record().names(), session, id: None }))
}

/// The same match from the start, with the seats swapped.
pub fn rematch(app: &mut App, earlier: &Record) {
    let record = Record {
        date: Some(Timestamp::now()),
        players: earlier
            .players
            .iter()
            .rev()
            .map(|player| Player { helped: false, ..player.clone() })
            .collect(),
        steps: Vec::new(),
        ..earlier.clone()
    };
    let id = MatchId::new(record.date);
    open(app, record, id);
}

pub fn continue_match(app: &mut App, id: MatchId) {
    match app.store.load(&id) {
        Ok(record) => open(app, record, id),
        Err(problem) => app.warn(problem.to_string()),
    }
}

fn open(app: &mut App, record: Record, id: MatchId) {
    if record.steps.is_empty() {
        app.journal(&format!("match began: {}", record.game));
    }
    match (games::named(&record.game).table)(record, id) {
        Ok(table) => sit_down(app, table),
        Err(invalid) => app.warn(invalid.to_string()),
    }
}

pub fn sit_down(app: &mut App, table: Box<dyn AnyTable>) {
    app.table = Some(table);
    app.open_from_lobby(Screen::Table);
}

pub fn show_log(app: &App, lines: Vec<LogLine>, names: &BySeat<String>) {
    let table = app.ui.global::<ui::Table>();
    table.set_log(models::updated(table.get_log(), models::log_rows(lines, names)));
}

pub fn show_heading(app: &App, title: &str, subtitle: &str) {
    let table = app.ui.global::<ui::Table>();
    table.set_title(title.into());
    table.set_subtitle(subtitle.into());
}
