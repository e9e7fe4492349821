use engine::arena::Contender;
use engine::json::lenient;
use engine::player::Level;
use engine::random::{Stream, stream};
use serde_json::{Value, json};

use super::*;
use crate::opponents::arena::{play, series};
use crate::opponents::plan;

fn options(numbers: Value) -> Result<Options, String> {
    lenient(&json!({"length": "brawl", "brawl": numbers})).map_err(|mismatch| mismatch.to_string())
}

/// By the numbers of a record that gives none: a cap of 21, and 1 more after each two rounds.
fn brawl() -> Table {
    Table::with(lenient(&json!({"length": "brawl"})).unwrap())
}

fn last_log_line(table: &Table) -> (usize, String) {
    let line = Hex::log(&table.view(), &names().0.into_iter().collect(), 1).pop().unwrap();
    (line.round, format!("{} | {}", line.action, line.result))
}

fn chosen_cell(level: Level, table: &Table) -> Cell {
    plan(level, &table.view(), &mut stream(Stream::Computer, Some(1))).unwrap().cell
}

#[test]
fn a_record_keeps_its_numbers_and_missing_ones_are_frozen() {
    let stored = |options: Options| json!(options)["brawl"].clone();
    let frozen = json!({"most_hp": 21, "growth": 1, "period": 2});
    assert_eq!(stored(lenient(&json!({"length": "brawl"})).unwrap()), frozen);
    assert_eq!(stored(options(json!({"Growth": "1"})).unwrap()), frozen);
    assert_eq!(stored(Length::Brawl.into()), json!({"most_hp": 21, "growth": 1, "period": 4}));
    assert_eq!(json!(Options::from(Length::Timed)), json!({"length": "timed"}));
}

#[test]
fn each_number_has_its_limits() {
    for (name, least, most) in [("most_hp", 21, 99), ("growth", 1, 9), ("period", 1, 99)] {
        assert!(options(json!({name: least})).is_ok() && options(json!({name: most})).is_ok());
        for number in [least - 1, most + 1, -1, 1_i64 << 32] {
            let complaint = format!("brawl.{name}: expected {least} to {most}, found {number}");
            assert_eq!(options(json!({name: number})), Err(complaint));
        }
    }
}

#[test]
fn healing_stops_at_the_cap() {
    // Bob's blow leaves Ann with 16 HP.
    let hurt = brawl().turn([4, 1, 1], "C3").turn([4, 4, 1], "D3").turn([2, 1, 1], "A5");
    for (die, hp, words, log) in [
        (1, 20, "rolls 1, heals 4 and has 20 HP.", "Heal 1 + 3 | 20 HP"),
        (2, 21, "rolls 2, heals 5 and has 21 HP.", "Heal 2 + 3 | 21 HP"),
        (3, 21, "rolls 3 and heals 5, up to the limit of 21 HP.", "Heal 3 + 3 | 21 HP, the limit"),
    ] {
        let healed = hurt.clone().play(Step::Heal(face(die)));
        assert_eq!(healed.said(), [format!("Ann takes the heart, {words}")]);
        assert_eq!((healed.hp()[0], last_log_line(&healed).1), (hp, log.into()));
    }
    let full = brawl().turn([4, 1, 1], "A5").play(Step::Heal(face(6)));
    assert_eq!(full.said(), ["Ann takes the heart, but is already at the limit of 21 HP."]);
    assert!(matches!(full.view().events().next(), Some(Event::Healed { amount: 0, hp: 21, .. })));

    let roomy = Table::with(options(json!({"most_hp": 25})).unwrap());
    assert_eq!(roomy.view().position.most_hp(), Some(25));
    assert_eq!(roomy.turn([4, 1, 1], "A5").play(Step::Heal(face(6))).hp(), [25, 21]);
}

#[test]
fn attacks_grow_when_a_period_is_over() {
    let other = Table::with(options(json!({"growth": 2, "period": 3})).unwrap());
    for (table, turns, bonus, next, grew) in [
        (brawl(), 0, 0, (3, 1), false),
        (brawl(), 2, 0, (3, 1), false),
        (brawl(), 3, 0, (3, 1), false),
        (brawl(), 4, 1, (5, 2), true),
        (brawl(), 5, 1, (5, 2), false),
        (brawl(), 7, 1, (5, 2), false),
        (brawl(), 8, 2, (7, 3), true),
        (other.clone(), 5, 0, (4, 2), false),
        (other, 6, 2, (7, 4), true),
    ] {
        let view = table.idle(turns).view();
        assert_eq!((view.position.attack_bonus(), view.position.next_growth()), (bonus, Some(next)));
        assert_eq!(view.events().last() == Some(&Event::Grew { bonus }), grew, "{turns}");
    }
    let grown = brawl().idle(4);
    assert_eq!(grown.said()[1], "Attacks grow: every Attack die now counts 1 more.");
    assert_eq!(last_log_line(&grown), (2, "Attacks grow | Attack dice count 1 more".into()));
    let state = speech::state(&grown.view(), None, &names());
    assert!(state.starts_with("Round 3. Every Attack die counts 1 more."), "{state}");

    for length in [Length::Classic, Length::Timed] {
        let position = Table::new(length).idle(20).view().position;
        assert_eq!((position.attack_bonus(), position.next_growth(), position.most_hp()), (0, None, None));
    }
}

#[test]
fn the_growth_comes_before_the_tiles_bonus() {
    let table = brawl().idle(7).turn([4, 1, 2], "D3").dice([5, 5, 1]);
    let walk = Walk::new(&table.view()).unwrap();
    for (to, damage, lines) in [
        ("C3", 8, "Attack 5, attack tile | Bonus: (5 + 2) × 1.5 = 10.5"),
        ("C4", 5, "Attack 5, normal tile | Bonus: 5 + 2 = 7"),
    ] {
        assert_eq!(walk.damage_at(cell(to)), Some(damage));
        let after = table.clone().play(Step::Finish(cell(to)));
        assert_eq!(after.hp(), [21, 21 - damage]);
        let shown = after.view().combats[Side::First].unwrap().lines(&names());
        assert_eq!((shown[..2].join(" | ").as_str(), shown[3].as_str()), (lines, "No bonus: 2"));
    }
}

#[test]
fn nothing_grows_after_a_knockout() {
    // Bob strikes in the last turn of round 20, with (6 + 9) × 1.5 against 1.
    let view = brawl().idle(38).turn([4, 1, 1], "C3").turn([4, 6, 1], "D3").view();
    assert_eq!((view.winner(), view.position.attack_bonus()), (Some(Side::Second), 9));
}

#[test]
fn an_endless_brawl_does_not_overflow() {
    let steep = Table::with(options(json!({"growth": 9, "period": 1})).unwrap());
    let mut view = steep.turn([4, 1, 1], "C3").idle(1).roll([6, 6, 6]).view();
    for turns in [61, 20_001, u32::MAX as usize - 2] {
        view.position.turns = turns;
        let combat = view.position.combat(cell("D3"), face(6)).unwrap();
        assert_eq!(combat.lines(&names())[5], "Ann has 0 HP left");
        assert!(view.position.next_growth().unwrap().1 >= view.position.attack_bonus());
        // Nobody is in reach of a 1, so each level has to weigh the next turn.
        let mut apart = view.clone();
        apart.tray = Some(Tray { dice: [face(1); 3], placed: Default::default() });
        for level in Level::ALL {
            assert!(plan(level, &apart, &mut stream(Stream::Computer, Some(1))).is_some());
        }
    }
}

#[test]
fn a_heart_tempts_only_a_computer_that_needs_it() {
    // Ann on C3 can strike Bob on D3, or take the heart on A5.
    let met = |attack| brawl().turn([4, 1, 1], "C3").turn([4, attack, 1], "D3");
    let fresh = met(1).roll([2, 3, 3]);
    let battered = met(6).idle(1).turn([1, 6, 3], "D3").roll([2, 2, 2]);
    assert_eq!((fresh.hp(), battered.hp()), ([21, 21], [5, 21]));
    for level in [Level::Normal, Level::Hard] {
        assert!(chosen_cell(level, &fresh).is_beside(cell("D3")), "{level:?}");
        assert_eq!(chosen_cell(level, &battered), cell("A5"), "{level:?}");
    }
}

#[test]
fn self_play_is_a_short_and_even_fight() {
    let [easy, normal, hard] = Level::ALL.map(Contender::from);
    for (level, matches, first_seat) in
        [(easy, 600, 270..=340), (normal, 600, 270..=340), (hard, 40, 13..=28)]
    {
        let results = series(Length::Brawl, [level; 2], matches, 1);
        assert_eq!(results.tallies[0].knockouts + results.tallies[1].knockouts, matches, "{level}");
        assert!((7..=14).contains(&results.median_rounds()), "{level}: {}", results.median_rounds());
        assert!(first_seat.contains(&results.first_seat_wins()), "{level}: {}", results.first_seat_wins());

        let (mut blows, mut hearts) = (0, 0);
        for number in 0..10 {
            for event in &play(Length::Brawl, [level; 2], 2, number).0.history {
                blows += u32::from(matches!(event, Event::Fought(combat) if combat.damage() > 0));
                hearts += u32::from(matches!(event, Event::Healed { .. }));
            }
        }
        assert!(2 * blows > 3 * hearts, "{level}: {blows} blows, {hearts} hearts");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let [easy, normal, hard] = Level::ALL.map(Contender::from);
    for (better, worse) in [(normal, easy), (hard, normal)] {
        let [tally, _] = series(Length::Brawl, [better, worse], 100, 1).tallies;
        assert!(tally.wins >= 60, "{better} against {worse}: {tally:?}");
    }
}

#[test]
fn the_guided_turn_ends_in_a_heavy_blow_from_the_goal() {
    let table = guided_steps().into_iter().fold(Table(Hex::new(Length::Brawl.into())), Table::play);
    let View { phase, position, tray, .. } = table.view();
    assert_eq!((phase, position.mover(), table.hp()), (Phase::Place, Side::First, [21, 21]));
    assert_eq!((tray.unwrap().dice, position.tiles[guided_goal()]), ([3, 6, 2].map(face), Tile::Attack));
    assert_eq!(chosen_cell(Level::Hard, &table), guided_goal());

    let placed = table.place(0, Slot::Movement).place(1, Slot::Attack).place(2, Slot::Defense);
    let mut walk = Walk::new(&placed.view()).unwrap();
    assert!(position.hearts.into_iter().flatten().any(|heart| walk.reaches(heart)));
    assert_eq!(named(Cell::all().filter(|&each| walk.damage_at(each) > Some(5))), "E2");
    assert_eq!(walk.go(guided_goal()).unwrap().len(), 3);
    assert_eq!(placed.play(walk.finish()).hp(), [21, 13]);
}

#[test]
fn only_a_classic_game_between_computers_changes_its_length() {
    let [brawl, timed, classic] = [Length::Brawl, Length::Timed, Length::Classic];
    let lengths = |people| LengthChoice::ALL.map(|choice| choice.among(people));
    assert_eq!(
        [0, 1, 2].map(lengths),
        [[brawl, timed, timed], [brawl, timed, classic], [brawl, timed, classic]]
    );
}
