use super::*;

#[test]
fn each_save_is_there_for_the_next_window() {
    let home = Home::new();
    let (mut store, mut id) = (home.window(), MatchId::new(None));
    for steps in 0..=7 {
        store.save(&mut id, &sample(steps));
        assert_eq!(home.window().load(&id), Ok(sample(steps)));
    }
    assert_eq!((history(&store).matches.len(), store.take_notices()), (1, vec![]));
}

#[test]
fn an_outage_gives_one_notice_and_loses_nothing() {
    let home = Home::new();
    // A file in the folder's place stops even root from writing.
    let obstacle = home.put("config", "");
    let mut store = Store::open(Some(obstacle.clone()));
    let settings = Settings { muted: true, ..store.load_settings() };
    let mut id = add(&mut store, &sample(1));
    store.save(&mut id, &sample(2));
    store.save_settings(&settings);
    store.retry();
    assert!(matches!(store.take_notices()[..], [Notice::CannotSave { .. }]));
    assert_eq!(store.load(&id), Ok(sample(2)));
    assert_eq!(history(&store).matches.len(), 1);
    assert!(store.needs_retry());

    fs::remove_file(&obstacle).unwrap();
    store.retry();
    assert_eq!((store.take_notices(), store.needs_retry()), (vec![Notice::SavingAgain], false));
    let mut next = Store::open(Some(obstacle));
    assert_eq!((next.load(&id), next.load_settings()), (Ok(sample(2)), settings));
}

#[test]
fn a_failed_write_leaves_the_last_good_file() {
    let home = Home::new();
    let mut store = home.window();
    let mut id = add(&mut store, &sample(1));
    fs::create_dir(home.path("matches/.draft")).unwrap();
    store.save(&mut id, &sample(2));
    assert!(store.needs_retry());
    assert_eq!(home.window().load(&id), Ok(sample(1)));
}

#[test]
fn without_a_directory_matches_live_in_memory() {
    let mut store = Store::open(None);
    let id = add(&mut store, &sample(2));
    add(&mut store, &sample(7));
    assert_eq!((store.take_notices(), store.needs_retry()), (vec![Notice::NowhereToSave], false));
    assert_eq!(store.archive().newest_unfinished().unwrap().id, id);
    let deleted = store.delete(&id).unwrap();
    assert_eq!(history(&store).matches.len(), 1);
    store.undo_delete(&deleted).unwrap();
    assert_eq!(store.load(&id), Ok(sample(2)));
}

#[test]
fn two_windows_on_one_match_fork_only_when_they_differ() {
    let home = Home::new();
    let (mut first, mut second) = (home.window(), home.window());
    let mut a = add(&mut first, &sample(4));
    let mut b = a.clone();
    second.save(&mut b, &sample(2));
    assert_eq!((&b, second.load(&b)), (&a, Ok(sample(4))));

    let other = with_step(sample(2), json!({"bid": "9x1"}));
    second.save(&mut b, &other);
    first.save(&mut a, &sample(5));
    assert_eq!(second.take_notices(), [Notice::Forked]);
    assert_eq!((first.load(&a), first.load(&b)), (Ok(sample(5)), Ok(other.clone())));

    // A caller that missed the new id, because a retry made the fork, finds the same one again.
    let mut stale = a.clone();
    second.save(&mut stale, &with_step(other, json!("challenge")));
    assert_eq!((stale, history(&first).matches.len()), (b, 2));
}

#[test]
fn windows_that_write_at_once_lose_nothing() {
    let home = Home::new();
    let id = add(&mut home.window(), &sample(1));
    std::thread::scope(|scope| {
        for quantity in 1..=4 {
            let (mut store, mut id) = (home.window(), id.clone());
            scope.spawn(move || {
                store.save(&mut id, &with_step(sample(1), json!({"bid": format!("{quantity}x1")})));
                while store.needs_retry() {
                    store.retry();
                }
            });
        }
    });
    let mut bids: Vec<_> =
        home.window().archive().records().map(|(_, record)| record.steps[1].to_string()).collect();
    bids.sort();
    assert_eq!(bids, [1, 2, 3, 4].map(|quantity| format!("{{\"bid\":\"{quantity}x1\"}}")));
}

#[test]
fn a_file_damaged_during_play_is_not_overwritten() {
    let home = Home::new();
    let mut store = home.window();
    let mut id = add(&mut store, &sample(1));
    let path = store.archive.path(&id);
    fs::write(&path, "{\"format\": 9}").unwrap();
    store.save(&mut id, &sample(2));
    assert_eq!(fs::read_to_string(path).unwrap(), "{\"format\": 9}");
    assert_eq!(home.window().load(&id), Ok(sample(2)));
}

#[test]
fn a_deletion_can_be_undone_until_the_window_closes() {
    let home = Home::new();
    let expired = home.put("deleted/20200101-000000-0.json", MATCH);
    let mut store = home.window();
    let id = add(&mut store, &sample(3));
    let deleted = store.delete(&id).unwrap();
    assert!(history(&store).matches.is_empty() && !expired.exists());
    assert_eq!(store.undo_delete(&deleted), Ok(id.clone()));

    let deleted = store.delete(&id).unwrap();
    home.window().save(&mut id.clone(), &sample(7));
    let restored = store.undo_delete(&deleted).unwrap();
    assert_eq!((store.load(&id), store.load(&restored)), (Ok(sample(7)), Ok(sample(3))));

    store.delete(&id).unwrap();
    drop(store);
    assert_eq!(fs::read_dir(home.path("deleted")).unwrap().count(), 0);
}

#[test]
fn an_import_is_checked_and_never_doubled() {
    let home = Home::new();
    let mut store = home.window();
    let mut import = |text: String| import(&home, &mut store, &text);
    let Ok(Imported::Added(id)) = import(sample(3).to_json()) else { panic!() };
    assert_eq!(import(sample(3).to_json().replace('\n', "\r\n")), Ok(Imported::AlreadyThere(id.clone())));
    assert_eq!(import(MATCH.into()), Ok(Imported::Added(id.clone())));
    assert_eq!(import(sample(2).to_json()), Ok(Imported::AlreadyThere(id)));
    assert!(import(MATCH.replace("3x4", "1x1")).unwrap_err().to_string().contains("step 3"));
    import(on_day(1, 7).to_json()).unwrap();
    assert_eq!(history(&store).matches.len(), 2);
}

#[test]
fn an_export_replaces_its_file_and_takes_no_path_from_a_name() {
    let home = Home::new();
    let mut record = sample(7);
    record.players[0].name = "../../x".into();
    let name = suggested_name(&record, ExportFormat::Json);
    assert_eq!(name, suggested_name(&sample(7), ExportFormat::Json));
    let taken = home.put(&name, "mine");
    export(&record, ExportFormat::Json, &taken).unwrap();
    assert_eq!((fs::read_dir(home.path("")).unwrap().count(), read_record(&taken)), (1, Ok(record)));
}

#[test]
fn a_formula_stays_text_in_a_csv() {
    for (name, cell) in [
        ("=1+1", "'=1+1"),
        ("\t@A1", "'@A1"),
        ("-2", "'-2"),
        ("a;+1", "a;'+1"),
        ("A, \"B\"", "\"A, \"\"B\"\"\""),
    ] {
        let (home, mut record) = (Home::new(), sample(2));
        record.players[0].name = name.into();
        export(&record, ExportFormat::Csv, &home.path("log.csv")).unwrap();
        assert_eq!(home.text("log.csv"), format!("\u{feff}round,player,move,result\n1,{cell},Bid two 4s,\n"));
    }
}

#[test]
fn a_csv_holds_no_isolates() {
    let text = export::as_text("\u{2068}=1\u{2069} beats \u{2066}a\u{2067}".into());
    assert_eq!(text, "'=1 beats a");
}

#[test]
fn a_rematch_moves_each_player_with_their_notes() {
    let players =
        json!([{"name": "A", "helped": true, "note": 1}, {"name": "B"}, {"name": "C", "computer": {"x": 2}}]);
    let file = json!({"format": 1, "game": "duel", "players": players, "steps": ["challenge"], "club": 3});
    let record = Record::from_json(file.as_object().unwrap().clone()).unwrap();
    let next: Value = serde_json::from_str(&record.rematch(Timestamp::UNIX_EPOCH).to_json()).unwrap();
    let players = json!([{"name": "B"}, {"name": "C", "computer": {"level": "normal", "x": 2}}, {"name": "A", "note": 1}]);
    let date = "1970-01-01T00:00:00Z";
    assert_eq!(
        next,
        json!({"format": 1, "game": "duel", "date": date, "players": players, "steps": [], "club": 3})
    );
}

#[test]
fn only_moves_that_could_be_lost_count_as_unsaved_and_closing_saves_them() {
    let home = Home::new();
    let obstacle = home.put("matches", "");
    let visit = Store::for_visit(&Default::default());
    let mut stores = [(home.window(), true), (Store::open(None), true), (visit, false)];
    for (store, at_risk) in &mut stores {
        let mut id = add(store, &sample(0));
        assert!(!store.has_unsaved_matches());
        store.save(&mut id, &sample(1));
        assert_eq!(store.has_unsaved_matches(), *at_risk);
    }
    fs::remove_file(obstacle).unwrap();
    stores[0].0.close();
    assert_eq!((stores[0].0.has_unsaved_matches(), history(&home.window()).matches.len()), (false, 1));
}

#[test]
fn closing_empties_the_trash() {
    let home = Home::new();
    let mut store = home.window();
    let id = add(&mut store, &sample(1));
    store.delete(&id).unwrap();
    store.close();
    assert_eq!(fs::read_dir(home.path("deleted")).unwrap().count(), 0);
}

#[test]
fn the_revision_follows_the_matches_and_nothing_else() {
    let home = Home::new();
    let mut store = home.window();
    let mut seen = BTreeSet::from([home.window().revision()]);
    assert!(seen.insert(store.revision()));
    let id = add(&mut store, &on_day(1, 1));
    assert!(seen.insert(store.revision()));
    import(&home, &mut store, MATCH).unwrap();
    assert!(seen.insert(store.revision()));
    let deleted = store.delete(&id).unwrap();
    assert!(seen.insert(store.revision()));
    store.undo_delete(&deleted).unwrap();
    assert!(seen.insert(store.revision()));
    store.save_settings(&muted());
    import(&home, &mut store, MATCH).unwrap();
    assert!(!seen.insert(store.revision()));
}
