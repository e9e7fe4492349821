use std::sync::Arc;

use engine::moved_by::StandIn;
use engine::seat::Seat;

use super::{WIN, outing, record};
use crate::{Outing, Star};

/// Three times the person rightly doubts a wild bid, which the dice make true.
const BAD_LUCK: &str =
    "12335/66666 2x3 5x6 challenge  12335/66666 5x6 challenge  12335/66666 2x3 5x6 challenge";

fn stars(outing: &Outing) -> [bool; 3] {
    Star::ALL.map(|star| outing.has(star))
}

#[test]
fn playing_well_passes_a_lost_table_and_playing_badly_does_not() {
    let unlucky = outing("burrow-1", 0, BAD_LUCK);
    assert_eq!(stars(&unlucky), [false, true, false], "{unlucky:?}");
    assert_eq!(unlucky.remark(Star::Won), "You came in place 2 of 2.");
    let wild = outing(
        "burrow-1",
        0,
        "12335/66666 9x1 challenge  12335/66666 1x1 9x1 challenge  12335/66666 9x1 challenge",
    );
    assert_eq!(stars(&wild), [false; 3]);
    assert!(wild.remark(Star::Sound).starts_with("Your 3 moves were "));
}

#[test]
fn help_costs_only_the_star_for_playing_well() {
    let mut record = record("burrow-1", 0, WIN);
    assert_eq!(stars(&Outing::of(&record).unwrap()), [true; 3]);
    record.players[0].helped = true;
    assert_eq!(stars(&Outing::of(&record).unwrap()), [true, false, true]);
}

#[test]
fn resigning_earns_nothing_even_after_good_play_and_the_feat() {
    let script = WIN.strip_suffix("challenge").unwrap();
    assert_eq!(stars(&outing("burrow-1", 0, &format!("{script} resign"))), [false; 3]);
}

#[test]
fn one_good_move_is_not_playing_well() {
    let rest = "/23456/23456 8x6 challenge";
    let outing = outing("stargazer-2", 0, &format!("22345/66666/66666 2x2 2x6 5x6 challenge  {rest}"));
    assert_eq!(outing.remark(Star::Sound), "It takes 3 decisions to tell, and you made 2.");
    assert!(!outing.has(Star::Sound));
}

#[test]
fn only_a_finished_match_of_the_persons_own_moves_is_judged() {
    let whole = record("burrow-1", 0, WIN);
    let (mut stood_in, mut undated, mut illegal) = (whole.clone(), whole.clone(), whole.clone());
    Arc::make_mut(&mut stood_in.moved_by).stand_ins.push(StandIn { step: 2, seat: Seat::FIRST });
    undated.date = None;
    illegal.steps.push("challenge".into());
    let given_up = record("burrow-1", 0, "44412/23566 3x4 resign:1");
    for record in [whole.up_to(whole.steps.len() - 1), stood_in, undated, illegal, given_up] {
        assert!(Outing::of(&record).is_none(), "{record:?}");
    }
}
