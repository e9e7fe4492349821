//! Drills, and one's own mistakes to try again.

use std::collections::VecDeque;

use audio::Cue;
use engine::player::{Level, Player};
use engine::random::Random;
use engine::record::Record;
use engine::seat::Seat;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use liars::coach::{
    Attempt, Dealer, Difficulty, Draft, Progress, Puzzle, PuzzleKind, Ruleset, Scope, retries,
};
use liars::rules::{Move, Round, Rules, View};
use rand::SeedableRng;
use slint::ComponentHandle;

use super::gather::gather;
use super::picture;
use crate::app::felt::stage::{self, Cast, Count};
use crate::app::felt::{self, Board, picker, speech};
use crate::app::shell::{App, Screen};
use crate::app::table::seating::own_name;
use crate::app::ui::{self, Tone, TurnData};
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
    /// Of the drills.
    rules: Rules,
    seats: usize,
    /// It outlasts a drill, but not a change of kind or rules.
    dealer: Option<Dealer>,
    /// Whether the search for a puzzle has ended without one.
    is_empty: bool,
    puzzle: Option<Puzzle>,
    answer: Option<Move>,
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
        let now = offered.iter().position(|&rules| Ruleset::of(rules) == Ruleset::of(it.rules)).unwrap_or(0);
        (it.rules, it.dealer) = (offered[(now as i32 + by).rem_euclid(offered.len() as i32) as usize], None);
        it.next(app);
    });
    on!(app, Practice::on_next, |app| app.at(Practice::next));
    on!(app, Practice::on_choose, |it: Practice, app, index| {
        it.answer(app, it.puzzle.as_ref().and_then(|puzzle| models::pick(&puzzle.choices, index)));
    });
    on!(app, Practice::on_bid, |it: Practice, app| {
        let bid = picker::bid(app);
        it.answer(app, bid);
    });
    on!(app, Practice::on_challenge, |it: Practice, app| {
        it.answer(app, picker::call(app, Move::Challenge));
    });
    on!(app, Practice::on_exact, |it: Practice, app| {
        it.answer(app, picker::call(app, Move::Exact));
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
        if self.puzzle.is_some() { self.show(app) } else { self.next(app) }
    }

    fn describe(&self, app: &App) -> String {
        let names = self.cast(app).names;
        models::sentences([speech::describe_round(&Board::of(&self.view(), &names), &names), self.question()])
    }
}

impl Practice {
    /// At a table as large as the lobby's.
    pub fn new(app: &App, rules: Rules) -> Self {
        Self { rules, seats: dudo::table_size(app).max(2), ..Self::default() }
    }

    pub fn retrying(self, record: Record) -> Self {
        Self { kind: models::index_of(&KINDS, &PuzzleKind::Retry) as usize, source: Some(record), ..self }
    }

    pub fn drilling(self, kind: usize, name: String) -> Self {
        Self { kind: kind.min(KINDS.len() - 1), name: Some(name), ..self }
    }

    /// A mistake from a match belongs to whoever made it.
    fn name(&self, app: &App) -> String {
        let own = self.puzzle.as_ref().and_then(|puzzle| Some(puzzle.player.as_ref()?.name.clone()));
        own.or(self.name.clone()).unwrap_or_else(|| own_name(&app.settings))
    }

    fn next(&mut self, app: &mut App) {
        app.interrupt();
        let mut random = Random::from_rng(&mut app.animation);
        (self.puzzle, self.answer, self.is_empty) = (None, None, false);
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
                let mut dealer =
                    self.dealer.clone().unwrap_or_else(|| Dealer::new(self.rules, self.seats, kind));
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
        app.store().training(&self.name(app)).tally(KINDS[self.kind], Ruleset::of(self.rules)).difficulty
    }

    /// The first that are found will do, and the search goes on once they are put right.
    fn retry_due(&mut self, app: &mut App, progress: Progress, is_whole: bool) {
        let name = self.name(app);
        let (training, now) = (app.store().training(&name), Timestamp::now());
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
        if let Some(position) = puzzle.as_ref().map(|puzzle| &puzzle.analysis.position) {
            picker::offer(app, position.terms(), position.standing_bid());
        }
        (self.is_empty, self.puzzle) = (puzzle.is_none(), puzzle);
        app.await_move();
        self.show(app);
        app.say(&self.describe(app));
    }

    fn answer(&mut self, app: &mut App, chosen: Option<Move>) {
        let unanswered = self.puzzle.as_ref().filter(|_| self.answer.is_none());
        let Some((puzzle, verdict)) = unanswered.and_then(|puzzle| Some((puzzle, puzzle.judge(chosen?)?)))
        else {
            return;
        };
        let (name, right) = (self.name(app), verdict.mark.is_none());
        // A drill that is missed returns as a mistake does.
        let tried = Puzzle { played: puzzle.played.or((!right).then_some(verdict.played)), ..puzzle.clone() };
        app.store().save_attempt(&name, Attempt::new(&tried, right, Timestamp::now()));
        app.report_storage();
        self.answer = chosen;
        self.tried += 1;
        self.solved += u32::from(right);
        if let (PuzzleKind::Retry, Some(mistakes)) = (KINDS[self.kind], &mut self.mistakes) {
            // One that is missed again comes back after the others.
            let tried = mistakes.pop_front();
            mistakes.extend(tried.filter(|_| !right));
        }
        let note = self.picture().note;
        app.say(&models::sentences([note.title, note.detail]));
        app.audio.play(if right { Cue::Win } else { Cue::Loss });
        app.settle();
        self.show(app);
    }

    fn show(&self, app: &App) {
        let screen = app.ui.global::<ui::Practice>();
        let open = self.puzzle.as_ref().filter(|_| self.answer.is_none());
        let label = |choice: &Move| match choice {
            Move::Bid(bid) => tr!("Bid {0}", bid.in_words()),
            Move::Challenge => tr!("Challenge"),
            Move::Exact => tr!("Exact"),
        };
        screen.set_kinds(models::texts(KINDS.map(PuzzleKind::title)));
        screen.set_kind(self.kind as i32);
        let answered = self.puzzle.as_ref().filter(|_| self.answer.is_some());
        let is_drill = KINDS[self.kind] != PuzzleKind::Retry;
        screen.set_rules(if is_drill { Ruleset::of(self.rules).title() } else { String::new() }.into());
        screen.set_basis(answered.map(|it| it.analysis.basis()).unwrap_or_default().into());
        screen.set_question(self.question().into());
        screen.set_choices(models::texts(open.iter().flat_map(|puzzle| puzzle.choices.iter().map(label))));
        screen.set_open_answer(open.is_some_and(|puzzle| puzzle.choices.is_empty()));
        screen.set_answer(self.picture());
        let tally = (self.tried > 0).then(|| tr!("Right so far: {0} of {1}", self.solved, self.tried));
        let level = is_drill
            .then(|| tr!("Difficulty {0} of {1}", self.difficulty(app).number(), Difficulty::HIGHEST));
        screen.set_tally(level.into_iter().chain(tally).collect::<Vec<_>>().join(" · ").into());
        let (cast, view) = (self.cast(app), self.view());
        felt::explain(app, view.rules);
        let mut data = stage::data(&Board::of(&view, &cast.names), &cast, Count::None);
        data.points_to_win = 0;
        data.felt.stake =
            view.round().filter(|it| it.terms.palifico).map(|_| tr!("Palifico!")).unwrap_or_default().into();
        if self.puzzle.is_some() {
            data.felt.caption =
                if answered.is_some() { screen.get_answer().note.title } else { tr!("Your turn").into() };
        }
        stage::show(app, &cast, data);
    }

    /// A mistake is retried before whoever came next.
    fn cast(&self, app: &App) -> Cast {
        let (player, opponent) =
            self.puzzle.as_ref().map(|it| (it.player.clone(), it.opponent.clone())).unwrap_or_default();
        let mut players = vec![player.unwrap_or_else(|| Player::person(&self.name(app)))];
        players.extend(opponent);
        let level = if self.view().rules.is_duel() { Level::Hard } else { Level::Normal };
        players.extend(cast::without_habits(level, self.view().dice.len() - players.len(), &players));
        Cast::seen_from(Seat::FIRST, &players)
    }

    /// The player has the first seat, and whoever is out has none.
    fn view(&self) -> View {
        let Some(position) = self.puzzle.as_ref().map(|puzzle| &puzzle.analysis.position) else {
            let seats = self.seats.min(*self.rules.seats().end());
            return View::at_start(self.rules, std::iter::repeat_n(self.rules.dice, seats).collect());
        };
        let (draft, _) = Draft::of(&Round::of(position), position.to_move());
        View::of(Round::of(&draft.position(draft.moves.len())))
    }

    fn question(&self) -> String {
        match (
            &self.puzzle,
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

    /// Empty until there is an answer.
    fn picture(&self) -> TurnData {
        let Some((puzzle, verdict)) = self.puzzle.as_ref().and_then(|it| Some((it, it.judge(self.answer?)?)))
        else {
            return TurnData::default();
        };
        let (title, tone) =
            if verdict.mark.is_none() { (tr!("Right!"), Tone::Good) } else { (tr!("Not quite"), Tone::Bad) };
        let then = puzzle.played.filter(|it| it.action != verdict.played.action);
        let then =
            then.map(|it| picture::of_move(&puzzle.analysis.position, it, tr!("In the match"), Tone::Plain));
        let moves = models::list(picture::moves_of(verdict).into_iter().chain(then));
        let likely =
            verdict.subject().map(|bid| felt::likely_count(verdict.analysis, bid)).unwrap_or_default();
        TurnData { note: models::note(title, verdict.comment(), tone), moves, likely, ..TurnData::default() }
    }
}
