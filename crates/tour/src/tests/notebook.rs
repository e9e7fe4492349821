use engine::player::Character::{self, *};
use engine::seat::Seat;

use super::{outing, view_of};
use crate::habit::sightings;
use crate::{Journey, News, Step};

/// Of a rival in the second seat.
fn seen(who: Character, script: &str) -> usize {
    sightings(&view_of("wild", script), Seat::FIRST, who, Seat::ALL[1]).len()
}

#[test]
fn each_habit_is_told_from_ordinary_play() {
    for (who, shown, ordinary) in [
        (Pip, "234/566 1x2 3x6 challenge", "234/566 1x2 1x6 challenge"),
        (Juniper, "234/566 1x2 3x3 challenge", "234/566 1x2 2x6 challenge"),
        (Barnaby, "234/566 3x2 3x6 challenge", "234/566 1x2 3x6 challenge"),
        (Tilly, "234/566 1x2 1x3 2x6 challenge", "234/566 1x2 1x3 1x6 challenge"),
        (Marlow, "234/566 1x2 2x2 challenge", "234/566 1x6 2x6 challenge"),
        (Odile, "234/566 1x2 2x6 challenge", "234/566 1x2 5x6 challenge"),
        (Rufus, "234/566 1x2 challenge  234/56 2x3 challenge", "234/566 1x2 challenge  234/56 2x5 challenge"),
        (Greta, "234/566 1x2 1x6 2x2 2x6 challenge", "234/566 1x2 1x6 2x2 2x5 challenge"),
        (Greta, "234/566 1x2 1x6 2x2 challenge", "234/566 1x2 1x6 2x6 challenge"),
        (Vesper, "234/566 1x2 3x3 challenge", "234/566 1x2 1x6 challenge"),
        (Corvin, "234/566 1x2 2x6 challenge", "234/566 1x2 2x2 challenge"),
        (Sable, "234/566 1x2 1x6 challenge", "234/566 1x2 2x2 challenge"),
        (Hester, "234/566 3x2 challenge", "234/566 1x2 challenge"),
    ] {
        assert_eq!([seen(who, shown), seen(who, ordinary)], [1, 0], "{who:?}");
    }
}

#[test]
fn nothing_is_seen_under_a_cup_that_stays_down_or_once_the_person_is_out() {
    assert_eq!(seen(Rufus, "2/3/4 1x2 challenge  2//4 1x4 resign"), 0);
    assert_eq!(seen(Juniper, "234/566 1x2 3x3 resign"), 0);
    assert_eq!(seen(Rufus, "23/34/45 1x2 challenge  23/3/45 1x6 challenge"), 1);
    assert_eq!(seen(Rufus, "2/3/4 1x6 challenge  /3/4 1x6 challenge"), 0);
}

#[test]
fn a_page_nudges_until_the_habit_is_caught_and_keeps_the_latest_example() {
    let mut journey = Journey::default();
    assert!(!journey.page(Juniper).is_met);
    let mut news = Vec::new();
    for (second, jump) in [(1, "4x3"), (3, "4x4"), (2, "4x5"), (0, "4x6")] {
        let (before, script) = (journey.clone(), format!("11111/22222 1x1 {jump} challenge resign"));
        journey.note(&Step::Played(outing("burrow-2", second, &script)));
        news.push((journey.news(&before), journey.page(Juniper).text.contains("bluffs")));
    }
    let (sighted, caught) = (vec![News::Sighted(Juniper)], vec![News::Caught(Juniper)]);
    assert_eq!(news, [(sighted.clone(), false), (sighted, false), (caught, true), (vec![], true)]);
    assert_eq!(
        journey.page(Juniper).example.unwrap().replace('\u{a0}', "~"),
        "Juniper answered one 1 with four 4s, holding 2,~2,~2,~2,~2."
    );
}
