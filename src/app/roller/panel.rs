//! What the screen shows in each phase of a live run, and at its end.

use slint::ComponentHandle;

use super::stage::{self, Blow};
use super::table::{Phase, RollerTable};
use crate::app::shell::App;
use crate::app::table;
use crate::app::{models, ui};
use crate::audio::Scene;
use crate::engine::game::{self, Game, Viewer};
use crate::engine::record::Record;
use crate::engine::replay::play_through;
use crate::engine::seat::Seat;
use crate::games::roller::{Outlook, Pick, Roller, Run, View};
use crate::text::chance_in_figures;
use crate::tray::Marks;

impl RollerTable {
    pub(super) fn show(&self, app: &App) {
        let (view, names) = (self.view(), self.live.names());
        let is_waiting = matches!(self.phase, Phase::Tumbling | Phase::Striking(_));
        let score = stage::score(&view).filter(|_| self.phase != Phase::Tumbling);
        let blow = if let Phase::Striking(blow) = self.phase { blow } else { Blow::Done };
        stage::show(app, &view, &names[Seat::FIRST], blow, score.as_ref());
        stage::show_dice(app, &view, self.picked, self.can_pick());
        stage::show_combinations(app, &view.options.points, score.as_ref(), self.outlook().as_ref());
        if let Some(tray) = self.tray.filter(|_| self.phase != Phase::Tumbling) {
            self.easel.show(
                &app.ui,
                tray,
                Marks { picked: self.picked, lit: score.as_ref().map_or(Pick::NONE, |it| it.lit()) },
            );
        }
        if !is_waiting {
            table::show_latest_log(app, &self.live, &view);
        }
        table::show_heading(
            app,
            &tr!("Turn {0}", view.turn_number().max(1)),
            &view.options.difficulty.title(),
        );
        let is_last_enemy = view.fight.kills + 1 >= view.options.enemies.len();
        app.audio.set_scene(if is_last_enemy { Scene::MatchPoint } else { Scene::Table });

        let screen = app.ui.global::<ui::RollerTable>();
        screen.set_waiting(is_waiting);
        screen.set_advised(app.settings.advisor);
        screen.set_offers_best(self.advisor.is_some());
        screen.set_detail(self.doubt.clone().unwrap_or_else(|| self.detail(&view)).into());
        screen.set_heading(
            match (self.phase, &score) {
                (Phase::Choosing, Some(score)) => {
                    format!(
                        "{} · {}",
                        score.title(),
                        trn!("{n} reroll left", "{n} rerolls left", view.rerolls_left())
                    )
                }
                (Phase::Striking(_), Some(score)) => score.title(),
                _ => String::new(),
            }
            .into(),
        );
        screen.set_proceed_label(
            match (self.phase, score) {
                (Phase::Ready, _) if view.winner().is_some() => tr!("See the result"),
                (Phase::Ready, _) => tr!("Throw the dice"),
                (Phase::Choosing, Some(score)) if self.picked == Pick::NONE => {
                    tr!("Attack for {0}", score.damage)
                }
                (Phase::Choosing, _) => trn!("Reroll {n} die", "Reroll {n} dice", self.picked.count()),
                _ => tr!("Skip"),
            }
            .into(),
        );
    }

    pub(super) fn detail(&self, view: &View) -> String {
        match (self.phase, &self.advisor) {
            (Phase::Ready, _) => view.announcement(),
            (Phase::Choosing, Some(advisor)) => {
                models::sentences([advisor.advice(), self.outlook_in_words().unwrap_or_default()])
            }
            _ if self.can_pick() => tr!("Tap the dice to throw again, or attack with this hand."),
            _ => String::new(),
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

pub(super) fn dress_result(_: &mut App, record: &Record, result: &mut ui::ResultData) {
    let Ok(game) = play_through::<Roller>(record) else { return };
    let (view, standing) = (game.view(Viewer::Onlooker), game.standing());
    let Some(run) = Run::of(&view) else { return };
    let (enemy, names) = (view.enemy(), models::isolated(game::names::<Roller>(&record.players)));
    result.headline = if run.won { tr!("Victory") } else { tr!("Defeat") }.into();
    result.score = Roller::score_in_figures(&standing).into();
    result.remark = [Roller::outcome(&standing, &names), super::lobby::run_in_words(&run)].join("\n").into();
    result.far = ui::Finalist {
        name: enemy.name().into(),
        art: enemy.portrait.as_str().into(),
        initial: models::initial(&enemy.name()),
        ..ui::Finalist::default()
    };
    result.again = tr!("Another run").into();
}
