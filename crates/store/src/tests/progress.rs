use std::cell::{Cell, RefCell};

use liars::coach::Progress;

use super::*;
use crate::progress::FILE;
use crate::settings::Kiosk;

/// The progress, and how many times a match was read for it.
fn visit(store: &Store) -> (Progress, usize) {
    let asked = Cell::new(0);
    let progress = store.archive().progress(&Inquiry {
        is_wanted: &|| asked.replace(asked.get() + 1) < usize::MAX,
        ..Inquiry::default()
    });
    (progress.unwrap(), asked.get() - 1)
}

fn uncached(newest_first: &[Record]) -> Progress {
    let mut progress = Progress::default();
    newest_first.iter().for_each(|record| progress.add(record));
    progress
}

#[test]
fn a_later_visit_reads_only_what_has_changed() {
    let home = Home::new();
    let mut store = home.window();
    let [mut playing, finished] = [on_day(2, 4), on_day(1, 7)].map(|record| add(&mut store, &record));
    home.put("matches/broken.json", "{");
    let both = uncached(&[on_day(2, 4), on_day(1, 7)]);
    assert_eq!([visit(&store), visit(&home.window())], [(both.clone(), 5), (both, 0)]);

    store.save(&mut playing, &on_day(2, 7));
    assert_eq!(visit(&store), (uncached(&[on_day(2, 7), on_day(1, 7)]), 2));
    home.put("matches/copied in.json", on_day(3, 5).to_json());
    assert_eq!(visit(&store), (uncached(&[on_day(3, 5), on_day(2, 7), on_day(1, 7)]), 2));
    let size = home.text(FILE).len();
    store.delete(&finished).unwrap();
    assert_eq!(visit(&store), (uncached(&[on_day(3, 5), on_day(2, 7)]), 0));
    assert!(home.text(FILE).len() < size);
}

#[test]
fn a_cache_that_is_damaged_or_from_another_coach_is_made_again() {
    let home = Home::new();
    add(&mut home.window(), &on_day(1, 7));
    let (first, cache) = (visit(&home.window()), home.text(FILE));
    for text in
        ["", &cache[..cache.len() / 2], &cache.replace("\"dice\":[", "\"dice\":[1"), &format!("9{cache}")]
    {
        home.put(FILE, text);
        assert_eq!((visit(&home.window()), home.text(FILE)), (first.clone(), cache.clone()));
    }
}

#[test]
fn a_visit_that_is_given_up_spoils_nothing() {
    let home = Home::new();
    let records = [on_day(2, 7), on_day(1, 7)];
    records.iter().for_each(|record| drop(add(&mut home.window(), record)));
    for patience in [1, 1, 1] {
        let asked = Cell::new(0);
        assert_eq!(
            home.window().archive().progress(&Inquiry {
                is_wanted: &|| asked.replace(asked.get() + 1) < patience,
                ..Inquiry::default()
            }),
            None
        );
    }
    assert_eq!(visit(&home.window()), (uncached(&records), 1));
}

#[test]
fn results_show_before_the_reviews_and_dudo_counts() {
    let home = Home::new();
    let dudo = |day| Record { game: "dudo".into(), options: Default::default(), ..on_day(day, 4) };
    [dudo(2), dudo(1)].iter().for_each(|record| drop(add(&mut home.window(), record)));
    let seen = RefCell::new(Vec::new());
    let meanwhile = |so_far: &Progress| seen.borrow_mut().push((so_far.matches, so_far.unreviewed));
    let whole = home.window().archive().progress(&Inquiry { meanwhile: &meanwhile, ..Inquiry::default() });
    assert_eq!((seen.take(), whole.unwrap().errors.len()), (vec![(2, 2), (2, 1)], 2));
}

#[test]
fn a_kiosk_has_the_progress_of_its_visit() {
    let mut store = Store::for_visit(&Kiosk::default());
    add(&mut store, &on_day(1, 7));
    assert_eq!(visit(&store).0, uncached(&[on_day(1, 7)]));
}
