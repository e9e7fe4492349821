//! Reads the archive for one person, on a worker.

use liars::coach::Progress;

use crate::app::shell::{App, Screen};

pub fn gather<S: Screen>(app: &mut App, name: Option<String>, done: fn(&mut S, &mut App, Progress)) {
    let archive = app.store().archive();
    app.spawn(move |post| {
        if let Some(progress) = archive.progress(name, || post.is_wanted()) {
            let _ = post.send(move |app| app.at(|screen, app| done(screen, app, progress)));
        }
    });
}
