//! Reads the archive for one person, on a worker.

use liars::coach::{Progress, Scope};
use store::Inquiry;

use crate::app::shell::{App, Screen};

/// `take` gets what is known so far, and at last all of it, with `true`.
pub fn gather<S: Screen>(
    app: &mut App,
    name: Option<String>,
    scope: Scope,
    take: fn(&mut S, &mut App, Progress, bool),
) {
    let archive = app.store().archive();
    app.spawn(move |post| {
        let send = |progress: Progress, is_whole| {
            let _ = post.send(move |app| app.at(|screen, app| take(screen, app, progress, is_whole)));
        };
        let meanwhile = |so_far: &Progress| send(so_far.clone(), false);
        let whole = archive.progress(&Inquiry {
            name,
            scope,
            is_wanted: &|| post.is_wanted(),
            meanwhile: &meanwhile,
        });
        whole.into_iter().for_each(|progress| send(progress, true));
    });
}
