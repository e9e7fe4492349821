//! How to play, for the rules and the language that a query names. It tells nothing of the table.

use axum::extract::RawQuery;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use engine::game::Game;
use engine::json::Object;
use liars::Liars;
use liars::guide::Guide;
use serde_json::{Value, json};
use text::Locale;

pub async fn answer(RawQuery(query): RawQuery) -> Response {
    // A language's first guide reads its catalogue, which must not hold up the sockets.
    match tokio::task::spawn_blocking(move || worded(&query.unwrap_or_default())).await {
        Ok(Ok(guide)) => {
            ([(header::CONTENT_TYPE, "application/json")], json!(guide).to_string()).into_response()
        }
        Ok(Err(cause)) => (StatusCode::BAD_REQUEST, format!("{cause}\n")).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

/// From `language=de&game=dudo&dice=4&ones=joker`. No name or value needs an escape.
fn worded(query: &str) -> Result<Guide, String> {
    let field = |pair: &str| {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        (name.to_owned(), value.parse().unwrap_or_else(|_| Value::from(value)))
    };
    let mut fields: Object = query.split('&').map(field).collect();
    let [language, game] = ["language", "game"].map(|name| fields.remove(name).unwrap_or_default());
    let locale = language.as_str().and_then(Locale::from_tag).ok_or("language is en, de or es")?;
    let game = game.as_str().filter(|game| Liars::NAMES.contains(game)).ok_or("game is duel or dudo")?;
    let rules = Liars::read_options(game, &fields).map_err(|mismatch| mismatch.to_string())?;
    Ok(locale.speak(|| Guide::of(rules)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_holds_for_the_guide_alone() {
        let guide = worded("language=de&game=duel").unwrap();
        assert!(guide.steps.contains(&"Es gibt keine Joker.".to_owned()), "{guide:?}");
        assert_eq!(Locale::current(), Locale::English);
    }
}
