//! The guest's page, and who may ask for it.

mod guide;
mod wording;

use std::net::IpAddr;
use std::sync::LazyLock;

use axum::Router;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::http::header::{self, HeaderValue};
use axum::http::uri::Authority;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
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

/// Names that only a home network or a VPN resolves.
const LOCAL_ENDINGS: [&str; 7] =
    [".local", ".lan", ".home", ".home.arpa", ".internal", ".fritz.box", ".ts.net"];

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

/// Refuses other sites' pages, and forbids ours to load or send anything elsewhere.
pub async fn guard(request: Request, next: Next) -> Response {
    let [host, origin] = [header::HOST, header::ORIGIN]
        .map(|name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default().to_owned()));
    let host = host.unwrap_or_default();
    if !is_own(&host, origin.as_deref()) {
        return (StatusCode::FORBIDDEN, "Open the address that the table shows.\n").into_response();
    }
    // Older Safari does not count the page's own socket as 'self'.
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' ws://{host}; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let mut response = next.run(request).await;
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, policy.as_str()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().extend(HeaderValue::from_str(value).map(|value| (name, value)));
    }
    response
}

/// A program sends no origin. A public name is refused, since its owner could point it at this machine.
pub fn is_own(host: &str, origin: Option<&str>) -> bool {
    let is_plain = host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_:[]".contains(&byte));
    let Some(authority) = host.parse::<Authority>().ok().filter(|_| is_plain) else { return false };
    let name = authority.host().trim_matches(['[', ']']).to_ascii_lowercase();
    let is_local = name.parse::<IpAddr>().is_ok()
        || !name.contains('.')
        || LOCAL_ENDINGS.iter().any(|ending| name.ends_with(ending));
    is_local && origin.is_none_or(|origin| origin.eq_ignore_ascii_case(&format!("http://{host}")))
}
