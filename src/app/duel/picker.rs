//! Choosing a bid, by buttons or by typing.

use slint::ComponentHandle;

use super::DuelTable;
use crate::app::table::at_table;
use crate::app::ui::{self, PickerData, Screen};
use crate::app::{App, screens};
use crate::engine::dice::Face;
use crate::games::duel::{Bid, Move, Refusal};

#[derive(Default)]
pub struct Picker {
    standing: Option<Bid>,
    /// Always legal; `None` when no raise is left.
    bid: Option<Bid>,
}

pub fn connect(app: &App) {
    on!(app, Picker::on_step_quantity, |app, by| step_to(app, app.picker.stepped(6 * by)));
    on!(app, Picker::on_step_face, |app, by| step_to(app, app.picker.stepped(by)));
    on!(app, Picker::on_pick_face, |app, pips| step_to(app, app.picker.with_face(pips)));
    on!(app, Picker::on_edited, |app, text| {
        app.picker.bid = app.picker.read(&text).ok().or(app.picker.bid);
        app.show_picker(String::new());
    });
    on!(app, Picker::on_bid, |app| {
        let typed = app.ui.global::<ui::Picker>().get_typed();
        match (typed.trim(), app.picker.bid) {
            ("", Some(bid)) => choose(app, Move::Bid(bid)),
            (typed, _) => match app.picker.read(typed) {
                Ok(bid) => choose(app, Move::Bid(bid)),
                Err(cause) => app.refuse_move(&cause),
            },
        }
    });
    on!(app, Picker::on_challenge, |app| match app.picker.standing {
        Some(_) => choose(app, Move::Challenge),
        None => app.refuse_move(&Refusal::NothingToChallenge.to_string()),
    });
}

fn step_to(app: &mut App, bid: Option<Bid>) {
    app.pick(bid);
    app.say(&app.picker.bid.map(Bid::in_words).unwrap_or_default());
}

fn choose(app: &mut App, chosen: Move) {
    match app.screen() {
        Screen::Practice => screens::practice::answer(app, chosen),
        _ => at_table(app, |table: &mut DuelTable, app| table.choose(app, chosen)),
    }
}

impl Picker {
    fn raises(&self) -> impl Iterator<Item = Bid> {
        Bid::above(self.standing)
    }

    /// `by` places along the order of bids. Below the lowest raise, it is the lowest.
    fn stepped(&self, by: i32) -> Option<Bid> {
        let wanted = self.bid?.index() as i32 + by;
        self.raises().find(|bid| bid.index() as i32 >= wanted)
    }

    /// As many dice as now, or one more if that face needs it.
    fn with_face(&self, pips: i32) -> Option<Bid> {
        let (face, quantity) = (Face::new(pips.try_into().ok()?)?, self.bid?.quantity());
        self.raises().find(|bid| bid.face() == face && bid.quantity() >= quantity)
    }

    fn read(&self, typed: &str) -> Result<Bid, String> {
        let spaced = typed.split_whitespace().collect::<Vec<_>>().join("x");
        let parsed = if typed.contains(['x', 'X', '×']) { typed.parse::<Bid>() } else { spaced.parse() };
        let bid = parsed.map_err(|cause| cause.to_string())?;
        match self.standing {
            Some(standing) if bid <= standing => Err(Refusal::NotARaise { bid, standing }.to_string()),
            _ => Ok(bid),
        }
    }
}

impl App {
    /// Starts the picker on the lowest raise.
    pub(in crate::app) fn offer_moves(&mut self, standing: Option<Bid>) {
        self.picker = Picker { standing, bid: None };
        self.pick(Bid::above(standing).next());
    }

    /// `None` leaves the bid as it is.
    pub(super) fn pick(&mut self, bid: Option<Bid>) {
        self.picker.bid = bid.or(self.picker.bid);
        self.ui.global::<ui::Picker>().set_typed("".into());
        self.show_picker(String::new());
    }

    pub(super) fn refuse_move(&self, cause: &str) {
        let problem = tr!("Not possible: {0}.", cause);
        self.say(&problem);
        self.show_picker(problem);
    }

    fn show_picker(&self, problem: String) {
        let Picker { standing, bid } = &self.picker;
        let lowest = self.picker.raises().next();
        self.ui.global::<ui::Picker>().set_data(PickerData {
            quantity: bid.map_or(0, |bid| bid.quantity().into()),
            face: bid.map_or(0, |bid| bid.face().pips().into()),
            words: bid.map(Bid::in_words).unwrap_or_default().into(),
            can_raise: bid.is_some(),
            can_challenge: standing.is_some(),
            can_lessen: bid.map(Bid::quantity) > lowest.map(Bid::quantity),
            lowest_face: self.picker.raises().map(|bid| bid.face().pips().into()).min().unwrap_or(1),
            lowest_face_here: lowest
                .filter(|it| Some(it.quantity()) == bid.map(Bid::quantity))
                .map_or(1, |it| it.face().pips().into()),
            problem: problem.into(),
        });
    }
}
