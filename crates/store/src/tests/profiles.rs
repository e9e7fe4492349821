//! Who has which matches and drills, across renames, imports and phones.

use liars::coach::PracticeLog;
use std::collections::HashSet;

use engine::player::{FACES, Player};
use engine::seat::Seat;
use engine::session::Session;
use liars::Liars;
use text::Locale;

use super::practice::{solved, tried};
use super::released::released;
use super::*;
use crate::settings::{Chair, Kiosk, Who};

const SEAT: [Seat; Seat::ALL.len()] = Seat::ALL;

/// The sample, as a release stored it for a person of that name.
fn unsigned(name: &str, day: i64) -> Record {
    let mut record = on_day(day, 7);
    record.players[0].name = name.into();
    record
}

fn signed(store: &mut Store, mut record: Record) -> Record {
    record.players.iter_mut().for_each(|player| store.sign(player));
    record
}

fn play(store: &mut Store, name: &str, day: i64) -> Record {
    let record = signed(store, unsigned(name, day));
    add(store, &record);
    record
}

/// Matches in the progress, rounds that Adaptive knows, and drills.
fn past(store: &mut Store, name: &str) -> (u32, usize, u32) {
    let archive = store.archive();
    let matches = archive.progress(&about(name.into())).unwrap().matches;
    (matches, archive.memory_of(name, "duel", None).rounds() as usize, tried(store, name))
}

pub fn listed(store: &mut Store) -> Vec<String> {
    store.profiles().into_iter().map(|profile| profile.name).collect()
}

fn first_names(store: &Store) -> Vec<String> {
    history(store).matches.into_iter().map(|it| it.players[0].name.clone()).collect()
}

#[test]
fn a_rename_takes_everything_along_and_a_new_namesake_starts_with_nothing() {
    let home = Home::new();
    for mut store in [home.window(), Store::for_visit(&Kiosk::default())] {
        let old = unsigned("ANA", 1);
        add(&mut store, &old);
        let before = play(&mut store, "Ana", 2);
        store.note::<PracticeLog>("Ana", solved());
        assert_eq!(store.rename_profile("ana", " Bea "), Ok("Bea".into()));
        assert_eq!(["Bea", "Ana"].map(|name| past(&mut store, name)), [(2, 2, 1), (0, 0, 0)]);
        assert_eq!((listed(&mut store), store.face_of("Ana")), (vec!["Bea".into()], None));

        let [after, namesake] = [("Bea", 3), ("Ana", 4)].map(|(name, day)| play(&mut store, name, day));
        (0..2).for_each(|_| store.note::<PracticeLog>("Ana", solved()));
        assert_eq!(["Bea", "Ana"].map(|name| past(&mut store, name)), [(3, 3, 1), (1, 1, 2)]);
        assert_eq!(first_names(&store), ["Ana", "Bea", "Bea", "Bea"]);
        let archive = store.archive();
        let who = |seat| [&old, &before, &after, &namesake].map(|record| archive.identity(record, seat));
        assert!(matches!(who(SEAT[0]), [a, b, c, d] if a == b && b == c && c != d));
        assert_eq!(HashSet::from(who(SEAT[1])).len(), 1);
        assert_eq!(archive.name_today(&old.players[0], SEAT[0]), "Bea");

        for (from, to) in [("Bea", "Cy"), ("Ana", "Bea")] {
            store.rename_profile(from, to).unwrap();
        }
        assert_eq!(
            ["Cy", "Bea", "Ana"].map(|name| past(&mut store, name)),
            [(3, 3, 1), (1, 1, 2), (0, 0, 0)]
        );
    }
    assert_eq!(["Cy", "Bea"].map(|name| past(&mut home.window(), name)), [(3, 3, 1), (1, 1, 2)]);
}

#[test]
fn a_rival_is_one_row_under_their_current_name() {
    let mut store = Store::open(None);
    let between =
        |names: [&str; 2], day| Record { players: names.map(Player::person).into(), ..on_day(day, 7) };
    add(&mut store, &between(["Ana", "Bo"], 1));
    store.rename_profile("Ana", "Bea").unwrap();
    let later = signed(&mut store, between(["Bea", "Bo"], 2));
    add(&mut store, &later);
    let progress = store.archive().progress(&about("Bo".into())).unwrap();
    let rivals: Vec<_> = progress.head_to_head.iter().map(|it| (&*it.name, it.results.won)).collect();
    assert_eq!(rivals, [("Bea", 2)]);
    assert_eq!(progress.names, ["Bea", "Bo"]);
}

#[test]
fn what_the_releases_stored_moves_over_whole_and_no_record_is_rewritten() {
    let (home, records) = (Home::new(), released("records"));
    records.iter().for_each(|(name, text)| drop(home.put(&format!("matches/{name}.json"), text)));
    home.put("settings.json", include_str!("../../../../tests/released/settings/duel-spanish.json"));
    let drills = json!({"drills": {"retry": {"tried": 4}}});
    home.put(
        "practice.json",
        json!({"players": {"zoë": drills, "Persona 1": drills, "mia": drills}}).to_string(),
    );
    let mut store = home.window();
    assert_eq!(listed(&mut store), ["Jos", "Mia", "Player 1", "Zoë"]);
    assert_eq!(store.archive().reads.load(Ordering::Relaxed), 0);

    let renames = [("", "Di", 4), ("Zoë", "Eve", 1), ("Ann", "Flo", 3), ("Mia", "Gus", 0)];
    let all_of = |store: &mut Store, name: &str| {
        let (archive, name) = (store.archive(), name.to_owned());
        let it = archive.progress(&about(name.clone())).unwrap();
        let figures = (it.matches, it.rating(), it.habits, it.head_to_head, it.slips);
        (figures, archive.memory_of(&name, "duel", None), store.log::<PracticeLog>(&name))
    };
    let (before, nothing) = (renames.map(|it| all_of(&mut store, it.0)), all_of(&mut store, "Nobody"));
    for (from, to, _) in renames {
        store.rename_profile(from, to).unwrap();
        store.profile(from);
    }
    let mut later = home.window();
    for ((from, to, matches), before) in renames.into_iter().zip(before) {
        assert!(before != nothing && all_of(&mut later, to) == before, "{to}");
        assert_eq!(all_of(&mut later, from), nothing);
        let players = history(&later).matches.into_iter().flat_map(|it| it.players);
        let faces: Vec<_> = players.filter(|it| it.name == to).map(|it| it.face).collect();
        assert_eq!(faces, vec![later.face_of(to); matches], "{to}");
    }
    assert!(records.iter().all(|(name, text)| home.text(&format!("matches/{name}.json")) == *text));
    assert_eq!(notices(&mut store), [""; 0]);
}

#[test]
fn the_names_of_older_settings_become_profiles_once_and_typing_makes_none() {
    let home = Home::new();
    let chairs = json!([{"who": "person", "name": "Cy"}, {"who": "easy", "name": "Stale"}]);
    home.put("settings.json", json!({"names": ["Ana", ""], "dudo_seats": chairs}).to_string());
    let mut store = home.window();
    let mut settings = store.load_settings();
    settings.names[0] = "An".into();
    store.save_settings(&settings);
    assert_eq!(store.face_of("An"), None);
    assert_eq!(listed(&mut home.window()), ["Ana", "Cy"]);
}

#[test]
fn a_blank_name_is_the_first_default_in_every_language() {
    let mut store = Store::open(None);
    let blank = store.profile(" ");
    assert_eq!(["Person 1", "persona 1"].map(|name| store.profile(name)), [blank.clone(), blank]);
    let mut player = Player::person("");
    Locale::German.select();
    store.sign(&mut player);
    Locale::English.select();
    assert_eq!(player.name, "Person 1");
    store.rename_profile("", "Ana").unwrap();
    assert_eq!(store.rename_profile("Ana", ""), Ok("Player 1".into()));
}

#[test]
fn a_name_that_cannot_be_had_is_refused_with_the_reason() {
    let mut store = Store::open(None);
    ["Ana", "Bo", "Cy"].into_iter().for_each(|name| drop(store.profile(name)));
    store.remove_profile("Cy");
    for (typed, reason) in [("BO", "already"), ("cy", "removed profile"), (&"x".repeat(21), "has 21")] {
        assert!(store.rename_profile("Ana", typed).unwrap_err().contains(reason), "{typed}");
    }
    assert_eq!(store.rename_profile("Ana", "ANA"), Ok("ANA".into()));
    assert_eq!(listed(&mut store), ["ANA", "Bo"]);
}

#[test]
fn going_back_to_a_name_gives_back_the_past_of_the_one_in_between() {
    let home = Home::new();
    let mut store = home.window();
    for (name, day) in [("Ana", 1), ("Bo", 2), ("Bo", 3)] {
        add(&mut store, &unsigned(name, day));
    }
    store.rename_profile("Ana", "Bo").unwrap();
    assert_eq!(past(&mut store, "Bo").0, 3);
    store.rename_profile("Bo", "Ana").unwrap();
    assert_eq!(["Ana", "Bo"].map(|name| past(&mut store, name).0), [1, 2]);
}

#[test]
fn a_removed_profile_keeps_all_and_comes_back_by_its_name() {
    let home = Home::new();
    let mut store = home.window();
    play(&mut store, "Ana", 1);
    store.note::<PracticeLog>("Ana", solved());
    store.set_face("Ana", "Octopus");
    store.set_face("Ana", "dragon");
    ["Ana", "Nobody"].into_iter().for_each(|name| store.remove_profile(name));
    let mut later = home.window();
    assert_eq!((listed(&mut later), past(&mut later, "Ana")), (vec![], (1, 1, 1)));
    assert_eq!(later.profile("ana").face, "octopus");
    assert_eq!(listed(&mut store), ["Ana"]);
}

#[test]
fn faces_are_shared_only_when_all_are_taken() {
    let mut store = Store::open(None);
    store.set_face("First", FACES[3]);
    let faces: Vec<_> = (0..23).map(|number| store.profile(&number.to_string()).face).collect();
    let wearers =
        FACES.map(|face| faces.iter().filter(|it| *it == face).count() + usize::from(face == FACES[3]));
    assert!(wearers == [2; 12] && !faces[..11].contains(&FACES[3].to_owned()), "{faces:?}");
}

#[test]
fn signing_follows_a_known_id_and_the_match_still_continues() {
    let home = Home::new();
    let mut store = home.window();
    let begun = signed(&mut store, unsigned("Ana", 1).up_to(4));
    assert_eq!(begun.players[1], sample(0).players[1]);
    let mut id = add(&mut store, &begun);
    store.rename_profile("Ana", "Bea").unwrap();
    store.set_face("Bea", "pig");
    let later = signed(&mut store, with_step(begun.clone(), sample(5).steps[4].clone()));
    let player = &later.players[0];
    assert_eq!(
        (&*player.name, player.known_face(), &player.profile),
        ("Bea", Some("pig"), &begun.players[0].profile)
    );
    store.save(&mut id, &later);
    assert_eq!((first_names(&store), store.load(&id).unwrap().steps.len()), (vec!["Bea".into()], 5));
    assert_eq!(listed(&mut store), ["Bea"]);
}

#[test]
fn a_guest_is_not_the_profile_of_their_name_except_in_an_older_record() {
    let home = Home::new();
    let mut store = home.window();
    let old = parse(WITH_PHONES).unwrap();
    let mut session = Session::<Liars>::resume(Record { date: on_day(1, 0).date, ..old.up_to(0) }).unwrap();
    SEAT[..2].iter().for_each(|&seat| session.note_phone(seat));
    let new = Record { steps: old.steps.clone(), moved_by: old.moved_by.clone(), ..session.record().clone() };
    [&old, &new].into_iter().for_each(|record| drop(add(&mut store, record)));
    let is_one_person =
        |store: &Store| store.archive().identity(&old, SEAT[1]) == store.archive().identity(&new, SEAT[1]);
    assert!(is_one_person(&store) && past(&mut store, "Bo").0 == 2);

    for name in ["Ann", "Bo", "Cy"] {
        store.profile(name);
        assert_eq!(past(&mut store, name).0, 1, "{name}");
    }
    assert!(!is_one_person(&store) && past(&mut store, "Bo").1 == 1);
    store.rename_profile("Bo", "Di").unwrap();
    let names: Vec<_> = history(&store).matches.into_iter().map(|it| it.players[1].name.clone()).collect();
    assert_eq!(names, ["Di", "Bo"]);
}

#[test]
fn a_substitute_has_the_place_but_neither_the_profile_nor_the_face() {
    let mut record = signed(&mut Store::open(None), parse(WITH_PHONES).unwrap());
    (record.players[0].place, record.players[1].place) = (Some(SEAT[1]), Some(SEAT[0]));
    let substitute = Player { place: Some(SEAT[1]), ..Player::person("Cy") };
    let rematch = parse(record.rematch(Timestamp::UNIX_EPOCH).to_json()).unwrap();
    assert_eq!(rematch.players, [record.players[1].clone(), substitute]);
}

#[test]
fn a_face_or_place_that_cannot_be_shown_is_passed_over_and_kept() {
    for places in [[2, 0], [1, 1]] {
        let mut file: Value = MATCH.parse().unwrap();
        file["players"][0]["face"] = "dragon".into();
        file["players"][1]["face"] = " Frog".into();
        (0..2).for_each(|seat| file["players"][seat]["place"] = places[seat].into());
        let record = parse(file.to_string()).unwrap();
        let shown: Vec<_> = record.players.iter().map(|it| (it.known_face(), it.place)).collect();
        assert_eq!(shown, [(None, None), (Some("frog"), None)]);
        assert_eq!(record.to_json().parse::<Value>().unwrap(), file);
    }
}

#[test]
fn a_match_from_another_computer_counts_for_whoever_has_the_name_when_it_is_imported() {
    let (home, mut elsewhere) = (Home::new(), Store::open(None));
    let [first, second] = [1, 2].map(|day| play(&mut elsewhere, "Ana", day));
    let mut store = home.window();
    import(&home, &mut store, &first.up_to(4).to_json()).unwrap();
    assert_eq!((past(&mut store, "Ana").0, listed(&mut store)), (1, vec![]));
    store.rename_profile("Ana", "Bea").unwrap();
    store.profile("Ana");
    for record in [&second.up_to(4), &second, &first] {
        assert!(matches!(import(&home, &mut store, &record.to_json()), Ok(Imported::Added(_))));
    }
    assert!(matches!(import(&home, &mut store, &second.to_json()), Ok(Imported::AlreadyThere(_))));
    assert_eq!(first_names(&store), ["Ana", "Bea"]);
}

#[test]
fn without_the_file_matches_and_drills_go_by_the_names_that_they_were_stored_under() {
    let home = Home::new();
    let mut store = home.window();
    play(&mut store, "Ana", 1);
    store.note::<PracticeLog>("Ana", solved());
    store.rename_profile("Ana", "Bea").unwrap();
    play(&mut store, "Bea", 2);
    (0..2).for_each(|_| store.note::<PracticeLog>("Ana", solved()));
    fs::remove_file(home.path("profiles.json")).unwrap();
    let mut later = home.window();
    assert_eq!(listed(&mut later), ["Ana", "Ana #2"]);
    assert_eq!(
        ["Ana", "Bea", "Ana #2"].map(|name| past(&mut later, name)),
        [(1, 1, 1), (1, 1, 0), (0, 0, 2)]
    );
}

#[test]
fn a_visit_has_profiles_in_memory_and_the_next_has_none() {
    let mut store = Store::for_visit(&Kiosk::default());
    store.set_face("Ana", "pig");
    assert_eq!(
        (store.face_of("Ana"), store.needs_retry(), notices(&mut store)),
        (Some("pig".into()), false, vec![])
    );
    assert_eq!(Store::for_visit(&Kiosk::default()).profiles(), []);
}

#[test]
fn the_usual_table_is_the_last_that_a_person_played_here_without_phones() {
    let home = Home::new();
    let mut store = home.window();
    import(&home, &mut store, &unsigned("Imported", 9).to_json()).unwrap();
    assert_eq!(store.archive().last_played(), None);
    let usual = unsigned("Ana", 1).up_to(2);
    let watched = Record { players: vec![usual.players[1].clone(); 2], ..on_day(3, 7) };
    let ids = [unsigned("Bo", 5), usual.clone(), watched, parse(WITH_PHONES).unwrap()]
        .map(|it| add(&mut store, &it));
    store.rename_profile("Ana", "Bea").unwrap();

    let archive = home.window().archive();
    let last = archive.last_played().unwrap();
    assert_eq!((last.date, archive.reads.load(Ordering::Relaxed)), (usual.date, 3));
    let next = signed(&mut store, parse(last.rematch(Timestamp::UNIX_EPOCH).to_json()).unwrap());
    assert_eq!((next.names().to_vec(), next.steps.len()), (vec!["South".into(), "Bea".into()], 0));
    assert_eq!(listed(&mut store), ["Bea"]);
    store.delete(&ids[1]).unwrap();
    assert_eq!(store.archive().last_played().unwrap().players[0].name, "Bo");
    store.rename_profile("Bo", "South").unwrap();
    assert_eq!(store.archive().last_played(), None);
}

#[test]
fn every_released_match_with_a_person_gives_a_sound_rematch() {
    for (name, text) in released("records") {
        let mut store = Store::open(None);
        add(&mut store, &parse(text).unwrap());
        let next = store.archive().last_played().map(|it| it.rematch(Timestamp::UNIX_EPOCH));
        assert_eq!(next.is_some_and(|it| parse(it.to_json()).is_ok()), !name.ends_with("watched"), "{name}");
    }
}

#[test]
fn settings_follow_a_rename_from_and_to_default_names() {
    let mut settings = Settings::default();
    settings.dudo_seats[..4].fill(Chair::of(Who::Person));
    settings.dudo_seats[3].name = "persona 1".into();
    let mut after = |from, to| {
        settings.rename(from, to);
        let chairs = settings.dudo_seats[..4].iter().map(|chair| &*chair.name);
        format!("{} | {}", settings.names.join(","), chairs.collect::<Vec<_>>().join(","))
    };
    assert_eq!(after("", "Ana"), "Ana, | ,,,Ana");
    assert_eq!(after("Person 2", "Bo"), "Ana,Bo | ,,,Ana");
    assert_eq!(after("Player 3", "Cy"), "Ana,Bo | ,,Cy,Ana");
    assert_eq!(after("ANA", "Player 1"), ",Bo | ,,Cy,Player 1");
    assert_eq!(after("Nobody", "Di"), ",Bo | ,,Cy,Player 1");
}
