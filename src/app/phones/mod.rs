//! A games night in the window, which hosts it for phones or has joined it online.
//! The room decides everything: the screens show its news, and send it orders.

mod gathering;
mod guests;
mod hosting;
mod invitation;
#[cfg(feature = "window")]
mod online;
mod party;
mod people;
mod requests;
mod rules;
mod sidelines;
#[cfg(feature = "window")]
mod visiting;

use std::cell::RefCell;
use std::rc::Rc;

use engine::record::Record;
use gathering::Gathering;
use night::Order;
use night::news::{News, Stage};
#[cfg(feature = "window")]
pub use online::Online;
pub use party::Party;
use slint::ComponentHandle;
use store::MatchId;

use crate::app::screens::podium::Podium;
use crate::app::shell::{App, Place, Screen};
use crate::app::{standings, ui};

type Opened = Result<Rc<RefCell<dyn Screen>>, String>;

pub fn connect(app: &App) {
    gathering::connect(app);
    invitation::connect(app);
    people::connect(app);
    requests::connect(app);
    sidelines::connect(app);
    #[cfg(feature = "window")]
    online::connect(app);
}

/// The one for where the night stands. Without a night, it opens one.
pub fn screen(app: &mut App) -> Opened {
    let party = Party::of(app).map_or_else(|| hosting::open(app), Ok)?;
    take_news(app, &party);
    let (stage, host) = party.mark_as_shown();
    Ok(match (stage, host) {
        (Stage::Playing, Some(host)) => guests::sit_down(app, party, host)?,
        (Stage::Over, _) => {
            let (tidings, matches) = (party.tidings.borrow(), party.line.match_ids());
            let (people, awards) =
                (tidings.people().cloned().collect(), tidings.awards.clone().unwrap_or_default());
            Rc::new(RefCell::new(Podium::of(tidings.standings.clone(), people, awards, matches)))
        }
        _ => Rc::new(RefCell::new(Gathering::at(party))),
    })
}

pub fn reopen(app: &mut App, id: MatchId) -> Opened {
    let night = app.store().archive().night(&id).map_err(|problem| problem.to_string())?;
    hosting::reopen(app, id, night)?;
    screen(app)
}

/// A stored match with phones goes on at its night, or else at a new one.
pub fn resume(app: &mut App, id: MatchId, record: &Record) -> Opened {
    hosting::resume(app, id, record)?;
    screen(app)
}

pub fn next_match(app: &mut App) -> Opened {
    if let Some(party) = Party::of(app) {
        party.line.order(Order::Start(true)).map_err(|obstacle| obstacle.in_words())?;
    }
    screen(app)
}

/// The room or its match has news, whichever screen shows.
fn hear(app: &mut App) {
    let Some(party) = Party::of(app) else { return };
    take_news(app, &party);
    if let Some(farewell) = party.line.farewell() {
        app.withdraw_question();
        app.close_party();
        if app.screen() != ui::Screen::Online {
            app.go(Place::HOME);
            return app.give_all_clear(farewell);
        }
        app.enter();
        app.say(&farewell);
        return app.ui.global::<ui::Online>().set_problem(farewell.into());
    }
    if party.has_moved_on() {
        app.withdraw_question();
        app.go(Place::Page(ui::Screen::Phones));
    } else {
        app.at_any(|screen, app| screen.hear(app));
    }
}

fn take_news(app: &mut App, party: &Party) {
    rules::tell_room(app, party);
    for news in party.line.take_news(app) {
        party.tidings.borrow_mut().note(&news);
        sidelines::follow(app, party, &news);
        if matches!(news, News::Room(_) | News::Night(_)) {
            let tidings = party.tidings.borrow();
            standings::show(app, &tidings.standings, tidings.people());
            people::show(app, party);
        }
    }
    invitation::show(app, party);
    requests::show(app, party);
    app.report_storage();
}
