//! A night elsewhere, at which this window is one guest.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use engine::host::Host;
use engine::player::{Player, tidy_name};
use engine::seat::Seat;
use liars::Liars;
use night::news::News;
use night::{Obstacle, Order};
use serde_json::{Value, json};
use store::MatchId;
use tables::client::{Client, Ending, Event, Greeting, Pass};

use super::party::{Line, Party};
use crate::app::shell::App;
use crate::app::table::seating;

/// Beside the tickets of the nights that were hosted here.
const PASS_FILE: &str = "online.json";

struct Visit {
    client: Client,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    pass: Option<Pass>,
    is_lost: bool,
    farewell: Option<String>,
    host: Option<(u64, Arc<Host<Liars>>)>,
    /// The latest match's number, and this guest's seat in it.
    seat: (u64, Option<Seat>),
    stored: BTreeMap<u64, MatchId>,
}

pub fn last_pass(app: &App) -> Option<Pass> {
    app.store().load_tickets(&MatchId::from_key(PASS_FILE)?)
}

fn keep_pass(app: &App, pass: Option<&Pass>) {
    match (MatchId::from_key(PASS_FILE), pass) {
        (Some(id), Some(pass)) => app.store().keep_tickets(&id, pass),
        (Some(id), None) => app.store().drop_tickets(&id),
        (None, _) => {}
    }
}

/// The night's screen follows once the table has answered.
pub fn begin(app: &mut App, greeting: Greeting) -> Result<(), String> {
    let (server, pass) = match &greeting {
        Greeting::Back(pass) => (pass.link.server(), Some(pass.clone())),
        Greeting::New { link, .. } => (link.server(), None),
    };
    if !app.may_contact(&server) {
        return Err(tr!("The server cannot be reached: {0}", server));
    }
    let client = Client::start(greeting, app.bell(super::hear))
        .map_err(|error| tr!("The system refused to start a background task: {0}", error))?;
    Party::begin(app, Box::new(Visit { client, state: RefCell::new(State { pass, ..State::default() }) }));
    Ok(())
}

impl State {
    fn take(&mut self, app: &mut App, event: Event) -> Option<News> {
        match event {
            Event::News(news) => {
                if let News::Room(overview) = &news {
                    self.store_match(app);
                    let own = overview.you.and_then(|id| overview.attendee(id));
                    self.seat = (overview.matches as u64, own.and_then(|it| it.seat));
                }
                return Some(news);
            }
            Event::Seated(pass) => {
                app.change_settings(|settings| settings.server = pass.link.server());
                keep_pass(app, Some(self.pass.insert(pass)));
                if std::mem::take(&mut self.is_lost) {
                    app.give_all_clear(String::new());
                    app.mention(tr!("You are back at the table."));
                }
            }
            Event::Match(number, host) => self.host = Some((number, host)),
            Event::Refused(why, words) => match serde_json::from_value::<Obstacle>(why.as_str().into()) {
                Ok(obstacle) => app.mention(obstacle.in_words()),
                // The table shows what has happened instead.
                Err(_) if ["stale", "too_often", "no_guess"].contains(&why.as_str()) => {}
                Err(_) => app.mention(in_words(&why, &words)),
            },
            Event::Lost => {
                self.is_lost = true;
                app.warn(tr!("The connection is lost. Your place is kept, and the window keeps trying."));
                return Some(News::Clock(None));
            }
            Event::Ended(Ending::Unreachable(cause)) => {
                self.farewell = Some(tr!("The server cannot be reached: {0}", engine::json::brief(&cause)));
            }
            Event::Ended(Ending::TurnedAway(why, words)) => {
                if self.pass.is_some() && ["unknown_token", "removed", "given"].contains(&why.as_str()) {
                    keep_pass(app, None);
                }
                self.farewell = Some(in_words(&why, &words));
            }
        }
        None
    }

    /// Once it is over, if this guest has played it. The others are no profile here.
    fn store_match(&mut self, app: &App) {
        let (number, seat) = self.seat;
        let host = self.host.as_ref().filter(|host| host.0 == number && !self.stored.contains_key(&number));
        let Some((mut record, seat)) = host.and_then(|(_, host)| host.finished_record()).zip(seat) else {
            return;
        };
        let mut own = Player::person(&seating::own_name(&app.settings));
        app.store().sign(&mut own);
        for (other, player) in Seat::ALL.into_iter().zip(&mut record.players) {
            player.profile = own.profile.clone().filter(|_| other == seat);
            player.guest = player.computer.is_none() && other != seat;
        }
        let mut id = MatchId::of_table(&record);
        app.store().save(&mut id, &record);
        self.stored.insert(number, id);
    }
}

fn in_words(why: &str, words: &str) -> String {
    match why {
        "wrong_code" => tr!("No table has that code."),
        "unknown_token" => tr!("That table no longer has a place for you."),
        "removed" => tr!("You have been removed from the table."),
        "given" | "replaced" => tr!("Your place has gone to another device."),
        "closed" => tr!("The table has closed."),
        "full" | "server_full" | "too_many_tables" | "too_many_connections" => {
            tr!("There is no room now. Please try again later.")
        }
        "paused" => tr!("The match is paused."),
        "unsaved" => tr!("The server could not save that. Please try again."),
        "no_night" => tr!("That address has no games nights. Open its link in a browser."),
        "not_served" => tr!("That address has only one table. Type its code too."),

        _ => tr!("The server refuses: {0}", tidy_name(&engine::json::brief(words))),
    }
}

impl Line for Visit {
    fn take_news(&self, app: &mut App) -> Vec<News> {
        let mut state = self.state.borrow_mut();
        let news = self.client.take_events().into_iter().filter_map(|event| state.take(app, event)).collect();
        state.store_match(app);
        news
    }

    fn host(&self) -> Option<(u64, Arc<Host<Liars>>)> {
        self.state.borrow().host.clone()
    }

    fn order(&self, order: Order) -> Result<(), Obstacle> {
        self.client.send(json!({"lead": order}));
        Ok(())
    }

    fn match_ids(&self) -> Vec<Option<MatchId>> {
        let state = self.state.borrow();
        (1..=state.seat.0.min(night::Night::MOST_MATCHES as u64))
            .map(|it| state.stored.get(&it).cloned())
            .collect()
    }

    fn link(&self) -> Option<(String, String)> {
        self.state.borrow().pass.as_ref().map(|pass| (pass.link.server(), pass.link.to_string()))
    }

    fn send(&self, message: Value) {
        self.client.send(message);
    }

    fn farewell(&self) -> Option<String> {
        self.state.borrow().farewell.clone()
    }
}
