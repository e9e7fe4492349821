//! Choosing a file to import or to export to. It is a screen of our own, so that it works by touch
//! and without a desktop.

use std::io;
use std::path::{Path, PathBuf};

use slint::ComponentHandle;

use super::history;
use crate::app::ui::{Files, ListRow, RowKind, Screen};
use crate::app::{App, models};
use crate::engine::record::Record;
use crate::store::{self, ExportFormat, Imported};

#[derive(Default)]
pub struct State {
    /// `None` for an import.
    export: Option<(Record, ExportFormat)>,
    folder: PathBuf,
    entries: Vec<Entry>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    is_file: bool,
    path: PathBuf,
}

impl State {
    pub fn title(&self) -> String {
        if self.export.is_some() { tr!("Export a match") } else { tr!("Import a record") }
    }
}

pub fn connect(app: &App) {
    on!(app, Files::on_confirm, |app| {
        let typed = app.ui.global::<Files>().get_path();
        let in_home = typed.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        choose(app, in_home.unwrap_or_else(|| app.screens.files.folder.join(typed.trim())));
    });
    on!(app, Files::on_open, |app, row| {
        if let Some(entry) = app.screens.files.entries.get(row as usize).cloned() {
            choose(app, entry.path);
        }
    });
}

pub fn open_for_import(app: &mut App) {
    open(app, None);
}

pub fn open_for_export(app: &mut App, record: Record, format: ExportFormat) {
    open(app, Some((record, format)));
}

fn open(app: &mut App, export: Option<(Record, ExportFormat)>) {
    let state = &mut app.screens.files;
    state.export = export;
    if !state.folder.is_dir() {
        let home = std::env::home_dir().filter(|home| home.is_dir());
        state.folder = home.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
    }
    app.open(Screen::Files);
}

pub fn enter(app: &mut App) {
    let State { export, folder, .. } = &app.screens.files;
    let name = export.as_ref().map(|(record, format)| store::suggested_name(record, *format));
    let files = app.ui.global::<Files>();
    files.set_path(folder.join(name.unwrap_or_default()).to_string_lossy().as_ref().into());
    files.set_action(if export.is_some() { tr!("Save") } else { tr!("button" => "Open") }.into());
    files.set_problem("".into());
    files.set_cursor(0);
    let (folder, with_files) = (folder.clone(), export.is_none());
    show_entries(app, Vec::new());
    app.work(
        move || entries(&folder, with_files),
        |app, found| match found {
            Ok(entries) => show_entries(app, entries),
            Err(error) => complain(app, &tr!("Cannot read this folder: {0}", error)),
        },
    );
}

fn entries(folder: &Path, with_files: bool) -> io::Result<Vec<Entry>> {
    let is_record = |path: &Path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
    let mut entries: Vec<Entry> = (folder.read_dir()?.flatten())
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| Entry { is_file: !entry.path().is_dir(), path: entry.path() })
        .filter(|entry| !entry.is_file || with_files && is_record(&entry.path))
        .collect();
    entries.sort();
    Ok(entries)
}

fn show_entries(app: &mut App, entries: Vec<Entry>) {
    let state = &mut app.screens.files;
    let parent = state.folder.parent().map(|path| Entry { is_file: false, path: path.to_owned() });
    state.entries = parent.iter().cloned().chain(entries).collect();
    let row = |entry: &Entry| {
        let name =
            entry.path.file_name().unwrap_or_default().to_string_lossy().replace(char::is_control, " ");
        let title = if Some(entry) == parent.as_ref() { tr!("Up one folder") } else { name };
        let kind = if entry.is_file { RowKind::File } else { RowKind::Folder };
        ListRow { kind, spoken: title.as_str().into(), title: title.into(), ..ListRow::default() }
    };
    app.ui.global::<Files>().set_rows(models::list(state.entries.iter().map(row)));
}

fn choose(app: &mut App, path: PathBuf) {
    if path.is_dir() {
        app.screens.files.folder = path;
        return app.open(Screen::Files);
    }
    let Some((record, format)) = &app.screens.files.export else { return import(app, path) };
    match store::export(record, *format, &path) {
        Ok(written) => {
            app.go_back();
            app.confirm(tr!("Saved as {0}", written.display()), None);
        }
        Err(problem) => complain(app, &problem.to_string()),
    }
}

fn import(app: &mut App, path: PathBuf) {
    let archive = app.store.archive();
    app.work(
        move || archive.examine(&path),
        |app, examined| {
            let news = match examined.map(|incoming| app.store.import(incoming)) {
                Ok(Imported::Added(_)) => tr!("The match is imported."),
                Ok(Imported::AlreadyThere(_)) => tr!("That match is already in the history."),
                Err(problem) => return complain(app, &problem.to_string()),
            };
            history::invalidate(app);
            app.go_back();
            app.confirm(news, None);
            app.report_storage();
        },
    );
}

fn complain(app: &App, problem: &str) {
    app.say(problem);
    app.ui.global::<Files>().set_problem(problem.into());
}
