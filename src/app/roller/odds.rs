//! The exact odds for one to five rolls, as a chart.

use roller::odds::Odds;
use roller::{Pattern, Points, Scoring};
use slint::{ComponentHandle, Model};
use text::chance_in_figures;

use super::RollerTable;
use crate::app::models;
use crate::app::shell::{App, Screen};
use crate::app::table::Table;
use crate::app::ui::{self, OddsRow};

const ROLLS: [usize; 5] = [1, 2, 3, 4, 5];

pub struct OddsChart {
    scoring: Scoring,
    points: Points,
}

impl OddsChart {
    /// For the run at the table, and elsewhere for the one that the lobby would start.
    pub fn new(app: &mut App) -> Self {
        let mut chart = Self { scoring: app.settings.roller.scoring, points: Points::STANDARD };
        app.at(|table: &mut RollerTable, _| {
            let options = &table.live().seen.view.options;
            chart = Self { scoring: options.scoring, points: options.points };
        });
        chart
    }
}

impl Screen for OddsChart {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Odds
    }

    fn title(&self) -> String {
        tr!("Odds")
    }

    fn enter(&mut self, app: &mut App) {
        let Self { scoring, points } = *self;
        app.work(
            move || ROLLS.map(|rolls| Odds::exact(rolls, scoring, &points)),
            |app, odds| show(app, &odds),
        );
    }

    fn describe(&self, app: &App) -> String {
        let chart = app.ui.global::<ui::OddsChart>();
        models::sentences(
            std::iter::once(chart.get_meaning()).chain(chart.get_rows().iter().map(|row| row.spoken)),
        )
    }
}

fn show(app: &App, odds: &[Odds; 5]) {
    let chart = app.ui.global::<ui::OddsChart>();
    let is_chasing = chart.get_kind() == 0;
    let headings = ROLLS.map(|rolls| trn!("{n} roll", "{n} rolls", rolls));
    let row = |title: String, shares: [f64; 5], figures: [String; 5]| {
        let pairs: Vec<_> =
            headings.iter().zip(&figures).map(|(rolls, figure)| format!("{rolls}: {figure}")).collect();
        OddsRow {
            spoken: format!("{title}. {}", pairs.join(", ")).into(),
            title: title.into(),
            shares: models::list(shares.map(|share| share as f32)),
            figures: models::texts(figures),
        }
    };
    let mut rows = vec![OddsRow { figures: models::texts(headings.clone()), ..OddsRow::default() }];
    rows.extend(Pattern::ALL.map(|pattern| {
        let chances =
            odds.map(|odds| if is_chasing { odds.chasing } else { odds.keep_largest }[pattern.index()]);
        row(pattern.title(), chances, chances.map(chance_in_figures))
    }));
    let means = odds.map(|odds| odds.best_mean_score);
    rows.push(row(
        tr!("Best mean score"),
        means.map(|mean| mean / means[4]),
        means.map(|mean| format!("{mean:.0}")),
    ));
    chart.set_rows(models::updated(chart.get_rows(), rows));
    chart.set_meaning(if is_chasing {
        tr!("The chance of ending on exactly this pattern, if you want nothing else and play perfectly. The first throw counts as a roll.").into()
    } else {
        tr!("The chance that this is the best pattern you see, if you always keep your largest groups. The first throw counts as a roll.").into()
    });
}
