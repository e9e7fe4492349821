use std::collections::HashSet;

use engine::random::{Stream, stream};
use text::Locale;

use super::Occasion::*;
use super::lines::lines;
use super::*;

const OCCASIONS: [Occasion; 17] = [
    Greeting,
    Opens,
    Raises,
    RaisesBoldly,
    Challenges,
    IsChallenged,
    CatchesBluff,
    ChallengesWrongly,
    BidHolds,
    IsCaught,
    CallsExact,
    IsExact,
    GoesOut,
    HasMatchPoint,
    FacesMatchPoint,
    WinsMatch,
    LosesMatch,
];
/// English comes last, because the next test may run on this thread.
const LOCALES: [Locale; 3] = [Locale::German, Locale::Spanish, Locale::English];

fn moments() -> impl Iterator<Item = (Character, Occasion)> {
    Character::ALL.into_iter().flat_map(|who| OCCASIONS.map(|occasion| (who, occasion)))
}

fn every_line() -> impl Iterator<Item = String> {
    moments().flat_map(|(who, occasion)| lines(who, occasion))
}

#[test]
fn everyone_has_enough_to_say() {
    for (who, occasion) in moments() {
        let least = if occasion == Raises { 5 } else { 3 };
        assert!(lines(who, occasion).len() >= least, "{who:?} {occasion:?}");
    }
}

#[test]
fn every_line_fits_a_speech_bubble() {
    for locale in LOCALES {
        locale.select();
        let most = if locale == Locale::English { 34 } else { 42 };
        every_line().for_each(|line| assert!(line.chars().count() <= most, "{line}"));
    }
}

#[test]
fn no_line_is_shared_by_two_characters_or_occasions() {
    for locale in LOCALES {
        locale.select();
        let mut seen = HashSet::new();
        every_line().for_each(|line| assert!(seen.insert(line.clone()), "{line}"));
    }
}

#[test]
fn talk_says_each_line_once_and_then_nothing() {
    let (mut talk, mut random) = (Talk::default(), stream(Stream::Animation, Some(1)));
    for (who, occasion) in moments() {
        let mut all = lines(who, occasion);
        let mut said: Vec<_> =
            (0..=all.len()).filter_map(|_| talk.line(who, occasion, &mut random)).collect();
        all.sort();
        said.sort();
        assert_eq!(said, all);
    }
}

#[test]
fn a_change_of_language_brings_no_line_back() {
    let (mut talk, mut random) = (Talk::default(), stream(Stream::Animation, Some(2)));
    let mut places = HashSet::new();
    for locale in LOCALES.repeat(4) {
        locale.select();
        if let Some(line) = talk.line(Character::Odile, Raises, &mut random) {
            assert!(
                places.insert(lines(Character::Odile, Raises).iter().position(|it| *it == line).unwrap())
            );
        }
    }
    assert_eq!(places.len(), lines(Character::Odile, Raises).len());
}

#[test]
fn a_character_is_found_again_from_its_player() {
    for who in Character::ALL {
        let player = who.player(Computer { level: Level::Normal, bluff: Some(7), character: None });
        assert_eq!(player.computer, Some(Computer { level: who.level(), bluff: Some(7), character: None }));
        assert_eq!(Character::of(&player), Some(who));
    }
    assert_eq!(Level::ALL.map(name), ["Pip", "Marlow", "Vesper"]);
}

#[test]
fn the_level_outranks_a_stored_name() {
    let named = |name: &str| Character::of(&Player { name: name.into(), ..player(Computer::default()) });
    assert_eq!(["", "Corvin", "Marlow II"].map(named), [Some(Character::Marlow); 3]);
    assert_eq!(named("Odile II"), Some(Character::Odile));
    assert_eq!(Character::of(&Player::person("Odile")), None);
}

#[test]
fn every_portrait_draws_every_mood() {
    let art = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/art");
    for who in Character::ALL {
        let drawing = std::fs::read_to_string(art.join(who.name().to_lowercase() + ".svg")).unwrap();
        for mood in [Mood::Waiting, Mood::Thinking, Mood::Challenging, Mood::Winning, Mood::Losing] {
            assert!(drawing.contains(&format!(r#"id="mood-{}""#, mood as i32)), "{who:?} {mood:?}");
        }
    }
}
