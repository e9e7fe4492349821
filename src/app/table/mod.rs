//! A match at the table, whichever game it is.

mod adapter;
mod company;
mod live;
mod scene;
mod speed;
mod tally;

pub mod seating;

use std::any::Any;

pub use adapter::{Adapter, new_record};
pub use company::{Company, Presence};
use engine::credits::CreditedLine;
use engine::game::{Game, Turn};
use engine::host::SeatView;
use engine::json::Object;
use engine::record::Record;
use engine::replay::Invalid;
use engine::seat::Seat;
pub use live::Live;
pub use scene::{Coaching, Remark, Scene, replay_of};
pub use seating::near_seat;
use slint::ComponentHandle;
pub use speed::Speed;
use store::games;
use store::{Fault, Problem, Shelf};
pub use tally::{StoredMatches, Tally};

use crate::app::models;
use crate::app::shell::{App, Place, Screen, Transcript};
use crate::app::ui::{self, Answer, Question};

/// The log beside a table holds this many rounds, so that a step costs the same in a match of any length.
pub const SIDE_LOG_ROUNDS: usize = 40;
/// Milliseconds between two looks for a computer's move that is not ready when its pause ends.
const PATIENCE: u64 = 20;

/// One game's live table.
pub trait Table: Any + Sized {
    type Game: Game;

    fn new(app: &App, live: Live<Self::Game>) -> Self;
    /// Without a `shelf`, the match is not kept.
    fn open(app: &App, record: Record, shelf: Option<Shelf>) -> Result<Self, Invalid> {
        Ok(Self::new(app, Live::open(app, record, shelf, |host| host)?))
    }
    fn live(&self) -> &Live<Self::Game>;
    fn live_mut(&mut self) -> &mut Live<Self::Game>;
    /// Goes on from what has been seen, at the start and after any interruption.
    fn resume(&mut self, app: &mut App);
    /// The state, for a screen reader.
    fn describe(&self) -> String;
    /// Whose turn the table shows, which may be while chance has the next step.
    fn turn(&self) -> Turn {
        self.live().seen.turn
    }
    /// Hides whatever only the player to move may see.
    fn cover(&mut self, _: &mut App) {}
    /// A setting has been changed at the table.
    fn follow_settings(&mut self, _: &mut App) {}
    /// A guest has moved, come or gone.
    fn hear(&mut self, _: &mut App) {}
    /// A control that several games' tables share has been used.
    fn act(&mut self, _: &mut App, _: ui::Action) {}
    /// Takes the next step on a kiosk's attract screen, in a game that has no computer player.
    fn demonstrate(&mut self, _: &mut App) {}
}

impl<T: Table> Screen for T {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Table
    }

    fn title(&self) -> String {
        T::Game::title(&self.live().rules().0)
    }

    fn enter(&mut self, app: &mut App) {
        let table = app.ui.global::<ui::Table>();
        table.set_drawer(ui::DrawerKind::None);
        table.set_pins_log(app.settings.pin_log);
        let (game, options) = self.live().rules();
        explain::<T::Game>(app, &game, &options);
        self.resume(app);
    }

    fn describe(&self, _: &App) -> String {
        Table::describe(self)
    }

    fn back(&mut self, app: &mut App) {
        match self.live().finished_record().filter(|_| !self.is_aside()) {
            Some(record) => app.go(Place::Result(record)),
            None if self.live().is_kept => ask_to_leave(self, app),
            None => app.go_back(),
        }
    }

    fn is_aside(&self) -> bool {
        self.live().is_aside
    }

    fn cover(&mut self, app: &mut App) {
        Table::cover(self, app);
    }

    fn follow_settings(&mut self, app: &mut App) {
        Table::follow_settings(self, app);
    }

    fn act(&mut self, app: &mut App, action: ui::Action) {
        Table::act(self, app, action);
    }

    fn hear(&mut self, app: &mut App) {
        Table::hear(self, app);
    }

    fn transcript(&self) -> Option<Transcript> {
        let live = self.live();
        let (SeatView { view, at, standing, .. }, credits) = (live.seen.clone(), live.credits.clone());
        Some(Transcript {
            game: games::named(&live.rules().0).ok()?.kind,
            date: live.date,
            players: live.players.clone(),
            standing: standing.clone(),
            credits: credits.clone(),
            lines: Box::new(move || credits.log::<T::Game>(&view, at, standing.round, 1)),
        })
    }

    fn demonstrate(&mut self, app: &mut App) -> bool {
        let goes_on = self.turn() != Turn::Over;
        if goes_on {
            Table::demonstrate(self, app);
        }
        goes_on
    }

    #[cfg(all(test, feature = "window-tests"))]
    fn wait_for_host(&self) {
        self.live().wait_for_host();
    }
}

pub fn connect(app: &App) {
    on!(app, Table::on_toggle_pin, |app| {
        app.change_settings(|settings| settings.pin_log ^= true);
        app.ui.global::<ui::Table>().set_pins_log(app.settings.pin_log);
    });
}

fn ask_to_leave<T: Table>(table: &mut T, app: &mut App) {
    let live = table.live();
    let may_resign = |&seat: &Seat| {
        live.seen.standing.ranks[seat].is_none()
            && (live.people.len() == 1 || table.turn() == Turn::Seat(seat))
    };
    let resigner = live.people.iter().copied().find(may_resign);
    let question = Question {
        title: tr!("Leave the match?").into(),
        body: match &live.company {
            Some(company) if !company.is_in_view() => {
                tr!("Play online brings you back to this table.").into()
            }
            Some(_) => {
                tr!("The table closes for the phones. You can continue the match from the start screen.")
                    .into()
            }
            None => tr!("You can continue it from the start screen.").into(),
        },
        no: tr!("Keep playing").into(),
        yes: tr!("Leave").into(),
        other: resigner.map(|seat| tr!("Resign as {0}", live.names()[seat])).unwrap_or_default().into(),
    };
    Table::cover(table, app);
    app.ask(question, move |app, answer| match resigner.filter(|_| answer == Answer::Other) {
        Some(seat) => app.at(|table: &mut T, app| {
            table.live_mut().resign(app, seat);
            match table.live().finished_record() {
                Some(record) => app.go(Place::Result(record)),
                None => table.resume(app),
            }
        }),
        None => app.go(Place::HOME),
    });
}

fn explain<G: Game>(app: &App, game: &str, options: &Object) {
    let terms = G::read_options(game, options).map(|options| G::terms(&options));
    app.ui.global::<ui::Table>().set_terms(terms.unwrap_or_default().into());
}

/// Why a stored match cannot be opened or deleted, as a sentence.
pub fn refusal(problem: Problem) -> String {
    match problem.fault {
        Fault::InPlay => tr!("This match is being played at another table. Close that one first."),
        _ => problem.to_string(),
    }
}

/// The table goes on with `next` after a pause.
pub fn pause<T: Table>(app: &mut App, milliseconds: u64, next: impl FnOnce(&mut T, &mut App) + 'static) {
    app.after(milliseconds, |app| app.at(next));
}

/// After a pause, moves on to another seat's step, and has `show` show it.
pub fn follow<T: Table>(app: &mut App, milliseconds: u64, show: fn(&mut T, &mut App)) {
    pause(app, milliseconds, move |table: &mut T, app| {
        if table.live_mut().advance(app) { show(table, app) } else { follow(app, PATIENCE, show) }
    });
}

/// `view` is what the table shows of `seen`.
pub fn show_latest_log<G: Game>(app: &App, live: &Live<G>, seen: &SeatView<G>, view: &G::View) {
    let round = seen.standing.round;
    show_log(app, live.credits.log::<G>(view, seen.at, round, (round + 1).saturating_sub(SIDE_LOG_ROUNDS)));
}

pub fn show_log(app: &App, lines: Vec<CreditedLine>) {
    let table = app.ui.global::<ui::Table>();
    table.set_log(models::updated(table.get_log(), models::log_rows(lines)));
}

pub fn show_heading(app: &App, title: &str, subtitle: &str) {
    let table = app.ui.global::<ui::Table>();
    table.set_title(title.into());
    table.set_subtitle(subtitle.into());
}
