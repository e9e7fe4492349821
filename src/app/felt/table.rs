//! The table as the shell and the controls meet it.

use engine::game::Turn;
use engine::record::Record;
use engine::replay::Invalid;
use liars::Liars;
use liars::rules::Move;
use store::Shelf;

use super::help::Counsel;
use super::stage::Cast;
use super::watching::Watch;
use super::{FeltTable, Phase, picker, speech};
use crate::app::models;
use crate::app::shell::App;
use crate::app::table::{Live, Table, seating};
use crate::app::ui::Action;

impl Table for FeltTable {
    type Game = Liars;

    fn new(_: &App, live: Live<Liars>) -> Self {
        let near = seating::by_place(&live.players).find(|seat| live.people.contains(seat));
        let cast = near.map_or(Cast::of(&live.players), |near| Cast::seen_from(near, &live.players));
        Self {
            talk: cast.names.iter().map(|_| String::new()).collect(),
            cast,
            live,
            phase: Phase::Shaking,
            lesson: None,
            tour_table: None,
            advice: String::new(),
            comment: String::new(),
            exact_explained_at: None,
            peeked: None,
            counsel: Counsel::default(),
            memories: Default::default(),
            watch: Watch::default(),
            picker_at: None,
        }
    }

    fn open(app: &App, record: Record, shelf: Option<Shelf>) -> Result<Self, Invalid> {
        let mind = super::debrief::mind(app.store().archive(), &record);
        let tour_table = tour::Table::of(&record);
        Ok(Self {
            tour_table,
            ..Self::new(app, Live::open(app, record, shelf, |host| host.with_mind(mind))?)
        })
    }

    fn live(&self) -> &Live<Liars> {
        &self.live
    }

    fn live_mut(&mut self) -> &mut Live<Liars> {
        &mut self.live
    }

    fn resume(&mut self, app: &mut App) {
        self.peeked = None;
        self.cast.names = self.live.names();
        super::explain(app, self.view().rules);
        super::present_help(app);
        self.note_experience(app);
        match self.live.seen.turn {
            _ if self.company().is_some() => self.take_up(app),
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
            self.explain_turn(app);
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
            Action::Exact if self.has_call_in_dock() => self.cut_in(app, self.callers().pop()),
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
            Action::PlayAgain => self.play_again(app),
        }
    }
}
