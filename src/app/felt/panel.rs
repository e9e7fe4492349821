//! What the screen shows in each phase of a live match.

use cast::Mood;
use engine::game::Turn;
use liars::guide;
use liars::rules::{Bid, Call, Move, Round};
use slint::ComponentHandle;

use super::stage::{self, Count};
use super::{Board, FeltTable, Phase};
use crate::app::shell::App;
use crate::app::table::Presence;
use crate::app::{models, table, ui};

impl FeltTable {
    pub fn show(&self, app: &App) {
        // Until the count is over, neither the score nor the log gives the outcome away.
        let is_revealing = matches!(self.phase, Phase::Called | Phase::Counting(_));
        let (seen, view) = if is_revealing {
            (&self.live.before, &self.live.before.view)
        } else {
            (&self.live.seen, self.view())
        };
        let board = Board::of(view, &self.cast.names);
        table::show_latest_log(app, &self.live, seen, view);
        let (light, scene) = self.mood_of_room(view);
        app.audio.set_scene(scene);
        let feat = self.tour_table.map(|table| table.feat_so_far(view, &self.live.players));
        let state = Some(board.subtitle.clone()).filter(|it| self.phase != Phase::Verdict && !it.is_empty());
        match &self.lesson {
            Some(lesson) => table::show_heading(app, &lesson.title, ""),
            None => table::show_heading(
                app,
                &board.title,
                &Vec::from_iter(feat.into_iter().chain(state)).join(" · "),
            ),
        }
        self.show_stage(app, board);

        app.ui.global::<ui::Table>().set_offers_help(self.offers_help());
        self.show_watch(app);
        let panel = app.ui.global::<ui::Course>();
        panel.set_light(light);
        panel
            .set_is_for_room(self.live.people.is_empty() && self.company().is_some_and(|it| it.is_in_view()));
        let round = view.round().filter(|_| self.phase != Phase::Verdict);
        panel.set_dice_in_play(
            round.map_or(&view.dice, |round| &round.dice).iter().copied().map(i32::from).sum(),
        );
        panel.set_phase(match self.phase {
            Phase::Handover => ui::Phase::Handover,
            Phase::Choosing => ui::Phase::Choosing,
            Phase::Confirming(_) => ui::Phase::Confirming,
            Phase::Verdict => ui::Phase::Verdict,
            _ => ui::Phase::Waiting,
        });
        panel.set_detail(self.detail().into());
        panel.set_advice(self.advice.as_str().into());
        let shown = self.counsel.analysis.as_ref().zip(self.counsel.subject);
        panel.set_likely(shown.map(|(analysis, bid)| super::likely_count(analysis, bid)).unwrap_or_default());
        panel.set_proceed_label(self.proceed_label().into());
        panel.set_is_shared(self.is_shared());
        panel.set_is_watched(self.is_watched());
        panel.set_offers_skip(self.offers_skip());
        panel.set_offers_again(self.offers_again());
        panel.set_offers_exact(self.has_call_in_dock());
        panel.set_peeking(self.peeked.is_some());
        panel.set_offers_hint(self.help(app).hint);
    }

    fn show_stage(&self, app: &App, mut board: Board) {
        let count = match self.phase {
            Phase::Counting(counted) => Count::UpTo(counted),
            Phase::Verdict if board.showdown().is_some() => Count::Done,
            _ => Count::None,
        };
        match (self.phase, &mut board.round, self.board().round) {
            (Phase::Counting(_), Some(shown), Some(lifted)) => shown.hands = lifted.hands,
            (Phase::Shaking, Some(shown), _) => shown.hands = shown.hands.iter().map(|_| None).collect(),
            _ => {}
        }
        let (mut data, callers) = (stage::data(&board, &self.cast, count), self.callers());
        for seat in self.talk.seats() {
            data.seats[seat].talk = self.talk[seat].as_str().into();
            let row = self.company().and_then(|company| company.person(seat)).map(|(_, row)| row);
            data.seats[seat].aside = row.map_or(0, |row| row as i32 + 1);
            data.seats[seat].may_call = callers.contains(&seat) && !self.has_call_in_dock();
            match self.presence(seat).filter(|_| !board.is_out(seat)) {
                Some(Presence::Away) => stage::label(&mut data.seats[seat], tr!("Away"), false),
                Some(Presence::StoodIn) => stage::label(&mut data.seats[seat], tr!("Stand-in"), false),
                _ => {}
            }
        }
        if let (Phase::Called | Phase::Counting(_), Some(showdown)) = (self.phase, self.board().showdown()) {
            data.seats[showdown.caller].mood = Mood::Challenging as i32;
            stage::show_call(&mut data, showdown);
        }
        data.is_shaking = self.phase == Phase::Shaking;
        data.felt.caption = self.prompt().into();
        stage::show(app, &self.cast, data);
    }

    pub(super) fn prompt(&self) -> String {
        let (board, names) = (self.board(), &self.cast.names);
        let showdown = board.showdown();
        let mover = &names[showdown.map_or(self.mover(), |showdown| showdown.caller)];
        let is_exact = showdown.is_some_and(|showdown| showdown.call == Call::Exact);
        let standing =
            board.round.as_ref().and_then(Round::standing_bid).map(Bid::in_words).unwrap_or_default();
        match self.phase {
            Phase::Thinking | Phase::Choosing | Phase::Handover if self.is_paused() => tr!("Paused"),
            Phase::Shaking => board.stake(names).unwrap_or_else(|| tr!("Shaking the cups…")),
            Phase::Thinking if self.is_mover_away() => tr!("{0} is away", mover),
            Phase::Thinking
                if self.presence(self.mover()) == Some(Presence::Here)
                    && self.company().is_some_and(|it| it.is_in_view()) =>
            {
                tr!("Your turn, {0}", mover)
            }
            Phase::Thinking => tr!("{0} is thinking…", mover),
            Phase::Choosing if !self.is_shared() => tr!("Your turn"),
            Phase::Choosing => tr!("Your turn, {0}", mover),
            Phase::Handover => tr!("Over to {0}", mover),
            Phase::Confirming(Move::Exact) => tr!("Call {0} exact?", standing),
            Phase::Confirming(_) => tr!("Challenge {0}?", standing),
            Phase::Called | Phase::Counting(_) if is_exact => tr!("{0} calls exact!", mover),
            Phase::Called | Phase::Counting(_) => tr!("{0} challenges!", mover),
            Phase::Skipping => tr!("Playing to the end…"),
            Phase::Verdict => match showdown {
                None => self
                    .view()
                    .resignations
                    .last()
                    .map(|left| tr!("{0} resigns", names[left.seat]))
                    .unwrap_or_default(),
                Some(showdown) if showdown.count == showdown.bid.quantity => tr!("Spot on!"),
                Some(_) if is_exact => tr!("Not exact!"),
                Some(showdown) if showdown.bid_holds() => tr!("The bid holds!"),
                Some(_) => tr!("Caught short!"),
            },
        }
    }

    fn detail(&self) -> String {
        let board = self.board();
        let exact = || guide::stakes_of_exact(board.rules);
        match self.phase {
            Phase::Confirming(Move::Exact) => exact(),
            Phase::Confirming(_) => tr!("The cups lift. You are right if there are fewer."),
            Phase::Called | Phase::Counting(_)
                if board.showdown().is_some_and(|it| it.call == Call::Exact) =>
            {
                exact()
            }
            Phase::Thinking | Phase::Verdict if self.is_paused() => tr!("The match is paused."),
            Phase::Verdict if !self.advice.is_empty() => {
                models::sentences([self.prompt(), self.advice.clone()])
            }
            Phase::Verdict if board.showdown().is_none() || !board.terms.is_empty() => board.verdict,
            Phase::Verdict => models::sentences([self.prompt(), board.verdict]),
            Phase::Handover => tr!("Over to {0}. Everyone else, look away.", self.cast.names[self.mover()]),
            _ if self.offers_stand_in() => tr!("You can wait, or let a computer play until they are back."),
            _ => self.comment.clone(),
        }
    }

    pub(super) fn proceed_label(&self) -> String {
        match (self.phase, &self.lesson) {
            (Phase::Handover, _) => tr!("Peek as {0}", self.cast.names[self.mover()]),
            (Phase::Confirming(_), _) => tr!("Lift the cups"),
            _ if self.is_paused() && self.company().is_some_and(|it| it.leads()) => tr!("Go on"),
            (Phase::Verdict, Some(lesson)) => lesson.onward.clone(),
            (Phase::Verdict, _) if self.live.seen.turn == Turn::Over => tr!("See the result"),
            (Phase::Verdict, _) if self.offers_skip() && self.company().is_some() => String::new(),
            (Phase::Verdict, _) if self.offers_skip() => tr!("Watch on"),
            (Phase::Verdict, _) => tr!("Next round"),
            _ if self.offers_stand_in() => tr!("Let a computer play"),
            (Phase::Skipping, _) => String::new(),
            _ if self.company().is_some() => String::new(),
            _ => tr!("Skip"),
        }
    }
}
