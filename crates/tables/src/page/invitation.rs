//! A table's link as a QR code. The link is posted, so that its code is in no address and no log.

use axum::http::header;
use axum::response::IntoResponse;
use serde_json::json;

use crate::qr::qr_modules;

/// In bytes: room for the longest host name.
pub const LONGEST_LINK: usize = 300;

/// Rows of `0` and `1`, where `1` is dark.
pub async fn answer(link: String) -> impl IntoResponse {
    let digits =
        |row: Vec<bool>| String::from_iter(row.into_iter().map(|is_dark| if is_dark { '1' } else { '0' }));
    let rows = Vec::from_iter(qr_modules(&link).into_iter().map(digits));
    ([(header::CONTENT_TYPE, "application/json")], json!(rows).to_string())
}
