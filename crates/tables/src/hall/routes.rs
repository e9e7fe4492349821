//! What a hall answers over HTTP, and whom it takes a request to be from.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use serde_json::{Value, json};
use tokio::sync::mpsc::unbounded_channel;

use super::reception::{Reception, Services};
use super::settings::{CODE_LENGTH, HallSettings};
use crate::page;
use crate::page::guard::{Front, guard_behind};
use crate::server::door::Pass;
use crate::server::websocket;

pub fn all(services: Arc<Services>) -> Router {
    page::routes()
        .route("/socket", get(upgrade))
        .route("/about", get(async || as_json(json!({"serves": true, "code_length": CODE_LENGTH}))))
        .route("/health", get(health))
        .layer(middleware::from_fn_with_state(services.clone(), guard))
        .with_state(services)
}

fn as_json(value: Value) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], format!("{value}\n")).into_response()
}

async fn health(State(services): State<Arc<Services>>) -> Response {
    let ((tables, damaged), saves) = (services.directory.counts(), !services.directory.folder.is_failing());
    let report = json!({"saves": saves, "tables": tables, "damaged": damaged, "connections": services.meter.connections()});
    (if saves { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }, as_json(report)).into_response()
}

/// The last value is the proxy's own. Whatever stands before it came from the guest.
fn last_of<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    Some(headers.get_all(name).iter().next_back()?.to_str().ok()?.rsplit(',').next()?.trim())
}

fn forwarded(settings: &HallSettings, pass: &Pass, headers: &HeaderMap) -> Option<IpAddr> {
    let address = last_of(headers, "x-forwarded-for").filter(|_| Some(pass.address) == settings.proxy)?;
    // A link-local address comes with its zone.
    Some(settings.payer(address.split('%').next()?.parse().ok()?))
}

async fn guard(
    State(services): State<Arc<Services>>,
    Extension(pass): Extension<Pass>,
    request: Request,
    next: Next,
) -> Response {
    let address = forwarded(&services.settings, &pass, request.headers());
    if !services.meter.account(address.unwrap_or(pass.address)).take_request() {
        return (StatusCode::TOO_MANY_REQUESTS, "Too many requests from your address.\n").into_response();
    }
    let front = match address {
        Some(_) => {
            Front::Proxy { is_secure: last_of(request.headers(), "x-forwarded-proto") != Some("http") }
        }
        None => Front::Unknown,
    };
    guard_behind(front, request, next).await
}

async fn upgrade(
    State(services): State<Arc<Services>>,
    Extension(pass): Extension<Pass>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    let address = forwarded(&services.settings, &pass, &headers);
    websocket::limited(request).on_upgrade(async move |socket| {
        // A page cannot read why an upgrade failed, so the refusal is a message.
        let admission = match services.meter.admit(address.unwrap_or(pass.address)) {
            Ok(admission) => admission,
            Err(refusal) => return websocket::turn_away(socket, refusal.to_json()).await,
        };
        let pass = address.map_or(pass, |address| services.door.enter(address));
        let ((outbox, unsent), revoked) = (unbounded_channel(), pass.clone().revoked());
        websocket::serve(
            socket,
            Reception::new(services, pass, admission.0.clone(), outbox),
            unsent,
            revoked,
        )
        .await;
    })
}
