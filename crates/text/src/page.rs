//! Finds the texts in a source file of the guest's page.

use super::Text;

/// What stands before a text's string, and whether a plural follows it.
const MARKS: [(&str, bool); 4] =
    [("tr(", false), ("trn(", true), ("data-text=", false), ("data-label=", false)];

/// A string holds its own context, as in `tr("page => Back")`, and has no escapes.
pub fn texts_in(source: &str) -> impl Iterator<Item = Text<'_>> {
    MARKS.into_iter().flat_map(move |(mark, has_plural)| {
        let starts = source.match_indices(mark).map(|(start, _)| start);
        starts.filter(|&start| !source[..start].ends_with(char::is_alphanumeric)).filter_map(move |start| {
            let (first, rest) = string(&source[start + mark.len()..])?;
            let plural = if has_plural { Some(string(rest.strip_prefix(',')?)?.0) } else { None };
            Some(match first.split_once(" => ") {
                Some((context, english)) => Text { context: Some(context), english, plural },
                None => Text { context: None, english: first, plural },
            })
        })
    })
}

/// The leading string, and what follows it.
fn string(source: &str) -> Option<(&str, &str)> {
    source.trim_start().strip_prefix('"')?.split_once('"')
}
