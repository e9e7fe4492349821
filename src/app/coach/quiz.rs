//! A puzzle on the felt, with its choices and then the verdict.

use audio::Cue;
use engine::player::{Level, Player};
use engine::seat::Seat;
use liars::analysis::Verdict;
use liars::coach::{Draft, Puzzle};
use liars::rules::{Move, Round, Rules, View};
use slint::ComponentHandle;

use super::picture;
use crate::app::felt::stage::{self, Cast, Count};
use crate::app::felt::{self, Board, picker, speech};
use crate::app::models;
use crate::app::shell::App;
use crate::app::ui::{self, Action, Tone, TurnData};

#[derive(Default)]
pub struct Quiz {
    /// Of the empty table that shows until there is a puzzle.
    pub rules: Rules,
    pub seats: usize,
    pub puzzle: Option<Puzzle>,
    pub answer: Option<Move>,
}

pub fn connect(app: &App) {
    let act = |app: &mut App, action| app.at_any(|screen, app| screen.act(app, action));
    on!(app, Practice::on_choose, |app, index| app.at_any(|screen, app| screen.pick(app, index as usize)));
    on!(app, Practice::on_next, |app| act(app, Action::Proceed));
    on!(app, Practice::on_bid, |app| act(app, Action::Bid));
    on!(app, Practice::on_challenge, |app| act(app, Action::Challenge));
    on!(app, Practice::on_exact, |app| act(app, Action::Exact));
}

impl Quiz {
    pub fn pose(&mut self, app: &mut App, puzzle: Option<Puzzle>) {
        if let Some(position) = puzzle.as_ref().map(|puzzle| &puzzle.analysis.position) {
            picker::offer(app, position.terms(), position.standing_bid());
        }
        (self.puzzle, self.answer) = (puzzle, None);
        app.await_move();
    }

    pub fn choice(&self, index: usize) -> Option<Move> {
        self.puzzle.as_ref()?.choices.get(index).copied()
    }

    /// What a control of the picker means, where any move may be the answer.
    pub fn picked(app: &mut App, action: Action) -> Option<Move> {
        match action {
            Action::Bid => picker::bid(app),
            Action::Challenge => picker::call(app, Move::Challenge),
            Action::Exact => picker::call(app, Move::Exact),
            _ => None,
        }
    }

    /// The puzzle and the verdict, if `chosen` is its first answer.
    pub fn take(&mut self, chosen: Option<Move>) -> Option<(&Puzzle, Verdict<'_>)> {
        let puzzle = self.puzzle.as_ref().filter(|_| self.answer.is_none())?;
        let verdict = puzzle.judge(chosen?)?;
        self.answer = chosen;
        Some((puzzle, verdict))
    }

    pub fn announce_verdict(&self, app: &mut App) {
        let note = self.picture().note;
        app.say(&models::sentences([note.title, note.detail]));
        app.audio.play(if note.tone == Tone::Good { Cue::Win } else { Cue::Loss });
        app.settle();
    }

    /// As the person called `name` sits at it.
    pub fn describe(&self, name: &str) -> String {
        let names = self.cast(name).names;
        speech::describe_round(&Board::of(&self.view(), &names), &names)
    }

    pub fn show(&self, app: &App, name: &str, question: &str) {
        let screen = app.ui.global::<ui::Practice>();
        let open = self.puzzle.as_ref().filter(|_| self.answer.is_none());
        let answered = self.puzzle.as_ref().filter(|_| self.answer.is_some());
        let label = |choice: &Move| match choice {
            Move::Bid(bid) => tr!("Bid {0}", bid.in_words()),
            Move::Challenge => tr!("Challenge"),
            Move::Exact => tr!("Exact"),
        };
        screen.set_basis(answered.map(|it| it.analysis.basis()).unwrap_or_default().into());
        screen.set_question(question.into());
        screen.set_choices(models::texts(open.iter().flat_map(|puzzle| puzzle.choices.iter().map(label))));
        screen.set_open_answer(open.is_some_and(|puzzle| puzzle.choices.is_empty()));
        screen.set_answer(self.picture());
        let (mut cast, view) = (self.cast(name), self.view());
        cast.lend_face(app, name);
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

    /// A mistake is retried at its own table. Any other seats go to the characters who have no habit to go by.
    fn cast(&self, name: &str) -> Cast {
        let (player, others) =
            self.puzzle.as_ref().map(|it| (it.player.clone(), it.others.clone())).unwrap_or_default();
        let mut players = vec![player.unwrap_or_else(|| Player::person(name))];
        players.extend(others);
        players.extend(cast::without_habits(Level::Hard, self.view().dice.len() - players.len(), &players));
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
        TurnData {
            note: models::note(title, puzzle.comment(&verdict), tone),
            moves,
            likely,
            ..TurnData::default()
        }
    }
}
