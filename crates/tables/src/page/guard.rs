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

/// What may stand between a browser and this server.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Front {
    Nothing,
    /// A proxy that the server was not told of.
    Unknown,
    /// The named proxy, which has checked the host's name.
    Proxy {
        is_secure: bool,
    },
}

pub async fn guard(request: Request, next: Next) -> Response {
    guard_behind(Front::Nothing, request, next).await
}

/// Refuses other sites' pages, and forbids ours to load or send anything elsewhere.
pub async fn guard_behind(front: Front, request: Request, next: Next) -> Response {
    let [host, origin] = [header::HOST, header::ORIGIN]
        .map(|name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default().to_owned()));
    let (host, origin) = (host.unwrap_or_default(), origin.as_deref());
    let is_secure = || name_in(&host).is_some() && is_from("https", &host, origin);
    // Older Safari does not count the page's own socket as 'self'.
    let (is_allowed, sockets) = match front {
        Front::Nothing => (is_own(&host, origin), format!("ws://{host}")),
        Front::Unknown => {
            (is_own(&host, origin.filter(|_| !is_secure())), format!("ws://{host} wss://{host}"))
        }
        Front::Proxy { is_secure: true } => (is_secure(), format!("wss://{host}")),
        Front::Proxy { is_secure: false } => {
            (name_in(&host).is_some() && is_from("http", &host, origin), format!("ws://{host}"))
        }
    };
    if !is_allowed {
        let advice =
            if front == Front::Unknown { " A public name needs a proxy, named by --proxy." } else { "" };
        return (StatusCode::FORBIDDEN, format!("Open the address that the table shows.{advice}\n"))
            .into_response();
    }
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; \
         connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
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

/// A public name is refused, since its owner could point it at this machine.
pub fn is_own(host: &str, origin: Option<&str>) -> bool {
    let is_local = |name: String| {
        name.parse::<IpAddr>().is_ok()
            || !name.contains('.')
            || LOCAL_ENDINGS.iter().any(|ending| name.ends_with(ending))
    };
    name_in(host).is_some_and(is_local) && is_from("http", host, origin)
}

/// `None` unless `host` is fit to stand in the policy.
fn name_in(host: &str) -> Option<String> {
    let is_plain = host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_:[]".contains(&byte));
    let authority = host.parse::<Authority>().ok().filter(|_| is_plain)?;
    Some(authority.host().trim_matches(['[', ']']).to_ascii_lowercase())
}

/// A program sends no origin.
fn is_from(scheme: &str, host: &str, origin: Option<&str>) -> bool {
    origin.is_none_or(|origin| origin.eq_ignore_ascii_case(&format!("{scheme}://{host}")))
}
