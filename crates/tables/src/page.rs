//! The guest's page.

pub mod guard;
mod guide;
mod wording;

use std::sync::LazyLock;

use axum::Router;
use axum::http::header;
use axum::routing::get;

macro_rules! files {
    ($($folder:literal: $($name:literal)*;)*) => {
        &[$($(($name, include_str!(concat!("../../../", $folder, "/", $name))),)*)*]
    };
}

/// The name and the source of each.
pub const FILES: &[(&str, &str)] = files! {
    "web": "index.html" "base.css" "screens.css" "table.css" "back.js" "cup.js" "curtain.js" "dialogs.js"
        "dice.js" "dom.js" "events.js" "guest.js" "guide.js" "hints.js" "language.js" "link.js" "lists.js"
        "main.js" "memory.js" "messages.js" "news.js" "notice.js" "outbox.js" "picker.js" "presses.js"
        "reveal.js" "screens.js" "seating.js" "settings.js" "signal.js" "start.js" "table.js" "tokens.js"
        "translations.js" "words.js";
    "assets/art": "cup.svg" "trophy.svg" "emblem-duel.svg";
};

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.iter().fold(Router::new().route("/guide", get(guide::answer)), |routes, &(name, text)| {
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        };
        let path = format!("/{}", name.trim_end_matches("index.html"));
        routes.route(&path, get(async move || ([(header::CONTENT_TYPE, kind)], served(name, text))))
    })
}

/// The catalogues are read when the first guest comes, and only what the page needs is kept.
fn served(name: &str, source: &'static str) -> &'static str {
    static WORDED: LazyLock<[(&str, String); 2]> = LazyLock::new(|| wording::worded(FILES));
    WORDED.iter().find(|(worded, _)| *worded == name).map_or(source, |(_, text)| text)
}
