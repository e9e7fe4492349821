use std::collections::HashSet;

use engine::player::{Computer, Player};
use engine::random::{Stream, stream};
use text::Locale;

use super::Occasion::*;
use super::lines::lines;
use super::*;

/// English comes last, because the next test may run on this thread.
const LOCALES: [Locale; 3] = [Locale::German, Locale::Spanish, Locale::English];

fn cues() -> impl Iterator<Item = Cue> {
    Character::ALL.into_iter().flat_map(|who| Occasion::ALL.map(|occasion| cue(who, occasion)))
}

fn cue(who: Character, occasion: Occasion) -> Cue {
    Cue { who, occasion, name: Some("Ana".into()), must_name: false, score: [7, 9] }
}

fn every_line() -> impl Iterator<Item = Line> {
    cues()
        .flat_map(|cue| lines(cue.who, cue.occasion).iter().map(move |text| Line { cue: cue.clone(), text }))
}

fn said_to(name: Option<&str>, line: &Line) -> String {
    Line { cue: Cue { name: name.map(str::to_owned), ..line.cue.clone() }, ..*line }.words()
}

#[test]
fn everyone_has_a_line_for_every_occasion() {
    cues().for_each(|cue| assert!(!lines(cue.who, cue.occasion).is_empty(), "{cue:?}"));
}

#[test]
fn every_line_fits_a_speech_bubble() {
    for locale in LOCALES {
        locale.select();
        let most = if locale == Locale::English { 34 } else { 42 };
        let too_long: Vec<_> =
            every_line().map(|it| it.words()).filter(|it| it.chars().count() > most).collect();
        assert_eq!(too_long, [""; 0]);
    }
}

#[test]
fn no_line_is_shared_by_two_characters_or_occasions() {
    for locale in LOCALES {
        locale.select();
        let mut seen = HashSet::new();
        let shared: Vec<_> =
            every_line().map(|it| said_to(None, &it)).filter(|it| !seen.insert(it.clone())).collect();
        assert_eq!(shared, [""; 0]);
    }
}

#[test]
fn every_line_is_a_sentence_without_its_name() {
    for locale in LOCALES {
        locale.select();
        for words in every_line().map(|line| said_to(None, &line)) {
            let first = words.chars().find(|it| it.is_alphanumeric()).unwrap();
            assert!(!words.contains('{') && !first.is_lowercase(), "{words}");
            assert!(locale != Locale::Spanish || words.contains('¡') == words.contains('!'), "{words}");
        }
    }
}

#[test]
fn only_a_line_on_the_score_has_its_numbers() {
    for Line { cue, text } in every_line() {
        let numbers = match cue.occasion {
            Leads | Trails => [true, true],
            IsLevel => [true, text.contains("{2}")],
            _ => [false, false],
        };
        assert_eq!(["{1}", "{2}"].map(|it| text.contains(it)), numbers, "{text}");
    }
}

#[test]
fn a_name_stays_text() {
    let line = Line { cue: cue(Character::Pip, Leads), text: "{1} to {2}, {0}!" };
    assert_eq!(said_to(Some("{2}, {0}"), &line), "7 to 9, {2}, {0}!");
    assert_eq!(said_to(Some("דנה"), &line), "7 to 9, \u{2068}דנה\u{2069}!");
    assert_eq!(said_to(None, &line), "7 to 9!");
}

#[test]
fn talk_says_every_line_before_it_starts_over_with_the_oldest_in_any_language() {
    let (mut talk, mut random) = (Talk::default(), stream(Stream::Animation, Some(1)));
    let cues = [cue(Character::Odile, Raises), cue(Character::Pip, Opens)];
    let count = lines(Character::Odile, Raises).len() + lines(Character::Pip, Opens).len();
    let [first, second, third] = LOCALES.map(|locale| {
        locale.select();
        Vec::from_iter((0..count).map(|_| talk.pick(&cues, &mut random).unwrap().text))
    });
    assert_eq!(HashSet::<_>::from_iter(&first).len(), count);
    assert!(first == second && second == third);
}

#[test]
fn what_is_recalled_counts_as_said_before_all_else() {
    let (mut before, mut random) = (Talk::default(), stream(Stream::Animation, Some(2)));
    let (cues, count) = ([cue(Character::Odile, Raises)], lines(Character::Odile, Raises).len());
    let mut say = |talk: &mut Talk| talk.pick(&cues, &mut random).unwrap().text;
    let said: Vec<_> = (0..count).map(|_| say(&mut before)).collect();
    assert_eq!(before.take_fresh(count + 1), None);
    let kept = [vec!["No such line".to_owned()], before.take_fresh(count).unwrap()].concat();
    let mut after = Talk::default();
    after.recall(&kept);
    assert_eq!((say(&mut after), after.take_fresh(1).unwrap().len()), (said[0], 1));
    after.recall(&kept);
    assert_eq!(say(&mut after), said[1]);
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
