//! Drills, and one's own mistakes to try again.

use std::collections::VecDeque;

use audio::Cue;
use engine::player::{Level, Player};
use engine::random::Random;
use engine::record::Record;
use engine::seat::Seat;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use liars::coach::{Attempt, Difficulty, Progress, Puzzle, PuzzleKind, retries};
use liars::rules::{Move, Position, Round, Rules, View};
use rand::SeedableRng;
use slint::ComponentHandle;

use super::gather::gather;
use crate::app::felt::stage::{self, Cast, Count};
use crate::app::felt::{self, Board, picker, remarks, speech};
use crate::app::models;
use crate::app::shell::{App, Screen};
use crate::app::table::seating::own_name;
use crate::app::ui::{self, NoteData, Tone};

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
        it.kind = (index as usize).min(KINDS.len() - 1);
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
    pub fn retrying(record: Record) -> Self {
        let kind = models::index_of(&KINDS, &PuzzleKind::Retry) as usize;
        Self { kind, source: Some(record), ..Self::default() }
    }

    pub fn drilling(kind: usize, name: String) -> Self {
        Self { kind: kind.min(KINDS.len() - 1), name: Some(name), ..Self::default() }
    }

    /// A mistake from a match belongs to whoever made it.
    fn name(&self, app: &App) -> String {
        let own = self.puzzle.as_ref().and_then(|puzzle| Some(puzzle.player.as_ref()?.name.clone()));
        own.or(self.name.clone()).unwrap_or_else(|| own_name(&app.settings))
    }

    fn next(&mut self, app: &mut App) {
        app.interrupt();
        let mut random = Random::from_rng(&mut app.animation);
        (self.puzzle, self.answer) = (None, None);
        let pose = |app: &mut App, puzzle| app.at(|it: &mut Self, app| it.pose(app, puzzle));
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
            (PuzzleKind::Retry, None, None) => gather(app, Some(self.name(app)), Self::retry_due),
            (kind, ..) => {
                let difficulty = app.store().training(&self.name(app)).tally(kind).difficulty;
                app.work(move || Puzzle::deal(Rules::DUEL, 2, kind, difficulty, &mut random), pose);
            }
        }
        self.show(app);
    }

    fn retry_due(&mut self, app: &mut App, progress: Progress) {
        let name = self.name(app);
        let (training, now) = (app.store().training(&name), Timestamp::now());
        let due = training.due(&progress.slips, now);
        self.next_due = training.next_due(now);
        app.work(
            move || due.iter().filter_map(|slip| Puzzle::of(slip, &name)).take(MOST_DUE).collect(),
            |app, mistakes| app.at(|it: &mut Self, app| it.retry(app, mistakes)),
        );
    }

    fn retry(&mut self, app: &mut App, mistakes: Vec<Puzzle>) {
        self.mistakes = Some(mistakes.into());
        self.next(app);
    }

    fn pose(&mut self, app: &mut App, puzzle: Option<Puzzle>) {
        if let Some(position) = puzzle.as_ref().map(|puzzle| &puzzle.analysis.position) {
            picker::offer(app, position.terms(), position.standing_bid());
        }
        self.puzzle = puzzle;
        app.await_move();
        self.show(app);
        app.say(&self.describe(app));
    }

    fn answer(&mut self, app: &mut App, chosen: Option<Move>) {
        let unanswered = self.puzzle.as_ref().filter(|_| self.answer.is_none());
        let Some((puzzle, answer)) = unanswered.and_then(|puzzle| Some((puzzle, puzzle.judge(chosen?)?)))
        else {
            return;
        };
        let name = self.name(app);
        app.store().save_attempt(&name, Attempt::new(puzzle, answer.right, Timestamp::now()));
        app.report_storage();
        let right = answer.right;
        self.answer = chosen;
        self.tried += 1;
        self.solved += u32::from(right);
        if let (PuzzleKind::Retry, Some(mistakes)) = (KINDS[self.kind], &mut self.mistakes) {
            // One that is missed again comes back after the others.
            let tried = mistakes.pop_front();
            mistakes.extend(tried.filter(|_| !right));
        }
        app.say(&models::sentences(self.notes().into_iter().flat_map(|note| [note.title, note.detail])));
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
        screen.set_holdings(answered.map(|it| felt::holdings(&it.analysis)).unwrap_or_default());
        screen.set_basis(answered.map(|it| it.analysis.basis()).unwrap_or_default().into());
        screen.set_question(self.question().into());
        screen.set_choices(models::texts(open.iter().flat_map(|puzzle| puzzle.choices.iter().map(label))));
        screen.set_open_answer(open.is_some_and(|puzzle| puzzle.choices.is_empty()));
        screen.set_answer(models::list(self.notes()));
        let tally = (self.tried > 0).then(|| tr!("Right so far: {0} of {1}", self.solved, self.tried));
        let difficulty = app.store().training(&self.name(app)).tally(KINDS[self.kind]).difficulty;
        let level = (KINDS[self.kind] != PuzzleKind::Retry)
            .then(|| tr!("Difficulty {0} of {1}", difficulty.number(), Difficulty::HIGHEST));
        screen.set_tally(level.into_iter().chain(tally).collect::<Vec<_>>().join(" · ").into());
        let cast = self.cast(app);
        let mut data = stage::data(&Board::of(&self.view(), &cast.names), &cast, Count::None);
        (data.points_to_win, data.felt.stake) = (0, "".into());
        if self.puzzle.is_some() {
            data.felt.caption =
                self.notes().first().map_or(tr!("Your turn").into(), |note| note.title.clone());
        }
        stage::show(app, &cast, data);
    }

    /// A mistake is retried against whoever it was made against.
    fn cast(&self, app: &App) -> Cast {
        let (player, opponent) =
            self.puzzle.as_ref().map(|it| (it.player.clone(), it.opponent.clone())).unwrap_or_default();
        Cast::of(&[
            player.unwrap_or_else(|| Player::person(&self.name(app))),
            opponent.unwrap_or_else(|| cast::player(Level::Hard.into())),
        ])
    }

    fn view(&self) -> View {
        let Some(position) = self.puzzle.as_ref().map(|puzzle| &puzzle.analysis.position) else {
            return View::at_start(Rules::DUEL, [Rules::DUEL.dice; 2].into_iter().collect());
        };
        // The player has the first seat.
        View::of(Round::of(&Position { opener: Seat::ALL[position.bids.len() % 2], ..position.clone() }))
    }

    fn question(&self) -> String {
        match (&self.puzzle, KINDS[self.kind], &self.mistakes) {
            (Some(puzzle), ..) => puzzle.question(),
            (None, PuzzleKind::Retry, Some(_)) => {
                match self.next_due.map(|due| due.to_zoned_datetime(TimeZone::system())) {
                    Some(due) => {
                        tr!("No mistake is due. The next returns on {0}.", due.strftime("%Y-%m-%d %H:%M"))
                    }
                    None => tr!("No mistake is due. Those that you have put right come back later."),
                }
            }
            (None, ..) => tr!("Setting up…"),
        }
    }

    fn notes(&self) -> Vec<NoteData> {
        let Some((puzzle, answer)) = self.puzzle.as_ref().and_then(|it| Some((it, it.judge(self.answer?)?)))
        else {
            return Vec::new();
        };
        let (title, tone) =
            if answer.right { (tr!("Right!"), Tone::Good) } else { (tr!("Not quite"), Tone::Bad) };
        let mut notes = vec![models::note(title, answer.sentence(), tone)];
        notes.extend(
            answer
                .verdict
                .reason()
                .0
                .into_iter()
                .map(|ground| models::note(ground.idea.title(), ground.text, Tone::Plain)),
        );
        if let Some(played) = puzzle.played {
            let then = tr!("In the match: {0} ({1})", played.action.in_words(), played.chance_text());
            let best = tr!("Best moves: {0}", remarks::best_moves(puzzle.analysis.top()));
            notes.push(models::note(then, best, Tone::Plain));
        }
        notes
    }
}
