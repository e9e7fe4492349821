use engine::arena::Contender;
use engine::player::Level;
use engine::random::{Stream, stream};

use super::matches::positions;
use super::*;
use crate::opponents::arena::{play, series};
use crate::opponents::{Plan, plan};

fn plan_of(level: Level, table: &Table) -> Option<Plan> {
    plan(level, &table.view(), &mut stream(Stream::Computer, Some(1)))
}

#[test]
fn a_plan_finishes_the_turn_however_many_dice_are_placed() {
    for table in (0..4).flat_map(positions) {
        for level in Level::ALL {
            let Some(plan) = plan_of(level, &table) else {
                assert_eq!(table.0.legal_moves(), []);
                continue;
            };
            let after = plan.steps().into_iter().fold(table.clone(), Table::play).view();
            assert!(matches!(after.phase, Phase::Heal | Phase::Roll | Phase::Over));
        }
    }
}

#[test]
fn every_level_takes_a_knockout_over_a_heart() {
    let table = Table::near_knockout().roll([1, 1, 3]);
    for level in Level::ALL {
        let after = plan_of(level, &table).unwrap().steps().into_iter().fold(table.clone(), Table::play);
        assert_eq!(after.0.standing().winner().map(Side::of), Some(Side::First));
    }
}

#[test]
fn the_hint_says_what_is_left_to_do() {
    let hint = |table: Table| plan_of(Level::Hard, &table).unwrap().in_words(&table.view());
    assert_eq!(
        hint(Table::near_knockout().roll([1, 1, 3])),
        "Use 1 for Movement, 3 for Attack and 1 for Defense. Finish on C3, attack tile. That deals 3 damage."
    );
    assert_eq!(hint(Table::classic().dice([4, 1, 1])), "Finish on A5, normal tile. That takes the heart.");
}

#[test]
fn on_the_last_turn_hard_takes_a_sure_win_over_a_likely_one() {
    // Bob is 4 behind. The heart heals 4 to 9, and 4 on the attack tile deals 5.
    let behind = Table::new(Length::Timed)
        .turn([4, 1, 1], "A5")
        .play(Step::Heal(face(1)))
        .play(Step::Heart(cell("F4")));
    let table = behind.idle(27).turn([3, 1, 1], "C3").roll([4, 4, 4]);
    assert!(table.view().position.has_heart(plan_of(Level::Normal, &table).unwrap().cell));
    assert_eq!(plan_of(Level::Hard, &table).unwrap().cell, cell("D3"));
}

#[test]
fn each_level_beats_the_one_below() {
    let [easy, normal, hard] = Level::ALL.map(Contender::from);
    for (better, worse, matches, at_least) in [
        (easy, Contender::Random, 200, 170),
        (normal, easy, 200, 130),
        (hard, normal, 100, 55),
        (hard, Contender::Greedy, 100, 60),
        (hard, Contender::Random, 30, 30),
    ] {
        let [tally, _] = series(Length::Timed, [better, worse], matches, 1).tallies;
        assert!(tally.wins >= at_least, "{better} against {worse}: {tally:?}");
    }
}

#[test]
fn hard_brings_a_classic_game_to_an_end() {
    for number in 0..10 {
        let (view, seat) = play(Length::Classic, [Level::Hard.into(), Contender::Random], 1, number);
        assert!(view.winner() == Some(seat) && view.round < 60, "{} rounds", view.round);
    }
}
