use engine::player::Character;
use engine::seat::Seat;

use super::view_of;
use crate::feat::{Deed, Feat};

fn count(deed: Deed, against: Option<Character>, preset: &str, script: &str) -> usize {
    let cast = [None, Some(Character::Pip), Some(Character::Tilly)];
    Feat { deed, times: 1, against }.count(&view_of(preset, script), Seat::FIRST, &cast)
}

#[test]
fn each_deed_is_told_from_a_near_miss() {
    for (deed, preset, done, missed) in [
        (Deed::Catch, "wild", "234/566 1x2 3x6 challenge", "234/566 1x2 2x6 challenge"),
        (Deed::Catch, "wild", "234/566 1x2 3x6 challenge", "234/566 1x2 challenge"),
        (Deed::CatchJump, "wild", "234/566 1x2 2x3 challenge", "234/566 1x4 2x3 challenge"),
        (Deed::CatchWide, "wild", "234/566 1x2 4x6 challenge", "234/566 1x2 3x6 challenge"),
        (Deed::Bait, "wild", "234/566 2x6 challenge", "234/566 3x6 challenge"),
        (Deed::Bait, "spot-on", "234/566 1x6 challenge", "234/566 1x6 exact"),
        (Deed::BaitWild, "wild", "134/566 3x6 challenge", "134/566 2x6 challenge"),
        (Deed::BaitExact, "stars", "234/566 2x6 challenge", "234/566 1x6 challenge"),
        (Deed::Bluff, "wild", "234/566 2x5 4x6 challenge", "234/556 2x5 4x6 challenge"),
        (Deed::Bluff, "wild", "234/566 2x5 4x6 challenge", "234/566 2x5 2x6 challenge"),
        (Deed::Bluff, "wild", "234/566 2x5 4x6 challenge", "234/566 2x2 4x6 challenge"),
        (Deed::Ones, "wild", "134/566 1x1 4x6 challenge", "134/566 1x2 2x1 challenge"),
        (Deed::Exact, "spot-on", "234/566 1x2 2x6 exact", "234/566 1x2 1x6 exact  23/566 1x2 2x6 exact"),
        (
            Deed::Palifico,
            "dudo",
            "23/44/56 6x6 challenge  2/44/56 1x2 challenge",
            "23/44/56 1x2 challenge  23/4/56 1x4 challenge",
        ),
        (Deed::Keep, "wild", "2/3 1x2 challenge", "2/3 1x4 challenge"),
    ] {
        let counts = [done, missed].map(|script| count(deed, None, preset, script));
        assert_eq!(counts, [1, 0], "{deed:?}: {done}, {missed}");
    }
}

#[test]
fn a_feat_against_one_rival_counts_no_other() {
    let script = "234/566/566 1x2 challenge";
    let counts = [Character::Pip, Character::Tilly].map(|who| count(Deed::Bait, Some(who), "wild", script));
    assert_eq!(counts, [1, 0]);
}

#[test]
fn a_streak_ends_at_a_loss_and_does_not_grow_once_the_person_is_out() {
    let broken =
        "2345/2345 1x2 challenge  2345/234 1x6 challenge  2345/23 1x2 challenge  234/23 1x2 challenge";
    assert_eq!(count(Deed::Streak, None, "wild", broken), 2);
    let just_broken = view_of("wild", broken.rsplit_once("  ").unwrap().0);
    let progress =
        |times| Feat { deed: Deed::Streak, times, against: None }.progress(&just_broken, Seat::FIRST, &[]);
    assert_eq!([progress(2), progress(3)], [2, 0]);
    let out = "2/3/4/5 1x6 challenge  /3/4/5 1x6 challenge  //4/5 1x6 challenge";
    assert_eq!(count(Deed::Streak, None, "wild", out), 0);
}
