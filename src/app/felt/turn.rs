//! The turn of a person at this screen.

use audio::Cue;
use liars::rules::{Move, Round};

use super::{FeltTable, Phase, picker};
use crate::app::shell::App;
use crate::app::table::{Company, Table};

impl FeltTable {
    /// Whether another person looks at the screen on which this one plays.
    pub(super) fn is_shared(&self) -> bool {
        self.live.people.len() + usize::from(self.company().is_some_and(Company::is_in_view)) > 1
    }

    pub(super) fn offer_turn(&mut self, app: &mut App, round: &Round) {
        let at = Some(self.live.seen.at);
        if std::mem::replace(&mut self.picker_at, at) != at {
            picker::offer(app, round.terms, round.standing_bid());
            if let Some(Move::Bid(wanted)) =
                self.wanted_move().filter(|_| self.lesson.as_ref().is_some_and(|it| !it.is_quiz))
            {
                picker::pick_face(app, wanted.face);
            }
        }
        self.enter(app, if self.is_shared() { Phase::Handover } else { Phase::Choosing });
    }

    /// It does not settle, since the key that takes the turn may be the start of a typed bid.
    pub(super) fn take_turn(&mut self, app: &mut App) {
        if self.phase == Phase::Handover {
            (self.phase, self.cast.near) = (Phase::Choosing, self.mover());
            app.say(&self.prompt());
            self.show(app);
        }
    }

    pub(super) fn peek(&mut self, app: &mut App) {
        if !self.is_shared() || !matches!(self.phase, Phase::Handover | Phase::Choosing) {
            return;
        }
        self.cast.near = self.mover();
        self.peeked = if self.peeked.is_some() { None } else { self.live.peek() };
        if self.phase == Phase::Handover {
            self.enter(app, Phase::Choosing);
        }
        app.audio.play(Cue::Dice);
        app.say(&self.describe());
        self.show(app);
    }

    pub(super) fn call(&mut self, app: &mut App, call: Move) {
        picker::call(app, call).into_iter().for_each(|call| self.choose(app, call));
    }

    /// A person's choice, which may still need confirming.
    pub(super) fn choose(&mut self, app: &mut App, chosen: Move) {
        match (self.phase, chosen, self.wanted_move()) {
            (Phase::Choosing, _, Some(wanted)) if wanted != chosen => {
                if self.lesson.as_ref().is_some_and(|lesson| lesson.is_quiz) {
                    let reason = self.analysis().map(|it| it.fact_for(wanted)).unwrap_or_default();
                    picker::complain(app, tr!("This lesson is about {0}. {1}", wanted.in_words(), reason));
                } else {
                    picker::refuse(app, &tr!("this lesson needs {0}", wanted.in_words()));
                }
            }
            (Phase::Choosing, Move::Challenge | Move::Exact, _) if app.settings.confirm_challenge => {
                self.enter(app, Phase::Confirming(chosen));
                app.say(&self.prompt());
            }
            (Phase::Choosing, ..) => self.commit(app, chosen),
            _ => {}
        }
    }

    pub(super) fn cancel_call(&mut self, app: &mut App) {
        if matches!(self.phase, Phase::Confirming(_)) {
            self.enter(app, Phase::Choosing);
        }
    }

    pub fn play(&mut self, app: &mut App, chosen: Move) {
        if self.is_paused() {
            return picker::complain(app, tr!("The match is paused."));
        }
        let at = self.live.seen.at;
        match self.live.play(app, &chosen.into()) {
            Ok(()) if self.live.seen.at == at => {}
            Ok(()) => self.show_step(app),
            Err(refused) => picker::refuse(app, &refused.to_string()),
        }
    }
}
