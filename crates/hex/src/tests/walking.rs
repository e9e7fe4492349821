use super::*;

/// Ann is on B3 with Movement 3 and Attack 5. Bob is on D3 with Defense 2.
fn table() -> Table {
    Table::classic().turn([3, 1, 1], "B3").turn([4, 1, 2], "D3").dice([3, 5, 1])
}

fn reach(walk: &Walk) -> String {
    named(Cell::all().filter(|&each| walk.reaches(each)))
}

#[test]
fn a_walk_exists_only_while_a_move_is_due() {
    assert_eq!(Walk::new(&Table::classic().roll([1, 2, 3]).view()), None);
    assert_eq!(Walk::new(&Table::classic().turn([1, 2, 3], "A1").view()), None);
}

#[test]
fn steps_and_far_taps_use_up_the_movement() {
    let mut walk = Walk::new(&table().view()).unwrap();
    assert_eq!(walk.go(cell("B3")), Ok(vec![]));
    assert_eq!(walk.go(cell("A3")), Ok(vec![cell("A3")]));
    assert_eq!(walk.go(cell("D3")), Err(Refusal::Occupied(cell("D3"))));
    assert_eq!(walk.go(cell("C4")), Err(Refusal::TooFar { cell: cell("C4"), distance: 3, left: 2 }));
    assert_eq!(named(walk.go(cell("C3")).unwrap()), "B3 C3");
    assert_eq!((named(walk.path().to_vec()), walk.steps_left()), ("A3 B3 C3".into(), 0));
    assert_eq!((reach(&walk), walk.finish()), ("C3".into(), Step::Finish(cell("C3"))));
}

#[test]
fn the_glow_and_the_forecast_agree_with_the_rules() {
    let (table, mut forecasts) = (table(), Vec::new());
    let walk = Walk::new(&table.view()).unwrap();
    for each in Cell::all() {
        let mut trial = table.clone();
        assert_eq!(walk.reaches(each), trial.0.play(&Step::Finish(each)).is_ok());
        assert_eq!(walk.damage_at(each).unwrap_or(0), 21 - trial.hp()[1]);
        forecasts.extend(walk.damage_at(each).map(|damage| format!("{each}:{damage}")));
    }
    assert_eq!(forecasts, ["D2:3", "E2:3", "C3:5", "C4:3", "D4:3"]);
}

#[test]
fn reset_gives_everything_back_also_after_a_heart() {
    let table = table();
    let fresh = Walk::new(&table.view()).unwrap();
    let mut walk = fresh.clone();
    walk.go(cell("A5")).unwrap();
    walk.reset();
    assert_eq!(walk, fresh);

    // Nor does it count to pass over one.
    walk.go(cell("A5")).unwrap();
    walk.go(cell("B5")).unwrap();
    let after = table.play(walk.finish());
    assert_eq!((after.hp(), after.view().phase), ([21, 21], Phase::Roll));
    assert!(after.view().position.has_heart(cell("A5")));
}
