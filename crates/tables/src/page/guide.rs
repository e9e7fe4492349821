//! How to play.

use liars::guide::Guide;
use liars::rules::Rules;
use serde_json::{Value, json};

pub fn of(rules: Rules) -> Value {
    json!(Guide::of(rules))
}

#[cfg(test)]
mod tests {
    use text::Locale;

    use super::*;
    use crate::page::query::worded;

    #[test]
    fn the_language_holds_for_the_guide_alone() {
        let guide = worded("language=de&game=duel", of).unwrap();
        assert!(guide["steps"].as_array().unwrap().contains(&json!("Es gibt keine Joker.")), "{guide}");
        assert_eq!(Locale::current(), Locale::English);
    }
}
