//! A room that runs a games night by itself: what it needs from its owner, and what it keeps.

mod bulletins;
mod dealing;
mod orders;
mod pacing;
mod people;
mod sidelines;
mod turn_clock;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use cast::Talk;
use engine::host::Host;
use engine::random::{Random, Stream, stream};
use engine::record::Record;
use liars::Liars;
use night::guess::Guess;
use night::news::{News, Overview};
use night::{Night, PersonId};
use pacing::Beat;

use super::Room;
use crate::limits::{self, Allowance};
use crate::tickets::Tickets;

/// Where a night is kept.
pub trait Venue: Send {
    /// Hosts a new match with a keeper. Returns the key under which its record is found again.
    fn host(&mut self, record: Record) -> Result<(String, Host<Liars>), String>;
    /// Runs only after a change, and again every two seconds while it fails.
    fn keep(&mut self, night: &Night, tickets: &Tickets) -> Result<(), String>;
    /// The latest match's key, where that can change.
    fn latest_key(&self) -> Option<String> {
        None
    }
}

/// The settings of the window that hosts a night.
#[derive(Clone, Copy, PartialEq)]
pub struct Window {
    /// Of animations, in percent.
    pub speed: u64,
    /// The place that opens the first match, counted round the table.
    pub opener: usize,
    /// The bluffing slider of each level.
    pub bluff: [Option<u8>; 4],
}

pub struct Evening {
    night: Night,
    venue: Box<dyn Venue>,
    window: Option<Window>,
    kept: Option<(Night, Tickets)>,
    is_unsaved: bool,
    /// As the window is told it.
    told: Option<Overview>,
    bulletins: Vec<News>,
    /// How long the night has run. It stands still during a pause.
    time: Duration,
    /// Whether a test moves the time, in which nobody falls silent.
    pub is_still: bool,
    beat: Beat,
    /// Whether the computers that are left play to the end without a pause.
    is_rushing: bool,
    conduct: BTreeMap<PersonId, Conduct>,
    said: Talk,
    random: Random,
}

/// What a guest has lately done.
#[derive(Default)]
struct Conduct {
    /// Turns in a row that the clock has played.
    missed: u8,
    guess: Option<Guess>,
    guesses: Allowance,
    reactions: Allowance,
    orders: Allowance,
    records: Allowance,
}

impl Evening {
    pub fn let_pass(&mut self, passed: Duration) {
        if !self.is_still && !self.night.is_paused {
            // A host that was itself held up blames nobody.
            self.time += passed.min(limits::PING_EVERY * 2);
        }
    }

    pub fn has_bulletins(&self) -> bool {
        !self.bulletins.is_empty()
    }

    fn millis(&self) -> u64 {
        self.time.as_millis() as u64
    }

    fn conduct_of(&mut self, id: PersonId) -> &mut Conduct {
        self.conduct.entry(id).or_default()
    }
}

impl Room {
    /// Runs `night` from now on. `latest` hosts its last match, which is given up without one.
    pub fn open_night(
        &mut self,
        mut night: Night,
        latest: Option<Host<Liars>>,
        venue: Box<dyn Venue>,
        window: Option<Window>,
    ) {
        self.roster.members.retain(|it| night.company().any(|person| person.id == it.ticket.id));
        let seats = night.matches.last().map(|it| it.seats.len());
        let latest = latest.filter(|host| seats == Some(host.players().len()));
        if latest.is_none() && night.unfinished().is_some() {
            night.matches.pop();
            night.awards.retain(|award| award.in_match <= night.matches.len());
            night.is_paused = false;
        }
        self.matches = night.matches.len() as u64;
        self.evening = Some(Box::new(Evening {
            night,
            venue,
            window,
            kept: None,
            is_unsaved: false,
            told: None,
            bulletins: Vec::new(),
            time: Duration::ZERO,
            is_still: false,
            beat: Beat::default(),
            is_rushing: false,
            conduct: BTreeMap::new(),
            said: Talk::default(),
            random: stream(Stream::Animation, None),
        }));
        latest.into_iter().for_each(|host| self.resume(Arc::new(host)));
        self.tell_of_company();
        self.tell_of_standings();
        self.has_news = true;
    }

    pub fn night(&self) -> Option<&Night> {
        self.evening.as_ref().map(|evening| &evening.night)
    }

    /// For the window's own people, and the order of the places. Guests come and go by [`Self::order`].
    pub fn edit_night<T>(&mut self, edit: impl FnOnce(&mut Night) -> T) -> Option<T> {
        let outcome = edit(&mut self.evening.as_mut()?.night);
        self.has_news = true;
        self.tell_of_company();
        Some(outcome)
    }

    pub fn set_window(&mut self, window: Window) {
        self.has_news |= self.evening.as_mut().is_some_and(|it| it.window.replace(window) != Some(window));
    }

    /// What the window has not yet been told.
    pub fn take_bulletins(&mut self) -> Vec<News> {
        self.evening.as_mut().map(|evening| std::mem::take(&mut evening.bulletins)).unwrap_or_default()
    }

    pub(super) fn keep_night(&mut self) {
        let tickets = self.tickets();
        let Some(Evening { night, venue, kept, is_unsaved, .. }) = self.evening.as_deref_mut() else {
            return;
        };
        if let Some((latest, key)) = night.matches.last_mut().zip(venue.latest_key()) {
            latest.key = key;
        }
        let is_kept = kept.as_ref().is_some_and(|kept| kept.0 == *night && kept.1 == tickets);
        *is_unsaved = !is_kept && venue.keep(night, &tickets).is_err();
        if !is_kept {
            *kept = (!*is_unsaved).then(|| (night.clone(), tickets));
        }
    }

    /// By nothing that the room itself has done.
    pub(super) fn is_night_out_of_date(&self) -> bool {
        self.evening.as_ref().is_some_and(|evening| {
            let latest = evening.night.matches.last().zip(evening.venue.latest_key());
            evening.is_unsaved
                || latest.is_some_and(|(latest, key)| latest.key != key)
                || evening
                    .told
                    .as_ref()
                    .is_some_and(|it| (it.leader, it.pace) != (self.leader(), self.pace()))
        })
    }
}
