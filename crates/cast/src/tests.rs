use std::collections::HashSet;

use engine::player::{Computer, Player};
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
        for level in Level::ALL {
            let player = player(Computer { level, ..who.into() });
            assert_eq!((of(&player), player.name.as_str()), (Some(who), who.name()));
        }
    }
    assert_eq!(Level::ALL.map(name), ["Pip", "Marlow", "Vesper"]);
}

#[test]
fn the_level_outranks_a_stored_name() {
    let named = |name: &str| of(&Player { name: name.into(), ..player(Computer::default()) });
    assert_eq!(["", "Corvin", "Marlow II"].map(named), [Some(Character::Marlow); 3]);
    assert_eq!(named("Odile II"), Some(Character::Odile));
    assert_eq!(of(&Player::person("Odile")), None);
}

fn unnamed(computer: impl Into<Computer>) -> Player {
    Player { computer: Some(computer.into()), ..Player::default() }
}

fn names(players: &[Player]) -> String {
    players.iter().map(|player| player.name.as_str()).collect::<Vec<_>>().join(" ")
}

fn seated<const N: usize>(mut players: [Player; N]) -> [Player; N] {
    seat(&mut players);
    players
}

fn in_character(player: &Player) -> Option<Character> {
    player.computer?.in_character()
}

#[test]
fn no_mix_of_levels_at_eight_seats_has_a_namesake_or_borrows_without_need() {
    const LEVELS: [Level; 4] = [Level::Easy, Level::Normal, Level::Hard, Level::Adaptive];
    for mix in (0..1 << 16).step_by(51) {
        let levels: [Level; 8] = std::array::from_fn(|seat| LEVELS[(mix >> (2 * seat)) % 4]);
        let table = seated(levels.map(unnamed));
        let characters: HashSet<_> = table.iter().filter_map(|it| it.computer?.character).collect();
        assert_eq!(characters.len(), 8, "{levels:?}");
        assert!(table.iter().all(|player| player.name == of(player).unwrap().name()));
        assert_eq!(table.each_ref().map(|player| player.computer.unwrap().level), levels);
        for level in LEVELS {
            let own = table.iter().filter_map(in_character).filter(|who| who.level() == level).count();
            assert_eq!(own, levels.iter().filter(|&&it| it == level).count().min(at(level).len()));
        }
        let mut turned = table.clone();
        turned.rotate_left(3);
        assert_eq!(seated(turned.clone()), turned, "a rematch keeps its players");
    }
}

#[test]
fn a_level_borrows_from_the_nearest() {
    let eight = |level: Level| names(&seated([level; 8].map(unnamed)));
    assert_eq!(eight(Level::Easy), "Pip Juniper Barnaby Tilly Marlow Odile Rufus Greta");
    assert_eq!(eight(Level::Hard), "Vesper Corvin Sable Marlow Odile Rufus Greta Pip");
    assert_eq!(eight(Level::Adaptive), "Hester Vesper Corvin Sable Marlow Odile Rufus Greta");
}

#[test]
fn a_choice_is_kept_unless_someone_has_the_name() {
    let [pip, tilly, greta] = [Character::Pip, Character::Tilly, Character::Greta].map(unnamed);
    let table = [unnamed(Level::Easy), pip, tilly.clone(), tilly, greta, Player::person("greta")];
    assert_eq!(names(&seated(table)), "Juniper Pip Tilly Barnaby Marlow greta");
}

#[test]
fn a_numbered_namesake_gives_way_at_a_new_table() {
    let stored = |name: &str| Player { name: name.into(), ..unnamed(Level::Normal) };
    let table = seated(["Marlow II", "Odile", "Marlow", "Deep Die"].map(stored));
    assert_eq!(names(&table), "Rufus Odile Marlow Deep Die");
    let habits = [Some(Character::Rufus), Some(Character::Odile), Some(Character::Marlow), None];
    assert_eq!(table.each_ref().map(in_character), habits);
}

#[test]
fn a_level_alone_has_faces_and_no_habits() {
    let table = without_habits(Level::Hard, 4, &[player(Character::Corvin.into())]);
    assert_eq!(names(&table), "Vesper Sable Marlow Odile");
    assert!(table.iter().all(|it| in_character(it).is_none() && of(it).unwrap().name() == it.name));
    assert_eq!(in_character(&player(Level::Easy.into())), None);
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
