use super::*;

#[test]
fn a_combat_log_holds_the_whole_calculation() {
    let table = Table::classic().turn([4, 1, 2], "C3").turn([4, 5, 6], "D3").turn([1, 3, 1], "C4");
    let [ann, bob] = table.view().combats.0.map(|combat| combat.unwrap().lines(&names()).join(" | "));
    assert_eq!(
        bob,
        "Attack 5, attack tile | Bonus: 5 × 1.5 = 7.5 | Defense 2, attack tile | No bonus: 2 | \
         7.5 − 2 = 5.5, damage 5 | Ann has 16 HP left"
    );
    assert_eq!(
        ann,
        "Attack 3, normal tile | No bonus: 3 | Defense 6, attack tile | No bonus: 6 | \
         3 − 6 < 0, damage 0 | Bob has 21 HP left"
    );
}

#[test]
fn cells_are_named_with_tile_contents_and_distance() {
    let view = Table::classic().turn([3, 1, 1], "B3").turn([4, 1, 2], "D3").dice([2, 5, 1]).view();
    let say = |walk, name| speech::cell(&view, walk, cell(name), &names());
    assert_eq!(say(None, "A5"), "A5, normal tile. A heart lies here. 2 steps from Ann.");
    assert_eq!(say(None, "B3"), "B3, normal tile. Ann is here.");

    let mut walk = Walk::new(&view).unwrap();
    walk.go(cell("C3")).unwrap();
    for (name, sentence) in [
        ("B3", "B3, normal tile. Empty. 1 step away, within reach."),
        ("C3", "C3, attack tile. Ann is here. Finishing here deals 5 damage."),
        ("D3", "D3, attack tile. Bob is here. 1 step away, out of reach."),
        ("C4", "C4, normal tile. Empty. 1 step away, within reach. Finishing here deals 3 damage."),
        ("E3", "E3, normal tile. Empty. 3 steps away, out of reach."),
    ] {
        assert_eq!(say(Some(&walk), name), sentence);
    }
    assert_eq!(
        speech::prompt(&view, Some(&walk), &names()),
        "Ann has 1 step left. Finishing here deals 5 damage."
    );
}

#[test]
fn the_whole_state_is_spoken() {
    let view = Table::new(Length::Timed).turn([4, 2, 3], "C3").roll([6, 1, 4]).place(1, Slot::Attack).view();
    assert_eq!(
        speech::state(&view, None, &names()),
        "Round 1 of 15. Ann has 21 HP and stands on C3, attack tile. Last dice: Movement 4, Attack 2, Defense 3. \
         Bob has 21 HP and stands on F5, normal tile. No dice yet. They are 5 steps apart. \
         A heart lies on F1, 4 steps from Bob. A heart lies on A5, 5 steps from Bob. \
         Bob has 6, 4 to place in Movement, Defense."
    );
}

#[test]
fn a_replay_pauses_at_key_moments() {
    let titles = |table: Table| -> Vec<String> {
        Hex::moments(&table.view(), &names().0.into_iter().collect())
            .into_iter()
            .map(|moment| moment.title)
            .collect()
    };
    let after = |length, turns| Table::new(length).idle(turns).roll([1, 2, 3]);
    assert_eq!(titles(after(Length::Timed, 28)), ["Last round"]);
    assert_eq!(titles(after(Length::Timed, 30)), ["Extra round"]);
    assert_eq!(titles(Table::near_knockout().turn([1, 6, 1], "C3")), ["Heavy blow", "Knockout"]);
    assert_eq!(titles(Table::classic().play(Step::Resign(Side::First))), ["Resignation"]);
    for plain in [after(Length::Timed, 26), after(Length::Timed, 29), after(Length::Classic, 28)] {
        assert_eq!(titles(plain), [""; 0]);
    }
}
