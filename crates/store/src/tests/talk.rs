use engine::player::Player;
use engine::seat::Seat;

use super::*;

const TALK: &str = include_str!("../../../../tests/formats/talk-1.json");

#[test]
fn what_a_person_has_heard_outlasts_the_window_and_is_bounded() {
    let home = Home::new();
    home.put("talk.json", TALK);
    home.window().note::<Heard>("Zoë", vec!["Barnacles.".into(), "Land ho!".into()]);
    let heard = |name| home.window().log::<Heard>(name).lines;
    assert_eq!(heard("ZOË"), ["Welcome aboard, {0}.", "The ship is yours, {0}.", "Barnacles.", "Land ho!"]);
    assert_eq!(heard("Ben"), [""; 0]);
    let many: Vec<_> = (0..Heard::MOST).map(|number| number.to_string()).collect();
    home.window().note::<Heard>("Zoë", many.clone());
    assert_eq!(heard("Zoë"), many);
}

#[test]
fn a_damaged_file_of_talk_is_kept_and_stops_nothing() {
    let (home, damaged) = (Home::new(), r#"{"format": 1, "players": {"zoë": {"lines": {"a": 1}}}}"#);
    home.put("talk.json", damaged);
    let mut store = home.window();
    store.note::<Heard>("Zoë", vec!["Land ho!".into()]);
    assert_eq!(store.log::<Heard>("Zoë").lines, ["Land ho!"]);
    assert!(home.text("talk.json") == damaged && !notices(&mut store).is_empty());
}

/// Pip is the computer. The `leavers` resign in turn.
fn played(day: i64, game: &str, names: &[&str], leavers: &[usize]) -> Record {
    let player =
        |&name: &&str| json!({"name": name, "computer": (name == "Pip").then(|| json!({"level": "easy"}))});
    let fields = json!({
        "format": 1,
        "game": game,
        "players": Vec::from_iter(names.iter().map(player)),
        "steps": Vec::from_iter(leavers.iter().map(|seat| json!({"resign": seat}))),
    });
    Record { date: on_day(day, 0).date, ..parse(fields.to_string()).unwrap() }
}

#[test]
fn the_past_has_the_last_match_of_any_game_and_the_score_that_the_result_shows_or_else_the_whole() {
    let home = Home::new();
    let mut store = home.window();
    for mut record in [
        played(5, "duel", &["Pip", "Zoë"], &[1]),
        played(1, "duel", &["Zoë", "Pip"], &[1]),
        played(2, "duel", &["Pip", "Zoë"], &[0]),
        played(3, "dudo", &["Zoë", "Pip", "Ben"], &[0, 2]),
        played(4, "dudo", &["Zoë", "Pip", "Ben"], &[0, 1]),
        played(6, "dudo", &["Zoë", "Pip"], &[1]),
        played(7, "duel", &["Ben", "Pip"], &[0]),
        played(8, "duel", &["Zoë", "Pip"], &[]),
    ] {
        record.players.iter_mut().for_each(|player| store.sign(player));
        add(&mut store, &record);
    }
    store.rename_profile("Zoë", "Ana").unwrap();
    let past = |game, names: &[&str]| {
        let players: Vec<Player> = played(9, "dudo", names, &[]).players;
        let rivalries = store.archive().past(game, &players, || true).unwrap().rivalries;
        Vec::from_iter(rivalries.iter().map(|it| (it.seats.map(Seat::index), it.won_last, it.score)))
    };
    assert_eq!(past("duel", &["Ana", "Pip"]), [([1, 0], [false, true], [1, 2])]);
    assert_eq!(past("dudo", &["Pip", "Ana"]), [([0, 1], [false, true], [0, 1])]);
    let at_four = [([0, 1], [false, true], [2, 3]), ([0, 3], [true, false], [2, 1])];
    assert_eq!(past("dudo", &["Pip", "Ana", "Cy", "Ben"]), at_four);
}

#[test]
fn the_past_is_read_no_further_once_it_is_not_wanted() {
    let home = Home::new();
    let mut store = home.window();
    (1..9).for_each(|day| _ = add(&mut store, &played(day, "duel", &["Pip", "Zoë"], &[1])));
    let (archive, players) = (store.archive(), played(9, "duel", &["Pip", "Zoë"], &[]).players);
    let reads = || archive.reads.load(std::sync::atomic::Ordering::Relaxed);
    assert_eq!((archive.past("duel", &players, || reads() < 3), reads()), (None, 3));
}
