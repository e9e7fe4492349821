use text::Locale;

use super::*;

#[test]
fn a_month_is_whole_weeks_from_monday() {
    let numbers = |day| month(day).into_iter().map(|cell| cell.map_or(0, |it| it.day())).collect::<Vec<_>>();
    assert_eq!(numbers(date(2027, 2, 14)), (1..=28).collect::<Vec<_>>());
    assert_eq!(
        numbers(date(2024, 2, 29)),
        [0; 3].into_iter().chain(1..=29).chain([0; 3]).collect::<Vec<_>>()
    );
    assert_eq!(numbers(date(2027, 5, 1)).len(), 42);
    for day in [Date::MIN, Date::MAX] {
        assert!(month(day).contains(&Some(day)));
    }
}

#[test]
fn dates_are_in_the_language_of_the_thread() {
    let day = date(2027, 1, 1);
    let words = |locale: Locale| {
        locale.speak(|| {
            format!("{}; {}; {}", date_in_words(day), month_title(day), weekday_initials().join(""))
        })
    };
    assert_eq!(words(Locale::English), "Friday, 1 January 2027; January 2027; MTWTFSS");
    assert_eq!(words(Locale::German), "Freitag, 1. Januar 2027; Januar 2027; MDMDFSS");
    assert_eq!(words(Locale::Spanish), "viernes, 1 de enero de 2027; enero de 2027; LMXJVSD");
}
