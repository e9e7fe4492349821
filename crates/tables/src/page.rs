//! The guest's page.

pub mod guard;
mod guide;
mod invitation;
mod media;
mod presets;
mod query;
mod wording;

use std::sync::LazyLock;

use axum::Router;
use axum::extract::{DefaultBodyLimit, RawQuery};
use axum::http::header;
use axum::routing::{get, post};

macro_rules! files {
    ($($folder:literal: $($name:literal)*;)*) => {
        &[$($(($name, include_str!(concat!("../../../", $folder, "/", $name))),)*)*]
    };
}

/// The name and the source of each.
pub const FILES: &[(&str, &str)] = files! {
    "web": "index.html" "app.webmanifest" "base.css" "lobby.css" "night.css" "paints.css" "screens.css"
        "shared.css" "table.css" "wide.css" "applying.js" "asking.js" "awake.js" "back.js" "bulletins.js"
        "clock.js" "coach.js" "cup.js" "curtain.js" "dialogs.js" "dice.js" "dom.js" "evening.js" "events.js"
        "faces.js" "front.js" "guest.js" "guide.js" "hints.js" "house.js" "invitation.js" "language.js"
        "lead.js" "leaving.js" "light.js" "link.js" "lists.js" "lobby.js" "look.js" "main.js" "memory.js"
        "messages.js" "news.js" "night-notices.js" "night.js" "notice.js" "outbox.js" "picker.js" "podium.js"
        "presets.js" "presses.js" "reactions.js" "replay.js" "reveal.js" "ring.js" "screens.js" "seating.js"
        "settings.js" "showdown.js" "sidelines.js" "signal.js" "site.js" "sounds.js" "standings.js" "start.js"
        "table.js" "talk.js" "tokens.js" "translations.js" "words.js";
    "assets/art": "cup.svg" "trophy.svg" "emblem-duel.svg";
};

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let answers = media::routes()
        .route("/guide", get(|RawQuery(query)| query::answer(query, guide::of)))
        .route("/presets", get(|RawQuery(query)| query::answer(query, presets::of)))
        .route("/qr", post(invitation::answer).layer(DefaultBodyLimit::max(invitation::LONGEST_LINK)));
    FILES.iter().fold(answers, |routes, &(name, text)| {
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("webmanifest") => "application/manifest+json",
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
