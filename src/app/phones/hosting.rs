//! A night that this window hosts: its server, and its place in the store.

use std::rc::Rc;
use std::sync::{Arc, Mutex};

use engine::host::{Chance, Host, lock};
use engine::record::Record;
use engine::session::Session;
use jiff::Timestamp;
use liars::Liars;
use night::news::News;
use night::{Night, Obstacle, Order};
use store::{Claim, MatchId, Sharing, Shelf, Store};
use tables::{Room, Server, Tickets, Venue};

use super::party::{Line, Party};
use super::rules;
use crate::app::shell::App;
use crate::app::{felt, standings, table};

struct Shelves {
    store: Arc<Mutex<Store>>,
    chance: Chance,
    id: MatchId,
    _claim: Option<Claim>,
    latest: Arc<Mutex<Option<MatchId>>>,
    /// As last kept.
    night: Option<Night>,
}

impl Shelves {
    fn claim(app: &App, id: MatchId) -> Result<Self, String> {
        let claim = app.store().claim_night(&id).map_err(table::refusal)?;
        let (store, chance) = (app.shared_store.clone(), app.chance.clone());
        Ok(Self { store, chance, id, _claim: claim, latest: Arc::default(), night: None })
    }

    fn host_at(&self, id: MatchId, record: Record) -> Result<Host<Liars>, String> {
        let mind = felt::mind(lock(&self.store).archive(), &record);
        let session = Session::resume(record).map_err(|invalid| invalid.to_string())?;
        let shelf = Shelf::new(self.store.clone(), id, Sharing::Sole).map_err(table::refusal)?;
        let keeper = Box::new(shelf.followed_by(self.latest.clone()));
        Ok(Host::new(session, self.chance.clone(), Some(keeper)).with_mind(mind))
    }
}

impl Venue for Shelves {
    fn host(&mut self, mut record: Record) -> Result<(String, Host<Liars>), String> {
        record.players.iter_mut().filter(|it| !it.guest).for_each(|player| lock(&self.store).sign(player));
        let id = MatchId::new(record.date);
        Ok((id.key(), self.host_at(id, record)?))
    }

    /// Play goes on whatever the disk does: the store gives notice, and tries again.
    fn keep(&mut self, night: &Night, tickets: &Tickets) -> Result<(), String> {
        lock(&self.store).keep_night(&self.id, self.night.insert(night.clone()), tickets);
        Ok(())
    }

    fn latest_key(&self) -> Option<String> {
        lock(&self.latest).as_ref().map(MatchId::key)
    }
}

impl Drop for Shelves {
    /// The table has been closed, and not killed.
    fn drop(&mut self) {
        match &self.night {
            Some(night) if night.matches.is_empty() => lock(&self.store).drop_night(&self.id),
            Some(night) if night.is_over && night.unfinished().is_none() => {
                lock(&self.store).drop_tickets(&self.id)
            }
            _ => {}
        }
    }
}

impl Line for Server {
    fn take_news(&self, _: &mut App) -> Vec<News> {
        self.change(Room::take_bulletins)
    }

    fn host(&self) -> Option<(u64, Arc<Host<Liars>>)> {
        self.read(Room::host)
    }

    fn order(&self, order: Order) -> Result<(), Obstacle> {
        self.change(|room| room.order(order))
    }

    fn match_ids(&self) -> Vec<Option<MatchId>> {
        self.read(|room| room.night().map(standings::match_ids)).unwrap_or_default()
    }

    fn server(&self) -> Option<&Server> {
        Some(self)
    }
}

pub fn open(app: &mut App) -> Result<Rc<Party>, String> {
    // What a killed host has left of a night without a match.
    let archive = app.store().archive();
    if let Some((id, _)) = archive.nights().next().and_then(Result::ok).filter(|it| it.1.matches.is_empty())
        && let Ok(_unused) = Shelves::claim(app, id.clone())
    {
        app.store().drop_night(&id);
    }
    let night = Night::new(rules::chosen(app)?, Timestamp::now());
    let shelves = Shelves::claim(app, MatchId::new(Some(night.date)))?;
    serve(app, shelves, night, None, None)
}

/// Without its tickets, every guest asks for their place.
pub fn reopen(app: &mut App, id: MatchId, mut night: Night) -> Result<Rc<Party>, String> {
    app.close_party();
    let shelves = Shelves::claim(app, id.clone())?;
    let stored = standings::match_ids(&night).pop().flatten();
    let stored = stored.and_then(|id| Some((app.store().load(&id).ok()?, id)));
    let latest = stored
        .filter(|(record, _)| night.match_of(record).is_some_and(|it| Some(it) == night.matches.last()));
    // Those of an earlier match may be of a phone that has since lost its place.
    let is_current =
        |it: &Tickets| night.unfinished().and(latest.as_ref()).is_none_or(|(record, _)| it.are_for(record));
    let tickets = app.store().load_tickets(&id).filter(is_current);
    let host = latest.map(|(record, id)| shelves.host_at(id, record)).transpose()?;
    night.is_over = false;
    serve(app, shelves, night, host, tickets)
}

pub fn resume(app: &mut App, id: MatchId, record: &Record) -> Result<Rc<Party>, String> {
    rules::check_offered(&record.game)?;
    let archive = app.store().archive();
    if let Some((night_id, mut night)) = archive.night_of(record)
        && let Some(latest) = night.matches.last_mut().filter(|it| it.ranks.is_empty())
        && Some(&latest.table) == record.table_id.as_ref()
    {
        // It may be a copy that was imported.
        latest.key = id.key();
        return reopen(app, night_id, night);
    }
    app.close_party();
    let mut tickets = app.store().load_tickets(&id).filter(|tickets: &Tickets| tickets.are_for(record));
    let night = tables::adopt(record, id.key(), tickets.as_mut())?;
    let shelves = Shelves::claim(app, MatchId::new(None))?;
    let host = shelves.host_at(id.clone(), record.clone())?;
    let party = serve(app, shelves, night, Some(host), tickets)?;
    if !app.store().needs_retry() {
        app.store().drop_tickets(&id);
    }
    Ok(party)
}

fn serve(
    app: &mut App,
    shelves: Shelves,
    night: Night,
    latest: Option<Host<Liars>>,
    tickets: Option<Tickets>,
) -> Result<Rc<Party>, String> {
    let (ring, window) = (app.bell(super::hear), rules::window(app, night.next_rules(), 0));
    let prepare = |room: &mut Room| room.open_night(night, latest, Box::new(shelves), Some(window));
    let server = Server::open_prepared(app.hosting.listen, tickets, move |_| ring(), prepare)
        .map_err(|error| tr!("The table cannot be opened to phones: {0}", error))?;
    Ok(Party::begin(app, Box::new(server)))
}
