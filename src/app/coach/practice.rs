//! Drills, and one's own mistakes to try again.

use std::collections::VecDeque;

use engine::random::Random;
use engine::record::Record;
use engine::seat::Seat;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use liars::coach::{
    Attempt, Dealer, Difficulty, PracticeLog, Progress, Puzzle, PuzzleKind, Ruleset, Scope, retries,
};
use liars::rules::{Move, Rules};
use rand::SeedableRng;
use slint::ComponentHandle;

use super::gather::gather;
use super::quiz::Quiz;
use crate::app::shell::{App, Screen};
use crate::app::table::seating::own_name;
use crate::app::ui::{self, Action};
use crate::app::{dudo, models};

const KINDS: [PuzzleKind; 5] = [
    PuzzleKind::DRILLS[0],
    PuzzleKind::DRILLS[1],
    PuzzleKind::DRILLS[2],
    PuzzleKind::DRILLS[3],
    PuzzleKind::Retry,
];
/// Each mistake that is due costs an analysis.
const MOST_DUE: usize = 12;

#[derive(Default)]
pub struct Practice {
    kind: usize,
    /// Its rules and seats are those of the drills.
    quiz: Quiz,
    /// It outlasts a drill, but not a change of kind or rules.
    dealer: Option<Dealer>,
    /// Whether the search for a puzzle has ended without one.
    is_empty: bool,
    /// Those still to be tried; `None` until they have been looked up.
    mistakes: Option<VecDeque<Puzzle>>,
    solved: u32,
    tried: u32,
    /// The match whose mistakes are retried; otherwise they come from all matches.
    source: Option<Record>,
    /// When the next mistake that was put right returns.
    next_due: Option<Timestamp>,
    /// Whose results these are, if not the lobby's first name.
    name: Option<String>,
}

pub fn connect(app: &App) {
    on!(app, Practice::on_pick_kind, |it: Practice, app, index| {
        (it.kind, it.dealer) = ((index as usize).min(KINDS.len() - 1), None);
        it.next(app);
    });
    on!(app, Practice::on_next_rules, |it: Practice, app, by| {
        let offered = Ruleset::offered(app.settings.dudo);
        let now =
            offered.iter().position(|&rules| Ruleset::of(rules) == Ruleset::of(it.quiz.rules)).unwrap_or(0);
        (it.quiz.rules, it.dealer) =
            (offered[(now as i32 + by).rem_euclid(offered.len() as i32) as usize], None);
        it.next(app);
    });
}

impl Screen for Practice {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Practice
    }

    fn title(&self) -> String {
        tr!("Practice")
    }

    fn enter(&mut self, app: &mut App) {
        if self.quiz.puzzle.is_some() { self.show(app) } else { self.next(app) }
    }

    fn describe(&self, app: &App) -> String {
        models::sentences([self.quiz.describe(&self.name(app)), self.question()])
    }

    fn pick(&mut self, app: &mut App, index: usize) {
        self.answer(app, self.quiz.choice(index));
    }

    fn act(&mut self, app: &mut App, action: Action) {
        let chosen = Quiz::picked(app, action);
        if action == Action::Proceed { self.next(app) } else { self.answer(app, chosen) }
    }
}

impl Practice {
    /// At a table as large as the lobby's.
    pub fn new(app: &App, rules: Rules) -> Self {
        Self {
            quiz: Quiz { rules, seats: dudo::table_size(app).max(2), ..Quiz::default() },
            ..Self::default()
        }
    }

    pub fn retrying(self, record: Record) -> Self {
        Self { kind: models::index_of(&KINDS, &PuzzleKind::Retry) as usize, source: Some(record), ..self }
    }

    pub fn drilling(self, kind: usize, name: String) -> Self {
        Self { kind: kind.min(KINDS.len() - 1), name: Some(name), ..self }
    }

    /// A mistake from a match belongs to whoever made it.
    fn name(&self, app: &App) -> String {
        let own = self.quiz.puzzle.as_ref().and_then(|puzzle| Some(puzzle.player.as_ref()?.name.clone()));
        own.or(self.name.clone()).unwrap_or_else(|| own_name(&app.settings))
    }

    fn next(&mut self, app: &mut App) {
        app.interrupt();
        let mut random = Random::from_rng(&mut app.animation);
        (self.quiz.puzzle, self.quiz.answer, self.is_empty) = (None, None, false);
        self.mistakes.take_if(|left| left.is_empty() && self.source.is_none());
        match (KINDS[self.kind], &self.mistakes, self.source.clone()) {
            (PuzzleKind::Retry, Some(mistakes), _) => return self.pose(app, mistakes.front().cloned()),
            (PuzzleKind::Retry, None, Some(record)) => {
                let archive = app.store().archive();
                let find = move || {
                    let mut mistakes = retries(&record);
                    let players = mistakes.iter_mut().filter_map(|mistake| mistake.player.as_mut());
                    players.for_each(|player| player.name = archive.name_today(player, Seat::FIRST));
                    mistakes
                };
                app.work(find, |app, mistakes| app.at(|it: &mut Self, app| it.retry(app, mistakes)));
            }
            (PuzzleKind::Retry, None, None) => gather(app, Some(self.name(app)), Scope::All, Self::retry_due),
            (kind, ..) => {
                let difficulty = self.difficulty(app);
                let mut dealer = self
                    .dealer
                    .clone()
                    .unwrap_or_else(|| Dealer::new(self.quiz.rules, self.quiz.seats, kind));
                app.spawn(move |post| {
                    let puzzle = dealer.deal_while(difficulty, &mut random, || post.is_wanted());
                    let _ = post.send(|app| {
                        app.at(|it: &mut Self, app| {
                            it.dealer = Some(dealer);
                            it.pose(app, puzzle);
                        });
                    });
                });
            }
        }
        self.show(app);
    }

    fn difficulty(&self, app: &App) -> Difficulty {
        app.store()
            .log::<PracticeLog>(&self.name(app))
            .tally(KINDS[self.kind], Ruleset::of(self.quiz.rules))
            .difficulty
    }

    /// The first that are found will do, and the search goes on once they are put right.
    fn retry_due(&mut self, app: &mut App, progress: Progress, is_whole: bool) {
        let name = self.name(app);
        let (training, now) = (app.store().log::<PracticeLog>(&name), Timestamp::now());
        let due = training.due(&progress.slips, now);
        if due.is_empty() && !is_whole {
            return;
        }
        app.interrupt();
        self.next_due = training.next_due(now);
        app.work(
            move || due.iter().filter_map(|slip| Puzzle::of(slip, &name)).take(MOST_DUE).collect(),
            |app, mistakes| app.at(|it: &mut Self, app| it.retry(app, mistakes)),
        );
    }

    fn retry(&mut self, app: &mut App, mistakes: Vec<Puzzle>) {
        let first = mistakes.first().cloned();
        self.mistakes = Some(mistakes.into());
        self.pose(app, first);
    }

    fn pose(&mut self, app: &mut App, puzzle: Option<Puzzle>) {
        self.is_empty = puzzle.is_none();
        self.quiz.pose(app, puzzle);
        self.show(app);
        app.say(&self.describe(app));
    }

    fn answer(&mut self, app: &mut App, chosen: Option<Move>) {
        let name = self.name(app);
        let Some((puzzle, verdict)) = self.quiz.take(chosen) else { return };
        let right = verdict.mark.is_none();
        // A drill that is missed returns as a mistake does.
        let tried = Puzzle { played: puzzle.played.or((!right).then_some(verdict.played)), ..puzzle.clone() };
        app.store().note::<PracticeLog>(&name, Attempt::new(&tried, right, Timestamp::now()));
        app.report_storage();
        self.tried += 1;
        self.solved += u32::from(right);
        if let (PuzzleKind::Retry, Some(mistakes)) = (KINDS[self.kind], &mut self.mistakes) {
            // One that is missed again comes back after the others.
            let tried = mistakes.pop_front();
            mistakes.extend(tried.filter(|_| !right));
        }
        self.quiz.announce_verdict(app);
        self.show(app);
    }

    fn show(&self, app: &App) {
        let screen = app.ui.global::<ui::Practice>();
        screen.set_kinds(models::texts(KINDS.map(PuzzleKind::title)));
        screen.set_kind(self.kind as i32);
        screen.set_onward(tr!("Next puzzle").into());
        let is_drill = KINDS[self.kind] != PuzzleKind::Retry;
        screen.set_rules(if is_drill { Ruleset::of(self.quiz.rules).title() } else { String::new() }.into());
        let tally = (self.tried > 0).then(|| tr!("Right so far: {0} of {1}", self.solved, self.tried));
        let level = is_drill
            .then(|| tr!("Difficulty {0} of {1}", self.difficulty(app).number(), Difficulty::HIGHEST));
        screen.set_tally(level.into_iter().chain(tally).collect::<Vec<_>>().join(" · ").into());
        self.quiz.show(app, &self.name(app), &self.question());
    }

    fn question(&self) -> String {
        match (
            &self.quiz.puzzle,
            KINDS[self.kind],
            self.next_due.map(|due| due.to_zoned_datetime(TimeZone::system())),
        ) {
            (Some(puzzle), ..) => puzzle.question(),
            _ if !self.is_empty => tr!("Setting up…"),
            (_, PuzzleKind::Retry, Some(due)) => {
                tr!("No mistake is due. The next returns on {0}.", due.strftime("%Y-%m-%d %H:%M"))
            }
            (_, PuzzleKind::Retry, None) => {
                tr!("No mistake is due. Those that you have put right come back later.")
            }
            _ => tr!("These rules leave too few choices for this drill. Try another."),
        }
    }
}
