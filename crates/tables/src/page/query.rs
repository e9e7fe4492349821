//! Questions about the rules and in the language that a query names. They tell nothing of the table.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use engine::json::Object;
use liars::rules::Rules;
use night::Setup;
use serde_json::Value;
use text::Locale;

pub async fn answer(query: Option<String>, word: fn(Rules) -> Value) -> Response {
    // A language's first use reads its catalogue, which must not hold up the sockets.
    match tokio::task::spawn_blocking(move || worded(&query.unwrap_or_default(), word)).await {
        Ok(Ok(words)) => ([(header::CONTENT_TYPE, "application/json")], words.to_string()).into_response(),
        Ok(Err(cause)) => (StatusCode::BAD_REQUEST, format!("{cause}\n")).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

/// From `language=de&game=dudo&dice=4&ones=joker`. No name or value needs an escape.
pub fn worded(query: &str, word: fn(Rules) -> Value) -> Result<Value, String> {
    let field = |pair: &str| {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        (name.to_owned(), value.parse().unwrap_or_else(|_| Value::from(value)))
    };
    let mut fields: Object = query.split('&').map(field).collect();
    let [language, game] = ["language", "game"].map(|name| fields.remove(name).unwrap_or_default());
    let locale = language.as_str().and_then(Locale::from_tag).ok_or("language is en, de or es")?;
    let rules = Setup { game: game.as_str().unwrap_or_default().to_owned(), options: fields }.read()?;
    Ok(locale.speak(|| word(rules)))
}
