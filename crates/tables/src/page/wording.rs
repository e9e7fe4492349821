//! Puts the translations into the two files of the page that hold any.

use serde_json::json;
use text::page::texts_in;
use text::{Catalogue, Locale};

/// Marks a line of HTML that stands once for each language.
const EVERY_LANGUAGE: &str = r#"lang="*""#;

type Catalogues = [(Locale, Catalogue)];

/// Takes and gives the name and the text of each file.
pub fn worded(files: &[(&str, &str)]) -> [(&'static str, String); 2] {
    let catalogues = Locale::ALL.map(|locale| (locale, Catalogue::read(locale)));
    let source = |name| files.iter().find(|file| file.0 == name).map_or("", |file| file.1);
    let [html, script] = ["index.html", "translations.js"];
    let lines = source(html).split_inclusive('\n').map(|line| in_every_language(line, &catalogues));
    let table = translations(files.iter().map(|file| file.1), &catalogues);
    [(html, lines.collect()), (script, source(script).replace("{}", &table))]
}

fn in_every_language(line: &str, catalogues: &Catalogues) -> String {
    if !line.contains(EVERY_LANGUAGE) {
        return line.to_owned();
    }
    let translated = |(locale, catalogue): &(Locale, Catalogue)| {
        let marked = line.replace(EVERY_LANGUAGE, &format!(r#"lang="{}""#, locale.code()));
        texts_in(line).fold(marked, |line, text| {
            let words = catalogue.forms(text)[0].replace('&', "&amp;").replace('<', "&lt;");
            line.replace(&format!(r#"tr("{}")"#, text.english), &words)
        })
    };
    catalogues.iter().map(translated).collect()
}

/// As JSON, in the shape that `web/translations.js` gives.
fn translations<'a>(sources: impl Iterator<Item = &'a str>, catalogues: &Catalogues) -> String {
    let mut table = json!({});
    for text in sources.flat_map(texts_in) {
        let name =
            text.context.map_or(text.english.to_owned(), |context| format!("{context} => {}", text.english));
        for (locale, catalogue) in catalogues.iter().filter(|(locale, _)| *locale != Locale::English) {
            table[&name][locale.code()] = json!(catalogue.forms(text));
        }
    }
    table.to_string()
}

#[cfg(test)]
mod tests {
    use super::super::{FILES, served};
    use super::*;

    #[test]
    fn the_script_gets_the_texts_in_use_and_no_others() {
        let files =
            [("a.js", r#"tr("page => Back") trn("{n} die", "{n} dice", n)"#), ("translations.js", "a = {};")];
        let table = json!({
            "page => Back": {"de": ["Zurück"], "es": ["Volver"]},
            "{n} die": {"de": ["{n} Würfel", "{n} Würfel"], "es": ["{n} dado", "{n} dados"]},
        });
        assert_eq!(worded(&files)[1].1, format!("a = {table};"));
    }

    #[test]
    fn a_marked_line_stands_in_every_language() {
        let [(_, html), _] = worded(&[("index.html", "<hr>\n<p lang=\"*\">tr(\"Rules\")\n")]);
        assert_eq!(html, "<hr>\n<p lang=\"en\">Rules\n<p lang=\"de\">Regeln\n<p lang=\"es\">Reglas\n");
    }

    #[test]
    fn the_worded_page_is_small_and_tells_a_browser_without_scripts_why_it_stays_empty() {
        let page: String = FILES.iter().map(|&(name, source)| served(name, source)).collect();
        assert!(page.len() < 330_000, "{} bytes", page.len());
        let notices = [
            "This page needs JavaScript.",
            "Diese Seite braucht JavaScript.",
            "Esta página necesita JavaScript.",
        ];
        assert!(notices.iter().all(|notice| page.contains(&format!(">{notice}<"))));
    }
}
