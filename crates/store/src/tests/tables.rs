//! A match at more than one table, and what leaves the store of one that is being played.

use std::sync::{Arc, Mutex};

use engine::host::Keeper;

use super::*;

fn shelf(home: &Home, id: &MatchId, sharing: Sharing) -> Result<Shelf, Fault> {
    Shelf::new(Arc::new(Mutex::new(home.window())), id.clone(), sharing).map_err(|problem| problem.fault)
}

#[test]
fn a_table_with_phones_has_its_match_to_itself_and_windows_share_theirs() {
    let home = Home::new();
    let id = add(&mut home.window(), &sample(2));
    let path = home.window().archive.path(&id);
    let windows = [Sharing::Shared; 2].map(|sharing| shelf(&home, &id, sharing).unwrap());
    assert_eq!(RecordFile::claim(&path).err().unwrap().fault, Fault::InPlay);
    drop(windows);
    let host = RecordFile::claim(&path).unwrap();
    assert_eq!(shelf(&home, &id, Sharing::Shared).err(), Some(Fault::InPlay));
    assert_eq!(home.window().delete(&id).unwrap_err().fault, Fault::InPlay);
    drop(host);
    assert_eq!(fs::read_dir(home.path("matches")).unwrap().count(), 1);
    assert!(shelf(&home, &id, Sharing::Sole).is_ok());
}

#[test]
fn a_hosted_file_that_was_changed_elsewhere_is_left_and_the_match_goes_on_in_a_copy() {
    let home = Home::new();
    let path = home.put("match.json", sample(1).to_json());
    let mut file = RecordFile::claim(&path).unwrap();
    file.save(&sample(2)).unwrap();
    let other = with_step(sample(1), json!({"bid": "9x6"}));
    home.put("match.json", other.to_json());
    file.save(&sample(3)).unwrap();
    assert_eq!([&path, &home.path("match.copy.json")].map(|it| read_record(it).unwrap()), [other, sample(3)]);
}

#[test]
fn tickets_come_back_with_their_match_and_otherwise_go_with_it() {
    let home = Home::new();
    for mut store in [home.window(), Store::open(None)] {
        let id = add(&mut store, &sample(2));
        store.keep_tickets(&id, &"secret");
        let deleted = store.delete(&id).unwrap();
        let id = store.undo_delete(&deleted).unwrap();
        assert_eq!(store.load_tickets::<String>(&id).unwrap(), "secret");
        store.delete(&id).unwrap();
    }
    assert_eq!(["tables", "deleted"].map(|folder| fs::read_dir(home.path(folder)).unwrap().count()), [0, 0]);
}

#[test]
fn an_export_ends_before_a_round_whose_dice_are_hidden() {
    let home = Home::new();
    let exported = |record: &Record| {
        export(record, ExportFormat::Json, &home.path("out.json")).unwrap();
        read_record(&home.path("out.json")).unwrap()
    };
    let phones = parse(WITH_PHONES).unwrap();
    for (steps, kept) in [(1, 0), (3, 0), (4, 4), (5, 4), (8, 4), (9, 9)] {
        assert_eq!(exported(&phones.up_to(steps)), phones.up_to(kept));
    }
    let dudo = parse(include_str!("../../../../tests/formats/dudo-1.json")).unwrap();
    assert!(exported(&dudo.up_to(2)).steps.is_empty() && exported(&sample(2)).steps.is_empty());
    let open = parse(include_str!("../../../../tests/formats/hex-1.json")).unwrap().up_to(3);
    assert_eq!(exported(&open), open);
}

#[test]
fn a_night_can_follow_its_match_into_a_copy() {
    let home = Home::new();
    let (id, follower) = (add(&mut home.window(), &sample(1)), Arc::default());
    let mut table = shelf(&home, &id, Sharing::Sole).unwrap().followed_by(Arc::clone(&follower));
    home.window().save(&mut id.clone(), &with_step(sample(1), json!({"bid": "9x6"})));
    table.keep(&sample(2)).unwrap();
    let copy = follower.lock().unwrap().clone().unwrap();
    assert!(copy != id && home.window().load(&copy).unwrap() == sample(2));
}

#[test]
fn an_import_leaves_an_open_tables_match_alone_and_knows_phones_by_their_tickets() {
    let home = Home::new();
    let mut store = home.window();
    let id = add(&mut store, &sample(1));
    let _table = shelf(&home, &id, Sharing::Sole).unwrap();
    home.put("in.table", "{}");
    let Ok(Imported::Added(added)) = import(&home, &mut store, &sample(2).to_json()) else { panic!() };
    assert!(store.load(&id).unwrap() == sample(1) && store.load(&added).unwrap().is_with_phones());
}
