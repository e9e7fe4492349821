//! Where the player is, and the way back. A screen asks for another by a [`Place`].

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use engine::credits::{CreditedLine, Credits};
use engine::game::Standing;
use engine::player::Player;
use engine::record::Record;
use engine::seat::Seat;
use jiff::Timestamp;
use jiff::civil::Date;
use liars::rules::{Move, Round, Rules};
use slint::{ComponentHandle, Timer};
use store::MatchId;
use store::games;
use system::heap;
use tour::Tavern;

use super::App;
use crate::app::ui::{self, Answer};

/// Slint frees a screen's items and text only as it draws the next.
const UNTIL_FREED: Duration = Duration::from_millis(250);

pub enum Place {
    /// A screen that needs to be told nothing.
    Page(ui::Screen),
    Lobby(games::Kind),
    Table(Seating),
    /// A game's lesson with this number, from 0.
    Tutorial(games::Kind, usize),
    Result(Record),
    Stored(MatchId),
    /// The standings and the awards of a stored games night.
    Night(MatchId),
    Log(Transcript),
    /// At this position, or at the first step if that is 0.
    Replay(Record, usize),
    Review(Record),
    /// The people's mistakes in this match.
    Retry(Record),
    Analysis(Setup),
    /// One round from there, which is not kept.
    PlayOn(Setup),
    /// A lesson and one of its rounds, both from 0.
    Lesson(usize, usize),
    /// The drill with this number under these rules, for the person of this name.
    Drill(usize, Rules, String),
    Tavern(&'static Tavern),
    /// The round that shows its rule.
    TavernLesson(&'static Tavern),
    /// That day's positions, from the first that has no answer.
    Deal(Date),
    Licence(usize),
}

impl Place {
    pub const HOME: Self = Self::Page(ui::Screen::Home);
}

pub enum Seating {
    New(Record),
    /// A stored games night, wherever it stands.
    Night(MatchId),
    /// With whoever has just played, at this screen or on a phone.
    Rematch(Record),
    Stored(MatchId),
    /// The computer plays by itself, and the match is not kept.
    Demonstration(games::Kind),
}

/// A round of Liar's Dice as one seat knows it, for the analysis board.
#[derive(Clone)]
pub struct Setup {
    /// It has not ended, and holds the hand of `seat` alone.
    pub round: Round,
    pub seat: Seat,
    pub players: Vec<Player>,
    /// What `seat` did next.
    pub made: Option<Move>,
}

impl Setup {
    /// `round` as `seat` knew it after `bids` bids. `None` if it does not show that seat's dice.
    pub fn of(round: &Round, seat: Seat, bids: usize, players: &[Player]) -> Option<Self> {
        let hand = round.hands[seat].filter(|hand| !hand.is_empty())?;
        let round = Round {
            hands: round.dice.seats().map(|other| (other == seat).then_some(hand.sorted())).collect(),
            bids: round.bids.get(..bids)?.to_vec(),
            ending: None,
            ..round.clone()
        };
        Some(Self { round, seat, players: players.to_vec(), made: None })
    }
}

/// What a log shows of a match. It holds no secret.
pub struct Transcript {
    pub game: games::Kind,
    pub date: Option<Timestamp>,
    pub players: Vec<Player>,
    pub standing: Standing,
    pub credits: Credits,
    /// In the current language.
    pub lines: Box<dyn Fn() -> Vec<CreditedLine>>,
}

/// Makes the screen for a place, or says why there is none.
pub type Router = fn(&mut App, Place) -> Result<Rc<RefCell<dyn Screen>>, String>;

pub trait Screen: Any {
    fn kind(&self) -> ui::Screen;
    fn title(&self) -> String;
    /// Fills the screen when it opens, and whenever the player returns to it.
    fn enter(&mut self, app: &mut App);
    /// The state, for a screen reader.
    fn describe(&self, _: &App) -> String {
        self.title()
    }
    fn back(&mut self, app: &mut App) {
        app.go_back();
    }
    /// Whether a table or a podium is one from which Back leads to where the player came from.
    fn is_aside(&self) -> bool {
        false
    }
    /// A setting has been changed from outside the screen.
    fn follow_settings(&mut self, _: &mut App) {}
    /// Hides whatever only the player to move may see.
    fn cover(&mut self, _: &mut App) {}
    /// A guest has moved, come or gone, or a match's verdict is in.
    fn hear(&mut self, _: &mut App) {}
    /// A control that several games' tables share has been used.
    fn act(&mut self, _: &mut App, _: ui::Action) {}
    /// One of a menu's choices has been made.
    fn pick(&mut self, _: &mut App, _index: usize) {}
    fn transcript(&self) -> Option<Transcript> {
        None
    }
    /// Takes a step for a kiosk's attract screen. Returns whether there are more to come.
    fn demonstrate(&mut self, _: &mut App) -> bool {
        false
    }
    #[cfg(all(test, feature = "window-tests"))]
    fn wait_for_host(&self) {}
}

pub struct State {
    router: Router,
    /// The front door first, and the screen that shows last.
    trail: Vec<(ui::Screen, Rc<RefCell<dyn Screen>>)>,
    /// While a screen acts, the one that it asks for waits to be entered.
    is_lent: bool,
    must_enter: bool,
}

impl State {
    pub fn new(router: Router) -> Self {
        Self { router, trail: Vec::new(), is_lent: false, must_enter: false }
    }
}

pub fn connect(app: &App) {
    on!(app, Shell::on_open, |app, screen| app.go(Place::Page(screen)));
    on!(app, Shell::on_back, |app| app.press_back());
    on!(app, Shell::on_open_log, |app| app.at_any(|screen, app| {
        screen.transcript().into_iter().for_each(|transcript| app.go(Place::Log(transcript)));
    }));
}

impl App {
    pub fn screen(&self) -> ui::Screen {
        self.navigation.trail.last().map(|(kind, _)| *kind).unwrap_or_default()
    }

    /// If the way here led through a screen of the same kind, the new one takes its place.
    pub fn go(&mut self, place: Place) {
        let screen = match (self.navigation.router)(self, place) {
            Ok(screen) => screen,
            Err(problem) => return self.warn(problem),
        };
        let kind = screen.borrow().kind();
        // From a match, Back leads to the front door.
        if matches!(kind, ui::Screen::Table | ui::Screen::Result | ui::Screen::Phones | ui::Screen::Night)
            && !screen.borrow().is_aside()
        {
            self.navigation.trail.truncate(1);
            self.drop_news();
        }
        let trail = &mut self.navigation.trail;
        trail.truncate(trail.iter().position(|(visited, _)| *visited == kind).unwrap_or(trail.len()));
        trail.push((kind, screen));
        self.enter();
    }

    pub fn go_back(&mut self) {
        if self.navigation.trail.len() > 1 {
            self.navigation.trail.pop();
            self.enter();
        }
    }

    pub(super) fn press_back(&mut self) {
        if self.is_asking() { self.answer(Answer::No) } else { self.at_any(|screen, app| screen.back(app)) }
    }

    /// Acts if an `S` shows.
    pub fn at<S: Screen>(&mut self, act: impl FnOnce(&mut S, &mut App)) {
        self.at_any(|screen, app| {
            if let Some(screen) = (screen as &mut dyn Any).downcast_mut() {
                act(screen, app);
            }
        });
    }

    /// Lends out the screen that shows, so that it and the app can change together.
    pub fn at_any(&mut self, act: impl FnOnce(&mut dyn Screen, &mut App)) {
        let Some((_, screen)) = self.navigation.trail.last().cloned() else { return };
        if std::mem::replace(&mut self.navigation.is_lent, true) {
            return;
        }
        act(&mut *screen.borrow_mut(), self);
        drop(screen);
        self.navigation.is_lent = false;
        if std::mem::take(&mut self.navigation.must_enter) {
            self.enter();
        }
    }

    /// Fills the screen that shows anew.
    pub fn enter(&mut self) {
        self.interrupt();
        if self.navigation.is_lent {
            self.navigation.must_enter = true;
            return;
        }
        let shell = self.ui.global::<ui::Shell>();
        // These share few pictures with any other screen, nor the tables with each other.
        let own = |screen| {
            [ui::Screen::Home, ui::Screen::Tour, ui::Screen::Tavern].iter().position(|&it| it == screen)
        };
        if own(shell.get_screen()) != own(self.screen()) {
            self.ui.global::<ui::Art>().invoke_forget();
        }
        if shell.get_screen() != self.screen() {
            Timer::single_shot(UNTIL_FREED, heap::release_freed);
        }
        shell.set_screen(self.screen());
        self.forget_dropped_keys();
        self.settle();
        self.at_any(|screen, app| {
            app.say(&screen.title());
            app.ui.global::<ui::Shell>().set_title(screen.title().into());
            screen.enter(app);
        });
    }

    #[cfg(all(test, feature = "window-tests"))]
    pub fn wait_for_hosts(&self) {
        self.navigation.trail.iter().for_each(|(_, screen)| screen.borrow().wait_for_host());
    }
}
