//! Every stored match, newest first.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use engine::player::name_contains;
use engine::seat::Seat;
use night::Night;
use slint::{ComponentHandle, Model, ModelNotify, ModelRc, ModelTracker};
use store::{Imported, Listing, MatchId, Problem, Summary};

use crate::app::shell::{App, FileWanted, Place, Screen};
use crate::app::table::Adapter;
use crate::app::ui::{self, ListRow, RowKind};
use crate::app::{models, standings, summary};

/// Files that cannot be opened are named above the list. Any beyond these follow it.
const PROBLEMS_ON_TOP: usize = 3;

pub struct History {
    games: Vec<&'static Adapter>,
    rows: Rc<Rows>,
    /// The store's revision, once all of its matches have been read.
    revision: Option<u64>,
}

/// Makes a row's texts only when the screen asks for it.
#[derive(Default)]
struct Rows {
    listing: RefCell<Arc<Listing>>,
    /// The places in the listing that pass the filter.
    shown: RefCell<Vec<usize>>,
    /// By each of their matches. A night has the row of its newest.
    nights: RefCell<HashMap<MatchId, Arc<(MatchId, Night)>>>,
    notify: ModelNotify,
}

impl Rows {
    fn night_of(&self, summary: &Summary) -> Option<Arc<(MatchId, Night)>> {
        self.nights.borrow().get(&summary.id).cloned()
    }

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
        Some(match self.entry(row)? {
            Ok(it) => self.night_of(&it).map_or_else(|| summary::row(&it), |night| standings::row(&night.1)),
            Err(problem) => problem_row(&problem),
        })
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &self.notify
    }
}

pub fn connect(app: &App) {
    on!(app, History::on_filter, |history: History, app| {
        app.ui.global::<ui::History>().set_cursor(0);
        history.show(app);
    });
    on!(app, History::on_import_record, |app| app.choose_file(FileWanted::Record, import));
    on!(app, History::on_open, |history: History, app, row| match history.rows.entry(row as usize) {
        Some(Ok(it)) =>
            app.go(history.rows.night_of(&it).map_or(Place::Stored(it.id), |it| Place::Night(it.0.clone()))),
        Some(Err(problem)) => app.confirm(problem_in_words(&problem), None),
        None => {}
    });
}

fn import(app: &mut App, path: PathBuf) {
    let (archive, mut listing) = (app.store().archive(), None);
    app.at(|history: &mut History, _| {
        listing = history.revision.map(|_| history.rows.listing.borrow().clone())
    });
    app.work_regardless(
        move || archive.examine(&path, listing.as_deref()),
        move |app, examined| {
            let slip = examined.as_ref().ok().and_then(|incoming| store::slip_in_options(&incoming.record));
            let news = match examined.map(|incoming| app.store().import(incoming)) {
                Ok(Imported::Added(_)) => tr!("The match is imported."),
                Ok(Imported::AlreadyThere(_)) => tr!("That match is already in the history."),
                Err(problem) => return app.warn(problem.to_string()),
            };
            app.at(History::refresh);
            let slip = slip.map(|slip| tr!("It is played without this: {0}", slip));
            app.confirm([news].into_iter().chain(slip).collect::<Vec<_>>().join("\n"), None);
            app.report_storage();
        },
    );
}

impl Screen for History {
    fn kind(&self) -> ui::Screen {
        ui::Screen::History
    }

    fn title(&self) -> String {
        tr!("History")
    }

    fn enter(&mut self, app: &mut App) {
        let screen = app.ui.global::<ui::History>();
        let games = self.games.iter().map(|game| game.title());
        screen.set_games(models::texts(std::iter::once(tr!("All games")).chain(games)));
        screen.set_rows(ModelRc::from(self.rows.clone()));
        if self.revision.is_none() {
            screen.set_cursor(0);
            self.load(app);
        }
        self.refresh(app);
    }

    fn describe(&self, app: &App) -> String {
        app.ui.global::<ui::History>().get_summary().into()
    }
}

impl History {
    pub fn new(app: &App, games: Vec<&'static Adapter>) -> Self {
        let screen = app.ui.global::<ui::History>();
        screen.set_game(0);
        screen.set_player("".into());
        Self { games, rows: Rc::default(), revision: None }
    }

    fn load(&mut self, app: &mut App) {
        self.rows.listing.take();
        let revision = app.store().revision();
        let archive = app.store().archive();
        app.spawn(move |post| {
            let update = |change: Box<dyn FnOnce(&mut Self) + Send>| {
                post.send(|app| {
                    app.at(|history: &mut Self, app| {
                        change(history);
                        history.refresh(app);
                    })
                })
            };
            let (mut nights, mut problems) = (HashMap::new(), Vec::new());
            for night in
                archive.nights().filter_map(|night| night.map_err(|it| problems.push(it)).ok()).map(Arc::new)
            {
                nights.extend(
                    standings::match_ids(&night.1).into_iter().flatten().map(|id| (id, night.clone())),
                );
            }
            let _ = update(Box::new(|history| {
                history.rows.nights.replace(nights);
                Arc::make_mut(&mut history.rows.listing.borrow_mut()).problems = problems;
            }));
            archive.list(|batch| {
                update(Box::new(|history| Arc::make_mut(&mut history.rows.listing.borrow_mut()).merge(batch)))
            });
            let _ = update(Box::new(move |history| history.revision = Some(revision)));
        });
    }

    /// A match that is deleted, put back or imported is no reason to read all the others again.
    fn refresh(&mut self, app: &mut App) {
        let store = app.store();
        if let Some(revision) = self.revision.filter(|&revision| revision != store.revision()) {
            store.catch_up(Arc::make_mut(&mut self.rows.listing.borrow_mut()), revision);
            self.revision = Some(store.revision());
        }
        drop(store);
        self.show(app);
    }

    fn show(&self, app: &App) {
        let (history, rows) = (app.ui.global::<ui::History>(), &self.rows);
        let game = models::pick(&self.games, history.get_game() - 1).map(|game| game.kind.entry().name);
        let wanted = history.get_player();
        let passes = |summary: &Summary| {
            let mut names = Seat::ALL.into_iter().zip(&summary.players).map(|(seat, it)| it.shown_name(seat));
            game.is_none_or(|game| game == summary.game)
                && (wanted.trim().is_empty() || names.any(|name| name_contains(&name, &wanted)))
        };
        let listing = rows.listing.borrow();
        let mut shown: Vec<usize> =
            (0..listing.matches.len()).filter(|&at| passes(&listing.matches[at])).collect();
        let count = match (shown.len(), listing.matches.len()) {
            _ if self.revision.is_none() => tr!("Reading the history…"),
            (0, 0) => tr!("No matches yet. Every match that you play is kept here."),
            (0, _) => tr!("No match fits this filter."),
            (count, _) => trn!("{n} match", "{n} matches", count),
        };
        let mut nights = HashSet::new();
        shown.retain(|&at| {
            rows.night_of(&listing.matches[at]).is_none_or(|night| nights.insert(night.0.clone()))
        });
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
