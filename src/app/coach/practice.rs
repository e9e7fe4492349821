//! Drills, and one's own mistakes to try again.

use std::collections::VecDeque;

use audio::Cue;
use cast;
use engine::pair::{Pair, Side};
use engine::player::{Computer, Level, Player};
use engine::random::Random;
use engine::record::Record;
use engine::seat::Seat;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use liars::bidding;
use liars::duel::coach::{Answer, Attempt, Difficulty, Kind, Progress, Puzzle, retries};
use liars::duel::{Move, Options, Round, View};
use rand::SeedableRng;
use slint::ComponentHandle;

use super::gather::gather;
use crate::app::duel;
use crate::app::felt::stage::{self, Cast, Count};
use crate::app::felt::{Study, picker, speech};
use crate::app::models;
use crate::app::shell::{App, Screen};
use crate::app::ui::{self, NoteData, Tone};

const KINDS: [Kind; 5] = [Kind::DRILLS[0], Kind::DRILLS[1], Kind::DRILLS[2], Kind::DRILLS[3], Kind::Retry];
/// Each mistake that is due costs an analysis.
const MOST_DUE: usize = 12;

#[derive(Default)]
pub struct Practice {
    kind: usize,
    puzzle: Option<Puzzle>,
    answer: Option<Answer>,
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
        let bid = picker::bid(app).and_then(Move::from_common);
        it.answer(app, bid);
    });
    on!(app, Practice::on_challenge, |it: Practice, app| {
        it.answer(app, picker::call(app, bidding::Move::Challenge).and_then(Move::from_common));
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
        models::sentences([
            speech::describe_round(&duel::board::of(&self.view(), &names), &names),
            self.question(),
        ])
    }
}

impl Practice {
    pub fn retrying(record: Record) -> Self {
        let kind = models::index_of(&KINDS, &Kind::Retry) as usize;
        Self { kind, source: Some(record), ..Self::default() }
    }

    pub fn drilling(kind: usize, name: String) -> Self {
        Self { kind: kind.min(KINDS.len() - 1), name: Some(name), ..Self::default() }
    }

    /// A mistake from a match belongs to whoever made it.
    fn name(&self, app: &App) -> String {
        let own = self.puzzle.as_ref().and_then(|puzzle| Some(puzzle.player.as_ref()?.name.clone()));
        own.or(self.name.clone())
            .unwrap_or_else(|| Player::person(&app.settings.names[0]).shown_name(Seat::FIRST))
    }

    fn next(&mut self, app: &mut App) {
        app.interrupt();
        let mut random = Random::from_rng(&mut app.animation);
        (self.puzzle, self.answer) = (None, None);
        let pose = |app: &mut App, puzzle| app.at(|it: &mut Self, app| it.pose(app, puzzle));
        match (KINDS[self.kind], &self.mistakes, self.source.clone()) {
            (Kind::Retry, Some(mistakes), _) => return self.pose(app, mistakes.front().cloned()),
            (Kind::Retry, None, Some(record)) => app.work(
                move || retries(&record),
                |app, mistakes| app.at(|it: &mut Self, app| it.retry(app, mistakes)),
            ),
            (Kind::Retry, None, None) => gather(app, Some(self.name(app)), Self::retry_due),
            (kind, ..) => {
                let difficulty = app.store().training(&self.name(app)).tally(kind).difficulty;
                app.work(move || Puzzle::deal(kind, difficulty, &mut random), pose);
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
            move || due.iter().filter_map(|slip| slip.puzzle(&name)).take(MOST_DUE).collect(),
            |app, mistakes| app.at(|it: &mut Self, app| it.retry(app, mistakes)),
        );
    }

    fn retry(&mut self, app: &mut App, mistakes: Vec<Puzzle>) {
        self.mistakes = Some(mistakes.into());
        self.next(app);
    }

    fn pose(&mut self, app: &mut App, puzzle: Option<Puzzle>) {
        let standing = puzzle.as_ref().and_then(|puzzle| puzzle.analysis.bids.last().copied());
        picker::offer(app, liars::duel::TERMS, standing.map(Into::into));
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
        self.answer = Some(answer);
        self.tried += 1;
        self.solved += u32::from(answer.right);
        if let (Kind::Retry, Some(mistakes)) = (KINDS[self.kind], &mut self.mistakes) {
            // One that is missed again comes back after the others.
            let tried = mistakes.pop_front();
            mistakes.extend(tried.filter(|_| !answer.right));
        }
        app.say(&models::sentences(self.notes().into_iter().flat_map(|note| [note.title, note.detail])));
        app.audio.play(if answer.right { Cue::Win } else { Cue::Loss });
        app.settle();
        self.show(app);
    }

    fn show(&self, app: &App) {
        let screen = app.ui.global::<ui::Practice>();
        let open = self.puzzle.as_ref().filter(|_| self.answer.is_none());
        let label = |choice: &Move| match choice {
            Move::Bid(bid) => tr!("Bid {0}", bid.in_words()),
            Move::Challenge => tr!("Challenge"),
        };
        screen.set_kinds(models::texts(KINDS.map(Kind::title)));
        screen.set_kind(self.kind as i32);
        let answered = self.puzzle.as_ref().filter(|_| self.answer.is_some());
        screen.set_holdings(answered.map(|it| Study::holdings(&it.analysis).data()).unwrap_or_default());
        screen.set_basis(answered.map(|it| it.analysis.basis()).unwrap_or_default().into());
        screen.set_question(self.question().into());
        screen.set_choices(models::texts(open.iter().flat_map(|puzzle| puzzle.choices.iter().map(label))));
        screen.set_open_answer(open.is_some_and(|puzzle| puzzle.choices.is_empty()));
        screen.set_answer(models::list(self.notes()));
        let tally = (self.tried > 0).then(|| tr!("Right so far: {0} of {1}", self.solved, self.tried));
        let difficulty = app.store().training(&self.name(app)).tally(KINDS[self.kind]).difficulty;
        let level = (KINDS[self.kind] != Kind::Retry)
            .then(|| tr!("Difficulty {0} of {1}", difficulty.number(), Difficulty::HIGHEST));
        screen.set_tally(level.into_iter().chain(tally).collect::<Vec<_>>().join(" · ").into());
        let cast = self.cast(app);
        let mut data = stage::data(&duel::board::of(&self.view(), &cast.names), &cast, Count::None);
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
            opponent.unwrap_or_else(|| cast::player(Computer { level: Level::Hard, bluff: None })),
        ])
    }

    fn view(&self) -> View {
        let round = |puzzle: &Puzzle| Round {
            opener: Side::First.after(puzzle.analysis.bids.len()),
            hands: Pair([Some(puzzle.analysis.hand), None]),
            bids: puzzle.analysis.bids.clone(),
            outcome: None,
        };
        View { options: Options::default(), rounds: self.puzzle.iter().map(round).collect(), resigned: None }
    }

    fn question(&self) -> String {
        match (&self.puzzle, KINDS[self.kind], &self.mistakes) {
            (Some(puzzle), ..) => puzzle.question(),
            (None, Kind::Retry, Some(_)) => {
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
        let Some((puzzle, answer)) = self.puzzle.as_ref().zip(self.answer) else { return Vec::new() };
        let (title, tone) =
            if answer.right { (tr!("Right!"), Tone::Good) } else { (tr!("Not quite"), Tone::Bad) };
        let mut notes = vec![models::note(title, answer.sentence(), tone)];
        notes.extend(
            answer
                .reason()
                .0
                .into_iter()
                .map(|ground| models::note(ground.idea.title(), ground.text, Tone::Plain)),
        );
        if let Some(played) = puzzle.played {
            let then = tr!("In the match: {0} ({1})", played.action.in_words(), played.chance_text());
            let best = tr!("Best moves: {0}", duel::best_moves(puzzle.analysis.top()));
            notes.push(models::note(then, best, Tone::Plain));
        }
        notes
    }
}
