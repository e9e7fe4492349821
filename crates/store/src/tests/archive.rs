use super::*;

fn first_batch(store: &Store) -> Vec<Summary> {
    let mut batches = Vec::new();
    store.archive().list(|batch| {
        batches.push(batch.matches);
        ControlFlow::Break(())
    });
    assert_eq!(batches.len(), 1);
    batches.remove(0)
}

#[test]
fn bad_files_among_good_ones_are_named_and_kept() {
    let home = Home::new();
    home.put("matches/good.JSON", MATCH);
    home.put("matches/notes.txt", "not a match");
    home.put("matches/folder.json/inside", "");
    let bad = [
        ("empty", String::new(), "is empty"),
        ("zeros", "\0".repeat(4096), "only zero bytes"),
        ("cut", MATCH[..100].into(), "cut off"),
        ("newer", MATCH.replace(": 1", ": 2"), "newer version"),
        ("illegal", MATCH.replace("3x4", "1x1"), "step 3"),
    ];
    for (name, text, _) in &bad {
        home.put(&format!("matches/{name}.json"), text);
    }
    let listing = history(&home.window());
    assert_eq!((listing.matches.len(), listing.problems.len()), (1, 6));
    for (name, text, cause) in bad {
        let named = |message: String| message.contains(&format!("{name}.json: ")) && message.contains(cause);
        assert!(listing.problems.iter().map(Problem::to_string).any(named), "{name}");
        assert_eq!(home.text(&format!("matches/{name}.json")), text);
    }
}

#[test]
fn copied_files_sort_by_date_and_the_newest_come_first_next_time() {
    let home = Home::new();
    let mut store = home.window();
    for day in 0..600 {
        home.put(&format!("matches/copy {}.json", day * 7 % 600), on_day(day, 7).to_json());
    }
    add(&mut store, &on_day(-1, 7));
    let all = history(&store).matches;
    assert!(all.iter().map(|summary| summary.date).eq((-1..600).rev().map(|day| on_day(day, 0).date)));
    assert_eq!(first_batch(&store), all[..hint::SCREENFUL]);
    let id = add(&mut store, &on_day(700, 1));
    assert_eq!(first_batch(&store)[0].id, id);
}

#[test]
fn a_wrong_hint_changes_nothing() {
    let home = Home::new();
    let mut store = home.window();
    let id = add(&mut store, &sample(7));
    home.put("outside.json", MATCH);
    home.put(".recent", "gone.json\n../outside.json\n\0.json\n");
    let listing = history(&store);
    assert_eq!((listing.matches.len(), &listing.matches[0].id, listing.problems), (1, &id, vec![]));
}

fn to_continue(store: &Store) -> MatchId {
    store.archive().newest_unfinished().unwrap().id
}

/// Days that are still to come.
const FUTURE: i64 = 100_000;

#[test]
fn continue_finds_the_unfinished_match_last_played() {
    let home = Home::new();
    for mut store in [home.window(), Store::open(None)] {
        assert_eq!(store.archive().newest_unfinished(), None);
        let mut ids =
            [(FUTURE, 2), (2, 2), (1, 2), (3, 7)].map(|(day, steps)| add(&mut store, &on_day(day, steps)));
        assert_eq!(to_continue(&store), ids[2]);
        store.save(&mut ids[0], &on_day(FUTURE, 3));
        assert_eq!(to_continue(&store), ids[0]);
        store.save(&mut ids[0], &on_day(FUTURE, 7));
        assert_eq!(to_continue(&store), ids[2]);
    }
}

#[test]
fn importing_and_copying_in_are_not_playing() {
    let home = Home::new();
    let mut store = home.window();
    import(&home, &mut store, &on_day(5, 2).to_json()).unwrap();
    assert_eq!(store.load(&to_continue(&store)), Ok(on_day(5, 2)));
    let played = add(&mut store, &on_day(0, 2));
    import(&home, &mut store, &on_day(6, 2).to_json()).unwrap();
    import(&home, &mut store, &on_day(FUTURE, 2).to_json()).unwrap();
    home.put("matches/from a friend.json", on_day(7, 3).to_json());
    assert_eq!(to_continue(&home.window()), played);
}

#[test]
fn without_the_hint_continue_goes_by_the_files_times() {
    let home = Home::new();
    let put = |day: i64, written: u64| {
        let id = MatchId::new(on_day(day, 2).date);
        let path = home.put(&format!("matches/{}", id.file_name().display()), on_day(day, 2).to_json());
        let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(written);
        fs::File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
        id
    };
    let played = put(0, 2000);
    for day in 1..150 {
        put(day, 1000);
        put(FUTURE + day, 3000);
    }
    assert_eq!(to_continue(&home.window()), played);
}

#[test]
fn continue_follows_a_fork() {
    let home = Home::new();
    let mut store = home.window();
    let mut id = add(&mut store, &sample(2));
    store.save(&mut id, &with_step(sample(1), json!({"bid": "9x1"})));
    assert_eq!((to_continue(&home.window()), store.take_notices()), (id, vec![Notice::Forked]));
}

#[test]
fn a_summary_stays_small_whatever_the_name() {
    let home = Home::new();
    home.put("matches/long.json", MATCH.replace("South", &"x".repeat(100_000)));
    assert_eq!(history(&home.window()).matches[0].players[1].name, "x".repeat(20) + "…");
}

#[test]
fn the_usual_table_passes_over_a_match_of_an_event() {
    let mut store = Store::open(None);
    add(&mut store, &on_day(1, 2));
    add(&mut store, &Record { event: Some("tour/burrow-1".into()), ..on_day(2, 2) });
    assert_eq!(store.archive().last_played().unwrap().date, on_day(1, 2).date);
}
