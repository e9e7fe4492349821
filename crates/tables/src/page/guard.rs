//! Who may ask for the page, and what it may then do.

use std::net::IpAddr;

use axum::extract::Request;
use axum::http::StatusCode;
use axum::http::header::{self, HeaderValue};
use axum::http::uri::Authority;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// Names that only a home network or a VPN resolves.
const LOCAL_ENDINGS: [&str; 7] =
    [".local", ".lan", ".home", ".home.arpa", ".internal", ".fritz.box", ".ts.net"];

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
