//! The system's file dialogs.

use std::sync::Mutex;

use rfd::AsyncFileDialog;
use slint::Window;
use slint::winit_030::WinitWindowAccessor;

use crate::app::shell::{Chosen, FileWanted};
use crate::engine::host::lock;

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
    let _ = slint::spawn_local(async move {
        let file = match wanted {
            FileWanted::Record => {
                let dialog =
                    dialog.add_filter("JSON", &["json", "JSON"]).add_filter(tr!("All files"), &["*"]);
                dialog.set_title(tr!("Import a record")).pick_file().await
            }
            FileWanted::Export(name) => {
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
