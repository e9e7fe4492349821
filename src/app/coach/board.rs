//! The analysis board: any rules, table, hand and bids, with the coach's verdict and advice.

use engine::dice::Face;
use engine::player::{Computer, Level, Player};
use engine::seat::Seat;
use liars::analysis::Analysis;
use liars::coach::{self, Draft, Ruleset};
use liars::rules::{Move, Round, Rules};
use slint::{ComponentHandle, Model};

use super::{grid, openings, picture};
use crate::app::felt::stage::Cast;
use crate::app::felt::{self, speech};
use crate::app::shell::{App, Place, Screen, Setup};
use crate::app::table::seating::own_name;
use crate::app::ui::{self, AnalysisBoard, BoardData, BoardEdit, Felt, StakeRow};
use crate::app::{dudo, models};

const AGAINST: [Option<Level>; 4] = [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Hard)];

pub struct Board {
    draft: Draft,
    /// From the player clockwise. Computers fill any seats beyond them.
    players: Vec<Player>,
    against: Option<Level>,
    /// Why the typed line cannot be read.
    unreadable: Option<String>,
    first_row: u8,
    /// Of the player's latest move.
    verdict: Option<(Analysis, Move)>,
    /// Of their turn, if it is theirs.
    advice: Option<Analysis>,
}

pub fn connect(app: &App) {
    on!(app, AnalysisBoard::on_edit, |it: Board, app, edit, row, value| it.edit(app, edit, row, value));
}

impl Screen for Board {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Analysis
    }

    fn title(&self) -> String {
        tr!("Analysis")
    }

    fn enter(&mut self, app: &mut App) {
        let screen = app.ui.global::<AnalysisBoard>();
        screen.set_openings(Default::default());
        screen.set_shows_table(false);
        self.write_line(app);
        self.analyse(app);
    }

    fn describe(&self, app: &App) -> String {
        let screen = app.ui.global::<AnalysisBoard>();
        let (data, hand) =
            (screen.get_data(), speech::hand(&self.cast().names[Seat::FIRST], Some(self.draft.hand)));
        let notes =
            [screen.get_advice(), screen.get_verdict()].map(|turn| [turn.note.title, turn.note.detail]);
        let position = [data.table, hand.into(), data.story, data.problem, data.heading];
        models::sentences(position.into_iter().chain(notes.into_iter().flatten()))
    }
}

impl Board {
    /// An opening, in the game that the lobby shows.
    pub fn fresh(app: &App) -> Self {
        let draft = Draft::fresh(felt::chosen_rules(&app.settings), dudo::table_size(app));
        Self::new(draft, vec![Player::person(&own_name(&app.settings))])
    }

    pub fn at(Setup { round, seat, players, made }: Setup) -> Self {
        let (mut draft, seats) = Draft::of(&round, seat);
        draft.moves.extend(made);
        let named = |seat: Seat| Player {
            name: players[seat.index()].shown_name(seat),
            ..players[seat.index()].clone()
        };
        Self::new(draft, seats.into_iter().map(named).collect())
    }

    fn new(draft: Draft, players: Vec<Player>) -> Self {
        Self { draft, players, against: None, unreadable: None, first_row: 0, verdict: None, advice: None }
    }

    fn seated(&self) -> Vec<Player> {
        let seats = self.draft.stakes.len();
        let more =
            cast::without_habits(Level::Normal, seats.saturating_sub(self.players.len()), &self.players);
        self.players.iter().cloned().chain(more).take(seats).collect()
    }

    fn cast(&self) -> Cast {
        Cast::seen_from(Seat::FIRST, &self.seated())
    }

    fn problem(&self) -> Option<String> {
        self.unreadable.clone().or(self.draft.check().err())
    }

    fn options(&self) -> impl Iterator<Item = dudo::OptionRow> + use<> {
        dudo::options(self.draft.rules).into_iter().flatten()
    }

    /// The moves that can be tapped.
    fn grid(&self) -> Vec<Option<Move>> {
        let is_open = self.problem().is_none() && !self.draft.is_over();
        if is_open {
            grid::moves(&self.draft.position(self.draft.moves.len()), self.first_row)
        } else {
            Vec::new()
        }
    }

    fn edit(&mut self, app: &mut App, edit: BoardEdit, row: i32, value: i32) {
        let (tapped, option) = (models::pick(&self.grid(), row).flatten(), self.options().nth(row as usize));
        let draft = &mut self.draft;
        let under = |draft: &mut Draft, rules: Option<Rules>| {
            *draft = draft.clone().under(rules.unwrap_or(draft.rules))
        };
        match edit {
            BoardEdit::Tap => draft.moves.extend(tapped),
            BoardEdit::Undo if self.unreadable.is_some() => {}
            BoardEdit::Undo => drop(draft.moves.pop()),
            BoardEdit::Typed => {
                let read = coach::read_moves(&app.ui.global::<AnalysisBoard>().get_line());
                self.unreadable = read.map(|moves| draft.moves = moves).err();
            }
            BoardEdit::Scroll => {
                self.first_row =
                    self.first_row.saturating_add_signed(value.signum() as i8 * grid::ROWS as i8);
                return self.show(app);
            }
            BoardEdit::PlayOn => return app.go(Place::PlayOn(self.for_play())),
            BoardEdit::TurnDie => {
                let next =
                    |(index, face): (i32, &Face)| Face::ALL[(face.index() + usize::from(index == row)) % 6];
                draft.hand = (0..).zip(draft.hand.iter()).map(next).collect();
            }
            BoardEdit::Stake => {
                draft.stakes.get_mut(row as usize).into_iter().for_each(|it| *it = value as u8)
            }
            BoardEdit::Players => {
                draft.stakes.resize((value as usize).min(Seat::ALL.len()), draft.rules.full_stake())
            }
            BoardEdit::Opener => draft.opener = value as usize,
            BoardEdit::Palifico => draft.palifico ^= true,
            BoardEdit::Preset => under(draft, models::pick(&Ruleset::offered(draft.rules), value)),
            BoardEdit::Option => under(draft, option.and_then(|row| Some(row.values.get(value as usize)?.1))),
            BoardEdit::Against => self.against = models::pick(&AGAINST, value).flatten(),
            BoardEdit::Opening => {
                let hand = coach::openings().get(row as usize).map_or(draft.hand, |row| row.example);
                (draft.opener, draft.moves, draft.hand) = (0, Vec::new(), hand);
            }
        }
        self.draft = self.draft.clone().fitted();
        if [BoardEdit::Tap, BoardEdit::Undo, BoardEdit::Opening].contains(&edit) {
            self.write_line(app);
        }
        self.analyse(app);
    }

    fn write_line(&mut self, app: &App) {
        self.unreadable = None;
        app.ui.global::<AnalysisBoard>().set_line(self.draft.line().into());
    }

    /// Against the chosen level, and otherwise against the computers at the table, with Hard for each person.
    fn for_play(&self) -> Setup {
        let mut players = self.seated();
        players[0] = Player::person(&players[0].name);
        for seat in 1..players.len() {
            if let Some(level) = self.against.or(players[seat].computer.is_none().then_some(Level::Hard)) {
                players[seat] = cast::without_habits(level, 1, &players).remove(0);
            }
        }
        Setup {
            round: Round::of(&self.draft.position(self.draft.moves.len())),
            seat: Seat::FIRST,
            players,
            made: None,
        }
    }

    fn analyse(&mut self, app: &mut App) {
        app.interrupt();
        felt::explain(app, self.draft.rules);
        (self.verdict, self.advice) = (None, None);
        self.first_row = grid::usual_row(&self.draft.position(self.draft.moves.len()));
        self.show(app);
        if let Some(problem) = self.problem() {
            return app.say(&problem);
        }
        let (draft, against) = (self.draft.clone(), self.against.map(Computer::from));
        let look = move || {
            let turn = draft.is_own_turn().then(|| draft.position(draft.moves.len()));
            (
                draft.own_move().map(|(turn, made)| (Analysis::new(&turn, against).kindest_to(made), made)),
                turn.map(|turn| Analysis::new(&turn, against)),
                draft.rules.is_duel().then(coach::openings).unwrap_or_default(),
            )
        };
        app.work(look, |app, (verdict, advice, chart)| {
            let screen = app.ui.global::<AnalysisBoard>();
            if screen.get_openings().row_count() != chart.len() {
                screen.set_openings(models::list(chart.iter().map(openings::row)));
            }
            app.at(|it: &mut Self, app| {
                (it.verdict, it.advice) = (verdict, advice);
                it.show(app);
                app.say(&it.describe(app));
            });
        });
    }

    fn show(&self, app: &App) {
        let (draft, cast, screen) = (&self.draft, self.cast(), app.ui.global::<AnalysisBoard>());
        let (rules, turn, problem) = (draft.rules, draft.position(draft.moves.len()), self.problem());
        let (name, offered) = (|seat: usize| &cast.names[Seat::ALL[seat]], Ruleset::offered(rules));
        let stake = |(seat, &value): (usize, &u8)| {
            let label = if rules.has_lives() {
                tr!("Lives of {0}", name(seat))
            } else {
                tr!("Dice of {0}", name(seat))
            };
            StakeRow { label: label.into(), value: value.into() }
        };
        let stakes = draft.stakes.iter().enumerate().filter(|_| !rules.is_duel()).map(stake);
        let cells: Vec<_> = self.grid().into_iter().map(grid::cell).collect();
        let (is_open, mover) = (!cells.is_empty(), name(draft.mover(draft.moves.len())));
        screen.set_cells(models::updated(screen.get_cells(), cells));
        screen.set_faces(models::updated(
            screen.get_faces(),
            draft.hand.iter().map(|it| it.pips().into()).collect(),
        ));
        screen.set_stakes(models::updated(screen.get_stakes(), stakes.collect()));
        screen.set_options(models::updated(
            screen.get_options(),
            self.options().map(|it| it.shown(rules)).collect(),
        ));
        screen.set_names(models::texts(cast.names.iter().cloned()));
        screen.set_presets(models::texts(offered.iter().map(|&rules| Ruleset::of(rules).title())));
        app.ui.global::<Felt>().set_has_wild_ones(turn.terms().has_wild_ones());

        let verdict = self.verdict.as_ref().and_then(|(analysis, made)| analysis.judge(*made));
        let analysis = self.advice.as_ref().or(verdict.map(|verdict| verdict.analysis));
        screen.set_verdict(verdict.map(|verdict| picture::of_verdict(verdict, &cast)).unwrap_or_default());
        screen.set_advice(self.advice.as_ref().map(|it| picture::of_advice(it, &cast)).unwrap_or_default());
        let table = [
            Ruleset::of(rules).title(),
            trn!("{n} player", "{n} players", draft.stakes.len()),
            trn!("{n} die in play", "{n} dice in play", turn.terms().dice),
            tr!("{0} opens", name(draft.opener)),
        ];
        let table: Vec<String> = table.into_iter().chain(draft.palifico.then(|| tr!("Palifico"))).collect();
        let status = match (&problem, draft.is_own_turn() || draft.own_move().is_some()) {
            _ if analysis.is_some() => String::new(),
            (Some(_), _) => tr!("The coach needs a position that can arise."),
            (None, true) => tr!("The coach is thinking…"),
            (None, false) => tr!("Enter the bids up to your own move, and the coach will judge it."),
        };
        screen.set_data(BoardData {
            table: table.join(" · ").into(),
            rules: if rules.is_duel() { felt::ones_in_words(rules.ones) } else { dudo::summary(rules) }
                .into(),
            preset: models::index_of(&offered, &rules),
            is_duel: rules.is_duel(),
            most: rules.full_stake().into(),
            opener: draft.opener as i32,
            offers_palifico: rules.in_effect().palifico || draft.palifico,
            palifico: draft.palifico,
            story: speech::bids(&Round::of(&turn), &cast.names).into(),
            heading: match (draft.is_over(), draft.is_own_turn()) {
                (true, _) => tr!("That call ends the round."),
                (_, true) => tr!("Your turn. What did you do?"),
                _ => tr!("What does {0} bid?", mover),
            }
            .into(),
            against: models::index_of(&AGAINST, &self.against),
            can_play_on: is_open && draft.is_own_turn(),
            can_undo: !draft.moves.is_empty() || self.unreadable.is_some(),
            has_lower: is_open && self.first_row > 0,
            has_higher: is_open && grid::has_row(&turn, self.first_row + grid::ROWS),
            status: status.into(),
            basis: analysis.map(Analysis::basis).unwrap_or_default().into(),
            problem: problem.unwrap_or_default().into(),
        });
    }
}
