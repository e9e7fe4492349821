//! Drills, and one's own mistakes to try again.

use std::collections::VecDeque;

use rand::SeedableRng;
use slint::ComponentHandle;

use super::progress;
use crate::app::duel::stage::{self, Cast, Count};
use crate::app::ui::{NoteData, Practice, Screen, Tone};
use crate::app::{App, duel, models};
use crate::audio::Cue;
use crate::cast;
use crate::engine::player::{Level, Player};
use crate::engine::random::Random;
use crate::games::duel::coach::{Answer, Kind, Puzzle, percent};
use crate::games::duel::{Move, Options, Round, View};
use crate::games::pair::{Pair, Side};

const KINDS: [Kind; 3] = [Kind::CallOrRaise, Kind::FindTheBluff, Kind::Retry];

#[derive(Default)]
pub struct State {
    kind: usize,
    puzzle: Option<Puzzle>,
    answer: Option<Answer>,
    /// Those still to be tried; `None` until they have been looked up.
    mistakes: Option<VecDeque<Puzzle>>,
    solved: u32,
    tried: u32,
    names: Pair<String>,
}

pub fn connect(app: &App) {
    on!(app, Practice::on_pick_kind, |app, index| {
        app.screens.practice.kind = (index as usize).min(KINDS.len() - 1);
        next(app);
    });
    on!(app, Practice::on_next, |app| next(app));
    on!(app, Practice::on_choose, |app, index| {
        let puzzle = app.screens.practice.puzzle.as_ref();
        if let Some(chosen) = puzzle.and_then(|puzzle| models::pick(&puzzle.choices, index)) {
            answer(app, chosen);
        }
    });
}

pub fn retry(app: &mut App, mistakes: Vec<Puzzle>) {
    let kind = models::index_of(&KINDS, &Kind::Retry) as usize;
    app.screens.practice = State { kind, mistakes: Some(mistakes.into()), ..State::default() };
    app.open(Screen::Practice);
}

pub fn enter(app: &mut App) {
    let own_name = Player::person(&app.settings.names[0]).shown_name(Side::First);
    app.screens.practice.names = Pair([own_name, cast::name(Level::Hard).to_owned()]);
    if app.screens.practice.puzzle.is_some() { show(app) } else { next(app) }
}

fn next(app: &mut App) {
    app.interrupt();
    let mut random = Random::from_rng(&mut app.animation);
    let state = &mut app.screens.practice;
    (state.puzzle, state.answer) = (None, None);
    match (KINDS[state.kind], &mut state.mistakes) {
        (Kind::CallOrRaise, _) => app.work(move || Puzzle::call_or_raise(&mut random), pose),
        (Kind::FindTheBluff, _) => app.work(move || Puzzle::find_the_bluff(&mut random), pose),
        (Kind::Retry, Some(mistakes)) => {
            let puzzle = mistakes.front().cloned();
            return pose(app, puzzle);
        }
        (Kind::Retry, None) => {
            let name = Some(state.names[Side::First].clone());
            progress::gather(app, name, |app, progress| {
                app.screens.practice.mistakes = Some(progress.mistakes.into());
                next(app);
            });
        }
    }
    show(app);
}

fn pose(app: &mut App, puzzle: Option<Puzzle>) {
    app.offer_moves(puzzle.as_ref().and_then(|puzzle| puzzle.analysis.bids.last().copied()));
    app.screens.practice.puzzle = puzzle;
    app.settle();
    show(app);
    app.say(&app.screens.practice.describe());
}

pub fn answer(app: &mut App, chosen: Move) {
    let state = &mut app.screens.practice;
    let unanswered = state.puzzle.as_ref().filter(|_| state.answer.is_none());
    let Some(answer) = unanswered.and_then(|puzzle| puzzle.judge(chosen)) else { return };
    state.answer = Some(answer);
    state.tried += 1;
    state.solved += u32::from(answer.right);
    if let (Kind::Retry, Some(mistakes)) = (KINDS[state.kind], &mut state.mistakes) {
        // One that is missed again comes back after the others.
        let tried = mistakes.pop_front();
        mistakes.extend(tried.filter(|_| !answer.right));
    }
    let notes = state.notes();
    app.say(&models::sentences(notes.into_iter().flat_map(|note| [note.title, note.detail])));
    app.audio.play(if answer.right { Cue::Win } else { Cue::Loss });
    app.settle();
    show(app);
}

fn show(app: &App) {
    let (state, screen) = (&app.screens.practice, app.ui.global::<Practice>());
    let open = state.puzzle.as_ref().filter(|_| state.answer.is_none());
    let label = |choice: &Move| match choice {
        Move::Bid(bid) => tr!("Bid {0}", bid.in_words()),
        Move::Challenge => tr!("Challenge"),
    };
    screen.set_kind(state.kind as i32);
    screen.set_question(state.question().into());
    screen.set_choices(models::texts(open.iter().flat_map(|puzzle| puzzle.choices.iter().map(label))));
    screen.set_open_answer(open.is_some_and(|puzzle| puzzle.choices.is_empty()));
    screen.set_answer(models::list(state.notes()));
    let tally = (state.tried > 0).then(|| tr!("Right so far: {0} of {1}", state.solved, state.tried));
    screen.set_tally(tally.unwrap_or_default().into());
    let portraits = Pair(["".into(), models::rival_portrait(Level::Hard)]);
    let cast = Cast { names: state.names.clone(), portraits, near: Side::First };
    let mut data = stage::data(&state.view(), &cast, Count::None);
    data.points_to_win = 0;
    stage::show(app, data);
}

impl State {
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
            (None, Kind::Retry, Some(_)) => tr!("No mistakes to retry. Play a match, and come back!"),
            (None, ..) => tr!("Setting up…"),
        }
    }

    fn notes(&self) -> Vec<NoteData> {
        let Some((puzzle, answer)) = self.puzzle.as_ref().zip(self.answer) else { return Vec::new() };
        let (title, tone) =
            if answer.right { (tr!("Right!"), Tone::Good) } else { (tr!("Not quite"), Tone::Bad) };
        let mut notes = vec![models::note(title, answer.sentence(), tone)];
        if let Some(played) = puzzle.played {
            let then = tr!("In the match: {0} ({1}%)", played.action.in_words(), percent(played.chance));
            let best = tr!("Best moves: {0}", duel::best_moves(puzzle.analysis.top()));
            notes.push(models::note(then, best, Tone::Plain));
        }
        notes
    }

    pub fn describe(&self) -> String {
        let round = self.view().round().map(|round| stage::describe_round(round, &self.names));
        models::sentences([round.unwrap_or_default(), self.question()])
    }
}
