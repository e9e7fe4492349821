//! A course as the shell and the controls meet it.

use cast::Talk;
use engine::game::{Game, Turn};
use engine::player::Player;
use engine::record::Record;
use engine::replay::Invalid;
use engine::seat::Seat;
use liars::bidding::Move;
use store::Shelf;
use store::settings::Settings;

use super::help::Counsel;
use super::stage::Cast;
use super::watching::Watch;
use super::{Course, Phase, Rules, picker, speech};
use crate::app::models;
use crate::app::shell::App;
use crate::app::table::{Live, Table};
use crate::app::ui::Action;

impl<R: Rules> Table for Course<R> {
    type Game = R::Game;

    fn options(settings: &Settings, _: &[Player]) -> <R::Game as Game>::Options {
        R::options(settings)
    }

    fn new(_: &App, live: Live<R::Game>) -> Self {
        let mut cast =
            live.people.first().map_or(Cast::of(&live.players), |&near| Cast::seen_from(near, &live.players));
        if live.company.is_some() {
            // As the phones show them.
            cast.first_colour = Seat::FIRST;
        }
        Self {
            talk: cast.names.iter().map(|_| String::new()).collect(),
            cast,
            live,
            phase: Phase::Shaking,
            lesson: None,
            advice: String::new(),
            comment: String::new(),
            own: R::default(),
            peeked: None,
            counsel: Counsel::default(),
            said: Talk::default(),
            watch: Watch::default(),
            picker_at: None,
        }
    }

    fn open(app: &App, record: Record, shelf: Option<Shelf>) -> Result<Self, Invalid> {
        let (mut own, id) = (R::default(), shelf.as_ref().map(|shelf| shelf.id().clone()));
        let live = Live::open(app, record, shelf, |host| own.prepare(host, app, id.as_ref()))?;
        Ok(Self { own, ..Self::new(app, live) })
    }

    fn live(&self) -> &Live<R::Game> {
        &self.live
    }

    fn live_mut(&mut self) -> &mut Live<R::Game> {
        &mut self.live
    }

    fn resume(&mut self, app: &mut App) {
        self.peeked = None;
        self.cast.names = self.live.names();
        R::explain(app, self.view());
        super::present_help(app);
        R::resume(self, app);
        match self.live.seen.turn {
            Turn::Seat(_) => self.begin_turn(app),
            Turn::Chance if self.live.seen.standing.round == 0 => self.begin_round(app),
            _ => self.show_verdict(app),
        }
    }

    fn describe(&self) -> String {
        models::sentences([
            speech::describe(&self.board(), &self.cast.names),
            self.prompt(),
            self.advice.clone(),
        ])
    }

    fn follow_settings(&mut self, app: &mut App) {
        if self.phase == Phase::Choosing && self.lesson.is_none() {
            self.forget_advice();
            R::advise(self, app);
            self.prepare_help(app);
        }
        self.show(app);
    }

    fn cover(&mut self, app: &mut App) {
        self.peeked = None;
        self.show(app);
    }

    fn hear(&mut self, app: &mut App) {
        self.follow_guests(app);
    }

    fn act(&mut self, app: &mut App, action: Action) {
        match action {
            Action::Bid => picker::bid(app).into_iter().for_each(|bid| self.choose(app, bid)),
            Action::Challenge => self.call(app, Move::Challenge),
            Action::Exact => self.call(app, Move::Exact),
            Action::Proceed => self.proceed(app),
            Action::Cancel => self.cancel_call(app),
            Action::TakeTurn => self.take_turn(app),
            Action::Peek => self.peek(app),
            Action::Hint => self.hint(app),
            Action::TogglePause => self.toggle_pause(app),
            Action::NextSpeed => self.next_speed(app),
            Action::Step => self.step(app),
            Action::SkipToEnd => self.skip_to_end(app),
        }
    }
}
