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
    assert_eq!(first_batch(&store), all[..recent::COUNT]);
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

#[test]
fn continue_finds_the_newest_unfinished_match() {
    let home = Home::new();
    let mut store = home.window();
    assert_eq!(store.archive().newest_unfinished(), None);
    let ids = [(1, 2), (2, 2), (3, 7)].map(|(day, steps)| add(&mut store, &on_day(day, steps)));
    assert_eq!(store.archive().newest_unfinished().unwrap().id, ids[1]);
    home.put("matches/from a friend.json", on_day(4, 3).to_json());
    assert_eq!(store.load(&store.archive().newest_unfinished().unwrap().id), Ok(on_day(4, 3)));
}

#[test]
fn a_summary_stays_small_whatever_the_name() {
    let home = Home::new();
    home.put("matches/long.json", MATCH.replace("South", &"x".repeat(100_000)));
    assert_eq!(history(&home.window()).matches[0].players[1].name, "x".repeat(20) + "…");
}
