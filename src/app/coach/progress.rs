//! One person's results, errors, habits and dice over all their matches.

use engine::player::{name_contains, same_name};
use liars::coach::{self, Faces, MatchError, PracticeLog, Rate, Ruleset, Scope, whole_points};
use slint::{ComponentHandle, Model, ModelRc};
use text::{self, decimal, estimate, percent};

use super::gather::gather;
use super::{chart, standing};
use crate::app::models;
use crate::app::shell::{App, Place, Screen};
use crate::app::ui::{self, ChartData, MeterData, Report, RolledFaces};

/// The chart of errors reaches at least this high, so that small errors look small.
const LEAST_ERROR_SCALE: f64 = 0.10;

/// Beyond this many names, the others are found by typing.
const NAMES_SHOWN: usize = 6;

#[derive(Default)]
pub struct Progress {
    name: Option<String>,
    /// The most recent first.
    everyone: Vec<String>,
    offered: Vec<String>,
    scope: Scope,
    rulesets: Vec<Ruleset>,
}

pub fn connect(app: &App) {
    on!(app, Report::on_pick_name, |it: Progress, app, index| {
        (it.name, it.scope) = (it.offered.get(index as usize).cloned(), Scope::Latest);
        it.load(app);
    });
    on!(app, Report::on_pick_rules, |it: Progress, app, index| {
        it.scope = models::pick(&it.rulesets, index).map_or(Scope::Latest, Scope::Only);
        it.load(app);
    });
    on!(app, Report::on_drill, |it: Progress, app, number| {
        let mut offered = Ruleset::offered(app.settings.dudo).into_iter();
        let rules =
            offered.find(|&rules| it.scope == Scope::Only(Ruleset::of(rules))).unwrap_or(app.settings.dudo);
        app.go(Place::Drill(number as usize, rules, it.name.clone().unwrap_or_default()));
    });
    on!(app, Report::on_filter, |it: Progress, app| it.offer_names(app));
}

impl Screen for Progress {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Progress
    }

    fn title(&self) -> String {
        tr!("Progress")
    }

    fn enter(&mut self, app: &mut App) {
        app.ui.global::<Report>().set_wanted("".into());
        self.offer_rules(app);
        self.load(app);
    }

    fn describe(&self, app: &App) -> String {
        let report = app.ui.global::<Report>();
        if !report.get_status().is_empty() {
            return report.get_status().into();
        }
        let meters = |meters: ModelRc<MeterData>| {
            models::sentences(meters.iter().map(|it| format!("{}: {}", it.label, it.figure)))
        };
        models::sentences([
            report.get_rating().sentence.into(),
            report.get_rating().weakness.into(),
            tr!("Finished ahead of"),
            meters(report.get_results()),
            report.get_errors().in_words.into(),
            meters(report.get_habits()),
            models::sentences(report.get_tells().iter()),
            models::sentences(report.get_dice().iter().flat_map(|side| [side.title, side.sentence])),
        ])
    }
}

impl Progress {
    fn load(&mut self, app: &mut App) {
        app.interrupt();
        app.ui.global::<Report>().set_status(tr!("Reading the history…").into());
        self.offer_names(app);
        gather(app, self.name.clone(), self.scope, |it: &mut Self, app, progress, is_whole| {
            (it.name, it.everyone) = (progress.shown_name(), progress.shown_names());
            (it.scope, it.rulesets) = (progress.scope, progress.rulesets.clone());
            it.offer_names(app);
            it.offer_rules(app);
            show(app, &progress, is_whole);
            if is_whole {
                app.say(&it.describe(app));
            }
        });
    }

    fn offer_rules(&self, app: &App) {
        let report = app.ui.global::<Report>();
        report.set_rules(models::texts(self.rulesets.iter().map(|rules| rules.title())));
        report.set_ruleset(
            self.rulesets.iter().position(|&it| self.scope == Scope::Only(it)).unwrap_or(0) as i32
        );
    }

    fn offer_names(&mut self, app: &App) {
        let report = app.ui.global::<Report>();
        let is_shown = |name: &String| self.name.as_ref().is_some_and(|shown| same_name(shown, name));
        let wanted = report.get_wanted();
        let fitting = self.everyone.iter().filter(|name| name_contains(name, &wanted));
        let mut offered: Vec<String> = fitting.take(NAMES_SHOWN).cloned().collect();
        if !offered.iter().any(is_shown) {
            offered.extend(self.name.clone());
        }
        report.set_name(offered.iter().position(is_shown).unwrap_or(0) as i32);
        report.set_names(models::texts(offered.iter().map(|name| text::isolated(name))));
        report.set_has_more(self.everyone.len() > NAMES_SHOWN);
        self.offered = offered;
    }
}

fn show(app: &App, progress: &coach::Progress, is_whole: bool) {
    let report = app.ui.global::<Report>();
    if progress.matches > 0 || is_whole {
        let status = (progress.matches == 0).then(|| tr!("Play a match, and your progress shows here."));
        report.set_status(status.unwrap_or_default().into());
    }
    let (done, wanted) = (progress.errors.len(), progress.errors.len() + progress.unreviewed);
    report.set_reviewing(MeterData {
        label: if is_whole { String::new() } else { tr!("The coach is going through your matches…") }.into(),
        figure: tr!("{0} of {1}", done, wanted).into(),
        share: done as f32 / wanted.max(1) as f32,
        reference: standing::NO_REFERENCE,
    });

    let training = app.store().log::<PracticeLog>(progress.name.as_deref().unwrap_or_default());
    standing::show(app, progress, &training);
    report.set_errors(errors(&progress.errors));
    let (habits, bluffs) = (progress.habits, progress.habits.bluffs());
    let bluffing = Rate { times: bluffs.times as u32, chances: bluffs.chances as u32 };
    report.set_habits(models::list([
        habit(tr!("Bids that are bluffs"), bluffing, Some(bluffs.sound_share())),
        habit(tr!("Bluffs that get through"), habits.bluffs_through, None),
        habit(tr!("Challenges that are right"), habits.right_challenges, None),
    ]));
    let mut tells = habits.tells();
    if tells.is_empty() {
        tells.push(tr!("None found so far. A tell shows once a habit has had many chances, and differs clearly from sound play."));
    }
    report.set_tells(models::texts(tells));
    report.set_dice(models::list([
        faces(tr!("Your dice"), progress.own_dice),
        faces(tr!("Your opponents' dice"), progress.opponents_dice),
    ]));
}

fn habit(label: String, rate: Rate, sound: Option<f32>) -> MeterData {
    let figure = match (rate.share(), sound) {
        (Some(own), Some(sound)) => tr!("{0} (sound play: {1})", percent(own), estimate(sound.into())),
        (Some(own), None) => percent(own),
        (None, _) => tr!("None yet"),
    };
    MeterData {
        label: label.into(),
        figure: figure.into(),
        share: rate.share().unwrap_or(0.0) as f32,
        reference: sound.filter(|_| rate.chances > 0).unwrap_or(standing::NO_REFERENCE),
    }
}

fn errors(matches: &[MatchError]) -> ChartData {
    if matches.is_empty() {
        let nothing = tr!("There is no finished round to review yet.");
        return ChartData { top: nothing.as_str().into(), in_words: nothing.into(), ..ChartData::default() };
    }
    let worst = matches.iter().map(|it| it.per_decision).fold(LEAST_ERROR_SCALE, f64::max);
    let scale = (worst * 20.0).ceil() / 20.0;
    let place = |(index, it): (usize, &MatchError)| {
        ((index as f64 + 0.5) / matches.len() as f64, it.per_decision / scale)
    };
    let points: Vec<_> = matches.iter().enumerate().map(place).collect();
    let figures: Vec<String> = matches.iter().map(|it| decimal(100.0 * it.per_decision, 1)).collect();
    ChartData {
        top: tr!("Chance given away per move, from 0 to {0} points. Lower is better.", whole_points(scale))
            .into(),
        bottom: models::sentences([
            trn!("Your last match", "Your last {n} matches, the oldest on the left", matches.len()),
            if matches.iter().any(|it| it.helped) {
                tr!("+ marks a match played with help")
            } else {
                String::new()
            },
        ])
        .into(),
        marks: models::list(
            points
                .iter()
                .zip(matches)
                .map(|(&point, it)| chart::mark(point, if it.helped { "+" } else { "" })),
        ),
        in_words: tr!("Points given away per move, the oldest match first: {0}", figures.join("; ")).into(),
        ..chart::line(&points, 0.0)
    }
}

fn faces(title: String, faces: Faces) -> RolledFaces {
    RolledFaces {
        title: title.into(),
        counts: models::list(faces.0.map(|count| count as i32)),
        most: faces.0.into_iter().fold(1, u32::max) as f32,
        expected: faces.expected() as f32,
        sentence: faces.sentence().into(),
    }
}
