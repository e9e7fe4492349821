//! The night that is open, and what its room has last said.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::net::SocketAddr;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use engine::host::Host;
use liars::Liars;
use night::awards::Award;
use night::news::{Attendee, News, Overview, Stage};
use night::{Obstacle, Order, Person, Standing};
use serde_json::Value;
use slint::{ComponentHandle, Timer};
use store::MatchId;
use tables::Server;

use crate::app::shell::App;
use crate::app::{standings, ui};

/// The way to the room.
pub trait Line {
    fn take_news(&self, app: &mut App) -> Vec<News>;
    /// The latest match, and its number.
    fn host(&self) -> Option<(u64, Arc<Host<Liars>>)>;
    /// A room elsewhere refuses in its own time.
    fn order(&self, order: Order) -> Result<(), Obstacle>;
    /// Where each match is stored, if it is.
    fn match_ids(&self) -> Vec<Option<MatchId>>;
    /// If this window hosts the night.
    fn server(&self) -> Option<&Server> {
        None
    }
    /// Otherwise the server's address, and the table's link.
    fn link(&self) -> Option<(String, String)> {
        None
    }
    /// What only a guest can ask.
    fn send(&self, _: Value) {}
    /// Why the night has ended for this window.
    fn farewell(&self) -> Option<String> {
        None
    }
}

pub struct Party {
    pub line: Box<dyn Line>,
    pub tidings: RefCell<Tidings>,
    /// The one of the server's addresses that the host has asked for, if any.
    pub chosen_address: Cell<Option<SocketAddr>>,
    /// If the first opener is drawn, it is by this.
    pub draw: usize,
    pub clock_timer: Timer,
    pub reaction_timers: RefCell<Vec<Timer>>,
    /// The stage and the match for which a screen was last chosen.
    shown: RefCell<Option<(Stage, Weak<Host<Liars>>)>>,
    _awake: Box<dyn Any>,
}

#[derive(Default)]
pub struct Tidings {
    pub overview: Option<Overview>,
    pub standings: Vec<Standing>,
    /// At the podium.
    pub awards: Option<Vec<Award>>,
}

impl Tidings {
    pub fn note(&mut self, news: &News) {
        match news {
            News::Room(overview) => {
                self.awards.take_if(|_| overview.stage != Stage::Over);
                self.overview.insert(overview.clone()).people.truncate(standings::MOST_ROWS);
            }
            News::Night(standings) => self.standings.clone_from(standings),
            News::Podium(honours) => {
                self.awards =
                    Some(honours.iter().take(standings::MOST_ROWS).map(|it| it.award.clone()).collect())
            }
            _ => {}
        }
    }

    pub fn attendees(&self) -> &[Attendee] {
        self.overview.as_ref().map_or(&[], |overview| &overview.people)
    }

    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.attendees().iter().map(|attendee| &attendee.person)
    }
}

impl Party {
    pub fn begin(app: &mut App, line: Box<dyn Line>) -> Rc<Self> {
        let party = Rc::new(Self {
            line,
            tidings: RefCell::default(),
            chosen_address: Cell::default(),
            draw: rand::RngExt::random::<u32>(&mut app.animation) as usize,
            clock_timer: Timer::default(),
            reaction_timers: RefCell::default(),
            shown: RefCell::default(),
            _awake: app.stay_awake(),
        });
        app.hosting.party = Some(party.clone());
        let screen = app.ui.global::<ui::Phones>();
        screen.set_is_open(true);
        screen.set_is_visiting(party.line.server().is_none());
        party
    }

    pub fn of(app: &App) -> Option<Rc<Self>> {
        app.hosting.party.clone()?.downcast().ok()
    }

    pub fn overview(&self) -> Option<Overview> {
        self.tidings.borrow().overview.clone()
    }

    pub fn leads(&self) -> bool {
        self.tidings.borrow().overview.as_ref().is_some_and(|it| it.you.is_none() || it.you == it.leader)
    }

    /// The screens follow once the room has answered.
    pub fn order(app: &mut App, order: Order) {
        if let Some(Err(obstacle)) = Self::of(app).map(|party| party.line.order(order)) {
            app.mention(obstacle.in_words());
        }
    }

    /// `None` while part of what a stage needs is still on its way.
    fn stage(&self) -> Option<(Stage, Option<Arc<Host<Liars>>>)> {
        let tidings = self.tidings.borrow();
        let overview = tidings.overview.as_ref()?;
        match overview.stage {
            Stage::Playing => {
                let (_, host) = self.line.host().filter(|(number, _)| *number == overview.matches as u64)?;
                Some((Stage::Playing, Some(host)))
            }
            Stage::Over => tidings.awards.as_ref().map(|_| (Stage::Over, None)),
            Stage::Gathering => Some((Stage::Gathering, None)),
        }
    }

    pub fn mark_as_shown(&self) -> (Stage, Option<Arc<Host<Liars>>>) {
        let (stage, host) = self.stage().unwrap_or_default();
        self.shown.replace(Some((stage, host.as_ref().map(Arc::downgrade).unwrap_or_default())));
        (stage, host)
    }

    /// Whether another screen is due. At the end of a match, its table goes on to the result by itself.
    pub fn has_moved_on(&self) -> bool {
        match (self.stage(), &*self.shown.borrow()) {
            (None, _) | (Some((Stage::Gathering, _)), Some((Stage::Playing, _))) => false,
            (Some((_, Some(host))), Some((_, shown))) => !Arc::downgrade(&host).ptr_eq(shown),
            (Some((stage, _)), shown) => shown.as_ref().is_none_or(|shown| shown.0 != stage),
        }
    }
}
