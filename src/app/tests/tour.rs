//! The tour at the real screens.

use engine::player::{Level, Player};
use engine::random::{Stream, stream};
use engine::record::Record;
use engine::seat::Seat;
use engine::session::Session;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use slint::platform::Key;
use slint::{ComponentHandle, Model};
use tour::{Journey, Star, Table, Tavern};

use super::driver::Driver;
use super::home::hint_of;
use super::walk::played_out;
use crate::app::look::{self, contrast::ratio};
use crate::app::shell::{Place, Seating};
use crate::app::table::seating::own_name;
use crate::app::ui::{Felt, Scheme, Screen, Theme};

fn name(driver: &Driver) -> String {
    own_name(&driver.app.borrow().settings)
}

fn journey(driver: &Driver) -> Journey {
    driver.app.borrow().store().log(&name(driver))
}

/// The first of the seeded matches at `table` in which the profile in use plays as Hard, and has this `rank`.
fn ended(driver: &Driver, table: &Table, rank: u8) -> Record {
    let mut person = Player::person(&name(driver));
    driver.app.borrow().store().sign(&mut person);
    let (date, random) =
        (Timestamp::now() - SignedDuration::from_mins(1), &mut stream(Stream::Dice, Some(1)));
    let play =
        |_| played_out(Session::resume(table.record(person.clone(), 0, date)).unwrap(), Level::Hard, random);
    let has_rank = |record: &Record| {
        let seat: Seat = record.people()[0];
        store::games::check(record).unwrap().ranks[seat] == Some(rank)
    };
    (0..200).map(play).find(has_rank).unwrap()
}

fn see_a_win(driver: &Driver, table: &Table) {
    let record = ended(driver, table, 1);
    driver.app.borrow_mut().go(Place::Result(record));
    driver.wait(700);
}

fn robin() -> Driver {
    Driver::with(json!({"names": ["Robin", ""], "reduced_motion": true}))
}

/// For the audit and the screenshots.
pub fn visit(settings: &Value, (width, height): (u16, u16), mut visit: impl FnMut(&str, &Driver)) {
    let (driver, taverns) = (Driver::with(settings.clone()), Tavern::all());
    driver.resize(width, height);
    taverns[0].tables.iter().for_each(|table| see_a_win(&driver, table));
    visit("spoils", &driver);
    see_a_win(&driver, &taverns[1].tables[0]);
    driver.key(Key::Escape);
    visit("tavern", &driver);
    driver.key(Key::Escape);
    visit("map", &driver);
    for (name, door) in [("notebook", tr!("Notebook")), ("outfit", tr!("Outfit"))] {
        driver.tap(&door);
        visit(name, &driver);
        driver.key(Key::Escape);
    }
    driver.tap_all(&[&taverns[1].name(), &taverns[1].tables[1].title()]);
    driver.wait(6000);
    visit("tavern-table", &driver);
}

#[test]
fn a_table_is_reached_by_keys_alone_is_judged_and_can_be_tried_again() {
    let (driver, table) = (robin(), &Tavern::all()[0].tables[0]);
    driver.keys(&[Key::Tab, Key::Return, Key::Return]);
    assert_eq!(driver.screen(), Screen::Tavern);
    driver.keys(&[Key::Tab, Key::Return]);
    assert_eq!(Table::of(&driver.stored()[0]).map(|it| &it.id), Some(&table.id));
    driver.wait(2000);
    driver.expect(&format!("0/2 · {}", table.goal(Star::Feat)));
    driver.tap_all(&["Leave the match", "Resign as Robin"]);
    assert!(driver.shows("Win the match: No star") && driver.shows("A win or sound play passes this table."));
    assert!(journey(&driver).tries(table) == 1 && !journey(&driver).is_passed(table));
    driver.tap("Try again");
    assert_eq!(driver.stored()[1].event, driver.stored()[0].event);
}

#[test]
fn a_kiosk_has_the_tour_only_with_both_games_and_forgets_it_with_the_visitor() {
    let driver = Driver::kiosk("games = [\"duel\"]");
    driver.tap("Touch to play");
    assert!(driver.screen() == Screen::Home && driver.find("The tour").is_none());
    let driver = Driver::kiosk("");
    driver.tap("Touch to play");
    see_a_win(&driver, &Tavern::all()[0].tables[0]);
    assert_ne!(journey(&driver), Journey::default());
    driver.wait(600_000);
    driver.tap_all(&["Touch to play", "The tour"]);
    driver.expect("0 of 81 stars");
}

#[test]
fn a_result_follows_a_change_of_language() {
    let driver = robin();
    see_a_win(&driver, &Tavern::all()[0].tables[0]);
    driver.expect("Table passed!");
    driver.tap("Settings");
    driver.app.borrow_mut().change_settings(|settings| settings.language = store::settings::Language::De);
    driver.key(Key::Escape);
    assert!(!driver.shows("Table passed!") && driver.shows(&tr!("Table passed!")));
    assert!(driver.find("The tavern").is_none() && driver.find(&tr!("The tavern")).is_some());
}

#[test]
fn a_loss_that_was_played_well_leads_onward() {
    let (driver, tables) = (robin(), &Tavern::all()[0].tables);
    let record = ended(&driver, &tables[0], 2);
    driver.app.borrow_mut().go(Place::Result(record));
    driver.wait(2000);
    driver.expect("played well enough");
    driver.tap_all(&["Onward", &tables[1].title()]);
    assert_eq!(driver.screen(), Screen::Table);
}

#[test]
fn a_closed_table_says_what_opens_it() {
    let (driver, tables) = (robin(), &Tavern::all()[0].tables);
    driver.tap_all(&["The tour", "Go to: *", &tables[1].title()]);
    assert!(driver.screen() == Screen::Tavern && driver.notice().contains(&tables[0].title()));
    see_a_win(&driver, &tables[0]);
    driver.expect("Table passed!");
    driver.tap_all(&["Onward", &tables[1].title()]);
    assert_eq!(driver.screen(), Screen::Table);
}

#[test]
fn a_win_whose_result_was_never_seen_counts_once_and_only_for_its_profile() {
    let (driver, table) = (robin(), &Tavern::all()[0].tables[0]);
    let record = ended(&driver, table, 1);
    driver.app.borrow().store().save(&mut store::MatchId::new(record.date), &record);
    for _ in 0..2 {
        let driver = driver.relaunch();
        driver.tap("The tour");
        assert!(journey(&driver).has(table, Star::Won) && journey(&driver).tries(table) == 1);
    }
    let driver = driver.relaunch();
    driver.tap("Profile: Robin");
    driver.fill("Name", "Wren");
    driver.tap_all(&["Add as someone new", "Back", "The tour"]);
    assert_eq!(journey(&driver), Journey::default());
}

#[test]
fn a_champion_opens_the_next_tavern_and_gives_a_cup_that_stays_on() {
    let (driver, taverns) = (robin(), Tavern::all());
    let cup = |driver: &Driver| driver.ui.global::<Theme>().get_near_cup();
    let (plain, gift) = (cup(&driver), tour::Gift { tavern: &taverns[0], kind: tour::Kind::Cup });
    driver.tap_all(&["The tour", "Outfit", &gift.name()]);
    assert!(cup(&driver) == plain && driver.shows(&gift.condition()));
    taverns[0].tables.iter().for_each(|table| see_a_win(&driver, table));
    driver.expect(&gift.name());
    driver.tap("Onward");
    assert!(hint_of(&driver, &taverns[1].name()).starts_with("0 of "));
    assert_eq!(hint_of(&driver, &taverns[2].name()), "Not open yet");
    driver.tap_all(&["Outfit", &gift.name()]);
    assert_eq!(cup(&driver.relaunch()), look::outfit(&taverns[0].id).cup);
}

#[test]
fn a_tavern_lays_its_cloth_at_its_tables_only() {
    let (driver, tavern) = (robin(), &Tavern::all()[0]);
    let felt = || driver.ui.global::<Theme>().get_felt();
    let plain = felt();
    driver.tap_all(&["The tour", "Go to: *", &tavern.tables[0].title(), "Leave the match"]);
    let own = felt();
    driver.tap("Leave");
    assert!(own != plain && felt() == plain);
    driver.tap("Continue");
    assert_eq!(felt(), own);
}

#[test]
fn every_outfit_keeps_the_contrast_of_every_theme() {
    let driver = Driver::new();
    let theme = driver.ui.global::<Theme>();
    for (tavern, scheme) in Tavern::all().iter().flat_map(|it| [(it, Scheme::Dark), (it, Scheme::Light)]) {
        assert!(look::outfit(&tavern.id).cup.body.alpha() > 0, "{}", tavern.id);
        theme.set_outfit(look::outfit(&tavern.id));
        theme.set_scheme(scheme);
        for (is_high, least) in [(false, 4.5), (true, 7.0)] {
            theme.set_high_contrast(is_high);
            let inks = [
                theme.get_ink(),
                theme.get_muted(),
                theme.get_good(),
                theme.get_bad(),
                theme.get_accent_ink(),
            ];
            let (die, cup) = (theme.get_own_die(), theme.get_near_cup());
            let mut pairs = vec![(die.mark, die.body, 7.0), (die.mark, die.light, 7.0)];
            pairs.push((theme.get_die().light, cup.body, 4.5));
            for surface in theme.get_surfaces().iter() {
                pairs.extend(inks.map(|ink| (ink, surface, least)));
                pairs.push((theme.get_outline(), surface, 3.0));
            }
            for (front, back, least) in pairs {
                assert!(ratio(front, back) >= least, "{}, {scheme:?}: {front} on {back}", tavern.id);
            }
        }
    }
}

#[test]
fn a_table_takes_up_its_unfinished_match_unless_a_later_one_has_ended() {
    let (driver, table) = (robin(), &Tavern::all()[0].tables[0]);
    let sit_down = || driver.tap_all(&["The tour", "Go to: *", &table.title()]);
    sit_down();
    driver.wait_for(&["Bid *"]);
    driver.tap_all(&["Bid *", "Leave the match", "Leave"]);
    assert!(
        hint_of(&driver, "Continue")
            .starts_with(&format!("The tour · {} · Robin against Pip", table.title()))
    );
    driver.tap_all(&["The tour", "Go to: *"]);
    assert!(hint_of(&driver, &table.title()).contains("Continue"));
    driver.tap(&table.title());
    assert_eq!((driver.screen(), driver.stored().len()), (Screen::Table, 1));
    let later = table.record(Player::person("Robin"), 0, Timestamp::now() + SignedDuration::from_secs(1));
    driver.app.borrow_mut().go(Place::Table(Seating::New(later)));
    driver.wait(2000);
    driver.tap_all(&["Leave the match", "Resign as Robin", "The tavern"]);
    assert!(!hint_of(&driver, &table.title()).contains("Continue"));
    driver.tap(&table.title());
    assert_eq!(driver.stored().len(), 3);
}

#[test]
fn closing_a_page_of_the_notebook_leaves_the_focus_on_it() {
    let driver = robin();
    driver.tap_all(&["The tour", "Notebook"]);
    driver.keys(&[Key::Tab, Key::Return, Key::Escape, Key::Return]);
    driver.expect("Play against Juniper");
}

#[test]
fn a_greeting_outlasts_a_rivals_opening_and_is_read_out_once() {
    let (driver, table) = (robin(), &Tavern::all()[0].tables[0]);
    let talk = || driver.ui.global::<Felt>().get_seats().row_data(1).unwrap().talk.to_string();
    let record = table.record(Player::person("Robin"), 1, Timestamp::now());
    // With this seed, the opening gets no remark of its own.
    driver.app.borrow_mut().animation = stream(Stream::Animation, Some(1));
    driver.app.borrow_mut().go(Place::Table(Seating::New(record)));
    driver.wait(100);
    let greeting = talk();
    driver.wait_for(&["Challenge"]);
    assert!(!greeting.is_empty() && talk() == greeting && !driver.announcement().contains(&greeting));
    driver.tap("Challenge");
    assert_ne!(talk(), greeting);
}

#[test]
fn the_score_says_when_the_tour_is_complete() {
    let won: serde_json::Map<_, _> = Table::all().map(|it| (it.id.clone(), json!({"won": true}))).collect();
    let journey: Journey = serde_json::from_value(json!({"tables": won})).unwrap();
    assert_eq!(crate::app::tour::score_in_words(&journey), "Tour complete · 27 of 81 stars");
    assert_eq!(crate::app::tour::score_in_words(&Journey::default()), "0 of 81 stars");
}

#[test]
fn the_last_table_leads_to_a_look_back() {
    let driver = robin();
    let won: serde_json::Map<_, _> = Table::all().map(|it| (it.id.clone(), json!({"won": true}))).collect();
    let log = json!({"format": 1, "players": {"robin": {"tables": won}}});
    std::fs::write(driver.directory().join("tour.json"), log.to_string()).unwrap();
    let driver = driver.relaunch();
    see_a_win(&driver, Table::all().next_back().unwrap());
    driver.tap("Onward");
    driver.expect("of 81 stars, and worked out");
    driver.tap("Close");
    assert_eq!(driver.screen(), Screen::Tour);
}

#[test]
fn a_match_away_from_the_tour_fills_the_page_of_a_rival_who_was_met_on_it_once() {
    let (driver, table) = (robin(), &Tavern::all()[0].tables[0]);
    let seen = || journey(&driver).page(cast::Character::Pip).sightings;
    let show = |record: &Record| {
        driver.app.borrow_mut().go(Place::Result(record.clone()));
        driver.wait(700);
    };
    let away = Record { event: None, date: Some(Timestamp::now()), ..ended(&driver, table, 1) };
    show(&away);
    assert!(!journey(&driver).page(cast::Character::Pip).is_met);
    let mut resigned =
        Session::<liars::Liars>::resume(table.record(away.players[0].clone(), 0, Timestamp::UNIX_EPOCH))
            .unwrap();
    resigned.roll(&mut stream(Stream::Dice, Some(1))).unwrap();
    resigned.play(&liars::rules::Step::Resign(Seat::FIRST)).unwrap();
    show(resigned.record());
    show(&away);
    let once = seen();
    show(&away);
    assert!((1..6).contains(&once) && seen() == once, "{once}");
}

#[test]
fn enter_finds_the_default_again_after_a_scroll() {
    let driver = Driver::with(json!({"text_size": 200, "reduced_motion": true}));
    driver.resize(800, 480);
    driver.keys(&[Key::PageDown, Key::Home, Key::Return, Key::Return]);
    assert_eq!(driver.screen(), Screen::Table);
}
