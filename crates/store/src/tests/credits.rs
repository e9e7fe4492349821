//! Who made each move. In the sample a computer makes two of Bo's moves, and Cy takes over from Ann.

use liars::coach::retries;

use super::*;

fn with(field: &str, value: Value) -> Result<Record, Fault> {
    let mut record: Value = WITH_PHONES.parse().unwrap();
    record[field] = value;
    parse(record.to_string())
}

#[test]
fn the_sample_opens_whole_and_its_log_names_whoever_moved() {
    let record = parse(WITH_PHONES).unwrap();
    assert_eq!(record.to_json().parse::<Value>().unwrap(), WITH_PHONES.parse::<Value>().unwrap());
    let said = |it: &CreditedLine| if it.name.is_empty() { it.line.result.clone() } else { it.name.clone() };
    let expected = [
        "Ann",
        "Stand-in for Bo",
        "Ann",
        "Point to Ann",
        "Ann",
        "Bo",
        "Cy",
        "Stand-in for Bo",
        "Point to Cy",
    ];
    assert_eq!(log(&record).iter().map(said).collect::<Vec<_>>(), expected);
    assert_eq!(
        games::credits(&record).unwrap().remarks(),
        ["Cy took over from Ann.", "A computer made 2 moves for Bo."]
    );
    let rematch = record.rematch(Timestamp::UNIX_EPOCH);
    assert_eq!(rematch.names().to_vec(), ["Bo", "Cy"]);
    assert!(rematch.moved_by.is_empty() && !rematch.is_with_phones());
}

#[test]
fn progress_the_adaptive_opponent_and_retries_count_a_persons_own_moves_only() {
    let record = parse(WITH_PHONES).unwrap();
    let mut store = Store::open(None);
    add(&mut store, &record);
    let progress = |name: &str| store.archive().progress(&about(name.into())).unwrap();
    assert_eq!(["Ann", "Bo", "Cy"].map(|name| progress(name).errors[0].decisions), [3, 1, 1]);
    assert_eq!(progress("Bo").habits.bluffs().chances, 1);
    assert!(progress("Cy").head_to_head.is_empty());
    assert_eq!(
        ["Ann", "Bo", "Cy"].map(|name| store.archive().memory_of(name, "duel", None).rounds()),
        [2, 1, 1]
    );
    // Nine 1s is a blunder, but not Bo's.
    let has_nine =
        |record: &Record| retries(record).iter().any(|it| it.played.unwrap().action.to_string() == "9x1");
    assert!(!has_nine(&record) && has_nine(&with("moved_by", Value::Null).unwrap()));
}

#[test]
fn whoever_let_a_computer_play_it_all_has_no_rating() {
    let all = [3, 7, 9].map(|step| json!({"step": step, "seat": 1}));
    let mut store = Store::open(None);
    add(&mut store, &with("moved_by", json!({"stand_ins": all})).unwrap());
    let rating = |name: &str| store.archive().progress(&about(name.into())).unwrap().rating();
    assert!(rating("Bo").is_none() && rating("Ann").is_some());
    assert!(history(&store).matches[0].has_stand_in);
}

#[test]
fn an_edited_field_reads_in_any_order_and_a_wrong_one_is_named() {
    let edited = json!({"Stand-Ins": [{"step": "9", "seat": 1}, {"step": 99, "seat": 1}, {"step": 3, "seat": 1}],
        "substitutes": [{"From": 8, "seat": 0, "name": "Cy"}]});
    assert_eq!(with("moved_by", edited), parse(WITH_PHONES));
    let refusal = |moved_by| with("moved_by", moved_by).unwrap_err().to_string();
    assert_eq!(refusal(json!({"stand_ins": [{"step": 3, "seat": 4}]})), "moved_by: seat 4 is not a person's");
    let crowd = vec![json!({"from": 2, "seat": 0, "name": "Cy"}); 201];
    assert!(refusal(json!({"substitutes": crowd})).contains("200 substitutes at most"));
}

#[test]
fn a_change_of_hands_is_saved_though_no_step_is_added() {
    let (home, whole) = (Home::new(), parse(WITH_PHONES).unwrap());
    let (mut store, before) = (home.window(), Record { phones_used: vec![1, 1], ..whole.up_to(6) });
    let mut id = add(&mut store, &with_step(before, whole.steps[6].clone()));
    store.save(&mut id, &whole.up_to(7));
    assert_eq!((home.window().load(&id).unwrap(), history(&store).matches.len()), (whole.up_to(7), 1));
    assert_eq!(history(&store).matches[0].players[0].name, "Cy");
}
