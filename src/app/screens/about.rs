//! The version, Slint's attribution, and the licences of what the program contains.

use slint::{ComponentHandle, Model};

use crate::app::models;
use crate::app::shell::{App, Place, Screen};
use crate::app::ui::{self, ListRow, RowKind};

const LICENCES: &str = include_str!("../../../assets/licences.txt");

struct Terms {
    name: &'static str,
    packages: &'static str,
    text: &'static str,
}

fn licences() -> Vec<Terms> {
    let read = |entry: &'static str| {
        let mut parts = entry.trim().splitn(3, '\n');
        Some(Terms { name: parts.next()?, packages: parts.next()?, text: parts.next()? })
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
    on!(app, About::on_open, |app, row| app.go(Place::Licence(row as usize)));
}

pub struct About;

impl Screen for About {
    fn kind(&self) -> ui::Screen {
        ui::Screen::About
    }

    fn title(&self) -> String {
        tr!("About")
    }

    fn enter(&mut self, app: &mut App) {
        let row = |Terms { name, packages, .. }: Terms| ListRow {
            kind: RowKind::File,
            title: name.into(),
            detail: packages.into(),
            spoken: format!("{name}: {packages}").into(),
            ..ListRow::default()
        };
        let about = app.ui.global::<ui::About>();
        about.set_version(tr!("Version {0}", env!("CARGO_PKG_VERSION")).into());
        about.set_licences(models::list(licences().into_iter().map(row)));
    }

    fn describe(&self, app: &App) -> String {
        let version = app.ui.global::<ui::About>().get_version();
        models::sentences([tr!("Dice Duel"), version.into(), tr!("Made with Slint")])
    }
}

/// By its place in the list.
pub struct Licence(pub usize);

impl Screen for Licence {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Licence
    }

    fn title(&self) -> String {
        tr!("Licence")
    }

    fn enter(&mut self, app: &mut App) {
        let Some(terms) = licences().into_iter().nth(self.0) else { return };
        let about = app.ui.global::<ui::About>();
        about.set_licence(terms.name.into());
        about.set_packages(terms.packages.into());
        about.set_paragraphs(models::texts(paragraphs(terms.text)));
    }

    fn describe(&self, app: &App) -> String {
        models::sentences(app.ui.global::<ui::About>().get_paragraphs().iter())
    }
}
