use super::{Locale, Text};

/// Goes back to English, because the next test may run on this thread.
fn spoken_in<T>(locale: Locale, words: impl FnOnce() -> T) -> T {
    locale.select();
    let spoken = words();
    Locale::English.select();
    spoken
}

#[test]
fn braces_in_a_value_stay_text() {
    assert_eq!(super::fill("{0} and {1}", None, &[&"{1}", &"B"]), "{1} and B");
}

#[test]
fn only_one_is_singular() {
    let points = |n: u8| super::translate_plural("{n} point", "{n} points", n.into(), &[]);
    assert_eq!([0, 1, 2].map(points), ["0 points", "1 point", "2 points"]);
}

#[test]
fn plurals_follow_the_language() {
    for (locale, expected) in [
        (Locale::German, ["Ana: 0 Punkte", "Ana: 1 Punkt", "Ana: 2 Punkte"]),
        (Locale::Spanish, ["Ana: 0 puntos", "Ana: 1 punto", "Ana: 2 puntos"]),
    ] {
        let scores = || [0, 1, 2].map(|points| trn!("{0}: {n} point", "{0}: {n} points", points, "Ana"));
        assert_eq!(spoken_in(locale, scores), expected);
    }
}

#[test]
fn a_catalogue_finds_each_of_its_texts_and_leaves_any_other_in_english() {
    let po = include_bytes!("../../../assets/translations/de/LC_MESSAGES/dice-duel.po");
    let (parsed, german) = (polib::po_file::parse_from_reader(&po[..]).unwrap(), Locale::German.catalogue());
    for it in parsed.messages() {
        let text = Text { context: it.msgctxt(), english: it.msgid(), plural: it.msgid_plural().ok() };
        let expected = it.msgstr_plural().cloned().or(it.msgstr().map(|only| vec![only.to_owned()])).unwrap();
        assert_eq!(german.forms(text), expected);
        assert_eq!(german.forms(Text { context: Some("unknown"), ..text })[0], text.english);
    }
}

#[test]
fn a_count_of_dice_fits_into_a_sentence() {
    for (locale, expected) in [
        (Locale::German, "Ana bietet drei 4er und hat selbst keine 4."),
        (Locale::Spanish, "Ana apuesta tres 4. En su mano: ningún 4."),
    ] {
        let bluff = || tr!("{0} bids {1} while holding {2}.", "Ana", tr!("three {0}s", 4), tr!("no {0}s", 4));
        assert_eq!(spoken_in(locale, bluff), expected);
    }
}

#[test]
fn a_number_has_the_decimal_mark_of_the_language() {
    let written = |locale| spoken_in(locale, || super::decimal(-1234.56, 1));
    assert_eq!(
        [Locale::English, Locale::German, Locale::Spanish].map(written),
        ["-1234.6", "-1234,6", "-1234,6"]
    );
}

#[test]
fn a_number_keeps_its_places_and_what_is_no_number_stays_as_it_is() {
    let numbers = [(0.0, 1), (0.5, 2), (1e6, 0), (f64::INFINITY, 1), (f64::NAN, 1)];
    let written = spoken_in(Locale::German, || numbers.map(|(value, places)| super::decimal(value, places)));
    assert_eq!(written, ["0,0", "0,50", "1000000", "inf", "NaN"]);
}

#[test]
fn the_page_names_its_texts_in_calls_and_attributes() {
    let source = r#"tr("Hi {0}", name) tr(text) attr("No") tr(
        "page => Back") trn("{n} die", "{n} dice", n) <p data-text="Rules" data-label="Sound" id="No">"#;
    let plain = |english| Text { context: None, english, plural: None };
    assert_eq!(
        super::page::texts_in(source).collect::<Vec<_>>(),
        [
            plain("Hi {0}"),
            Text { context: Some("page"), ..plain("Back") },
            Text { plural: Some("{n} dice"), ..plain("{n} die") },
            plain("Rules"),
            plain("Sound"),
        ]
    );
}

#[test]
fn a_context_picks_the_translation() {
    let uses = || [tr!("Challenge"), tr!("log entry" => "Challenge"), tr!("key moment" => "Challenge")];
    assert_eq!(uses(), ["Challenge"; 3]);
    assert_eq!(spoken_in(Locale::German, uses), ["Anzweifeln", "Zweifelt an", "Zweifel"]);
    assert_eq!(spoken_in(Locale::German, || tr!("enemy" => "Challenge")), "Challenge");
}

#[test]
fn reset_does_not_read_as_back() {
    let reset = || tr!("take a walk back" => "Reset");
    assert_eq!(spoken_in(Locale::German, reset), "Zurücksetzen");
    assert_eq!(spoken_in(Locale::Spanish, reset), "Reiniciar");
}

#[test]
fn only_certainties_read_as_0_or_100() {
    let chances = [0.0, 1e-30, 0.004, 0.006, 0.61, 0.994, 0.996, 1.0 - f64::EPSILON, 1.0];
    assert_eq!(
        chances.map(super::percent),
        ["0%", "under 1%", "under 1%", "1%", "61%", "99%", "over 99%", "over 99%", "100%"]
    );
    assert_eq!(
        chances.map(super::chance_in_figures),
        ["0%", "under 0.01%", "0.4%", "0.6%", "61%", "99.4%", "99.6%", "over 99.99%", "100%"]
    );
    let ends =
        || [super::percent(0.001), super::chance_in_figures(0.99999)].join("; ").replace('\u{a0}', " ");
    assert_eq!(spoken_in(Locale::German, ends), "unter 1 %; über 99,99 %");
    assert_eq!(spoken_in(Locale::Spanish, ends), "menos del 1 %; más del 99,99 %");
}

#[test]
fn only_right_to_left_text_is_isolated() {
    assert_eq!(super::isolated("Zoë 李 3"), "Zoë 李 3");
    assert_eq!(super::isolated("1 דנה"), "\u{2068}1 דנה\u{2069}");
    assert_eq!(super::isolated("علي"), "\u{2068}علي\u{2069}");
}
