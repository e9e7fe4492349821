use engine::game::{Game, Viewer};
use engine::replay::play_through;
use engine::seat::Seat;
use liars::Liars;
use liars::players::adaptive::Memory;

use super::*;

#[test]
fn a_person_is_remembered_by_name_until_their_match_is_deleted() {
    let home = Home::new();
    for mut store in [home.window(), Store::open(None)] {
        let ids = [1, 2].map(|day| add(&mut store, &on_day(day, 7)));
        let rounds = |store: &Store, name, except: Option<&Record>| {
            store.archive().memory_of(name, "duel", except).rounds()
        };
        // South is a computer, and the second round of each match was never revealed.
        assert_eq!(["ZOË", "South", "North"].map(|name| rounds(&store, name, None)), [2, 0, 0]);
        assert_eq!(rounds(&store, "Zoë", Some(&on_day(1, 7))), 1);
        ids.iter().for_each(|id| drop(store.delete(id).unwrap()));
        assert_eq!(store.archive().memory_of("Zoë", "duel", None), Memory::default());
    }
}

#[test]
fn matches_are_learned_in_the_order_of_their_dates() {
    let (home, mut expected) = (Home::new(), Memory::default());
    let records = [(1, "3x4"), (2, "3x1"), (3, "4x6")].map(|(day, bid)| {
        with_step(
            with_step(with_step(on_day(day, 2), json!({"bid": "2x6"})), json!({"bid": bid})),
            json!("challenge"),
        )
    });
    for (record, file) in records.iter().zip(["b", "c", "a"]) {
        home.put(&format!("matches/{file}.json"), record.to_json());
        expected.learn(&play_through::<Liars>(record).unwrap().view(Viewer::Onlooker), Seat::FIRST, |_| true);
    }
    home.put("matches/damaged.json", "{");
    assert_eq!(home.window().archive().memory_of("Zoë", "duel", None), expected);
}

#[test]
fn only_the_latest_duels_are_learned() {
    let mut store = Store::open(None);
    (0..70).for_each(|day| drop(add(&mut store, &on_day(day, 7))));
    assert_eq!(store.archive().memory_of("Zoë", "duel", None).rounds(), 60);
}

#[test]
fn a_dossier_has_each_persons_matches_of_that_game_and_needs_an_adaptive_opponent() {
    let mut store = Store::open(None);
    let duel = on_day(1, 7);
    add(&mut store, &duel);
    let table = |game: &str, level: &str| {
        let players = json!([{"name": "Hester", "computer": {"level": level}}, {"name": "Zoë"}]);
        let fields = json!({"format": 1, "game": game, "players": players, "steps": []});
        let record = Record::from_json(fields.as_object().unwrap().clone());
        let dossier = store.archive().dossier(&record.unwrap())?;
        Some(Vec::from_iter(dossier.memories.iter().map(|it| it.as_ref().map(Memory::rounds))))
    };
    assert_eq!(table("duel", "adaptive"), Some(vec![None, Some(1)]));
    assert_eq!(table("dudo", "adaptive"), Some(vec![None, Some(0)]));
    assert_eq!(table("duel", "hard"), None);
}
