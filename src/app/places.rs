//! The list of the screens: which one each place is, and what it is given.

use std::cell::RefCell;
use std::rc::Rc;

use engine::record::Record;
use rand::RngExt;
use slint::PlatformError;
use store::{MatchId, Sharing, Shelf};

use crate::app::screens::{
    about, history, home, lobby, log, options, podium, profiles, replay, result, rules, settings,
};
use crate::app::shell::{App, Place, Screen, Seating, Surroundings, window};
use crate::app::{coach, daily, dudo, felt, games, kiosk, menu, roller, screens, table, tour, ui};

type Opened = Result<Rc<RefCell<dyn Screen>>, String>;

/// The app on its first screen.
pub fn start(surroundings: Surroundings) -> Result<Rc<RefCell<App>>, PlatformError> {
    let shared = App::new(surroundings, open)?;
    let mut app = shared.borrow_mut();
    menu::connect(&app);
    screens::connect(&app);
    coach::connect(&app);
    daily::connect(&app);
    tour::connect(&app);
    table::connect(&app);
    felt::connect(&app);
    #[cfg(feature = "phones")]
    super::phones::connect(&app);
    games::ADAPTERS.iter().for_each(|game| (game.connect)(&app));
    if app.kiosk().is_some() {
        kiosk::start(&mut app);
    } else {
        window::connect(&app);
        app.apply_settings();
        app.go(Place::HOME);
        app.report_storage();
    }
    drop(app);
    Ok(shared)
}

fn open(app: &mut App, place: Place) -> Opened {
    match place {
        Place::Page(page) => open_page(app, page),
        Place::Lobby(kind) => shared(lobby::Lobby::of(games::of(kind))),
        Place::Table(seating) => sit_down(app, seating),
        Place::Tutorial(kind, number) => {
            let game = games::of(kind);
            game.select(app);
            game.tutorial.map_or_else(|| shared(rules::Rules), |lesson| Ok(lesson(app, number)))
        }
        Place::Result(record) => {
            let sequel = tour::settle(app, &record).or_else(|| daily::settle(app, &record));
            shared(result::Outcome::new(games::named(&record.game)?, record, sequel)?)
        }
        Place::Stored(id) => {
            let record = app.store().load(&id).map_err(|problem| problem.to_string())?;
            shared(log::Log::stored(games::named(&record.game)?, id, record)?)
        }
        Place::Night(id) => shared(podium::Podium::stored(app, id)?),
        Place::Log(transcript) => shared(log::Log::live(games::of(transcript.game), transcript)),
        Place::Replay(record, position) => {
            shared(replay::Playback::new(app, games::named(&record.game)?, &record, position)?)
        }
        Place::Review(record) => shared(coach::Review::new(record)),
        Place::Retry(record) => {
            shared(coach::Practice::new(app, felt::chosen_rules(&app.settings)).retrying(record))
        }
        Place::Analysis(setup) => shared(coach::Board::at(setup)),
        Place::PlayOn(setup) => coach::play_on(app, setup),
        Place::Lesson(lesson, round) => Ok(coach::lesson(app, lesson, round)),
        Place::Drill(kind, rules, name) => shared(coach::Practice::new(app, rules).drilling(kind, name)),
        Place::Tavern(tavern) => shared(tour::Taproom::of(tavern)),
        Place::TavernLesson(tavern) => shared(tour::lesson(app, tavern)),
        Place::Deal(date) => shared(daily::Deal::of(app, date)),
        Place::Licence(row) => shared(about::Licence(row)),
    }
}

fn open_page(app: &mut App, page: ui::Screen) -> Opened {
    match page {
        ui::Screen::Games => shared(home::games(games::offered(app))),
        ui::Screen::Learn => shared(home::learn(games::offered(app))),
        ui::Screen::Profiles => shared(profiles::Profiles::default()),
        ui::Screen::Tour => shared(tour::Map),
        ui::Screen::Notebook => shared(tour::notebook()),
        ui::Screen::Outfit => shared(tour::Wardrobe),
        ui::Screen::Daily => shared(daily::Today::default()),
        ui::Screen::Presets => shared(dudo::presets()),
        ui::Screen::Options => shared(options::Options(games::of(app.settings.game))),
        ui::Screen::Rules => shared(rules::Rules),
        ui::Screen::History => shared(history::History::new(app, games::offered(app))),
        ui::Screen::Settings => shared(settings::Preferences),
        ui::Screen::About => shared(about::About),
        ui::Screen::Practice => shared(coach::Practice::new(app, felt::chosen_rules(&app.settings))),
        ui::Screen::Progress => shared(coach::Progress::default()),
        ui::Screen::Lessons => shared(coach::Lessons),
        ui::Screen::Analysis => shared(coach::Board::fresh(app)),
        ui::Screen::Odds => shared(roller::OddsChart::new(app)),
        #[cfg(feature = "phones")]
        ui::Screen::Phones if app.offers_phones() => super::phones::screen(app),
        #[cfg(all(feature = "phones", feature = "window"))]
        ui::Screen::Online if app.offers_online() => shared(super::phones::Online::default()),
        // The other screens need more than their kind.
        _ => shared(home::Home::new(games::offered(app))),
    }
}

fn sit_down(app: &mut App, seating: Seating) -> Opened {
    let (record, id) = match seating {
        #[cfg(feature = "phones")]
        Seating::Night(id) if app.offers_phones() => return super::phones::reopen(app, id),
        Seating::Night(_) => return Err(no_phones()),
        #[cfg(feature = "phones")]
        Seating::Rematch(_) if app.has_party() => return super::phones::next_match(app),
        Seating::New(mut record) => {
            draw_opener(app, &mut record)?;
            signed(app, record)
        }
        Seating::Rematch(record) => {
            let players = app.store().archive().seated_today(&record);
            signed(app, Record { players, ..record })
        }
        Seating::Stored(id) => {
            let record = app.store().load(&id).map_err(|problem| problem.to_string())?;
            if record.is_with_phones() || app.store().has_tickets(&id) {
                #[cfg(feature = "phones")]
                if app.offers_phones() {
                    return super::phones::resume(app, id, &record);
                }
                return Err(no_phones());
            }
            (record, Some(id))
        }
        Seating::Demonstration(kind) => {
            let game = games::of(kind);
            ((game.new_record)(&app.settings, (game.demonstrators)()), None)
        }
    };
    let game = games::named(&record.game)?;
    let shelf = id.map(|id| Shelf::new(app.shared_store.clone(), id, Sharing::Shared)).transpose();
    let shelf = shelf.map_err(table::refusal)?;
    let tavern = ::tour::Table::of(&record).map(::tour::Table::tavern);
    let table = (game.table)(app, record, shelf).map_err(|invalid| invalid.to_string())?;
    tour::dress(app, tavern);
    app.close_party();
    game.select(app);
    Ok(table)
}

fn no_phones() -> String {
    tr!("This match is played with phones, which cannot be used here.")
}

fn draw_opener(app: &mut App, record: &mut Record) -> Result<(), String> {
    let Some(draws) = games::named(&record.game)?.draws_opener.filter(|_| record.event.is_none()) else {
        return Ok(());
    };
    let opener = if draws(&app.settings) { app.animation.random_range(0..record.players.len()) } else { 0 };
    engine::player::rotate(&mut record.players, opener);
    Ok(())
}

fn signed(app: &mut App, mut record: Record) -> (Record, Option<MatchId>) {
    record.players.iter_mut().for_each(|player| app.store().sign(player));
    app.journal(&format!("match began: {}", record.game));
    let id = MatchId::new(record.date);
    (record, Some(id))
}

fn shared(screen: impl Screen) -> Opened {
    Ok(Rc::new(RefCell::new(screen)))
}
