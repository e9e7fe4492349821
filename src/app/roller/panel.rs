//! What the screen shows in each phase of a live run.

use audio::Scene;
use engine::seat::Seat;
use roller::{Outlook, Pick, Score, View};
use slint::ComponentHandle;
use text::chance_in_figures;

use super::blow::Blow;
use super::table::{Phase, RollerTable};
use super::{guide, stage};
use crate::app::shell::App;
use crate::app::table;
use crate::app::{models, ui};

impl RollerTable {
    pub(super) fn show(&self, app: &App) {
        let (view, names) = (self.view(), self.live.names());
        let is_waiting = matches!(self.phase, Phase::Tumbling | Phase::Striking(_));
        let score = view.lying().filter(|_| matches!(self.phase, Phase::Choosing | Phase::Striking(_)));
        let blow = if let Phase::Striking(blow) = self.phase { blow } else { Blow::Done };
        stage::show(app, &view, &names[Seat::FIRST], blow, score.as_ref());
        stage::show_choices(app, &view, self.picked, !is_waiting);
        stage::show_combinations(app, &view, score.as_ref(), self.outlook().as_ref());
        if let Some(tray) = self.tray.filter(|_| self.phase != Phase::Tumbling) {
            self.easel.show(&app.ui, tray, stage::marks(self.picked, score.as_ref()));
        }
        if !is_waiting {
            table::show_latest_log(app, &self.live, &self.live.seen, &view);
        }
        self.show_heading(app, &view);
        let is_last_enemy = view.fight.kills + 1 >= view.line().len();
        app.audio.set_scene(if is_last_enemy { Scene::MatchPoint } else { Scene::Table });
        app.ui
            .global::<ui::RollerStage>()
            .set_advised_charm(self.best_charm.map_or(-1, |place| place as i32));
        app.ui.global::<ui::Table>().set_offers_help(self.offers_help());

        let screen = app.ui.global::<ui::RollerTable>();
        screen.set_waiting(is_waiting);
        screen.set_is_guided(self.is_guided());
        screen.set_advised(self.is_advised(app));
        screen.set_offers_best(self.advisor.is_some());
        screen.set_detail(self.remark.clone().unwrap_or_else(|| self.detail(&view)).into());
        screen.set_proceed_label(self.proceed_label(&view, score).into());
        let spare =
            self.spare().map(|spare| trn!("Reroll the other die", "Reroll the other {n}", spare.count()));
        screen.set_spare_label(spare.unwrap_or_default().into());
    }

    fn show_heading(&self, app: &App, view: &View) {
        if self.is_guided() {
            return table::show_heading(app, &tr!("Tutorial"), "");
        }
        let total = tr!("Score {0}", app.ui.global::<ui::Fight>().get_total());
        let subtitle = [view.options.difficulty.title(), total].join(" · ");
        table::show_heading(app, &tr!("Turn {0}", view.turn_number().max(1)), &subtitle);
    }

    fn proceed_label(&self, view: &View, score: Option<Score>) -> String {
        match (self.phase, score) {
            (Phase::Ready, _) if self.is_guided() && guide::is_over(view) => guide::onward(self.purpose),
            (Phase::Ready, _) if view.winner().is_some() => tr!("See the result"),
            (Phase::Ready, _) => tr!("Throw the dice"),
            (Phase::Offering, _) => String::new(),
            (Phase::Choosing, Some(score)) if self.picked == Pick::NONE => {
                tr!("Attack for {0}", score.damage)
            }
            (Phase::Choosing, _) => trn!("Reroll {n} die", "Reroll {n} dice", self.picked.count()),
            _ => tr!("Skip"),
        }
    }

    pub(super) fn detail(&self, view: &View) -> String {
        match (self.phase, &self.advisor, view.score()) {
            (Phase::Tumbling | Phase::Striking(_), ..) => String::new(),
            _ if self.is_guided() => guide::advice(view, self.picked),
            (Phase::Ready, ..) => view.news(),
            (Phase::Offering, ..) => tr!("Next: {0}. {1}", view.enemy().name(), view.enemy().tactic()),
            (_, Some(advisor), _) if self.picked == Pick::NONE || self.picked == advisor.best => {
                advisor.advice()
            }
            (_, Some(_), _) => self.outlook_in_words().unwrap_or_default(),
            (.., Some(score)) if self.can_pick() => models::sentences([
                score.title(),
                tr!("Tap the dice to throw again, or attack with this hand."),
            ]),
            (.., score) => score.map(|score| score.title()).unwrap_or_default(),
        }
    }

    /// Of the dice that are picked, if the advisor is on.
    fn outlook(&self) -> Option<Outlook> {
        Some(self.advisor.as_ref().filter(|_| self.picked != Pick::NONE)?.end_of_turn(self.picked))
    }

    pub(super) fn outlook_in_words(&self) -> Option<String> {
        let outlook = self.outlook()?;
        let kill = chance_in_figures(outlook.kill_chance);
        Some(tr!(
            "Your pick ends the turn on a mean score of {0}; chance of a kill: {1}.",
            outlook.mean_score.round(),
            kill
        ))
    }
}
