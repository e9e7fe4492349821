use std::cell::{Cell, RefCell};

use liars::coach::Progress;

use super::*;
use crate::digests::FILE;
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

fn cache(home: &Home) -> Vec<u8> {
    fs::read(home.path(FILE)).unwrap()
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
    let size = cache(&home).len();
    store.delete(&finished).unwrap();
    assert_eq!(visit(&store), (uncached(&[on_day(3, 5), on_day(2, 7)]), 0));
    assert!(cache(&home).len() < size);
}

#[test]
fn a_cache_that_is_damaged_or_from_another_coach_is_made_again() {
    let home = Home::new();
    add(&mut home.window(), &on_day(1, 7));
    let (first, sound) = (visit(&home.window()), cache(&home));
    // The byte before the last is a count of dice, and any count would read.
    let mut miscounted = sound.clone();
    miscounted[sound.len() - 2] ^= 1;
    let older = b"1.0.0 4 1.000000 0000000000000000\n{}".to_vec();
    for bytes in
        [Vec::new(), sound[..sound.len() / 2].to_vec(), miscounted, [b"9", &sound[..]].concat(), older]
    {
        home.put(FILE, bytes);
        assert_eq!((visit(&home.window()), cache(&home)), (first.clone(), sound.clone()));
    }
}

#[test]
fn a_match_takes_a_few_dozen_bytes_of_the_cache() {
    let home = Home::new();
    let mut days = 0..;
    let mut size_with = |more| {
        for day in days.by_ref().take(more) {
            home.put(&format!("matches/{day}.json"), on_day(day, 1).to_json());
        }
        visit(&home.window());
        cache(&home).len()
    };
    let (one, all) = (size_with(1), size_with(100));
    assert!((100..100 * 50).contains(&(all - one)), "{one} and then {all}");
}

#[test]
fn a_match_without_a_date_goes_by_its_file_in_every_visit() {
    let home = Home::new();
    let undated = Record { date: None, ..on_day(0, 4) };
    let file = fs::File::options().write(true).open(home.put("matches/undated.json", undated.to_json()));
    let second = on_day(2, 0).date.unwrap().as_second().cast_unsigned();
    file.unwrap().set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(second)).unwrap();
    [on_day(1, 7), on_day(3, 5)].iter().for_each(|record| drop(add(&mut home.window(), record)));
    let all = uncached(&[on_day(3, 5), undated, on_day(1, 7)]);
    assert_eq!([visit(&home.window()), visit(&home.window())], [(all.clone(), 6), (all, 0)]);
}

#[cfg(unix)]
#[test]
fn a_change_behind_a_link_is_noticed() {
    let home = Home::new();
    fs::create_dir(home.path("matches")).unwrap();
    std::os::unix::fs::symlink(home.path("elsewhere.json"), home.path("matches/link.json")).unwrap();
    for record in [on_day(1, 4), on_day(1, 7)] {
        home.put("elsewhere.json", record.to_json());
        assert_eq!(visit(&home.window()).0, uncached(&[record]));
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
