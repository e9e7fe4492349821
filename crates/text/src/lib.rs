//! Sentences made in Rust. Placeholders are Slint's: `{0}`, `{1}` and, in plurals, `{n}`.

mod catalogue;
mod direction;
pub mod page;

use std::fmt::Display;

pub use catalogue::{Catalogue, Locale, Text};
pub use chance::{chance_in_figures, estimate, percent};
pub use direction::isolated;
use icu_decimal::DecimalFormatter;
use icu_decimal::options::GroupingStrategy;
use icu_plurals::{PluralCategory, PluralRules};

/// A sentence in the current language: `tr!("{0} resigns", name)`.
/// Words that can be read in two ways name their use: `tr!("log entry" => "Challenge")`.
#[macro_export]
macro_rules! tr {
    ($context:literal => $text:literal $(, $value:expr)* $(,)?) => {
        $crate::translate(Some($context), $text, &[$(&$value),*])
    };
    ($text:literal $(, $value:expr)* $(,)?) => {
        $crate::translate(None, $text, &[$(&$value),*])
    };
}

/// A sentence that depends on a count: `trn!("{n} point", "{n} points", points)`.
#[macro_export]
macro_rules! trn {
    ($one:literal, $many:literal, $count:expr $(, $value:expr)* $(,)?) => {
        $crate::translate_plural($one, $many, $count as u64, &[$(&$value),*])
    };
}

pub fn translate(context: Option<&str>, text: &str, values: &[&dyn Display]) -> String {
    fill(Locale::current().catalogue().forms(Text { context, english: text, plural: None })[0], None, values)
}

pub fn translate_plural(one: &str, many: &str, count: u64, values: &[&dyn Display]) -> String {
    let locale = Locale::current();
    let rules = PluralRules::try_new_cardinal(locale.language().into());
    let is_singular = rules.is_ok_and(|rules| rules.category_for(count) == PluralCategory::One);
    let forms = locale.catalogue().forms(Text { context: None, english: one, plural: Some(many) });
    fill(forms[usize::from(!is_singular)], Some(count), values)
}

/// With the decimal mark of the current language.
pub fn decimal(value: f64, places: usize) -> String {
    let digits = format!("{value:.places$}");
    let formatter =
        DecimalFormatter::try_new(Locale::current().language().into(), GroupingStrategy::Never.into());
    match (formatter, digits.parse()) {
        (Ok(formatter), Ok(number)) => formatter.format(&number).to_string(),
        _ => digits,
    }
}

/// Fills in one pass, so that braces in a player's name stay text.
fn fill(template: &str, count: Option<u64>, values: &[&dyn Display]) -> String {
    let mut filled = String::with_capacity(template.len());
    let mut rest = template;
    while let Some((before, after)) = rest.split_once('{')
        && let Some((key, after)) = after.split_once('}')
    {
        let value = match key {
            "n" => count.map(|count| count.to_string()),
            _ => key.parse::<usize>().ok().and_then(|index| values.get(index)).map(ToString::to_string),
        };
        filled.push_str(before);
        filled.push_str(&value.unwrap_or_default());
        rest = after;
    }
    filled + rest
}

// After the macros, which they use.
mod chance;
#[cfg(test)]
mod coverage;
#[cfg(test)]
mod tests;
