//! What the screen shows in each phase of a live duel.

use slint::ComponentHandle;

use super::stage::{self, Count};
use super::table::{DuelTable, Phase};
use crate::app::shell::App;
use crate::app::{models, table, ui};
use crate::audio::Scene;
use crate::cast::Mood;
use crate::engine::game::Turn;
use crate::games::duel::{Bid, Round, View, end_at_limit, verdict};
use crate::games::pair::{Pair, Side};

impl DuelTable {
    pub(super) fn show(&self, app: &App) {
        let view = self.shown_view();
        self.show_stage(app, &view);
        table::show_latest_log(app, &self.live, &view);
        app.audio.set_scene(if view.is_match_point() { Scene::MatchPoint } else { Scene::Table });
        match stage::heading(&view) {
            _ if self.is_tutorial => table::show_heading(app, &tr!("Tutorial"), ""),
            (title, _) if self.phase == Phase::Verdict => table::show_heading(app, &title, ""),
            (title, stake) => table::show_heading(app, &title, &stake),
        }

        app.ui.global::<ui::Table>().set_offers_help(self.offers_help());
        self.show_watch(app);
        let panel = app.ui.global::<ui::DuelTable>();
        panel.set_phase(match self.phase {
            Phase::Handover => ui::Phase::Handover,
            Phase::Choosing => ui::Phase::Choosing,
            Phase::Confirming => ui::Phase::Confirming,
            Phase::Verdict => ui::Phase::Verdict,
            _ => ui::Phase::Waiting,
        });
        panel.set_detail(self.detail(&view).into());
        panel.set_advice(self.advice.as_str().into());
        panel.set_proceed_label(self.proceed_label().into());
        panel.set_is_shared(self.live.people.len() > 1);
        panel.set_is_watched(self.is_watched());
        panel.set_pins_log(app.settings.pin_log);
        panel.set_peeking(self.peeked.is_some());
        panel.set_offers_hint(self.help(app).hint);
    }

    /// Until the count is over, neither the score nor the log gives the outcome away.
    fn shown_view(&self) -> View {
        let mut view = self.view().clone();
        let Some(round) = view.rounds.last_mut() else { return view };
        if matches!(self.phase, Phase::Challenged | Phase::Counting(_)) {
            round.outcome = None;
        }
        if self.phase == Phase::Challenged {
            let was_seen = |side: Side| self.live.people.iter().all(|&person| person == side.into());
            round.hands = Pair::from_fn(|side| round.hands[side].filter(|_| was_seen(side)));
        }
        if self.phase == Phase::Shaking {
            round.hands = Pair::default();
        }
        view
    }

    fn show_stage(&self, app: &App, view: &View) {
        let count = match self.phase {
            Phase::Counting(counted) => Count::UpTo(counted),
            Phase::Verdict => Count::Done,
            _ => Count::None,
        };
        let mut data = stage::data(view, &self.cast, count);
        for side in Side::BOTH {
            data.seats[side].talk = self.talk[side].as_str().into();
        }
        if matches!(self.phase, Phase::Challenged | Phase::Counting(_)) {
            data.seats[self.mover()].mood = Mood::Challenging as i32;
        }
        data.felt.shaking = self.phase == Phase::Shaking;
        data.felt.caption = self.prompt().into();
        stage::show(app, data);
    }

    pub(super) fn prompt(&self) -> String {
        let (view, names) = (self.view(), &self.cast.names);
        let mover = &names[self.mover()];
        match self.phase {
            Phase::Shaking => stage::stake(view, names).unwrap_or_else(|| tr!("Shaking the cups…")),
            Phase::Thinking => tr!("{0} is thinking…", mover),
            Phase::Choosing if self.live.people.len() == 1 => tr!("Your turn"),
            Phase::Choosing => tr!("Your turn, {0}", mover),
            Phase::Handover => tr!("Over to {0}", mover),
            Phase::Confirming => {
                let standing = view.round().and_then(Round::standing_bid);
                tr!("Challenge {0}?", standing.map(Bid::in_words).unwrap_or_default())
            }
            Phase::Challenged | Phase::Counting(_) => tr!("{0} challenges!", mover),
            Phase::Verdict => match view.round().and_then(|round| round.outcome) {
                Some(outcome) if outcome.count == outcome.bid.quantity() => tr!("Spot on!"),
                Some(outcome) if outcome.bid_holds() => tr!("The bid holds!"),
                _ => tr!("Caught short!"),
            },
        }
    }

    fn detail(&self, view: &View) -> String {
        match (self.phase, view.round().and_then(|round| round.outcome)) {
            (Phase::Confirming, _) => tr!("Both cups lift. You take the round if there are fewer."),
            (Phase::Verdict, Some(outcome)) => models::sentences([
                self.prompt(),
                if self.is_tutorial { self.advice.clone() } else { verdict(outcome, &self.cast.names) },
                end_at_limit(view, &self.cast.names).unwrap_or_default(),
            ]),
            (Phase::Handover, _) => {
                tr!("Over to {0}. Everyone else, look away.", self.cast.names[self.mover()])
            }
            _ => self.watch.comment.clone(),
        }
    }

    fn proceed_label(&self) -> String {
        match self.phase {
            Phase::Handover => tr!("Peek as {0}", self.cast.names[self.mover()]),
            Phase::Confirming => tr!("Lift the cups"),
            Phase::Verdict if self.is_tutorial => tr!("Now play {0}", self.cast.names[Side::Second]),
            Phase::Verdict if self.live.seen.turn == Turn::Over => tr!("See the result"),
            Phase::Verdict => tr!("Next round"),
            _ => tr!("Skip"),
        }
    }
}
