//! The system's file dialogs.

use std::sync::Mutex;

use engine::host::lock;
use rfd::AsyncFileDialog;
use slint::Window;
use slint::winit_030::WinitWindowAccessor;

use crate::app::shell::{Chosen, FileWanted};

/// rfd answers a failure as it does Cancel, and tells them apart only in its log.
struct LastFailure(Mutex<Option<String>>);

static FAILURE: LastFailure = LastFailure(Mutex::new(None));

impl log::Log for LastFailure {
    fn enabled(&self, about: &log::Metadata) -> bool {
        // Not its submodule for the portal, whose failure only leads on to zenity.
        about.target() == "rfd::backend::xdg_desktop_portal"
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            *lock(&self.0) = Some(record.args().to_string());
        }
    }

    fn flush(&self) {}
}

pub fn choose_file(window: &Window, wanted: FileWanted, done: Box<dyn FnOnce(Chosen)>) {
    if log::set_logger(&FAILURE).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    let dialog =
        window.with_winit_window(|parent| AsyncFileDialog::new().set_parent(parent)).unwrap_or_default();
    let filters = filters(&wanted, cfg!(target_os = "macos"));
    let dialog =
        filters.iter().fold(dialog, |dialog, (name, extensions)| dialog.add_filter(name, extensions));
    let _ = slint::spawn_local(async move {
        let file = match wanted {
            FileWanted::Record => dialog.set_title(tr!("Import a record")).pick_file().await,
            FileWanted::Export(name, _) => {
                dialog.set_title(tr!("Export a match")).set_file_name(name).save_file().await
            }
        };
        let failure = lock(&FAILURE.0).take();
        done(match (file, failure) {
            (None, Some(cause)) => Err(tr!(
                "No file dialog could be used. Install xdg-desktop-portal or zenity, and try again. ({0})",
                cause
            )),
            (file, _) => Ok(file.map(|file| file.path().to_owned())),
        });
    });
}

/// Windows gives a typed name the first filter's extension. A Mac has no choice of filter: it joins them into
/// one list of types, in which `*` means nothing, so there only the lack of any lets every file be opened.
fn filters(wanted: &FileWanted, is_mac: bool) -> Vec<(String, Vec<&'static str>)> {
    match wanted {
        FileWanted::Record if is_mac => Vec::new(),
        FileWanted::Record => vec![("JSON".into(), vec!["json", "JSON"]), (tr!("All files"), vec!["*"])],
        FileWanted::Export(_, format) => vec![(format.extension().to_uppercase(), vec![format.extension()])],
    }
}

#[cfg(test)]
mod tests {
    use store::ExportFormat;

    use super::*;

    #[test]
    fn an_export_has_its_extension_as_the_default_and_any_file_can_be_imported() {
        for is_mac in [false, true] {
            let csv = filters(&FileWanted::Export("a.csv".into(), ExportFormat::Csv), is_mac);
            assert_eq!(csv, [("CSV".to_owned(), vec!["csv"])]);
        }
        assert_eq!(filters(&FileWanted::Record, true), []);
        assert_eq!(filters(&FileWanted::Record, false)[1].1, ["*"]);
    }
}
