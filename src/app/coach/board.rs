//! The analysis board: any hand and bids, every move's chance, and the way down any line.

use engine::player::Level;
use engine::seat::Seat;
use liars::bidding::{Move, Round};
use liars::duel::coach;
use slint::ComponentHandle;
use store::games::Kind;

use super::grid::{self, Figures};
use super::{openings, setup, subject};
use crate::app::felt::stage::Cast;
use crate::app::felt::{Rated, Study, speech};
use crate::app::shell::{App, Place, Screen, Situation};
use crate::app::ui::{self, AnalysisBoard, BoardData, BoardEdit, Felt, Tone};
use crate::app::{dudo, games, models};

pub struct Board {
    situation: Situation,
    /// Of the player's turn, if it is theirs.
    study: Option<Box<dyn Study>>,
    rated: Vec<Rated>,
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
        games::of(self.situation.game).select(app);
        if self.situation.game == Kind::Dudo {
            dudo::explain(app, self.situation.round.options);
        }
        app.ui.global::<AnalysisBoard>().set_openings(Default::default());
        self.analyse(app);
    }

    fn describe(&self, app: &App) -> String {
        let (Situation { round, seat, players, .. }, data) =
            (&self.situation, app.ui.global::<AnalysisBoard>().get_data());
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
        Self::at(setup::fresh(&app.settings))
    }

    pub fn at(situation: Situation) -> Self {
        Self { situation, study: None, rated: Vec::new(), replies: Vec::new(), chosen: None, first_row: 0 }
    }

    fn is_own_turn(&self) -> bool {
        self.situation.round.to_move() == self.situation.seat
    }

    fn edit(&mut self, app: &mut App, edit: BoardEdit, number: i32) {
        let (is_own_turn, situation) = (self.is_own_turn(), &mut self.situation);
        let tapped = models::pick(&grid::moves(&situation.round, self.first_row), number).flatten();
        match (edit, if edit == BoardEdit::Make { self.chosen } else { tapped }) {
            (BoardEdit::Tap, Some(action)) if is_own_turn && self.chosen != Some(action) => {
                self.chosen = Some(action);
                self.show(app);
                let note = app.ui.global::<AnalysisBoard>().get_data().note;
                return app.say(&models::sentences([note.title, note.detail]));
            }
            (BoardEdit::Tap | BoardEdit::Make, Some(Move::Bid(bid))) => situation.round.bids.push(bid),
            (BoardEdit::Tap | BoardEdit::Make, _) => return,
            (BoardEdit::Scroll, _) => {
                self.first_row =
                    self.first_row.saturating_add_signed(number.signum() as i8 * (grid::ROWS as i8 - 1));
                return self.show(app);
            }
            (BoardEdit::PlayOn, _) => return app.go(Place::PlayOn(setup::for_play(situation))),
            (BoardEdit::Undo, _) => drop(situation.round.bids.pop()),
            (BoardEdit::TurnDie, _) => setup::turn_die(situation, number as usize),
            (BoardEdit::PassOpening, _) => setup::pass_opening(situation),
            (BoardEdit::Level, _) => {
                setup::face(situation, models::pick(&Level::ALL, number).unwrap_or(Level::Hard))
            }
            (BoardEdit::Players, _) => setup::set_players(situation, number as usize),
            (BoardEdit::TakeDie, _) => {
                let playing: Vec<Seat> = playing(&situation.round).collect();
                models::pick(&playing, number).into_iter().for_each(|seat| setup::take_die(situation, seat));
            }
            (BoardEdit::Opening, _) => {
                let hand = coach::openings()
                    .get(number as usize)
                    .map(|row| row.example.sorted().0.into_iter().collect());
                (situation.round.opener, situation.round.bids) = (situation.seat, Vec::new());
                situation.round.hands[situation.seat] = hand.or(situation.round.hands[situation.seat]);
            }
        }
        self.analyse(app);
    }

    fn analyse(&mut self, app: &mut App) {
        app.interrupt();
        *self = Self::at(self.situation.clone());
        self.show(app);
        let (Situation { game, mut round, players, .. }, is_own_turn) =
            (self.situation.clone(), self.is_own_turn());
        let look = move || {
            let own_bid = if is_own_turn { None } else { round.bids.pop() };
            let study = subject::study(game, &round, &players);
            let replies =
                study.as_ref().zip(own_bid).map(|(study, bid)| study.replies(bid)).unwrap_or_default();
            (
                study.filter(|_| is_own_turn),
                replies,
                (game == Kind::Duel).then(coach::openings).unwrap_or_default(),
            )
        };
        app.work(look, |app, (study, replies, chart)| {
            let screen = app.ui.global::<AnalysisBoard>();
            if slint::Model::row_count(&screen.get_openings()) != chart.len() {
                screen.set_openings(models::list(chart.iter().map(openings::row)));
            }
            app.at(|it: &mut Self, app| it.present(app, study, replies));
        });
    }

    fn present(&mut self, app: &App, study: Option<Box<dyn Study>>, replies: Vec<(Move, f64)>) {
        self.rated = study.as_ref().map(|study| study.moves()).unwrap_or_default();
        self.chosen = study.as_ref().map(|study| study.hint());
        let likeliest = self.chosen.into_iter().chain(replies.iter().map(|reply| reply.0));
        let bid = likeliest
            .into_iter()
            .find_map(|action| if let Move::Bid(bid) = action { Some(bid) } else { None });
        self.first_row =
            bid.map_or(0, |bid| grid::row_of(&self.situation.round, bid).saturating_sub(grid::ROWS - 2));
        (self.study, self.replies) = (study, replies);
        self.show(app);
        app.say(&self.describe(app));
    }

    fn show(&self, app: &App) {
        let (Situation { game, round, seat, players }, screen) =
            (&self.situation, app.ui.global::<AnalysisBoard>());
        let names = Cast::of(players).names;
        let figures =
            if self.is_own_turn() { Figures::Rated(&self.rated) } else { Figures::Replies(&self.replies) };
        let cells = grid::moves(round, self.first_row)
            .into_iter()
            .map(|action| grid::cell(action, &figures, self.chosen));
        screen.set_cells(models::updated(screen.get_cells(), cells.collect()));
        let faces =
            round.hands[*seat].iter().flat_map(|hand| hand.iter().map(|face| face.pips().into())).collect();
        screen.set_faces(models::updated(screen.get_faces(), faces));
        let cup = |seat: Seat| trn!("{0}: {n} die", "{0}: {n} dice", round.dice[seat], names[seat]).into();
        screen.set_cups(models::updated(
            screen.get_cups(),
            playing(round).filter(|_| *game == Kind::Dudo).map(cup).collect(),
        ));
        app.ui.global::<Felt>().set_has_wild_ones(round.terms.has_wild_ones());

        let rated = self.rated.iter().find(|rated| Some(rated.action) == self.chosen);
        let note = self.study.as_ref().zip(rated).map(|(study, rated)| {
            let title = tr!("{0} ({1})", rated.action.in_words(), rated.chance_text);
            let is_hint = rated.action == study.hint();
            let title = if is_hint { tr!("The coach's choice: {0}", title) } else { title };
            models::note(
                title,
                study.reason_for(rated.action),
                if is_hint { Tone::Good } else { Tone::Plain },
            )
        });
        screen.set_data(BoardData {
            rules: if *game == Kind::Dudo { rules_in_words(round).into() } else { "".into() },
            fewest_players: setup::fewest_players(round) as i32,
            line: speech::bids(round, &names).into(),
            opener: tr!("{0} opens", names[round.opener]).into(),
            heading: if self.is_own_turn() {
                tr!("Your turn")
            } else {
                tr!("What does {0} bid?", names[round.to_move()])
            }
            .into(),
            level: models::index_of(&Level::ALL, &setup::level(&self.situation)),
            is_own_turn: self.is_own_turn(),
            can_undo: !round.bids.is_empty(),
            can_make: matches!(self.chosen, Some(Move::Bid(_))),
            has_lower: self.first_row > 0,
            has_higher: grid::has_row(round, self.first_row + grid::ROWS),
            note: note.unwrap_or_default(),
            basis: self.study.as_ref().map(|study| study.basis()).unwrap_or_default().into(),
            holdings: self.study.as_ref().map(|study| study.holdings().data()).unwrap_or_default(),
        });
    }
}

fn playing(round: &Round) -> impl Iterator<Item = Seat> {
    round.dice.seats().filter(|&seat| round.dice[seat] > 0)
}

fn rules_in_words(round: &Round) -> String {
    let palifico = round.terms.palifico.then(|| tr!("Palifico"));
    let cup = trn!("A full cup has {n} die", "A full cup has {n} dice", round.options.dice);
    palifico.into_iter().chain([dudo::terms_in_words(round.terms), cup]).collect::<Vec<_>>().join(" · ")
}
