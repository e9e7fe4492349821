//! The version, Slint's attribution, and the licences of what the program contains.

use slint::{ComponentHandle, Model};

use crate::app::ui::{About, ListRow, RowKind, Screen};
use crate::app::{App, models};

const LICENCES: &str = include_str!("../../../assets/licences.txt");

struct Licence {
    name: &'static str,
    packages: &'static str,
    text: &'static str,
}

fn licences() -> Vec<Licence> {
    let read = |entry: &'static str| {
        let mut parts = entry.trim().splitn(3, '\n');
        Some(Licence { name: parts.next()?, packages: parts.next()?, text: parts.next()? })
    };
    LICENCES.split(&format!("\n{}\n", "=".repeat(78))).filter_map(read).collect()
}

/// The files are wrapped for a terminal, and the page wraps them anew.
fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join(" ")).collect()
}

pub fn connect(app: &App) {
    on!(app, About::on_open, |app, row| {
        let Some(licence) = licences().into_iter().nth(row as usize) else { return };
        let about = app.ui.global::<About>();
        about.set_licence(licence.name.into());
        about.set_packages(licence.packages.into());
        about.set_paragraphs(models::texts(paragraphs(licence.text)));
        app.open(Screen::Licence);
    });
}

pub fn show(app: &App) {
    let row = |Licence { name, packages, .. }: Licence| ListRow {
        kind: RowKind::File,
        title: name.into(),
        detail: packages.into(),
        spoken: format!("{name}: {packages}").into(),
        ..ListRow::default()
    };
    let about = app.ui.global::<About>();
    about.set_version(tr!("Version {0}", env!("CARGO_PKG_VERSION")).into());
    about.set_licences(models::list(licences().into_iter().map(row)));
}

pub fn describe(app: &App) -> String {
    models::sentences([
        tr!("Dice Duel"),
        app.ui.global::<About>().get_version().into(),
        tr!("Made with Slint"),
    ])
}

pub fn licence_text(app: &App) -> String {
    models::sentences(app.ui.global::<About>().get_paragraphs().iter())
}
