//! Holds the catalogues against the texts in the screens, the page, the Rust sources and the data.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::{Locale, page};

/// An English text, and its plural if it has one.
type Forms = Vec<String>;

/// A context is part of a text's name.
fn in_context(context: Option<&str>, text: &str) -> String {
    context.map_or(text.to_owned(), |context| format!("{context} => {text}"))
}

#[test]
fn the_catalogues_translate_every_text_and_nothing_else() {
    let texts = texts_in_use();
    let mut report = Vec::new();
    for code in [Locale::German, Locale::Spanish].map(Locale::code) {
        let po = read(&root().join(format!("assets/translations/{code}/LC_MESSAGES/dice-duel.po")));
        report.extend(faults(&po, &texts).iter().map(|fault| format!("{code}: {fault}")));
    }
    assert!(report.is_empty(), "assets/translations needs changes:\n{}", report.join("\n"));
}

#[test]
fn each_kind_of_fault_is_named() {
    let source = r#"tr!("New") tr!( "Hi {0}", name) @tr("Twice") @tr("{n} die" | "{n} dice" % n) str!("No")
        tr!("verb" => "Twice") @tr("noun" => "Twice")"#;
    let entries = r#"msgid "Hi {0}"
msgstr "Hallo {1}"

msgid "Old"
msgstr "Alt"

msgid "Twice"
msgstr "Zweimal"

msgid "Twice"
msgstr "Doppelt"

msgctxt "verb"
msgid "Twice"
msgstr "Verdoppeln"

msgid "{n} die"
msgid_plural "{n} dice"
msgstr[0] "{n} Würfel"
msgstr[1] ""
"#;
    let german = read(&root().join("assets/translations/de/LC_MESSAGES/dice-duel.po"));
    let po = format!("{}\n\n{entries}", german.split_once("\n\n").unwrap().0);
    assert_eq!(
        faults(&po, &texts_in(source).collect()),
        [
            r#"duplicated: "Twice""#,
            r#"missing: ["New"]"#,
            r#"missing: ["noun => Twice"]"#,
            r#"other placeholders: ["Hi {0}"]"#,
            r#"unfinished: ["{n} die", "{n} dice"]"#,
            r#"unused: ["Old"]"#,
        ]
    );
}

fn faults(po: &str, texts: &BTreeSet<Forms>) -> Vec<String> {
    let catalogue = polib::po_file::parse_from_reader(po.as_bytes()).unwrap();
    let mut faults = Vec::new();
    let mut missing = texts.clone();
    for message in catalogue.messages() {
        let mut english = vec![in_context(message.msgctxt(), message.msgid())];
        english.extend(message.msgid_plural().map(str::to_owned));
        let translated = match message.msgstr() {
            Ok(only) => vec![only.to_owned()],
            Err(_) => message.msgstr_plural().unwrap().clone(),
        };
        if !missing.remove(&english) {
            faults.push(format!("unused: {english:?}"));
        } else if message.is_fuzzy()
            || translated.len() != english.len()
            || translated.contains(&String::new())
        {
            faults.push(format!("unfinished: {english:?}"));
        } else if english.iter().zip(&translated).any(|(from, to)| placeholders(from) != placeholders(to)) {
            faults.push(format!("other placeholders: {english:?}"));
        }
    }
    faults.extend(missing.iter().map(|english| format!("missing: {english:?}")));
    // The parser keeps only the last of two entries, so repeats are sought in the lines.
    let mut seen = BTreeSet::new();
    for (before, line) in po.lines().zip(po.lines().skip(1)) {
        if let Some(id) = line.strip_prefix("msgid ").filter(|&id| id != r#""""#) {
            let name = in_context(before.strip_prefix("msgctxt "), id);
            faults.extend(seen.replace(name).map(|name| format!("duplicated: {name}")));
        }
    }
    faults.sort();
    faults
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).map(|rest| rest.split_once('}').map_or(rest, |(key, _)| key)).collect()
}

fn texts_in_use() -> BTreeSet<Forms> {
    let mut texts = BTreeSet::new();
    for file in ["ui", "src", "crates"].iter().flat_map(|folder| sources(&root().join(folder))) {
        texts.extend(texts_in(&read(&file)));
    }
    for file in fs::read_dir(root().join("web")).unwrap() {
        texts.extend(page::texts_in(&read(&file.unwrap().path())).map(|text| {
            [in_context(text.context, text.english)]
                .into_iter()
                .chain(text.plural.map(str::to_owned))
                .collect()
        }));
    }
    let data = |file| serde_json::from_str::<Value>(&read(&root().join("assets").join(file))).unwrap();
    let mut add =
        |context, name: &Value| texts.insert(vec![in_context(Some(context), name.as_str().unwrap())]);
    for file in ["enemies.json", "expedition.json"] {
        for enemy in data(file)["enemies"].as_array().unwrap() {
            add("enemy", &enemy["name"]);
            add("attack", &enemy["attack"]["name"]);
        }
    }
    for charm in data("charms.json")["charms"].as_array().unwrap() {
        add("charm", &charm["name"]);
    }
    for tavern in data("tour.json").as_array().unwrap() {
        let tables = tavern["tables"].as_array().unwrap().iter().flat_map(|it| [&it["title"], &it["intro"]]);
        let own = ["name", "blurb", "rule"].map(|field| &tavern[field]);
        for text in own.into_iter().chain(tavern["gifts"].as_array().unwrap()).chain(tables) {
            add("tour", text);
        }
    }
    texts
}

/// Leaves out tests and this module's examples, which would keep a stale text alive.
fn sources(path: &Path) -> Vec<PathBuf> {
    let has_examples = path.ends_with("text/src/lib.rs") || path.ends_with("text/src/coverage.rs");
    if has_examples || path.file_stem().is_some_and(|stem| stem == "tests") {
        Vec::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|kind| kind == "rs" || kind == "slint") {
        vec![path.to_owned()]
    } else {
        Vec::new()
    }
}

fn texts_in(source: &str) -> impl Iterator<Item = Forms> {
    let calls = [("@tr(", Some('|')), ("tr!(", None), ("trn!(", Some(','))];
    calls.into_iter().flat_map(move |(call, before_plural)| {
        let starts = source.match_indices(call).map(|(start, _)| start);
        starts.filter(|&start| !source[..start].ends_with(char::is_alphanumeric)).map(move |start| {
            let (first, rest) = literal(&source[start + call.len()..]);
            let (one, rest) = match rest.trim_start().strip_prefix("=>").map(literal) {
                Some((text, rest)) => (in_context(Some(&first), &text), rest),
                None => (first, rest),
            };
            let plural = before_plural.and_then(|mark| rest.trim_start().strip_prefix(mark));
            std::iter::once(one).chain(plural.map(|rest| literal(rest).0)).collect()
        })
    })
}

/// The leading string literal, whose escapes are JSON's too, and what follows it.
fn literal(source: &str) -> (String, &str) {
    let mut strings = serde_json::Deserializer::from_str(source).into_iter::<String>();
    let Some(Ok(text)) = strings.next() else { panic!("expected a plain string literal at {source:.80}") };
    (text, &source[strings.byte_offset()..])
}

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}
