use engine::game::Turn;

use super::*;

#[test]
fn damage_in_all_144_cases() {
    let dice = (1..=6).flat_map(|attack| (1..=6).map(move |defense| (attack, defense)));
    let mut cases = 0;
    for (attack, defense) in dice {
        // Ann's hex and its factor, then Bob's.
        for (ann, boost, bob, shield) in
            [("C4", 1.0, "D3", 1.0), ("C3", 1.5, "D3", 1.0), ("C4", 1.0, "D4", 1.5), ("D3", 1.5, "D4", 1.5)]
        {
            let table =
                Table::classic().turn([2, 1, 1], "B2").turn([6, 1, defense], bob).turn([6, attack, 1], ann);
            let damage = (f64::from(attack) * boost - f64::from(defense) * shield).floor().max(0.0);
            assert_eq!(table.hp(), [21, 21 - damage as u32], "{attack} on {ann}, {defense} on {bob}");
            cases += 1;
        }
    }
    assert_eq!(cases, 144);
}

#[test]
fn the_examples_of_the_rules_and_the_wrong_tiles() {
    for (attack, on, defense, against, damage) in [
        (5, Tile::Attack, 2, Tile::Normal, 5),
        (6, Tile::Normal, 3, Tile::Defense, 1),
        (3, Tile::Attack, 3, Tile::Defense, 0),
        (4, Tile::Defense, 2, Tile::Attack, 2),
        (5, Tile::Attack, 0, Tile::Defense, 7),
    ] {
        let defense = Strength::defense(Face::new(defense), against);
        assert_eq!(Strength::attack(face(attack), 0, on).damage_through(defense), damage);
    }
}

#[test]
fn a_placed_die_stays() {
    let table = Table::classic().roll([2, 2, 5]).place(1, Slot::Attack);
    let refusal = |die, slot| table.refusal(Step::Place(Placement { die, slot }));
    assert_eq!(refusal(1, Slot::Defense), "that die is already in Attack, and stays there");
    assert_eq!(refusal(0, Slot::Attack), "Attack already holds a die");
    assert_eq!(refusal(3, Slot::Defense), "the dice are numbered 0 to 2, not 3");
    assert_eq!(table.view().position.fighters[Side::First].dice, None);
    let view = table.place(2, Slot::Movement).place(0, Slot::Defense).view();
    assert_eq!(view.position.fighters[Side::First].dice, Some(BySlot([5, 2, 2].map(face))));
}

#[test]
fn no_step_can_be_skipped_or_repeated() {
    let place = |die| Step::Place(Placement { die, slot: Slot::ALL[die] });
    let steps = [
        Step::Setup(Table::setup()),
        Step::Roll([face(5); 3]),
        place(0),
        place(1),
        place(2),
        Step::Finish(cell("F1")),
        Step::Heal(face(2)),
        Step::Heart(cell("B2")),
    ];
    let mut table = Table(Hex::new(Options::default()));
    for due in steps {
        let others =
            steps.iter().filter(|other| std::mem::discriminant(*other) != std::mem::discriminant(&due));
        others.for_each(|&other| assert!(table.refusal(other).ends_with("first")));
        table = table.play(due);
        assert!(!table.refusal(due).is_empty());
    }
    assert_eq!((table.view().phase, table.view().position.mover()), (Phase::Roll, Side::Second));
}

#[test]
fn the_opponent_blocks_the_way() {
    let table = Table::classic().turn([3, 1, 1], "B3").turn([5, 1, 1], "C3").dice([2, 1, 1]);
    assert_eq!(table.refusal(Step::Finish(cell("C3"))), "the opponent stands on C3");
    assert_eq!(table.refusal(Step::Finish(cell("D3"))), "D3 is 3 steps away, and the move has 2 left");
    assert!(table.0.legal_moves().contains(&Step::Finish(cell("D2"))));
}

#[test]
fn the_opponent_blocks_the_way_out_of_a_corner() {
    let cornered = Table::classic().idle(1).turn([4, 1, 1], "D3").idle(1).turn([4, 1, 1], "B1");
    let reach = |movement| {
        let moves = cornered.clone().dice([movement, 1, 1]).0.legal_moves();
        named(Cell::all().filter(|&each| moves.contains(&Step::Finish(each))))
    };
    assert_eq!(reach(1), "A1 A2");
    assert_eq!(reach(2), "A1 A2 B2 A3");
    assert_eq!(reach(3), "A1 C1 A2 B2 C2 A3 B3 A4");
}

#[test]
fn the_heart_comes_before_combat_and_the_turn_passes_last() {
    let table = Table::classic().idle(1).turn([3, 1, 2], "F2").turn([5, 6, 1], "F1");
    assert_eq!(table.said(), ["Ann moves from A1 to F1."]);
    assert_eq!((table.hp(), table.0.turn()), ([21, 21], Turn::Chance));
    assert_eq!(table.view().position.hearts, [None, Some(cell("A5"))]);

    let table = table.play(Step::Heal(face(4)));
    assert_eq!(table.said(), ["Ann takes the heart, rolls 4, heals 7 and has 28 HP."]);
    assert_eq!((table.hp(), table.view().position.mover()), ([28, 21], Side::First));
    for taken in ["F1", "F2", "A5"] {
        assert!(table.refusal(Step::Heart(cell(taken))).contains("is taken"));
    }

    let table = table.play(Step::Heart(cell("B2")));
    let attack = "Ann attacks with 6 against 2 and deals 4 damage. Bob has 17 HP left.";
    assert_eq!(table.said(), ["A new heart appears on B2.", attack]);
    assert_eq!((table.hp(), table.view().position.mover()), ([28, 17], Side::Second));
}

#[test]
fn each_combat_log_stays_until_that_players_next_combat() {
    let table = Table::classic().turn([4, 1, 2], "C3").turn([4, 5, 3], "D3").turn([1, 4, 1], "C3");
    let logs = table.view().combats;
    assert_eq!(logs.0.map(|combat| combat.unwrap().damage()), [3, 5]);
    let apart = table.turn([3, 1, 1], "F4").idle(2);
    assert_eq!(apart.view().combats, logs);
    let again = apart.turn([3, 6, 1], "E4").view().combats;
    assert_eq!((again[Side::First].unwrap().damage(), again[Side::Second]), (5, logs[Side::Second]));
}
