//! The analysis board: any hand and bids, every move's chance, and the way down any line.

use engine::player::Level;
use engine::seat::Seat;
use liars::analysis::Analysis;
use liars::coach;
use liars::rules::{Move, Round};
use slint::ComponentHandle;

use super::grid::{self, Figures};
use super::{edits, openings};
use crate::app::felt::stage::Cast;
use crate::app::felt::{self, speech};
use crate::app::shell::{App, Place, Screen, Setup};
use crate::app::ui::{self, AnalysisBoard, BoardData, BoardEdit, Felt, Tone};
use crate::app::{games, models};

pub struct Board {
    setup: Setup,
    /// Of the player's turn, if it is theirs.
    analysis: Option<Analysis>,
    /// To the player's bid, if that is the standing one.
    replies: Vec<(Move, f64)>,
    chosen: Option<Move>,
    first_row: u8,
}

pub fn connect(app: &App) {
    on!(app, AnalysisBoard::on_edit, |it: Board, app, edit, number| it.edit(app, edit, number));
}

impl Screen for Board {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Analysis
    }

    fn title(&self) -> String {
        tr!("Analysis")
    }

    fn enter(&mut self, app: &mut App) {
        games::of(felt::kind_of(self.setup.round.rules)).select(app);
        felt::explain(app, self.setup.round.rules);
        app.ui.global::<AnalysisBoard>().set_openings(Default::default());
        self.analyse(app);
    }

    fn describe(&self, app: &App) -> String {
        let (Setup { round, seat, players, .. }, data) =
            (&self.setup, app.ui.global::<AnalysisBoard>().get_data());
        let hand = speech::hand(&Cast::of(players).names[*seat], round.hands[*seat]);
        models::sentences([
            hand.into(),
            data.rules,
            data.line,
            data.heading,
            data.note.title,
            data.note.detail,
            data.basis,
        ])
    }
}

impl Board {
    pub fn fresh(app: &App) -> Self {
        Self::at(edits::fresh(&app.settings))
    }

    pub fn at(setup: Setup) -> Self {
        Self { setup, analysis: None, replies: Vec::new(), chosen: None, first_row: 0 }
    }

    fn is_own_turn(&self) -> bool {
        self.setup.round.to_move() == self.setup.seat
    }

    fn edit(&mut self, app: &mut App, edit: BoardEdit, number: i32) {
        let (is_own_turn, setup) = (self.is_own_turn(), &mut self.setup);
        let tapped = models::pick(&grid::moves(&setup.round, self.first_row), number).flatten();
        match (edit, if edit == BoardEdit::Make { self.chosen } else { tapped }) {
            (BoardEdit::Tap, Some(action)) if is_own_turn && self.chosen != Some(action) => {
                self.chosen = Some(action);
                self.show(app);
                let note = app.ui.global::<AnalysisBoard>().get_data().note;
                return app.say(&models::sentences([note.title, note.detail]));
            }
            (BoardEdit::Tap | BoardEdit::Make, Some(Move::Bid(bid))) => setup.round.bids.push(bid),
            (BoardEdit::Tap | BoardEdit::Make, _) => return,
            (BoardEdit::Scroll, _) => {
                self.first_row =
                    self.first_row.saturating_add_signed(number.signum() as i8 * (grid::ROWS as i8 - 1));
                return self.show(app);
            }
            (BoardEdit::PlayOn, _) => return app.go(Place::PlayOn(edits::for_play(setup))),
            (BoardEdit::Undo, _) => drop(setup.round.bids.pop()),
            (BoardEdit::TurnDie, _) => edits::turn_die(setup, number as usize),
            (BoardEdit::PassOpening, _) => edits::pass_opening(setup),
            (BoardEdit::Level, _) => {
                edits::face(setup, models::pick(&Level::ALL, number).unwrap_or(Level::Hard))
            }
            (BoardEdit::Players, _) => edits::set_players(setup, number as usize),
            (BoardEdit::TakeDie, _) => {
                let playing: Vec<Seat> = playing(&setup.round).collect();
                models::pick(&playing, number).into_iter().for_each(|seat| edits::take_die(setup, seat));
            }
            (BoardEdit::Opening, _) => {
                let hand = coach::openings().get(number as usize).map(|row| row.example);
                (setup.round.opener, setup.round.bids) = (setup.seat, Vec::new());
                setup.round.hands[setup.seat] = hand.or(setup.round.hands[setup.seat]);
            }
        }
        self.analyse(app);
    }

    fn analyse(&mut self, app: &mut App) {
        app.interrupt();
        self.setup.round.terms = self.setup.round.terms_after(self.setup.round.bids.len());
        *self = Self::at(self.setup.clone());
        self.show(app);
        let (Setup { mut round, players, .. }, is_own_turn) = (self.setup.clone(), self.is_own_turn());
        let look = move || {
            let computers: Vec<_> = players.iter().map(|player| player.computer).collect();
            let own_bid = if is_own_turn { None } else { round.bids.pop() };
            let analysis =
                round.position(round.bids.len()).map(|position| Analysis::new(&position, &computers));
            let replies = analysis
                .as_ref()
                .zip(own_bid)
                .map(|(analysis, bid)| analysis.replies(bid))
                .unwrap_or_default();
            (
                analysis.filter(|_| is_own_turn),
                replies,
                round.rules.is_duel().then(coach::openings).unwrap_or_default(),
            )
        };
        app.work(look, |app, (analysis, replies, chart)| {
            let screen = app.ui.global::<AnalysisBoard>();
            if slint::Model::row_count(&screen.get_openings()) != chart.len() {
                screen.set_openings(models::list(chart.iter().map(openings::row)));
            }
            app.at(|it: &mut Self, app| it.present(app, analysis, replies));
        });
    }

    fn present(&mut self, app: &App, analysis: Option<Analysis>, replies: Vec<(Move, f64)>) {
        self.chosen = analysis.as_ref().map(|analysis| analysis.hint.action);
        let likeliest = self.chosen.into_iter().chain(replies.iter().map(|reply| reply.0));
        let bid = likeliest.into_iter().find_map(Move::bid);
        self.first_row =
            bid.map_or(0, |bid| grid::row_of(&self.setup.round, bid).saturating_sub(grid::ROWS - 2));
        (self.analysis, self.replies) = (analysis, replies);
        self.show(app);
        app.say(&self.describe(app));
    }

    fn show(&self, app: &App) {
        let (Setup { round, seat, players }, screen) = (&self.setup, app.ui.global::<AnalysisBoard>());
        let names = Cast::of(players).names;
        let rated = self.analysis.as_ref().map_or(&[][..], |analysis| &analysis.moves);
        let figures =
            if self.is_own_turn() { Figures::Rated(rated) } else { Figures::Replies(&self.replies) };
        let cells = grid::moves(round, self.first_row)
            .into_iter()
            .map(|action| grid::cell(action, &figures, self.chosen));
        screen.set_cells(models::updated(screen.get_cells(), cells.collect()));
        let faces =
            round.hands[*seat].iter().flat_map(|hand| hand.iter().map(|face| face.pips().into())).collect();
        screen.set_faces(models::updated(screen.get_faces(), faces));
        let cup = |seat: Seat| match round.stakes()[seat] {
            lives if round.rules.has_lives() => {
                trn!("{0}: {n} life", "{0}: {n} lives", lives, names[seat]).into()
            }
            dice => trn!("{0}: {n} die", "{0}: {n} dice", dice, names[seat]).into(),
        };
        screen.set_cups(models::updated(
            screen.get_cups(),
            playing(round).filter(|_| !round.rules.is_duel()).map(cup).collect(),
        ));
        app.ui.global::<Felt>().set_has_wild_ones(round.terms.has_wild_ones());

        let rated = rated.iter().find(|rated| Some(rated.action) == self.chosen);
        let note = self.analysis.as_ref().zip(rated).map(|(analysis, rated)| {
            let title = tr!("{0} ({1})", rated.action.in_words(), rated.chance_text());
            let is_hint = rated.action == analysis.hint.action;
            let title = if is_hint { tr!("The coach's choice: {0}", title) } else { title };
            models::note(
                title,
                analysis.verdict_on(*rated).reason().text(),
                if is_hint { Tone::Good } else { Tone::Plain },
            )
        });
        screen.set_data(BoardData {
            rules: if !round.rules.is_duel() { rules_in_words(round).into() } else { "".into() },
            fewest_players: edits::fewest_players(round) as i32,
            line: speech::bids(round, &names).into(),
            opener: tr!("{0} opens", names[round.opener]).into(),
            heading: if self.is_own_turn() {
                tr!("Your turn")
            } else {
                tr!("What does {0} bid?", names[round.to_move()])
            }
            .into(),
            level: models::index_of(&Level::ALL, &edits::level(&self.setup)),
            is_own_turn: self.is_own_turn(),
            can_undo: !round.bids.is_empty(),
            can_make: matches!(self.chosen, Some(Move::Bid(_))),
            has_lower: self.first_row > 0,
            has_higher: grid::has_row(round, self.first_row + grid::ROWS),
            note: note.unwrap_or_default(),
            basis: self.analysis.as_ref().map(|analysis| analysis.basis()).unwrap_or_default().into(),
            holdings: self.analysis.as_ref().map(felt::holdings).unwrap_or_default(),
        });
    }
}

fn playing(round: &Round) -> impl Iterator<Item = Seat> {
    round.dice.seats().filter(|&seat| round.dice[seat] > 0)
}

fn rules_in_words(round: &Round) -> String {
    let palifico = round.terms.palifico.then(|| tr!("Palifico"));
    let cup = trn!("A full cup has {n} die", "A full cup has {n} dice", round.rules.dice);
    palifico
        .into_iter()
        .chain([felt::terms_in_words(round.rules, round.terms), cup])
        .collect::<Vec<_>>()
        .join(" · ")
}
