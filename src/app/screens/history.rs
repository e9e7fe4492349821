//! Every stored match, newest first.

use std::cell::RefCell;
use std::rc::Rc;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use slint::{ComponentHandle, Model, ModelNotify, ModelRc, ModelTracker};

use super::{files, log};
use crate::app::games::offered;
use crate::app::ui::{History, ListRow, RowKind};
use crate::app::{App, models};
use crate::engine::game::Standing;
use crate::engine::player::Player;
use crate::engine::seat::Seat;
use crate::games;
use crate::store::{Listing, MatchId, Problem, Summary};

/// Files that cannot be opened are named above the list. Any beyond these follow it.
const PROBLEMS_ON_TOP: usize = 3;

#[derive(Default)]
pub struct State {
    rows: Rc<Rows>,
    has_opened: bool,
    is_complete: bool,
}

/// Makes a row's texts only when the screen asks for it.
#[derive(Default)]
struct Rows {
    listing: RefCell<Listing>,
    /// The places in the listing that pass the filter.
    shown: RefCell<Vec<usize>>,
    notify: ModelNotify,
}

impl Rows {
    fn entry(&self, row: usize) -> Option<Result<Summary, Problem>> {
        let (listing, shown) = (self.listing.borrow(), self.shown.borrow());
        match shown.get(row) {
            Some(&place) => listing.matches.get(place).cloned().map(Ok),
            None => listing.problems.get(PROBLEMS_ON_TOP + row - shown.len()).cloned().map(Err),
        }
    }
}

impl Model for Rows {
    type Data = ListRow;

    fn row_count(&self) -> usize {
        self.shown.borrow().len() + self.listing.borrow().problems.len().saturating_sub(PROBLEMS_ON_TOP)
    }

    fn row_data(&self, row: usize) -> Option<ListRow> {
        self.entry(row).map(|entry| entry.map_or_else(|problem| problem_row(&problem), |it| match_row(&it)))
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &self.notify
    }
}

pub fn connect(app: &App) {
    on!(app, History::on_filter, |app| {
        app.ui.global::<History>().set_cursor(0);
        show(app);
    });
    on!(app, History::on_import_record, |app| files::open_for_import(app));
    on!(app, History::on_open, |app, row| match app.screens.history.rows.entry(row as usize) {
        Some(Ok(summary)) => log::open(app, summary.id),
        Some(Err(problem)) => app.confirm(problem_in_words(&problem), None),
        None => {}
    });
}

pub fn enter(app: &mut App) {
    let history = app.ui.global::<History>();
    if !std::mem::replace(&mut app.screens.history.has_opened, true) {
        history.set_game(0);
        history.set_player("".into());
    }
    let games = offered(app).into_iter().map(|game| (game.title)());
    history.set_games(models::texts(std::iter::once(tr!("All games")).chain(games)));
    history.set_rows(ModelRc::from(app.screens.history.rows.clone()));
    if !app.screens.history.is_complete {
        history.set_cursor(0);
        load(app);
    }
    show(app);
}

/// The next visit reads the archive again.
pub fn invalidate(app: &mut App) {
    app.screens.history.is_complete = false;
}

pub fn forget(app: &App, id: &MatchId) {
    app.screens.history.rows.listing.borrow_mut().matches.retain(|summary| summary.id != *id);
}

fn load(app: &mut App) {
    app.screens.history.rows.listing.take();
    let archive = app.store.archive();
    app.spawn(move |post| {
        archive.list(|batch| {
            post.send(|app| {
                app.screens.history.rows.listing.borrow_mut().merge(batch);
                show(app);
            })
        });
        let _ = post.send(|app| {
            app.screens.history.is_complete = true;
            show(app);
        });
    });
}

fn show(app: &App) {
    let (history, State { rows, is_complete, .. }) = (app.ui.global::<History>(), &app.screens.history);
    let game = models::pick(&offered(app), history.get_game() - 1);
    let wanted = history.get_player().trim().to_lowercase();
    let passes = |summary: &Summary| {
        game.is_none_or(|game| game.name == summary.game)
            && (wanted.is_empty()
                || names(&summary.players).any(|name| name.to_lowercase().contains(&wanted)))
    };
    let listing = rows.listing.borrow();
    let shown: Vec<usize> = (0..listing.matches.len()).filter(|&at| passes(&listing.matches[at])).collect();
    let count = match (shown.len(), listing.matches.len()) {
        _ if !is_complete => tr!("Reading the history…"),
        (0, 0) => tr!("No matches yet. Every match that you play is kept here."),
        (0, _) => tr!("No match fits this filter."),
        (count, _) => trn!("{n} match", "{n} matches", count),
    };
    let mut problems: Vec<String> =
        listing.problems.iter().take(PROBLEMS_ON_TOP).map(problem_in_words).collect();
    if let more @ 1.. = listing.problems.len() - problems.len() {
        problems.push(trn!(
            "{n} more file is named at the end.",
            "{n} more files are named at the end.",
            more
        ));
    }
    history.set_summary(count.into());
    history.set_problems(models::texts(problems));
    rows.shown.replace(shown);
    rows.notify.reset();
}

fn names(players: &[Player]) -> impl Iterator<Item = String> {
    Seat::BOTH.into_iter().zip(players).map(|(seat, player)| player.shown_name(seat))
}

pub fn players_in_words(players: &[Player]) -> String {
    let name = |(name, player): (String, &Player)| match player.computer {
        Some(computer) => format!("{name} ({})", computer.level.title()),
        None => name,
    };
    let named = names(players).zip(players).map(name);
    named.reduce(|first, second| tr!("{0} against {1}", first, second)).unwrap_or_default()
}

/// The game, the result and the date.
pub fn details(game: &str, date: Option<Timestamp>, players: &[Player], standing: Standing) -> String {
    let result = match standing.winner.map(|seat| names(players).nth(seat.index())) {
        Some(Some(winner)) => tr!("{0} won", winner),
        Some(None) => tr!("Defeat"),
        None => tr!("Unfinished"),
    };
    let title = games::named(game).ok().map(|game| (game.title)());
    let date =
        date.map(|date| date.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string());
    [title, Some(result), date].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn match_row(summary: &Summary) -> ListRow {
    let Summary { game, date, players, standing, .. } = summary;
    let (title, detail) = (players_in_words(players), details(game, *date, players, *standing));
    let figure = match (standing.score.0, players.len()) {
        ([fallen, left], 1) => format!("{fallen} / {}", fallen + left),
        ([first, second], _) => format!("{first} – {second}"),
    };
    ListRow {
        kind: RowKind::Match,
        art: models::portrait(players.iter().rfind(|player| player.computer.is_some())),
        initial: models::initial(&names(players).next().unwrap_or_default()),
        spoken: models::sentences([&title, &figure, &detail]).into(),
        title: title.into(),
        detail: detail.into(),
        figure: figure.into(),
    }
}

fn problem_row(problem: &Problem) -> ListRow {
    ListRow {
        kind: RowKind::Problem,
        title: problem.path.file_name().unwrap_or_default().to_string_lossy().as_ref().into(),
        detail: problem.fault.to_string().into(),
        spoken: problem_in_words(problem).into(),
        ..ListRow::default()
    }
}

fn problem_in_words(problem: &Problem) -> String {
    tr!("Cannot open {0}. The file is left as it is.", problem.to_string().trim_end_matches('.'))
}
